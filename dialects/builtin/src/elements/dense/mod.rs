//! A number for every element of a shaped type. This file declares the kind and makes its values.

#[cfg(feature = "folding")]
mod folding;
pub(super) mod iter;
mod mlir_bytes;
mod read;

use super::{
    Element, ElementFormat, ElementValue, ElementsAttr, Scalar, format::attribute_type, interface::check_count, native,
    packer::Packer, stored, text::print, value::encode,
};
use crate::{Builtin, RankedTensorType, ShapedType, TypedAttr, syntax::parse_member};
use irkind::{Attribute, Buffer, Context, OrPanic, Result, Type, ensure, param::SharedBytes};

/// An integer, a float or a complex number for every element of a shaped type:
/// `dense<[1, 2]> : tensor<2xi32>`.
///
/// Elements that are all the same are a splat, and are stored once. Large data is shared between attributes and
/// contexts, so importing or reshaping takes constant time. A replacement of the element type keeps every value
/// exactly or fails.
///
/// ```
/// use irkind_builtin::{DenseElementsAttr, Float32Type, RankedTensorType};
///
/// let ctx = irkind::Context::new();
/// let ty = RankedTensorType::get(&ctx, &[2], Float32Type::get(&ctx));
/// let weights = DenseElementsAttr::get(&ctx, ty, &[0.5f32, 2.0]);
/// assert_eq!(weights.to_string(), "dense<[5.000000e-01, 2.000000e+00]> : tensor<2xf32>");
/// assert_eq!(weights.as_slice::<f32>(), Some(&[0.5, 2.0][..]));
///
/// // A splat has no slice of its elements, but every other way of reading treats it like any constant.
/// let ones = DenseElementsAttr::get(&ctx, ty, &[1.0]);
/// assert_eq!((ones.as_slice::<f32>(), ones.value::<f32>(1)), (None, Some(1.0)));
/// assert!(ones.values::<f32>().unwrap().eq([1.0, 1.0]));
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "dense_elements", custom_get, build = build, verify = verify,
                   unprefixed, print = print::dense, parse = parse_member, implements(TypedAttr, ElementsAttr))]
pub struct DenseElementsAttr<'c> {
    /// A type with a static shape, fewer than 2^63 elements, and a numeric element type.
    ty: ShapedType<'c>,
    /// The stored elements, laid out as [`ElementFormat`] describes: all of them in row-major order, but **only
    /// one for a splat**. [`as_bytes`](DenseElementsAttr::as_bytes) never gives fewer than all.
    data: Buffer<'c>,
    /// The format of `data`. Pass `None` if `data` has the element type's format, or another format to have
    /// `data` converted from it.
    encoding: Option<ElementFormat>,
}

