//! An integer of any size as a parameter.

use crate::{BigInt, IntValue};
use irkind::{
    AnyHandle, Data, Param, Result,
    param::{Arena, Compact, Comparison, Copier, KeyHasher, Packing, Schema},
};
use smallvec::SmallVec;
use std::{cmp::Ordering, fmt, hash::Hasher};

/// An integer of any size that can be a kind's parameter. It takes two words, and borrows the bytes of a value that
/// does not fit an `i64`.
///
/// In reflection it is a [`Data::Int`] or a [`Data::Unsigned`]. One too large for those is [`Data::Bytes`],
/// in little-endian two's complement.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct IntRef<'a>(Repr<'a>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Repr<'a> {
    Word(i64),
    /// The shortest little-endian two's complement of a value that `Word` cannot hold.
    Bytes(&'a [u8]),
}

impl IntValue {
    /// Lends the value as a parameter. It allocates nothing for a value that fits an `i128`.
    #[inline]
    pub fn with_ref<T>(&self, borrow: impl FnOnce(IntRef<'_>) -> T) -> T {
        let (small, big);
        borrow(match (self.to_i64(), self.to_i128()) {
            (Some(word), _) => word.into(),
            (None, Some(value)) => {
                small = value.to_le_bytes();
                IntRef(Repr::Bytes(&small[..self.shortest_len()]))
            }
            (None, None) => {
                big = self.shortest_bytes();
                IntRef(Repr::Bytes(&big))
            }
        })
    }

    /// The value as a parameter. If it does not fit an `i64`, its bytes are put in `arena`.
    pub fn to_ref<'a>(&self, arena: &'a Arena) -> IntRef<'a> {
        self.to_i64().map_or_else(|| IntRef(Repr::Bytes(arena.slice(&self.shortest_bytes()))), IntRef::from)
    }

    /// How many bytes its shortest two's complement has.
    #[inline]
    fn shortest_len(&self) -> usize {
        (self.value_bits() / 8 + 1) as usize
    }

    #[cold]
    fn shortest_bytes(&self) -> SmallVec<[u8; 40]> {
        let mut bytes = SmallVec::from_elem(0, self.shortest_len());
        self.write_le_bytes(&mut bytes);
        bytes
    }
}

impl IntRef<'_> {
    /// The value as an `i64`, if it fits.
    #[inline]
    pub fn to_i64(self) -> Option<i64> {
        match self.0 {
            Repr::Word(word) => Some(word),
            Repr::Bytes(_) => None,
        }
    }

    /// How many bits it is stored in, which are enough for its two's complement with the sign.
    #[inline]
    pub(super) fn stored_bits(self) -> usize {
        match self.0 {
            Repr::Word(_) => 64,
            Repr::Bytes(bytes) => 8 * bytes.len(),
        }
    }

    /// The value as a `u64`, if it fits.
    #[inline]
    pub fn to_u64(self) -> Option<u64> {
        self.to_value().to_u64()
    }

    /// The value as a [`BigInt`].
    pub fn to_bigint(self) -> BigInt {
        self.to_value().to_bigint()
    }

    /// The value, owned.
    #[inline]
    pub fn to_value(self) -> IntValue {
        match self.0 {
            Repr::Word(word) => word.into(),
            Repr::Bytes(bytes) => IntValue::from_le_bytes(bytes, true),
        }
    }
}

impl From<i64> for IntRef<'_> {
    #[inline]
    fn from(word: i64) -> Self {
        Self(Repr::Word(word))
    }
}

impl From<IntRef<'_>> for IntValue {
    #[inline]
    fn from(value: IntRef<'_>) -> Self {
        value.to_value()
    }
}

impl PartialEq<i64> for IntRef<'_> {
    #[inline]
    fn eq(&self, other: &i64) -> bool {
        self.to_i64() == Some(*other)
    }
}

impl Ord for IntRef<'_> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.to_i64(), other.to_i64()) {
            (Some(ours), Some(theirs)) => ours.cmp(&theirs),
            _ => self.to_bigint().cmp(&other.to_bigint()),
        }
    }
}

impl PartialOrd for IntRef<'_> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for IntRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.to_value(), f)
    }
}

impl fmt::Debug for IntRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.to_value(), f)
    }
}

impl Compact<'_> for IntRef<'_> {
    type Form = i64;

    #[inline(always)]
    fn compact(this: Self) -> Option<i64> {
        if let Repr::Word(word) = this.0 { Some(word) } else { None }
    }

    #[inline(always)]
    fn expand(word: i64) -> Self {
        Self(Repr::Word(word))
    }
}

impl<'a> Param<'a> for IntRef<'a> {
    type At<'b> = IntRef<'b>;
    const SCHEMA: Schema = Schema::Int;
    const PACKING: Packing<'a, Self> = Packing::compact();

    #[inline]
    fn hash(this: Self, hasher: &mut KeyHasher) {
        match this.0 {
            Repr::Word(word) => Param::hash(word, hasher),
            Repr::Bytes(bytes) => hasher.write(bytes),
        }
    }

    #[inline]
    fn same(this: Self, other: Self) -> bool {
        this == other
    }

    #[inline]
    fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'a>)) {}

    #[inline]
    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<IntRef<'b>> {
        Ok(IntRef(match this.0 {
            Repr::Word(word) => Repr::Word(word),
            Repr::Bytes(bytes) => Repr::Bytes(to.slice(bytes)),
        }))
    }

    #[inline]
    fn compare(this: Self, other: Self, _: &mut Comparison<'a>) -> Ordering {
        this.cmp(&other)
    }

    fn to_data(this: Self) -> Data<'a> {
        match this.0 {
            Repr::Word(word) => Data::Int(word.into()),
            Repr::Bytes(bytes) => {
                let value = this.to_value();
                value.to_i128().map(Data::Int).or(value.to_u128().map(Data::Unsigned)).unwrap_or(Data::Bytes(bytes))
            }
        }
    }

    fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
        let value = match *data {
            Data::Bool(value) => IntValue::from(value),
            Data::Int(value) => value.into(),
            Data::Unsigned(value) => value.into(),
            Data::Bytes(bytes) => IntValue::from_le_bytes(bytes, true),
            _ => return Err(data.mismatch("an integer")),
        };
        Ok(value.to_ref(arena))
    }
}
