//! The traits to implement, so that a kind of your own can stand where a builtin one does.
//!
//! To call a method, you need no trait: cast to the interface's value, such as [`ShapedType`](crate::ShapedType).

pub(crate) mod declared;

pub use crate::{elements::interface::Elements, number::float::types::FloatSemantics};
pub use declared::{MemRefLayout, MemorySpace, PtrLike, Shaped, TensorEncoding, Typed};
