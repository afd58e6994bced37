//! The Rust types that elements are built from and read as.

use super::{ElementFormat, Scalar, ScalarFormat, packer::Packer};
use crate::{FloatFormat, Signedness};
use bytemuck::{CheckedBitPattern, NoUninit};
use irkind::{Result, ensure};

/// A Rust type that stands for an element: `bool`, an integer of up to 64 bits, `f32`, `f64`, or a pair such
/// as `[f32; 2]` for a complex number.
///
/// Elements can be read in place as the type that has their layout:
///
/// | Element type | Rust type |
/// |---|---|
/// | `i1`, `si1`, `ui1` | `bool` |
/// | `i32`, and likewise 8, 16 and 64 bits | `i32` or `u32` |
/// | `si32`, `ui32` | `i32`, `u32` |
/// | `index` | `i64` |
/// | `f32`, `f64` | `f32`, `f64` |
///
/// They can be built from any of them, and are converted if the layout differs. Elements are stored
/// little-endian, so on a big-endian target only single bytes are read in place.
pub trait Element: Native {}

impl<T: Native> Element for T {}

/// Seals [`Element`].
pub trait Native: NoUninit + CheckedBitPattern + Send + Sync {
    /// Whether it is a pair.
    const IS_COMPLEX: bool;

    /// Whether it, or each of its parts, holds the bits of `format`.
    fn has_layout(format: ScalarFormat) -> bool;

    /// Its value, or its parts.
    fn scalars(self) -> impl Iterator<Item = Scalar>;
}

macro_rules! native {
    ($($ty:ty => $pattern:pat $(if $guard:expr)?,)*) => {$(
        impl Native for $ty {
            const IS_COMPLEX: bool = false;

            #[inline]
            fn has_layout(format: ScalarFormat) -> bool {
                matches!(format, $pattern $(if $guard)?)
            }

            fn scalars(self) -> impl Iterator<Item = Scalar> {
                std::iter::once(self.into())
            }
        }
    )*};
}

macro_rules! native_integers {
    ($unless:ident: $($ty:ty)*) => {
        native! {
            $($ty => ScalarFormat::Int(int) if int.width() == <$ty>::BITS && int.signedness() != Signedness::$unless,)*
        }
    };
}

native_integers!(Unsigned: i8 i16 i32 i64);
native_integers!(Signed: u8 u16 u32 u64);
native! {
    bool => ScalarFormat::Int(int) if int.width() == 1,
    f32 => ScalarFormat::Float(FloatFormat::F32),
    f64 => ScalarFormat::Float(FloatFormat::F64),
}

macro_rules! native_pairs {
    ($($part:ty)*) => {$(
        impl Native for [$part; 2] {
            const IS_COMPLEX: bool = true;

            #[inline]
            fn has_layout(format: ScalarFormat) -> bool {
                <$part>::has_layout(format)
            }

            fn scalars(self) -> impl Iterator<Item = Scalar> {
                self.into_iter().map(Scalar::from)
            }
        }
    )*};
}

native_pairs!(i8 i16 i32 i64 u8 u16 u32 u64 f32 f64);

#[inline]
fn is_in_place<T: Element>(format: ElementFormat) -> bool {
    let is_ordered = cfg!(target_endian = "little") || format.scalar.size() == 1;
    is_ordered && T::IS_COMPLEX == format.is_complex && T::has_layout(format.scalar)
}

/// `data` as a slice of `T`, if that has the layout of `format`.
#[inline]
pub(super) fn view<T: Element>(format: ElementFormat, data: &[u8]) -> Option<&[T]> {
    match is_in_place::<T>(format) {
        true if data.is_empty() => Some(&[]),
        true => bytemuck::checked::try_cast_slice(data).ok(),
        false => None,
    }
}

/// Lends `make` the bytes of `values` in `format`. They are copied only if they must be converted.
#[inline]
pub(super) fn with_bytes<T: Element, R>(
    format: ElementFormat,
    values: &[T],
    make: impl FnOnce(&[u8]) -> Result<R>,
) -> Result<R> {
    if is_in_place::<T>(format) {
        return make(bytemuck::cast_slice(values));
    }
    ensure!(T::IS_COMPLEX == format.is_complex, "`{}` is no element of `{format}`", std::any::type_name::<T>());
    make(Packer::collect(format.scalar, values.iter().flat_map(|value| value.scalars()))?.bytes())
}
