//! Flat arrays of numbers.

use super::{
    Element, Scalar, ScalarFormat, native,
    packer::{Packer, check_data, convert},
};
use crate::{Builtin, IndexType, number::or_panic};
use irkind::{Bytes, Context, Error, ParseError, Parser, Printer, Result, Type, ensure};

/// A flat array of integers or floats: `array<i64: 1, 2>`.
///
/// A replacement of the element type keeps every value exactly or fails.
///
/// ```
/// use irkind_builtin::{DenseArrayAttr, IntegerType};
///
/// let ctx = irkind::Context::new();
/// let strides = DenseArrayAttr::get(&ctx, IntegerType::get(&ctx, 64), &[2, 1]);
/// assert_eq!(strides.to_string(), "array<i64: 2, 1>");
/// assert_eq!(strides.as_slice::<i64>(), Some(&[2, 1][..]));
/// assert_eq!(strides.as_slice::<f64>(), None);
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "dense_array", custom_get, build = build, verify = verify,
                   unprefixed, print = print, parse = parse)]
pub struct DenseArrayAttr<'c> {
    /// An integer or a float type whose width is one bit or whole bytes.
    element_type: Type<'c>,
    /// The elements, laid out as [`ScalarFormat`] tells.
    data: Bytes<'c>,
    /// The format of `data`. Given `None` it is the element type's, and given another the data is converted.
    encoding: Option<ScalarFormat>,
}

impl<'c> DenseArrayAttr<'c> {
    /// The array of these values. Each is taken as an [`IntegerAttr`](crate::IntegerAttr) or a
    /// [`FloatAttr`](crate::FloatAttr) of the element type takes it.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[inline]
    #[track_caller]
    pub fn get<'a, T: Element>(ctx: &'c Context, element_type: impl Into<Type<'a>>, values: &[T]) -> Self {
        or_panic(Self::try_get(ctx, element_type, values))
    }

    /// The array of these values.
    ///
    /// # Errors
    /// If an array cannot have this element type, it is of another context, or it does not take a value.
    #[inline]
    pub fn try_get<'a, T: Element>(ctx: &'c Context, element_type: impl Into<Type<'a>>, values: &[T]) -> Result<Self> {
        let element_type = element_type.into();
        native::with_bytes(format_of(element_type)?.into(), values, |data| Self::from_bytes(ctx, element_type, data))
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
        Self::from_bytes(ctx, element_type, Packer::collect(format_of(element_type)?, scalars)?.bytes())
    }

    /// The array whose [`data`](Self::data) this is.
    ///
    /// # Errors
    /// If an array cannot have this element type, it is of another context, or the bytes are not values of it.
    #[inline]
    pub fn from_bytes<'a>(ctx: &'c Context, element_type: impl Into<Type<'a>>, data: &[u8]) -> Result<Self> {
        Self::from_params(
            ctx,
            DenseArrayAttrParams { element_type: element_type.into(), data: Bytes(data), encoding: None },
        )
    }

    /// The format of its elements.
    #[inline]
    pub fn format(self) -> ScalarFormat {
        self.encoding().expect("the builder sets it")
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

    /// The elements in place, if `T` has their layout.
    #[inline]
    pub fn as_slice<T: Element>(self) -> Option<&'c [T]> {
        native::view(self.format().into(), self.data().0)
    }

    /// The elements, whatever their format.
    pub fn scalars(self) -> impl ExactSizeIterator<Item = Scalar> {
        self.format().read_all(self.data().0)
    }
}

#[inline]
fn format_of(ty: Type<'_>) -> Result<ScalarFormat> {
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
            converted = convert(&array.data, encoding.into(), format.into())?;
            Bytes(converted.bytes())
        }
        _ => array.data,
    };
    make(DenseArrayAttrParams { element_type: array.element_type, data, encoding: Some(format) })
}

fn verify(_: &Context, array: DenseArrayAttrParams) -> Result<()> {
    check_data(format_of(array.element_type)?.into(), &array.data).map(drop)
}

fn print<'a>(array: DenseArrayAttr<'a>, printer: &mut Printer<'a>) {
    let format = array.format();
    printer.write("array<");
    printer.print(array.element_type());
    printer.write(if array.is_empty() { "" } else { ": " });
    printer.separated(array.data().chunks_exact(format.size()), ", ", |printer, bytes| format.print(bytes, printer));
    printer.write(">");
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<DenseArrayAttr<'a>, ParseError> {
    parser.expect("array")?;
    parser.expect("<")?;
    let element_type = parser.parse()?;
    parse_values(parser, element_type)
}

fn parse_values<'a>(parser: &mut Parser<'a>, element_type: Type<'a>) -> Result<DenseArrayAttr<'a>, ParseError> {
    let format = format_of(element_type)?;
    let (mut packer, mut separator) = (Packer::new(format), ":");
    while parser.eat(separator) {
        let start = parser.start();
        let pushed = match format.width() {
            1 => packer.push_bool(parser.parse()?),
            _ => packer.push_literal(parser.number()?),
        };
        pushed.map_err(|error| parser.error_at(start..parser.position(), error))?;
        separator = ",";
    }
    if !parser.eat(">") {
        return Err(parser.expected_one_of(&[separator, ">"]));
    }
    Ok(DenseArrayAttr::from_bytes(parser.context(), element_type, packer.bytes())?)
}
