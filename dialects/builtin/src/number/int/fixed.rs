//! An integer of a fixed width: how it is stored, made, read and resized.

use crate::IntValue;
use irkind::{Error, Result, ensure};
use num_bigint::{BigInt, BigUint, Sign};
use std::fmt;

/// A fixed number of bits with two's complement arithmetic, like LLVM's `APInt`.
///
/// It has no sign of its own. Where the sign matters, a method says how it reads the bits: `signed_div` or
/// `unsigned_div`. Operands of different widths are an error. Up to 128 bits, nothing is allocated.
///
/// ```
/// use irkind_builtin::{Builtin, FixedInt, IntegerAttr};
///
/// let ctx = irkind::Context::new();
/// ctx.load::<Builtin>();
/// let (a, b): (IntegerAttr, IntegerAttr) = (ctx.parse("255 : i8")?, ctx.parse("2 : i8")?);
/// assert_eq!((a.bits().to_u64(), a.bits().to_i64()), (Some(255), Some(-1)));
///
/// let quotient = a.bits().unsigned_div(&b.bits())?;
/// assert_eq!(IntegerAttr::from_bits(&ctx, a.ty(), &quotient)?.to_string(), "127 : i8");
/// assert!(quotient.signed_overflowing_add(&b.bits())?.1);
/// assert!(quotient.wrapping_add(&FixedInt::one(16)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FixedInt {
    pub(super) width: u32,
    pub(super) repr: Repr,
}

/// The bits of a [`FixedInt`]. Its width alone decides the variant, so equal integers are stored alike.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Repr {
    /// Up to 128 bits, at the top of the word with zeros below them. Placed there, they wrap, overflow and compare
    /// as the whole word does, so the processor's own operations serve every width.
    Inline(u128),
    /// More than 128 bits, read as unsigned.
    Heap(BigUint),
}

/// The bits of two integers of one width.
pub(super) enum Operands<'a> {
    Inline(u128, u128),
    Heap(&'a BigUint, &'a BigUint),
}

impl FixedInt {
    /// `value` in `width` bits. It may be in the signed or in the unsigned range, so -1 and 255 give the same 8 bits.
    ///
    /// # Errors
    /// If it is in neither range.
    #[inline]
    pub fn new(width: u32, value: impl Into<IntValue>) -> Result<Self> {
        let value = value.into();
        let needed = value.value_bits() + u64::from(value.is_negative());
        ensure!(needed <= width.into(), "{value:?} does not fit in {width} bits");
        Ok(Self::wrapping(width, value))
    }

    /// The low `width` bits of `value` in two's complement.
    #[inline]
    pub fn wrapping(width: u32, value: impl Into<IntValue>) -> Self {
        let value = value.into();
        match value.to_i128() {
            Some(value) if width <= 128 => Self::from_low_bits(width, value.cast_unsigned()),
            _ => Self::wrapping_big(width, value.into()),
        }
    }

    fn wrapping_big(width: u32, value: BigInt) -> Self {
        let (sign, magnitude) = value.into_parts();
        Self::from_big(width, magnitude).negated_if(sign == Sign::Minus)
    }

    /// The low `width` bits of `bits`, for a width of at most 128.
    #[inline]
    pub(super) fn from_low_bits(width: u32, bits: u128) -> Self {
        Self { width, repr: Repr::Inline(bits.unbounded_shl(128 - width)) }
    }

    /// The low `width` bits of `bits`, for any width.
    pub(super) fn from_big(width: u32, mut bits: BigUint) -> Self {
        if width <= 128 {
            let low = bits.iter_u64_digits().take(2).rev().fold(0, |low, digit| low << 64 | u128::from(digit));
            return Self::from_low_bits(width, low);
        }
        match bits.bits().saturating_sub(width.into()) {
            0 => {}
            // The carry of a sum is cleared in place, which saves allocating a mask.
            1 => bits.set_bit(width.into(), false),
            _ => bits &= low_mask(width),
        }
        Self { width, repr: Repr::Heap(bits) }
    }

    /// An integer of this one's width with other inline bits.
    #[inline]
    pub(super) fn with_inline(&self, bits: u128) -> Self {
        Self { width: self.width, repr: Repr::Inline(bits) }
    }

    /// How many bits of an inline word lie below the value.
    #[inline]
    pub(super) fn spare(&self) -> u32 {
        128 - self.width
    }

    /// The bits of both operands, if their widths agree.
    #[inline]
    pub(super) fn operands<'a>(&'a self, rhs: &'a Self) -> Result<Operands<'a>> {
        match (&self.repr, &rhs.repr) {
            (&Repr::Inline(a), &Repr::Inline(b)) if self.width == rhs.width => Ok(Operands::Inline(a, b)),
            (Repr::Heap(a), Repr::Heap(b)) if self.width == rhs.width => Ok(Operands::Heap(a, b)),
            _ => Err(mixed_widths(self.width, rhs.width)),
        }
    }

