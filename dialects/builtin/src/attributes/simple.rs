//! `unit`, types as attributes, and arrays.

use crate::{Builtin, number::print_elided};
use irkind::{Attribute, ParseError, Parser, Printer, Type};

/// `unit`: an attribute that means something only by being there.
#[irkind::attr_def(dialect = Builtin, mnemonic = "unit", unprefixed, format = "`unit`")]
pub struct UnitAttr;

/// A type where an attribute is wanted. Its text is the type's.
#[irkind::attr_def(dialect = Builtin, mnemonic = "type", unprefixed, format = "$value")]
pub struct TypeAttr<'c> {
    /// The type.
    value: Type<'c>,
}

/// A list of attributes of any kinds: `[1, "two"]`.
#[irkind::attr_def(dialect = Builtin, mnemonic = "array", unprefixed, print = print_array, parse = parse_array)]
pub struct ArrayAttr<'c> {
    /// The attributes.
    values: &'c [Attribute<'c>],
}

fn print_array<'a>(array: ArrayAttr<'a>, printer: &mut Printer<'a>) {
    printer.write("[");
    printer.separated(array.values(), ", ", |printer, &value| printer.print_as(value, print_elided));
    printer.write("]");
}

fn parse_array<'a>(parser: &mut Parser<'a>) -> Result<ArrayAttr<'a>, ParseError> {
    Ok(ArrayAttr::try_get(parser.context(), &parser.list("[", "]", Parser::parse)?)?)
}
