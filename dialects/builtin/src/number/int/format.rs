//! Which integers a type holds, and how it lays them out in bytes.

use crate::{BigInt, IndexType, IntRef, IntValue, IntegerType, Signedness, number::word};
use irkind::{Error, Param, Result, Type};
use std::fmt;

/// The width and signedness of an integer type. `index` counts as 64 signed bits.
///
/// A signless `iN` takes -2^(N-1) to 2^N-1, and its values read as signed: `255 : i8` is `-1 : i8`. The
/// exception is `i1`, whose values read as 0 and 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
pub struct IntFormat {
    width: u32,
    signedness: Signedness,
}

impl IntFormat {
    pub(crate) const I64: Self = Self { width: 64, signedness: Signedness::Signless };

    /// The format of `ty`, if it is an integer type or `index`.
    #[inline(always)]
    pub fn of(ty: Type<'_>) -> Option<Self> {
        match ty.dyn_cast::<IntegerType>() {
            Some(ty) => Some(Self { width: ty.width(), signedness: ty.signedness() }),
            None => ty.isa::<IndexType>().then_some(Self { width: 64, signedness: Signedness::Signed }),
        }
    }

    /// The number of bits.
    #[inline]
    pub fn width(self) -> u32 {
        self.width
    }

    /// How the bits are read.
    #[inline]
    pub fn signedness(self) -> Signedness {
        self.signedness
    }

    /// Whether a value with its top bit set reads as negative.
    #[inline]
    pub(crate) fn reads_signed(self) -> bool {
        match self.signedness {
            Signedness::Signless => self.width > 1,
            Signedness::Signed => self.width > 0,
            Signedness::Unsigned => false,
        }
    }

    /// Whether `value` is in the range that this format's bits read as, so that it can be stored unchanged.
    #[inline]
    pub(crate) fn holds(self, value: &IntValue) -> bool {
        let signed = self.reads_signed();
        (signed || !value.is_negative()) && value.value_bits() + u64::from(signed) <= self.width.into()
    }

    /// A quick test that [`fit`](Self::fit) would either keep `value` as it is or refuse it, and not change it.
    #[inline]
    pub(super) fn leaves_alone(self, value: IntRef<'_>) -> bool {
        match value.to_i64() {
            Some(word) if self.width < 64 => {
                if self.width > 1 {
                    word < 1 << (self.width - 1)
                } else {
                    word >= 0
                }
            }
            _ => value.stored_bits() <= self.width as usize,
        }
    }

    /// `value` as it is stored. A signless type also takes the other reading of its bits: 255 becomes -1 in an `i8`.
    ///
    /// # Errors
    /// If it is out of range.
    #[inline]
    pub(crate) fn fit(self, value: IntValue) -> Result<IntValue> {
        if self.holds(&value) { Ok(value) } else { self.fit_by_bits(&value) }
    }

    fn fit_by_bits(self, value: &IntValue) -> Result<IntValue> {
        match (self.signedness, self.width) {
            (Signedness::Signless, 1) if value.to_i64() == Some(-1) => Ok(1.into()),
            (Signedness::Signless, 2..) if !value.is_negative() && value.value_bits() == self.width.into() => {
                Ok(match value.to_u64() {
                    Some(bits) => (i128::from(bits) - (1 << self.width)).into(),
                    None => (value.to_bigint() - (BigInt::from(1) << self.width)).into(),
                })
            }
            _ => Err(self.out_of_range(value)),
        }
    }

    #[cold]
    pub(crate) fn out_of_range(self, value: &IntValue) -> Error {
        Error::new(format_args!("{value:?} is out of range for `{self}`"))
    }

    /// Reads the value in little-endian `bytes`, ignoring bits beyond the width. `bytes` is just long enough
    /// for the width, and has at least one byte.
    #[inline]
    pub(crate) fn read(self, bytes: &[u8]) -> IntValue {
        if self.width > 64 {
            return self.read_wide(bytes);
        }
        let spare = 64 - self.width;
        let top = word::read(bytes).unbounded_shl(spare);
        if self.reads_signed() { (top.cast_signed() >> spare).into() } else { top.unbounded_shr(spare).into() }
    }

    fn read_wide(self, bytes: &[u8]) -> IntValue {
        let (mut bytes, spare) = (bytes.to_vec(), self.width.wrapping_neg() % 8);
        if let Some(top) = bytes.last_mut() {
            *top <<= spare;
            *top = if self.reads_signed() { (top.cast_signed() >> spare).cast_unsigned() } else { *top >> spare };
        }
        IntValue::from_le_bytes(&bytes, self.reads_signed())
    }

    /// Writes what [`read`](Self::read) reads, with zeros beyond the width.
    #[inline]
    pub(crate) fn write(self, value: &IntValue, bytes: &mut [u8]) {
        if let (Some(value), ..=64) = (value.to_i128(), self.width) {
            return word::write(value as u64 & !u64::MAX.unbounded_shl(self.width), bytes);
        }
        value.write_le_bytes(bytes);
        if let Some(top) = bytes.last_mut() {
            *top &= 0xFF >> (self.width.wrapping_neg() % 8);
        }
    }
}

impl fmt::Display for IntFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = match self.signedness {
            Signedness::Signless => "i",
            Signedness::Signed => "si",
            Signedness::Unsigned => "ui",
        };
        write!(f, "{prefix}{}", self.width)
    }
}