    /// Zero.
    #[inline]
    pub fn zero(width: u32) -> Self {
        Self::wrapping(width, 0)
    }

    /// One.
    #[inline]
    pub fn one(width: u32) -> Self {
        Self::wrapping(width, 1)
    }

    /// Every bit set: -1, or the greatest unsigned value.
    #[inline]
    pub fn all_ones(width: u32) -> Self {
        Self::wrapping(width, -1)
    }

    /// The least signed value.
    #[inline]
    pub fn signed_lowest(width: u32) -> Self {
        Self::one(width).shl(width.saturating_sub(1))
    }

    /// The greatest signed value.
    #[inline]
    pub fn signed_largest(width: u32) -> Self {
        Self::all_ones(width).logical_shr(1)
    }

    /// The number of bits.
    #[inline]
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The bits read as signed.
    #[inline]
    pub fn to_signed(&self) -> IntValue {
        match self.repr {
            Repr::Inline(bits) => bits.cast_signed().unbounded_shr(self.spare()).into(),
            Repr::Heap(_) => self.to_signed_big().into(),
        }
    }

    pub(super) fn to_signed_big(&self) -> BigInt {
        let sign = if self.is_negative() { Sign::Minus } else { Sign::Plus };
        BigInt::from_biguint(sign, self.wrapping_abs().into_unsigned_big())
    }

    fn into_unsigned_big(self) -> BigUint {
        match self.repr {
            Repr::Inline(bits) => bits.unbounded_shr(self.spare()).into(),
            Repr::Heap(bits) => bits,
        }
    }

    /// The bits read as unsigned.
    #[inline]
    pub fn to_unsigned(&self) -> IntValue {
        match &self.repr {
            Repr::Inline(bits) => bits.unbounded_shr(self.spare()).into(),
            Repr::Heap(bits) => bits.clone().into(),
        }
    }

    /// The bits read as signed, if that fits an `i64`.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.repr {
            Repr::Inline(bits) if self.width <= 64 => Some(((bits >> 64) as i64).unbounded_shr(64 - self.width)),
            _ => self.to_signed().to_i64(),
        }
    }

    /// The bits read as unsigned, if that fits a `u64`.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        match &self.repr {
            Repr::Inline(bits) => bits.unbounded_shr(self.spare()).try_into().ok(),
            Repr::Heap(bits) => bits.try_into().ok(),
        }
    }

    /// It in `width` bits: the top ones are dropped, or zeros are added above it.
    #[inline]
    #[must_use]
    pub fn zero_resize(&self, width: u32) -> Self {
        match self.repr {
            Repr::Inline(bits) if width <= 128 => Self::from_low_bits(width, bits.unbounded_shr(self.spare())),
            _ => Self::from_big(width, self.clone().into_unsigned_big()),
        }
    }

    /// It in `width` bits: the top ones are dropped, or copies of the sign bit are added above it.
    #[inline]
    #[must_use]
    pub fn sign_resize(&self, width: u32) -> Self {
        Self::wrapping(width, self.to_signed())
    }

    /// Its low `width` bits.
    ///
    /// # Errors
    /// If it has fewer.
    #[inline]
    pub fn truncate(&self, width: u32) -> Result<Self> {
        ensure!(width <= self.width, "{} bits cannot be truncated to {width}", self.width);
        Ok(self.zero_resize(width))
    }

    /// The same unsigned value in `width` bits.
    ///
    /// # Errors
    /// If it has more.
    #[inline]
    pub fn zero_extend(&self, width: u32) -> Result<Self> {
        self.check_extends_to(width).map(|()| self.zero_resize(width))
    }

    /// The same signed value in `width` bits.
    ///
    /// # Errors
    /// If it has more.
    #[inline]
    pub fn sign_extend(&self, width: u32) -> Result<Self> {
        self.check_extends_to(width).map(|()| self.sign_resize(width))
    }

    #[inline]
    fn check_extends_to(&self, width: u32) -> Result<()> {
        ensure!(width >= self.width, "{} bits cannot be extended to {width}", self.width);
        Ok(())
    }
}

/// The number whose low `width` bits are set.
pub(super) fn low_mask(width: u32) -> BigUint {
    let mut mask = BigUint::ZERO;
    mask.set_bit(width.into(), true);
    mask - 1u32
}

#[cold]
pub(super) fn mixed_widths(left: u32, right: u32) -> Error {
    Error::new(format_args!("the widths differ: {left} bits and {right} bits"))
}

/// A single bit.
impl From<bool> for FixedInt {
    #[inline]
    fn from(value: bool) -> Self {
        Self::wrapping(1, value)
    }
}

/// Shows the signed value and the width: `-1 : i8`.
impl fmt::Debug for FixedInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} : i{}", self.to_signed(), self.width)
    }
}
