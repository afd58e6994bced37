//! One shard's buckets. Any thread reads them with no lock, and one thread at a time writes them.
//!
//! A bucket has eight entries, which fill a cache line, and a word with a *hint* for each entry: seven bits of the
//! value's hash. The words are kept apart from the lines, so they stay in the cache when the lines no longer fit.
//! A lookup of a value that is not there usually reads only the word, and does not wait for memory.
//!
//! Buckets are grouped in pages, which are found through a list. A shard doubles by adding as many pages again and
//! splitting each bucket between its old place and a new one, so full pages stay in use. Old lists, the short first
//! pages and old spills stay in the arena unused. A reader that races with a split can miss an entry.
//!
//! Invariants:
//! - Lists, pages, spills and the entries' storage are in the context's arenas, so they are *lasting*.
//! - `pages` is null or covers at least `mask + 1` buckets. It is stored before `mask`, and loaded after it.
//! - An entry is null or the bits of a `Raw`. A link is null or points to a spill. All are stored with `Release`.

use super::{
    arena::Arena,
    raw::{Header, KEPT_HASH_BITS, Raw},
};
use crate::sync::{AtomicPtr, AtomicU64, AtomicUsize};
use std::{
    convert::Infallible,
    iter,
    ptr::NonNull,
    sync::atomic::Ordering::{Acquire, Relaxed, Release},
};

// Model checking uses tiny sizes, so that a few inserts reach every path.
const ENTRIES: usize = if cfg!(loom) { 1 } else { 8 };
/// The mean number of entries in a bucket at which a shard grows.
const LOAD: usize = if cfg!(loom) { 1 } else { 5 };
/// The number of buckets in a page. A shard with fewer has one short page, which it replaces as it grows.
const PAGE: usize = if cfg!(loom) { 4 } else { 128 };

/// The lowest and the highest bit of each byte.
const ONES: u64 = u64::MAX / 0xff;
const HIGH: u64 = ONES * 0x80;

#[derive(Default)]
pub(super) struct Buckets {
    mask: AtomicUsize,
    pages: AtomicPtr<Page>,
}

#[repr(align(32))]
struct Page {
    hints: NonNull<AtomicU64>,
    lines: NonNull<Line>,
    /// The entries that did not fit their buckets. The buckets of a page share one chain of spills.
    spill: AtomicPtr<Spill>,
}

#[derive(Default)]
#[repr(align(64))]
struct Line([AtomicPtr<Header>; ENTRIES]);

#[derive(Default)]
struct Spill {
    entries: [AtomicPtr<Header>; ENTRIES],
    hints: AtomicU64,
    next: AtomicPtr<Spill>,
}

#[derive(Clone, Copy)]
pub(super) struct Bucket<'t> {
    /// A byte for each entry, starting with the lowest: zero if the entry is free, and else the `hint` of its hash.
    hints: &'t AtomicU64,
    entries: &'t [AtomicPtr<Header>; ENTRIES],
    /// Where a lookup goes on if this bucket is full.
    spill: &'t AtomicPtr<Spill>,
}

/// Seven bits of `hash` that do not pick the bucket, and a set bit that marks the entry as taken.
#[inline]
fn hint(hash: u64) -> u8 {
    (hash >> 32) as u8 | 0x80
}

/// The positions in `hints` that hold `hint`.
#[inline]
fn positions(hints: u64, hint: u8) -> impl Iterator<Item = usize> {
    // This compares all eight bytes at once. The XOR is zero in the bytes that match. Subtracting a byte's low seven
    // bits from 0x80 never borrows from the next byte, and leaves the top bit set only if they are zero.
    let mut equal = (HIGH - ((hints ^ (ONES * u64::from(hint))) & !HIGH)) & hints & HIGH;
    iter::from_fn(move || {
        let position = (equal != 0).then(|| equal.trailing_zeros() as usize / 8);
        equal &= equal.wrapping_sub(1);
        position
    })
}

/// How many entries are taken. They are always the first ones.
#[inline]
fn used(hints: u64) -> usize {
    (!hints & HIGH).trailing_zeros() as usize / 8
}

fn empty<T: Default>(arena: &Arena, count: usize) -> NonNull<T> {
    let Ok(items) = arena.fill(count, |_| Ok::<_, Infallible>(T::default()));
    NonNull::from(items).cast()
}

