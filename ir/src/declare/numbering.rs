//! Gives compiled kinds, interfaces and dialects dense numbers, once for the process.

use crate::{
    storage::raw::KnownTag,
    sync::{directory::Directory, unpoisoned},
};
use std::{
    marker::PhantomData,
    ptr,
    sync::{
        Mutex,
        atomic::{
            AtomicU32,
            Ordering::{Acquire, Release},
        },
    },
};

/// The `static` that holds the number of `T` among the things described by `Info`.
///
/// It is invariant in `T`, so no other type can pass it off as its own. A type that leaks several slots
/// counts as several things, each of them a `T`.
#[repr(align(64))]
pub struct Slot<T, Info> {
    number: AtomicU32,
    pub(crate) tag: KnownTag,
    owner: PhantomData<fn(T, Info) -> T>,
}

const UNNUMBERED: u32 = u32::MAX;

impl<T, Info> Slot<T, Info> {
    /// A slot with no number yet.
    #[expect(clippy::new_without_default, reason = "a slot is only ever a `static`")]
    pub const fn new() -> Self {
        Self { number: AtomicU32::new(UNNUMBERED), tag: KnownTag::new(), owner: PhantomData }
    }

    /// Until one is given, this is a number that nothing has.
    #[inline]
    pub(crate) fn number(&self) -> u32 {
        self.number.load(Acquire)
    }

    #[inline]
    pub(crate) fn address(&'static self) -> usize {
        ptr::from_ref(self).addr()
    }
}

/// What has been numbered. There is one of these for each `Info`.
pub(crate) struct Numbering<Info> {
    count: Mutex<u32>,
    infos: Directory<Info>,
}

impl<Info> Numbering<Info> {
    pub(crate) const fn new() -> Self {
        Self { count: Mutex::new(0), infos: Directory::new() }
    }

    pub(crate) fn get(&self, number: u32) -> Option<&Info> {
        self.infos.get(number)
    }

    /// The information for `slot`. `declare` may run a user's code and number other slots; what it
    /// returns runs under the lock, and is told the new number.
    pub(crate) fn describe<T, F: FnOnce(u32) -> Info>(
        &self,
        slot: &Slot<T, Info>,
        declare: impl FnOnce() -> F,
    ) -> &Info {
        if slot.number() == UNNUMBERED {
            let finish = declare();
            let mut count = unpoisoned(self.count.lock());
            if slot.number() == UNNUMBERED {
                let number = *count;
                assert!(number < UNNUMBERED, "too many kinds");
                *count += 1;
                self.infos.cell(number).get_or_init(|| finish(number));
                slot.number.store(number, Release);
            }
        }
        self.get(slot.number()).expect("the slot is numbered")
    }
}
