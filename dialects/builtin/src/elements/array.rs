//! Flat arrays of numbers.

use super::{
    DenseValues, Element, ElementValue, Scalar, ScalarFormat, native,
    packer::Packer,
    stored,
    text::{parse, print},
};
use crate::{Builtin, IndexType};
use irkind::{Buffer, Context, Error, OrPanic, Result, Type, ensure, param::SharedBytes};

/// A flat array of integers or floats: `array<i64: 1, 2>`.
///
/// A replacement of the element type keeps every value exactly or fails.
///
/// ```
/// use irkind_builtin::DenseArrayAttr;
///
/// let ctx = irkind::Context::new();
/// let strides = DenseArrayAttr::from_slice(&ctx, &[2i64, 1]);
/// assert_eq!(strides.to_string(), "array<i64: 2, 1>");
/// assert_eq!(strides.as_slice::<i64>(), Some(&[2, 1][..]));
/// assert_eq!(strides.as_slice::<f64>(), None);
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "dense_array", custom_get, build = build, verify = verify,
                   unprefixed, print = print::array, parse = parse::array)]
pub struct DenseArrayAttr<'c> {
    /// An integer or a float type whose width is one bit or whole bytes.
    element_type: Type<'c>,
    /// The elements, laid out as [`ScalarFormat`] describes.
    data: Buffer<'c>,
    /// The format of `data`. Pass `None` if `data` has the element type's format, or another format to have
    /// `data` converted from it.
    encoding: Option<ScalarFormat>,
}

impl<'c> DenseArrayAttr<'c> {
    /// The array of these values, with the element type that `T` stands for: `i1` for `bool`, `i64` for `i64`,
    /// `ui8` for `u8`, `f32` for `f32`, and so on. It does not compile for complex numbers, which no array holds.
    #[inline]
    pub fn from_slice<T: Element + Into<Scalar>>(ctx: &'c Context, values: &[T]) -> Self {
        Self::get(ctx, T::element_type(ctx), values)
    }

    /// The array of these values. An integer must fit the element type, and a float is rounded to it.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[inline]
    #[track_caller]
    pub fn get<'a, T: Element>(ctx: &'c Context, element_type: impl Into<Type<'a>>, values: &[T]) -> Self {
        Self::try_get(ctx, element_type, values).or_panic()
    }

    /// The array of these values.
    ///
    /// # Errors
    /// If an array cannot have this element type, the type is of another context, or a value does not fit it.
    #[inline]
    pub fn try_get<'a, T: Element>(ctx: &'c Context, element_type: impl Into<Type<'a>>, values: &[T]) -> Result<Self> {
        let element_type = element_type.into();
        let format = format_of(element_type)?;
        match native::bytes_of(format.into(), values) {
            Some(data) => {
                Self::from_canonical(ctx, DenseArrayAttrParams { element_type, data, encoding: Some(format) })
            }
            None => Self::from_encoded(ctx, element_type, native::converted(format.into(), values)?),
        }
    }

    /// The array of numbers of any size or format.
    ///
    /// # Errors
    /// As for [`try_get`](Self::try_get).
    pub fn from_scalars<'a>(
        ctx: &'c Context,
        element_type: impl Into<Type<'a>>,
        scalars: impl IntoIterator<Item: Into<Scalar>>,
    ) -> Result<Self> {
        let element_type = element_type.into();
        Self::from_encoded(ctx, element_type, Packer::collect(format_of(element_type)?, scalars)?)
    }

    /// The array whose elements are these bytes, laid out as [`ScalarFormat`] describes.
    ///
    /// # Errors
    /// If an array cannot have this element type, the type is of another context, or the bytes are not its values.
    #[inline]
    pub fn from_bytes<'a>(ctx: &'c Context, element_type: impl Into<Type<'a>>, data: &[u8]) -> Result<Self> {
        Self::from_buffer(ctx, element_type.into(), data.into())
    }

    /// [`from_bytes`](Self::from_bytes), but it takes large data over as
    /// [`DenseElementsAttr::from_owner`](super::DenseElementsAttr::from_owner) does.
    ///
    /// # Errors
    /// As for `from_bytes`.
    pub fn from_owner<'a>(
        ctx: &'c Context,
        element_type: impl Into<Type<'a>>,
        owner: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Self> {
        Self::from_buffer(ctx, element_type.into(), Buffer::from(&SharedBytes::from_owner(owner)))
    }

    /// The array with `bytes`, which are already in the format of `element_type`.
    pub(super) fn from_encoded(ctx: &'c Context, element_type: Type<'_>, bytes: Vec<u8>) -> Result<Self> {
        stored::lend(bytes, |data| Self::from_buffer(ctx, element_type, data))
    }

    fn from_buffer(ctx: &'c Context, element_type: Type<'_>, data: Buffer<'_>) -> Result<Self> {
        Self::from_params(ctx, DenseArrayAttrParams { element_type, data, encoding: None })
    }

    /// The format of its elements.
    #[inline]
    pub fn format(self) -> ScalarFormat {
        self.encoding().expect("the verifier requires an encoding")
    }

    /// The number of elements.
    #[inline]
    pub fn len(self) -> usize {
        self.data().len() / self.format().size()
    }

    /// Whether it has no elements.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.data().is_empty()
    }

    /// The bytes of the elements.
    #[inline]
    pub fn as_bytes(self) -> &'c [u8] {
        self.data().as_slice()
    }

    /// The elements in place, if `T` has their layout.
    #[inline]
    pub fn as_slice<T: Element>(self) -> Option<&'c [T]> {
        let DenseArrayAttrParams { data, encoding, .. } = self.params();
        native::view(encoding?.into(), data)
    }

    /// The elements, if `T` reads their type.
    #[inline]
    pub fn values<T: ElementValue>(self) -> Option<DenseValues<'c, T>> {
        T::reads(self.format().into()).then(|| DenseValues::stored(self.format(), self.as_bytes()))
    }

    /// The elements, whatever their format.
    #[inline]
    pub fn scalars(self) -> impl ExactSizeIterator<Item = Scalar> {
        self.format().read_all(self.as_bytes())
    }
}

/// The format of `ty`, with an error if an array cannot have that element type.
#[inline(always)]
pub(super) fn format_of(ty: Type<'_>) -> Result<ScalarFormat> {
    let format = ScalarFormat::of(ty).filter(|_| !ty.isa::<IndexType>());
    let format =
        format.ok_or_else(|| Error::new(format_args!("expected an integer or a float type, found `{ty:?}`")))?;
    ensure!(format.width() == 1 || format.width().is_multiple_of(8), "`{ty:?}` is neither one bit nor whole bytes");
    Ok(format)
}

#[inline]
fn build<'c>(
    _: &'c Context,
    array: DenseArrayAttrParams,
    make: impl FnOnce(DenseArrayAttrParams) -> Result<DenseArrayAttr<'c>>,
) -> Result<DenseArrayAttr<'c>> {
    let format = format_of(array.element_type)?;
    let converted;
    let data = match array.encoding {
        Some(encoding) if encoding != format => {
            converted = stored::convert(array.data, encoding.into(), format.into())?;
            Buffer::from(&converted)
        }
        _ => array.data,
    };
    make(DenseArrayAttrParams { element_type: array.element_type, data, encoding: Some(format) })
}

pub(super) fn verify(_: &Context, array: DenseArrayAttrParams) -> Result<()> {
    stored::verify(format_of(array.element_type)?.into(), array.encoding.map(Into::into), array.data).map(drop)
}
