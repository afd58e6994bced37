//! The iterator over dense elements.

use crate::{ElementValue, ScalarFormat};
use std::iter::FusedIterator;

/// The elements of a dense attribute in row-major order, as values of `T`. A splat's one value is repeated.
#[derive(Clone, Debug)]
pub struct DenseValues<'c, T> {
    format: ScalarFormat,
    remaining: Remaining<'c, T>,
}

#[derive(Clone, Debug)]
enum Remaining<'c, T> {
    /// The bytes of the elements that are still to come.
    Stored(&'c [u8]),
    /// A splat's value, and how often it is still to come.
    Splat(T, u64),
}

impl<'c, T: ElementValue> DenseValues<'c, T> {
    /// Each element in `bytes`. `T` must read `format`.
    #[inline]
    pub(in crate::elements) fn stored(format: ScalarFormat, bytes: &'c [u8]) -> Self {
        Self { format, remaining: Remaining::Stored(bytes) }
    }

    /// The one element in `bytes`, `count` times. `T` must read `format`.
    #[inline]
    pub(super) fn splat(format: ScalarFormat, bytes: &[u8], count: u64) -> Self {
        Self { format, remaining: Remaining::Splat(T::read(format, bytes), count) }
    }
}

impl<T: ElementValue> Iterator for DenseValues<'_, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        match &mut self.remaining {
            Remaining::Stored(bytes) => Some(T::read(self.format, bytes.split_off(..T::size(self.format))?)),
            Remaining::Splat(value, count) => {
                *count = count.checked_sub(1)?;
                Some(value.clone())
            }
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = match self.remaining {
            Remaining::Stored(bytes) => Some(bytes.len() / T::size(self.format)),
            Remaining::Splat(_, count) => count.try_into().ok(),
        };
        (len.unwrap_or(usize::MAX), len)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<T> {
        match &mut self.remaining {
            Remaining::Stored(bytes) => {
                *bytes = bytes.get(skipped.saturating_mul(T::size(self.format))..).unwrap_or_default();
            }
            Remaining::Splat(_, count) => *count = count.saturating_sub(skipped as u64),
        }
        self.next()
    }

    /// Asks only once whether this is a splat, so that `sum` and the like run as fast as they do over a slice.
    #[inline]
    fn fold<B, F: FnMut(B, T) -> B>(self, start: B, mut step: F) -> B {
        let format = self.format;
        match self.remaining {
            Remaining::Stored(bytes) => {
                bytes.chunks_exact(T::size(format)).fold(start, |total, bytes| step(total, T::read(format, bytes)))
            }
            Remaining::Splat(value, count) => (0..count).fold(start, |total, _| step(total, value.clone())),
        }
    }
}

impl<T: ElementValue> DoubleEndedIterator for DenseValues<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        let Remaining::Stored(bytes) = &mut self.remaining else { return self.next() };
        let last = bytes.split_off(bytes.len().checked_sub(T::size(self.format))?..)?;
        Some(T::read(self.format, last))
    }
}

/// `len` panics for a splat of more than `usize::MAX` elements, which only a 32-bit target can meet.
impl<T: ElementValue> ExactSizeIterator for DenseValues<'_, T> {}

impl<T: ElementValue> FusedIterator for DenseValues<'_, T> {}
