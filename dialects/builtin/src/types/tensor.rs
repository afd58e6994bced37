//! Tensors, ranked and unranked.

use super::shape::{Shape, parse_shape, print_shape, verify_shape};
use crate::{
    Builtin, ComplexType, DenseArrayAttr, DistinctAttr, Shaped, ShapedType, StridedLayoutAttr, TensorEncodingAttr,
    TensorType, VectorElementType, VectorType, syntax::parse_member,
};
use irkind::{Attribute, Context, Dialect, ParseError, Parser, Printer, Result, Type, ensure};

/// A tensor whose rank is known: `tensor<4x?xf32>`.
#[irkind::type_def(dialect = Builtin, mnemonic = "tensor", verify = verify_ranked,
                   unprefixed, print = print_ranked, parse = parse_member,
                   supertype = TensorType, implements(ShapedType))]
pub struct RankedTensorType<'c> {
    /// The size of each dimension, which may be [`DYNAMIC`](crate::DYNAMIC).
    shape: &'c [i64],
    /// A number, a vector, or a type of another dialect.
    element_type: Type<'c>,
    /// Any attribute. If it is a [`TensorEncodingAttr`], it is asked to verify the shape and the element type.
    #[default(None)]
    encoding: Option<Attribute<'c>>,
}

/// A tensor of any rank: `tensor<*xf32>`.
#[irkind::type_def(dialect = Builtin, mnemonic = "unranked_tensor", verify = verify_unranked,
                   unprefixed, print = print_unranked, parse = parse_member,
                   supertype = TensorType, implements(ShapedType))]
pub struct UnrankedTensorType<'c> {
    /// A number, a vector, or a type of another dialect.
    element_type: Type<'c>,
}

/// Only builtin types can be ruled out, since this crate does not know what the types of other dialects mean.
fn verify_element(ty: Type<'_>) -> Result<()> {
    let is_valid =
        ty.isa::<(VectorElementType, ComplexType, VectorType)>() || ty.descriptor().dialect() != Builtin::NAME;
    ensure!(is_valid, "`{ty:?}` cannot be the element of a tensor");
    Ok(())
}

fn verify_ranked(_: &Context, tensor: RankedTensorTypeParams) -> Result<()> {
    verify_shape(tensor.shape)?;
    verify_element(tensor.element_type)?;
    let encoding = tensor.encoding.and_then(Attribute::dyn_cast::<TensorEncodingAttr>);
    encoding.map_or(Ok(()), |encoding| encoding.verify_encoding(tensor.shape, tensor.element_type))
}

fn verify_unranked(_: &Context, tensor: UnrankedTensorTypeParams) -> Result<()> {
    verify_element(tensor.element_type)
}

/// The ranked tensor of these parameters, or with no `shape` the unranked one.
fn tensor<'c>(
    ctx: &'c Context,
    shape: Option<&[i64]>,
    element_type: Type<'c>,
    encoding: Option<Attribute<'c>>,
) -> Result<Type<'c>> {
    let Some(shape) = shape else {
        ensure!(encoding.is_none(), "an unranked tensor cannot have an encoding");
        return UnrankedTensorType::try_get(ctx, element_type).map(Type::from);
    };
    RankedTensorType::try_get_with(ctx, shape, element_type, encoding).map(Type::from)
}

impl<'c> Shaped<'c> for RankedTensorType<'c> {
    #[inline]
    fn element_type(self) -> Type<'c> {
        self.element_type()
    }

    #[inline]
    fn shape(self) -> Option<&'c [i64]> {
        Some(self.shape())
    }

    fn reshaped(self, shape: Option<&[i64]>, element_type: Type<'c>) -> Result<Type<'c>> {
        tensor(self.context(), shape, element_type, self.encoding())
    }
}

impl<'c> Shaped<'c> for UnrankedTensorType<'c> {
    fn element_type(self) -> Type<'c> {
        self.element_type()
    }

    fn shape(self) -> Option<&'c [i64]> {
        None
    }

    fn reshaped(self, shape: Option<&[i64]>, element_type: Type<'c>) -> Result<Type<'c>> {
        tensor(self.context(), shape, element_type, None)
    }
}

fn print<'a>(
    printer: &mut Printer<'a>,
    shape: Option<&[i64]>,
    element_type: Type<'a>,
    encoding: Option<Attribute<'a>>,
) {
    printer.write("tensor<");
    print_shape(printer, shape);
    printer.print(element_type);
    if let Some(encoding) = encoding {
        printer.write(", ");
        print_encoding(encoding, printer);
    }
    printer.write(">");
}

/// MLIR's parser accepts three kinds as an encoding only if they are written as an alias. In text that has no aliases,
/// we put them in parentheses, which only our parser reads.
fn print_encoding<'a>(encoding: Attribute<'a>, printer: &mut Printer<'a>) {
    if !encoding.isa::<(DistinctAttr, StridedLayoutAttr, DenseArrayAttr)>() {
        return printer.print(encoding);
    }
    printer.print_aliased(encoding, |encoding, printer| {
        printer.write("(");
        Printer::print_whole(encoding, printer);
        printer.write(")");
    });
}

fn parse_encoding<'a>(parser: &mut Parser<'a>) -> Result<Attribute<'a>, ParseError> {
    let (start, is_enclosed) = (parser.position(), parser.eat("("));
    if !matches!(parser.peek_word(), "distinct" | "strided" | "array") {
        parser.rewind(start);
        return parser.parse();
    }
    if !is_enclosed {
        return Err(parser.error("as an encoding, this kind is written as an alias or in parentheses"));
    }
    let encoding = parser.parse()?;
    parser.expect(")").map(|()| encoding)
}

fn print_ranked<'a>(tensor: RankedTensorType<'a>, printer: &mut Printer<'a>) {
    print(printer, Some(tensor.shape()), tensor.element_type(), tensor.encoding());
}

fn print_unranked<'a>(tensor: UnrankedTensorType<'a>, printer: &mut Printer<'a>) {
    print(printer, None, tensor.element_type(), None);
}

pub(crate) fn parse_tensor<'a>(parser: &mut Parser<'a>) -> Result<Type<'a>, ParseError> {
    parser.expect("tensor")?;
    parser.expect("<")?;
    let mut shape = Shape::new();
    let is_ranked = parse_shape(parser, &mut shape)?;
    let element_type = parser.parse()?;
    let encoding = if parser.eat(",") && parser.peek() != Some(b'>') { Some(parse_encoding(parser)?) } else { None };
    parser.expect(">")?;
    Ok(tensor(parser.context(), is_ranked.then_some(&shape), element_type, encoding)?)
}
