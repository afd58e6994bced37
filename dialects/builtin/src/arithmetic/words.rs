//! The bits of an integer that is wider than 128.
//!
//! A `BigUint` allocates for each result, which takes several times as long as adding or multiplying a few words. So
//! these are done here, by the schoolbook methods. Those are quadratic, so long operands go to `BigUint` after all.

use num_bigint::BigUint;
use num_integer::Integer;
use smallvec::SmallVec;
use std::{cmp::Ordering, iter::zip};

/// Up to this many words, the schoolbook methods are the fastest.
const SHORT: usize = 32;

/// An unsigned number, least significant word first. Operands have one length, and a result wraps to that length.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Words(SmallVec<[u64; 4]>);

impl Words {
    #[inline]
    fn zero(len: usize) -> Self {
        Self(if len <= 4 { SmallVec::from_buf_and_len([0; 4], len) } else { SmallVec::from_vec(vec![0; len]) })
    }

    /// The low `len` words of `number`.
    pub(super) fn from_big(len: usize, number: &BigUint) -> Self {
        let mut words = Self::zero(len);
        zip(&mut words.0, number.iter_u64_digits()).for_each(|(word, digit)| *word = digit);
        words
    }

    pub(super) fn to_big(&self) -> BigUint {
        BigUint::new(self.0.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]).collect())
    }

    #[inline]
    pub(super) fn as_slice(&self) -> &[u64] {
        &self.0
    }

    /// Clears the bits from `width` up, which are all in the last word.
    #[inline]
    pub(super) fn truncate(&mut self, width: u32) {
        *self.0.last_mut().expect("the width is not zero") &= u64::MAX >> (width.wrapping_neg() % 64);
    }

    /// How many words are left without the leading zeros.
    fn significant_len(&self) -> usize {
        self.0.iter().rposition(|&word| word != 0).map_or(0, |top| top + 1)
    }

    /// How many bits are left without the leading zeros.
    pub(super) fn significant_bits(&self) -> u32 {
        self.significant_len().checked_sub(1).map_or(0, |top| 64 * top as u32 + self.0[top].ilog2() + 1)
    }

    /// The index of the lowest bit that is `value`.
    #[inline]
    pub(super) fn find_bit(&self, value: bool) -> Option<u32> {
        let mut words = zip(0.., &self.0).map(|(index, &word)| (index, if value { word } else { !word }));
        words.find(|&(_, word)| word != 0).map(|(index, word): (u32, _)| 64 * index + word.trailing_zeros())
    }

    pub(super) fn compare(&self, other: &Self) -> Ordering {
        self.0.iter().rev().cmp(other.0.iter().rev())
    }

    /// Combines the words at each position, from the lowest up.
    #[inline]
    pub(super) fn zip_with(&self, other: &Self, mut combine: impl FnMut(u64, u64) -> u64) -> Self {
        let mut result = Self::zero(self.0.len());
        zip(&mut result.0, zip(&self.0, &other.0)).for_each(|(word, (&a, &b))| *word = combine(a, b));
        result
    }

    /// Adds or subtracts, with `u64::carrying_add` or `u64::borrowing_sub` as the `step`.
    #[inline]
    pub(super) fn carrying(&self, other: &Self, step: impl Fn(u64, u64, bool) -> (u64, bool)) -> Self {
        let mut carry = false;
        self.zip_with(other, |a, b| {
            let word;
            (word, carry) = step(a, b, carry);
            word
        })
    }

    pub(super) fn shl(&self, amount: u32) -> Self {
        let (mut result, mut below, bits) = (Self::zero(self.0.len()), 0u64, amount % 64);
        for (word, &source) in zip(result.0.iter_mut().skip(amount as usize / 64), &self.0) {
            (*word, below) = (source << bits | below.unbounded_shr(64 - bits), source);
        }
        result
    }

    pub(super) fn shr(&self, amount: u32) -> Self {
        let (mut result, mut above, bits) = (Self::zero(self.0.len()), 0u64, amount % 64);
        for (word, &source) in zip(&mut result.0, self.0.get(amount as usize / 64..).unwrap_or_default()).rev() {
            (*word, above) = (source >> bits | above.unbounded_shl(64 - bits), source);
        }
        result
    }

    pub(super) fn mul(&self, other: &Self) -> Self {
        if self.0.len() > SHORT {
            return Self::from_big(self.0.len(), &(self.to_big() * other.to_big()));
        }
        let mut product = Self::zero(self.0.len());
        let (words, factors) = (&mut product.0[..], &other.0[..]);
        for (index, &a) in self.0.iter().enumerate() {
            let mut carry = 0;
            zip(&mut words[index..], factors)
                .for_each(|(word, &b)| (*word, carry) = a.carrying_mul_add(b, carry, *word));
        }
        product
    }

    /// The quotient and the remainder, by long division as in Knuth's algorithm D. `divisor` is not zero.
    pub(super) fn div_rem(&self, divisor: &Self) -> (Self, Self) {
        let len = self.0.len();
        if len > SHORT {
            let (quotient, remainder) = self.to_big().div_rem(&divisor.to_big());
            return (Self::from_big(len, &quotient), Self::from_big(len, &remainder));
        }
        // With the divisor's top bit set, a word of the quotient that is guessed from its top word is at most 2 too large.
        let divisor_len = divisor.significant_len();
        let shift = divisor.0[divisor_len - 1].leading_zeros();
        let (divisor, mut rest, mut quotient) = (divisor.shl(shift), self.shl(shift), Self::zero(len));
        let (divisor, mut top) = (&divisor.0[..divisor_len], self.0[len - 1].unbounded_shr(64 - shift));
        for (index, digit) in quotient.0[..=len - divisor_len].iter_mut().enumerate().rev() {
            let window = &mut rest.0[index..index + divisor_len];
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
            top = window[divisor_len - 1];
        }
        rest.0[divisor_len..].fill(0);
        (quotient, rest.shr(shift))
    }
}
