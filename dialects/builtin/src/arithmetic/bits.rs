//! Tests, counts, combines and shifts the bits of integers of a fixed width.

use super::fixed::{FixedInt, Operands, Repr, high};
use irkind::{Error, Result, ensure};
use std::ops::Not;

/// # Tests and counts
impl FixedInt {
    /// Whether no bit is set.
    #[inline]
    pub fn is_zero(&self) -> bool {
        match self.repr() {
            Repr::Narrow(bits) => bits == 0,
            Repr::Wide(bits) => bits.find_bit(true).is_none(),
        }
    }

    /// Whether the unsigned value is 1.
    #[inline]
    pub fn is_one(&self) -> bool {
        self.unsigned_width() == 1
    }

    /// Whether every bit is set.
    #[inline]
    pub fn is_all_ones(&self) -> bool {
        self.trailing_ones() == self.width
    }

    /// Whether the top bit is set, so that the signed value is below zero.
    #[inline]
    pub fn is_negative(&self) -> bool {
        match self.repr() {
            Repr::Narrow(bits) => bits.cast_signed() < 0,
            Repr::Wide(bits) => bits.significant_bits() == self.width,
        }
    }

    /// Whether exactly one bit is set.
    #[inline]
    pub fn is_power_of_two(&self) -> bool {
        self.count_ones() == 1
    }

    /// The bit at `index`, counted from the lowest, or `None` if that is not below the width.
    #[inline]
    pub fn bit(&self, index: u32) -> Option<bool> {
        (index < self.width).then(|| match self.repr() {
            Repr::Narrow(bits) => bits >> (self.spare() + index) & 1 == 1,
            Repr::Wide(bits) => bits[index as usize / 64] >> (index % 64) & 1 == 1,
        })
    }

    /// How many bits are set.
    #[inline]
    pub fn count_ones(&self) -> u32 {
        match self.repr() {
            Repr::Narrow(bits) if self.width <= 64 => ((bits >> 64) as u64).count_ones(),
            Repr::Narrow(bits) => bits.count_ones(),
            Repr::Wide(bits) => bits.iter().map(|word| word.count_ones()).sum(),
        }
    }

    /// How many zeros are above the highest set bit. For zero it is the width.
    #[inline]
    pub fn leading_zeros(&self) -> u32 {
        match self.repr() {
            Repr::Narrow(bits) if self.width <= 64 => ((bits >> 64) as u64).leading_zeros().min(self.width),
            Repr::Narrow(bits) => bits.leading_zeros().min(self.width),
            Repr::Wide(bits) => self.width - bits.significant_bits(),
        }
    }

    /// How many zeros are below the lowest set bit. For zero it is the width.
    #[inline]
    pub fn trailing_zeros(&self) -> u32 {
        match self.repr() {
            Repr::Narrow(bits) => bits.trailing_zeros() - self.spare(),
            Repr::Wide(bits) => bits.find_bit(true).unwrap_or(self.width),
        }
    }

    /// How many ones are above the highest clear bit.
    #[inline]
    pub fn leading_ones(&self) -> u32 {
        (!self).leading_zeros()
    }

    /// How many ones are below the lowest clear bit.
    #[inline]
    pub fn trailing_ones(&self) -> u32 {
        match self.repr() {
            Repr::Narrow(bits) => bits.unbounded_shr(self.spare()).trailing_ones(),
            Repr::Wide(bits) => bits.find_bit(false).unwrap_or(self.width),
        }
    }

    /// The least width that holds the unsigned value.
    #[inline]
    pub fn unsigned_width(&self) -> u32 {
        self.width - self.leading_zeros()
    }

    /// The least width that holds the signed value, with its sign bit.
    #[inline]
    pub fn signed_width(&self) -> u32 {
        self.width - if self.is_negative() { self.leading_ones() } else { self.leading_zeros() } + 1
    }
}

/// # Logic and shifts
///
/// `!` flips every bit. Shifting by the width or more is no error: it shifts every bit out.
impl FixedInt {
    /// The bits that are set in both.
    ///
    /// # Errors
    /// If the widths differ.
    #[inline]
    pub fn and(&self, rhs: &Self) -> Result<Self> {
        self.bitwise(rhs, |a, b| a & b)
    }

    /// The bits that are set in either.
    ///
    /// # Errors
    /// If the widths differ.
    #[inline]
    pub fn or(&self, rhs: &Self) -> Result<Self> {
        self.bitwise(rhs, |a, b| a | b)
    }

