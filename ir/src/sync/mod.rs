//! The locks and atomics of a context, named in one place so that `loom` can stand in for them.

pub(crate) mod directory;

#[cfg(loom)]
use loom::sync as primitives;
#[cfg(not(loom))]
use std::sync as primitives;

pub(crate) use primitives::{
    Mutex, RwLock, RwLockReadGuard,
    atomic::{AtomicPtr, AtomicU64, AtomicUsize},
};

/// No user code runs under a lock that anything waits for, and what it guards is whole wherever code can panic.
#[inline]
pub(crate) fn unpoisoned<Guard>(result: std::sync::LockResult<Guard>) -> Guard {
    result.unwrap_or_else(std::sync::PoisonError::into_inner)
}
