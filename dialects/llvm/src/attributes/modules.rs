//! What a whole module tells the linker and the optimizer: its flags and the libraries that it needs.

use crate::{CallGraphProfileEntryAttr, Llvm, ProfileSummaryAttr};
use irkind::{Attribute, Context, Param, Result, ensure};
use irkind_builtin::{ArrayAttr, IntegerAttr, StringAttr};

/// A setting that linked modules must reconcile: `#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "mlir.module_flag", verify = verify_flag, format = "`<` params `>`")]
pub struct ModuleFlagAttr<'c> {
    /// What linking does when two modules have the key.
    behavior: ModuleFlagBehavior,
    /// The name of the setting.
    key: StringAttr<'c>,
    /// An array of [`CallGraphProfileEntryAttr`] for the key `"CG Profile"`, a [`ProfileSummaryAttr`] for
    /// `"ProfileSummary"`, and for any other an integer, a string or an array of one or more strings.
    value: Attribute<'c>,
}

fn verify_flag(_: &Context, ModuleFlagAttrParams { key, value, .. }: ModuleFlagAttrParams) -> Result<()> {
    let are_calls = |calls: ArrayAttr| calls.values().iter().all(|call| call.isa::<CallGraphProfileEntryAttr>());
    let are_strings = |items: &[Attribute]| !items.is_empty() && items.iter().all(|item| item.isa::<StringAttr>());
    let (fits, wanted) = match key.as_bytes() {
        b"CG Profile" => (value.dyn_cast().is_some_and(are_calls), "an array of `#llvm.cgprofile_entry`"),
        b"ProfileSummary" => (value.isa::<ProfileSummaryAttr>(), "a `#llvm.profile_summary`"),
        _ => (
            value.isa::<(IntegerAttr, StringAttr)>()
                || value.dyn_cast().map(ArrayAttr::values).is_some_and(are_strings),
            "an integer, a string or an array of strings",
        ),
    };
    ensure!(fits, "the flag `{key:?}` takes {wanted}, not `{value:?}`");
    Ok(())
}

/// What linking does with two values of one module flag.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[non_exhaustive]
pub enum ModuleFlagBehavior {
    /// It fails if they differ.
    Error = 1,
    /// It warns if they differ, and keeps the first.
    Warning = 2,
    /// It fails unless another flag, which the value names, has a given value.
    Require = 3,
    /// It keeps this one, and fails if the other overrides too and differs.
    Override = 4,
    /// It joins two lists.
    Append = 5,
    /// It joins two lists and drops repeats.
    AppendUnique = 6,
    /// It keeps the greater.
    Max = 7,
    /// It keeps the lesser.
    Min = 8,
}

/// The libraries that the linker must add: `#llvm.dependent_libraries<"m", "pthread">`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "dependent_libraries", format = "`<` list($libraries) `>`")]
pub struct DependentLibrariesAttr<'c> {
    /// Their names.
    libraries: &'c [StringAttr<'c>],
}
