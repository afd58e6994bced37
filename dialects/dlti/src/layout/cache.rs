//! The layouts that have been worked out, by type.

use crate::TypeLayout;
use irkind::Type;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// A hash table with linear probing. A hit takes two thirds of the time that it does in a `HashMap`, which first
/// searches a group of tags.
#[derive(Clone, Default)]
pub(super) struct Cache<'c> {
    /// Their number is 0 or a power of two, and some are always free.
    slots: Vec<Option<(Type<'c>, TypeLayout)>>,
    len: usize,
}

impl<'c> Cache<'c> {
    #[inline]
    pub(super) fn get(&self, ty: Type<'c>) -> Option<TypeLayout> {
        self.slots.get(self.place(ty))?.map(|(_, layout)| layout)
    }

    pub(super) fn insert(&mut self, ty: Type<'c>, layout: TypeLayout) {
        if 4 * self.len >= 3 * self.slots.len() {
            let larger = vec![None; (4 * self.slots.len()).max(16)];
            for (ty, layout) in std::mem::replace(&mut self.slots, larger).into_iter().flatten() {
                let place = self.place(ty);
                self.slots[place] = Some((ty, layout));
            }
        }
        let place = self.place(ty);
        self.len += usize::from(self.slots[place].replace((ty, layout)).is_none());
    }

    /// The slot that has `ty`, or else the free one that would take it. It is out of range if there are no slots.
    #[inline]
    fn place(&self, ty: Type<'c>) -> usize {
        let mask = self.slots.len().wrapping_sub(1);
        let mut place = FxBuildHasher.hash_one(ty) as usize & mask;
        while matches!(self.slots.get(place), Some(Some((other, _))) if *other != ty) {
            place = (place + 1) & mask;
        }
        place
    }
}