impl<'c> DenseElementsAttr<'c> {
    /// The attribute with these elements in row-major order, or with one value for them all.
    ///
    /// If `T` has the elements' layout, this costs a hash and, for a new value, a copy. Otherwise the values are
    /// converted: an integer must fit the element type, and a float is rounded to it.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[inline]
    #[track_caller]
    pub fn get<'a, T: Element>(ctx: &'c Context, ty: impl Into<Type<'a>>, values: &[T]) -> Self {
        Self::try_get(ctx, ty, values).or_panic()
    }

    /// The attribute with these elements in row-major order, or with one value for them all.
    ///
    /// # Errors
    /// If `ty` is unsuitable or of another context, the count is wrong, or a value does not fit the element type.
    #[inline]
    pub fn try_get<'a, T: Element>(ctx: &'c Context, ty: impl Into<Type<'a>>, values: &[T]) -> Result<Self> {
        let (ty, format) = numeric(ty.into())?;
        match native::bytes_of(format, values) {
            Some(data) => Self::from_canonical(ctx, canonical(ty, format, data)),
            None => Self::from_encoded(ctx, ty, native::converted(format, values)?),
        }
    }

    /// A tensor of this shape, with the element type that `T` stands for: `i1` for `bool`, `i64` for `i64`, `ui8`
    /// for `u8`, `complex<f32>` for `[f32; 2]`, and so on.
    ///
    /// # Errors
    /// If the shape is not static, or there is neither a value for each element nor one for them all.
    pub fn tensor<T: Element>(ctx: &'c Context, shape: &[i64], values: &[T]) -> Result<Self> {
        Self::try_get(ctx, RankedTensorType::try_get(ctx, shape, T::element_type(ctx))?, values)
    }

    /// [`try_get`](Self::try_get), but it takes a large vector over with no copy, if `T` has the elements' layout.
    ///
    /// # Errors
    /// As for `try_get`.
    pub fn from_vec<'a, T: Element>(ctx: &'c Context, ty: impl Into<Type<'a>>, values: Vec<T>) -> Result<Self> {
        let (ty, format) = numeric(ty.into())?;
        Self::from_buffer(ctx, ty, Buffer::from(&native::share_vec(format, values)?))
    }

    /// [`try_get`](Self::try_get), for values of any width or format, such as [`FixedInt`](crate::FixedInt)s.
    ///
    /// # Errors
    /// As for `try_get`.
    pub fn from_values<'a, T: ElementValue>(ctx: &'c Context, ty: impl Into<Type<'a>>, values: &[T]) -> Result<Self> {
        let (ty, format) = numeric(ty.into())?;
        Self::from_encoded(ctx, ty, encode(format, values.iter().cloned().map(Ok))?)
    }

    /// The attribute with numbers of any size or format. A complex element takes two of them.
    ///
    /// # Errors
    /// As for [`try_get`](Self::try_get).
    pub fn from_scalars<'a>(
        ctx: &'c Context,
        ty: impl Into<Type<'a>>,
        scalars: impl IntoIterator<Item: Into<Scalar>>,
    ) -> Result<Self> {
        let (ty, format) = numeric(ty.into())?;
        Self::from_encoded(ctx, ty, Packer::collect(format.scalar, scalars)?)
    }

    /// The attribute with these elements, each as [`element`](Self::element) gives it, or with one for them all.
    ///
    /// # Errors
    /// If `ty` is unsuitable or of another context, the count is wrong, or an attribute has another type.
    pub fn from_attributes<'a, 'b>(
        ctx: &'c Context,
        ty: impl Into<Type<'a>>,
        elements: impl IntoIterator<Item: Into<Attribute<'b>>>,
    ) -> Result<Self> {
        let (ty, format) = numeric(ty.into())?;
        let (mut packer, element_type) = (Packer::new(format.scalar), attribute_type(ty.element_type()));
        elements.into_iter().try_for_each(|element| packer.push_attribute(element_type, element.into()))?;
        Self::from_encoded(ctx, ty, packer.into_bytes())
    }

    /// The attribute with these bytes, laid out as [`ElementFormat`] describes: all its elements, or one for all.
    ///
    /// # Errors
    /// If `ty` is unsuitable or of another context, or the bytes are neither its elements nor one of them.
    pub fn from_bytes<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, data: &[u8]) -> Result<Self> {
        Self::from_buffer(ctx, ty.into().require()?, data.into())
    }

    /// [`from_bytes`](Self::from_bytes), but it takes over any owner of bytes, such as a mapped file.
    ///
    /// The bytes are read once, to hash them. At least [`Buffer::SHARED_FROM`] of them are kept where they are, and
    /// copied only when a slice of them is first asked for and their address is no multiple of 8. The owner is dropped
    /// with the last context that uses its bytes.
    ///
    /// # Errors
    /// As for `from_bytes`.
    pub fn from_owner<'a>(
        ctx: &'c Context,
        ty: impl Into<Type<'a>>,
        owner: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Self> {
        Self::from_buffer(ctx, ty.into().require()?, Buffer::from(&SharedBytes::from_owner(owner)))
    }

    /// The attribute with `bytes`, which are already in the format of `ty`.
    pub(super) fn from_encoded(ctx: &'c Context, ty: ShapedType<'_>, bytes: Vec<u8>) -> Result<Self> {
        stored::lend(bytes, |data| Self::from_buffer(ctx, ty, data))
    }

    pub(super) fn from_buffer(ctx: &'c Context, ty: ShapedType<'_>, data: Buffer<'_>) -> Result<Self> {
        Self::from_params(ctx, DenseElementsAttrParams { ty, data, encoding: None })
    }
}

/// `ty` as a shaped type, and the format of its elements.
#[inline(always)]
fn numeric(ty: Type<'_>) -> Result<(ShapedType<'_>, ElementFormat)> {
    let ty: ShapedType = ty.require()?;
    Ok((ty, ElementFormat::require(ty.element_type())?))
}

#[inline]
fn build<'c>(
    _: &'c Context,
    DenseElementsAttrParams { ty, data, encoding }: DenseElementsAttrParams,
    make: impl FnOnce(DenseElementsAttrParams) -> Result<DenseElementsAttr<'c>>,
) -> Result<DenseElementsAttr<'c>> {
    let format = ElementFormat::require(ty.element_type())?;
    let converted;
    let data = match encoding {
        Some(encoding) if encoding != format => {
            converted = stored::convert(data, encoding, format)?;
            Buffer::from(&converted)
        }
        _ => data,
    };
    make(canonical(ty, format, data))
}

/// The parameters as they are stored, for `data` that is in `format`, the format of `ty`.
#[inline(always)]
fn canonical<'a>(ty: ShapedType<'a>, format: ElementFormat, data: Buffer<'a>) -> DenseElementsAttrParams<'a> {
    let data = shorter_form(ty, format, data).map_or(data, Buffer::from);
    DenseElementsAttrParams { ty, data, encoding: Some(format) }
}

/// Fewer bytes that stand for the same elements as `data`, if there are such. Only the shortest form is stored, so
/// that equal constants are one value.
#[inline(always)]
fn shorter_form<'a>(ty: ShapedType<'_>, format: ElementFormat, data: Buffer<'a>) -> Option<&'a [u8]> {
    let size = format.size();
    if stored::repeats_one_element(data, size) {
        let is_complete = ty.element_count()?.checked_mul(size as u64) == Some(data.len() as u64);
        return is_complete.then(|| &data.in_place()[..size]);
    }
    // Text has no splat of `i0`, so one with no elements would read back as the empty list.
    let is_zero_width_splat = format.scalar.width() == 0 && *data.in_place() == [0; 2][..size];
    (is_zero_width_splat && ty.element_count() == Some(0)).then_some(&[])
}

pub(super) fn verify(
    _: &Context,
    DenseElementsAttrParams { ty, data, encoding }: DenseElementsAttrParams,
) -> Result<()> {
    let format = ElementFormat::require(ty.element_type())?;
    check_count(ty, stored::verify(format, encoding, data)?)?;
    ensure!(shorter_form(ty, format, data).is_none(), "equal elements must be stored as a splat");
    Ok(())
}
