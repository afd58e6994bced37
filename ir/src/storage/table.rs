//! The hash table of a context's values. A lookup takes no lock, and an insert takes the lock of one shard.
//!
//! A lookup that races with an insert can miss a value that is there. That is harmless: the caller then tries to
//! insert the value, which looks again under the lock and finds it.

use super::buckets::Buckets;
use super::raw::{Storage, short_hash};
use crate::{Arena, Context, sync::Mutex, unpoisoned};

const SHARDS: usize = if cfg!(loom) { 1 } else { 16 };

#[derive(Default)]
pub(crate) struct Table {
    buckets: [Buckets; SHARDS],
    writers: [Writer; SHARDS],
}

/// The part of a shard that every insert changes. It has a cache line of its own, so that readers are not slowed.
#[derive(Default)]
#[repr(align(64))]
struct Writer(Mutex<Counts>);

/// How many values a shard has, and how many it has room for.
#[derive(Default)]
struct Counts {
    len: usize,
    capacity: usize,
}

#[inline(always)]
fn shard(hash: u64) -> usize {
    (hash >> 60) as usize % SHARDS
}

impl Table {
    /// The value that most likely has this hash.
    #[inline(always)]
    pub(super) fn first_candidate(&self, hash: u64) -> Option<Storage<'_>> {
        self.buckets[shard(hash)].first_candidate(short_hash(hash))
    }

    /// The first value that has this hash and that `accept` accepts.
    #[inline(always)]
    pub(super) fn find<'c>(&'c self, hash: u64, accept: impl FnMut(Storage<'c>) -> bool) -> Option<Storage<'c>> {
        self.buckets[shard(hash)].find(short_hash(hash), accept)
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
        // `is_equal` may be a user's code, so it must not run under the lock. The values with this hash are listed under
        // the lock and compared outside it. None is ever removed, so if the next list is no longer, no new one has come.
        let (buckets, mut compared) = (&self.buckets[shard(hash)], 0);
        let mut guard = loop {
            let (guard, mut collisions) = (unpoisoned(self.writers[shard(hash)].0.lock()), Vec::new());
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
        guard.len += 1;
        // SAFETY: the caller's promise, and the lock, which is held to the end.
        unsafe {
            if guard.len > guard.capacity {
                guard.capacity = buckets.reserve(guard.len, arena);
            }
            buckets.push(short_hash(hash), value);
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
            let guard = unpoisoned(writer.0.lock());
            // SAFETY: the arena is this context's, and the lock is held.
            unsafe { buckets.reserve(guard.len + additional.min(1 << 27) / SHARDS, &arena) };
        }
    }
}

#[cfg(all(test, not(loom)))]
mod tests;
