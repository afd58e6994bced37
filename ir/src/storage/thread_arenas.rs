//! Lends a context's arenas to the threads that store values in it.
//!
//! Invariant: an arena is used only by whoever holds the lock beside it.

use super::arena::Arena;
use crate::sync::spin_lock::{Guard, SpinLock};
use std::{
    ops::Deref,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

/// A context's arenas, in eight chains. Threads start at different chains, so that they seldom share a cache line.
#[derive(Default)]
pub(crate) struct ThreadArenas([OnceLock<Box<LockedArena>>; 8]);

/// An arena, and the one to try next if this one is in use.
#[derive(Default)]
#[repr(align(64))]
struct LockedArena {
    lock: SpinLock,
    arena: Arena,
    next: OnceLock<Box<LockedArena>>,
}

// SAFETY: by the invariant, threads take turns with the arena, which is `Send`.
unsafe impl Sync for LockedArena where Arena: Send {}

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

/// An arena, for as long as its lock is held.
pub(super) struct Taken<'l> {
    arena: &'l Arena,
    _guard: Guard<'l>,
}

impl Deref for Taken<'_> {
    type Target = Arena;

    #[inline]
    fn deref(&self) -> &Arena {
        self.arena
    }
}

impl ThreadArenas {
    /// An arena that only the caller uses until it drops the result.
    ///
    /// This never waits. If an arena is in use, by another thread or further up this thread's stack, it takes the
    /// next one, and makes that if need be. So a user's code may run, and make values, while an arena is taken.
    #[inline]
    pub(super) fn take(&self) -> Taken<'_> {
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        thread_local!(static THREAD: usize = THREADS.fetch_add(1, Relaxed));

        let mut place = &self.0[THREAD.with(|thread| *thread) % self.0.len()];
        loop {
            let locked = place.get_or_init(Box::default);
            match locked.lock.try_lock() {
                Some(guard) => return Taken { arena: &locked.arena, _guard: guard },
                None => place = &locked.next,
            }
        }
    }
}

#[cfg(all(test, not(loom)))]
mod tests {
    use super::*;

    #[test]
    fn a_long_chain_is_freed_on_a_small_stack() {
        let arenas = ThreadArenas::default();
        let taken: Vec<_> = (0..3000).map(|_| arenas.take()).collect();
        assert!(taken.windows(2).all(|pair| !std::ptr::eq(pair[0].arena, pair[1].arena)));
        drop(taken);
        std::thread::Builder::new().stack_size(64 << 10).spawn(|| drop(arenas)).unwrap().join().unwrap();
    }
}
