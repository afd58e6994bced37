//! The table of float formats.

use super::encoding::ones;
use irkind::Param;
use std::fmt;

/// How a format spends the encodings that IEEE 754 gives to infinities, NaNs and negative zero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Specials {
    /// The top exponent holds the infinities and the NaNs.
    Ieee,
    /// Like `Ieee`, but the significand's leading bit is stored too.
    X87,
    /// No infinity. A magnitude of all ones is NaN.
    NanAllOnes,
    /// Like `NanAllOnes`, with no sign bit.
    Unsigned,
    /// No infinity and no negative zero, whose encoding is the one NaN.
    NanNegativeZero,
    /// Every encoding is a finite number.
    Finite,
    /// Powers of two only: no sign, no zero and no infinity. All ones is NaN.
    Scale,
}

/// How a format lays a number out in bits.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    keyword: &'static str,
    width: u32,
    /// The significand's bits, its leading one included.
    pub(crate) precision: u32,
    /// What is added to an exponent to store it.
    pub(crate) bias: i32,
    pub(crate) specials: Specials,
    /// The mask of the sign bit, or 0 if there is none.
    pub(crate) sign_bit: u128,
    /// The exponent field and the fraction of the largest finite value, with no leading bit between them.
    pub(crate) largest: u128,
}

impl Layout {
    const fn new(keyword: &'static str, width: u32, precision: u32, bias: i32, specials: Specials) -> Self {
        let sign_bit = if matches!(specials, Specials::Unsigned | Specials::Scale) { 0 } else { 1 << (width - 1) };
        let largest = match specials {
            Specials::Ieee => ones(width - 1) - (1 << (precision - 1)),
            Specials::X87 => ones(width - 2) - (1 << (precision - 1)),
            Specials::NanAllOnes => ones(width - 1) - 1,
            Specials::NanNegativeZero | Specials::Finite => ones(width - 1),
            Specials::Unsigned | Specials::Scale => ones(width) - 1,
        };
        Self { keyword, width, precision, bias, specials, sign_bit, largest }
    }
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
        #[param(no_conversions)]
        #[non_exhaustive]
        pub enum FloatFormat {
            $(#[doc = concat!("`", $keyword, "`: ", $doc, ".")] #[param(keyword = $keyword)] $name,)*
        }

        impl FloatFormat {
            /// Every format. Later versions may add more.
            pub const ALL: &'static [Self] = &[$(Self::$name),*];

            const LAYOUTS: &'static [Layout; Self::ALL.len()] =
                &[$(Layout::new($keyword, $width, $precision, $bias, Specials::$specials)),*];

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
    F8E5M3FNU = "f8E5M3FNU", 8, 4, 15, Unsigned, "8 bits, 5 of them exponent, without sign or infinity";
}

impl FloatFormat {
    #[inline]
    pub(crate) fn layout(self) -> &'static Layout {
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
    #[inline]
    pub fn has_infinity(self) -> bool {
        matches!(self.layout().specials, Specials::Ieee | Specials::X87)
    }

    /// Whether the format has a NaN.
    #[inline]
    pub fn has_nan(self) -> bool {
        self.layout().specials != Specials::Finite
    }

    /// Whether the format has negative values.
    #[inline]
    pub fn has_sign(self) -> bool {
        self.layout().sign_bit != 0
    }
}

impl fmt::Display for FloatFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.keyword())
    }
}
