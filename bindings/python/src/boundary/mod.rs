//! All the `unsafe` code of this crate: sharing under the GIL, the active context, allocating values, and arrays.

pub(crate) mod active;
pub(crate) mod buffer;
pub(crate) mod dlpack;
pub(crate) mod gil;
pub(crate) mod object;
