//! The hash table of a context's values. A lookup takes no lock, and an insert takes the lock of one shard.
//!
//! A lookup that races with an insert can miss a value that is there. That is harmless: the caller then tries to
//! insert the value, which looks again under the lock and finds it.
//!
//! Invariant: a shard's `newest` is null or the bits of a value of the table's context, stored with `Release`.

use super::{
    arena::Arena,
    buckets::Buckets,
    raw::{Header, Raw},
};
use crate::sync::{
    AtomicPtr, AtomicU64, AtomicUsize,
    latch::{Held, Latch},
};
use std::{
    ptr::NonNull,
    sync::atomic::Ordering::{Acquire, Relaxed, Release},
};

const SHARDS: usize = if cfg!(loom) { 1 } else { 16 };
/// A shard with this many values has buckets that are seldom in the cache.
const LARGE: usize = if cfg!(loom) { 2 } else { 4096 };

#[derive(Default)]
pub(crate) struct Table {
    buckets: [Buckets; SHARDS],
    writers: [Writer; SHARDS],
}

/// The part of a shard that every insert changes. It has a cache line of its own, so that readers are not slowed.
#[derive(Default)]
#[repr(align(64))]
struct Writer {
    latch: Latch,
    /// The number of values in the shard. It is used only under the latch.
    len: AtomicUsize,
    /// In a large shard, the newest value waits here until the next insert. Its bucket has been fetched by then, where
    /// writing it at once would wait for memory. That makes a million new values 12 to 25% faster.
    newest: AtomicPtr<Header>,
    newest_hash: AtomicU64,
}

impl Writer {
    #[inline]
    fn newest(&self) -> Option<Raw<'_>> {
        // SAFETY: the invariant.
        NonNull::new(self.newest.load(Acquire)).map(|bits| unsafe { Raw::from_bits(bits) })
    }
}

#[inline]
fn shard(hash: u64) -> usize {
    (hash >> 60) as usize % SHARDS
}

/// Whether `value` has `hash`, as far as its header tells.
#[inline]
fn is_rival(value: Raw<'_>, hash: u64) -> bool {
    value.header().hash() == Header::kept(hash)
}

impl Table {
    /// The value that most likely has this hash.
    #[inline(always)]
    pub(super) fn likeliest(&self, hash: u64) -> Option<Raw<'_>> {
        self.buckets[shard(hash)].get(hash)?.likeliest(hash)
    }

    /// The first value that may have this hash and that `accept` accepts.
    #[inline]
    pub(super) fn find<'c>(&'c self, hash: u64, mut accept: impl FnMut(Raw<'c>) -> bool) -> Option<Raw<'c>> {
        let writer = &self.writers[shard(hash)];
        let found = self.buckets[shard(hash)].get(hash)?.find(hash, &mut accept);
        found.or_else(|| writer.newest().filter(|&newest| writer.newest_hash.load(Relaxed) == hash && accept(newest)))
    }

    /// Adds `value`, unless the table has a value with this hash that `is_equal` accepts. In that case it returns
    /// the equal value, and has taken nothing from `arena`.
    ///
    /// # Safety
    /// `value` and `arena` must belong to the context that owns the table.
    #[inline]
    pub(super) unsafe fn insert<'c>(
        &'c self,
        arena: &Arena,
        hash: u64,
        value: Raw<'c>,
        is_equal: impl Fn(Raw<'c>) -> bool,
    ) -> Option<Raw<'c>> {
        let (buckets, writer) = (&self.buckets[shard(hash)], &self.writers[shard(hash)]);
        let mut held = writer.latch.lock();
        if self.find(hash, |entry| is_rival(entry, hash)).is_some() {
            drop(held);
            held = match self.outlast_rivals(hash, &is_equal) {
                Ok(held) => held,
                Err(winner) => return Some(winner),
            };
        }
        let len = writer.len.load(Relaxed);
        // SAFETY: the caller's promise, and the latch, which is held to the end.
        unsafe { buckets.reserve(len, arena) };
        // SAFETY: as above.
        let push = |hash, value| unsafe { buckets.get(hash).expect("room is reserved").push(hash, value, arena) };
        if len < LARGE {
            push(hash, value);
        } else {
            if let Some(waiting) = writer.newest() {
                push(writer.newest_hash.load(Relaxed), waiting);
            }
            writer.newest_hash.store(hash, Relaxed);
            writer.newest.store(value.bits().as_ptr(), Release);
        }
        writer.len.store(len + 1, Relaxed);
        drop(held);
        None
    }

    /// Locks the shard of `hash` at a moment when `is_equal` has refused all its values with that hash, or returns
    /// the value that it accepts.
    ///
    /// `is_equal` may be a user's code, so it must not run under the latch. The rivals are listed under the latch and
    /// compared outside it. Values are never removed, so if the next list is no longer, no new rival has come.
    #[cold]
    fn outlast_rivals<'c>(&'c self, hash: u64, is_equal: &dyn Fn(Raw<'c>) -> bool) -> Result<Held<'c>, Raw<'c>> {
        let mut compared = 0;
        loop {
            let (held, mut rivals) = (self.writers[shard(hash)].latch.lock(), Vec::new());
            self.find(hash, |entry| {
                rivals.extend(is_rival(entry, hash).then_some(entry));
                false
            });
            if rivals.len() == compared {
                return Ok(held);
            }
            drop(held);
            compared = rivals.len();
            if let Some(winner) = rivals.into_iter().find(|&rival| is_equal(rival)) {
                return Err(winner);
            }
        }
    }
}

#[cfg(all(test, not(loom)))]
mod tests {
    use super::*;
    use crate::storage::raw::tests::Values;

    #[test]
    fn an_insert_that_loses_returns_the_winner_and_changes_nothing() {
        let (values, table) = (Values::new(), Table::default());
        for hash in (0..40_000u64).map(|number| number.wrapping_mul(0x9e37_79b9_7f4a_7c15)) {
            let [first, second, other] = [(); 3].map(|()| values.make(hash));
            // SAFETY: the values and the arena outlive the table.
            let insert = |value, equal| unsafe { table.insert(&values.arena, hash, value, |rival| rival == equal) };
            assert!(insert(first, first).is_none());
            assert!(insert(second, first) == Some(first));
            assert!(table.find(hash, |value| value == second).is_none());
            assert!(insert(other, other).is_none());
            assert!([first, other].iter().all(|&wanted| table.find(hash, |value| value == wanted).is_some()));
        }
    }
}
