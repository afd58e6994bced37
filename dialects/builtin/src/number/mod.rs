//! Float types, and the attributes that hold one number.

mod ascii;
mod float_attr;
mod float_format;
mod float_parse;
mod float_print;
mod float_type;
mod float_value;
mod int_attr;
mod int_format;
mod int_ref;
mod int_value;
mod text;

pub use float_attr::*;
pub use float_format::FloatFormat;
pub use float_type::*;
pub use float_value::FloatValue;
pub use int_attr::*;
pub use int_format::IntFormat;
pub use int_ref::IntRef;
pub use int_value::IntValue;
#[doc(no_inline)]
pub use num_bigint::{BigInt, BigUint};
pub use text::f64_text;

pub(crate) use ascii::HEX_DIGITS;
pub(crate) use text::{parse_attribute, print_elided};

/// The value, or the panic of a kind's `get`.
#[inline]
#[track_caller]
pub(crate) fn or_panic<T>(result: irkind::Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
