//! The Rust types that one element can be read as, and made from.

use super::{ElementFormat, Scalar, ScalarFormat};
use crate::{FloatValue, IntValue};
use irkind::{Result, ensure};

/// A Rust type that one element can be read as, and made from.
///
/// | Rust type | Reads |
/// |---|---|
/// | An [`Element`](super::Element), such as `f32` | The element types that have its layout |
/// | [`FixedInt`](crate::FixedInt) | The bits of an integer of any width, for fixed-width arithmetic |
/// | [`IntValue`] | The number that an integer of any width stands for |
/// | [`FloatValue`] | A float of any format |
/// | [`Scalar`] | Any integer or float |
/// | `[T; 2]` | A complex number whose parts `T` reads |
///
/// When an element is made, an integer must fit the element type, a `FixedInt` must have its width, and a float
/// is rounded to the nearest value of its format.
pub trait ElementValue: Codec {}

impl<T: Codec> ElementValue for T {}

/// How an [`ElementValue`] is read and written. Other crates cannot name this trait, so they cannot implement it.
///
/// In every method, `bytes` is exactly one element and `format` is the format of each of its parts.
pub trait Codec: Clone {
    /// Whether it is a complex number.
    const IS_COMPLEX: bool;

    /// Whether elements of `format` can be read as this type.
    fn reads(format: ElementFormat) -> bool;

    /// The number of bytes in an element of a format that this type [reads](Self::reads). For a native type it is
    /// a constant, which lets the compiler vectorize loops over elements.
    fn size(format: ScalarFormat) -> usize;

    /// Decodes an element of a format that this type [reads](Self::reads).
    fn read(format: ScalarFormat, bytes: &[u8]) -> Self;

    /// Encodes an element of a format that this type [reads](Self::reads).
    fn write(self, format: ScalarFormat, bytes: &mut [u8]) -> Result<()>;

    /// Encodes an element of any other format with the same number of parts.
    fn convert(self, format: ScalarFormat, bytes: &mut [u8]) -> Result<()>;
}

/// One number: a whole element, or half of a complex one. The methods mean what those of [`Codec`] do.
pub trait Part: Clone {
    /// Whether numbers of `format` can be read as this type.
    fn reads(format: ScalarFormat) -> bool;

    /// The number of bytes in a number of `format`.
    #[inline]
    fn size(format: ScalarFormat) -> usize {
        format.size()
    }

    /// Decodes a number.
    fn read(format: ScalarFormat, bytes: &[u8]) -> Self;

    /// Encodes the number.
    #[inline]
    fn write(self, format: ScalarFormat, bytes: &mut [u8]) -> Result<()> {
        format.write(self.into_scalar(), bytes)
    }

    /// The number, in the form that can be converted to any format.
    fn into_scalar(self) -> Scalar;
}

impl<T: Part> Codec for T {
    const IS_COMPLEX: bool = false;

    #[inline]
    fn reads(format: ElementFormat) -> bool {
        !format.is_complex && <T as Part>::reads(format.scalar)
    }

    #[inline]
    fn size(format: ScalarFormat) -> usize {
        <T as Part>::size(format)
    }

    #[inline]
    fn read(format: ScalarFormat, bytes: &[u8]) -> Self {
        <T as Part>::read(format, bytes)
    }

    #[inline]
    fn write(self, format: ScalarFormat, bytes: &mut [u8]) -> Result<()> {
        Part::write(self, format, bytes)
    }

    fn convert(self, format: ScalarFormat, bytes: &mut [u8]) -> Result<()> {
        format.write(self.into_scalar(), bytes)
    }
}

impl<T: Part> Codec for [T; 2] {
    const IS_COMPLEX: bool = true;

    #[inline]
    fn reads(format: ElementFormat) -> bool {
        format.is_complex && <T as Part>::reads(format.scalar)
    }

    #[inline]
    fn size(format: ScalarFormat) -> usize {
        2 * <T as Part>::size(format)
    }

    #[inline]
    fn read(format: ScalarFormat, bytes: &[u8]) -> Self {
        let (real, imaginary) = bytes.split_at(<T as Part>::size(format));
        [real, imaginary].map(|part| <T as Part>::read(format, part))
    }

    #[inline]
    fn write(self, format: ScalarFormat, bytes: &mut [u8]) -> Result<()> {
        let ([real, imaginary], (first, second)) = (self, bytes.split_at_mut(<T as Part>::size(format)));
        Part::write(real, format, first).and_then(|()| Part::write(imaginary, format, second))
    }

    fn convert(self, format: ScalarFormat, bytes: &mut [u8]) -> Result<()> {
        self.map(Part::into_scalar).write(format, bytes)
    }
}

impl Part for Scalar {
    #[inline]
    fn reads(_: ScalarFormat) -> bool {
        true
    }

    #[inline]
    fn read(format: ScalarFormat, bytes: &[u8]) -> Self {
        format.read(bytes)
    }

    #[inline]
    fn into_scalar(self) -> Scalar {
        self
    }
}

/// Implements [`Part`] for the type inside one variant of [`Scalar`].
macro_rules! scalar_variant {
    ($ty:ty, $variant:ident) => {
        impl Part for $ty {
            #[inline]
            fn reads(format: ScalarFormat) -> bool {
                matches!(format, ScalarFormat::$variant(_))
            }

            #[inline]
            fn read(format: ScalarFormat, bytes: &[u8]) -> Self {
                let Scalar::$variant(value) = format.read(bytes) else { unreachable!("the format was checked") };
                value
            }

            #[inline]
            fn into_scalar(self) -> Scalar {
                Scalar::$variant(self)
            }
        }
    };
}

scalar_variant!(IntValue, Int);
scalar_variant!(FloatValue, Float);

/// The bytes of `values` in `format`. The first error among them ends it.
#[inline]
pub(super) fn encode<T: ElementValue>(
    format: ElementFormat,
    mut values: impl ExactSizeIterator<Item = Result<T>>,
) -> Result<Vec<u8>> {
    check_parts::<T>(format)?;
    let mut bytes = super::stored::zeroed(format, values.len())?;
    if !T::reads(format) {
        return convert_all(format, &mut values, &mut bytes).map(|()| bytes);
    }
    for (slot, value) in bytes.chunks_exact_mut(T::size(format.scalar)).zip(values) {
        value?.write(format.scalar, slot)?;
    }
    Ok(bytes)
}

/// Fills `bytes` with `values` of another format. It takes a `dyn Iterator` so that the loop in [`encode`] is the only
/// one of its type, and is inlined whole.
fn convert_all<T: ElementValue>(
    format: ElementFormat,
    values: &mut dyn Iterator<Item = Result<T>>,
    bytes: &mut [u8],
) -> Result<()> {
    bytes.chunks_exact_mut(format.size()).zip(values).try_for_each(|(slot, value)| value?.convert(format.scalar, slot))
}

/// Checks that `T` is complex if and only if `format` is.
#[inline]
fn check_parts<T: ElementValue>(format: ElementFormat) -> Result<()> {
    ensure!(T::IS_COMPLEX == format.is_complex, "`{}` is no element of `{format}`", std::any::type_name::<T>());
    Ok(())
}
