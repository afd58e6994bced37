//! A bump allocator: memory that is handed out in order and freed all at once.
//!
//! An arena never moves an allocation, and reuses or frees one only when it is dropped, cleared or rewound. A context never
//! clears its arenas, and rewinds them only over allocations that it has not published.

use std::cell::{Cell, OnceCell, RefCell};
use std::{alloc, alloc::Layout, any::Any, mem::MaybeUninit, ptr::NonNull, slice, sync::Arc};

/// Holds slices and owned values for as long as it lives. Every allocation is aligned to at least 8 bytes.
///
/// A context keeps its values in arenas. Parsing and reflection lend a temporary arena to
/// [`Param`](crate::Param) implementations, to hold parameters until they have been looked up.
#[derive(Default)]
pub struct Arena {
    /// The newest block. Allocations are cut from its start.
    block: Cell<Option<Block>>,
    /// How many words of the newest block are taken.
    used: Cell<usize>,
    /// How many words all the blocks have.
    total: Cell<usize>,
    /// The first block is kept apart from the others, so that a temporary arena allocates only once.
    first: OnceCell<Chunk>,
    blocks: OnceCell<typed_arena::Arena<Chunk>>,
    /// Values with a destructor, and allocations that are too large for a block.
    owned: RefCell<Vec<Arc<dyn Any + Send + Sync>>>,
}

// SAFETY: `block` points to heap memory of `first` or `blocks`, which goes to the other thread with it.
unsafe impl Send for Arena {}

#[repr(C, align(8))]
pub(super) struct Word(MaybeUninit<[u8; 8]>);

type Block = NonNull<[MaybeUninit<Word>]>;

/// How full an arena was at some moment.
pub(super) struct Checkpoint {
    block: Option<Block>,
    used: usize,
    owned: usize,
}

/// A huge page, in words. Without huge pages, page faults and TLB misses take a third of the time of making a value.
const HUGE_PAGE: usize = (2 << 20) / size_of::<Word>();

/// Uninitialized room for some words, in an allocation of its own.
pub(super) struct Chunk(pub(super) NonNull<Word>, Layout);

// SAFETY: it owns its memory as a `Vec` does, and never reads it.
unsafe impl Send for Chunk {}
// SAFETY: as above.
unsafe impl Sync for Chunk {}

impl Chunk {
    pub(super) fn new(count: usize) -> Self {
        let is_huge = cfg!(all(target_os = "linux", target_pointer_width = "64", not(miri))) && count >= HUGE_PAGE;
        let align = size_of::<Word>() * if is_huge { HUGE_PAGE } else { 1 };
        let layout = Layout::from_size_align(count.max(1) * size_of::<Word>(), align).expect("the chunk is too large");
        // SAFETY: the size is not zero.
        let start = NonNull::new(unsafe { alloc::alloc(layout) }).unwrap_or_else(|| alloc::handle_alloc_error(layout));
        #[cfg(target_os = "linux")]
        if is_huge {
            unsafe extern "C" {
                fn madvise(start: NonNull<u8>, len: usize, advice: std::ffi::c_int) -> std::ffi::c_int;
            }
            const MADV_HUGEPAGE: std::ffi::c_int = 14;
            // SAFETY: the range is within the allocation, and this advice leaves its contents as they are.
            unsafe { madvise(start, layout.size() / align * align, MADV_HUGEPAGE) };
        }
        Self(start.cast(), layout)
    }
}

impl Drop for Chunk {
    fn drop(&mut self) {
        // SAFETY: `new` allocated it with this layout.
        unsafe { alloc::dealloc(self.0.as_ptr().cast(), self.1) }
    }
}

impl Arena {
    /// Uninitialized room of this size and alignment.
    #[inline]
    pub(super) fn allocate(&self, layout: Layout) -> NonNull<u8> {
        // Blocks are aligned as words. For a larger alignment, take enough extra bytes to skip forward to it.
        let slack = layout.align().saturating_sub(align_of::<Word>());
        let count = (layout.size() + slack).div_ceil(size_of::<Word>());
        let start = match self.block.get() {
            // SAFETY: the block has `count` words after those that are used.
            Some(block) if block.len() - self.used.get() >= count => unsafe {
                block.cast::<Word>().add(self.used.replace(self.used.get() + count))
            },
            _ => self.allocate_slow(count),
        };
        let padding = if slack == 0 { 0 } else { start.addr().get().wrapping_neg() & (layout.align() - 1) };
        // SAFETY: `start` is aligned as a word, so `padding` is at most `slack`.
        unsafe { start.cast::<u8>().add(padding) }
    }

