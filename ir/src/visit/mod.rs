//! Works on values of any kind, through their descriptors. Nothing here recurses from one value into another.

mod reflect;
pub(crate) mod replace;
pub(crate) mod walk;
