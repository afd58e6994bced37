//! The questions that a compiler asks of any type.

use super::shape::are_compatible_shapes;
use crate::{
    ComplexType, DenseElementsAttr, FloatAttr, FloatFormat, FloatType, FloatValue, IndexType, IntFormat, IntegerAttr,
    IntegerType, Scalar, ShapedType, Signedness, TypedAttr,
};
use irkind::{Error, Result, Type};

/// Common questions about a [`Type`]. Every kind of type has these methods too, since it dereferences to `Type`.
///
/// ```
/// use irkind_builtin::{Builtin, TypeQueries};
///
/// let ctx = irkind::Context::new();
/// ctx.load::<Builtin>();
/// let ty = ctx.parse_type("vector<4xbf16>")?;
/// assert!(!ty.is_float() && ty.element_type_or_self().is_float());
/// assert_eq!(ty.element_type_or_self().bit_width(), Some(16));
/// assert_eq!(ty.zero()?.to_string(), "dense<0.000000e+00> : vector<4xbf16>");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait TypeQueries<'c>: Copy + Into<Type<'c>> {
    /// The width of an integer or a float type. It is `None` for any other type, and for `index`, whose width depends
    /// on the target.
    #[inline]
    fn bit_width(self) -> Option<u32> {
        let ty = self.into();
        ty.dyn_cast().map(IntegerType::width).or_else(|| FloatFormat::of(ty).map(FloatFormat::width))
    }

    /// Whether it is an [`IntegerType`], of any signedness. `index` is not one.
    #[inline]
    fn is_integer(self) -> bool {
        self.into().isa::<IntegerType>()
    }

    /// Whether it is an [`IntegerType`] of this width, of any signedness.
    #[inline]
    fn is_integer_of(self, width: u32) -> bool {
        self.into().dyn_cast().map(IntegerType::width) == Some(width)
    }

    /// Whether it is an `iN`.
    #[inline]
    fn is_signless_integer(self) -> bool {
        self.into().dyn_cast().map(IntegerType::signedness) == Some(Signedness::Signless)
    }

    /// Whether it is an `siN`.
    #[inline]
    fn is_signed_integer(self) -> bool {
        self.into().dyn_cast().map(IntegerType::signedness) == Some(Signedness::Signed)
    }

    /// Whether it is a `uiN`.
    #[inline]
    fn is_unsigned_integer(self) -> bool {
        self.into().dyn_cast().map(IntegerType::signedness) == Some(Signedness::Unsigned)
    }

    /// Whether it is `index`.
    #[inline]
    fn is_index(self) -> bool {
        self.into().isa::<IndexType>()
    }

    /// Whether it is a [`FloatType`].
    #[inline]
    fn is_float(self) -> bool {
        self.into().isa::<FloatType>()
    }

    /// Whether it is an integer type or `index`.
    #[inline]
    fn is_int_or_index(self) -> bool {
        self.is_integer() || self.is_index()
    }

    /// Whether it is an integer or a float type.
    #[inline]
    fn is_int_or_float(self) -> bool {
        self.is_integer() || self.is_float()
    }

    /// Whether it is an integer type, `index` or a float type.
    #[inline]
    fn is_int_or_index_or_float(self) -> bool {
        self.is_int_or_index() || self.is_float()
    }

    /// The element type of a [`ShapedType`], and any other type itself.
    #[inline]
    fn element_type_or_self(self) -> Type<'c> {
        self.into().dyn_cast().map_or(self.into(), ShapedType::element_type)
    }

    /// Whether the two types could have one shape at run time: neither is shaped, or both are and their shapes are
    /// [compatible](are_compatible_shapes). An unranked type is compatible with every shaped one.
    #[inline]
    fn has_compatible_shape<'a>(self, other: impl Into<Type<'a>>) -> bool {
        match (self.into().dyn_cast().map(ShapedType::shape), other.into().dyn_cast().map(ShapedType::shape)) {
            (Some(Some(ours)), Some(Some(theirs))) => are_compatible_shapes(ours, theirs),
            (ours, theirs) => ours.is_some() == theirs.is_some(),
        }
    }

    /// The zero of a number type, or the splat of zeros of a vector or a tensor.
    ///
    /// # Errors
    /// If it is any other type, has a dynamic shape, or cannot hold zero, as `f8E8M0FNU` cannot.
    #[inline]
    fn zero(self) -> Result<TypedAttr<'c>> {
        constant(self.into(), 0)
    }

    /// The one of a number type, or the splat of ones of a vector or a tensor.
    ///
    /// # Errors
    /// If it is any other type, has a dynamic shape, or cannot hold one, as `si1` cannot.
    #[inline]
    fn one(self) -> Result<TypedAttr<'c>> {
        constant(self.into(), 1)
    }
}

impl<'c> TypeQueries<'c> for Type<'c> {}

/// The attribute of the type `ty` in which every number is `value`.
fn constant(ty: Type<'_>, value: u8) -> Result<TypedAttr<'_>> {
    let ctx = ty.context();
    if IntFormat::of(ty).is_some() {
        return IntegerAttr::try_get(ctx, ty, value).map(Into::into);
    }
    let Some(element) = ty.dyn_cast().map(ShapedType::element_type) else {
        return FloatAttr::try_get(ctx, ty, float(ty, value)?).map(Into::into);
    };
    let complex = element.dyn_cast().map(ComplexType::element_type);
    let part = complex.unwrap_or(element);
    let scalar =
        |value| if part.is_int_or_index() { Ok(Scalar::from(value)) } else { float(part, value).map(Scalar::from) };
    let imaginary = complex.map(|_| scalar(0)).transpose()?;
    DenseElementsAttr::from_scalars(ctx, ty, [scalar(value)?].into_iter().chain(imaginary)).map(Into::into)
}

fn float(ty: Type<'_>, value: u8) -> Result<FloatValue> {
    let exact = |format| FloatValue::from(f64::from(value)).convert_exact(format);
    FloatFormat::of(ty)
        .and_then(exact)
        .ok_or_else(|| Error::new(format_args!("`{ty:?}` cannot hold the number {value}")))
}
