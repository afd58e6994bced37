//! The attributes that list entries, and the one value that this dialect defines for an entry.

use crate::{DataLayoutEntryAttr, Dlti, EntryKey, Query, QueryAttr, entry::assignment, layout::spec};
use irkind::{Attribute, Context, Error, Result, ensure};
use std::{
    collections::HashSet,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

/// How a target lays out data: `#dlti.dl_spec<i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "little">`.
///
/// As in MLIR, the attribute checks only its keys. [`DataLayout::from_spec`](crate::DataLayout::from_spec) checks the
/// values. MLIR refuses any key that is given twice; here that is an error only if the values differ.
#[irkind::attr_def(dialect = Dlti, mnemonic = "dl_spec", verify = verify_layout, implements(QueryAttr),
                   format = "`<` list($entries) `>`")]
pub struct DataLayoutSpecAttr<'c> {
    /// Its entries. Two with the same key have the same value, and no name is empty.
    #[text(each = assignment)]
    entries: &'c [DataLayoutEntryAttr<'c>],
    /// Whether the values have passed their checks. A failure is not kept, as a type may get its layout later.
    #[cached]
    is_checked: AtomicBool,
}

impl DataLayoutSpecAttr<'_> {
    /// Checks that the value of each entry makes sense for its key.
    pub(crate) fn verify_values(self) -> Result<()> {
        if !self.is_checked().load(Relaxed) {
            for &entry in self.entries() {
                let invalid =
                    |why| Error::new(format_args!("invalid data layout entry for `{:?}`: {why}", entry.key()));
                spec::verify(entry).map_err(invalid)?;
            }
            self.is_checked().store(true, Relaxed);
        }
        Ok(())
    }
}

/// Any facts about a target: `#dlti.map<"cache" = #dlti.map<"L1" = 32768 : i32>>`.
#[irkind::attr_def(dialect = Dlti, mnemonic = "map", verify = verify_map, implements(QueryAttr),
                   format = "`<` list($entries) `>`")]
pub struct MapAttr<'c> {
    /// Its entries, each with another key. No name is empty.
    #[text(each = assignment)]
    entries: &'c [DataLayoutEntryAttr<'c>],
}

/// The properties of one device: `#dlti.target_device_spec<"max_vector_op_width" = 64 : ui32>`.
#[irkind::attr_def(dialect = Dlti, mnemonic = "target_device_spec", verify = verify_device, implements(QueryAttr),
                   format = "`<` list($entries) `>`")]
pub struct TargetDeviceSpecAttr<'c> {
    /// At least one entry, each with another name as its key. No name is empty.
    #[text(each = assignment)]
    entries: &'c [DataLayoutEntryAttr<'c>],
}

/// The devices of a machine: `#dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cores" = 8 : i32>>`.
#[irkind::attr_def(dialect = Dlti, mnemonic = "target_system_spec", verify = verify_system, implements(QueryAttr),
                   format = "`<` list($entries) `>`")]
pub struct TargetSystemSpecAttr<'c> {
    /// At least one entry, each from another name to a [`TargetDeviceSpecAttr`].
    #[text(each = assignment)]
    entries: &'c [DataLayoutEntryAttr<'c>],
}

impl<'c> TargetSystemSpecAttr<'c> {
    /// The device with this name, if there is one.
    pub fn device(self, name: &str) -> Option<TargetDeviceSpecAttr<'c>> {
        self.query(name.into())?.dyn_cast()
    }
}

/// The value of `"dlti.function_pointer_alignment"`: `#dlti.function_pointer_alignment<32, function_dependent = true>`.
#[irkind::attr_def(dialect = Dlti, mnemonic = "function_pointer_alignment",
                   format = "`<` $alignment `,` `function_dependent` `=` $is_function_dependent `>`")]
pub struct FunctionPointerAlignmentAttr {
    /// The alignment of a function's address, in bits.
    alignment: u64,
    /// Whether the address is also as aligned as the function itself asks to be.
    is_function_dependent: bool,
}

macro_rules! query_entries {
    ($($kind:ident)*) => {$(
        impl<'c> Query<'c> for $kind<'c> {
            fn query(self, key: EntryKey<'_>) -> Option<Attribute<'c>> {
                self.entries().iter().find(|entry| entry.key() == key).map(|entry| entry.value())
            }
        }
    )*};
}

query_entries!(DataLayoutSpecAttr MapAttr TargetDeviceSpecAttr TargetSystemSpecAttr);

fn verify_layout(_: &Context, spec: DataLayoutSpecAttrParams) -> Result<()> {
    // An entry that is only repeated says nothing new, so it is no conflict.
    let mut seen = HashSet::new();
    let distinct: Vec<_> = spec.entries.iter().copied().filter(|&entry| seen.insert(entry)).collect();
    verify_no_empty_name(&distinct).and(verify_unique(&distinct))
}

fn verify_map(_: &Context, map: MapAttrParams) -> Result<()> {
    verify_no_empty_name(map.entries).and(verify_unique(map.entries))
}

fn verify_device(_: &Context, device: TargetDeviceSpecAttrParams) -> Result<()> {
    verify_no_empty_name(device.entries).and(verify_named(device.entries))
}

fn verify_system(_: &Context, system: TargetSystemSpecAttrParams) -> Result<()> {
    for entry in system.entries {
        let is_device = entry.value().isa::<TargetDeviceSpecAttr>();
        ensure!(is_device, "the value for `{:?}` is not a `#dlti.target_device_spec`", entry.key());
    }
    verify_named(system.entries)
}

/// Checks that there are entries, and that each has a name of its own as its key.
fn verify_named(entries: &[DataLayoutEntryAttr]) -> Result<()> {
    ensure!(!entries.is_empty(), "expected at least one entry");
    for key in entries.iter().map(|entry| entry.key()) {
        ensure!(key.name().is_some(), "the key `{key:?}` is a type, not a name");
    }
    verify_unique(entries)
}

fn verify_no_empty_name(entries: &[DataLayoutEntryAttr]) -> Result<()> {
    ensure!(entries.iter().all(|entry| entry.key() != "".into()), "a key is the empty string");
    Ok(())
}

fn verify_unique(entries: &[DataLayoutEntryAttr]) -> Result<()> {
    let mut keys = HashSet::with_capacity(entries.len());
    for key in entries.iter().map(|entry| entry.key()) {
        ensure!(keys.insert(key), "the key `{key:?}` is given twice");
    }
    Ok(())
}
