//! The hash table of a context's values. A lookup takes no lock, and an insert takes the lock of one shard.
//!
//! A lookup that races with an insert can miss a value that is there. That is harmless: the caller then tries to
//! insert the value, which looks again under the lock and finds it.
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

/// The part of a shard that every insert changes. It has a cache line of its own, so that readers are not slowed.
#[derive(Default)]
#[repr(align(64))]
struct Writer {
    state: Mutex<State>,
    /// In a large shard, writing a value to its bucket at once would wait for memory. So the newest value waits here
    /// until the next insert, by when its bucket has been fetched.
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

    #[inline]
    fn newest_with(&self, hash: u64) -> Option<Raw<'_>> {
        if self.newest_hash.load(Relaxed) == hash { self.newest() } else { None }
    }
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
        let found = self.buckets[shard(hash)].get(hash)?.find(hash, &mut accept);
        found.or_else(|| self.writers[shard(hash)].newest_with(hash).filter(|&newest| accept(newest)))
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
        // `is_equal` may be a user's code, so it must not run under the lock. Instead, list the rivals under the
        // lock, and compare them outside it. Values are never removed, so if the next list is no longer, then
        // no new rival has come.
        let mut compared = 0;
        let mut state = loop {
            let state = unpoisoned(writer.state.lock());
            let mut rivals = Vec::new();
            let mut note = |entry: Raw<'c>| {
                if entry.header().hash() == Header::kept(hash) {
                    rivals.push(entry);
                }
                false
            };
            buckets.get(hash).and_then(|bucket| bucket.find(hash, &mut note));
            rivals.extend(writer.newest_with(hash).filter(|_| state.is_newest_waiting));
            if rivals.len() == compared {
                break state;
            }
            drop(state);
            compared = rivals.len();
            if let Some(winner) = rivals.into_iter().find(|&rival| is_equal(rival)) {
                return Some(winner);
            }
        };

        // SAFETY: the caller's promise, the invariant, and the lock, which is held to the end.
        let push = |hash, value| unsafe { buckets.get(hash).expect("room is reserved").push(hash, value, arena) };
        // SAFETY: as above.
        unsafe { buckets.reserve(state.len, arena) };
        if mem::take(&mut state.is_newest_waiting) {
            push(writer.newest_hash.load(Relaxed), writer.newest().expect("it is waiting"));
        }
        if state.len < LARGE {
            push(hash, value);
        } else {
            writer.newest.store(value.bits().as_ptr(), Release);
            writer.newest_hash.store(hash, Relaxed);
            state.is_newest_waiting = true;
        }
        state.len += 1;
        None
    }
}

#[cfg(all(test, not(loom)))]
mod tests {
    use super::*;
    use crate::storage::raw::tests::Values;

    #[test]
    fn an_insert_that_loses_returns_the_winner_and_changes_nothing() {
        let (values, table) = (Values::new(), Table::default());
        // One shard gets them all, and grows past `LARGE`.
        for hash in (0..LARGE as u64 + 100).map(|number| number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 4) {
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
