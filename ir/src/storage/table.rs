//! The hash table of a context's values: lookups take no lock, inserts take one shard's.
//!
//! A lookup that races with an insert can miss a value that is there. The insert that follows it looks again
//! under the lock, and finds it.
//!
//! Invariant: `newest` is null or the bits of a value of the context, stored with `Release`.

use super::{
    arena::Arena,
    buckets::Buckets,
    raw::{Header, Raw},
};
use crate::sync::{AtomicPtr, AtomicU64, Mutex, unpoisoned};
use std::{
    mem,
    ptr::NonNull,
    sync::atomic::Ordering::{Acquire, Relaxed, Release},
};

const SHARDS: usize = if cfg!(loom) { 1 } else { 16 };
/// The length from which a shard's entries are unlikely to be in the cache.
const LARGE: usize = if cfg!(loom) { 2 } else { 4096 };

#[derive(Default)]
pub(crate) struct Table {
    buckets: [Buckets; SHARDS],
    writers: [Writer; SHARDS],
}

/// The part of a shard that every insert changes.
#[derive(Default)]
#[repr(align(64))]
struct Writer {
    state: Mutex<State>,
    /// In a large shard the newest value waits here until the next insert. Its bucket has been fetched by
    /// then, where writing it at once would wait for memory.
    newest: AtomicPtr<Header>,
    newest_hash: AtomicU64,
}

#[derive(Default)]
struct State {
    len: usize,
    is_newest_waiting: bool,
}

#[inline]
fn shard(hash: u64) -> usize {
    (hash >> 60) as usize % SHARDS
}

impl Writer {
    #[inline]
    fn newest(&self) -> Option<Raw<'_>> {
        // SAFETY: the invariant.
        NonNull::new(self.newest.load(Acquire)).map(|bits| unsafe { Raw::from_bits(bits) })
    }
}

impl Table {
    /// The entry that most likely has this hash.
    #[inline(always)]
    pub(super) fn likeliest(&self, hash: u64) -> Option<Raw<'_>> {
        self.buckets[shard(hash)].get(hash)?.likeliest(hash)
    }

    /// The first answer of `accept` to the values that may have this hash.
    #[inline]
    pub(super) fn find<'c, T>(&'c self, hash: u64, mut accept: impl FnMut(Raw<'c>) -> Option<T>) -> Option<T> {
        let writer = &self.writers[shard(hash)];
        let found = self.buckets[shard(hash)].get(hash)?.find(hash, &mut accept);
        found.or_else(|| accept((writer.newest_hash.load(Relaxed) == hash).then(|| writer.newest())??))
    }

    /// Adds `value` if the table has exactly `compared` values with this hash, and else returns them.
    ///
    /// Values are never removed, so a caller that has compared that many has compared them all. This keeps
    /// comparisons, which may be a user's code, outside the lock.
    ///
    /// # Safety
    /// `value` and `arena` must belong to the context that owns the table.
    pub(super) unsafe fn insert<'c>(
        &'c self,
        arena: &Arena,
        hash: u64,
        value: Raw<'c>,
        compared: usize,
    ) -> Result<(), Vec<Raw<'c>>> {
        let (buckets, writer) = (&self.buckets[shard(hash)], &self.writers[shard(hash)]);
        let bucket = |hash| buckets.get(hash).expect("room is reserved");
        // SAFETY: the caller's promise, the invariant, and the lock, which is held to the end.
        let push = |hash, value| unsafe { bucket(hash).push(hash, value, arena) };
        let mut state = unpoisoned(writer.state.lock());
        // SAFETY: as above.
        unsafe { buckets.reserve(state.len, arena) };
        if mem::take(&mut state.is_newest_waiting) {
            push(writer.newest_hash.load(Relaxed), writer.newest().expect("it is waiting"));
        }

        let mut rivals = Vec::new();
        bucket(hash).find(hash, |entry| {
            rivals.extend((entry.header().hash() == Header::kept(hash)).then_some(entry));
            None::<()>
        });
        if rivals.len() != compared {
            return Err(rivals);
        }

        if state.len < LARGE {
            push(hash, value);
        } else {
            writer.newest.store(value.bits().as_ptr(), Release);
            writer.newest_hash.store(hash, Relaxed);
            state.is_newest_waiting = true;
        }
        state.len += 1;
        Ok(())
    }
}
