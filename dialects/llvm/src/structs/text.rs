//! The text of structs. An identified struct is written with its body, except inside that body, where its name is enough.

use super::{IdentifiedStructType, LiteralStructType, StructBody, StructType};
use crate::member;
use irkind::{Detached, ParseError, Parser, Printer, Type};

/// The structs whose bodies are being parsed.
#[derive(Default)]
struct Enclosing(Vec<Detached<IdentifiedStructType<'static>>>);

pub(super) fn print_literal<'a>(literal: LiteralStructType<'a>, printer: &mut Printer<'a>) {
    printer.write("<");
    print_body(literal.cast(), printer);
    printer.write(">");
}

pub(super) fn print_identified<'a>(identified: IdentifiedStructType<'a>, printer: &mut Printer<'a>) {
    printer.write("<");
    printer.print(identified.name());
    if printer.enter(identified) {
        printer.write(", ");
        print_body(identified.cast(), printer);
    }
    printer.write(">");
}

fn print_body<'a>(ty: StructType<'a>, printer: &mut Printer<'a>) {
    let (open, fields) = match ty.shown_body() {
        StructBody::Opaque => return printer.write("opaque"),
        StructBody::Padded(fields) => ("(", fields),
        StructBody::Packed(fields) => ("packed (", fields),
    };
    printer.write(open);
    member::print_all(fields, printer);
    printer.write(")");
}

/// Parses what follows `!llvm.struct`. A name tells an identified struct from a literal one.
pub(super) fn parse_either<'a>(parser: &mut Parser<'a>) -> Result<Type<'a>, ParseError> {
    let start = parser.position();
    let has_name = parser.eat("<") && parser.peek() == Some(b'"');
    parser.rewind(start);
    if has_name { parse_identified(parser).map(Type::from) } else { parse_literal(parser).map(Type::from) }
}

pub(super) fn parse_literal<'a>(parser: &mut Parser<'a>) -> Result<LiteralStructType<'a>, ParseError> {
    parser.expect("<")?;
    let is_packed = parser.eat("packed");
    let fields = parser.list("(", ")", member::parse)?;
    parser.expect(">")?;
    Ok(LiteralStructType::try_get_with(parser.context(), &fields, is_packed)?)
}

pub(super) fn parse_identified<'a>(parser: &mut Parser<'a>) -> Result<IdentifiedStructType<'a>, ParseError> {
    parser.expect("<")?;
    let identified = IdentifiedStructType::try_get(parser.context(), parser.string()?)?;
    let is_enclosing = parser.state::<Enclosing>().0.contains(&Detached::new(identified));
    match (is_enclosing, parser.eat(",")) {
        (true, false) => {}
        (true, true) => return Err(parser.error("a struct is written by its name alone inside its own body")),
        (false, false) if parser.is_declaring() => {}
        (false, false) => return Err(parser.expected("`,` and the body of the struct")),
        (false, true) => {
            parser.state::<Enclosing>().0.push(Detached::new(identified));
            let outcome = parse_body(parser, identified);
            parser.state::<Enclosing>().0.pop();
            outcome?;
        }
    }
    parser.expect(">").map(|()| identified)
}

fn parse_body<'a>(parser: &mut Parser<'a>, identified: IdentifiedStructType<'a>) -> Result<(), ParseError> {
    if parser.eat("opaque") {
        return identified.stage_body(parser, StructBody::Opaque);
    }
    let is_packed = parser.eat("packed");
    let fields = parser.list("(", ")", member::parse)?;
    identified.stage_body(parser, if is_packed { StructBody::Packed(&fields) } else { StructBody::Padded(&fields) })
}
