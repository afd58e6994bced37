//! Attributes that hold many elements: flat arrays, and dense, sparse and resource elements of a shaped type.
//!
//! Numbers are stored as bytes. `format` says how they are laid out, `value` and `native` turn them into Rust
//! values and back, and `stored` has the checks that every kind makes on them.

mod array;
mod blob;
mod dense;
mod format;
mod interface;
mod native;
mod packer;
mod resource;
mod sparse;
mod sparse_order;
mod stored;
mod strings;
mod text;
mod value;
#[cfg(test)]
mod verifier_tests;

pub use array::{DenseArrayAttr, DenseArrayAttrParams};
pub use blob::{Blob, Resource};
pub use dense::{DenseElementsAttr, DenseElementsAttrParams, iter::DenseValues};
pub use format::{ElementFormat, Scalar, ScalarFormat};
pub use interface::{Elements, ElementsAttr};
pub use native::Element;
pub use resource::{DenseResourceElementsAttr, DenseResourceElementsAttrParams};
pub use sparse::{SparseElementsAttr, SparseElementsAttrParams};
pub use sparse_order::SparseOrder;
pub use strings::{DenseStringElementsAttr, DenseStringElementsAttrParams};
pub use value::ElementValue;

pub(crate) use text::parse::parse_dense;
