//! Keeps the method tables of all of a kind's interfaces in one array, with their types erased.
//!
//! Invariant: the table at the number of a `Slot<I, InterfaceInfo>` is an `I::Table`. A number is given
//! to one slot only, and a slot is invariant in `I`.

use crate::declare::interface::{Interface, InterfaceInfo};
use std::ptr::NonNull;

/// One kind's implementation of one interface.
#[derive(Clone, Copy)]
pub struct Model {
    interface: &'static InterfaceInfo,
    table: Table,
    provider: std::any::TypeId,
    provider_name: &'static str,
}

#[derive(Clone, Copy)]
struct Table(NonNull<()>);

// SAFETY: it is a `&'static` to a table, which `Interface` requires to be `Sync`.
unsafe impl Send for Table {}
// SAFETY: as above.
unsafe impl Sync for Table {}

impl Model {
    /// `Provider` is a type that identifies the `impl` behind `table`, so that attaching one `impl` twice is not
    /// taken for a conflict.
    pub fn new<I: Interface, Provider: 'static>(table: &'static I::Table) -> Self {
        Self {
            interface: InterfaceInfo::of::<I>(),
            table: Table(NonNull::from(table).cast()),
            provider: std::any::TypeId::of::<Provider>(),
            provider_name: std::any::type_name::<Provider>(),
        }
    }

    pub(crate) fn interface(&self) -> &'static InterfaceInfo {
        self.interface
    }

    pub(crate) fn provider(&self) -> (std::any::TypeId, &'static str) {
        (self.provider, self.provider_name)
    }
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        (self.interface.id(), self.provider) == (other.interface.id(), other.provider)
    }
}

/// A kind's tables, indexed by the numbers of their interfaces.
pub(crate) struct ModelIndex(Box<[Option<Table>]>);

impl ModelIndex {
    pub(crate) fn new(models: &[Model]) -> Self {
        let number = |model: &Model| model.interface.number() as usize;
        let mut tables = vec![None; models.iter().map(|model| number(model) + 1).max().unwrap_or(0)];
        models.iter().for_each(|model| tables[number(model)] = Some(model.table));
        Self(tables.into())
    }

    #[inline]
    pub(crate) fn get<I: Interface>(&self) -> Option<&'static I::Table> {
        let table = (*self.0.get(I::slot().state().number() as usize)?)?;
        // SAFETY: the invariant.
        Some(unsafe { table.0.cast().as_ref() })
    }
}
