//! One shard's buckets. Any thread reads them with no lock, and one thread at a time writes them.
//!
//! A bucket has eight entries, which fill a cache line, and a word with a *hint* for each: seven bits of the value's
//! hash. A lookup compares all the hints at once, and goes on to the next bucket only if this one is full. The words lie
//! apart from the lines, so that a lookup of a new value seldom waits for main memory.
//!
//! Buckets are grouped in pages, which are found through a list. A shard grows by adding pages and inserting its
//! entries again, so no page is freed while a reader may use it. A reader that races with growth can miss an entry.
//!
//! Invariants:
//! - Lists, pages and the entries' storage are in the context's arenas, so they last until the context drops.
//! - `pages` covers at least `count` buckets. It is stored before `count`, and loaded after it.
//! - An entry is null or an [`Entry`] of a value of that context. It is stored with `Release`.

use super::raw::{Entry, HASH_BITS, HINT_BITS, Header, Storage, prefetch};
use crate::{Arena, sync::AtomicPtr, sync::AtomicU64, sync::AtomicUsize};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::{convert::Infallible, ptr::NonNull};

// Model checking uses tiny sizes, so that a few inserts reach every path.
const ENTRIES: usize = if cfg!(loom) { 1 } else { 8 };
/// The number of buckets in a page. A shard with fewer has one short page, which it replaces as it grows.
const PAGE: usize = if cfg!(loom) { 4 } else { 128 };

/// The lowest and the highest bit of each byte.
const ONES: u64 = u64::MAX / 0xff;
const HIGH: u64 = ONES * 0x80;

#[derive(Default)]
pub(super) struct Buckets {
    count: AtomicUsize,
    pages: AtomicPtr<Page>,
}

/// Two arrays with an item for each bucket of a page: its hints, and its entries.
type Page = (NonNull<AtomicU64>, NonNull<Line>);

#[derive(Default)]
#[repr(align(64))]
struct Line([AtomicPtr<Header>; ENTRIES]);

#[derive(Clone, Copy)]
struct Bucket<'t> {
    /// A byte for each entry, starting with the lowest: zero if the entry is free, and else the `hint` of its hash.
    /// The taken entries are always the first ones.
    hints: &'t AtomicU64,
    entries: &'t [AtomicPtr<Header>; ENTRIES],
}

/// The buckets as they were at one moment.
#[derive(Clone, Copy)]
pub(super) struct View<'t> {
    pub(super) count: usize,
    pages: *const Page,
    _buckets: &'t Buckets,
}

/// The lowest bits of `hash`, which have the least say in its bucket, and a set bit that marks the entry as taken.
#[inline(always)]
fn hint(hash: u32) -> u8 {
    hash as u8 | 1 << HINT_BITS
}

/// The top bit of each byte of `hints` that equals `hint`. A taken byte above such a byte may be marked too.
#[inline(always)]
fn matching(hints: u64, hint: u8) -> u64 {
    // The XOR is zero in the bytes that match, and subtracting one sets the top bit of those.
    let differences = hints ^ (ONES * hint as u64);
    differences.wrapping_sub(ONES) & !differences & HIGH
}

/// The index of the lowest byte of `mask` that is not zero, or 8 if there is none.
#[inline(always)]
fn first(mask: u64) -> usize {
    mask.trailing_zeros() as usize / 8
}

/// How many values this many buckets take. A small shard is kept emptier, so that fewer values miss their first bucket.
pub(super) fn capacity(count: usize) -> usize {
    count * ENTRIES * 3 / if count <= 2 * PAGE { 5 } else { 4 }
}

impl<'t> Bucket<'t> {
    #[inline(always)]
    fn entry(self, position: usize) -> Option<Entry<'t>> {
        // SAFETY: the third invariant.
        unsafe { Entry::load(self.entries.get(position)?) }
    }
}

impl<'t> View<'t> {
    /// The index of the first bucket to try. It scales the hash, so `count` need not be a power of two.
    #[inline(always)]
    fn home(self, hash: u32) -> usize {
        ((hash as u64 * self.count as u64) >> HASH_BITS) as usize
    }

