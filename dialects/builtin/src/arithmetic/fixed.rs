//! An integer of a fixed width: how it is stored, made, read and resized.

use super::words::{Operand, Words};
use crate::IntValue;
use irkind::{Error, Result, ensure};
use num_bigint::{BigInt, BigUint, Sign};
use std::fmt;

/// A fixed number of bits with two's complement arithmetic, like LLVM's `APInt`.
///
/// It has no sign of its own. Where the sign matters, a method says how it reads the bits: `signed_div` or
/// `unsigned_div`. Operands of different widths are an error. Up to 256 bits, the usual operations do not allocate.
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
    /// The bits of an integer of up to 256, least significant word first. What they do not fill is zero.
    short: [u64; 4],
    /// The bits of a wider one.
    long: Option<Box<[u64]>>,
}

/// The bits of a [`FixedInt`]. Telling the two cases apart by the width is faster than storing an enum.
pub(super) enum Repr<'a> {
    /// Up to 128 bits, at the top of the word with zeros below them. Placed there, they wrap, overflow and compare
    /// as the whole word does, so the processor's own operations serve every width.
    ///
    /// Up to 64 bits the low half is zero. Shifts and divisions of 64 bits are several times faster than those of 128,
    /// so they have a branch for that case.
    Narrow(u128),
    /// More than 128 bits, with zeros above the width.
    Wide(Operand<'a>),
}