impl Buckets {
    /// The bucket for `hash`, or `None` before the first insert.
    #[inline]
    pub(super) fn get(&self, hash: u64) -> Option<Bucket<'_>> {
        let index = hash as u32 as usize & self.mask.load(Acquire);
        let pages = NonNull::new(self.pages.load(Acquire))?;
        // SAFETY: `pages` covers `mask + 1` buckets, and they are lasting.
        Some(unsafe { Bucket::at(pages, index) })
    }

    /// Makes room for another value, given that the shard has `len`.
    ///
    /// # Safety
    /// `arena` must belong to the context that owns the buckets, and no other thread may be writing them.
    #[inline]
    pub(super) unsafe fn reserve(&self, len: usize, arena: &Arena) {
        let count = self.mask.load(Relaxed) + 1;
        // Past a billion values, the headers have no more hash bits to split buckets by, so buckets spill instead.
        if self.pages.load(Relaxed).is_null() || len >= count * LOAD && count < 1 << KEPT_HASH_BITS {
            // SAFETY: the caller's promise.
            unsafe { self.grow(arena) };
        }
    }

    /// # Safety
    /// As for `reserve`.
    #[cold]
    unsafe fn grow(&self, arena: &Arena) {
        let old_pages = NonNull::new(self.pages.load(Relaxed));
        let old = old_pages.map_or(0, |_| self.mask.load(Relaxed) + 1);
        // An outgrown short page is wasted, so a small shard grows fourfold, which leaves fewer of them.
        let new = if old < PAGE { (4 * old).clamp(PAGE.div_ceil(64), PAGE) } else { 2 * old };

        let kept = old / PAGE;
        let (hints, lines) = (empty(arena, new - kept * PAGE), empty(arena, new - kept * PAGE));
        let Ok(pages) = arena.fill(new.div_ceil(PAGE), |page| {
            // SAFETY: the old list has `kept` full pages, and the fresh buckets make up the rest.
            let (hints, lines) = unsafe {
                match old_pages.filter(|_| page < kept) {
                    Some(old) => (old.add(page).as_ref().hints, old.add(page).as_ref().lines),
                    None => (hints.add((page - kept) * PAGE), lines.add((page - kept) * PAGE)),
                }
            };
            Ok::<_, Infallible>(Page { hints, lines, spill: AtomicPtr::default() })
        });
        let pages = NonNull::from(pages).cast();

        let mut moving = Vec::with_capacity(old.min(PAGE) * ENTRIES);
        for first in (0..old).step_by(PAGE) {
            let bucket = |index: usize| self.get(index as u64).expect("there are buckets");
            let spills = iter::successors(bucket(first).spill(), |spill| spill.spill());
            for bucket in (first..old.min(first + PAGE)).map(bucket).chain(spills) {
                let hints = bucket.hints.load(Relaxed);
                let entry =
                    |position| (hints.to_le_bytes()[position], bucket.entry(position).expect("it has a hint"), 0);
                moving.extend((0..used(hints)).map(entry));
                bucket.hints.store(0, Release);
            }
            // Each header is a cache miss. Reading them in a loop of their own lets the processor overlap the misses.
            moving.iter_mut().for_each(|(_, value, hash)| *hash = value.header().hash());
            for (hint, value, hash) in moving.drain(..) {
                // SAFETY: `pages` covers `new` buckets, and the caller vouches for the rest.
                unsafe { Bucket::at(pages, hash as usize & (new - 1)).push(u64::from(hint) << 32, value, arena) };
            }
        }
        self.pages.store(pages.as_ptr(), Release);
        self.mask.store(new - 1, Release);
    }
}

impl<'t> Bucket<'t> {
    /// # Safety
    /// `pages` must be a list of pages that covers `index`, and that outlives `'t`.
    #[inline]
    unsafe fn at(pages: NonNull<Page>, index: usize) -> Self {
        // SAFETY: the caller's promise.
        unsafe {
            let Page { hints, lines, spill } = pages.add(index / PAGE).as_ref();
            Self { hints: hints.add(index % PAGE).as_ref(), entries: &lines.add(index % PAGE).as_ref().0, spill }
        }
    }

