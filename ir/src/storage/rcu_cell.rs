//! A value that is read with no lock and replaced as a whole.
//!
//! Invariant: `current` points into one of `versions`, and `versions` only grows.

use crate::sync::{AtomicPtr, Mutex, unpoisoned};
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Release};

pub(crate) struct RcuCell<T> {
    current: AtomicPtr<T>,
    versions: Mutex<Vec<Arc<T>>>,
}

impl<T: Default> Default for RcuCell<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T> RcuCell<T> {
    pub(crate) fn new(value: T) -> Self {
        let value = Arc::new(value);
        Self { current: AtomicPtr::new(Arc::as_ptr(&value).cast_mut()), versions: Mutex::new(vec![value]) }
    }

    pub(crate) fn get(&self) -> &T {
        // SAFETY: by the invariant the version lives as long as `self`. `set` stored it with `Release`.
        unsafe { &*self.current.load(Acquire) }
    }

    /// Replaces the value, and returns the new one. Readers may still hold the old one, so it is kept.
    pub(crate) fn set(&self, value: T) -> &T {
        let value = Arc::new(value);
        let pointer = Arc::as_ptr(&value).cast_mut();
        let mut versions = unpoisoned(self.versions.lock());
        versions.push(value);
        self.current.store(pointer, Release);
        // SAFETY: `versions` keeps it for as long as `self` lives.
        unsafe { &*pointer }
    }
}

#[cfg(all(test, loom))]
mod tests;
