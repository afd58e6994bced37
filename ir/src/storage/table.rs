//! The hash table of a context's values. A lookup takes no lock, and an insert takes the lock of one shard.
//!
//! A lookup that races with an insert can miss a value that is there. That is harmless: the caller then tries to
//! insert the value, which looks again under the lock and finds it.
//!
//! Invariant: a shard's `newest` is null or an [`Entry`] of a value of the table's context, stored with `Release`.

use super::buckets::{Buckets, capacity};
use super::raw::{Entry, Header, Storage, short_hash};
use crate::{Arena, Context, sync::AtomicPtr, sync::AtomicU64, sync::Mutex, unpoisoned};
use std::sync::atomic::Ordering::Relaxed;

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
    /// How many values the shard has. Its lock guards the buckets and the fields below against other writers.
    len: Mutex<usize>,
    /// In a large shard, the newest value waits here until the next insert, by when its bucket has been prefetched.
    /// Writing it there at once would make unlocking wait for main memory, which slows a miss by up to 30%.
    newest: AtomicPtr<Header>,
    newest_hash: AtomicU64,
}

impl Writer {
    #[inline(always)]
    fn newest(&self) -> Option<Storage<'_>> {
        // SAFETY: the invariant.
        unsafe { Entry::load(&self.newest) }.map(Entry::storage)
    }
}

#[inline(always)]
fn shard(hash: u64) -> usize {
    (hash >> 60) as usize % SHARDS
}

impl Table {
    /// The value that most likely has this hash.
    #[inline(always)]
    pub(super) fn first_candidate(&self, hash: u64) -> Option<Storage<'_>> {
        self.buckets[shard(hash)].view().first_candidate(short_hash(hash))
    }

    /// The first value that has this hash and that `accept` accepts.
    #[inline(always)]
    pub(super) fn find<'c>(&'c self, hash: u64, mut accept: impl FnMut(Storage<'c>) -> bool) -> Option<Storage<'c>> {
        let writer = &self.writers[shard(hash)];
        let found = self.buckets[shard(hash)].view().find(short_hash(hash), &mut accept);
        found.or_else(|| writer.newest().filter(|&value| writer.newest_hash.load(Relaxed) == hash && accept(value)))
    }

    /// Adds `value`, unless the table has a value with this hash that `is_equal` accepts. In that case it returns
    /// the equal value, and has taken nothing from `arena`.
    ///
    /// # Safety
    /// `value` and `arena` must belong to the context that owns the table.
    #[inline(always)]
    pub(super) unsafe fn insert<'c>(
        &'c self,
        arena: &Arena,
        hash: u64,
        value: Storage<'c>,
        is_equal: impl Fn(Storage<'c>) -> bool,
    ) -> Option<Storage<'c>> {
        // `is_equal` may be a user's code, so it must not run under the lock. So list the values with this hash under
        // the lock, compare them outside it, and repeat until the list has not grown. No value ever leaves the list.
        let (buckets, writer, mut compared) = (&self.buckets[shard(hash)], &self.writers[shard(hash)], 0);
        let mut len_guard = loop {
            let (guard, mut collisions) = (unpoisoned(writer.len.lock()), Vec::new());
            self.find(hash, |value| {
                collisions.push(value);
                false
            });
            if collisions.len() == compared {
                break guard;
            }
            drop(guard);
            compared = collisions.len();
            if let Some(equal) = collisions.into_iter().find(|&value| is_equal(value)) {
                return Some(equal);
            }
        };
        *len_guard += 1;
        if *len_guard > capacity(buckets.view().count) {
            // SAFETY: the caller's promise, and the lock, which is held to the end.
            unsafe { buckets.reserve(*len_guard, arena) };
        }
        // SAFETY: as above.
        let push = |hash, value| unsafe { buckets.view().push(short_hash(hash), Entry::new(value, short_hash(hash))) };
        if *len_guard < LARGE {
            push(hash, value);
        } else {
            if let Some(previous) = writer.newest() {
                push(writer.newest_hash.load(Relaxed), previous);
            }
            writer.newest_hash.store(hash, Relaxed);
            Entry::new(value, short_hash(hash)).store(&writer.newest);
        }
        None
    }
}

impl Context {
    /// Makes room in the table for about `additional` more values, so that it need not grow step by step.
    pub fn reserve(&self, additional: usize) {
        if additional < 1024 || !self.is_from_this_crate_copy() {
            return;
        }
        let (table, arena) = (&self.state().table, self.state().arenas.take());
        for (buckets, writer) in table.buckets.iter().zip(&table.writers) {
            let len_guard = unpoisoned(writer.len.lock());
            // SAFETY: the arena is this context's, and the lock is held.
            unsafe { buckets.reserve(*len_guard + additional.min(1 << 27) / SHARDS, &arena) };
        }
    }
}

#[cfg(all(test, not(loom)))]
mod tests;
