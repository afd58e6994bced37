//! Works on values of any kind, through their descriptors.
//!
//! Nothing here recurses from one value into another, so no depth of nesting overflows the stack.

pub(crate) mod order;
mod reflect;
pub(crate) mod walk;
