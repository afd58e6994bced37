//! Keeps the method tables of all of a kind's interfaces in one array, with their types erased.
//!
//! Invariant: the table at the number of a `Slot<I, InterfaceInfo>` is an `I::Table`. A number is given
//! to one slot only, and a slot is invariant in `I`.

use crate::{InterfaceInfo, SegmentedArray, declare::interface::Interface, sync::AtomicPtr};
use std::sync::atomic::Ordering::{Acquire, Release};
use std::{ptr::NonNull, sync::OnceLock};

/// The type that stands for an `impl`, and that type's name.
pub(crate) type Provider = (std::any::TypeId, &'static str);

pub(crate) fn provider<T: 'static>() -> Provider {
    (std::any::TypeId::of::<T>(), std::any::type_name::<T>())
}

/// One kind's implementation of one interface.
#[derive(Clone, Copy)]
pub struct Model {
    interface: &'static InterfaceInfo,
    table: &'static dyn Sync,
    pub(crate) provider: Provider,
}

impl Model {
    /// `P` is a type that identifies the `impl` behind `table`, so that attaching one `impl` twice is not taken for a
    /// conflict.
    pub fn new<I: Interface, P: 'static>(table: &'static I::Table) -> Self {
        Self { interface: InterfaceInfo::of::<I>(), table, provider: provider::<P>() }
    }

    pub(crate) fn interface(&self) -> &'static InterfaceInfo {
        self.interface
    }
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        (self.interface.id(), self.provider.0) == (other.interface.id(), other.provider.0)
    }
}

/// Interfaces with a number below this have their entry right in the descriptor, which halves the loads of a cast.
const INLINE: usize = if cfg!(loom) { 1 } else { 32 };

/// A kind's tables, indexed by the numbers of their interfaces. An entry is null until it is set.
#[derive(Default)]
pub(crate) struct ModelIndex {
    first: [AtomicPtr<()>; INLINE],
    rest: OnceLock<Box<SegmentedArray<AtomicPtr<()>>>>,
}

impl ModelIndex {
    /// Adds the table of `model`, or puts it in the place of another model's.
    pub(crate) fn set(&self, model: &Model) {
        let number = model.interface.number();
        let entry = self.first.get(number as usize).unwrap_or_else(|| self.rest.get_or_init(Box::default).cell(number));
        entry.store(std::ptr::from_ref(model.table).cast_mut().cast(), Release);
    }

    #[inline]
    pub(crate) fn table(&self, number: u32) -> Option<NonNull<()>> {
        NonNull::new(match self.first.get(number as usize) {
            Some(entry) => entry.load(Acquire),
            None => self.later_entry(number)?.load(Acquire),
        })
    }

    #[cold]
    fn later_entry(&self, number: u32) -> Option<&AtomicPtr<()>> {
        self.rest.get()?.get(number)
    }

    pub(crate) fn get<I: Interface>(&self) -> Option<&'static I::Table> {
        // SAFETY: the invariant.
        self.table(I::slot().0.number()).map(|table| unsafe { table.cast().as_ref() })
    }
}
