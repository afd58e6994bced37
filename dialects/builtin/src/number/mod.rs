//! For computing with integers and floats of every width: formats, and what a rounded result reports.

pub(crate) mod float;
pub(crate) mod int;
mod text;
pub(crate) mod word;

pub use float::rounding::{FloatStatus, Rounded};
pub use int::format::IntFormat;
#[doc(no_inline)]
pub use num_bigint::BigUint;

pub(crate) use int::literal::spend_on_literal;
pub(crate) use text::{parse_attribute, print_elided};
