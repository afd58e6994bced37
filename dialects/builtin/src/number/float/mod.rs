//! Floats: their formats, values, types and attribute.

pub(super) mod ascii;
pub(crate) mod attr;
mod classify;
mod convert;
pub(crate) mod encoding;
pub(crate) mod format;
mod param;
mod parse;
pub(super) mod print;
pub(crate) mod rounding;
pub(crate) mod types;
pub(crate) mod value;
