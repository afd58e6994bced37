//! A map from values, for walks and replacements. It allocates nothing while it is small, which halves a small walk.

use crate::AnyHandle;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Up to this many entries are searched one by one. Most types and attributes have no more distinct parts than that.
const FEW: usize = 8;

/// Its keys are addresses, so their contexts must outlive its use.
pub(crate) struct SmallMap<V> {
    few: SmallVec<[(usize, V); FEW]>,
    /// Empty until `few` overflows. From then on it has every entry, those of `few` too.
    all: FxHashMap<usize, V>,
}

impl<V: Copy> SmallMap<V> {
    pub(crate) fn new() -> Self {
        Self { few: SmallVec::new(), all: FxHashMap::default() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.few.is_empty()
    }

    #[inline(always)]
    pub(crate) fn get(&self, value: AnyHandle<'_>) -> Option<V> {
        let key = value.raw().key();
        if self.all.is_empty() {
            self.few.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
        } else {
            self.all.get(&key).copied()
        }
    }

    /// Adds an entry unless `value` has one, and returns whether it did.
    #[inline(always)]
    pub(crate) fn insert(&mut self, value: AnyHandle<'_>, data: V) -> bool {
        if self.few.len() < FEW {
            return self.get(value).is_none().then(|| self.few.push((value.raw().key(), data))).is_some();
        }
        if self.all.is_empty() {
            self.all.reserve(7 * FEW);
            self.all.extend(self.few.iter().copied());
        } else if self.all.len() == self.all.capacity() && self.all.len() < 1 << 14 {
            // Growing fourfold saves rehashing, and up to here takes at most a megabyte.
            self.all.reserve(3 * self.all.len());
        }
        let len = self.all.len();
        self.all.entry(value.raw().key()).or_insert(data);
        self.all.len() > len
    }
}
