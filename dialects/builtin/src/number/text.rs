//! The text of the attributes that are a number and its type.

use super::{float::print::literal, spend_on_literal};
use crate::{BoolAttr, Float64Type, FloatAttr, FloatFormat, IntFormat, IntegerAttr, IntegerType};
use irkind::{
    AnyHandle, Attribute, Error, ParseError, Parser, Printer, Result, Type,
    syntax::{Number, NumberForm},
};

/// Parses a number with any type after it, `true` or `false`.
pub(crate) fn parse_attribute<'a>(parser: &mut Parser<'a>) -> Result<Attribute<'a>, ParseError> {
    let ctx = parser.context();
    if matches!(parser.peek(), Some(b't' | b'f')) {
        return Ok(BoolAttr::get(ctx, parser.parse()?).into());
    }
    let number = parser.number()?;
    let ty = parser.type_suffix()?.unwrap_or_else(|| match number.form {
        NumberForm::Float => Float64Type::get(ctx).into(),
        _ => IntegerType::get(ctx, 64).into(),
    });
    Ok(typed_number(parser, number, ty)?)
}

fn typed_number<'a>(parser: &mut Parser<'a>, number: Number<'_>, ty: Type<'a>) -> Result<Attribute<'a>> {
    if let Some(format) = IntFormat::of(ty) {
        spend_on_literal(parser.budget(), number)?;
        IntegerAttr::try_get(parser.context(), ty, format.literal(number)?).map(Attribute::from)
    } else if let Some(format) = FloatFormat::of(ty) {
        FloatAttr::try_get(parser.context(), ty, format.literal(number)?).map(Attribute::from)
    } else {
        Err(Error::new(format_args!("expected an integer or a float type for a number, found `{ty:?}`")))
    }
}

pub(super) fn print_integer<'a>(attr: IntegerAttr<'a>, printer: &mut Printer<'a>) {
    if let Some(boolean) = attr.dyn_cast::<BoolAttr>() {
        return printer.print(boolean.value());
    }
    printer.print(attr.value());
    printer.write(" : ");
    printer.print(attr.ty());
}

pub(super) fn print_float<'a>(attr: FloatAttr<'a>, printer: &mut Printer<'a>) {
    attr.value().print(printer);
    printer.write(" : ");
    printer.print(attr.ty());
}

/// Prints any attribute as an element of an array is printed: an `i64` or an `f64` leaves its type out, since the
/// parser assumes those two.
pub(crate) fn print_elided<'a>(attr: AnyHandle<'a>, printer: &mut Printer<'a>) {
    if let Some(integer) = attr.dyn_cast::<IntegerAttr>()
        && IntFormat::of(integer.ty()) == Some(IntFormat::I64)
    {
        return printer.print(integer.value());
    }
    if let Some(float) = attr.dyn_cast::<FloatAttr>()
        && float.ty().isa::<Float64Type>()
    {
        let literal = literal(float.value());
        // Without a type, hexadecimal bits would read back as an integer.
        if !literal.as_bytes().starts_with(b"0x") {
            return printer.write(literal.as_str());
        }
    }
    Printer::print_whole(attr, printer);
}
