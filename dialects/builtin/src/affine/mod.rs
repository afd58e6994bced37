//! Affine expressions, maps and integer sets.

mod arithmetic;
mod evaluate;
mod expr;
mod map;
mod names;
pub(crate) mod parse;
pub(crate) mod print;
mod set;
mod simplify;
mod summary;

pub use arithmetic::AffineOperand;
pub use expr::{
    AffineBinaryExpr, AffineBinaryExprParams, AffineConstantExpr, AffineConstantExprParams, AffineDimExpr,
    AffineDimExprParams, AffineExpr, AffineOp, AffineSymbolExpr, AffineSymbolExprParams,
};
pub use map::{AffineMapAttr, AffineMapAttrParams};
pub use set::{AffineConstraint, IntegerSetAttr, IntegerSetAttrParams};
pub use summary::{AffineSummary, MAX_AFFINE_DEPTH, MAX_AFFINE_SIZE};
