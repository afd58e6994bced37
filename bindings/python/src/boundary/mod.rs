//! All the `unsafe` code of this crate: sharing under the GIL, allocating values, and the buffer protocol.

pub(crate) mod buffer;
pub(crate) mod gil;
pub(crate) mod object;
