//! The lock that is taken for each new value.

use super::{AtomicBool, yield_now};
use std::{
    hint,
    sync::atomic::Ordering::{Acquire, Relaxed, Release},
    thread,
    time::Duration,
};

/// A lock that is held briefly, and that guards no data of its own.
///
/// A `Mutex` unlocks with an atomic exchange, to learn whether to wake a thread. An exchange waits until all earlier
/// writes have reached the cache, which is slow here, as making a value writes to memory that is not cached. This one
/// unlocks with a plain store, so those writes finish in the background. In return, a waiting thread has to poll.
#[derive(Default)]
pub(crate) struct SpinLock(AtomicBool);

/// Unlocks its lock when it drops.
pub(crate) struct Guard<'l>(&'l SpinLock);

impl SpinLock {
    #[inline]
    pub(crate) fn try_lock(&self) -> Option<Guard<'_>> {
        self.0.compare_exchange(false, true, Acquire, Relaxed).ok().map(|_| Guard(self))
    }

    #[inline]
    pub(crate) fn lock(&self) -> Guard<'_> {
        self.try_lock().unwrap_or_else(|| self.wait())
    }

    /// Spins, then yields, then sleeps. Sleeping lets a holder of lower priority run, and saves the processor while
    /// a large shard grows.
    #[cold]
    fn wait(&self) -> Guard<'_> {
        let mut tries = 0u32;
        loop {
            match tries {
                _ if cfg!(loom) => yield_now(),
                0..200 => hint::spin_loop(),
                200..300 => yield_now(),
                _ => thread::sleep(Duration::from_micros(50)),
            }
            tries = tries.saturating_add(1);
            if let Some(guard) = (!self.0.load(Relaxed)).then(|| self.try_lock()).flatten() {
                return guard;
            }
        }
    }
}

impl Drop for Guard<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.0.store(false, Release);
    }
}