    /// The bits that are set in exactly one.
    ///
    /// # Errors
    /// If the widths differ.
    #[inline]
    pub fn xor(&self, rhs: &Self) -> Result<Self> {
        self.bitwise(rhs, |a, b| a ^ b)
    }

    #[inline]
    fn bitwise(&self, rhs: &Self, combine: impl Fn(u128, u128) -> u128) -> Result<Self> {
        Ok(match self.operands(rhs)? {
            Operands::Narrow(a, b) => self.with_narrow(combine(a, b)),
            Operands::Wide(a, b) => self.with_wide(|| a.zip_with(b, |a, b| combine(a.into(), b.into()) as u64)),
        })
    }

    /// Shifts left, filling with zeros.
    #[inline]
    #[must_use]
    pub fn shl(&self, amount: u32) -> Self {
        match self.repr() {
            Repr::Narrow(bits) => self.with_narrow(bits.unbounded_shl(amount)),
            Repr::Wide(bits) => self.with_wide(|| bits.shl(amount)),
        }
    }

    /// Shifts left, and tells whether the unsigned value overflowed or `amount` is not below the width.
    #[inline]
    pub fn unsigned_overflowing_shl(&self, amount: u32) -> (Self, bool) {
        (self.shl(amount), amount >= self.width || amount > self.leading_zeros())
    }

    /// Shifts left, and tells whether the signed value overflowed or `amount` is not below the width.
    #[inline]
    pub fn signed_overflowing_shl(&self, amount: u32) -> (Self, bool) {
        (self.shl(amount), amount.saturating_add(self.signed_width()) > self.width)
    }

    /// Shifts right, filling with zeros.
    #[inline]
    #[must_use]
    pub fn logical_shr(&self, amount: u32) -> Self {
        match self.repr() {
            Repr::Narrow(bits) => self.with_top_of(bits.unbounded_shr(amount)),
            Repr::Wide(bits) => self.with_wide(|| bits.shr(amount)),
        }
    }

    /// Shifts right, filling with copies of the sign bit.
    #[inline]
    #[must_use]
    pub fn arithmetic_shr(&self, amount: u32) -> Self {
        match self.repr() {
            Repr::Narrow(bits) => self.with_top_of(bits.cast_signed().unbounded_shr(amount).cast_unsigned()),
            Repr::Wide(_) => self.with_wide(|| match self.is_negative() {
                true => (!(!self).logical_shr(amount)).into_words(),
                false => self.logical_shr(amount).into_words(),
            }),
        }
    }

    /// Shifts left, filling with the bits that were shifted out.
    #[inline]
    #[must_use]
    pub fn rotate_left(&self, amount: u32) -> Self {
        let amount = amount % self.width.max(1);
        self.shl(amount).or(&self.logical_shr(self.width - amount)).expect("a shift keeps the width")
    }

    /// Shifts right, filling with the bits that were shifted out.
    #[inline]
    #[must_use]
    pub fn rotate_right(&self, amount: u32) -> Self {
        self.rotate_left(self.width - amount % self.width.max(1))
    }

    /// The `width` bits from the one at `start` upward.
    ///
    /// # Errors
    /// If they go past the top.
    #[inline]
    pub fn extract(&self, start: u32, width: u32) -> Result<Self> {
        let fits = start.checked_add(width).is_some_and(|end| end <= self.width);
        ensure!(fits, "{width} bits from bit {start} are not within {} bits", self.width);
        Ok(self.logical_shr(start).zero_resize(width))
    }

    /// These bits above those of `low`.
    ///
    /// # Errors
    /// If the widths add up to more than `u32::MAX`.
    #[inline]
    pub fn concat(&self, low: &Self) -> Result<Self> {
        let width = self.width.checked_add(low.width).ok_or_else(|| Error::new("the joint width overflows"))?;
        self.zero_resize(width).shl(low.width).or(&low.zero_resize(width))
    }

    /// A narrow integer of this one's width, from the top bits of `word`.
    #[inline]
    fn with_top_of(&self, word: u128) -> Self {
        let mask = if self.width <= 64 { high(u64::MAX.unbounded_shl(64 - self.width)) } else { !0 << self.spare() };
        self.with_narrow(word & mask)
    }
}

impl Not for &FixedInt {
    type Output = FixedInt;

    #[inline]
    fn not(self) -> FixedInt {
        match self.repr() {
            Repr::Narrow(bits) => self.with_top_of(!bits),
            Repr::Wide(bits) => self.with_wide(|| bits.zip_with(bits, |word, _| !word)),
        }
    }
}

impl Not for FixedInt {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        !&self
    }
}
