//! The Rust types that have the same bytes as stored elements, so that slices of them need no conversion.

use super::{
    ElementFormat, ElementValue, Scalar, ScalarFormat,
    value::{Part, encode},
};
use crate::{ComplexType, Float32Type, Float64Type, FloatFormat, IntegerType, Signedness};
use bytemuck::{CheckedBitPattern, NoUninit};
use irkind::{Buffer, Context, Result, Type, param::SharedBytes};

/// A Rust type whose slices have the layout of stored elements.
///
/// | Element type | Rust type |
/// |---|---|
/// | `i1`, `si1`, `ui1` | `bool` |
/// | `i32`, and likewise 8, 16 and 64 bits | `i32` or `u32` |
/// | `si32`, `ui32` | `i32`, `u32` |
/// | `index` | `i64` |
/// | `f32`, `f64` | `f32`, `f64` |
/// | `f16`, `bf16` | `half::f16`, `half::bf16`, with the feature `half` |
/// | `complex<f32>`, and likewise the other numbers | `[f32; 2]` |
///
/// An attribute can be built from a slice of any of these types, and converts the values if its layout differs.
/// Elements are stored little-endian, so a big-endian target gets slices only of single bytes.
pub trait Element: ElementValue + Native {}

impl<T: ElementValue + Native> Element for T {}

/// The parts of [`Element`] that only this crate uses. Other crates cannot name it, so they cannot implement it.
pub trait Native: NoUninit + CheckedBitPattern + Send + Sync {
    /// The element type that it stands for when none is given.
    fn element_type(ctx: &Context) -> Type<'_>;

    /// Stored elements of its layout, as a slice.
    #[inline]
    fn cast(data: Buffer<'_>) -> Option<&[Self]> {
        cast_bytes(data.as_slice())
    }
}

/// `bytes` as a slice of `T`, if their length, alignment and values allow that.
#[inline]
pub(super) fn cast_bytes<T: Native>(bytes: &[u8]) -> Option<&[T]> {
    bytemuck::checked::try_cast_slice(bytes).ok().or(bytes.is_empty().then_some(&[]))
}

/// Implements [`Element`] for a type with `from_le_bytes` and `to_le_bytes`, and for pairs of it.
macro_rules! number {
    ($ty:ty, reads: $pattern:pat $(if $guard:expr)?, element_type: |$ctx:ident| $element_type:expr) => {
        impl Part for $ty {
            #[inline]
            fn reads(format: ScalarFormat) -> bool {
                matches!(format, $pattern $(if $guard)?)
            }

            #[inline]
            fn size(_: ScalarFormat) -> usize {
                size_of::<Self>()
            }

            #[inline]
            fn read(_: ScalarFormat, bytes: &[u8]) -> Self {
                Self::from_le_bytes(bytes.try_into().expect("the bytes are one number"))
            }

            #[inline]
            fn write(self, _: ScalarFormat, bytes: &mut [u8]) -> Result<()> {
                bytes.copy_from_slice(&self.to_le_bytes());
                Ok(())
            }

            #[inline]
            fn into_scalar(self) -> Scalar {
                self.into()
            }
        }

        impl Native for $ty {
            #[inline]
            fn element_type($ctx: &Context) -> Type<'_> {
                $element_type.into()
            }
        }

        impl Native for [$ty; 2] {
            fn element_type($ctx: &Context) -> Type<'_> {
                ComplexType::get($ctx, $element_type).into()
            }
        }
    };
}

macro_rules! integers {
    ($($ty:ty),*; refuses: $refused:ident, stands_for: $signedness:ident) => {$(
        number!(
            $ty,
            reads: ScalarFormat::Int(int) if int.width() == <$ty>::BITS && int.signedness() != Signedness::$refused,
            element_type: |ctx| IntegerType::get_with(ctx, <$ty>::BITS, Signedness::$signedness)
        );
    )*};
}

integers!(i8, i16, i32, i64; refuses: Unsigned, stands_for: Signless);
integers!(u8, u16, u32, u64; refuses: Signed, stands_for: Unsigned);
number!(f32, reads: ScalarFormat::Float(FloatFormat::F32), element_type: |ctx| Float32Type::get(ctx));
number!(f64, reads: ScalarFormat::Float(FloatFormat::F64), element_type: |ctx| Float64Type::get(ctx));

#[cfg(feature = "half")]
macro_rules! half_float {
    ($ty:ty, $format:ident, $element_type:ident) => {
        impl From<$ty> for Scalar {
            #[inline]
            fn from(value: $ty) -> Self {
                ScalarFormat::Float(FloatFormat::$format).read(&value.to_le_bytes())
            }
        }

        number!($ty, reads: ScalarFormat::Float(FloatFormat::$format), element_type: |ctx| crate::$element_type::get(ctx));
    };
}

#[cfg(feature = "half")]
half_float!(half::f16, F16, Float16Type);
#[cfg(feature = "half")]
half_float!(half::bf16, BF16, BFloat16Type);

impl Part for bool {
    #[inline]
    fn reads(format: ScalarFormat) -> bool {
        matches!(format, ScalarFormat::Int(int) if int.width() == 1)
    }

    #[inline]
    fn size(_: ScalarFormat) -> usize {
        1
    }

    #[inline]
    fn read(_: ScalarFormat, bytes: &[u8]) -> Self {
        bytes[0] & 1 == 1
    }

    #[inline]
    fn write(self, _: ScalarFormat, bytes: &mut [u8]) -> Result<()> {
        bytes[0] = self.into();
        Ok(())
    }

    #[inline]
    fn into_scalar(self) -> Scalar {
        self.into()
    }
}

impl Native for bool {
    #[inline]
    fn element_type(ctx: &Context) -> Type<'_> {
        IntegerType::get(ctx, 1).into()
    }

    /// The general cast would check every byte on every call.
    #[inline]
    fn cast(data: Buffer<'_>) -> Option<&[Self]> {
        data.as_bools()
    }
}

/// Whether a slice of `T` has the same bytes as elements stored in `format`.
#[inline]
fn has_layout<T: Element>(format: ElementFormat) -> bool {
    T::reads(format) && (cfg!(target_endian = "little") || format.scalar.size() == 1)
}

/// `data` as a slice of `T`, if `T` has the layout of `format`.
#[inline]
pub(super) fn view<T: Element>(format: ElementFormat, data: Buffer<'_>) -> Option<&[T]> {
    if has_layout::<T>(format) { T::cast(data) } else { None }
}

/// The bytes of `values` in place, if `T` has the layout of `format`.
#[inline(always)]
pub(super) fn bytes_of<T: Element>(format: ElementFormat, values: &[T]) -> Option<Buffer<'_>> {
    has_layout::<T>(format).then(|| bytemuck::cast_slice::<T, u8>(values).into())
}

/// The bytes of `values` in `format`. The vector is taken over unless the values must be converted.
pub(super) fn share_vec<T: Element>(format: ElementFormat, values: Vec<T>) -> Result<SharedBytes> {
    if has_layout::<T>(format) {
        return Ok(SharedBytes::from_owner(VecBytes(values)));
    }
    converted(format, &values).map(SharedBytes::from)
}

/// The bytes of `values`, converted to `format`.
#[inline(never)]
pub(super) fn converted<T: Element>(format: ElementFormat, values: &[T]) -> Result<Vec<u8>> {
    encode(format, values.iter().copied().map(Ok))
}

/// A vector of elements that lends its bytes.
pub(super) struct VecBytes<T>(pub(super) Vec<T>);

impl<T: Element> AsRef<[u8]> for VecBytes<T> {
    fn as_ref(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }
}
