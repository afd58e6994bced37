//! For reading and making constants with many elements: how their numbers are laid out, and read as Rust values.

// Numbers are stored as bytes. `format` says how they are laid out, `value` and `native` turn them into Rust values
// and back, and `stored` has the checks that every kind makes on them.
pub(crate) mod array;
pub(crate) mod blob;
pub(crate) mod dense;
pub(crate) mod format;
pub(crate) mod interface;
pub(crate) mod native;
mod packer;
pub(crate) mod resource;
pub(crate) mod sparse;
mod stored;
pub(crate) mod strings;
mod text;
pub(crate) mod value;
#[cfg(test)]
mod verifier_tests;

pub use dense::iter::DenseValues;
pub use format::{ElementFormat, ScalarFormat};
pub use value::ElementValue;

use crate::{Blob, DenseElementsAttr, DenseStringElementsAttr, Element, Elements, ElementsAttr, Resource, Scalar};
pub(crate) use text::parse::parse_dense;
