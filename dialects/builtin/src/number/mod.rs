//! Integers and floats of every width: their arithmetic, their text, and the attributes that hold one.

pub(crate) mod float;
pub(crate) mod int;
mod text;

pub(crate) use float::ascii::HEX_DIGITS;
pub(crate) use int::literal::spend_on_literal;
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
