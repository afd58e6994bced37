//! The types of MLIR's `quant` dialect: real numbers that are stored in a few bits.
//!
//! ```
//! use irkind_builtin::Float32Type;
//! use irkind_quant::{QuantizedType, Storage, UniformType};
//!
//! let ctx = irkind::Context::new();
//! let pixel = UniformType::get_with(&ctx, Storage::unsigned(&ctx, 8), Float32Type::get(&ctx), 0.5, 128);
//! assert_eq!(pixel.to_string(), "!quant.uniform<u8:f32, 5.000000e-01:128>");
//!
//! let weights: QuantizedType = ctx.parse("!quant.uniform<i4<-7:7>:bf16:0, {0.5, 0.25}>")?;
//! assert_eq!(weights.storage().map(Storage::range), Some(-7..=7));
//! # Ok::<(), irkind::ParseError>(())
//! ```
//!
//! | Kind | What it says about the values |
//! |---|---|
//! | [`AnyType`] | only how values are stored |
//! | [`UniformType`] | one scale and zero point |
//! | [`PerAxisType`] | a scale and a zero point for each index along a dimension |
//! | [`SubChannelType`] | a scale and a zero point for each block of a tensor |
//! | [`CalibratedType`] | only the range that the real values were seen to have |
//! | [`QuantileType`] | a table of the values, for use as a [`Storage`] |
//!
//! The `bytecode` feature gives them MLIR's encodings in `irkind-bytecode`.
//!
//! # Differences from MLIR
//!
//! | Text | MLIR | Here |
//! |---|---|---|
//! | `si8` or `ui8` as the storage | a separate type, which prints as if the storage were `i8` or `u8` | the type with the storage `i8` or `u8` |
//! | A sub-channel zero point that does not fit the storage | wraps it | refused |
//! | A sub-channel zero point in the upper half of an unsigned storage | prints it as negative | reads that, and prints it as positive |
//! | A sub-channel zero point of -1 in one bit | drops it | kept |
//! | A sub-channel type whose storage is not an integer | aborts | refused |
//! | The quantiles of a storage | rounds them to 7 digits | kept |
//! | A sub-channel scale that is a NaN, in a type with none | makes it 0 | refused |
//! | A sub-channel scale whose text in the expressed type would not read back | prints it so | printed as an `f64` |
//! | A sub-channel scale of `!llvm.ppc_fp128` | prints more digits | printed as an `f64` |
//! | Sub-channel scales of more than [`MAX_NESTING`](irkind::syntax::MAX_NESTING) dimensions | reads them | refused |
//! | Another dialect's float in a calibrated type | prints text that it cannot read | a space follows the float |
//! | `true` or `false` as an integer, or text after a complete type | converts or ignores it | refused |
#![forbid(unsafe_code)]

#[cfg(feature = "bytecode")]
mod bytecode;
mod quantile;
mod quantized;
mod scaling;
mod storage;
mod sub_channel;
mod uniform;

pub use quantile::{QuantileType, QuantileTypeParams};
pub use quantized::{AnyType, AnyTypeParams, CalibratedType, CalibratedTypeParams, QuantizedType};
pub use scaling::Scaling;
pub use storage::Storage;
pub use sub_channel::{Block, SubChannelType, SubChannelTypeParams};
pub use uniform::{PerAxisType, PerAxisTypeParams, UniformType, UniformTypeParams};

/// The `quant` dialect.
#[irkind::dialect(
    name = "quant",
    depends(irkind_builtin::Builtin),
    interfaces(#[cfg(feature = "bytecode")] irkind_bytecode::Encodings),
    kinds(QuantizedType, AnyType, CalibratedType, UniformType, PerAxisType, SubChannelType, QuantileType)
)]
pub struct Quant;
