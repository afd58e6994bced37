//! Memory that is handed out piece by piece and freed all at once.
//!
//! Upholds *lasting*: an arena never moves, reuses or frees a piece before it drops or is cleared.

use crate::sync::Mutex;
use std::{
    alloc::Layout,
    any::Any,
    cell::{Cell, OnceCell, RefCell},
    mem::MaybeUninit,
    ptr::NonNull,
    slice,
    sync::{
        Arc, OnceLock, TryLockError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

/// Holds slices and owned values for as long as it lives. Every piece is aligned to at least 8 bytes.
///
/// A context keeps its values in arenas. Parsing and reflection lend a temporary one to
/// [`Param`](crate::Param) implementations, for parameters on their way to a lookup.
#[derive(Default)]
pub struct Arena {
    /// The newest block, and how many of its words are taken.
    block: Cell<Option<NonNull<[MaybeUninit<Word>]>>>,
    used: Cell<usize>,
    blocks: OnceCell<typed_arena::Arena<Word>>,
    owned: RefCell<Vec<Arc<dyn Any + Send + Sync>>>,
}

// SAFETY: `block` points into `blocks`, which moves with it.
unsafe impl Send for Arena {}

#[repr(C, align(8))]
struct Word(MaybeUninit<[u8; 8]>);

/// Asks for a large block to be backed by huge pages, which spares the page faults that otherwise take a
/// quarter of the time of making a value. It is only a hint, and may be ignored.
fn prefer_huge_pages(block: NonNull<[MaybeUninit<Word>]>) {
    #[cfg(all(target_os = "linux", not(miri)))]
    {
        use std::ffi::{c_int, c_void};
        unsafe extern "C" {
            fn madvise(start: *mut c_void, len: usize, advice: c_int) -> c_int;
        }
        const MADV_HUGEPAGE: c_int = 14;
        const HUGE: usize = 2 << 20;
        let start = block.as_ptr().cast::<c_void>();
        let (first, end) = (start.addr().next_multiple_of(HUGE), start.addr() + block.len() * size_of::<Word>());
        // In a smaller block, the unused part of the last huge page would be too much of the whole.
        if end - start.addr() >= 4 * HUGE {
            // SAFETY: the range is within the block, and this advice leaves its contents as they are.
            unsafe { madvise(start.with_addr(first), (end - first) / HUGE * HUGE, MADV_HUGEPAGE) };
        }
    }
    let _ = block;
}

impl Arena {
    /// Uninitialized room for `len` values, with the provenance of the whole piece.
    #[inline]
    fn reserve<T>(&self, len: usize) -> NonNull<T> {
        let layout = Layout::array::<T>(len).expect("a parameter fits in the address space");
        let slack = layout.align().saturating_sub(align_of::<Word>());
        let count = (layout.size() + slack).div_ceil(size_of::<Word>());
        let block = self.block.get().filter(|block| block.len() - self.used.get() >= count);
        let block = block.unwrap_or_else(|| self.new_block(count));
        // SAFETY: the block has `count` words after those that are used.
        let start = unsafe { block.cast::<Word>().add(self.used.replace(self.used.get() + count)) };
        let padding = if slack == 0 { 0 } else { start.addr().get().wrapping_neg() % layout.align() };
        // SAFETY: `start` is aligned as a word, so `padding` is at most `slack`.
        unsafe { start.byte_add(padding) }.cast()
    }

    /// Drops the owned values and reuses the newest block. A context never does this to its own arenas.
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.used.set(0);
        self.owned.get_mut().clear();
    }

    /// A block of at least `count` words, and at least as many as all before it.
    #[cold]
    fn new_block(&self, count: usize) -> NonNull<[MaybeUninit<Word>]> {
        let count = count.next_power_of_two().max(64);
        let blocks = self.blocks.get_or_init(|| typed_arena::Arena::with_capacity(count));
        blocks.reserve_extend(count);
        // SAFETY: a `Word` is valid uninitialized and has no destructor.
        let block = NonNull::from(unsafe { blocks.alloc_uninitialized(blocks.uninitialized_array().len()) });
        prefer_huge_pages(block);
        self.block.set(Some(block));
        self.used.set(0);
        block
    }

    /// Moves `value` here. Its destructor never runs.
    #[inline]
    pub(crate) fn place<T>(&self, value: T) -> NonNull<T> {
        let place = self.reserve::<T>(1);
        // SAFETY: the room is fresh, aligned and large enough.
        unsafe { place.write(value) };
        place
    }

    /// A copy of `items`.
    #[inline]
    pub fn slice<T: Copy>(&self, items: &[T]) -> &[T] {
        let start = self.reserve::<T>(items.len());
        // SAFETY: the room is fresh, aligned and large enough, and it lasts as long as `self`.
        unsafe {
            start.as_ptr().copy_from_nonoverlapping(items.as_ptr(), items.len());
            slice::from_raw_parts(start.as_ptr(), items.len())
        }
    }

    /// A copy of `text`.
    #[inline]
    pub fn str(&self, text: &str) -> &str {
        // SAFETY: the bytes are those of a `str`.
        unsafe { str::from_utf8_unchecked(self.slice(text.as_bytes())) }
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
        // SAFETY: `owned` only grows while `self` is borrowed.
        unsafe { &*value }
    }
}

/// A context's arenas. Threads start at different ones, so that they seldom share a cache line.
#[derive(Default)]
pub(crate) struct Arenas([OnceLock<Box<Lane>>; 8]);

#[derive(Default)]
#[repr(align(64))]
struct Lane {
    arena: Mutex<Arena>,
    next: OnceLock<Box<Lane>>,
}

impl Arenas {
    /// Lends an arena to `work`. It never waits: if one is busy, with another thread or with a caller
    /// that `work` has re-entered, it takes or makes the next.
    #[inline]
    pub(crate) fn with<T>(&self, work: impl FnOnce(&Arena) -> T) -> T {
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        thread_local!(static THREAD: usize = THREADS.fetch_add(1, Relaxed));

        let mut place = &self.0[THREAD.with(|thread| *thread) % self.0.len()];
        let arena = loop {
            let lane = place.get_or_init(Box::default);
            match lane.arena.try_lock() {
                Ok(arena) => break arena,
                Err(TryLockError::Poisoned(poisoned)) => break poisoned.into_inner(),
                Err(TryLockError::WouldBlock) => place = &lane.next,
            }
        };
        work(&arena)
    }
}
