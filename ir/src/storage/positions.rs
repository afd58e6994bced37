//! A hash table from keys to their positions in a list that only grows. Reading takes no lock and writes nothing.

use super::published::Published;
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
pub(crate) struct Positions(Published<Box<[AtomicU32]>>);

/// The entries of `table` in the order in which to try them for `key`, and the hash bits of its entry.
#[inline]
fn probe(table: &[AtomicU32], key: u64) -> (impl Iterator<Item = &AtomicU32>, u32) {
    let (hash, mask) = (FxBuildHasher.hash_one(key), table.len() - 1);
    let entries = (0..table.len()).map(move |step| &table[(hash as usize).wrapping_add(step) & mask]);
    (entries, (hash >> 32) as u32 & !(mask as u32))
}

fn record(table: &[AtomicU32], key: u64, position: u32) {
    let (mut entries, hash_bits) = probe(table, key);
    let free = entries.find(|entry| entry.load(Acquire) == 0).expect("the table is never full");
    free.store(hash_bits | (position + 1), Release);
}

fn empty_table(len: usize) -> Box<[AtomicU32]> {
    (0..len).map(|_| AtomicU32::new(0)).collect()
}

impl Default for Positions {
    fn default() -> Self {
        Self(Published::new(empty_table(16)))
    }
}

impl Positions {
    #[inline]
    pub(crate) fn find(&self, key: u64, key_at: impl Fn(u32) -> Option<u64>) -> Option<u32> {
        let table = self.0.get();
        let ((entries, hash_bits), mask) = (probe(table, key), table.len() as u32 - 1);
        let taken = entries.map(|entry| entry.load(Acquire)).take_while(|&entry| entry != 0);
        let mut candidates = taken.filter(|entry| entry & !mask == hash_bits).map(|entry| (entry & mask) - 1);
        candidates.find(|&position| key_at(position) == Some(key))
    }

    /// Records the list's newest key, which is at `position`. The caller holds a lock that keeps other writers out.
    pub(crate) fn push(&self, position: u32, key_at: impl Fn(u32) -> Option<u64>) {
        assert!(position < 1 << 30, "a context can number at most 2^30 exported values, or values of a run-time kind");
        let key_at = |position| key_at(position).expect("the list has that position");
        let mut table = self.0.get();
        if position as usize >= table.len() / 4 * 3 {
            let larger = empty_table(2 * table.len());
            (0..position).for_each(|old| record(&larger, key_at(old), old));
            table = self.0.set(larger);
        }
        record(table, key_at(position), position);
    }
}
