//! Lends a context's arenas to the threads that store values in it.

use crate::{Arena, SegmentedArray};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, TryLockError};

#[derive(Default)]
pub(crate) struct ThreadArenas(SegmentedArray<OnceLock<Box<LockedArena>>>);

/// An arena with a cache line of its own, so that threads do not slow each other.
#[derive(Default)]
#[repr(align(64))]
struct LockedArena(Mutex<Arena>);

/// A thread first tries one of this many arenas, so that threads seldom meet. If it is in use, it skips this far ahead.
const STRIDE: u32 = 8;

impl ThreadArenas {
    /// An arena that only the caller uses until it drops the result.
    ///
    /// This never waits. If an arena is in use, by another thread or further up this thread's stack, it takes the
    /// next one, and makes that if need be. So a user's code may run, and make values, while an arena is taken.
    #[inline]
    pub(super) fn take(&self) -> MutexGuard<'_, Arena> {
        static THREADS: AtomicU32 = AtomicU32::new(0);
        thread_local!(static FIRST: u32 = THREADS.fetch_add(1, Relaxed) % STRIDE);

        let mut index = FIRST.with(|first| *first);
        loop {
            match self.0.cell(index).get_or_init(Box::default).0.try_lock() {
                Ok(arena) => return arena,
                // A panic in a user's code leaves allocations that nothing refers to, and no other harm.
                Err(TryLockError::Poisoned(poisoned)) => return poisoned.into_inner(),
                Err(TryLockError::WouldBlock) => index += STRIDE,
            }
        }
    }
}

#[cfg(all(test, not(loom)))]
mod tests;
