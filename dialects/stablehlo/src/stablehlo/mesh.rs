//! The groups of devices in a collective operation, given as axes of a mesh.

use super::Stablehlo;
use irkind::{Attribute, Context, Result, ensure};
use irkind_builtin::{DenseElementsAttr, FlatSymbolRefAttr, TypeQueries};
use std::collections::HashSet;

/// Groups whose devices differ only along some axes of a mesh:
/// `#stablehlo.replica_group_mesh_axes<mesh = @mesh, axes = [#stablehlo.axis_ref<name = "x">]>`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "replica_group_mesh_axes", verify = verify_groups,
                   format = "`<` struct(params) `>`")]
pub struct ReplicaGroupMeshAxesAttr<'c> {
    /// A [`MeshAttr`], or a [`FlatSymbolRefAttr`] that names a mesh.
    mesh: Attribute<'c>,
    /// The axes. With a `MeshAttr`, each is an [`AxisRefAttr`] that names one of its axes.
    #[text(required)]
    axes: &'c [Attribute<'c>],
}

fn verify_groups(_: &Context, groups: ReplicaGroupMeshAxesAttrParams) -> Result<()> {
    if groups.mesh.isa::<FlatSymbolRefAttr>() {
        return Ok(());
    }
    let names: HashSet<_> = groups.mesh.require::<MeshAttr>()?.axes().iter().map(|axis| axis.name()).collect();
    for axis in groups.axes {
        let name = axis.require::<AxisRefAttr>()?.name();
        ensure!(names.contains(name), "the mesh has no axis {name:?}");
    }
    Ok(())
}

/// Devices arranged along named axes: `#stablehlo.mesh<axes=[<name = "x", size = 2>]>`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "mesh", verify = verify_mesh, stripped,
                   format = "`<` `axes` `` `=` `` $axes (`,` `device_ids` `` `=` `` $device_ids^)? `>`")]
pub struct MeshAttr<'c> {
    /// The axes, outermost first.
    axes: &'c [MeshAxisAttr<'c>],
    /// The number of the device at each position, if they are not in order.
    #[default(None)]
    device_ids: Option<DenseElementsAttr<'c>>,
}

fn verify_mesh(_: &Context, mesh: MeshAttrParams) -> Result<()> {
    ensure!(mesh.device_ids.is_none_or(|ids| ids.element_type().is_int_or_index()), "device ids must be integers");
    Ok(())
}

/// One axis of a mesh: `#stablehlo.mesh_axis<name = "x", size = 2>`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "mesh_axis", format = "`<` struct(params) `>`")]
pub struct MeshAxisAttr<'c> {
    /// Its name.
    name: &'c str,
    /// How many devices lie along it.
    size: i64,
}

/// An axis of a mesh, or a part of one: `#stablehlo.axis_ref<name = "x", sub_axis_info = (1)2>`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "axis_ref", stripped, format = "`<` struct(params) `>`")]
pub struct AxisRefAttr<'c> {
    /// The name of the axis.
    name: &'c str,
    /// The part, or `None` for the whole axis.
    #[default(None)]
    sub_axis_info: Option<SubAxisInfoAttr<'c>>,
}

/// One of the parts that an axis is split into: `(2)4`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "sub_axis_info", format = "`` `(` $pre_size `)` $size")]
pub struct SubAxisInfoAttr {
    /// The product of the sizes of the parts before it.
    pre_size: i64,
    /// Its own size.
    size: i64,
}
