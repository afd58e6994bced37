//! StableHLO's binary encodings.

use super::*;
use crate::fields::byte_option;
use irkind::Attribute;
use irkind_builtin::ArrayAttr;
use irkind_bytecode::{Decoder, Encoder, Result, varint};

irkind_bytecode::encodings! { Stablehlo:
    0 => ArgResultAliasAttr { arg_tuple_indices, result_index, result_tuple_indices, is_must_alias as varint },
    1 => ChannelHandleAttr { handle, ty },
    2 => ComparisonDirectionAttr { value },
    3 => ComparisonTypeAttr { value },
    4 => ConvDimensionNumbersAttr {
        input_batch_dimension, input_feature_dimension, input_spatial_dimensions,
        kernel_input_feature_dimension, kernel_output_feature_dimension, kernel_spatial_dimensions,
        output_batch_dimension, output_feature_dimension, output_spatial_dimensions,
    },
    5 => DotDimensionNumbersAttr {
        lhs_batching_dimensions, rhs_batching_dimensions, lhs_contracting_dimensions, rhs_contracting_dimensions,
    },
    6 => FftTypeAttr { value },
    7 => GatherDimensionNumbersAttr {
        offset_dims, collapsed_slice_dims, operand_batching_dims as batching, start_indices_batching_dims as batching,
        start_index_map, index_vector_dim,
    },
    8 => PrecisionAttr { value },
    9 => RngAlgorithmAttr { value },
    10 => RngDistributionAttr { value },
    11 => ScatterDimensionNumbersAttr {
        update_window_dims, inserted_window_dims, input_batching_dims as batching,
        scatter_indices_batching_dims as batching, scatter_dims_to_operand_dims, index_vector_dim,
    },
    12 => TransposeAttr { value },
    13 => TypeExtensionsAttr { bounds },
    14 => OutputOperandAliasAttr { output_tuple_indices, operand_index, operand_tuple_indices },
    15 => DotAlgorithmAttr {
        lhs_precision_type, rhs_precision_type, accumulation_type,
        lhs_component_count, rhs_component_count, num_primitive_operations, allow_imprecise_accumulation,
    },
    16 => ResultAccuracyModeAttr { value },
    17 => ResultAccuracyAttr { atol, rtol, ulps, mode },
    18 => ReplicaGroupMeshAxesAttr(write_groups, read_groups),
    19 => SubAxisInfoAttr { pre_size, size },
    20 => AxisRefAttr { name, sub_axis_info as byte_option },
    21 => MeshAxisAttr { name, size },
    22 => MeshAttr { axes as builtin_array, device_ids as byte_option },

    0 => TokenType {},
    1 => FutureType { types },
}

fn write_groups<'a>(groups: ReplicaGroupMeshAxesAttr<'a>, encoder: &mut Encoder<'a>) {
    encoder.write((groups.mesh(), groups.axes()));
}

fn read_groups<'a>(decoder: &mut Decoder<'a>) -> Result<ReplicaGroupMeshAxesAttr<'a>> {
    let (mesh, axes): (Attribute<'a>, &[Attribute<'a>]) = decoder.read()?;
    // The verifier hashes the names of all these axes, which many entries may share.
    let declared = mesh.dyn_cast::<MeshAttr>().into_iter().flat_map(|mesh| mesh.axes()).map(|axis| axis.name());
    let used = axes.iter().filter_map(|axis| axis.dyn_cast::<AxisRefAttr>()).map(|axis| axis.name());
    declared.chain(used).try_for_each(|name| decoder.spend((size_of::<&str>() + name.len()) as u64))?;
    Ok(ReplicaGroupMeshAxesAttr::try_get(decoder.context(), mesh, axes)?)
}

/// The two lists of batching dimensions that a gather and a scatter gained in July 2024, with no new code or version.
/// An older entry shows itself by its length: only one list and one number are left where these lists would be.
mod batching {
    use super::*;

    pub(super) fn write<'a>(dimensions: &'a [i64], encoder: &mut Encoder<'a>) {
        encoder.write(dimensions);
    }

    pub(super) fn read<'a>(decoder: &mut Decoder<'a>) -> Result<&'a [i64]> {
        let mut ahead = decoder.cursor().clone();
        for _ in 0..=ahead.count()? {
            ahead.varint()?;
        }
        if ahead.rest().is_empty() { Ok(&[]) } else { decoder.read() }
    }
}

/// The axes of a mesh, as a reference to a builtin array of them.
mod builtin_array {
    use super::*;

    pub(super) fn write<'a>(axes: &[MeshAxisAttr<'a>], encoder: &mut Encoder<'a>) {
        let axes: Vec<Attribute> = axes.iter().map(|&axis| axis.into()).collect();
        encoder.write(ArrayAttr::get(encoder.context(), &axes));
    }

    pub(super) fn read<'a>(decoder: &mut Decoder<'a>) -> Result<&'a [MeshAxisAttr<'a>]> {
        let array = decoder.read::<ArrayAttr<'a>, _>()?.values();
        // Many meshes may share one array, and each gets a copy of it.
        decoder.spend(size_of_val(array) as u64)?;
        let axes = array.iter().map(|axis| axis.require()).collect::<irkind::Result<Vec<_>>>()?;
        Ok(decoder.arena().slice(&axes))
    }
}
