//! The hash table of a context's values: lookups take no lock, inserts take one shard's.
//!
//! A bucket is one cache line: a byte of hash for each of its entries, and a link for overflow. A shard
//! finds its buckets through a directory of pages, so it doubles by adding pages and splitting each
//! bucket where it lies, and leaves next to nothing behind. A lookup that races with a split can miss an
//! entry that is there. The insert that follows looks again under the lock and finds it.
//!
//! Invariants:
//! - Directories, buckets and the entries' storage are in the context's arenas, so they are *lasting*.
//! - `pages` is null or covers at least `mask + 1` buckets. It is published before `mask` and read after.
//! - An entry is null or the bits of a `Raw`. A link is null or a bucket. All are stored with `Release`.

use super::{
    arena::Arena,
    raw::{Header, KEPT_HASH_BITS, Raw},
};
use crate::sync::{AtomicPtr, AtomicU64, AtomicUsize, Mutex, unpoisoned};
use std::{
    convert::Infallible,
    hint, iter,
    num::NonZero,
    ptr::{self, NonNull},
    sync::atomic::Ordering::{Acquire, Relaxed, Release},
};

// Model checking uses tiny sizes, so that a few inserts reach every path.
const SHARDS: usize = if cfg!(loom) { 1 } else { 16 };
const ENTRIES: usize = if cfg!(loom) { 1 } else { 6 };
/// The mean number of entries in a bucket at which a shard doubles.
const LOAD: usize = if cfg!(loom) { 1 } else { 4 };
/// Buckets in a page. A shard with fewer has one short page, which it replaces as it grows.
const PAGE: usize = if cfg!(loom) { 4 } else { 64 };

#[derive(Default)]
pub(crate) struct Table {
    shards: [Shard; SHARDS],
    writers: [Padded<Mutex<Writer>>; SHARDS],
}

#[derive(Default)]
struct Shard {
    mask: AtomicUsize,
    pages: AtomicPtr<NonNull<Bucket>>,
}

#[derive(Default)]
#[repr(align(64))]
struct Padded<T>(T);

#[derive(Default)]
struct Writer {
    len: usize,
    /// Empty buckets, for overflow.
    spare: Vec<Spare>,
}

struct Spare(NonNull<Bucket>);

// SAFETY: it is a shared borrow of a `Bucket`, which is all atomics.
unsafe impl Send for Spare {}

#[derive(Default)]
#[repr(C, align(64))]
struct Bucket {
    /// A byte an entry, from the lowest: zero if the entry is free, else `tag` of its hash.
    tags: AtomicU64,
    next: AtomicPtr<Bucket>,
    entries: [AtomicPtr<Header>; ENTRIES],
}

/// The lowest and the highest bit of each byte.
const ONES: u64 = u64::MAX / 0xff;
const HIGH: u64 = ONES * 0x80;

#[inline]
fn shard(hash: u64) -> usize {
    (hash >> 60) as usize % SHARDS
}

#[inline]
fn tag(hash: u64) -> u8 {
    (hash >> 32) as u8 | 0x80
}

/// The positions in `tags` that hold `tag`.
#[inline]
fn positions(tags: u64, tag: u8) -> impl Iterator<Item = usize> {
    // Taking the bytes' differences from 0x80 borrows from no neighbour, and leaves the top bit on where they are zero.
    let mut equal = (HIGH - ((tags ^ (ONES * u64::from(tag))) & !HIGH)) & tags & HIGH;
    iter::from_fn(move || {
        let position = (equal != 0).then(|| equal.trailing_zeros() as usize / 8);
        equal &= equal.wrapping_sub(1);
        position
    })
}

