//! The parameters of each kind as a struct, for its `params`, `from_params` and `with_params`.

pub use crate::affine::{
    expr::{AffineBinaryExprParams, AffineConstantExprParams, AffineDimExprParams, AffineSymbolExprParams},
    map::AffineMapAttrParams,
    set::IntegerSetAttrParams,
};
pub use crate::attributes::{
    array::ArrayAttrParams, dictionary::DictionaryAttrParams, distinct::DistinctAttrParams, simple::TypeAttrParams,
    strided::StridedLayoutAttrParams, string::StringAttrParams, symbol::SymbolRefAttrParams,
};
pub use crate::elements::{
    array::DenseArrayAttrParams, dense::DenseElementsAttrParams, resource::DenseResourceElementsAttrParams,
    sparse::SparseElementsAttrParams, strings::DenseStringElementsAttrParams,
};
pub use crate::location::{
    CallSiteLocParams, FileLineColLocParams, NameLocParams, OpaqueLocParams, fused::FusedLocParams,
};
pub use crate::number::{float::attr::FloatAttrParams, int::attr::IntegerAttrParams};
pub use crate::opaque::{
    kinds::{OpaqueAttrParams, OpaqueTypeParams},
    text::UndefinedAliasAttrParams,
};
pub use crate::types::{
    function::{FunctionTypeParams, GraphTypeParams, TupleTypeParams},
    memref::{MemRefTypeParams, UnrankedMemRefTypeParams},
    scalar::{ComplexTypeParams, IntegerTypeParams},
    tensor::{RankedTensorTypeParams, UnrankedTensorTypeParams},
    vector::VectorTypeParams,
};
