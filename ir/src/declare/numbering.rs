//! Numbers compiled kinds, interfaces and dialects in the order in which the process first uses them.

use crate::{SegmentedArray, unpoisoned};
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Mutex, OnceLock};
use std::{marker::PhantomData, ops::Range, ptr, sync::atomic::AtomicU32};

/// The `static` that a macro declares for the interface or dialect `T`. `Info` is what its number leads to.
///
/// A slot is invariant in `T`, so no other type can pass it off as its own.
pub struct Slot<T, Info>(pub(crate) SlotState, PhantomData<fn(T, Info) -> T>);

impl<T, Info> Slot<T, Info> {
    /// A slot with no number yet.
    #[expect(clippy::new_without_default, reason = "a slot is only ever a `static`")]
    pub const fn new() -> Self {
        Self(SlotState::new(), PhantomData)
    }
}

/// Holds the number of a kind, an interface or a dialect. A kind is also identified by the address of this.
// With this alignment, the distance between two slots fits the few bits of a handle's tag: see `raw::tag`.
#[repr(align(64))]
pub(crate) struct SlotState {
    number: AtomicU32,
}

pub(crate) const UNNUMBERED: u32 = u32::MAX;

impl SlotState {
    pub(crate) const fn new() -> Self {
        Self { number: AtomicU32::new(UNNUMBERED) }
    }

    /// Its number. Until it is given one, this is a number that nothing else ever has.
    #[inline]
    pub(crate) fn number(&self) -> u32 {
        self.number.load(Acquire)
    }

    pub(crate) fn address(&'static self) -> usize {
        ptr::from_ref(self).addr()
    }
}

/// The `Info` of everything that has been numbered. There is one numbering for each type of `Info`.
pub(crate) struct Numbering<Info> {
    /// The numbers that are still free: the reserved ones, and the others.
    free: Mutex<[Range<u32>; 2]>,
    infos: SegmentedArray<OnceLock<Info>>,
}

impl<Info> Numbering<Info> {
    /// The first `reserved` numbers are kept for the slots that ask for a low one.
    pub(crate) const fn new(reserved: u32) -> Self {
        Self { free: Mutex::new([0..reserved, reserved..UNNUMBERED]), infos: SegmentedArray::new() }
    }

    pub(crate) fn get(&self, number: u32) -> Option<&Info> {
        self.infos.get(number)?.get()
    }

    /// The information of `slot`, which is numbered now if this is its first use.
    ///
    /// That takes two steps. `declare` runs with no lock, so it may run a user's code and number other slots. The
    /// function that it returns runs under the lock, and is given the new number.
    pub(super) fn get_or_number<F: FnOnce(u32) -> Info>(
        &self,
        slot: &SlotState,
        wants_low: bool,
        declare: impl FnOnce() -> F,
    ) -> &Info {
        if slot.number() == UNNUMBERED {
            let finish = declare();
            let [low, high] = &mut *unpoisoned(self.free.lock());
            if slot.number() == UNNUMBERED {
                let number = wants_low.then(|| low.next()).flatten().or_else(|| high.next()).expect("too many kinds");
                self.infos.cell(number).get_or_init(|| finish(number));
                slot.number.store(number, Release);
            }
        }
        self.get(slot.number()).expect("the slot is numbered")
    }
}