impl Table {
    /// The entry that most likely has this hash. It is the right one in all but a few lookups that succeed.
    #[inline(always)]
    pub(super) fn likeliest(&self, hash: u64) -> Option<Raw<'_>> {
        let bucket = self.shards[shard(hash)].bucket(hash as usize)?;
        // The lowest byte that this leaves a top bit in is the first with the tag, or else the first that is free.
        let marks = (bucket.tags.load(Acquire) ^ (ONES * u64::from(tag(hash)))).wrapping_sub(ONES);
        let mark = NonZero::new(marks & (HIGH >> (64 - 8 * ENTRIES)))?;
        let position = mark.trailing_zeros() as usize / 8;
        // SAFETY: the mask has left bits in the lowest `ENTRIES` bytes only.
        unsafe { hint::assert_unchecked(position < ENTRIES) };
        bucket.entry(position)
    }

    /// The first answer of `accept` to the entries that may have this hash.
    #[inline]
    pub(super) fn find<'c, T>(&'c self, hash: u64, mut accept: impl FnMut(Raw<'c>) -> Option<T>) -> Option<T> {
        let mut bucket = self.shards[shard(hash)].bucket(hash as usize)?;
        loop {
            for position in positions(bucket.tags.load(Acquire), tag(hash)) {
                if let Some(found) = bucket.entry(position).and_then(&mut accept) {
                    return Some(found);
                }
            }
            bucket = bucket.next()?;
        }
    }

    /// Adds `value` if the table has exactly `compared` entries with this hash, and else returns them.
    ///
    /// Entries are never removed, so a caller that has compared that many has compared them all. This
    /// keeps comparisons, which may be a user's code, outside the lock.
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
        let mut writer = unpoisoned(self.writers[shard(hash)].0.lock());
        let shard = &self.shards[shard(hash)];
        let buckets = shard.mask.load(Relaxed) + 1;
        // Past a billion values the headers have no more bits to split by, and buckets overflow instead.
        if writer.len == 0 || writer.len >= buckets * LOAD && buckets < 1 << KEPT_HASH_BITS {
            shard.grow(&mut writer, arena);
        }
        let bucket = shard.bucket(hash as usize).expect("the shard has grown");
        if bucket.next().is_some() || positions(bucket.tags.load(Relaxed), tag(hash)).next().is_some() {
            self.check_rivals(hash, compared)?;
        }
        bucket.push(tag(hash), value, &mut writer, arena);
        writer.len += 1;
        Ok(())
    }

    #[inline(never)]
    fn check_rivals(&self, hash: u64, compared: usize) -> Result<(), Vec<Raw<'_>>> {
        let mut rivals = Vec::new();
        self.find(hash, |entry| {
            rivals.extend((entry.header().hash() == Header::kept(hash)).then_some(entry));
            None::<()>
        });
        if rivals.len() == compared { Ok(()) } else { Err(rivals) }
    }
}

impl Writer {
    /// They are made several at a time, as aligning each alone would take as much room again.
    #[cold]
    fn spare_bucket(&mut self, arena: &Arena) -> NonNull<Bucket> {
        if self.spare.is_empty() {
            let count = (self.len / 256).clamp(1, 16);
            self.spare.extend(empty_buckets(arena, count).iter().map(|bucket| Spare(NonNull::from(bucket))));
        }
        self.spare.pop().expect("there is a spare now").0
    }
}

fn empty_buckets(arena: &Arena, count: usize) -> &[Bucket] {
    let Ok(buckets) = arena.fill(count, |_| Ok::<_, Infallible>(Bucket::default()));
    buckets
}

impl Shard {
    #[inline]
    fn bucket(&self, hash: usize) -> Option<&Bucket> {
        let index = hash & self.mask.load(Acquire);
        let pages = NonNull::new(self.pages.load(Acquire))?;
        // SAFETY: `pages` covers `mask + 1` buckets, and they are lasting.
        Some(unsafe { bucket_at(pages.as_ptr(), index) })
    }

