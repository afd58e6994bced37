//! A map from handles that allocates nothing while it is small.

use super::AnyHandle;
use rustc_hash::FxHashMap;

/// Up to this many entries are searched one by one. Most types and attributes have no more distinct parts than that.
const FEW: usize = 12;

/// Keys are `Raw::key`s, so the map may hold the handles of several contexts, which must outlive its use.
pub(crate) struct HandleMap<V> {
    len: usize,
    /// The entries, while there are at most `FEW`. A `SmallVec` would make the map invariant in `V`.
    keys: [usize; FEW],
    values: [Option<V>; FEW],
    /// The entries, once there are more.
    many: FxHashMap<usize, V>,
}

impl<V: Copy> Default for HandleMap<V> {
    #[inline]
    fn default() -> Self {
        Self { len: 0, keys: [0; FEW], values: [None; FEW], many: FxHashMap::default() }
    }
}

impl<V: Copy> HandleMap<V> {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub(crate) fn get(&self, handle: AnyHandle<'_>) -> Option<V> {
        let key = handle.raw().key();
        match self.keys.get(..self.len) {
            Some(keys) => self.values[keys.iter().position(|&each| each == key)?],
            None => self.many.get(&key).copied(),
        }
    }

    /// Adds an entry unless `handle` has one, and returns whether it did.
    #[inline]
    pub(crate) fn insert(&mut self, handle: AnyHandle<'_>, value: V) -> bool {
        let (key, len) = (handle.raw().key(), self.len);
        if self.keys.get(..len).is_some_and(|keys| keys.contains(&key)) {
            return false;
        }
        if len < FEW {
            (self.keys[len], self.values[len], self.len) = (key, Some(value), len + 1);
            return true;
        }
        if len == FEW {
            self.spill();
        }
        self.many.entry(key).or_insert(value);
        self.len = self.many.len();
        self.len > len
    }

    #[cold]
    fn spill(&mut self) {
        self.many.reserve(4 * FEW);
        self.many.extend(self.keys.into_iter().zip(self.values.into_iter().flatten()));
    }
}
