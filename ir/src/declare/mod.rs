//! What is true of a kind, an interface or a dialect in every context. It is worked out once for the process.

pub(crate) mod definition;
pub(crate) mod dialect;
pub(crate) mod hooks;
pub(crate) mod interface;
pub(crate) mod kind;
pub(crate) mod numbering;
pub(crate) mod relations;
