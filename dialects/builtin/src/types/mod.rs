//! The builtin types, apart from floats and opaque types.

pub(crate) mod families;
pub(crate) mod function;
mod layout;
pub(crate) mod memref;
pub(crate) mod queries;
pub(crate) mod scalar;
pub(crate) mod shape;
pub(crate) mod tensor;
pub(crate) mod vector;
