//! Shardy's `sdy` dialect, which says how tensors are spread over a mesh of devices.
//!
//! A sharding usually names its mesh by a symbol, and is apart from its tensor's type. So what needs either of those,
//! such as whether an axis exists, is left for a compiler to check on its operations, as Shardy does.

mod bytecode;
mod mesh;
mod propagation;
mod rule;
mod sharding;

pub use {mesh::*, propagation::*, rule::*, sharding::*};

/// The `sdy` dialect.
#[irkind::dialect(
    name = "sdy",
    depends(irkind_builtin::Builtin),
    interfaces(irkind_bytecode::Encodings),
    kinds(MeshAttr, MeshAxisAttr, AxisRefAttr, SubAxisInfoAttr, ManualAxesAttr),
    kinds(AxisRefListAttr, ListOfAxisRefListsAttr, AllToAllParamAttr, AllToAllParamListAttr),
    kinds(TensorShardingAttr, TensorShardingPerValueAttr, DimensionShardingAttr),
    kinds(OpShardingRuleAttr, TensorMappingAttr, DimMappingAttr),
    kinds(PropagationEdgesAttr, PropagationOneStepAttr, AxisToPropagationDetailsAttr, EdgeValueRefAttr)
)]
pub struct Sdy;

/// The first item that equals an earlier one.
fn repeated<T: Copy + Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut seen = std::collections::HashSet::new();
    items.into_iter().find(|&item| !seen.insert(item))
}

/// The number that a part of a word spells. Shardy allows no leading zeros there.
fn decimal(digits: &str) -> Option<i64> {
    digits.parse().ok().filter(|_| digits == "0" || !digits.starts_with('0'))
}
