//! Meshes of devices, and the lists of their axes that operations take.

use super::{Sdy, repeated};
use irkind::{Context, Error, Result, ensure};
use irkind_builtin::StringAttr;

/// Devices arranged along named axes: `#sdy.mesh<["data"=2, "model"=2], device_ids=[3, 2, 1, 0]>`.
///
/// With no axes it is one device if it has an id, and otherwise a placeholder for a mesh.
#[irkind::attr_def(dialect = Sdy, mnemonic = "mesh", build = build_mesh, verify = verify_mesh, stripped,
                   format = "`<` $axes (`,` `device_ids` `` `=` `` $device_ids^)? `>`")]
pub struct MeshAttr<'c> {
    /// The axes, outermost first. Their names differ.
    axes: &'c [MeshAxisAttr<'c>],
    /// The number of the device at each position. Ids that count up from 0 along some axes are dropped.
    #[default(&[])]
    device_ids: &'c [i64],
}

fn device_count(axes: &[MeshAxisAttr<'_>]) -> i64 {
    axes.iter().fold(1, |count, axis| count.saturating_mul(axis.size()))
}

fn build_mesh<'c>(
    _: &'c Context,
    MeshAttrParams { axes, device_ids }: MeshAttrParams,
    make: impl FnOnce(MeshAttrParams) -> Result<MeshAttr<'c>>,
) -> Result<MeshAttr<'c>> {
    let are_implied = !axes.is_empty() && device_ids.iter().copied().eq(0..device_count(axes));
    make(MeshAttrParams { axes, device_ids: if are_implied { &[] } else { device_ids } })
}

fn verify_mesh(_: &Context, MeshAttrParams { axes, device_ids: ids }: MeshAttrParams) -> Result<()> {
    if let Some(name) = repeated(axes.iter().map(|axis| axis.name())) {
        return Err(Error::new(format_args!("two axes have the name {name:?}")));
    }
    if ids.is_empty() {
        return Ok(());
    }
    let count = device_count(axes);
    ensure!(count == ids.len() as i64, "a mesh of {count} devices has {} ids", ids.len());
    ensure!(ids.iter().all(|&id| id >= 0), "a device id is negative");
    if !axes.is_empty() {
        let is_permutation = ids.iter().all(|&id| id < count) && repeated(ids).is_none();
        ensure!(is_permutation, "the device ids must be the numbers below {count}, each once");
    }
    Ok(())
}

/// One axis of a mesh: `"data"=2`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "mesh_axis", verify = verify_axis, format = "`` $name `` `=` `` $size")]
pub struct MeshAxisAttr<'c> {
    /// Its name.
    name: &'c str,
    /// How many devices lie along it: at least one.
    size: i64,
}

fn verify_axis(_: &Context, MeshAxisAttrParams { name, size }: MeshAxisAttrParams) -> Result<()> {
    ensure!(size > 0, "the axis {name:?} has the size {size}, which is not positive");
    Ok(())
}

/// An axis of a mesh, or a part of one: `"data"` or `"data":(1)2`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "axis_ref", stripped, continues = ":",
                   format = "`` $name (`` `:` `` $sub_axis_info^)?")]
pub struct AxisRefAttr<'c> {
    /// The name of the axis.
    name: &'c str,
    /// The part, or `None` for the whole axis.
    #[default(None)]
    sub_axis_info: Option<SubAxisInfoAttr<'c>>,
}

/// One of the parts that an axis is split into. If an axis of 16 is split as 2 by 4 by 2, the middle part is `(2)4`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "sub_axis_info", format = "`` `(` $pre_size `)` $size")]
pub struct SubAxisInfoAttr {
    /// The product of the sizes of the parts before it.
    pre_size: i64,
    /// Its own size.
    size: i64,
}

/// The axes along which a region is written for one device, and not for the whole mesh: `#sdy<manual_axes{"data"}>`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "manual_axes", format = "`` `{` list($value) `}`")]
pub struct ManualAxesAttr<'c> {
    /// Their names.
    value: &'c [StringAttr<'c>],
}

/// The axes that a collective operation works along: `#sdy<axis_ref_list{"data", "model"}>`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "axis_ref_list", stripped, format = "`` `{` list($value) `}`")]
pub struct AxisRefListAttr<'c> {
    /// The axes.
    value: &'c [AxisRefAttr<'c>],
}

/// Axes for each dimension of a tensor, as an all-gather takes them: `#sdy<list_of_axis_ref_lists[{"data"}, {}]>`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "list_of_axis_ref_lists", stripped, format = "`` $value")]
pub struct ListOfAxisRefListsAttr<'c> {
    /// The lists.
    value: &'c [AxisRefListAttr<'c>],
}

/// Axes that an all-to-all moves from one dimension of a tensor to another: `{"data"}: 0->1`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "all_to_all_param", stripped,
                   format = "`` `{` list($axes) `}` `: ` $src_dim `` `->` `` $tgt_dim")]
pub struct AllToAllParamAttr<'c> {
    /// The axes.
    axes: &'c [AxisRefAttr<'c>],
    /// The dimension that they split before.
    src_dim: i64,
    /// The dimension that they split afterwards.
    tgt_dim: i64,
}

/// All that one all-to-all moves: `#sdy<all_to_all_param_list[{"data"}: 0->1]>`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "all_to_all_param_list", stripped, format = "`` $value")]
pub struct AllToAllParamListAttr<'c> {
    /// The moves.
    value: &'c [AllToAllParamAttr<'c>],
}
