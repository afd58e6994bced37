//! For building affine expressions, maps and integer sets: their operands, constraints and limits.

mod arithmetic;
mod evaluate;
pub(crate) mod expr;
mod flatten;
pub(crate) mod map;
mod names;
mod operand;
pub(crate) mod parse;
mod permutation;
pub(crate) mod print;
mod rewrite;
pub(crate) mod set;
mod strides;
mod substitute;
pub(crate) mod summary;

pub use arithmetic::AffineOperand;
pub use set::AffineConstraint;
pub use summary::{AffineSummary, MAX_AFFINE_DEPTH, MAX_AFFINE_SIZE};