    /// Makes the first page, or multiplies the number of buckets.
    #[cold]
    fn grow(&self, writer: &mut Writer, arena: &Arena) {
        let old_pages = self.pages.load(Relaxed);
        let old = if old_pages.is_null() { 0 } else { self.mask.load(Relaxed) + 1 };
        // A short page is replaced whole, so it grows in longer strides.
        let new = if old < PAGE { (4 * old).clamp(PAGE.div_ceil(16), PAGE) } else { 2 * old };

        let kept = old / PAGE;
        let fresh = empty_buckets(arena, new - kept * PAGE);
        let Ok(pages) = arena.fill(new.div_ceil(PAGE), |page| {
            Ok::<_, Infallible>(match page.checked_sub(kept) {
                Some(page) => NonNull::from(&fresh[page * PAGE..]).cast(),
                // SAFETY: the old directory has `kept` full pages.
                None => unsafe { old_pages.add(page).read() },
            })
        });

        let mut moving = Vec::with_capacity(old.min(PAGE) * ENTRIES);
        for first in (0..old).step_by(PAGE) {
            for index in first..old.min(first + PAGE) {
                self.bucket(index)
                    .expect("the shard has buckets")
                    .drain(writer, |tag, value| moving.push((tag, value, 0)));
            }
            // A loop of its own lets the processor overlap these cache misses.
            moving.iter_mut().for_each(|(_, value, hash)| *hash = value.header().hash());
            for (tag, value, hash) in moving.drain(..) {
                // SAFETY: `pages` covers `new` buckets.
                unsafe { bucket_at(pages.as_ptr(), hash as usize & (new - 1)) }.push(tag, value, writer, arena);
            }
        }
        self.pages.store(pages.as_ptr().cast_mut(), Release);
        self.mask.store(new - 1, Release);
    }
}

/// # Safety
/// `pages` must be a directory that covers `index`, and whose buckets outlive `'t`.
#[inline]
unsafe fn bucket_at<'t>(pages: *const NonNull<Bucket>, index: usize) -> &'t Bucket {
    // SAFETY: the caller's promise.
    unsafe { pages.add(index / PAGE).read().add(index % PAGE).as_ref() }
}

impl Bucket {
    #[inline]
    fn entry(&self, position: usize) -> Option<Raw<'_>> {
        let bits = NonNull::new(self.entries.get(position)?.load(Acquire))?;
        // SAFETY: an entry is the bits of a value of the context that owns this bucket.
        Some(unsafe { Raw::from_bits(bits) })
    }

    #[inline]
    fn next(&self) -> Option<&Bucket> {
        // SAFETY: a link is null or a bucket of the same context.
        unsafe { self.next.load(Acquire).as_ref() }
    }

    #[inline]
    fn push(&self, tag: u8, value: Raw<'_>, writer: &mut Writer, arena: &Arena) {
        let mut bucket = self;
        loop {
            let tags = bucket.tags.load(Relaxed);
            let free = (!tags & HIGH).trailing_zeros() as usize / 8;
            if free < ENTRIES {
                bucket.entries[free].store(value.bits().as_ptr(), Release);
                return bucket.tags.store(tags | u64::from(tag) << (8 * free), Release);
            }
            if bucket.next().is_none() {
                bucket.next.store(writer.spare_bucket(arena).as_ptr(), Release);
            }
            bucket = bucket.next().expect("the link was just set");
        }
    }

    /// Empties this bucket and its overflow into `take`.
    fn drain<'t>(&'t self, writer: &mut Writer, mut take: impl FnMut(u8, Raw<'t>)) {
        let mut next = Some(self);
        while let Some(bucket) = next {
            let tags = bucket.tags.load(Relaxed).to_le_bytes();
            for (position, tag) in tags.into_iter().take_while(|&tag| tag != 0).enumerate() {
                take(tag, bucket.entry(position).expect("an entry with a tag is set"));
            }
            next = bucket.next();
            writer.spare.extend(next.map(|next| Spare(NonNull::from(next))));
            bucket.tags.store(0, Release);
            bucket.next.store(ptr::null_mut(), Release);
        }
    }
}
