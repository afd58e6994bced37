//! The `vhlo` dialect, in which portable artifacts are written.
//!
//! Its kinds never change, so that old files stay readable. For that reason it has its own copy of each builtin kind
//! that StableHLO uses. [`to_builtin`] and [`from_builtin`] convert the types of constants.

mod attributes;
mod bytecode;
mod constants;
mod scalars;
mod types;

use irkind::{AsHandle, Result, ensure};
use irkind_builtin::{OpaqueAttr, OpaqueType};

pub use {attributes::*, constants::*, scalars::*, types::*};

/// The `vhlo` dialect, in every version from 0.9 to 1.20.
#[irkind::dialect(
    name = "vhlo",
    depends(irkind_builtin::Builtin),
    interfaces(irkind_bytecode::Encodings),
    // Types
    kinds(BooleanV1Type, IndexV1Type, NoneV1Type, TokenV1Type, WitnessV1Type),
    kinds(IntegerSI2V1Type, IntegerSI4V1Type, IntegerSI8V1Type, IntegerSI16V1Type, IntegerSI32V1Type),
    kinds(IntegerSI64V1Type, IntegerUI2V1Type, IntegerUI4V1Type, IntegerUI8V1Type, IntegerUI16V1Type),
    kinds(IntegerUI32V1Type, IntegerUI64V1Type),
    kinds(FloatBF16V1Type, FloatF16V1Type, FloatTF32V1Type, FloatF32V1Type, FloatF64V1Type, FloatF4E2M1FNV1Type),
    kinds(FloatF6E2M3FNV1Type, FloatF6E3M2FNV1Type, FloatF8E3M4V1Type, FloatF8E4M3V1Type, FloatF8E4M3FNV1Type),
    kinds(FloatF8E4M3FNUZV1Type, FloatF8E4M3B11FNUZV1Type, FloatF8E5M2V1Type, FloatF8E5M2FNUZV1Type),
    kinds(FloatF8E8M0FNUV1Type, ComplexV1Type, UniformQuantizedV1Type, UniformQuantizedPerAxisV1Type),
    kinds(RankedTensorV1Type, UnrankedTensorV1Type, RankedBufferV1Type, FunctionV1Type, FutureV1Type, TupleV1Type),
    // Attributes
    kinds(BooleanV1Attr, IntegerV1Attr, FloatV1Attr, TensorV1Attr, StringV1Attr, TypeV1Attr),
    kinds(ArrayV1Attr, DictionaryV1Attr, TypeExtensionsV1Attr, ArgResultAliasV1Attr, OutputOperandAliasV1Attr),
    kinds(AxisRefV1Attr, MeshV1Attr, MeshAxisV1Attr, ReplicaGroupMeshAxesV1Attr, SubAxisInfoV1Attr),
    kinds(ComparisonDirectionV1Attr, ComparisonTypeV1Attr, CustomCallApiVersionV1Attr, FftTypeV1Attr, PrecisionV1Attr),
    kinds(ResultAccuracyV1Attr, ResultAccuracyModeV1Attr, RngAlgorithmV1Attr, RngDistributionV1Attr, TransposeV1Attr)
)]
pub struct Vhlo;

crate::enums::enum_attrs! { Vhlo:
    ComparisonDirectionV1Attr(ComparisonDirection) = "comparison_direction_v1",
    ComparisonTypeV1Attr(ComparisonType) = "comparison_type_v1",
    CustomCallApiVersionV1Attr(CustomCallApiVersion) = "api_version_v1",
    FftTypeV1Attr(FftType) = "fft_type_v1",
    PrecisionV1Attr(Precision) = "precision_v1",
    ResultAccuracyModeV1Attr(ResultAccuracyMode) = "result_accuracy_mode_v1",
    RngAlgorithmV1Attr(RngAlgorithm) = "rng_algorithm_v1",
    RngDistributionV1Attr(RngDistribution) = "rng_distribution_v1",
    TransposeV1Attr(Transpose) = "transpose_v1",
}

/// Refuses a value that has a `vhlo` form and is not in it. Values of unrelated dialects pass, since an artifact may
/// mix those in from version 1.11 on.
fn verify_portable<'c, H: AsHandle<'c>>(values: impl IntoIterator<Item = H>) -> Result<()> {
    for value in values.into_iter().map(|value| value.as_handle().erase()) {
        // An opaque value is of a builtin kind, but stands for a value of a dialect that is not loaded.
        let has_vhlo_form = matches!(value.descriptor().dialect(), "builtin" | "quant" | "stablehlo");
        ensure!(
            !has_vhlo_form || value.isa::<(OpaqueAttr, OpaqueType)>(),
            "expected a `vhlo` value, found `{value:?}`"
        );
    }
    Ok(())
}
