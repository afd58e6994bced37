//! A small cache in front of the table, for values such as `f32` and `i64` that are asked for all the time.
//!
//! Invariant: an entry is null or the bits of a value of the context that owns the cache, stored with `Release`.

use super::raw::{Header, Raw};
use crate::{
    param::{Param, hasher::KeyHasher},
    sync::AtomicPtr,
};
use std::{
    array,
    ptr::NonNull,
    sync::atomic::Ordering::{Acquire, Relaxed, Release},
};

/// Entries for kinds with no parameters. The kind's number picks one.
const SINGLETONS: usize = if cfg!(loom) { 2 } else { 256 };
/// Entries for kinds whose parameters are a few small numbers. A hash picks one.
const SMALL: usize = if cfg!(loom) { 2 } else { 128 };

/// The first value to come keeps an entry. Any other that the entry would suit is found in the table.
pub(crate) struct Shortcuts([Shortcut; SINGLETONS + SMALL]);

#[derive(Default)]
pub(super) struct Shortcut(AtomicPtr<Header>);

impl Default for Shortcuts {
    fn default() -> Self {
        Self(array::from_fn(|_| Shortcut::default()))
    }
}

impl Shortcuts {
    /// Whether parameters of the type `P` are small enough to have an entry. On a 64-bit target, the limit on the
    /// alignment rules out handles and references.
    pub(super) const fn serve<P>() -> bool {
        size_of::<P>() == 0 || size_of::<P>() <= 8 && align_of::<P>() <= 4
    }

    /// The entry for these parameters of the kind with this number.
    #[inline(always)]
    pub(super) fn entry<'a, P: Param<'a>>(&self, number: u32, params: P) -> &Shortcut {
        if const { size_of::<P>() == 0 } {
            return &self.0[number as usize % SINGLETONS];
        }
        // With no seed, the compiler computes the hash wherever the parameters are constants.
        let mut hasher = KeyHasher::unseeded();
        P::hash(params, &mut hasher);
        &self.0[SINGLETONS + (hasher.mixed() as usize).wrapping_add(number as usize) % SMALL]
    }
}

impl Shortcut {
    #[inline(always)]
    pub(super) fn get(&self) -> Option<Raw<'_>> {
        let bits = NonNull::new(self.0.load(Acquire))?;
        // SAFETY: the invariant.
        Some(unsafe { Raw::from_bits(bits) })
    }

    /// Fills the entry if it is free.
    ///
    /// # Safety
    /// `value` must belong to the context that owns the entry.
    pub(super) unsafe fn offer(&self, value: Raw<'_>) {
        if self.0.load(Relaxed).is_null() {
            self.0.store(value.bits().as_ptr(), Release);
        }
    }
}
