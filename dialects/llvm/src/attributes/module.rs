//! What a whole module tells the linker and the optimizer: flags, profiles and the libraries that it needs.

use crate::Llvm;
use irkind::{Attribute, Context, Param, Result, ensure};
use irkind_builtin::{ArrayAttr, FlatSymbolRefAttr, FloatAttr, IntegerAttr, StringAttr};

/// A setting that linked modules must reconcile: `#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "mlir.module_flag", verify = verify_flag, format = "`<` params `>`")]
pub struct ModuleFlagAttr<'c> {
    /// What linking does when two modules have the key.
    behavior: ModuleFlagBehavior,
    /// The name of the setting.
    key: StringAttr<'c>,
    /// An array of [`CallGraphProfileEntryAttr`] for the key `"CG Profile"`, a [`ProfileSummaryAttr`] for
    /// `"ProfileSummary"`, and an integer or a string for any other.
    value: Attribute<'c>,
}

fn verify_flag(_: &Context, ModuleFlagAttrParams { key, value, .. }: ModuleFlagAttrParams) -> Result<()> {
    let are_calls = |calls: ArrayAttr| calls.values().iter().all(|call| call.isa::<CallGraphProfileEntryAttr>());
    let (fits, wanted) = match key.as_bytes() {
        b"CG Profile" => (value.dyn_cast().is_some_and(are_calls), "an array of `#llvm.cgprofile_entry`"),
        b"ProfileSummary" => (value.isa::<ProfileSummaryAttr>(), "a `#llvm.profile_summary`"),
        _ => (value.isa::<(IntegerAttr, StringAttr)>(), "an integer or a string"),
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

/// How often one function called another: `#llvm.cgprofile_entry<from = @main, to = @step, count = 64>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "cgprofile_entry", format = "`<` struct(params) `>`")]
pub struct CallGraphProfileEntryAttr<'c> {
    /// The caller, unless it has been deleted.
    #[default(None)]
    from: Option<FlatSymbolRefAttr<'c>>,
    /// The callee, unless it has been deleted.
    #[default(None)]
    to: Option<FlatSymbolRefAttr<'c>>,
    /// The number of calls.
    count: u64,
}

/// Totals over the counters of a profile, by which LLVM tells hot code from cold:
/// `#llvm.profile_summary<format = InstrProf, total_count = 90, ..>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "profile_summary", format = "`<` struct(params) `>`", stripped)]
pub struct ProfileSummaryAttr<'c> {
    /// How the profile was taken.
    format: ProfileFormat,
    /// The sum of all counters.
    total_count: u64,
    /// The greatest counter.
    max_count: u64,
    /// The greatest counter that is not at a function's entry.
    max_internal_count: u64,
    /// The greatest counter at a function's entry.
    max_function_count: u64,
    /// The number of counters.
    num_counts: u64,
    /// The number of functions.
    num_functions: u64,
    /// 1 if code that the profile does not mention may still be hot.
    #[default(None)]
    is_partial_profile: Option<u64>,
    /// How much of the program a partial profile covers.
    #[default(None)]
    partial_profile_ratio: Option<FloatAttr<'c>>,
    /// How the total is spread over the counters.
    #[text(list, required)]
    detailed_summary: &'c [ProfileSummaryDetailedAttr<'c>],
}

/// How a profile was taken.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[non_exhaustive]
pub enum ProfileFormat {
    /// By sampling a running program.
    #[param(keyword = "SampleProfile")]
    Sampled,
    /// By counters in the code.
    #[param(keyword = "InstrProf")]
    Instrumented,
    /// By counters that were added after inlining.
    #[param(keyword = "CSInstrProf")]
    ContextSensitive,
}

/// How few counters make up a share of a profile's total:
/// `#llvm.profile_summary_detailed<cut_off = 990000, min_count = 8, num_counts = 20>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "profile_summary_detailed", format = "`<` struct(params) `>`")]
pub struct ProfileSummaryDetailedAttr {
    /// The share, in millionths.
    cut_off: u32,
    /// The least of the counters that it takes, starting from the greatest, to reach the share.
    min_count: u64,
    /// The number of those counters.
    num_counts: u32,
}

/// The libraries that the linker must add: `#llvm.dependent_libraries<"m", "pthread">`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "dependent_libraries", format = "`<` list($libraries) `>`")]
pub struct DependentLibrariesAttr<'c> {
    /// Their names.
    libraries: &'c [StringAttr<'c>],
}