    #[inline(always)]
    fn bucket(self, index: usize) -> Option<Bucket<'t>> {
        if index >= self.count {
            return None;
        }
        // SAFETY: `pages` covers `count` buckets.
        Some(unsafe {
            let (hints, lines) = *self.pages.add(index / PAGE);
            Bucket { hints: hints.add(index % PAGE).as_ref(), entries: &lines.add(index % PAGE).as_ref().0 }
        })
    }

    #[inline(always)]
    fn after(self, index: usize) -> usize {
        if index + 1 == self.count { 0 } else { index + 1 }
    }

    /// The first value that may have this hash. It is the right one in all but a few lookups that succeed.
    #[inline(always)]
    pub(super) fn first_candidate(self, hash: u32) -> Option<Storage<'t>> {
        let bucket = self.bucket(self.home(hash))?;
        // Fetch the entries while the hints load. A hit reads them next, and a miss soon writes one.
        prefetch(bucket.entries);
        Some(bucket.entry(first(matching(bucket.hints.load(Acquire), hint(hash))))?.storage())
    }

    /// The first value that has this hash and that `accept` accepts.
    #[inline(always)]
    pub(super) fn find(self, hash: u32, mut accept: impl FnMut(Storage<'t>) -> bool) -> Option<Storage<'t>> {
        let mut index = self.home(hash);
        // If the shard has grown meanwhile, every bucket of this view may be full.
        for _ in 0..self.count {
            let bucket = self.bucket(index)?;
            let hints = bucket.hints.load(Acquire);
            let mut candidates = matching(hints, hint(hash));
            while candidates != 0 {
                let entry = bucket.entry(first(candidates)).filter(|entry| entry.hash(hint(hash)) == hash);
                if let Some(found) = entry.map(Entry::storage).filter(|&value| accept(value)) {
                    return Some(found);
                }
                candidates &= candidates - 1;
            }
            if first(!hints & HIGH) < ENTRIES {
                break;
            }
            index = self.after(index);
        }
        None
    }

    /// Adds `entry`, whose hash is `hash`.
    ///
    /// # Safety
    /// Its value must belong to the context that owns the buckets, and no other thread may be writing them.
    #[inline(always)]
    pub(super) unsafe fn push(self, hash: u32, entry: Entry<'_>) {
        let mut index = self.home(hash);
        loop {
            let bucket = self.bucket(index).expect("room is reserved");
            let hints = bucket.hints.load(Relaxed);
            let position = first(!hints & HIGH);
            if let Some(free) = bucket.entries.get(position) {
                entry.store(free);
                return bucket.hints.store(hints | u64::from(hint(hash)) << (8 * position), Release);
            }
            index = self.after(index);
        }
    }
}

impl Buckets {
    #[inline(always)]
    pub(super) fn view(&self) -> View<'_> {
        View { count: self.count.load(Acquire), pages: self.pages.load(Acquire), _buckets: self }
    }

    /// Makes room for `len` values in all.
    ///
    /// # Safety
    /// `arena` must belong to the context that owns the buckets, and no other thread may be writing them.
    #[cold]
    pub(super) unsafe fn reserve(&self, len: usize, arena: &Arena) {
        let (old, mut count) = (self.view(), self.view().count);
        // An outgrown short page is wasted, so a shard with one grows fourfold. With a few pages it doubles, which saves
        // rehashing. With more it grows by half, which keeps it at 12 to 18 bytes for each value.
        while capacity(count) < len {
            count = match count / PAGE {
                0 => (4 * count).clamp(2, PAGE),
                1..8 => 2 * count,
                _ => (count + count / 2).next_multiple_of(PAGE),
            };
        }
        if count == old.count {
            return;
        }
        let (kept, new) = (old.count / PAGE, count - old.count / PAGE * PAGE);
        let (hints, lines): Page = (empty(arena, new), empty(arena, new));
        // SAFETY: the old list has `kept` full pages, and the new buckets make up the rest.
        let Ok(pages) = arena.fill(count.div_ceil(PAGE), |page| unsafe {
            let fresh = |page: usize| (hints.add(page * PAGE), lines.add(page * PAGE));
            Ok::<_, Infallible>(page.checked_sub(kept).map_or_else(|| *old.pages.add(page), fresh))
        });

        let mut entries = Vec::with_capacity(old.count * ENTRIES);
        for bucket in (0..old.count).filter_map(|index| old.bucket(index)) {
            let hints = bucket.hints.load(Relaxed);
            let entry = |position: usize| {
                let entry = bucket.entry(position).expect("it has a hint");
                (entry.hash((hints >> (8 * position)) as u8), entry)
            };
            entries.extend((0..first(!hints & HIGH)).map(entry));
            bucket.hints.store(0, Release);
        }
        let new = View { count, pages: pages.as_ptr(), ..old };
        // SAFETY: the entries were in these buckets, and there are more buckets now.
        entries.into_iter().for_each(|(hash, entry)| unsafe { new.push(hash, entry) });
        self.pages.store(new.pages.cast_mut(), Release);
        self.count.store(count, Release);
    }
}

/// An array of `count` default values in `arena`.
fn empty<T: Default>(arena: &Arena, count: usize) -> NonNull<T> {
    let Ok(items) = arena.fill(count, |_| Ok::<_, Infallible>(T::default()));
    NonNull::from(items).cast()
}
