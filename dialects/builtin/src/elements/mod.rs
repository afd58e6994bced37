//! Attributes that hold many elements.

mod array;
mod blob;
mod dense;
mod format;
mod hex;
mod interface;
mod literal;
mod native;
mod packer;
mod print;
mod resource;
mod section;
mod sparse;
mod strings;

pub use array::*;
pub use blob::{Blob, Resource};
pub use dense::*;
pub use format::{ElementFormat, Scalar, ScalarFormat};
pub use interface::*;
pub use native::Element;
pub use resource::*;
pub use sparse::*;
pub use strings::*;

pub(crate) use literal::parse_dense;

/// The key of a resource whose data MLIR has left out of a text.
pub(crate) const ELIDED: &str = "__elided__";
