//! The bits of an integer that is wider than 128.
//!
//! A `BigUint` allocates for each result, which takes several times as long as adding or multiplying a few words. So
//! these are done here, by the schoolbook methods. Those are quadratic, so long operands go to `BigUint` after all.

use num_bigint::BigUint;
use num_integer::Integer;
use std::{
    cmp::Ordering,
    iter::zip,
    ops::{Deref, DerefMut},
};

/// Up to this many words, the schoolbook methods are the fastest.
const SHORT: usize = 32;

/// An unsigned number, least significant word first. Operands have one length, and a result wraps to that length.
///
/// An operand is a copy, and borrows only `long`. Lending a part of a `FixedInt` to a function here would force the
/// compiler to keep all of it in memory, which halves the speed of narrow integers.
#[derive(Clone, Copy)]
pub(super) struct Words<Long = Box<[u64]>> {
    pub(super) len: usize,
    /// The words, if there are at most four.
    pub(super) short: [u64; 4],
    pub(super) long: Option<Long>,
}

pub(super) type Operand<'a> = Words<&'a [u64]>;

impl<Long: Deref<Target = [u64]>> Deref for Words<Long> {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        self.long.as_deref().unwrap_or_else(|| &self.short[..self.len])
    }
}

impl DerefMut for Words {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u64] {
        self.long.as_deref_mut().unwrap_or_else(|| &mut self.short[..self.len])
    }
}

impl Words {
    #[inline]
    fn zero(len: usize) -> Self {
        Self { len, short: [0; 4], long: (len > 4).then(|| vec![0; len].into()) }
    }

    /// The low `len` words of `number`.
    pub(super) fn from_big(len: usize, number: &BigUint) -> Self {
        let mut words = Self::zero(len);
        zip(&mut *words, number.iter_u64_digits()).for_each(|(word, digit)| *word = digit);
        words
    }

    /// Clears the bits from `width` up.
    #[inline(always)]
    pub(super) fn truncate(&mut self, width: u32) {
        let mask = |index: usize| !u64::MAX.unbounded_shl(width.saturating_sub(64 * index as u32));
        match &mut self.long {
            Some(long) => long[self.len - 1] &= mask(self.len - 1),
            None => self.short = [self.short[0], self.short[1], self.short[2] & mask(2), self.short[3] & mask(3)],
        }
    }

    pub(super) fn as_operand(&self) -> Operand<'_> {
        Words { len: self.len, short: self.short, long: self.long.as_deref() }
    }
}

