//! The parameter for data that may be large: two words that refer to plain bytes or to `SharedBytes`.
//!
//! Invariants of a `Buffer<'a>`:
//! - If `word` is `SHARED`, `pointer` is a `&'a SharedBytes`.
//! - Otherwise `pointer` and the low bits of `word` are a `&'a [u8]`, and `BOOLS` is set only if every byte is 0 or 1.

use super::shared_bytes::are_bools;
use crate::{Arena, SharedBytes};
use std::{marker::PhantomData, ptr::NonNull, slice};

/// A parameter for data that may be large, such as a model's weights. It is uniqued by content.
///
/// A context copies small data into its own memory, as it does for [`Bytes`](crate::Bytes). From
/// [`SHARED_FROM`](Self::SHARED_FROM) bytes up it holds [`SharedBytes`] instead, so that
/// [`import`](crate::Context::import) neither copies nor hashes the data, and the data is freed when the last
/// context that has it drops.
///
/// Large `SharedBytes` are kept with no copy. A stored buffer dereferences to bytes that are aligned to 8, so shared
/// bytes that are not are copied then, once. [`in_place`](Self::in_place) never copies.
///
/// Its text is a quoted string, and reflection shows it as [`Data::Bytes`](crate::Data::Bytes).
///
/// ```
/// use irkind::{Buffer, Context, param::SharedBytes};
///
/// #[irkind::dialect(name = "gpu", kinds(BinaryAttr))]
/// struct Gpu;
///
/// #[irkind::attr_def(dialect = Gpu, mnemonic = "binary")]
/// struct BinaryAttr<'c> {
///     code: Buffer<'c>,
/// }
///
/// let (ctx, scratch) = (Context::new(), Context::new());
/// let code = SharedBytes::from(vec![0x90; 1 << 20]);
/// let kept = ctx.import(BinaryAttr::get(&scratch, &code))?;
/// assert_eq!(kept.code().as_ptr(), code.as_ptr());
/// assert_eq!(kept, BinaryAttr::get(&ctx, &[0x90; 1 << 20]));
/// # Ok::<(), irkind::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Buffer<'a> {
    pointer: NonNull<u8>,
    /// The length, with two flags in bits that no length reaches.
    word: u64,
    borrow: PhantomData<&'a SharedBytes>,
}

const SHARED: u64 = 1 << 63;
const BOOLS: u64 = 1 << 62;

// SAFETY: it is a `&[u8]` or a `&SharedBytes`, and both of those are `Send` and `Sync`.
unsafe impl Send for Buffer<'_> {}
// SAFETY: as above.
unsafe impl Sync for Buffer<'_> {}

impl<'a> From<&'a [u8]> for Buffer<'a> {
    #[inline]
    fn from(bytes: &'a [u8]) -> Self {
        assert!((bytes.len() as u64) < BOOLS, "a buffer has fewer than 2^62 bytes");
        Self { pointer: NonNull::from(bytes).cast(), word: bytes.len() as u64, borrow: PhantomData }
    }
}

impl<'a> From<&'a SharedBytes> for Buffer<'a> {
    fn from(shared: &'a SharedBytes) -> Self {
        Self { pointer: NonNull::from(shared).cast(), word: SHARED, borrow: PhantomData }
    }
}

impl<'a> Buffer<'a> {
    /// The length in bytes from which a context shares data.
    pub const SHARED_FROM: usize = 4096;

    /// The `SharedBytes` that it refers to, if it does. A large stored buffer always does.
    pub fn as_shared(self) -> Option<&'a SharedBytes> {
        // SAFETY: the first invariant.
        (self.word & SHARED != 0).then(|| unsafe { self.pointer.cast().as_ref() })
    }

    /// The bytes, which are aligned to 8 if the buffer is stored.
    #[inline]
    pub fn as_slice(self) -> &'a [u8] {
        self.as_shared().map_or_else(|| self.in_place(), SharedBytes::aligned)
    }

    /// The number of bytes.
    pub fn len(self) -> usize {
        self.in_place().len()
    }

    /// Whether it has no bytes.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The bytes where they are, at any alignment, such as inside the file that they were read from.
    pub fn in_place(self) -> &'a [u8] {
        match self.as_shared() {
            Some(shared) => shared,
            // SAFETY: the second invariant.
            None => unsafe { slice::from_raw_parts(self.pointer.as_ptr(), (self.word & !BOOLS) as usize) },
        }
    }

    /// The bytes as booleans, if each is 0 or 1. A stored buffer remembers that they are, and does not check again.
    #[inline]
    pub fn as_bools(self) -> Option<&'a [bool]> {
        let bytes = self.in_place();
        let valid = self.word & BOOLS != 0 || self.as_shared().map_or_else(|| are_bools(bytes), SharedBytes::are_bools);
        // SAFETY: every byte is 0 or 1, and so is a valid `bool`.
        valid.then(|| unsafe { slice::from_raw_parts(bytes.as_ptr().cast(), bytes.len()) })
    }

    /// What `test` says of the bytes and `argument`. Shared data remembers the answer, in every context.
    ///
    /// Builders and verifiers run again when a value is imported. Put a check that reads all of the data in `test`,
    /// and an import does not repeat it.
    #[inline]
    pub fn remembered(self, argument: u64, test: fn(&[u8], u64) -> bool) -> bool {
        match self.as_shared() {
            Some(shared) => shared.remembered(argument, test),
            None => test(self.in_place(), argument),
        }
    }

    /// The same content, kept alive by `arena`.
    pub(crate) fn store(self, arena: &Arena) -> Buffer<'_> {
        let bytes = self.in_place();
        if bytes.len() >= Self::SHARED_FROM {
            let shared = arena.own(self.to_shared());
            // Hash a fresh copy now, while it is in the cache, so that not even the first import has to.
            shared.content_hash();
            return shared.into();
        }
        let copy = arena.slice(bytes);
        let plain = Buffer::from(copy);
        Buffer { word: plain.word | if are_bools(copy) { BOOLS } else { 0 }, ..plain }
    }
}
