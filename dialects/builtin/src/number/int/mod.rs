//! Integers of any size: as values, parameters and attributes.

pub(crate) mod attr;
pub(crate) mod format;
pub(crate) mod literal;
pub(crate) mod param;
pub(crate) mod value;
