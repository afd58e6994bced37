//! Text that is kept as it was written, for a kind whose syntax is not known.

pub(crate) mod kinds;
pub(crate) mod text;

pub use text::{Mention, OpaqueText, UndefinedAliasAttr};
