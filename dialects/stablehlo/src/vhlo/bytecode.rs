//! VHLO's binary encodings. A code keeps its layout in every version, so none of this depends on a file's version.

use super::*;
use crate::fields::varint_option;
use irkind_bytecode::{Decoder, Encoder, Result, present, varint};

irkind_bytecode::encodings! { Vhlo:
    0 => ArgResultAliasV1Attr { arg_tuple_indices, result_index, result_tuple_indices, is_must_alias as varint },
    1 => ArrayV1Attr { value },
    2 => BooleanV1Attr { value as varint },
    3 => ComparisonDirectionV1Attr { value },
    4 => ComparisonTypeV1Attr { value },
    5 => CustomCallApiVersionV1Attr { value },
    6 => DictionaryV1Attr { value },
    7 => FftTypeV1Attr { value },
    8 => FloatV1Attr(write_float, read_float),
    9 => IntegerV1Attr(write_integer, read_integer),
    10 => OutputOperandAliasV1Attr { output_tuple_indices, operand_index, operand_tuple_indices },
    11 => PrecisionV1Attr { value },
    12 => RngAlgorithmV1Attr { value },
    13 => RngDistributionV1Attr { value },
    14 => StringV1Attr { value },
    15 => TensorV1Attr(write_tensor, read_tensor),
    16 => TransposeV1Attr { value },
    17 => TypeV1Attr { value },
    18 => TypeExtensionsV1Attr { bounds },
    19 => ResultAccuracyModeV1Attr { value },
    20 => ResultAccuracyV1Attr { atol, rtol, ulps, mode },
    21 => SubAxisInfoV1Attr { pre_size, size },
    22 => AxisRefV1Attr { name, sub_axis_info as varint_option },
    23 => ReplicaGroupMeshAxesV1Attr { mesh, axes },
    24 => MeshAxisV1Attr { name, size },
    25 => MeshV1Attr { axes, device_ids },

    0 => BooleanV1Type {},
    1 => ComplexV1Type { element_type },
    2 => FloatBF16V1Type {},
    3 => FloatF16V1Type {},
    4 => FloatF32V1Type {},
    5 => FloatF64V1Type {},
    6 => FloatF8E4M3FNV1Type {},
    7 => FloatF8E5M2V1Type {},
    8 => FunctionV1Type { inputs, outputs },
    9 => IndexV1Type {},
    10 => IntegerSI4V1Type {},
    11 => IntegerSI8V1Type {},
    12 => IntegerSI16V1Type {},
    13 => IntegerSI32V1Type {},
    14 => IntegerSI64V1Type {},
    15 => IntegerUI4V1Type {},
    16 => IntegerUI8V1Type {},
    17 => IntegerUI16V1Type {},
    18 => IntegerUI32V1Type {},
    19 => IntegerUI64V1Type {},
    20 => RankedTensorV1Type { encoding = None, shape, element_type },
    21 => RankedTensorV1Type { encoding as present, shape, element_type },
    22 => TokenV1Type {},
    23 => TupleV1Type { types },
    24 => UniformQuantizedV1Type {
        flags, storage_type, expressed_type, scale, zero_point, storage_type_min, storage_type_max,
    },
    25 => UnrankedTensorV1Type { element_type },
    26 => WitnessV1Type {},
    27 => FloatF8E4M3FNUZV1Type {},
    28 => FloatF8E5M2FNUZV1Type {},
    29 => FloatF8E4M3B11FNUZV1Type {},
    30 => UniformQuantizedPerAxisV1Type {
        flags, storage_type, expressed_type, quantized_dimension, storage_type_min, storage_type_max,
        scales, zero_points,
    },
    31 => IntegerSI2V1Type {},
    32 => IntegerUI2V1Type {},
    33 => NoneV1Type {},
    34 => FloatTF32V1Type {},
    35 => FloatF8E4M3V1Type {},
    36 => FloatF8E3M4V1Type {},
    37 => FloatF4E2M1FNV1Type {},
    38 => FloatF6E2M3FNV1Type {},
    39 => FloatF6E3M2FNV1Type {},
    40 => FloatF8E8M0FNUV1Type {},
    41 => RankedBufferV1Type { shape, element_type },
    42 => FutureV1Type { types },
}

fn write_tensor<'a>(tensor: TensorV1Attr<'a>, encoder: &mut Encoder<'a>) {
    encoder.write(tensor.ty());
    encoder.dense_data(tensor.data());
}

fn read_tensor<'a>(decoder: &mut Decoder<'a>) -> Result<TensorV1Attr<'a>> {
    let ty: RankedTensorV1Type<'a> = decoder.read()?;
    // Many tensors may share one type, and converting it looks through its shape.
    decoder.spend(size_of_val(ty.shape()) as u64)?;
    let data = decoder.dense_data(to_builtin(ty.into())?)?;
    Ok(TensorV1Attr::try_get(decoder.context(), ty, data)?)
}

fn write_integer<'a>(integer: IntegerV1Attr<'a>, encoder: &mut Encoder<'a>) {
    encoder.write(integer.ty());
    encoder.integer_bits(integer.to_builtin());
}

fn read_integer<'a>(decoder: &mut Decoder<'a>) -> Result<IntegerV1Attr<'a>> {
    let ty = to_builtin(decoder.read()?)?;
    Ok(IntegerV1Attr::from_builtin(decoder.integer_bits(ty)?)?)
}

fn write_float<'a>(float: FloatV1Attr<'a>, encoder: &mut Encoder<'a>) {
    encoder.write(float.ty());
    encoder.float_bits(float.to_builtin());
}

fn read_float<'a>(decoder: &mut Decoder<'a>) -> Result<FloatV1Attr<'a>> {
    let ty = to_builtin(decoder.read()?)?;
    Ok(FloatV1Attr::from_builtin(decoder.float_bits(ty)?)?)
}
