//! MLIR's builtin attributes and types, read and written in MLIR's own syntax.
//!
//! ```
//! use irkind::Context;
//! use irkind_builtin::{Builtin, DYNAMIC, Float32Type, RankedTensorType};
//!
//! let ctx = Context::new();
//! ctx.load::<Builtin>();
//! let ty = RankedTensorType::get(&ctx, &[4, DYNAMIC], Float32Type::get(&ctx));
//! assert_eq!(ctx.parse("tensor<4 x ? x f32>"), Ok(ty));
//! assert_eq!(ty.to_string(), "tensor<4x?xf32>");
//! ```
//!
//! This crate uses only the public API of `irkind`, so a dialect of your own can do all that it does.
#![forbid(unsafe_code)]

mod affine;
mod attributes;
mod elements;
mod interfaces;
mod location;
mod number;
mod opaque;
mod syntax;
pub mod text;
mod types;

pub use affine::*;
pub use attributes::*;
pub use elements::*;
pub use interfaces::*;
pub use location::*;
#[doc(no_inline)]
pub use num_bigint::{BigInt, BigUint};
pub use number::float::{
    arithmetic::FloatOp,
    attr::{FloatAttr, FloatAttrParams},
    format::FloatFormat,
    rounding::{FloatRounding, FloatStatus, Rounded},
    types::*,
    value::FloatValue,
};
pub use number::int::{
    attr::{BoolAttr, IntegerAttr, IntegerAttrParams},
    fixed::FixedInt,
    format::IntFormat,
    param::IntRef,
    value::IntValue,
};
pub use opaque::*;
pub use text::f64 as f64_text;
pub use types::*;

/// The builtin dialect. It claims the text with no prefix, and keeps that of unknown dialects opaque.
#[irkind::dialect(
    name = "builtin",
    syntax = syntax::BuiltinSyntax,
    interfaces(irkind::Resources),
    // Types
    kinds(IntegerType, IndexType, NoneType, TokenType, ComplexType, TupleType, FunctionType, GraphType, OpaqueType),
    kinds(VectorType, TensorType, RankedTensorType, UnrankedTensorType),
    kinds(BaseMemRefType, MemRefType, UnrankedMemRefType),
    // Attributes
    kinds(UnitAttr, StringAttr, TypeAttr, ArrayAttr, DictionaryAttr, SymbolRefAttr, DistinctAttr),
    kinds(OpaqueAttr, UndefinedAliasAttr),
    kinds(LocationAttr, UnknownLoc, FileLineColLoc, NameLoc, CallSiteLoc, FusedLoc, OpaqueLoc),
    // Layouts
    kinds(StridedLayoutAttr, AffineMapAttr, IntegerSetAttr),
    kinds(AffineExpr, AffineDimExpr, AffineSymbolExpr, AffineConstantExpr, AffineBinaryExpr),
    // Numbers
    kinds(IntegerAttr, FloatAttr, FloatType, Float4E2M1FNType, Float6E2M3FNType, Float6E3M2FNType),
    kinds(Float8E3M4Type, Float8E4M3Type, Float8E4M3FNType, Float8E4M3FNUZType, Float8E4M3B11FNUZType),
    kinds(Float8E5M2Type, Float8E5M2FNUZType, Float8E5M3FNUType, Float8E8M0FNUType),
    kinds(BFloat16Type, Float16Type, FloatTF32Type, Float32Type, Float64Type, Float80Type, Float128Type),
    // Elements
    kinds(DenseArrayAttr, DenseElementsAttr, DenseStringElementsAttr, SparseElementsAttr, DenseResourceElementsAttr),
)]
pub struct Builtin;
