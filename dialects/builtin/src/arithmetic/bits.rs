//! Tests, counts, combines and shifts the bits of integers of a fixed width.

use super::fixed::{FixedInt, Operands, Repr, high, low_mask};
use irkind::{Error, Result, ensure};
use num_bigint::BigUint;
use std::ops::Not;

/// # Tests and counts
impl FixedInt {
    /// Whether no bit is set.
    #[inline]
    pub fn is_zero(&self) -> bool {
        match &self.repr {
            Repr::Inline(bits) => *bits == 0,
            Repr::Heap(bits) => *bits == BigUint::ZERO,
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
        match &self.repr {
            Repr::Inline(bits) => bits.cast_signed() < 0,
            Repr::Heap(bits) => bits.bits() == u64::from(self.width),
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
        (index < self.width).then(|| match &self.repr {
            Repr::Inline(bits) => bits >> (self.spare() + index) & 1 == 1,
            Repr::Heap(bits) => bits.bit(index.into()),
        })
    }

    /// How many bits are set.
    #[inline]
    pub fn count_ones(&self) -> u32 {
        match &self.repr {
            Repr::Inline(bits) if self.width <= 64 => (bits >> 64).count_ones(),
            Repr::Inline(bits) => bits.count_ones(),
            Repr::Heap(bits) => bits.count_ones() as u32,
        }
    }

    /// How many zeros are above the highest set bit. For zero it is the width.
    #[inline]
    pub fn leading_zeros(&self) -> u32 {
        match &self.repr {
            Repr::Inline(bits) => bits.leading_zeros().min(self.width),
            Repr::Heap(bits) => self.width - bits.bits() as u32,
        }
    }

    /// How many zeros are below the lowest set bit. For zero it is the width.
    #[inline]
    pub fn trailing_zeros(&self) -> u32 {
        match &self.repr {
            Repr::Inline(bits) => bits.trailing_zeros() - self.spare(),
            Repr::Heap(bits) => bits.trailing_zeros().map_or(self.width, |count| count as u32),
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
        match &self.repr {
            Repr::Inline(bits) => bits.unbounded_shr(self.spare()).trailing_ones(),
            Repr::Heap(bits) => bits.trailing_ones() as u32,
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
        self.bitwise(rhs, |a, b| a & b, |a, b| a & b)
    }

    /// The bits that are set in either.
    ///
    /// # Errors
    /// If the widths differ.
    #[inline]
    pub fn or(&self, rhs: &Self) -> Result<Self> {
        self.bitwise(rhs, |a, b| a | b, |a, b| a | b)
    }

    /// The bits that are set in exactly one.
    ///
    /// # Errors
    /// If the widths differ.
    #[inline]
    pub fn xor(&self, rhs: &Self) -> Result<Self> {
        self.bitwise(rhs, |a, b| a ^ b, |a, b| a ^ b)
    }

    #[inline]
    fn bitwise(
        &self,
        rhs: &Self,
        inline: impl FnOnce(u128, u128) -> u128,
        heap: impl FnOnce(&BigUint, &BigUint) -> BigUint,
    ) -> Result<Self> {
        Ok(match self.operands(rhs)? {
            Operands::Inline(a, b) => self.with_inline(inline(a, b)),
            Operands::Heap(a, b) => self.with_heap(|| heap(a, b)),
        })
    }

    /// Shifts left, filling with zeros.
    #[inline]
    #[must_use]
    pub fn shl(&self, amount: u32) -> Self {
        match &self.repr {
            Repr::Inline(bits) => self.with_inline(bits.unbounded_shl(amount)),
            Repr::Heap(bits) => self.with_heap(|| bits << amount.min(self.width)),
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
        match &self.repr {
            Repr::Inline(bits) => self.with_top_of(bits.unbounded_shr(amount)),
            Repr::Heap(bits) => self.with_heap(|| bits >> amount),
        }
    }

    /// Shifts right, filling with copies of the sign bit.
    #[inline]
    #[must_use]
    pub fn arithmetic_shr(&self, amount: u32) -> Self {
        match &self.repr {
            Repr::Inline(bits) => self.with_top_of(bits.cast_signed().unbounded_shr(amount).cast_unsigned()),
            Repr::Heap(bits) => self.with_heap(|| match self.is_negative() {
                true => ((low_mask(self.width) ^ bits) >> amount) ^ low_mask(self.width),
                false => bits >> amount,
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

    /// An inline integer of this one's width, from the top bits of `word`.
    #[inline]
    fn with_top_of(&self, word: u128) -> Self {
        let mask = if self.width <= 64 { high(u64::MAX.unbounded_shl(64 - self.width)) } else { !0 << self.spare() };
        self.with_inline(word & mask)
    }
}

impl Not for &FixedInt {
    type Output = FixedInt;

    #[inline]
    fn not(self) -> FixedInt {
        match &self.repr {
            Repr::Inline(bits) => self.with_top_of(!bits),
            Repr::Heap(bits) => self.with_heap(|| low_mask(self.width) ^ bits),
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
