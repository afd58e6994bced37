//! What a run of the program measured: counts of calls, and the use of the heap.

use crate::Llvm;
use irkind::{Context, Param, Result, ensure};
use irkind_builtin::{FlatSymbolRefAttr, FloatAttr, StringAttr};

/// How often a function was called: `#llvm.function_entry_count<entry_count = 100, imports = 7, 9>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "function_entry_count", format = "`<` struct(params) `>`")]
pub struct FunctionEntryCountAttr<'c> {
    /// The number of calls.
    entry_count: u64,
    /// The hashed names of the functions that link-time optimization must import, to inline as the profiled build did.
    #[default(&[])]
    #[text(list)]
    imports: &'c [u64],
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

/// How the memory that one chain of calls allocated was used:
/// `#llvm.memprof_mib<call_stack = [1, 2], alloc_type = "cold">`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "memprof_mib", verify = verify_block, format = "`<` struct(params) `>`",
                   stripped)]
pub struct MemProfMibAttr<'c> {
    /// The ids of the calls, starting at the allocation. There is at least one.
    #[text(required)]
    call_stack: &'c [i64],
    /// The verdict, such as `"cold"` or `"notcold"`.
    alloc_type: StringAttr<'c>,
    /// How much each whole stack that starts with these calls allocated.
    #[default(&[])]
    #[text(list)]
    context_sizes: &'c [MemProfContextSizeAttr<'c>],
}

fn verify_block(_: &Context, block: MemProfMibAttrParams) -> Result<()> {
    ensure!(!block.call_stack.is_empty(), "the call stack is empty");
    Ok(())
}

/// How much one whole stack of calls allocated: `#llvm.memprof_context_size<id = 1, size = 64>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "memprof_context_size", format = "`<` struct(params) `>`")]
pub struct MemProfContextSizeAttr {
    /// The hash of the stack.
    id: u64,
    /// The number of bytes.
    size: u64,
}
