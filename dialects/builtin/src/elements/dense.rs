//! A number for every element of a shaped type.

use super::{
    Element, ElementFormat, Elements, ElementsAttr, Scalar,
    interface::{check_count, element_count},
    literal, native,
    packer::{Packer, check_data, convert},
    print,
};
use crate::{Builtin, ShapedType, Typed, TypedAttr, number::or_panic};
use irkind::{Attribute, Bytes, Context, Result, Type};

/// An integer, a float or a complex number for every element of a shaped type:
/// `dense<[1, 2]> : tensor<2xi32>`.
///
/// Elements that are all the same are a splat, and are stored once. A replacement of the element type keeps
/// every value exactly or fails. Elements of more than 1,024 bits may take at most 64 MiB together.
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
/// let ones = DenseElementsAttr::get(&ctx, ty, &[1.0]);
/// assert!(ones.is_splat() && ones.values::<f32>().unwrap().eq([1.0, 1.0]));
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "dense_elements", custom_get, build = build, verify = verify,
                   unprefixed, print = print::dense, parse = literal::parse_kind, implements(TypedAttr, ElementsAttr))]
pub struct DenseElementsAttr<'c> {
    /// A type with a static shape, fewer than 2^63 elements, and a numeric element type.
    ty: ShapedType<'c>,
    /// The elements in row-major order, or one for a splat, laid out as [`ElementFormat`] tells.
    data: Bytes<'c>,
    /// The format of `data`. Given `None` it is the element type's, and given another the data is converted.
    encoding: Option<ElementFormat>,
}

impl<'c> DenseElementsAttr<'c> {
    /// The attribute with these elements in row-major order, or with one value for them all.
    ///
    /// If `T` has the elements' layout, this costs a hash and, for a new value, a copy. Otherwise each is
    /// taken as an [`IntegerAttr`](crate::IntegerAttr) or a [`FloatAttr`](crate::FloatAttr) takes it.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[inline]
    #[track_caller]
    pub fn get<'a, T: Element>(ctx: &'c Context, ty: impl Into<Type<'a>>, values: &[T]) -> Self {
        or_panic(Self::try_get(ctx, ty, values))
    }

    /// The attribute with these elements in row-major order, or with one value for them all.
    ///
    /// # Errors
    /// If `ty` is unsuitable or of another context, the count is wrong, or its elements do not take a value.
    #[inline]
    pub fn try_get<'a, T: Element>(ctx: &'c Context, ty: impl Into<Type<'a>>, values: &[T]) -> Result<Self> {
        let ty: ShapedType = ty.into().require()?;
        native::with_bytes(ElementFormat::require(ty.element_type())?, values, |data| Self::packed(ctx, ty, data))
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
        let ty: ShapedType = ty.into().require()?;
        Self::packed(ctx, ty, Packer::collect(ElementFormat::require(ty.element_type())?.scalar, scalars)?.bytes())
    }

    /// The attribute whose [`data`](Self::data) this is.
    ///
    /// # Errors
    /// If `ty` is unsuitable or of another context, or the bytes are not its elements or one of them.
    pub fn from_bytes<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, data: &[u8]) -> Result<Self> {
        Self::packed(ctx, ty.into().require()?, data)
    }

    #[inline]
    pub(super) fn packed(ctx: &'c Context, ty: ShapedType<'_>, data: &[u8]) -> Result<Self> {
        Self::from_params(ctx, DenseElementsAttrParams { ty, data: Bytes(data), encoding: None })
    }

    /// The format of its elements.
    #[inline]
    pub fn format(self) -> ElementFormat {
        self.encoding().expect("the builder sets it")
    }

    /// The number of elements, stored or not.
    #[inline]
    pub fn element_count(self) -> u64 {
        self.ty().element_count().unwrap_or(0)
    }

    /// Whether one stored value stands for every element.
    #[inline]
    pub fn is_splat(self) -> bool {
        self.data().len() == self.format().size()
    }

    /// The stored elements in place, if `T` has their layout. **A splat has only one**;
    /// [`values`](Self::values) repeats it.
    #[inline]
    pub fn as_slice<T: Element>(self) -> Option<&'c [T]> {
        native::view(self.format(), self.data().0)
    }

    /// Every element in row-major order, if `T` has their layout.
    pub fn values<T: Element>(self) -> Option<impl Iterator<Item = T>> {
        let (stored, step) = (self.as_slice::<T>()?, usize::from(!self.is_splat()));
        Some((0..self.element_count()).map(move |index| stored[index as usize * step]))
    }

    /// Every element in row-major order, whatever its format. A complex one gives two scalars.
    pub fn scalars(self) -> impl Iterator<Item = Scalar> {
        let repeats = if self.is_splat() { self.element_count() } else { 1 };
        (0..repeats).flat_map(move |_| self.format().scalar.read_all(self.data().0))
    }
}

impl<'c> Typed<'c> for DenseElementsAttr<'c> {
    fn ty(self) -> Type<'c> {
        self.ty().into()
    }
}

impl<'c> Elements<'c> for DenseElementsAttr<'c> {
    fn shaped_type(self) -> ShapedType<'c> {
        self.ty()
    }

    fn element(self, index: u64) -> Option<Attribute<'c>> {
        let stored = (index < self.element_count()).then_some(if self.is_splat() { 0 } else { index })?;
        self.format().attribute(self.ty().element_type(), self.format().slot(self.data().0, stored)?)
    }

    fn is_splat(self) -> bool {
        self.is_splat()
    }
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
            converted = convert(&data, encoding, format)?;
            converted.bytes()
        }
        _ => data.0,
    };
    make(DenseElementsAttrParams {
        ty,
        data: Bytes(shortest(format, element_count(ty)?, data)),
        encoding: Some(format),
    })
}

/// `data`, cut to one element if it is `count` equal ones.
#[inline]
fn shortest(format: ElementFormat, count: u64, data: &[u8]) -> &[u8] {
    let (len, size) = (data.len(), format.size());
    if len > size && count.checked_mul(size as u64) == Some(len as u64) && data[size..] == data[..len - size] {
        return &data[..size];
    }
    // The text has no splat of `i0`, so with no elements nothing would tell it from the empty list.
    if count == 0 && len == size && format.scalar.width() == 0 && data.iter().all(|&byte| byte == 0) {
        &[]
    } else {
        data
    }
}

fn verify(_: &Context, DenseElementsAttrParams { ty, data, .. }: DenseElementsAttrParams) -> Result<()> {
    check_count(ty, check_data(ElementFormat::require(ty.element_type())?, &data)?)
}
