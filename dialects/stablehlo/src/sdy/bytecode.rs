//! Shardy's binary encodings. It writes the record of propagation as text.

use super::*;
use irkind_bytecode::{Decoder, Encoder, Result, signed};

// A sharding has gained parameters twice, each time with a new code. It is written with the oldest code that holds it,
// so that older readers take it. The codes 7 and 16 have the same layout.
irkind_bytecode::encodings! { Sdy:
    0 => ManualAxesAttr { value },
    1 => MeshAxisAttr { name, size },
    2 => MeshAttr { axes as named, device_ids },
    3 => SubAxisInfoAttr { pre_size, size },
    4 => AxisRefAttr { name, sub_axis_info },
    5 => DimensionShardingAttr { axes, is_closed, priority as flagged },
    6 => TensorShardingAttr {
        mesh_or_ref, dim_shardings, replicated_axes, unreduced_axes = &[], reduction_op = ReductionOp::Sum,
    },
    7 => TensorShardingPerValueAttr { shardings },
    8 => DimMappingAttr { factor_indices },
    9 => TensorMappingAttr { dim_mappings },
    10 => OpShardingRuleAttr {
        factor_sizes, operand_mappings, result_mappings, reduction_factors, need_replication_factors,
        permutation_factors, blocked_propagation_factors, is_custom_rule,
    },
    11 => AxisRefListAttr { value },
    12 => ListOfAxisRefListsAttr { value },
    13 => AllToAllParamAttr { axes, src_dim, tgt_dim },
    14 => AllToAllParamListAttr { value },
    15 => TensorShardingAttr {
        mesh_or_ref, dim_shardings, replicated_axes, unreduced_axes, reduction_op = ReductionOp::Sum,
    },
    16 => TensorShardingPerValueAttr { shardings },
    17 => TensorShardingAttr { mesh_or_ref, dim_shardings, replicated_axes, unreduced_axes, reduction_op as signed },
}

/// The axes of a mesh. Its verifier hashes their names, which may be long and shared with many other meshes.
mod named {
    use super::*;

    pub(super) fn write<'a>(axes: &'a [MeshAxisAttr<'a>], encoder: &mut Encoder<'a>) {
        encoder.write(axes);
    }

    pub(super) fn read<'a>(decoder: &mut Decoder<'a>) -> Result<&'a [MeshAxisAttr<'a>]> {
        let axes: &[MeshAxisAttr] = decoder.read()?;
        decoder.spend(axes.iter().map(|axis| axis.name().len() as u64).sum()).map(|()| axes)
    }
}

/// An optional number as one varint, whose lowest bit says whether it is set.
mod flagged {
    use super::*;

    pub(super) fn write(number: Option<i64>, encoder: &mut Encoder<'_>) {
        encoder.write(number.map_or(0, |number| number.cast_unsigned() << 1 | 1));
    }

    pub(super) fn read(decoder: &mut Decoder<'_>) -> Result<Option<i64>> {
        decoder.cursor().flagged().map(|(number, is_set)| is_set.then_some(number.cast_signed()))
    }
}
