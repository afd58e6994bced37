//! Results that C owns. However many pieces one has, a single `irk_free` releases it.
//!
//! Invariant: a result is one allocation, a `Head` and then its items, and the head owns the arena with
//! everything that the items point to. Only `irk_free` frees either, so Rust may take them for `'static`.

use super::pointer::{IrkStr, Slice};
use irkind::param::Arena;
use smallvec::SmallVec;
use std::{
    alloc::{self, Layout},
    ffi::c_void,
    mem::ManuallyDrop,
    ptr::NonNull,
};

/// A result that is being built.
pub(crate) struct Block(NonNull<Arena>);

#[repr(C, align(8))]
struct Head {
    layout: Layout,
    /// `None` if the items point to nothing.
    pieces: Option<NonNull<Arena>>,
}

impl Block {
    pub(crate) fn new() -> Self {
        Self(NonNull::from(Box::leak(Box::default())))
    }

    /// A result with no pointers in its items.
    pub(crate) fn list<T: Copy>(items: impl IntoIterator<Item = T>) -> Slice<'static, T> {
        let items: Vec<T> = items.into_iter().collect();
        Self::allocate(None, &items)
    }

    /// A result that is one string.
    pub(crate) fn string(bytes: impl AsRef<[u8]>) -> IrkStr<'static> {
        IrkStr::from_bytes(Self::allocate(None, bytes.as_ref()))
    }

    /// A result that is a list of strings.
    pub(crate) fn strings(texts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Slice<'static, IrkStr<'static>> {
        let block = Self::new();
        let items = texts.into_iter().map(|text| block.keep_string(text.as_ref())).collect();
        block.finish(items)
    }

    /// A copy of `items` for the result to point to.
    pub(crate) fn keep<T: Copy + 'static>(&self, items: &[T]) -> Slice<'static, T> {
        // SAFETY: by the invariant the arena lasts until C frees the result, and it is only shared until then.
        unsafe { self.0.as_ref() }.slice(items).into()
    }

    /// A copy of `bytes` for the result to point to.
    pub(crate) fn keep_string(&self, bytes: &[u8]) -> IrkStr<'static> {
        let mut text = SmallVec::<[u8; 64]>::with_capacity(bytes.len() + 1);
        text.extend_from_slice(bytes);
        text.push(0);
        IrkStr::before_nul(self.keep(&text))
    }

    pub(crate) fn finish<T: Copy>(self, items: Vec<T>) -> Slice<'static, T> {
        Self::allocate(Some(ManuallyDrop::new(self).0), &items)
    }

    fn allocate<T: Copy>(pieces: Option<NonNull<Arena>>, items: &[T]) -> Slice<'static, T> {
        const { assert!(align_of::<T>() <= align_of::<Head>()) };
        // A NUL follows the items. It ends a string, and keeps the pointer to an empty result inside the allocation,
        // where leak checkers look.
        let size = size_of::<Head>() + size_of_val(items) + 1;
        let layout = Layout::from_size_align(size, align_of::<Head>()).expect("a result fits in the address space");
        // SAFETY: the size is not zero.
        let head = NonNull::new(unsafe { alloc::alloc(layout) }).unwrap_or_else(|| alloc::handle_alloc_error(layout));
        // SAFETY: the allocation is fresh, has room for the head, the items and the NUL, and is aligned for them.
        unsafe {
            let head = head.cast::<Head>();
            head.write(Head { layout, pieces });
            let data = head.add(1).cast::<T>().as_ptr();
            data.copy_from_nonoverlapping(items.as_ptr(), items.len());
            data.add(items.len()).cast::<u8>().write(0);
            Slice::from_raw(data, items.len())
        }
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        // SAFETY: `new` leaked this box. The result was never finished, so C has no pointer into it.
        drop(unsafe { Box::from_raw(self.0.as_ptr()) });
    }
}

/// Frees a string or a list that a call stored in `out`, with all that it points to. Pass its `data`.
///
/// # Safety
/// `data` is null, or is that of a whole result that has not been freed, as for `free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn irk_free(data: *const c_void) {
    let Some(data) = NonNull::new(data.cast_mut()) else { return };
    // SAFETY: the caller passes what `allocate` returned, once, so the invariant holds and nothing else uses it.
    unsafe {
        let head = data.cast::<Head>().sub(1);
        let Head { layout, pieces } = head.read();
        drop(pieces.map(|pieces| Box::from_raw(pieces.as_ptr())));
        alloc::dealloc(head.as_ptr().cast(), layout);
    }
}
