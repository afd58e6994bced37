//! Containers that are read with no lock, and the locks and atomics that `loom` replaces for model checking.

pub(crate) mod append_map;
pub(crate) mod segmented_array;

#[cfg(loom)]
use loom::sync as primitives;
#[cfg(not(loom))]
use std::sync as primitives;

pub(crate) use primitives::atomic::{AtomicBool, AtomicPtr, AtomicU64, AtomicUsize};
pub(crate) use primitives::{Mutex, RwLock, RwLockReadGuard};

/// Takes a lock's guard even if a thread panicked while it held the lock.
///
/// That is sound here for two reasons. A user's code never runs under a lock that threads wait for. And our own code
/// leaves the guarded data consistent at each point where it can panic.
pub(crate) fn unpoisoned<Guard>(result: std::sync::LockResult<Guard>) -> Guard {
    result.unwrap_or_else(std::sync::PoisonError::into_inner)
}
