//! Lends a context's arenas to the threads that store values in it.

use super::arena::Arena;
use crate::sync::Mutex;
use std::{
    ops::Deref,
    sync::{
        OnceLock, TryLockError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

/// A context's arenas, in eight chains. Threads start at different chains, so that they seldom share a cache line.
#[derive(Default)]
pub(crate) struct Lanes([OnceLock<Box<Lane>>; 8]);

/// An arena, and the lane to try next if this one is in use.
#[derive(Default)]
#[repr(align(64))]
struct Lane {
    arena: Mutex<Arena>,
    next: OnceLock<Box<Lane>>,
}

impl Lanes {
    /// An arena that only the caller uses until it drops the result.
    ///
    /// This never waits. If an arena is in use, by another thread or further up this thread's stack, it takes the
    /// next one, and makes that if need be. So a user's code may run, and make values, while an arena is taken.
    #[inline]
    pub(super) fn take(&self) -> impl Deref<Target = Arena> {
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        thread_local!(static THREAD: usize = THREADS.fetch_add(1, Relaxed));

        let mut place = &self.0[THREAD.with(|thread| *thread) % self.0.len()];
        loop {
            let lane = place.get_or_init(Box::default);
            match lane.arena.try_lock() {
                Ok(arena) => return arena,
                Err(TryLockError::Poisoned(poisoned)) => return poisoned.into_inner(),
                Err(TryLockError::WouldBlock) => place = &lane.next,
            }
        }
    }
}
