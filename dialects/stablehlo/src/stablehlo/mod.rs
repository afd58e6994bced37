//! The `stablehlo` dialect. Its tensors and constants are builtin ones, so it adds mostly the settings of operations.

mod bytecode;
mod calls;
mod convolution;
mod dimensions;
mod mesh;
mod numerics;
mod types;

pub use {calls::*, convolution::*, dimensions::*, mesh::*, numerics::*, types::*};

/// The `stablehlo` dialect.
#[irkind::dialect(
    name = "stablehlo",
    depends(irkind_builtin::Builtin, irkind_quant::Quant),
    interfaces(irkind_bytecode::Encodings),
    kinds(TokenType, FutureType, TypeExtensionsAttr, LongTypeExtensionsAttr),
    kinds(ConvDimensionNumbersAttr, DotDimensionNumbersAttr, GatherDimensionNumbersAttr, ScatterDimensionNumbersAttr),
    kinds(ArgResultAliasAttr, ChannelHandleAttr, OutputOperandAliasAttr),
    kinds(AxisRefAttr, MeshAttr, MeshAxisAttr, ReplicaGroupMeshAxesAttr, SubAxisInfoAttr),
    kinds(DotAlgorithmAttr, ResultAccuracyAttr, ResultAccuracyModeAttr),
    kinds(ComparisonDirectionAttr, ComparisonTypeAttr, FftTypeAttr, PrecisionAttr),
    kinds(RngAlgorithmAttr, RngDistributionAttr, TransposeAttr)
)]
pub struct Stablehlo;

crate::enums::enum_attrs! { Stablehlo:
    ComparisonDirectionAttr(ComparisonDirection) = "comparison_direction",
    ComparisonTypeAttr(ComparisonType) = "comparison_type",
    FftTypeAttr(FftType) = "fft_type",
    PrecisionAttr(Precision) = "precision",
    RngAlgorithmAttr(RngAlgorithm) = "rng_algorithm",
    RngDistributionAttr(RngDistribution) = "rng_distribution",
    TransposeAttr(Transpose) = "transpose",
}
