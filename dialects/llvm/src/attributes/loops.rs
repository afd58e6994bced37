//! Hints for the passes that transform loops. A field that is `None` leaves the choice to LLVM.
//!
//! A `followup_` field holds the hints for a loop that the transformation leaves behind.

use crate::Llvm;
use irkind_builtin::{BoolAttr, DistinctAttr, FusedLoc, IntegerAttr};

/// All the hints for one loop: `#llvm.loop_annotation<unroll = <count = 4 : i32>, mustProgress = true>`.
///
/// ```
/// use irkind_builtin::BoolAttr;
/// use irkind_llvm::{LoopAnnotationAttr, LoopVectorizeAttr};
///
/// let ctx = irkind::Context::new();
/// let scalar = LoopVectorizeAttr::get(&ctx).with_params(|hint| hint.disable = Some(BoolAttr::get(&ctx, true)))?;
/// let hints = LoopAnnotationAttr::get(&ctx).with_params(|hints| hints.vectorize = Some(scalar))?;
/// assert_eq!(hints.to_string(), "#llvm.loop_annotation<vectorize = <disable = true>>");
/// # Ok::<(), irkind::Error>(())
/// ```
#[irkind::attr_def(dialect = Llvm, mnemonic = "loop_annotation", alias = "loop_annotation",
                   format = "`<` struct(params) `>`", keys = "camelCase", stripped)]
pub struct LoopAnnotationAttr<'c> {
    /// Keeps it apart from other loops with the same hints.
    #[default(None)]
    id: Option<DistinctAttr<'c>>,
    /// Whether to skip every transformation that no hint asks for.
    #[default(None)]
    disable_nonforced: Option<BoolAttr<'c>>,
    /// The hints for vectorizing.
    #[default(None)]
    vectorize: Option<LoopVectorizeAttr<'c>>,
    /// The hint for interleaving iterations.
    #[default(None)]
    interleave: Option<LoopInterleaveAttr<'c>>,
    /// The hints for unrolling.
    #[default(None)]
    unroll: Option<LoopUnrollAttr<'c>>,
    /// The hints for unrolling it and fusing the copies of its inner loop.
    #[default(None)]
    unroll_and_jam: Option<LoopUnrollAndJamAttr<'c>>,
    /// The hints for moving invariant code out of it.
    #[default(None)]
    licm: Option<LoopLicmAttr<'c>>,
    /// The hints for splitting it into several loops.
    #[default(None)]
    distribute: Option<LoopDistributeAttr<'c>>,
    /// The hints for overlapping its iterations.
    #[default(None)]
    pipeline: Option<LoopPipelineAttr<'c>>,
    /// How many iterations have been peeled off.
    #[default(None)]
    peeled: Option<LoopPeeledAttr<'c>>,
    /// The hint for moving conditions out of it.
    #[default(None)]
    unswitch: Option<LoopUnswitchAttr<'c>>,
    /// Whether it may be assumed to end or to have an effect.
    #[default(None)]
    must_progress: Option<BoolAttr<'c>>,
    /// Whether it has been vectorized already.
    #[default(None)]
    is_vectorized: Option<BoolAttr<'c>>,
    /// The alignment of its first instruction in bytes, or 0 for the target's choice.
    #[default(0)]
    align: u32,
    /// Where it starts in the source, fused with its scope.
    #[default(None)]
    start_loc: Option<FusedLoc<'c>>,
    /// Where it ends in the source, fused with its scope.
    #[default(None)]
    end_loc: Option<FusedLoc<'c>>,
    /// The accesses to memory that do not depend on another iteration.
    #[default(&[])]
    #[text(list)]
    parallel_accesses: &'c [AccessGroupAttr<'c>],
}

/// A label for loads and stores, by which a loop declares them parallel: `#llvm.access_group<id = distinct[0]<>>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "access_group", alias = "access_group",
                   format = "`<` struct(params) `>`")]
pub struct AccessGroupAttr<'c> {
    /// What tells it from other groups.
    id: DistinctAttr<'c>,
}

/// Hints for the vectorizer: `#llvm.loop_vectorize<disable = false, width = 8 : i32>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "loop_vectorize", alias = "loop_vectorize",
                   format = "`<` struct(params) `>`", keys = "camelCase", stripped)]
pub struct LoopVectorizeAttr<'c> {
    /// `true` forbids vectorizing, and `false` asks for it.
    #[default(None)]
    disable: Option<BoolAttr<'c>>,
    /// Whether to mask the last iteration, which saves a scalar loop for the remainder.
    #[default(None)]
    predicate_enable: Option<BoolAttr<'c>>,
    /// Whether to use scalable vectors.
    #[default(None)]
    scalable_enable: Option<BoolAttr<'c>>,
    /// The number of lanes.
    #[default(None)]
    width: Option<IntegerAttr<'c>>,
    /// The hints for the vector loop.
    #[default(None)]
    followup_vectorized: Option<LoopAnnotationAttr<'c>>,
    /// The hints for the loop over the remainder.
    #[default(None)]
    followup_epilogue: Option<LoopAnnotationAttr<'c>>,
    /// The hints for both loops.
    #[default(None)]
    followup_all: Option<LoopAnnotationAttr<'c>>,
}

/// A hint to run several iterations side by side: `#llvm.loop_interleave<count = 2 : i32>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "loop_interleave", alias = "loop_interleave",
                   format = "`<` struct(params) `>`")]
