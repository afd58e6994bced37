//! The float formats, and how each lays a number out in bits.

use irkind::Param;
use std::fmt;

/// How a format spends the encodings that IEEE 754 gives to infinities, NaNs and negative zero.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Specials {
    /// The top exponent holds the infinities and the NaNs.
    Ieee,
    /// As `Ieee`, and the significand's leading bit is stored.
    X87,
    /// No infinity. A magnitude of all ones is NaN.
    NanAllOnes,
    /// No infinity and no negative zero, whose encoding is the one NaN.
    NanNegativeZero,
    /// Every encoding is a finite number.
    Finite,
    /// Powers of two only: no sign, no zero and no infinity. All ones is NaN.
    Scale,
}

#[derive(Clone, Copy)]
struct Layout {
    keyword: &'static str,
    width: u32,
    /// The significand's bits, its leading one included.
    precision: u32,
    bias: i32,
    specials: Specials,
}

macro_rules! formats {
    ($($name:ident = $keyword:tt, $width:literal, $precision:literal, $bias:literal, $specials:ident, $doc:literal;)*) => {
        /// The encoding of one of the builtin float types.
        ///
        /// ```
        /// use irkind_builtin::FloatFormat;
        ///
        /// let format = FloatFormat::from_keyword("f8E4M3FN").unwrap();
        /// assert_eq!((format.width(), format.precision()), (8, 4));
        /// assert_eq!(format.largest().to_f64(), 448.0);
        /// assert!(format.has_nan() && !format.has_infinity());
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Param)]
        pub enum FloatFormat {
            $(#[doc = concat!("`", $keyword, "`: ", $doc, ".")] #[param(keyword = $keyword)] $name,)*
        }

        impl FloatFormat {
            /// Every format, narrowest first.
            pub const ALL: [Self; 18] = [$(Self::$name),*];

            const LAYOUTS: &[Layout; 18] = &[$(Layout {
                keyword: $keyword,
                width: $width,
                precision: $precision,
                bias: $bias,
                specials: Specials::$specials,
            }),*];

            /// The format whose type is written `keyword`.
            pub fn from_keyword(keyword: &str) -> Option<Self> {
                match keyword {
                    $($keyword => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}

formats! {
    F4E2M1FN = "f4E2M1FN", 4, 2, 1, Finite, "4 bits, finite values only";
    F6E2M3FN = "f6E2M3FN", 6, 4, 1, Finite, "6 bits, 2 of them exponent, finite values only";
    F6E3M2FN = "f6E3M2FN", 6, 3, 3, Finite, "6 bits, 3 of them exponent, finite values only";
    F8E3M4 = "f8E3M4", 8, 5, 3, Ieee, "8 bits, 3 of them exponent, in IEEE style";
    F8E4M3 = "f8E4M3", 8, 4, 7, Ieee, "8 bits, 4 of them exponent, in IEEE style";
    F8E4M3FN = "f8E4M3FN", 8, 4, 7, NanAllOnes, "8 bits, 4 of them exponent, without infinity";
    F8E4M3FNUZ = "f8E4M3FNUZ", 8, 4, 8, NanNegativeZero, "8 bits, 4 of them exponent, without infinity or -0";
    F8E4M3B11FNUZ = "f8E4M3B11FNUZ", 8, 4, 11, NanNegativeZero, "as `f8E4M3FNUZ`, with an exponent bias of 11";
    F8E5M2 = "f8E5M2", 8, 3, 15, Ieee, "8 bits, 5 of them exponent, in IEEE style";
    F8E5M2FNUZ = "f8E5M2FNUZ", 8, 3, 16, NanNegativeZero, "8 bits, 5 of them exponent, without infinity or -0";
    F8E8M0FNU = "f8E8M0FNU", 8, 1, 127, Scale, "a power of two in 8 bits, without sign, zero or infinity";
    BF16 = "bf16", 16, 8, 127, Ieee, "the upper half of an `f32`";
    F16 = "f16", 16, 11, 15, Ieee, "IEEE half precision";
    TF32 = "tf32", 19, 11, 127, Ieee, "the range of `f32` and the precision of `f16`, in 19 bits";
    F32 = "f32", 32, 24, 127, Ieee, "IEEE single precision";
    F64 = "f64", 64, 53, 1023, Ieee, "IEEE double precision";
    F80 = "f80", 80, 64, 16383, X87, "x87 extended precision";
    F128 = "f128", 128, 113, 16383, Ieee, "IEEE quadruple precision";
}

/// The size of a float, whatever its format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Magnitude {
    /// `significand * 2^exponent`.
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    /// The payload starts at the top bit, which marks a quiet NaN.
    Nan {
        payload: u128,
    },
}

const QUIET_NAN: Magnitude = Magnitude::Nan { payload: 1 << 127 };

impl FloatFormat {
    #[inline]
    fn layout(self) -> &'static Layout {
        &Self::LAYOUTS[self as usize]
    }

    /// How the type is written: `f32`, `bf16`.
    #[inline]
    pub fn keyword(self) -> &'static str {
        self.layout().keyword
    }

    /// The number of bits in a value.
    #[inline]
    pub fn width(self) -> u32 {
        self.layout().width
    }

    /// The number of significant bits, the leading one included.
    #[inline]
    pub fn precision(self) -> u32 {
        self.layout().precision
    }

    /// Whether the format has infinities.
    pub fn has_infinity(self) -> bool {
        matches!(self.layout().specials, Specials::Ieee | Specials::X87)
    }

    /// Whether the format has a NaN.
    pub fn has_nan(self) -> bool {
        self.layout().specials != Specials::Finite
    }

    /// Whether the format has negative values.
    pub fn has_sign(self) -> bool {
        self.layout().specials != Specials::Scale
    }

    #[inline]
    fn sign_bit(self) -> u128 {
        u128::from(self.has_sign()) << (self.width() - 1)
    }

    /// The bits of the largest finite value.
    pub(super) fn largest_bits(self) -> u128 {
        self.store_leading_bit(self.largest_magnitude())
    }

    /// The largest finite encoding, without a sign or a stored leading bit.
    #[inline]
    fn largest_magnitude(self) -> u128 {
        let Layout { width, precision, specials, .. } = *self.layout();
        match specials {
            Specials::Ieee => ones(width - 1) - (1 << (precision - 1)),
            Specials::X87 => ones(width - 2) - (1 << (precision - 1)),
            Specials::NanAllOnes => ones(width - 1) - 1,
            Specials::NanNegativeZero | Specials::Finite => ones(width - 1),
            Specials::Scale => ones(width) - 1,
        }
    }

    /// Turns an exponent and a fraction into x87's layout, where that is the format's.
    fn store_leading_bit(self, magnitude: u128) -> u128 {
        if self.layout().specials != Specials::X87 {
            return magnitude;
        }
        let exponent = magnitude >> 63;
        exponent << 64 | u128::from(exponent != 0) << 63 | magnitude & ones(63)
    }

    /// Whether `bits` are negative, and their magnitude. An `f80` whose leading bit contradicts its
    /// exponent counts as a NaN.
    pub(super) fn decode(self, bits: u128) -> (bool, Magnitude) {
        // Naming the common formats gives each a copy in which the layout is constant.
        match self {
            Self::F32 => Self::F32.decode_by_layout(bits),
            Self::F64 => Self::F64.decode_by_layout(bits),
            _ => self.decode_by_layout(bits),
        }
    }

    #[inline(always)]
    fn decode_by_layout(self, bits: u128) -> (bool, Magnitude) {
        let Layout { precision, bias, specials, .. } = *self.layout();
        let (negative, mut magnitude) = (bits & self.sign_bit() != 0, bits & !self.sign_bit());
        if specials == Specials::X87 {
            let stored = magnitude;
            magnitude = stored >> 64 << 63 | stored & ones(63);
            if self.store_leading_bit(magnitude) != stored {
                return (negative, QUIET_NAN);
            }
        }
        let fraction_bits = precision - 1;
        let (field, fraction) = ((magnitude >> fraction_bits) as i32, magnitude & ones(fraction_bits));
        let magnitude = if magnitude > self.largest_magnitude() {
            match (self.has_infinity(), fraction) {
                (true, 0) => Magnitude::Infinite,
                (true, _) => Magnitude::Nan { payload: fraction << (128 - fraction_bits) },
                (false, _) => QUIET_NAN,
            }
        } else if specials == Specials::NanNegativeZero && negative && magnitude == 0 {
            return (false, QUIET_NAN);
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

    /// The bits of the nearest value, ties to even; see [`FloatValue::convert`](super::FloatValue::convert).
    pub(super) fn encode(self, negative: bool, magnitude: Magnitude) -> Option<u128> {
        let Layout { precision, specials, .. } = *self.layout();
        let largest = self.largest_magnitude();
        let encoded = match (magnitude, specials) {
            (Magnitude::Finite { significand: 1.., .. } | Magnitude::Infinite, Specials::Scale) if negative => {
                return None;
            }
            (Magnitude::Finite { significand, exponent }, _) => {
                self.round(significand, exponent).min(largest + u128::from(self.has_nan()))
            }
            (_, Specials::Finite) => return None,
            (Magnitude::Nan { payload }, Specials::Ieee | Specials::X87) => match payload >> (129 - precision) {
                0 => (largest + 1) | 1 << (precision - 2),
                fraction => (largest + 1) | fraction,
            },
            // Just past the largest finite value lies infinity or, in a format without one, NaN.
            _ => largest + 1,
        };
        let signed = negative && !(specials == Specials::NanNegativeZero && encoded == 0);
        Some(self.store_leading_bit(encoded) | if signed { self.sign_bit() } else { 0 })
    }

    /// The exponent field and fraction nearest to `significand * 2^exponent`. On overflow, some
    /// number above the largest finite encoding.
    fn round(self, significand: u128, exponent: i32) -> u128 {
        if significand == 0 {
            return 0;
        }
        let Layout { precision, bias, specials, .. } = *self.layout();
        let fraction_bits = precision as i32 - 1;
        let lowest_field = i32::from(specials != Specials::Scale);
        let field = (exponent + significand.ilog2() as i32 + bias).max(lowest_field);
        if field as u128 > self.largest_magnitude() >> fraction_bits {
            return u128::MAX;
        }
        let rounded = match field - bias - fraction_bits - exponent {
            dropped @ ..=0 => significand << -dropped,
            dropped @ 1..128 => {
                let (kept, rest, half) =
                    (significand >> dropped, significand & ones(dropped as u32), 1 << (dropped - 1));
                kept + u128::from(rest > half || (rest == half && kept & 1 == 1))
            }
            // No format has 127 significant bits, so this is under half of the smallest value.
            _ => 0,
        };
        // Adding the significand, leading bit and all, lets a carry step the exponent.
        (((field as u128) << fraction_bits) + rounded).saturating_sub(1 << fraction_bits)
    }
}

impl fmt::Display for FloatFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.keyword())
    }
}

/// A mask of the low `count` bits, for `count` under 128.
fn ones(count: u32) -> u128 {
    (1 << count) - 1
}