/// The bits of two integers of one width.
pub(super) enum Operands<'a> {
    Narrow(u128, u128),
    Wide(Operand<'a>, Operand<'a>),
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
            _ => Self::wrapping_big(width, value),
        }
    }

    fn wrapping_big(width: u32, value: IntValue) -> Self {
        let (sign, magnitude) = BigInt::from(value).into_parts();
        Self::from_big(width, &magnitude).negated_if(sign == Sign::Minus)
    }

    /// The low `width` bits of `bits`, for a width of at most 128.
    #[inline(always)]
    pub(super) fn from_low_bits(width: u32, bits: u128) -> Self {
        let top = if width <= 64 { high((bits as u64).unbounded_shl(64 - width)) } else { bits << (128 - width) };
        Self::from_narrow(width, top)
    }

    /// The unsigned value of `bits`, which are this integer's narrow bits.
    #[inline(always)]
    pub(super) fn unsigned_of(&self, bits: u128) -> u128 {
        if self.width <= 64 {
            ((bits >> 64) as u64).unbounded_shr(64 - self.width).into()
        } else {
            bits >> self.spare()
        }
    }

    /// The signed value of `bits`, which are this integer's narrow bits.
    #[inline(always)]
    pub(super) fn signed_of(&self, bits: u128) -> i128 {
        let bits = bits.cast_signed();
        if self.width <= 64 {
            ((bits >> 64) as i64).unbounded_shr(64 - self.width).into()
        } else {
            bits >> self.spare()
        }
    }

    /// The low `width` bits of `bits`, for any width.
    fn from_big(width: u32, bits: &BigUint) -> Self {
        if width <= 128 {
            let low = bits.iter_u64_digits().take(2).rev().fold(0, |low, digit| low << 64 | u128::from(digit));
            return Self::from_low_bits(width, low);
        }
        let mut wide = Words::from_big(width.div_ceil(64) as usize, bits);
        wide.truncate(width);
        Self { width, short: wide.short, long: wide.long }
    }

    /// An integer of this one's width, which is above 128, with the low bits of what `compute` returns.
    #[inline(always)]
    pub(super) fn with_wide(&self, compute: impl FnOnce() -> Words) -> Self {
        let width = self.width;
        let Words { short, long, .. } = out_of_line(move || {
            let mut wide = compute();
            wide.truncate(width);
            wide
        });
        Self { width, short, long }
    }

    /// An integer of this one's width with other narrow bits.
    #[inline]
    pub(super) fn with_narrow(&self, bits: u128) -> Self {
        Self::from_narrow(self.width, bits)
    }

    /// How many bits of a narrow word lie below the value.
    #[inline]
    pub(super) fn spare(&self) -> u32 {
        128 - self.width
    }

    /// The bits of both operands, if their widths agree.
    #[inline(always)]
    pub(super) fn operands<'a>(&'a self, rhs: &'a Self) -> Result<Operands<'a>> {
        match self.repr() {
            _ if self.width != rhs.width => Err(mixed_widths(self.width, rhs.width)),
            Repr::Narrow(bits) => Ok(Operands::Narrow(bits, rhs.narrow())),
            Repr::Wide(bits) => Ok(Operands::Wide(bits, rhs.wide())),
        }
    }

    #[inline(always)]
    pub(super) fn repr(&self) -> Repr<'_> {
        if self.width <= 128 { Repr::Narrow(self.narrow()) } else { Repr::Wide(self.wide()) }
    }

    pub(super) fn into_words(self) -> Words {
        Words { len: self.width.div_ceil(64) as usize, short: self.short, long: self.long }
    }

    #[inline(always)]
    fn from_narrow(width: u32, bits: u128) -> Self {
        Self { width, short: [bits as u64, (bits >> 64) as u64, 0, 0], long: None }
    }

    #[inline(always)]
    fn narrow(&self) -> u128 {
        high(self.short[1]) | u128::from(self.short[0])
    }

    #[inline(always)]
    fn wide(&self) -> Operand<'_> {
        Words { len: self.width.div_ceil(64) as usize, short: self.short, long: self.long.as_deref() }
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
        match self.repr() {
            Repr::Narrow(bits) => self.signed_of(bits).into(),
            Repr::Wide(bits) => signed_big(self.width, bits).into(),
        }
    }

    pub(super) fn to_unsigned_big(&self) -> BigUint {
        match self.repr() {
            Repr::Narrow(bits) => self.unsigned_of(bits).into(),
            Repr::Wide(bits) => bits.to_big(),
        }
    }

    /// The bits read as unsigned.
    #[inline]
    pub fn to_unsigned(&self) -> IntValue {
        match self.repr() {
            Repr::Narrow(bits) => self.unsigned_of(bits).into(),
            Repr::Wide(bits) => out_of_line(|| bits.to_big().into()),
        }
    }

    /// The bits read as signed, if that fits an `i64`.
    #[inline(always)]
    pub fn to_i64(&self) -> Option<i64> {
        match self.repr() {
            Repr::Narrow(bits) => self.signed_of(bits).try_into().ok(),
            Repr::Wide(bits) => signed_big(self.width, bits).try_into().ok(),
        }
    }

    /// The bits read as unsigned, if that fits a `u64`.
    #[inline(always)]
    pub fn to_u64(&self) -> Option<u64> {
        match self.repr() {
            Repr::Narrow(bits) => self.unsigned_of(bits).try_into().ok(),
            Repr::Wide(bits) => (bits.significant_bits() <= 64).then(|| bits[0]),
        }
    }

    /// It in `width` bits: the top ones are dropped, or zeros are added above it.
    #[inline(always)]
    #[must_use]
    pub fn zero_resize(&self, width: u32) -> Self {
        match self.repr() {
            Repr::Narrow(bits) if width <= 128 => Self::from_low_bits(width, self.unsigned_of(bits)),
            _ => out_of_line(|| Self::from_big(width, &self.to_unsigned_big())),
        }
    }

    /// It in `width` bits: the top ones are dropped, or copies of the sign bit are added above it.
    #[inline(always)]
    #[must_use]
    pub fn sign_resize(&self, width: u32) -> Self {
        match self.repr() {
            Repr::Narrow(bits) if width <= 128 => Self::from_low_bits(width, self.signed_of(bits).cast_unsigned()),
            _ => out_of_line(|| Self::wrapping(width, self.to_signed())),
        }
    }

    /// Its low `width` bits.
    ///
    /// # Errors
    /// If it has fewer.
    #[inline(always)]
    pub fn truncate(&self, width: u32) -> Result<Self> {
        ensure!(width <= self.width, "{} bits cannot be truncated to {width}", self.width);
        Ok(self.zero_resize(width))
    }

    /// The same unsigned value in `width` bits.
    ///
    /// # Errors
    /// If it has more.
    #[inline(always)]
    pub fn zero_extend(&self, width: u32) -> Result<Self> {
        self.check_extends_to(width).map(|()| self.zero_resize(width))
    }

    /// The same signed value in `width` bits.
    ///
    /// # Errors
    /// If it has more.
    #[inline(always)]
    pub fn sign_extend(&self, width: u32) -> Result<Self> {
        self.check_extends_to(width).map(|()| self.sign_resize(width))
    }

    #[inline]
    fn check_extends_to(&self, width: u32) -> Result<()> {
        ensure!(width >= self.width, "{} bits cannot be extended to {width}", self.width);
        Ok(())
    }
}

/// The signed value of the bits of a wide integer.
fn signed_big(width: u32, bits: Operand<'_>) -> BigInt {
    let sign_bit = BigInt::from(u8::from(bits.significant_bits() == width));
    BigInt::from(bits.to_big()) - (sign_bit << width)
}

/// The word whose high half is `half`.
#[inline(always)]
pub(super) fn high(half: u64) -> u128 {
    u128::from(half) << 64
}

/// Calls `work` in a function of its own. It keeps the code for wide integers out of the callers of an inlined method,
/// so that a narrow integer can stay in registers there.
#[inline(never)]
pub(super) fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
    work()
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