impl Operand<'_> {
    pub(super) fn to_big(self) -> BigUint {
        BigUint::new(self.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]).collect())
    }

    /// How many words are left without the leading zeros.
    fn significant_len(self) -> usize {
        self.iter().rposition(|&word| word != 0).map_or(0, |top| top + 1)
    }

    /// How many bits are left without the leading zeros.
    pub(super) fn significant_bits(self) -> u32 {
        self.significant_len().checked_sub(1).map_or(0, |top| 64 * top as u32 + self[top].ilog2() + 1)
    }

    /// The index of the lowest bit that is `value`.
    #[inline]
    pub(super) fn find_bit(self, value: bool) -> Option<u32> {
        let mut words = zip(0.., &*self).map(|(index, &word)| (index, if value { word } else { !word }));
        words.find(|&(_, word)| word != 0).map(|(index, word): (u32, _)| 64 * index + word.trailing_zeros())
    }

    pub(super) fn compare(self, other: Self) -> Ordering {
        self.iter().rev().cmp(other.iter().rev())
    }

    /// Has `fill` write a result, given zeros and the two operands. Short ones are passed as all four words, so that
    /// the compiler unrolls the loops.
    #[inline(always)]
    fn compute(self, other: Self, mut fill: impl FnMut(&mut [u64], &[u64], &[u64])) -> Words {
        let (Some(a), Some(b)) = (self.long, other.long) else {
            let mut short = [0; 4];
            fill(&mut short, &self.short, &other.short);
            short[3] = if self.len == 4 { short[3] } else { 0 };
            return Words { len: self.len, short, long: None };
        };
        let mut long = vec![0; self.len].into_boxed_slice();
        fill(&mut long, a, b);
        Words { len: self.len, short: [0; 4], long: Some(long) }
    }

    /// Combines the words at each position, from the lowest up.
    #[inline(always)]
    pub(super) fn zip_with(self, other: Self, mut combine: impl FnMut(u64, u64) -> u64) -> Words {
        self.compute(
            other,
            #[inline(always)]
            |result, a, b| zip(result, zip(a, b)).for_each(|(word, (&a, &b))| *word = combine(a, b)),
        )
    }

    /// Adds or subtracts, with `u64::carrying_add` or `u64::borrowing_sub` as the `step`.
    #[inline]
    pub(super) fn carrying(self, other: Self, step: impl Fn(u64, u64, bool) -> (u64, bool)) -> Words {
        let mut carry = false;
        self.zip_with(other, |a, b| {
            let word;
            (word, carry) = step(a, b, carry);
            word
        })
    }

    #[inline(always)]
    pub(super) fn shl(self, amount: u32) -> Words {
        self.compute(
            self,
            #[inline(always)]
            |result, source, _| {
                let (mut below, bits) = (0u64, amount % 64);
                for (word, &source) in zip(result.iter_mut().skip(amount as usize / 64), source) {
                    (*word, below) = (source << bits | below.unbounded_shr(64 - bits), source);
                }
            },
        )
    }

    #[inline(always)]
    pub(super) fn shr(self, amount: u32) -> Words {
        self.compute(
            self,
            #[inline(always)]
            |result, source, _| {
                let (mut above, bits) = (0u64, amount % 64);
                for (word, &source) in zip(result, source.get(amount as usize / 64..).unwrap_or_default()).rev() {
                    (*word, above) = (source >> bits | above.unbounded_shl(64 - bits), source);
                }
            },
        )
    }

    #[inline]
    pub(super) fn mul(self, other: Self) -> Words {
        if self.len > SHORT {
            return Words::from_big(self.len, &(self.to_big() * other.to_big()));
        }
        self.compute(
            other,
            #[inline(always)]
            |product, left, right| {
                for (index, &a) in left.iter().enumerate() {
                    let mut carry = 0;
                    zip(&mut product[index..], right)
                        .for_each(|(word, &b)| (*word, carry) = a.carrying_mul_add(b, carry, *word));
                }
            },
        )
    }

    /// The quotient and the remainder, by long division as in Knuth's algorithm D. `divisor` is not zero.
    pub(super) fn div_rem(self, divisor: Self) -> (Words, Words) {
        let len = self.len;
        if len > SHORT {
            let (quotient, remainder) = self.to_big().div_rem(&divisor.to_big());
            return (Words::from_big(len, &quotient), Words::from_big(len, &remainder));
        }
        // With the divisor's top bit set, a word of the quotient that is guessed from its top word is at most 2 too large.
        let divisor_len = divisor.significant_len();
        let shift = divisor[divisor_len - 1].leading_zeros();
        let (divisor, mut rest, mut quotient) = (divisor.shl(shift), self.shl(shift), Words::zero(len));
        let (divisor, mut top) = (&divisor[..divisor_len], self[len - 1].unbounded_shr(64 - shift));
        for (index, digit) in quotient[..=len - divisor_len].iter_mut().enumerate().rev() {
            let window = &mut rest[index..index + divisor_len];
            let leading = u128::from(top) << 64 | u128::from(window[divisor_len - 1]);
            *digit = (leading / u128::from(divisor[divisor_len - 1])).try_into().unwrap_or(u64::MAX);
            let mut borrow = 0;
            for (word, &part) in zip(&mut *window, divisor) {
                let (low, high) = digit.carrying_mul(part, borrow);
                (*word, borrow) = (word.wrapping_sub(low), high + u64::from(*word < low));
            }
            // While the window is below zero, the guess was too large.
            while borrow > top {
                let mut carry = false;
                zip(&mut *window, divisor).for_each(|(word, &part)| (*word, carry) = word.carrying_add(part, carry));
                (*digit, borrow) = (*digit - 1, borrow - u64::from(carry));
            }
            top = std::mem::take(&mut window[divisor_len - 1]);
        }
        rest[divisor_len - 1] = top;
        (quotient, rest.as_operand().shr(shift))
    }
}
