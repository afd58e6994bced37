//! The pointers that C passes, checked as far as they can be: null, alignment and length.
//!
//! Invariant: a `Slice<'a, T>` that passes those checks points to `len` values that stay unchanged for `'a`,
//! and an `Out<'a, T>` to room for one. For an argument, `'a` is the call.

use irkind_bindings::{Failure, IrkStatus, Result, files};
use std::{ffi::c_char, marker::PhantomData, ptr, slice};

/// `len` items at `data`. As an argument, `data` may be null if `len` is zero.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Slice<'a, T> {
    data: *const T,
    len: usize,
    lifetime: PhantomData<&'a ()>,
}

/// `len` bytes at `data`. As an argument it needs no NUL, and `data` may be null if `len` is zero. As a result
/// that is not borrowed, it is followed by a NUL that `len` does not count.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct IrkStr<'a> {
    data: *const c_char,
    len: usize,
    lifetime: PhantomData<&'a ()>,
}

impl<'a, T> Slice<'a, T> {
    /// The items. `what` names the argument in a message.
    #[inline(always)]
    pub(crate) fn get(self, what: &str) -> Result<&'a [T]> {
        if self.len == 0 {
            return Ok(&[]);
        }
        check(self.data, what)?;
        let size = self.len.checked_mul(size_of::<T>()).filter(|&size| isize::try_from(size).is_ok());
        if size.and_then(|size| self.data.addr().checked_add(size)).is_none() {
            return Err(IrkStatus::BadArgument.because(format_args!("`{what}` cannot have {} items", { self.len })));
        }
        // SAFETY: it passed the checks, so the invariant holds. Any bits are valid for the types that C passes.
        Ok(unsafe { slice::from_raw_parts(self.data, self.len) })
    }
}

impl<'a, T> From<&'a [T]> for Slice<'a, T> {
    fn from(items: &'a [T]) -> Self {
        Self { data: items.as_ptr(), len: items.len(), lifetime: PhantomData }
    }
}

impl<T> Slice<'_, T> {
    /// # Safety
    /// `data` points to `len` values that stay unchanged while the slice is in use.
    pub(super) unsafe fn from_raw(data: *const T, len: usize) -> Self {
        Self { data, len, lifetime: PhantomData }
    }
}

impl<T> Default for Slice<'_, T> {
    fn default() -> Self {
        Self { data: ptr::null(), len: 0, lifetime: PhantomData }
    }
}

impl<'a> IrkStr<'a> {
    pub(super) fn from_bytes(bytes: Slice<'a, u8>) -> Self {
        Self { data: bytes.data.cast(), len: bytes.len, lifetime: PhantomData }
    }

    /// All of `bytes` but the NUL at their end.
    pub(super) fn before_nul(bytes: Slice<'a, u8>) -> Self {
        Self { data: bytes.data.cast(), len: bytes.len.saturating_sub(1), lifetime: PhantomData }
    }

    #[inline(always)]
    pub(crate) fn bytes(self, what: &str) -> Result<&'a [u8]> {
        Slice { data: self.data.cast(), len: self.len, lifetime: self.lifetime }.get(what)
    }

    pub(crate) fn text(self, what: &str) -> Result<&'a str> {
        files::utf8(self.bytes(what)?, what)
    }
}

impl Default for IrkStr<'_> {
    fn default() -> Self {
        Self::before_nul(b"\0"[..].into())
    }
}

/// A string that C may read for as long as the header says, and that Rust cannot read.
///
/// cbindgen:ignore
#[repr(transparent)]
pub struct BorrowedStr(IrkStr<'static>);

impl BorrowedStr {
    /// `text` ends with a NUL, or is empty.
    pub(crate) fn new(text: &str) -> Self {
        let IrkStr { data, len, .. } =
            if text.is_empty() { IrkStr::default() } else { IrkStr::before_nul(text.as_bytes().into()) };
        Self(IrkStr { data, len, lifetime: PhantomData })
    }

    /// Bytes with no NUL after them.
    #[inline]
    pub(crate) fn bytes(bytes: &[u8]) -> Self {
        Self(IrkStr { data: bytes.as_ptr().cast(), len: bytes.len(), lifetime: PhantomData })
    }
}

/// A shape that C may read for as long as the header says, and that Rust cannot read.
///
/// cbindgen:ignore
#[repr(transparent)]
pub struct BorrowedSizes(Slice<'static, i64>);

impl BorrowedSizes {
    #[inline]
    pub(crate) fn new(sizes: &[i64]) -> Self {
        Self(Slice { data: sizes.as_ptr(), len: sizes.len(), lifetime: PhantomData })
    }
}

// Where a result goes: `T *` in the header. Unlike a `&mut`, it may overlap an argument. A doc comment would be
// copied into the header.
#[repr(transparent)]
pub struct Out<'a, T>(*mut T, PhantomData<&'a ()>);

impl<T> Out<'_, T> {
    /// Stores the result of `make`, which runs only if the pointer passes the checks.
    #[inline(always)]
    pub(crate) fn fill(self, make: impl FnOnce() -> Result<T>) -> Result<()> {
        check(self.0, "out")?;
        let value = make()?;
        // SAFETY: it passed the checks, so the invariant holds. `make` is done with any argument it overlaps.
        unsafe { self.0.write(value) };
        Ok(())
    }
}

#[inline(always)]
fn check<T>(pointer: *const T, what: &str) -> Result<()> {
    #[cold]
    fn refuse(is_null: bool, what: &str) -> Failure {
        match is_null {
            true => IrkStatus::NullPointer.because(format_args!("`{what}` is a null pointer")),
            false => IrkStatus::BadArgument.because(format_args!("`{what}` is misaligned")),
        }
    }
    if pointer.is_null() || !pointer.is_aligned() { Err(refuse(pointer.is_null(), what)) } else { Ok(()) }
}

/// A boolean from C, which may hold any number.
pub(crate) fn flag(value: i64, what: &str) -> Result<bool> {
    match value {
        0 | 1 => Ok(value == 1),
        _ => Err(IrkStatus::BadArgument.because(format_args!("`{what}` must be 0 or 1, not {value}"))),
    }
}
