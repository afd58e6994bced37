//! How a numeric element is laid out in bytes.

use crate::{
    ArrayAttr, ComplexType, FloatAttr, FloatFormat, FloatValue, IntFormat, IntValue, IntegerAttr, IntegerType,
    MXInt8Type,
};
use irkind::{Attribute, Error, Param, Printer, Result, Type};
use std::fmt;

/// One number of any format: an element, or a part of a complex one.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum Scalar {
    /// An integer or a boolean.
    Int(IntValue),
    /// A float.
    Float(FloatValue),
}

impl<T: Into<IntValue>> From<T> for Scalar {
    #[inline]
    fn from(value: T) -> Self {
        Self::Int(value.into())
    }
}

macro_rules! from_floats {
    ($($float:ty),*) => {$(
        impl From<$float> for Scalar {
            #[inline]
            fn from(value: $float) -> Self {
                Self::Float(value.into())
            }
        }
    )*};
}

from_floats!(f32, f64, FloatValue);

/// The format of a [`Scalar`].
///
/// It is stored little-endian in as few whole bytes as hold it, at least one, with zeros beyond its width.
/// So a boolean takes a byte, and a `tf32` three.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
pub enum ScalarFormat {
    /// The format of an integer type or `index`.
    Int(IntFormat),
    /// The format of a float type.
    Float(FloatFormat),
}

impl ScalarFormat {
    /// The format of `ty`, if it is an integer type, `index` or a float type.
    #[inline(always)]
    pub fn of(ty: Type<'_>) -> Option<Self> {
        match IntFormat::of(ty) {
            Some(format) => Some(Self::Int(format)),
            None => FloatFormat::of(ty).map(Self::Float),
        }
    }

    /// The number of bits in a value.
    #[inline]
    pub fn width(self) -> u32 {
        match self {
            Self::Int(format) => format.width(),
            Self::Float(format) => format.width(),
        }
    }

    /// The number of bytes that a value is stored in.
    #[inline]
    pub fn size(self) -> usize {
        self.width().div_ceil(8).max(1) as usize
    }

    /// A mask of the bits in a value's last byte that lie beyond its width.
    #[inline]
    pub(super) fn padding(self) -> u8 {
        match self.width() {
            0 => 0xFF,
            width => !(0xFF >> (width.wrapping_neg() % 8)),
        }
    }

    /// Decodes the one value in `bytes`.
    #[inline]
    pub(super) fn read(self, bytes: &[u8]) -> Scalar {
        match self {
            Self::Int(format) => Scalar::Int(format.read(bytes)),
            Self::Float(format) => Scalar::Float(FloatValue::from_le_bytes(format, bytes)),
        }
    }

    /// Encodes `scalar` into `bytes`, which are one value long. An integer must fit, and a float is rounded.
    #[inline]
    pub(super) fn write(self, scalar: Scalar, bytes: &mut [u8]) -> Result<()> {
        match (self, scalar) {
            (Self::Int(format), Scalar::Int(value)) => format.write(&format.fit(value)?, bytes),
            (Self::Float(format), Scalar::Float(value)) => format.fit(value)?.write_le_bytes(bytes),
            (_, Scalar::Int(_)) => return Err(self.mismatch("floats", "an integer")),
            (_, Scalar::Float(_)) => return Err(self.mismatch("integers", "a float")),
        }
        Ok(())
    }

    #[cold]
    fn mismatch(self, wanted: &str, found: &str) -> Error {
        Error::new(format_args!("expected {wanted} for `{self}`, found {found}"))
    }

    /// Decodes each of the values in `bytes`.
    #[inline]
    pub(super) fn read_all(self, bytes: &[u8]) -> impl ExactSizeIterator<Item = Scalar> {
        bytes.chunks_exact(self.size()).map(move |bytes| self.read(bytes))
    }

    #[inline]
    pub(super) fn print(self, bytes: &[u8], printer: &mut Printer<'_>) {
        match self {
            Self::Int(format) if format.width() == 1 => printer.print(bytes[0] != 0),
            Self::Int(format) => format.read(bytes).print(printer),
            Self::Float(format) => FloatValue::from_le_bytes(format, bytes).print(printer),
        }
    }

