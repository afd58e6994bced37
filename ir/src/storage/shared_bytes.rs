//! Large data that contexts share by counting references, so that it is never copied between them.
//!
//! Invariant: `bytes` is borrowed from `owner`, which stays in its `Arc`, and is never borrowed mutably, for as
//! long as `bytes` is kept.

use super::arena::{Chunk, Word};
use crate::{param::hasher::hash_bytes, unpoisoned};
use std::hash::{Hash, Hasher};
use std::ops::{Deref, RangeBounds};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, Mutex, OnceLock};
use std::{any::Any, ptr, ptr::NonNull};

/// Immutable bytes that are freed when their last clone drops. Cloning copies no data.
///
/// Pass a reference to one as a [`Buffer`](crate::Buffer) parameter, and the context keeps a clone in place of
/// a copy. Equality goes by content. Contexts hash the content only once, however often they look it up.
///
/// ```
/// use irkind::param::SharedBytes;
///
/// let file = SharedBytes::from(b"header, weights".to_vec());
/// let weights = file.slice(8..);
/// assert_eq!((&*weights, weights.as_ptr()), (&b"weights"[..], file[8..].as_ptr()));
/// ```
#[derive(Clone)]
pub struct SharedBytes(Arc<Inner>);

struct Inner {
    bytes: NonNull<[u8]>,
    owner: Arc<dyn Any + Send + Sync>,
    /// A copy that is aligned to 8, made when one is first needed if `bytes` are not.
    aligned: OnceLock<SharedBytes>,
    hash: OnceLock<u64>,
    /// Whether every byte is 0 or 1.
    are_bools: OnceLock<bool>,
    /// The answers of `remembered`, by the address of the test and its argument.
    answers: Mutex<Vec<((usize, u64), bool)>>,
}

// SAFETY: `bytes` is a `&[u8]` into `owner`, and both of those are `Send` and `Sync`.
unsafe impl Send for Inner {}
// SAFETY: as above.
unsafe impl Sync for Inner {}
impl UnwindSafe for Inner {}
impl RefUnwindSafe for Inner {}

impl SharedBytes {
    /// # Safety
    /// `bytes` must be borrowed from `owner`.
    unsafe fn new(bytes: NonNull<[u8]>, owner: Arc<dyn Any + Send + Sync>) -> Self {
        let (aligned, hash, are_bools, answers) = Default::default();
        Self(Arc::new(Inner { bytes, owner, aligned, hash, are_bools, answers }))
    }

    /// Takes over `owner`, such as a vector or a mapped file, with no copy. It is asked for its bytes only once.
    pub fn from_owner(owner: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        let owner = Arc::new(owner);
        // SAFETY: the bytes were just borrowed from the owner, after it reached its place on the heap.
        unsafe { Self::new(NonNull::from((*owner).as_ref()), owner) }
    }

    /// A copy of `bytes`, aligned to 8.
    pub fn copy_of(bytes: &[u8]) -> Self {
        let owner = Chunk::new(bytes.len().div_ceil(size_of::<Word>()));
        // SAFETY: the room is fresh and large enough.
        unsafe { owner.0.cast::<u8>().as_ptr().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        // SAFETY: `owner` owns the room, which does not move with it.
        unsafe { Self::new(NonNull::slice_from_raw_parts(owner.0.cast(), bytes.len()), Arc::new(owner)) }
    }

    /// A part of the bytes, with no copy. It keeps the whole owner alive.
    ///
    /// # Panics
    /// If `range` is out of bounds.
    #[must_use]
    pub fn slice(&self, range: impl RangeBounds<usize>) -> Self {
        let part = &self[(range.start_bound().cloned(), range.end_bound().cloned())];
        // SAFETY: the part is borrowed from the same owner as the whole.
        if part.len() == self.len() { self.clone() } else { unsafe { Self::new(part.into(), self.0.owner.clone()) } }
    }

    /// The content at an address that is a multiple of 8.
    #[inline]
    pub(super) fn aligned(&self) -> &[u8] {
        if self.as_ptr().addr().is_multiple_of(8) { self } else { self.0.aligned.get_or_init(|| Self::copy_of(self)) }
    }

    /// `hash_bytes` of the content.
    pub(crate) fn content_hash(&self) -> u64 {
        *self.0.hash.get_or_init(|| hash_bytes(self))
    }

    pub(super) fn are_bools(&self) -> bool {
        *self.0.are_bools.get_or_init(|| are_bools(self))
    }

    /// What `test` says of the bytes. It runs only once for each argument.
    pub(super) fn remembered(&self, argument: u64, test: fn(&[u8], u64) -> bool) -> bool {
        // Two functions have one address only if they have the same code.
        let key = (test as usize, argument);
        let known = unpoisoned(self.0.answers.lock()).iter().find(|entry| entry.0 == key).map(|entry| entry.1);
        known.unwrap_or_else(|| {
            let answer = test(self, argument);
            unpoisoned(self.0.answers.lock()).push((key, answer));
            answer
        })
    }
}

/// Whether every byte is 0 or 1. Going by chunks lets the compiler vectorize the loop and still leave it early.
#[inline]
pub(super) fn are_bools(bytes: &[u8]) -> bool {
    bytes.first().is_none_or(|&first| first <= 1)
        && bytes.chunks(256).all(|chunk| chunk.iter().fold(0, |bits, byte| bits | byte) <= 1)
}

/// Takes the vector over, with no copy.
impl From<Vec<u8>> for SharedBytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self::from_owner(bytes)
    }
}

impl Deref for SharedBytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        // SAFETY: the invariant.
        unsafe { self.0.bytes.as_ref() }
    }
}

impl AsRef<[u8]> for SharedBytes {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl PartialEq for SharedBytes {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(&**self, &**other) || **self == **other
    }
}

impl Eq for SharedBytes {}

impl Hash for SharedBytes {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl_debug!(for SharedBytes, |it| len: it.len());
