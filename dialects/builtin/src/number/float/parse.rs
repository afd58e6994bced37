//! Reads a float literal, and rounds it once to its format.

use crate::{FloatFormat, FloatRounding, FloatValue};
use irkind::{
    Error, ParseError, Parser, Result,
    syntax::{Number, NumberForm},
};
use rustc_apfloat::{
    Float,
    ieee::{Quad, X87DoubleExtended},
};
use std::cmp::Ordering;

impl FloatValue {
    /// The value nearest to a decimal literal such as `-1.5e3`. It is rounded once, straight to `format`, and one that
    /// is too large is treated as in [`convert`](Self::convert).
    ///
    /// The answer is `None` if the text is not `-?[0-9]+.[0-9]*([eE][-+]?[0-9]+)?`, or if it is negative and the
    /// format has no sign.
    ///
    /// ```
    /// use irkind_builtin::{FloatFormat, FloatValue};
    ///
    /// let tenth = FloatValue::from_decimal(FloatFormat::F128, "0.1").unwrap();
    /// assert_eq!(tenth.to_bits(), 0x3FFB_9999_9999_9999_9999_9999_9999_999A);
    /// ```
    pub fn from_decimal(format: FloatFormat, text: &str) -> Option<Self> {
        let digits = text.strip_prefix('-').unwrap_or(text);
        is_literal(digits).then(|| nearest(format, text.starts_with('-'), digits))?
    }

    /// Parses a float as MLIR does: a decimal with a `.`, or its bits in hexadecimal.
    ///
    /// # Errors
    /// If something else comes next, or the format has no such value.
    pub fn parse(parser: &mut Parser<'_>, format: FloatFormat) -> Result<Self, ParseError> {
        let start = parser.start();
        format.literal(parser.number()?).map_err(|error| parser.error_at(start..parser.position(), error))
    }
}

impl FloatFormat {
    /// The value that a literal has in this format.
    #[inline]
    pub(crate) fn literal(self, number: Number<'_>) -> Result<FloatValue> {
        match number.form {
            NumberForm::Float => nearest(self, number.negative, number.digits)
                .ok_or_else(|| Error::new(format_args!("`{self}` has no negative values"))),
            NumberForm::Decimal => {
                Err(Error::new(format_args!("expected a float with a `.` for `{self}`, found an integer")))
            }
            NumberForm::Hex if number.negative => Err(Error::new("the bits of a float cannot have a sign before them")),
            NumberForm::Hex => (number.magnitude().and_then(|bits| FloatValue::from_bits(self, bits)))
                .ok_or_else(|| Error::new(format_args!("the literal has more bits than `{self}`"))),
        }
    }
}

/// A literal of up to this many bytes is converted as it is. A longer one goes through [`Decimal::of`] first.
const SHORT: usize = 64;

/// A point halfway between two `f128` values has fewer significant digits than this, so all that
/// matters of later digits is whether any is not zero.
const DECISIVE_DIGITS: usize = 11_600;

/// A point halfway between two values of a format narrower than `f32` has fewer significant digits than this.
const NARROW_DECISIVE_DIGITS: usize = 128;

/// A power of ten beyond the range of every format.
const EXPONENT_BOUND: i64 = 5_000;

/// Whether `text` is `[0-9]+.[0-9]*([eE][-+]?[0-9]+)?`.
fn is_literal(text: &str) -> bool {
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

/// The value nearest to `literal`, which has no sign and satisfies [`is_literal`]. It is `None` for a negative number
/// in a format without a sign.
pub(super) fn nearest(format: FloatFormat, negative: bool, literal: &str) -> Option<FloatValue> {
    let shortened;
    let literal = if format.width() > 64 || literal.len() > SHORT {
        let Decimal { exponent, digits } = Decimal::of(literal);
        shortened = format!("0.{digits}0e{exponent}");
        &shortened
    } else {
        literal
    };
    let magnitude = match format {
        FloatFormat::F32 => literal.parse::<f32>().ok()?.to_bits().into(),
        FloatFormat::F64 => literal.parse::<f64>().ok()?.to_bits().into(),
        FloatFormat::F80 => literal.parse::<X87DoubleExtended>().ok()?.to_bits(),
        FloatFormat::F128 => literal.parse::<Quad>().ok()?.to_bits(),
        _ => return nearest_narrow(format, negative, literal),
    };
    Some(FloatValue::new(format, magnitude | if negative { format.sign_bit() } else { 0 }))
}

/// For the formats that have no parser of their own. Rounding first to an `f64` and then to `format` goes wrong only
/// if the `f64` lies exactly halfway between two values of `format`. Then the literal's own digits break the tie.
fn nearest_narrow(format: FloatFormat, negative: bool, literal: &str) -> Option<FloatValue> {
    let round = |double: f64| {
        FloatValue::round(format, negative, FloatValue::from(double).decode().1, FloatRounding::NearestEven).ok()
    };
    // A literal is finite however large it is, which matters to a format that has no infinity.
    let double = literal.parse::<f64>().ok()?.min(f64::MAX);
    let rounded = round(double)?;
    // A halfway point has at most one significant bit more than the format does.
    let may_be_halfway = double.to_bits().trailing_zeros() >= f64::MANTISSA_DIGITS - format.precision() - 1;
    if !(rounded.status.inexact && may_be_halfway && double != 0.0) {
        return Some(rounded.value);
    }
    let halfway = format!("{double:.NARROW_DECISIVE_DIGITS$e}");
    let nudged = match Decimal::of(literal).cmp(&Decimal::of(&halfway)) {
        Ordering::Less => double.next_down(),
        Ordering::Equal => double,
        Ordering::Greater => double.next_up(),
    };
    round(nudged).map(|rounded| rounded.value)
}

/// The number `0.digits * 10^exponent`, with no zero at either end of the digits. Numbers other than zero are ordered
/// as their fields are.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Decimal {
    exponent: i64,
    digits: String,
}

impl Decimal {
    /// A number of bounded length and exponent that rounds as `literal` does in every format. It takes linear time.
    fn of(literal: &str) -> Self {
        let (whole, fraction, exponent) = split(literal);
        let all = || whole.chars().chain(fraction.chars());
        let zeros = all().take_while(|&digit| digit == '0').count();
        let mut significant = all().skip(zeros);

        let mut digits: String = significant.by_ref().take(DECISIVE_DIGITS).collect();
        if significant.any(|digit| digit != '0') {
            digits.push('1');
        }
        digits.truncate(digits.trim_end_matches('0').len());

        let exponent = exponent.parse().unwrap_or(if exponent.starts_with('-') { i64::MIN } else { i64::MAX });
        let exponent = exponent.saturating_add(whole.len() as i64 - zeros as i64);
        Self { exponent: exponent.clamp(-EXPONENT_BOUND, EXPONENT_BOUND), digits }
    }
}
