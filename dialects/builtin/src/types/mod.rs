//! The builtin types, floats and opaque types aside.

mod function;
mod memref;
mod scalar;
pub(crate) mod shape;
mod tensor;
mod vector;

pub use function::*;
pub use memref::*;
pub use scalar::*;
pub use shape::*;
pub use tensor::*;
pub use vector::*;
