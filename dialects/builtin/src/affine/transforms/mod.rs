//! Evaluates, simplifies, composes and permutes expressions and maps. This is the feature `affine-transforms`.

mod evaluate;
mod flatten;
mod permutation;
mod strides;
mod substitute;