    /// Room for `count` words that do not fit the newest block.
    #[cold]
    fn allocate_slow(&self, count: usize) -> NonNull<Word> {
        const LARGE: usize = (64 << 10) / size_of::<Word>();
        // Blocks double while they are small. After that each adds an eighth, which bounds the room that is unused. A
        // huge page is resident as a whole, so blocks become huge pages only once the arena is as large as one.
        let total = self.total.get();
        let unit = if total >= HUGE_PAGE { HUGE_PAGE } else { 1 };
        let capacity = total.clamp(64, 4 * LARGE).max(total / 8).max(count).next_multiple_of(unit);
        // An allocation that would fill much of the next block is kept apart, so that `rewind` can free it.
        if count >= LARGE && count > capacity / 4 {
            return self.own(Chunk::new(count)).0;
        }
        let chunk = Chunk::new(capacity);
        let start = chunk.0;
        if let Err(chunk) = self.first.set(chunk) {
            self.blocks.get_or_init(typed_arena::Arena::new).alloc(chunk);
        }
        let block = NonNull::slice_from_raw_parts(start.cast(), capacity);
        self.total.set(total + capacity);
        self.block.set(Some(block));
        self.used.set(count);
        block.cast()
    }

    /// The address at which the block of `allocation` starts, if that is the newest block.
    pub(super) fn start_of_block(&self, allocation: NonNull<u8>) -> Option<usize> {
        let block = self.block.get()?;
        (allocation.addr().get().wrapping_sub(block.addr().get()) < block.len() * size_of::<Word>())
            .then(|| block.addr().get())
    }

    /// Takes back the end of the newest allocation: all from `len` bytes after the start of its block.
    ///
    /// # Safety
    /// That allocation must be in the newest block, `len` must lie within it, and its end must not be used again.
    pub(super) unsafe fn truncate_block(&self, len: usize) {
        self.used.set(len.div_ceil(size_of::<Word>()));
    }

    /// Uninitialized room for `len` values.
    fn reserve<T>(&self, len: usize) -> NonNull<T> {
        self.allocate(Layout::array::<T>(len).expect("a parameter fits in the address space")).cast()
    }

    /// Empties it for reuse. This drops the owned values, and keeps the memory of the newest block.
    pub fn clear(&mut self) {
        self.used.set(0);
        self.owned.get_mut().clear();
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { block: self.block.get(), used: self.used.get(), owned: self.owned.borrow().len() }
    }

    /// Takes back what was handed out since `checkpoint`, and drops the owned values among it.
    ///
    /// # Safety
    /// `checkpoint` must be of this arena, and nothing that was handed out since may be used again.
    #[cold]
    pub(super) unsafe fn rewind(&self, checkpoint: Checkpoint) {
        self.used.set(if self.block.get() == checkpoint.block { checkpoint.used } else { 0 });
        let discarded = self.owned.borrow_mut().split_off(checkpoint.owned);
        drop(discarded);
    }

    /// A copy of `items`.
    pub fn slice<T: Copy>(&self, items: &[T]) -> &[T] {
        let start = self.reserve::<T>(items.len());
        // SAFETY: the room is fresh, aligned and large enough, and it lasts as long as `self`.
        unsafe {
            start.as_ptr().copy_from_nonoverlapping(items.as_ptr(), items.len());
            slice::from_raw_parts(start.as_ptr(), items.len())
        }
    }

    /// A copy of `text`.
    pub fn str(&self, text: &str) -> &str {
        // SAFETY: the bytes are those of a `str`.
        unsafe { str::from_utf8_unchecked(self.slice(text.as_bytes())) }
    }

    /// A copy of `bytes`, as a string if they are UTF-8.
    #[inline]
    pub(crate) fn text(&self, bytes: &[u8]) -> Result<&str, &[u8]> {
        // On a short name, testing for ASCII takes a sixth of the instructions of the full check.
        let (is_ascii, copy) = (bytes.is_ascii(), self.slice(bytes));
        // SAFETY: ASCII is UTF-8.
        if is_ascii { Ok(unsafe { str::from_utf8_unchecked(copy) }) } else { str::from_utf8(copy).map_err(|_| copy) }
    }

    /// A slice of `item(0)` to `item(len - 1)`, whose destructors never run. `item` may use the arena.
    #[inline]
    pub(crate) fn fill<T, E>(&self, len: usize, mut item: impl FnMut(usize) -> Result<T, E>) -> Result<&[T], E> {
        let start = self.reserve::<T>(len);
        for index in 0..len {
            let value = item(index)?;
            // SAFETY: `index` is within the room, which nothing else has a pointer to.
            unsafe { start.add(index).write(value) };
        }
        // SAFETY: all `len` values are written, and the room lasts as long as `self`.
        Ok(unsafe { slice::from_raw_parts(start.as_ptr(), len) })
    }

    /// Keeps `value` until the arena drops, and drops it then.
    pub fn own<T: Send + Sync + 'static>(&self, value: T) -> &T {
        let owner = Arc::new(value);
        let value = Arc::as_ptr(&owner);
        self.owned.borrow_mut().push(owner);
        // SAFETY: an entry leaves `owned` only through `&mut self`, or through `rewind`, whose caller answers for it.
        unsafe { &*value }
    }
}

impl_debug!(for Arena);

#[cfg(test)]
mod tests;
