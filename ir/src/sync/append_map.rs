//! A hash map that only grows, and numbers its entries in order. Reading takes no lock and writes nothing.

use crate::{RcuCell, SegmentedArray, unpoisoned};
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Mutex, OnceLock};

pub(crate) struct AppendMap<K, V> {
    entries: SegmentedArray<OnceLock<(K, V)>>,
    /// A hash table with linear probing. A slot is zero if it is free. Otherwise its low bits are an entry's index plus
    /// one, and the bits that no index needs are from the key's hash, which spares most comparisons.
    slots: RcuCell<Box<[AtomicU32]>>,
    /// Writers hold this lock.
    len: Mutex<u32>,
}

/// The slot to try first for `key`, and the hash bits to put in it.
fn start(slots: &[AtomicU32], key: impl Hash) -> (usize, u32) {
    let (hash, mask) = (FxBuildHasher.hash_one(key), slots.len() - 1);
    (hash as usize & mask, (hash >> 32) as u32 & !(mask as u32))
}

fn free_slots(len: usize) -> Box<[AtomicU32]> {
    (0..len).map(|_| AtomicU32::new(0)).collect()
}

impl<K, V> Default for AppendMap<K, V> {
    fn default() -> Self {
        Self { entries: SegmentedArray::new(), slots: RcuCell::new(free_slots(16)), len: Mutex::new(0) }
    }
}

impl<K: Copy + Eq + Hash, V> AppendMap<K, V> {
    #[inline(always)]
    pub(crate) fn at(&self, index: u32) -> Option<&(K, V)> {
        self.entries.get(index)?.get()
    }

    /// The index and the value of `key`.
    #[inline(always)]
    pub(crate) fn get(&self, key: K) -> Option<(u32, &V)> {
        let slots = self.slots.get();
        let ((mut place, hash_bits), mask) = (start(slots, key), slots.len() - 1);
        // The loop ends, as the table is never full.
        loop {
            let index = (Some(slots[place].load(Acquire)).filter(|&slot| slot != 0)? ^ hash_bits).wrapping_sub(1);
            match self.at(index).filter(|entry| entry.0 == key) {
                Some((_, value)) => return Some((index, value)),
                None => place = (place + 1) & mask,
            }
        }
    }

    /// Adds an entry unless `key` has one, and returns what `get` then would.
    #[inline(never)]
    pub(crate) fn insert(&self, key: K, value: V) -> (u32, &V) {
        let mut len = unpoisoned(self.len.lock());
        if let Some(known) = self.get(key) {
            return known;
        }
        assert!(*len < 1 << 30, "a context holds at most 2^30 exported values, or kinds");
        let record = |slots: &[AtomicU32], index| {
            let (place, hash_bits) = start(slots, self.at(index).expect("the entry is set").0);
            let free = slots[place..].iter().chain(slots).find(|slot| slot.load(Acquire) == 0);
            free.expect("the table is never full").store(hash_bits | (index + 1), Release);
        };
        if *len as usize >= self.slots.get().len() / 4 * 3 {
            let larger = free_slots(2 * self.slots.get().len());
            (0..*len).for_each(|old| record(&larger, old));
            self.slots.set(larger);
        }
        let (_, value) = self.entries.cell(*len).get_or_init(|| (key, value));
        record(self.slots.get(), *len);
        *len += 1;
        (*len - 1, value)
    }
}
