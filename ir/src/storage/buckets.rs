//! One shard's buckets: read with no lock, and written by one thread at a time.
//!
//! A bucket is a word of tags, which are a byte of hash each, and a cache line of entries. The words lie
//! apart from the lines, so that they stay in the cache when the lines no longer fit, and a value that is
//! not there is seen to be missing without waiting for memory.
//!
//! Buckets are found through a directory of pages. A shard doubles by adding pages and splitting each bucket
//! where it lies, so it leaves next to nothing behind. A reader that races with a split can miss an entry.
//!
//! Invariants:
//! - Directories, pages, spills and the entries' storage are in the context's arenas, so they are *lasting*.
//! - `pages` is null or covers at least `mask + 1` buckets. It is published before `mask` and read after.
//! - An entry is null or the bits of a `Raw`. A link is null or a spill. All are stored with `Release`.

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
/// Buckets in a page. A shard with fewer has one short page, which it replaces as it grows.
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
    tags: NonNull<AtomicU64>,
    lines: NonNull<Line>,
    /// What did not fit this page's buckets.
    spill: AtomicPtr<Spill>,
}

#[derive(Default)]
#[repr(align(64))]
struct Line([AtomicPtr<Header>; ENTRIES]);

#[derive(Default)]
struct Spill {
    entries: [AtomicPtr<Header>; ENTRIES],
    tags: AtomicU64,
    next: AtomicPtr<Spill>,
}

#[derive(Clone, Copy)]
pub(super) struct Bucket<'t> {
    /// A byte an entry, from the lowest: zero if the entry is free, else the `tag` of its hash.
    tags: &'t AtomicU64,
    entries: &'t [AtomicPtr<Header>; ENTRIES],
    /// Where to go on if it is full.
    spill: &'t AtomicPtr<Spill>,
}

#[inline]
fn tag(hash: u64) -> u8 {
    (hash >> 32) as u8 | 0x80
}

/// The positions in `tags` that hold `tag`.
#[inline]
fn positions(tags: u64, tag: u8) -> impl Iterator<Item = usize> {
    // Taking each byte's difference from 0x80 borrows nothing, and leaves the top bit on where it is zero.
    let mut equal = (HIGH - ((tags ^ (ONES * u64::from(tag))) & !HIGH)) & tags & HIGH;
    iter::from_fn(move || {
        let position = (equal != 0).then(|| equal.trailing_zeros() as usize / 8);
        equal &= equal.wrapping_sub(1);
        position
    })
}

#[inline]
fn used(tags: u64) -> usize {
    (!tags & HIGH).trailing_zeros() as usize / 8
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

    /// Makes room for one more than `len` values.
    ///
    /// # Safety
    /// `arena` must belong to the context that owns the buckets, and no other thread may be writing them.
    #[inline]
    pub(super) unsafe fn reserve(&self, len: usize, arena: &Arena) {
        let count = self.mask.load(Relaxed) + 1;
        // Past a billion values the headers have no more bits to split by, and buckets spill instead.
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
        // A short page is replaced whole, so it grows in longer strides.
        let new = if old < PAGE { (4 * old).clamp(PAGE.div_ceil(64), PAGE) } else { 2 * old };

        let kept = old / PAGE;
        let (tags, lines) = (empty(arena, new - kept * PAGE), empty(arena, new - kept * PAGE));
        let Ok(pages) = arena.fill(new.div_ceil(PAGE), |page| {
            // SAFETY: the old directory has `kept` full pages, and the fresh buckets make up the rest.
            let (tags, lines) = unsafe {
                match old_pages.filter(|_| page < kept) {
                    Some(old) => (old.add(page).as_ref().tags, old.add(page).as_ref().lines),
                    None => (tags.add((page - kept) * PAGE), lines.add((page - kept) * PAGE)),
                }
            };
            Ok::<_, Infallible>(Page { tags, lines, spill: AtomicPtr::default() })
        });
        let pages = NonNull::from(pages).cast();

        let mut moving = Vec::with_capacity(old.min(PAGE) * ENTRIES);
        for first in (0..old).step_by(PAGE) {
            let bucket = |index: usize| self.get(index as u64).expect("there are buckets");
            let spills = iter::successors(bucket(first).spill(), |spill| spill.spill());
            for bucket in (first..old.min(first + PAGE)).map(bucket).chain(spills) {
                let tags = bucket.tags.load(Relaxed);
                let entry = |position| (tags.to_le_bytes()[position], bucket.entry(position).expect("it has a tag"), 0);
                moving.extend((0..used(tags)).map(entry));
                bucket.tags.store(0, Release);
            }
            // A loop of its own lets the processor overlap these cache misses.
            moving.iter_mut().for_each(|(_, value, hash)| *hash = value.header().hash());
            for (tag, value, hash) in moving.drain(..) {
                // SAFETY: `pages` covers `new` buckets, and the caller vouches for the rest.
                unsafe { Bucket::at(pages, hash as usize & (new - 1)).push(u64::from(tag) << 32, value, arena) };
            }
        }
        self.pages.store(pages.as_ptr(), Release);
        self.mask.store(new - 1, Release);
    }
}

impl<'t> Bucket<'t> {
    /// # Safety
    /// `pages` must be a directory that covers `index`, and that outlives `'t`.
    #[inline]
    unsafe fn at(pages: NonNull<Page>, index: usize) -> Self {
        // SAFETY: the caller's promise.
        unsafe {
            let Page { tags, lines, spill } = pages.add(index / PAGE).as_ref();
            Self { tags: tags.add(index % PAGE).as_ref(), entries: &lines.add(index % PAGE).as_ref().0, spill }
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
        let Spill { entries, tags, next } = unsafe { self.spill.load(Acquire).as_ref() }?;
        Some(Self { tags, entries, spill: next })
    }

    /// Starts to fetch the entries, which a hit reads next and an insert writes later.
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
        self.entry(positions(self.tags.load(Acquire), tag(hash)).next()?)
    }

    /// The first answer of `accept` to the entries that may have this hash.
    #[inline]
    pub(super) fn find<T>(mut self, hash: u64, mut accept: impl FnMut(Raw<'t>) -> Option<T>) -> Option<T> {
        loop {
            let tags = self.tags.load(Acquire);
            if let Some(found) = positions(tags, tag(hash)).find_map(|position| accept(self.entry(position)?)) {
                return Some(found);
            }
            if used(tags) < ENTRIES {
                return None;
            }
            self = self.spill()?;
        }
    }

    /// # Safety
    /// `value` and `arena` must belong to the context that owns the bucket, and no other thread may be writing
    /// its shard.
    #[inline]
    pub(super) unsafe fn push(mut self, hash: u64, value: Raw<'_>, arena: &Arena) {
        loop {
            let tags = self.tags.load(Relaxed);
            if let Some(entry) = self.entries.get(used(tags)) {
                entry.store(value.bits().as_ptr(), Release);
                return self.tags.store(tags | u64::from(tag(hash)) << (8 * used(tags)), Release);
            }
            if self.spill().is_none() {
                self.spill.store(empty(arena, 1).as_ptr(), Release);
            }
            self = self.spill().expect("the link was just set");
        }
    }
}
