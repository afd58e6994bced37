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

pub use affine::{
    arithmetic::AffineOperand,
    expr::{
        AffineBinaryExpr, AffineBinaryExprParams, AffineConstantExpr, AffineConstantExprParams, AffineDimExpr,
        AffineDimExprParams, AffineExpr, AffineOp, AffineSymbolExpr, AffineSymbolExprParams,
    },
    map::{AffineMapAttr, AffineMapAttrParams},
    set::{AffineConstraint, IntegerSetAttr, IntegerSetAttrParams},
    summary::{AffineSummary, MAX_AFFINE_DEPTH, MAX_AFFINE_SIZE},
};
pub use attributes::{
    array::{ArrayAttr, ArrayAttrParams},
    dictionary::{DictionaryAttr, DictionaryAttrParams},
    dictionary_edit::DictionaryBuilder,
    distinct::{DistinctAttr, DistinctAttrParams},
    name::AsName,
    simple::{TypeAttr, TypeAttrParams, UnitAttr, UnitAttrParams},
    strided::{StridedLayoutAttr, StridedLayoutAttrParams},
    string::{StringAttr, StringAttrParams, StringValue},
    symbol::{FlatSymbolRefAttr, SymbolRefAttr, SymbolRefAttrParams},
};
pub use elements::{
    Blob, DenseArrayAttr, DenseArrayAttrParams, DenseElementsAttr, DenseElementsAttrParams, DenseResourceElementsAttr,
    DenseResourceElementsAttrParams, DenseStringElementsAttr, DenseStringElementsAttrParams, DenseValues, Element,
    ElementFormat, ElementValue, Elements, ElementsAttr, Resource, Scalar, ScalarFormat, SparseElementsAttr,
    SparseElementsAttrParams, SparseOrder,
};
pub use interfaces::{
    MemRefElementType, MemRefLayout, MemRefLayoutAttr, MemorySpace, MemorySpaceAttr, PtrLike, PtrLikeType, Shaped,
    ShapedType, TensorEncoding, TensorEncodingAttr, Typed, TypedAttr, VectorElementType,
};
pub use location::{
    CallSiteLoc, CallSiteLocParams, FileLineColLoc, FileLineColLocParams, LocationAttr, NameLoc, NameLocParams,
    OpaqueLoc, OpaqueLocParams, UnknownLoc, UnknownLocParams,
    fused::{FusedLoc, FusedLocParams},
};
#[doc(no_inline)]
pub use num_bigint::{BigInt, BigUint};
pub use number::float::{
    arithmetic::FloatOp,
    attr::{FloatAttr, FloatAttrParams},
    format::FloatFormat,
    rounding::{FloatRounding, FloatStatus, Rounded},
    types::{
        BFloat16Type, BFloat16TypeParams, Float4E2M1FNType, Float4E2M1FNTypeParams, Float6E2M3FNType,
        Float6E2M3FNTypeParams, Float6E3M2FNType, Float6E3M2FNTypeParams, Float8E3M4Type, Float8E3M4TypeParams,
        Float8E4M3B11FNUZType, Float8E4M3B11FNUZTypeParams, Float8E4M3FNType, Float8E4M3FNTypeParams,
        Float8E4M3FNUZType, Float8E4M3FNUZTypeParams, Float8E4M3Type, Float8E4M3TypeParams, Float8E5M2FNUZType,
        Float8E5M2FNUZTypeParams, Float8E5M2Type, Float8E5M2TypeParams, Float8E5M3FNUType, Float8E5M3FNUTypeParams,
        Float8E8M0FNUType, Float8E8M0FNUTypeParams, Float16Type, Float16TypeParams, Float32Type, Float32TypeParams,
        Float64Type, Float64TypeParams, Float80Type, Float80TypeParams, Float128Type, Float128TypeParams,
        FloatSemantics, FloatSemanticsType, FloatTF32Type, FloatTF32TypeParams, FloatType,
    },
    value::FloatValue,
};
pub use number::int::{
    attr::{BoolAttr, IntegerAttr, IntegerAttrParams},
    fixed::FixedInt,
    format::IntFormat,
    param::IntRef,
    value::IntValue,
};
pub use opaque::{
    OpaqueAttr, OpaqueAttrParams, OpaqueType, OpaqueTypeParams,
    text::{Mention, OpaqueText, UndefinedAliasAttr, UndefinedAliasAttrParams},
};
pub use text::f64 as f64_text;
pub use types::{
    families::{BaseMemRefType, TensorType},
    function::{FunctionType, FunctionTypeParams, GraphType, GraphTypeParams, TupleType, TupleTypeParams},
    memref::{MemRefType, MemRefTypeParams, UnrankedMemRefType, UnrankedMemRefTypeParams},
    queries::TypeQueries,
    scalar::{
        ComplexType, ComplexTypeParams, IndexType, IndexTypeParams, IntegerType, IntegerTypeParams, NoneType,
        NoneTypeParams, Signedness, TokenType, TokenTypeParams,
    },
    shape::{DYNAMIC, are_compatible_shapes, broadcast_shapes},
    tensor::{RankedTensorType, RankedTensorTypeParams, UnrankedTensorType, UnrankedTensorTypeParams},
    vector::{VectorType, VectorTypeParams},
};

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
