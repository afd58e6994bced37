//! For building affine expressions, maps and integer sets: their operands, constraints and limits.

mod arithmetic;
pub(crate) mod expr;
pub(crate) mod map;
mod names;
mod operand;
pub(crate) mod parse;
pub(crate) mod print;
mod rewrite;
pub(crate) mod set;
pub(crate) mod summary;
#[cfg(feature = "affine-transforms")]
mod transforms;

pub use arithmetic::AffineOperand;
pub use set::AffineConstraint;
pub use summary::{MAX_AFFINE_DEPTH, MAX_AFFINE_SIZE};
