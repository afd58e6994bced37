//! Lends a context's arenas to the threads that store values in it.

use crate::Arena;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, TryLockError};

/// A context's arenas, in eight chains. Threads start at different chains, so that they seldom share a cache line.
#[derive(Default)]
pub(crate) struct ThreadArenas([OnceLock<Box<LockedArena>>; 8]);

/// An arena, and the one to try next if this one is in use.
#[derive(Default)]
#[repr(align(64))]
struct LockedArena {
    arena: Mutex<Arena>,
    next: OnceLock<Box<LockedArena>>,
}

/// Frees each chain in a loop. Thousands of coroutines that wait inside verifiers make one too long to recurse over.
impl Drop for ThreadArenas {
    fn drop(&mut self) {
        for first in &mut self.0 {
            let mut next = first.take();
            while let Some(mut locked) = next {
                next = locked.next.take();
            }
        }
    }
}

impl ThreadArenas {
    /// An arena that only the caller uses until it drops the result.
    ///
    /// This never waits. If an arena is in use, by another thread or further up this thread's stack, it takes the
    /// next one, and makes that if need be. So a user's code may run, and make values, while an arena is taken.
    #[inline]
    pub(super) fn take(&self) -> MutexGuard<'_, Arena> {
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        thread_local!(static THREAD: usize = THREADS.fetch_add(1, Relaxed));

        let mut place = &self.0[THREAD.with(|thread| *thread) % self.0.len()];
        loop {
            let locked = place.get_or_init(Box::default);
            match locked.arena.try_lock() {
                Ok(arena) => return arena,
                // A panic in a user's code leaves allocations that nothing refers to, and no other harm.
                Err(TryLockError::Poisoned(poisoned)) => return poisoned.into_inner(),
                Err(TryLockError::WouldBlock) => place = &locked.next,
            }
        }
    }
}

#[cfg(all(test, not(loom)))]
mod tests;
