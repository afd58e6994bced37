//! Takes the bits of a float apart into a sign and a magnitude, and rounds those back into bits, for every format.

use super::format::{FloatFormat, Layout, Specials};
use crate::{FloatRounding, FloatStatus, Rounded};

/// A float without its sign, in a form that is the same for every format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Magnitude {
    /// `significand * 2^exponent`.
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    /// The payload is at the top of the word. Its highest bit is [`QUIET`].
    Nan {
        payload: u128,
    },
}

/// The bit of a payload that tells a quiet NaN from a signaling one.
pub(crate) const QUIET: u128 = 1 << 127;

impl Magnitude {
    pub(crate) const NAN: Self = Self::Nan { payload: QUIET };
}

/// Evaluates `$call` for the format `$format`. Naming the commonest formats gives each an inlined copy of the call
/// in which its layout is a constant, so that the masks and shifts are worked out at compile time.
macro_rules! specialized {
    ($format:ident => $call:expr) => {
        match $format {
            FloatFormat::F32 => {
                let $format = FloatFormat::F32;
                $call
            }
            FloatFormat::F64 => {
                let $format = FloatFormat::F64;
                $call
            }
            _ => $call,
        }
    };
}

pub(crate) use specialized;

impl FloatFormat {
    /// The mask of the sign bit, or 0 if the format has none.
    #[inline]
    pub(crate) fn sign_bit(self) -> u128 {
        self.layout().sign_bit
    }

    /// The bits of the largest finite value.
    pub(crate) fn largest_bits(self) -> u128 {
        self.store_leading_bit(self.layout().largest)
    }

    /// Inserts the significand's leading bit between the exponent and the fraction, if the format stores that bit.
    #[inline]
    fn store_leading_bit(self, magnitude: u128) -> u128 {
        if self.layout().specials != Specials::X87 {
            return magnitude;
        }
        let exponent = magnitude >> 63;
        exponent << 64 | u128::from(exponent != 0) << 63 | magnitude & ones(63)
    }

    /// Whether `bits` are negative, and their magnitude. An `f80` whose leading bit contradicts its exponent counts
    /// as a NaN.
    #[inline(always)]
    pub(crate) fn decode(self, bits: u128) -> (bool, Magnitude) {
        let Layout { precision, bias, specials, largest, .. } = *self.layout();
        let (negative, mut magnitude) = (bits & self.sign_bit() != 0, bits & !self.sign_bit());
        if specials == Specials::X87 {
            let stored = magnitude;
            magnitude = stored >> 64 << 63 | stored & ones(63);
            if self.store_leading_bit(magnitude) != stored {
                return (negative, Magnitude::NAN);
            }
        }
        let fraction_bits = precision - 1;
        let (field, fraction) = ((magnitude >> fraction_bits) as i32, magnitude & ones(fraction_bits));
        let magnitude = if magnitude > largest {
            match (self.has_infinity(), fraction) {
                (true, 0) => Magnitude::Infinite,
                (true, _) => Magnitude::Nan { payload: fraction << (128 - fraction_bits) },
                (false, _) => Magnitude::NAN,
            }
        } else if specials == Specials::NanNegativeZero && negative && magnitude == 0 {
            return (false, Magnitude::NAN);
        } else if field == 0 && specials != Specials::Scale {
            Magnitude::Finite { significand: fraction, exponent: 1 - bias - fraction_bits as i32 }
        } else {
            Magnitude::Finite {
                significand: fraction | 1 << fraction_bits,
                exponent: field - bias - fraction_bits as i32,
            }
        };
        (negative, magnitude)
    }

    /// The bits of a number, rounded. [`FloatValue::convert`](crate::FloatValue::convert) tells what becomes of
    /// numbers that the format lacks, and when the answer is `None`.
    #[inline(always)]
    pub(crate) fn encode(self, negative: bool, magnitude: Magnitude, rounding: FloatRounding) -> Option<Rounded<u128>> {
        let Layout { precision, specials, largest, .. } = *self.layout();
        // The encoding after the largest finite one is infinity or, in a format without infinity, NaN.
        let beyond = largest + 1;
        let encoded = match magnitude {
            Magnitude::Finite { significand: 1.., .. } | Magnitude::Infinite if negative && !self.has_sign() => {
                return None;
            }
            Magnitude::Finite { significand: 0, .. } => Rounded::new(0, specials == Specials::Scale),
            Magnitude::Finite { significand, exponent } => self.round(negative, significand, exponent, rounding),
            _ if !self.has_nan() => return None,
            Magnitude::Infinite => Rounded::new(beyond, !self.has_infinity()),
            Magnitude::Nan { payload } if self.has_infinity() => {
                // A fraction of zero would be infinity, so a payload that is cut off whole becomes the quiet bit.
                let fraction = payload >> (129 - precision);
                Rounded::new(beyond | if fraction == 0 { 1 << (precision - 2) } else { fraction }, false)
            }
            Magnitude::Nan { .. } => Rounded::new(beyond, false),
        };
        let signed = negative && !(specials == Specials::NanNegativeZero && encoded.value == 0);
        Some(encoded.map(|bits| self.store_leading_bit(bits) | if signed { self.sign_bit() } else { 0 }))
    }

    /// The exponent field and the fraction for `significand * 2^exponent`, which is not zero.
    #[inline(always)]
    fn round(self, negative: bool, significand: u128, exponent: i32, rounding: FloatRounding) -> Rounded<u128> {
        let Layout { precision, bias, specials, largest, .. } = *self.layout();
        let fraction_bits = precision as i32 - 1;
        let lowest_field = i32::from(specials != Specials::Scale);
        let field = (exponent + significand.ilog2() as i32 + bias).max(lowest_field);
        if field as u128 <= largest >> fraction_bits {
            let mut rounded = match field - bias - fraction_bits - exponent {
                excess @ ..=0 => Rounded::new(significand << -excess, false),
                excess => rounding.drop_bits(negative, significand, excess.unsigned_abs()),
            };
            rounded.status.underflow = rounded.status.inexact && rounded.value >> fraction_bits == 0;
            // The significand is added with its leading bit, so that a carry out of it steps the exponent.
            rounded.value = (((field as u128) << fraction_bits) + rounded.value).saturating_sub(1 << fraction_bits);
            if rounded.value <= largest {
                return rounded;
            }
        }
        let value = largest + u128::from(self.has_nan() && rounding.can_grow(negative));
        Rounded { value, status: FloatStatus { inexact: true, overflow: true, ..FloatStatus::default() } }
    }
}

/// A mask of the low `count` bits, for a `count` under 128.
#[inline]
pub(crate) const fn ones(count: u32) -> u128 {
    (1 << count) - 1
}
