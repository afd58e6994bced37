//! A float of any format as a parameter.

use crate::{FloatFormat, FloatValue};
use irkind::{
    AnyHandle, Data, Error, Param, Result,
    param::{Arena, Comparison, Copier, KeyHasher},
};
use std::cmp::Ordering;

/// In reflection an `f64` is a [`Data::Float`]. Any other is a list of its format's keyword and its value: a
/// `Data::Float` if an `f64` holds it exactly, and otherwise its bits as an integer.
impl<'a> Param<'a> for FloatValue {
    type At<'b> = Self;

    #[inline]
    fn hash(this: Self, hasher: &mut KeyHasher) {
        Param::hash(this.to_bits(), hasher);
    }

    #[inline]
    fn same(this: Self, other: Self) -> bool {
        this == other
    }

    #[inline]
    fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'a>)) {}

    #[inline]
    fn copy<'b>(this: Self, _: &Copier<'b>) -> Result<Self> {
        Ok(this)
    }

    /// By value as `f64::total_cmp` has it, and then by format.
    fn compare(this: Self, other: Self, _: &mut Comparison<'a>) -> Ordering {
        match (this.format(), other.format()) {
            (FloatFormat::F32, FloatFormat::F32) => this.to_f32().total_cmp(&other.to_f32()),
            (FloatFormat::F64, FloatFormat::F64) => this.to_f64().total_cmp(&other.to_f64()),
            _ => sort_key(this).cmp(&sort_key(other)),
        }
    }

    fn to_data(this: Self) -> Data<'a> {
        match this.convert_exact(FloatFormat::F64).map(Self::to_f64) {
            Some(double) if this.format() == FloatFormat::F64 => Data::Float(double),
            Some(double) => Param::to_data((this.format(), double)),
            None => Param::to_data((this.format(), this.to_bits())),
        }
    }

    fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
        let Data::List(items) = data else { return f64::from_data(data, arena).map(Self::from) };
        if let [format, Data::Float(double)] = &items[..] {
            return FloatFormat::from_data(format, arena)?.fit((*double).into());
        }
        let (format, bits): (FloatFormat, u128) = Param::from_data(data, arena)?;
        Self::from_bits(format, bits).ok_or_else(|| Error::new(format_args!("{bits:#X} has more bits than `{format}`")))
    }
}

fn sort_key(value: FloatValue) -> (i128, &'static str, u128) {
    let bits = value.convert(FloatFormat::F128).expect("an f128 holds every value").to_bits().cast_signed();
    // Below zero, greater bits are a lesser number.
    (if bits < 0 { bits ^ i128::MAX } else { bits }, value.format().keyword(), value.to_bits())
}
