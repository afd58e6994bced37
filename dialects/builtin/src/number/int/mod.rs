//! Integers: of any size, of a fixed width, and as attributes.

mod arithmetic;
pub(crate) mod attr;
mod bits;
pub(crate) mod fixed;
pub(crate) mod format;
pub(crate) mod literal;
pub(crate) mod param;
pub(crate) mod value;
