//! The attributes that hold numbers: a tensor of them, an integer and a float.

use super::{RankedTensorV1Type, Vhlo, from_builtin, to_builtin};
use irkind::{Context, Error, ParseError, Parser, Printer, Result, Type, ensure};
use irkind_builtin::{DenseElementsAttr, FloatAttr, FloatFormat, FloatValue, IntegerAttr, number::IntFormat};

/// A constant tensor, such as a model's weights: `#vhlo.tensor_v1<dense<[1, 2]> : tensor<2xi32>>`.
///
/// It holds a builtin [`DenseElementsAttr`], so a `Replacer`'s rule for that kind edits the constants of portable and
/// plain files alike. The operation that yields the constant has its `vhlo` type too. So a replacement that changes
/// only one of the type and the data's type fails, since it would leave the program inconsistent.
#[irkind::attr_def(dialect = Vhlo, mnemonic = "tensor_v1", verify = verify_tensor,
                   print = print_tensor, parse = parse_tensor)]
pub struct TensorV1Attr<'c> {
    /// The `vhlo` form of the data's type.
    ty: RankedTensorV1Type<'c>,
    /// The elements.
    data: DenseElementsAttr<'c>,
}

impl<'c> TensorV1Attr<'c> {
    /// The attribute that holds `data`.
    ///
    /// # Errors
    /// If `data` is no tensor, or `vhlo` lacks its element type.
    pub fn from_data(data: DenseElementsAttr<'c>) -> Result<Self> {
        Self::try_get(data.context(), from_builtin(data.ty().into())?.require::<RankedTensorV1Type>()?, data)
    }
}

fn verify_tensor(_: &Context, TensorV1AttrParams { ty, data }: TensorV1AttrParams) -> Result<()> {
    let found = Type::from(data.ty());
    ensure!(
        to_builtin(ty.into())? == found,
        "its type is `{ty:?}` but its data's is `{found:?}`: change both or neither"
    );
    Ok(())
}

fn print_tensor<'a>(tensor: TensorV1Attr<'a>, printer: &mut Printer<'a>) {
    printer.list("<", &[tensor.data()], ">");
}

fn parse_tensor<'a>(parser: &mut Parser<'a>) -> Result<TensorV1Attr<'a>, ParseError> {
    Ok(TensorV1Attr::from_data(parse_bracketed(parser)?)?)
}

fn parse_bracketed<'a, T: irkind::syntax::Text<'a>>(parser: &mut Parser<'a>) -> Result<T, ParseError> {
    let value = parser.expect("<").and_then(|()| parser.parse())?;
    parser.expect(">").map(|()| value)
}

/// An integer and its type, written as the builtin attribute: `#vhlo.integer_v1<42 : i32>`.
#[irkind::attr_def(dialect = Vhlo, mnemonic = "integer_v1", verify = verify_integer,
                   print = print_integer, parse = parse_integer)]
pub struct IntegerV1Attr<'c> {
    /// A `vhlo` integer or index type.
    ty: Type<'c>,
    /// A number in the range of the type. `vhlo` has no signless types, so that of `!vhlo.i8_v1` is -128 to 127.
    value: i128,
}

impl<'c> IntegerV1Attr<'c> {
    /// The attribute that stands for `builtin`.
    ///
    /// # Errors
    /// If `vhlo` lacks its type.
    pub fn from_builtin(builtin: IntegerAttr<'c>) -> Result<Self> {
        let ty = from_builtin(builtin.ty())?;
        Self::try_get(ty.context(), ty, builtin.value().to_value().to_i128().expect("the type has at most 64 bits"))
    }

    /// The builtin attribute that it stands for.
    pub fn to_builtin(self) -> IntegerAttr<'c> {
        IntegerAttr::get(self.context(), to_builtin(self.ty()).expect("the verifier checked it"), self.value())
    }
}

fn verify_integer(_: &Context, IntegerV1AttrParams { ty, value }: IntegerV1AttrParams) -> Result<()> {
    let format = IntFormat::of(to_builtin(ty)?);
    let format = format.ok_or_else(|| Error::new(format_args!("expected an integer type, found `{ty:?}`")))?;
    let stored = format.value_of(&format.to_bits(&value.into()))?;
    ensure!(stored.to_i128() == Some(value), "{value} is out of range for `{ty:?}`");
    Ok(())
}

fn print_integer<'a>(integer: IntegerV1Attr<'a>, printer: &mut Printer<'a>) {
    match to_builtin(integer.ty()).expect("the verifier checked it") {
        _ if integer.ty().isa::<super::BooleanV1Type>() => write!(printer, "<{}>", integer.value() != 0),
        ty => write!(printer, "<{} : {ty}>", integer.value()),
    }
}

fn parse_integer<'a>(parser: &mut Parser<'a>) -> Result<IntegerV1Attr<'a>, ParseError> {
    Ok(IntegerV1Attr::from_builtin(parse_bracketed(parser)?)?)
}

/// A float and its type: `#vhlo.float_v1<1.500000e+00 : !vhlo.f32_v1>`.
#[irkind::attr_def(dialect = Vhlo, mnemonic = "float_v1", build = build_float,
                   format = "`<` custom<typed_float>($value, $ty) `>`")]
pub struct FloatV1Attr<'c> {
    /// A `vhlo` float type.
    ty: Type<'c>,
    /// The number. It is converted to the type's format, which must hold it exactly.
    value: FloatValue,
}

impl<'c> FloatV1Attr<'c> {
    /// The attribute that stands for `builtin`.
    ///
    /// # Errors
    /// If `vhlo` lacks its type.
    pub fn from_builtin(builtin: FloatAttr<'c>) -> Result<Self> {
        Self::try_get(builtin.context(), from_builtin(builtin.ty())?, builtin.value())
    }

    /// The builtin attribute that it stands for.
    pub fn to_builtin(self) -> FloatAttr<'c> {
        FloatAttr::get(self.context(), to_builtin(self.ty()).expect("the builder checked it"), self.value())
    }
}

fn float_format(ty: Type<'_>) -> Result<FloatFormat> {
    FloatFormat::of(to_builtin(ty)?).ok_or_else(|| Error::new(format_args!("expected a float type, found `{ty:?}`")))
}

fn build_float<'c>(
    _: &'c Context,
    FloatV1AttrParams { ty, value }: FloatV1AttrParams,
    make: impl FnOnce(FloatV1AttrParams) -> Result<FloatV1Attr<'c>>,
) -> Result<FloatV1Attr<'c>> {
    let exact = value.convert_exact(float_format(ty)?);
    let value = exact.ok_or_else(|| Error::new(format_args!("`{ty:?}` cannot hold `{value:?}` exactly")))?;
    make(FloatV1AttrParams { ty, value })
}

/// `value : type`. The type is read first, since it says how to round the digits.
mod typed_float {
    use super::*;

    pub(super) fn print<'a>(value: FloatValue, ty: Type<'a>, printer: &mut Printer<'a>) {
        value.print(printer);
        printer.list(" : ", &[ty], "");
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<(FloatValue, Type<'a>), ParseError> {
        let start = parser.position();
        let ty = parser.number().and_then(|_| parser.expect(":")).and_then(|()| parser.parse())?;
        let end = parser.position();
        parser.rewind(start);
        let value = FloatValue::parse(parser, float_format(ty)?)?;
        parser.advance(end - parser.position());
        Ok((value, ty))
    }
}