pub struct LoopInterleaveAttr<'c> {
    /// The number of iterations.
    count: IntegerAttr<'c>,
}

/// Hints for unrolling: `#llvm.loop_unroll<count = 4 : i32>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "loop_unroll", alias = "loop_unroll", format = "`<` struct(params) `>`",
                   keys = "camelCase", stripped)]
pub struct LoopUnrollAttr<'c> {
    /// `true` forbids unrolling, and `false` asks for it.
    #[default(None)]
    disable: Option<BoolAttr<'c>>,
    /// The number of copies of the body.
    #[default(None)]
    count: Option<IntegerAttr<'c>>,
    /// Whether to leave the loop alone if its trip count is known only at run time.
    #[default(None)]
    runtime_disable: Option<BoolAttr<'c>>,
    /// Whether to unroll it until no loop is left.
    #[default(None)]
    full: Option<BoolAttr<'c>>,
    /// The hints for the unrolled loop.
    #[default(None)]
    followup_unrolled: Option<LoopAnnotationAttr<'c>>,
    /// The hints for the loop over the remainder.
    #[default(None)]
    followup_remainder: Option<LoopAnnotationAttr<'c>>,
    /// The hints for both loops.
    #[default(None)]
    followup_all: Option<LoopAnnotationAttr<'c>>,
}

/// Hints for unrolling an outer loop and fusing the copies of its inner one:
/// `#llvm.loop_unroll_and_jam<count = 2 : i32>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "loop_unroll_and_jam", alias = "loop_unroll_and_jam",
                   format = "`<` struct(params) `>`", keys = "camelCase", stripped)]
pub struct LoopUnrollAndJamAttr<'c> {
    /// `true` forbids the transformation, and `false` asks for it.
    #[default(None)]
    disable: Option<BoolAttr<'c>>,
    /// The number of copies of the outer body.
    #[default(None)]
    count: Option<IntegerAttr<'c>>,
    /// The hints for the unrolled outer loop.
    #[default(None)]
    followup_outer: Option<LoopAnnotationAttr<'c>>,
    /// The hints for the fused inner loop.
    #[default(None)]
    followup_inner: Option<LoopAnnotationAttr<'c>>,
    /// The hints for the outer loop over the remainder.
    #[default(None)]
    followup_remainder_outer: Option<LoopAnnotationAttr<'c>>,
    /// The hints for the inner loop over the remainder.
    #[default(None)]
    followup_remainder_inner: Option<LoopAnnotationAttr<'c>>,
    /// The hints for all four loops.
    #[default(None)]
    followup_all: Option<LoopAnnotationAttr<'c>>,
}

/// Hints for loop-invariant code motion: `#llvm.loop_licm<disable = true>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "loop_licm", alias = "loop_licm", format = "`<` struct(params) `>`",
                   keys = "camelCase")]
pub struct LoopLicmAttr<'c> {
    /// Whether to leave invariant code in the loop.
    #[default(None)]
    disable: Option<BoolAttr<'c>>,
    /// Whether to forbid a second copy of the loop for pointers that turn out not to overlap.
    #[default(None)]
    versioning_disable: Option<BoolAttr<'c>>,
}

/// Hints for splitting a loop into several: `#llvm.loop_distribute<disable = false>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "loop_distribute", alias = "loop_distribute",
                   format = "`<` struct(params) `>`", keys = "camelCase", stripped)]
pub struct LoopDistributeAttr<'c> {
    /// `true` forbids splitting, and `false` asks for it.
    #[default(None)]
    disable: Option<BoolAttr<'c>>,
    /// The hints for the loops whose iterations are independent.
    #[default(None)]
    followup_coincident: Option<LoopAnnotationAttr<'c>>,
    /// The hints for the loops whose iterations depend on each other.
    #[default(None)]
    followup_sequential: Option<LoopAnnotationAttr<'c>>,
    /// The hints for the unsplit copy that runs if a check fails at run time.
    #[default(None)]
    followup_fallback: Option<LoopAnnotationAttr<'c>>,
    /// The hints for all of these loops.
    #[default(None)]
    followup_all: Option<LoopAnnotationAttr<'c>>,
}

/// Hints for software pipelining: `#llvm.loop_pipeline<initiationinterval = 3 : i32>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "loop_pipeline", alias = "loop_pipeline",
                   format = "`<` struct(params) `>`")]
pub struct LoopPipelineAttr<'c> {
    /// Whether to forbid pipelining.
    #[default(None)]
    disable: Option<BoolAttr<'c>>,
    /// The number of cycles between the starts of two iterations.
    #[default(None)]
    #[text(key = "initiationinterval")]
    initiation_interval: Option<IntegerAttr<'c>>,
}

/// A record that a loop's first iterations were moved ahead of it: `#llvm.loop_peeled<count = 1 : i32>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "loop_peeled", alias = "loop_peeled", format = "`<` struct(params) `>`")]
pub struct LoopPeeledAttr<'c> {
    /// The number of iterations.
    #[default(None)]
    count: Option<IntegerAttr<'c>>,
}

/// A hint for moving conditions out of a loop: `#llvm.loop_unswitch<partialDisable = true>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "loop_unswitch", alias = "loop_unswitch",
                   format = "`<` struct(params) `>`", keys = "camelCase")]
pub struct LoopUnswitchAttr<'c> {
    /// Whether to leave alone a condition that is invariant only on some paths.
    #[default(None)]
    partial_disable: Option<BoolAttr<'c>>,
}
