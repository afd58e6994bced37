//! Numbers some of a context's values in the order in which they are added. Reading takes no lock and writes nothing.
//!
//! Invariant: an entry of `values` is null or the bits of a value of the context whose number is `context`. It is
//! stored with `Release`.

use super::raw::{Header, Raw};
use crate::{
    context::Context,
    sync::{directory::Directory, positions::Positions, unpoisoned},
};
use std::{
    ptr::NonNull,
    sync::{
        Mutex,
        atomic::{
            AtomicPtr,
            Ordering::{Acquire, Release},
        },
    },
};

/// A set of values that only grows. It takes at most 32 bytes for each, outgrown tables included.
pub(crate) struct ValueIndex {
    context: u64,
    values: Directory<AtomicPtr<Header>>,
    positions: Positions,
    /// Writers hold this lock.
    lock: Mutex<()>,
}

impl ValueIndex {
    pub(crate) fn new(ctx: &Context) -> Self {
        Self { context: ctx.number(), values: Directory::new(), positions: Positions::default(), lock: Mutex::new(()) }
    }

    #[inline(always)]
    fn bits(&self, position: u32) -> Option<NonNull<Header>> {
        NonNull::new(self.values.get(position)?.load(Acquire))
    }

    #[inline(always)]
    fn key_at(&self, position: u32) -> Option<u64> {
        Some(self.bits(position)?.addr().get() as u64)
    }

    /// The value at `position`, if there is one and `ctx` is its context.
    #[inline(always)]
    pub(crate) fn get<'c>(&self, ctx: &'c Context, position: u32) -> Option<Raw<'c>> {
        let bits = self.bits(position).filter(|_| ctx.number() == self.context)?;
        // SAFETY: numbers are never reused, so by the invariant the value is of `ctx`.
        Some(unsafe { Raw::from_bits(bits) })
    }

    /// The position of `value`, which is added if it is not there yet.
    #[inline(always)]
    pub(crate) fn insert(&self, value: Raw<'_>) -> u32 {
        match self.position(value) {
            Some(position) => position,
            None => self.push(value),
        }
    }

    #[inline(always)]
    fn position(&self, value: Raw<'_>) -> Option<u32> {
        self.positions.find(value.key() as u64, |position| self.key_at(position))
    }

    #[inline(never)]
    fn push(&self, value: Raw<'_>) -> u32 {
        assert_eq!(value.descriptor().context().number(), self.context, "an index holds the values of one context");
        let _guard = unpoisoned(self.lock.lock());
        self.position(value).unwrap_or_else(|| {
            let position = self.positions.len();
            self.values.cell(position).store(value.bits().as_ptr(), Release);
            self.positions.push(|position| self.key_at(position));
            position
        })
    }
}