    /// The value in `bytes` as an attribute of `ty`, which has this format.
    #[inline]
    fn attribute<'c>(self, ty: Type<'c>, bytes: &[u8]) -> Attribute<'c> {
        match self.read(bytes) {
            Scalar::Int(value) => IntegerAttr::get(ty.context(), ty, value).into(),
            Scalar::Float(value) => FloatAttr::get(ty.context(), ty, value).into(),
        }
    }
}

impl fmt::Display for ScalarFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(format) => format.fmt(f),
            Self::Float(format) => format.fmt(f),
        }
    }
}

/// The format of a numeric element: one scalar, or the real and then the imaginary part of a complex number.
///
/// An attribute stores this format beside its bytes. When a `Replacer` changes the attribute's type, the stored
/// format still says what the bytes meant, so the values are converted and not silently reinterpreted.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
pub struct ElementFormat {
    /// The format of the element, or of each part.
    pub scalar: ScalarFormat,
    /// Whether it has two parts.
    #[default(false)]
    pub is_complex: bool,
}

impl ElementFormat {
    /// The format of `ty`, if it is numeric.
    #[inline(always)]
    pub fn of(ty: Type<'_>) -> Option<Self> {
        match ScalarFormat::of(ty) {
            Some(scalar) => Some(scalar.into()),
            None => Self::of_other(ty),
        }
    }

    fn of_other(ty: Type<'_>) -> Option<Self> {
        if ty.isa::<MXInt8Type>() {
            return ScalarFormat::of(attribute_type(ty)).map(Self::from);
        }
        Some(Self { scalar: ScalarFormat::of(ty.dyn_cast::<ComplexType>()?.element_type())?, is_complex: true })
    }

    /// [`of`](Self::of), with an error for a type that is not numeric.
    #[inline(always)]
    pub(super) fn require(ty: Type<'_>) -> Result<Self> {
        Self::of(ty).ok_or_else(|| Error::new(format_args!("expected a numeric element type, found `{ty:?}`")))
    }

    /// The number of bytes that an element is stored in.
    #[inline]
    pub fn size(self) -> usize {
        self.scalar.size() << u8::from(self.is_complex)
    }

    /// The bytes of the element at `index` in `data`.
    #[inline]
    pub(super) fn slot(self, data: &[u8], index: u64) -> Option<&[u8]> {
        data.chunks_exact(self.size()).nth(index.try_into().ok()?)
    }

    /// Whether an element is one bit. MLIR 22 packs such elements eight to a byte.
    #[inline]
    pub(super) fn is_boolean(self) -> bool {
        self.scalar.width() == 1 && !self.is_complex
    }

    #[inline]
    pub(super) fn print(self, bytes: &[u8], printer: &mut Printer<'_>) {
        if !self.is_complex {
            return self.scalar.print(bytes, printer);
        }
        printer.write("(");
        printer.separated(bytes.chunks(self.scalar.size()), ",", |printer, part| self.scalar.print(part, printer));
        printer.write(")");
    }

    /// The element in `bytes` as an attribute of `ty`, which has this format. A complex number is an array of two.
    pub(super) fn attribute<'c>(self, ty: Type<'c>, bytes: &[u8]) -> Attribute<'c> {
        let Some(complex) = ty.dyn_cast::<ComplexType>() else {
            return self.scalar.attribute(attribute_type(ty), bytes);
        };
        let (real, imaginary) = bytes.split_at(self.scalar.size());
        let part = |bytes| self.scalar.attribute(complex.element_type(), bytes);
        ArrayAttr::get(ty.context(), &[part(real), part(imaginary)]).into()
    }
}

/// The type of the attributes that stand for elements of the type `ty`.
#[inline]
pub(super) fn attribute_type(ty: Type<'_>) -> Type<'_> {
    if ty.isa::<MXInt8Type>() { IntegerType::get(ty.context(), 8).into() } else { ty }
}

impl From<ScalarFormat> for ElementFormat {
    #[inline]
    fn from(scalar: ScalarFormat) -> Self {
        Self { scalar, is_complex: false }
    }
}

impl fmt::Display for ElementFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_complex { write!(f, "complex<{}>", self.scalar) } else { self.scalar.fmt(f) }
    }
}