    #[inline]
    fn entry(self, position: usize) -> Option<Raw<'t>> {
        let bits = NonNull::new(self.entries.get(position)?.load(Acquire))?;
        // SAFETY: an entry is the bits of a value of the context that owns this bucket.
        Some(unsafe { Raw::from_bits(bits) })
    }

    #[inline]
    fn spill(self) -> Option<Self> {
        // SAFETY: a link is null or a spill of the same context.
        let Spill { entries, hints, next } = unsafe { self.spill.load(Acquire).as_ref() }?;
        Some(Self { hints, entries, spill: next })
    }

    /// Starts to fetch the line of entries, which a hit reads next, and which the insert after a miss writes.
    #[inline]
    fn prefetch(self) {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
        // SAFETY: the target has SSE, and a prefetch accesses nothing.
        unsafe {
            std::arch::x86_64::_mm_prefetch(self.entries.as_ptr().cast(), std::arch::x86_64::_MM_HINT_T0);
        }
    }

    /// The first entry that may have this hash. It is the right one in all but a few lookups that succeed.
    #[inline]
    pub(super) fn likeliest(self, hash: u64) -> Option<Raw<'t>> {
        self.prefetch();
        self.entry(positions(self.hints.load(Acquire), hint(hash)).next()?)
    }

    /// The first entry that may have this hash and that `accept` accepts.
    #[inline]
    pub(super) fn find(mut self, hash: u64, mut accept: impl FnMut(Raw<'t>) -> bool) -> Option<Raw<'t>> {
        loop {
            let hints = self.hints.load(Acquire);
            for position in positions(hints, hint(hash)) {
                if let Some(found) = self.entry(position).filter(|&entry| accept(entry)) {
                    return Some(found);
                }
            }
            if used(hints) < ENTRIES {
                return None;
            }
            self = self.spill()?;
        }
    }

    /// Adds `value` here, or to a spill if the bucket is full.
    ///
    /// # Safety
    /// `value` and `arena` must belong to the context that owns the bucket, and no other thread may be writing
    /// its shard.
    #[inline]
    pub(super) unsafe fn push(mut self, hash: u64, value: Raw<'_>, arena: &Arena) {
        loop {
            let hints = self.hints.load(Relaxed);
            if let Some(entry) = self.entries.get(used(hints)) {
                entry.store(value.bits().as_ptr(), Release);
                return self.hints.store(hints | u64::from(hint(hash)) << (8 * used(hints)), Release);
            }
            if self.spill().is_none() {
                self.spill.store(empty(arena, 1).as_ptr(), Release);
            }
            self = self.spill().expect("the link was just set");
        }
    }
}

#[cfg(all(test, not(loom)))]
mod tests {
    use super::*;
    use crate::storage::raw::tests::Values;

    #[test]
    fn positions_are_those_of_the_equal_bytes() {
        let hints = u64::from_le_bytes([0x80, 0xff, 0x81, 0x80, 0xfe, 0xff, 0, 0]);
        let found = |hint| positions(hints, hint).collect::<Vec<_>>();
        assert_eq!([0x80, 0xff, 0x81, 0x82].map(found), [vec![0, 3], vec![1, 5], vec![2], vec![]]);
        assert_eq!([0, hints, u64::MAX].map(used), [0, 6, 8]);
    }

    #[test]
    fn every_entry_is_found_once_after_spills_and_splits() {
        let (values, buckets) = (Values::new(), Buckets::default());
        // Every tenth value has the same hash, so that its bucket spills.
        let hash = |number: u64| if number.is_multiple_of(10) { 5 } else { number.wrapping_mul(0x9e37_79b9_7f4a_7c15) };
        let all: Vec<_> = (0..3000).map(|number| (hash(number), values.make(hash(number)))).collect();
        for (len, &(hash, value)) in all.iter().enumerate() {
            // SAFETY: the values and the arena outlive the buckets, and there is one thread.
            unsafe { buckets.reserve(len, &values.arena) };
            // SAFETY: as above.
            unsafe { buckets.get(hash).unwrap().push(hash, value, &values.arena) };
        }
        assert_eq!(buckets.mask.load(Relaxed) + 1, 8 * PAGE);
        for (hash, value) in all {
            let mut count = 0;
            buckets.get(hash).unwrap().find(hash, |entry| {
                count += usize::from(entry == value);
                false
            });
            assert_eq!(count, 1);
        }
    }
}
