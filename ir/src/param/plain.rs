//! Integers, floats, `bool` and `char` as parameters.

use crate::{AnyHandle, Arena, Comparison, Copier, Data, KeyHasher, Param, Result, Schema};
use std::{cmp::Ordering, hash::Hasher};

/// Implements `Param` for a type with no borrows. `bits` is an integer that identifies the value. Then come the
/// conversions to and from `Data`, what an error says was wanted, and any further items of the `impl`.
macro_rules! plain {
    ($ty:ty: $schema:ident, |$this:ident| bits: $bits:expr, data: $to_data:expr, |$data:ident| $from_data:expr, $wanted:expr $(, $more:item)*) => {
        impl<'a> Param<'a> for $ty {
            type At<'b> = Self;
            const SCHEMA: Schema = Schema::$schema;
            $($more)*

            #[inline]
            fn hash($this: Self, hasher: &mut KeyHasher) {
                hasher.write_u64($bits as u64);
                if size_of::<Self>() > 8 {
                    hasher.write_u64(($bits as u128 >> 64) as u64);
                }
            }

            fn same(this: Self, other: Self) -> bool {
                let bits = |$this: Self| $bits;
                bits(this) == bits(other)
            }

            fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'a>)) {}

            fn copy<'b>(this: Self, _: &Copier<'b>) -> Result<Self> {
                Ok(this)
            }

            #[inline]
            fn copy_slice<'b>(items: &[Self], to: &Copier<'b>) -> Result<&'b [Self]> {
                Ok(to.slice(items))
            }

            fn to_data($this: Self) -> Data<'a> {
                $to_data
            }

            fn from_data($data: &'a Data<'a>, _: &'a Arena) -> Result<Self> {
                $from_data.ok_or_else(|| $data.mismatch($wanted))
            }
        }
    };
}

macro_rules! integers {
    ($($ty:ty)*) => {$(
        plain!(
            $ty: Int,
            |this| bits: this, data: i128::try_from(this).map_or(Data::Unsigned(this as u128), Data::Int),
            |data| match *data {
                Data::Int(value) => value.try_into().ok(),
                Data::Unsigned(value) => value.try_into().ok(),
                _ => None,
            },
            concat!("an integer that fits `", stringify!($ty), "`"),
            #[inline]
            fn hash_slice(items: &[Self], hasher: &mut KeyHasher) {
                // Hashing a short list such as a shape in place saves a call.
                if size_of::<Self>() == 8 && items.len() <= 8 {
                    hasher.write_words(items, |item| item as u64);
                } else {
                    std::hash::Hash::hash_slice(items, hasher);
                }
            },
            fn compare(this: Self, other: Self, _: &mut Comparison<'a>) -> Ordering {
                this.cmp(&other)
            }
        );
    )*};
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

plain!(
    bool: Bool,
    |this| bits: u8::from(this), data: Data::Bool(this),
    |data| if let Data::Bool(value) = *data { Some(value) } else { None },
    "a boolean"
);

plain!(
    char: Int,
    |this| bits: u32::from(this), data: Data::Int(u32::from(this).into()),
    |data| character(data),
    "a character"
);

/// A `char` reflects as its code point, and is also read from a string of one character.
fn character(data: &Data<'_>) -> Option<char> {
    match *data {
        Data::Int(code) => char::from_u32(code.try_into().ok()?),
        Data::Str(text) => text.parse().ok(),
        _ => None,
    }
}

plain!(f64: Float, |this| bits: this.to_bits(), data: Data::Float(this), |data| float(data), "a float");

plain!(
    f32: Float,
    |this| bits: this.to_bits(), data: Data::Float(widen(this)),
    |data| float(data).and_then(narrow),
    "a float in the range of `f32`"
);

fn float(data: &Data<'_>) -> Option<f64> {
    match *data {
        Data::Float(value) => Some(value),
        Data::Int(value) if value.unsigned_abs() <= 1 << f64::MANTISSA_DIGITS => Some(value as f64),
        _ => None,
    }
}

/// How many more bits of payload a NaN has in an `f64` than in an `f32`.
const EXTRA: u32 = f64::MANTISSA_DIGITS - f32::MANTISSA_DIGITS;
const PAYLOAD: u32 = (1 << (f32::MANTISSA_DIGITS - 1)) - 1;

/// Unlike `as`, `widen` and `narrow` keep the bits of a NaN, which are part of a value's identity.
fn widen(value: f32) -> f64 {
    if !value.is_nan() {
        return value.into();
    }
    let (sign, payload) = (u64::from(value.to_bits() >> 31), u64::from(value.to_bits() & PAYLOAD));
    f64::from_bits(sign << 63 | f64::INFINITY.to_bits() | payload << EXTRA)
}

fn narrow(value: f64) -> Option<f32> {
    if !value.is_nan() {
        return Some(value as f32).filter(|narrow| narrow.is_finite() == value.is_finite());
    }
    let (sign, payload) = ((value.to_bits() >> 63) as u32, (value.to_bits() >> EXTRA) as u32 & PAYLOAD);
    Some(f32::from_bits(sign << 31 | f32::INFINITY.to_bits() | payload.max(1)))
}
