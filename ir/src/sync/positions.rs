//! A hash table from keys to their positions in a list that only grows. Reading takes no lock and writes nothing.

use crate::storage::published::Published;
use rustc_hash::FxBuildHasher;
use std::{
    hash::BuildHasher,
    sync::atomic::{
        AtomicU32,
        Ordering::{Acquire, Release},
    },
};

/// It stores no keys, so each method is given `key_at`, which reads the key at a position of the list.
///
/// An entry is zero if it is free. Otherwise its low bits are the position plus one. The bits that no position needs
/// are from the key's hash, and spare most calls of `key_at`. Collisions are resolved by linear probing.
pub(crate) struct Positions {
    table: Published<Box<[AtomicU32]>>,
    len: AtomicU32,
}

/// The place in `table` to try first for `key`, and the hash bits of its entry.
#[inline]
fn start(table: &[AtomicU32], key: u64) -> (usize, u32) {
    let (hash, mask) = (FxBuildHasher.hash_one(key), table.len() - 1);
    (hash as usize & mask, (hash >> 32) as u32 & !(mask as u32))
}

fn record(table: &[AtomicU32], key: u64, position: u32) {
    let (place, hash_bits) = start(table, key);
    let free = table[place..].iter().chain(table).find(|entry| entry.load(Acquire) == 0);
    free.expect("the table is never full").store(hash_bits | (position + 1), Release);
}

fn empty_table(len: usize) -> Box<[AtomicU32]> {
    (0..len).map(|_| AtomicU32::new(0)).collect()
}

impl Default for Positions {
    fn default() -> Self {
        Self { table: Published::new(empty_table(16)), len: AtomicU32::new(0) }
    }
}

impl Positions {
    #[inline(always)]
    pub(crate) fn find(&self, key: u64, key_at: impl Fn(u32) -> Option<u64>) -> Option<u32> {
        let table = self.table.get();
        let ((mut place, hash_bits), mask) = (start(table, key), table.len() - 1);
        // A plain loop takes half the instructions of a chain of iterators. It ends, as the table is never full.
        loop {
            let entry = table[place].load(Acquire);
            if entry == 0 {
                return None;
            }
            let position = (entry ^ hash_bits).wrapping_sub(1);
            if (position as usize) < mask && key_at(position) == Some(key) {
                return Some(position);
            }
            place = (place + 1) & mask;
        }
    }

    /// How many keys it has, which is the position of the next.
    pub(crate) fn len(&self) -> u32 {
        self.len.load(Acquire)
    }

    /// Records the list's newest key. The caller holds a lock that keeps other writers out.
    pub(crate) fn push(&self, key_at: impl Fn(u32) -> Option<u64>) {
        let position = self.len();
        assert!(position < 1 << 30, "a context can number at most 2^30 exported values");
        let key_at = |position| key_at(position).expect("the list has that position");
        let mut table = self.table.get();
        if position as usize >= table.len() / 4 * 3 {
            let larger = empty_table(2 * table.len());
            (0..position).for_each(|old| record(&larger, key_at(old), old));
            table = self.table.set(larger);
        }
        record(table, key_at(position), position);
        self.len.store(position + 1, Release);
    }
}
