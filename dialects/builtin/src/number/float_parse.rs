//! Rounds a decimal literal to a float.

use super::{FloatFormat, FloatValue};
use rustc_apfloat::{
    Float,
    ieee::{Quad, X87DoubleExtended},
};

/// A literal up to this long goes to the conversion routines as it is.
const SHORT: usize = 64;

/// A point halfway between two `f128` values has fewer significant digits than this, so all that
/// matters of later digits is whether any is not zero.
const DECISIVE_DIGITS: usize = 11_600;

/// A power of ten beyond the range of every format.
const EXPONENT_BOUND: i64 = 5_000;

/// Whether `text` is `[0-9]+.[0-9]*([eE][-+]?[0-9]+)?`.
pub(super) fn is_literal(text: &str) -> bool {
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let (whole, fraction, exponent) = split(text);
    let exponent = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    text.contains('.')
        && !whole.is_empty()
        && !exponent.is_empty()
        && [whole, fraction, exponent].into_iter().all(digits)
}

/// The digits before the point, those after it, and the exponent with its sign.
fn split(literal: &str) -> (&str, &str, &str) {
    let (mantissa, exponent) = literal.split_once(['e', 'E']).unwrap_or((literal, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    (whole, fraction, exponent)
}

/// The value nearest to `literal`, which has no sign and satisfies [`is_literal`].
pub(super) fn nearest(format: FloatFormat, negative: bool, literal: &str) -> Option<FloatValue> {
    let is_wide = format.width() > 64;
    let shortened;
    let literal = if is_wide || literal.len() > SHORT {
        shortened = shorten(literal);
        &shortened
    } else {
        literal
    };
    if is_wide {
        let bits = match format {
            FloatFormat::F80 => literal.parse::<X87DoubleExtended>().ok()?.to_bits(),
            _ => literal.parse::<Quad>().ok()?.to_bits(),
        };
        return FloatValue::from_bits(format, bits | u128::from(negative) << (format.width() - 1));
    }
    let magnitude: f64 = literal.parse().ok()?;
    let signed = |magnitude: f64| if negative { -magnitude } else { magnitude };
    match format {
        FloatFormat::F64 => Some(signed(magnitude).into()),
        FloatFormat::F32 => Some((signed(magnitude) as f32).into()),
        // The literal is finite however large, and a format without infinity must saturate.
        _ => FloatValue::from(signed(magnitude.min(f64::MAX))).convert(format),
    }
}

/// A literal of bounded length and exponent that rounds as `literal` does, found in linear time.
fn shorten(literal: &str) -> String {
    let (whole, fraction, exponent) = split(literal);
    let all = || whole.chars().chain(fraction.chars());
    let zeros = all().take_while(|&digit| digit == '0').count();
    let mut digits = all().skip(zeros);

    let mut short = String::from("0.");
    short.extend(digits.by_ref().take(DECISIVE_DIGITS));
    short.push(if digits.any(|digit| digit != '0') { '1' } else { '0' });

    let exponent = exponent.parse().unwrap_or(if exponent.starts_with('-') { i64::MIN } else { i64::MAX });
    let exponent = exponent.saturating_add(whole.len() as i64 - zeros as i64);
    short.push('e');
    short + &exponent.clamp(-EXPONENT_BOUND, EXPONENT_BOUND).to_string()
}
