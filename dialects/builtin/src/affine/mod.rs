//! Affine expressions, maps and integer sets.

pub(crate) mod arithmetic;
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
