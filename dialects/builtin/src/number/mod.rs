//! Integers and floats of every width: their arithmetic, their text, and the attributes that hold one.

pub(crate) mod float;
pub(crate) mod int;
mod text;
mod word;

pub(crate) use int::literal::spend_on_literal;
pub(crate) use text::{parse_attribute, print_elided};
