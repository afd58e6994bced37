//! The attributes and types of the programs that JAX and other XLA front ends export, with their text and bytecode.
//!
//! ```
//! use irkind_stablehlo::{sdy, vhlo};
//!
//! let ctx = irkind::Context::new();
//! irkind_stablehlo::load(&ctx);
//!
//! let weights: vhlo::TensorV1Attr = ctx.parse("#vhlo.tensor_v1<dense<[0.5, 2.0]> : tensor<2xf32>>")?;
//! assert_eq!(weights.data().as_slice::<f32>(), Some(&[0.5, 2.0][..]));
//! assert_eq!(weights.ty().to_string(), "!vhlo.tensor_v1<2x!vhlo.f32_v1>");
//!
//! let sharding: sdy::TensorShardingAttr = ctx.parse(r#"#sdy.sharding<@mesh, [{"data"}, {?}]>"#)?;
//! assert_eq!(sharding.dim_shardings()[0].axes()[0].name(), "data");
//! # Ok::<(), irkind::ParseError>(())
//! ```
//!
//! | Dialect | Where it is found |
//! |---|---|
//! | [`vhlo`] | Portable artifacts, such as those of `jax.export`. It is a versioned copy of `stablehlo` and `builtin`. |
//! | [`stablehlo`], [`chlo`] | Programs as a compiler holds them, and their plain bytecode |
//! | [`sdy`] | Both, where tensors are spread over several devices |
//!
//! Kinds and parameters have the names that they have in TableGen. Enums that several dialects share are declared once.
//!
//! # Differences from StableHLO and Shardy
//!
//! | Case | There | Here |
//! |---|---|---|
//! | A dot algorithm that no known hardware has | refused, by a list that grows with each release | accepted |
//! | `result_alias` and `result_alias_v1` | removed in 2023 | still read and written |
//! | Another dialect's type inside a `vhlo` type | written to bytecode, but refused in text | accepted in both |
//! | `#vhlo.float_v1` of a type other than `f64` | parsed as an `f64`, whose bits are then written | parsed in its type |
//! | A `raw` convolution layout that skips or repeats a dimension | accepted, and cannot be printed | refused |
//! | A `#sdy.dim_mapping` with no factors | accepted until its operation is verified | refused |
//! | An empty tuple, a rule with no operands or results, a lone `dim_mapping` or `edge_value_ref` | printed as text that is not read back | read back |
#![forbid(unsafe_code)]

pub mod chlo;
mod enums;
mod fields;
pub mod sdy;
pub mod stablehlo;
pub mod vhlo;

pub use enums::{
    ComparisonDirection, ComparisonType, CustomCallApiVersion, FftType, Precision, ResultAccuracyMode, RngAlgorithm,
    RngDistribution, Transpose,
};

/// Loads the four dialects, with `builtin` and `quant`. Call it before you parse their text or read their bytecode.
pub fn load(ctx: &irkind::Context) {
    ctx.load::<stablehlo::Stablehlo>();
    ctx.load::<chlo::Chlo>();
    ctx.load::<vhlo::Vhlo>();
    ctx.load::<sdy::Sdy>();
}
