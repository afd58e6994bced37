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
//! This page has the usual kinds and the interfaces to cast to. The modules have what a particular job needs.
//!
//! | Feature | Adds | By default |
//! |---|---|---|
//! | `arithmetic` | [`FixedInt`], and computing with a [`FloatValue`] | on |
//! | `affine-transforms` | Evaluating, simplifying, composing and permuting an [`AffineMapAttr`], and finding its strides | on |
//! | `folding` | [`DenseElementsAttr::map`], `zip_with` and `reshape` | on |
//! | `half` | `half::f16` and `half::bf16` as an [`Element`] | off |
//!
//! This crate uses only the public API of `irkind`, so a dialect of your own can do all that it does.
#![forbid(unsafe_code)]

pub mod affine;
#[cfg(feature = "arithmetic")]
mod arithmetic;
pub mod attributes;
pub mod elements;
pub mod interfaces;
mod location;
pub mod number;
pub mod opaque;
pub mod params;
mod syntax;
pub mod text;
pub mod types;

pub use affine::{
    expr::{AffineBinaryExpr, AffineConstantExpr, AffineDimExpr, AffineExpr, AffineOp, AffineSymbolExpr},
    map::AffineMapAttr,
    set::IntegerSetAttr,
};
#[cfg(feature = "arithmetic")]
pub use arithmetic::{fixed::FixedInt, float::FloatOp};
pub use attributes::{
    array::ArrayAttr,
    dictionary::DictionaryAttr,
    distinct::DistinctAttr,
    simple::{TypeAttr, UnitAttr},
    strided::StridedLayoutAttr,
    string::StringAttr,
    symbol::{FlatSymbolRefAttr, SymbolRefAttr},
};
pub use elements::{
    array::DenseArrayAttr,
    blob::{Blob, Resource},
    dense::DenseElementsAttr,
    format::Scalar,
    interface::ElementsAttr,
    native::Element,
    resource::DenseResourceElementsAttr,
    sparse::SparseElementsAttr,
    strings::DenseStringElementsAttr,
};
pub use interfaces::declared::{
    MemRefElementType, MemRefLayoutAttr, MemorySpaceAttr, PtrLikeType, ShapedType, TensorEncodingAttr, TypedAttr,
    VectorElementType,
};
// The usual kinds have the methods of these three traits, so `use irkind_builtin::*` must bring them.
#[doc(no_inline)]
pub use interfaces::{Elements, Shaped, Typed};
pub use location::{CallSiteLoc, FileLineColLoc, LocationAttr, NameLoc, OpaqueLoc, UnknownLoc, fused::FusedLoc};
#[doc(no_inline)]
pub use num_bigint::BigInt;
pub use number::float::{
    attr::FloatAttr,
    format::FloatFormat,
    rounding::FloatRounding,
    types::{BFloat16Type, Float16Type, Float32Type, Float64Type, FloatSemanticsType, FloatType},
    value::FloatValue,
};
pub use number::int::{
    attr::{BoolAttr, IntegerAttr},
    param::IntRef,
    value::IntValue,
};
pub use opaque::kinds::{OpaqueAttr, OpaqueType};
pub use types::{
    families::{BaseMemRefType, TensorType},
    function::{FunctionType, TupleType},
    memref::{MemRefType, UnrankedMemRefType},
    queries::TypeQueries,
    scalar::{ComplexType, IndexType, IntegerType, NoneType, Signedness, TokenType},
    shape::{DYNAMIC, broadcast_shapes},
    tensor::{RankedTensorType, UnrankedTensorType},
    vector::VectorType,
};

// Within this crate, every public name is imported from the root.
use affine::{AffineConstraint, MAX_AFFINE_SIZE};
use attributes::AsName;
use elements::{DenseValues, ElementFormat, ElementValue, ScalarFormat};
use interfaces::*;
use number::{FloatStatus, IntFormat, Rounded};
use opaque::{Mention, OpaqueText, UndefinedAliasAttr};
use params::*;
use types::*;

/// The builtin dialect. It claims the text with no prefix, and keeps that of unknown dialects opaque.
#[irkind::dialect(
    name = "builtin",
    syntax = syntax::BuiltinSyntax,
    interfaces(irkind::Resources),
    // Types
    kinds(IntegerType, IndexType, NoneType, TokenType, ComplexType, TupleType, FunctionType, GraphType, OpaqueType),
    kinds(MXInt8Type, VectorType, TensorType, RankedTensorType, UnrankedTensorType),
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
