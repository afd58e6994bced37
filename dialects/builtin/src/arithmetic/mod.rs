//! Computes with integers of a fixed width and floats of any format. This is the feature `arithmetic`.

mod bits;
pub(crate) mod fixed;
pub(crate) mod float;
mod float_compare;
mod float_convert;
mod int;
mod stored;
mod words;
