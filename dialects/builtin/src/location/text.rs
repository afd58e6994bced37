//! The text of locations. Only the outermost is wrapped in `loc(..)`.

use crate::{
    CallSiteLoc, FileLineColLoc, FusedLoc, LocationAttr, NameLoc, OpaqueLoc, StringAttr, UnknownLoc,
    syntax::parse_unsigned,
};
use irkind::{AnyHandle, AsHandle, Attribute, ParseError, Parser, Printer, switch};

pub(super) fn print<'a>(location: impl AsHandle<'a>, printer: &mut Printer<'a>) {
    printer.write("loc(");
    print_inner(location.as_handle().erase(), printer);
    printer.write(")");
}

fn print_inner<'a>(location: AnyHandle<'a>, printer: &mut Printer<'a>) {
    let nested = |printer: &mut Printer<'a>, inner: LocationAttr<'a>| printer.print_as(inner, print_inner);
    switch!(location, {
        _: UnknownLoc => printer.write("unknown"),
        place: FileLineColLoc => print_place(place, printer),
        named: NameLoc => {
            printer.string(named.name().as_bytes());
            if let Some(child) = named.child() {
                printer.write("(");
                nested(printer, child);
                printer.write(")");
            }
        },
        call: CallSiteLoc => {
            printer.write("callsite(");
            printer.separated([call.callee(), call.caller()], " at ", nested);
            printer.write(")");
        },
        fused: FusedLoc => {
            printer.write("fused");
            if let Some(metadata) = fused.metadata() {
                printer.list("<", &[metadata], ">");
            }
            printer.write("[");
            printer.separated(fused.locations().iter().copied(), ", ", nested);
            printer.write("]");
        },
        opaque: OpaqueLoc => nested(printer, opaque.fallback()),
        other => Printer::print_whole(other, printer),
    });
}

fn print_place<'a>(place: FileLineColLoc<'a>, printer: &mut Printer<'a>) {
    let pair = |printer: &mut Printer<'a>, line: Option<u32>, column: u32| {
        line.inspect(|&line| printer.print(line));
        printer.list(":", &[column], "");
    };
    printer.string(place.file().as_bytes());
    printer.write(":");
    pair(printer, Some(place.line()), place.column());
    if let Some((line, column)) = place.end() {
        printer.write(" to ");
        pair(printer, Some(line).filter(|&line| line != place.line()), column);
    }
}

pub(crate) fn parse_attribute<'a>(parser: &mut Parser<'a>) -> Result<Attribute<'a>, ParseError> {
    parser.expect("loc")?;
    parser.expect("(")?;
    let location = parse_inner(parser)?;
    parser.expect(")").map(|()| location.into())
}

fn parse_nested<'a>(parser: &mut Parser<'a>) -> Result<LocationAttr<'a>, ParseError> {
    // Each location must count as one level of nesting, as it does for the printer. `parse` counts its own.
    if parser.peek() == Some(b'#') { parser.parse() } else { parser.nested(parse_inner) }
}

fn parse_inner<'a>(parser: &mut Parser<'a>) -> Result<LocationAttr<'a>, ParseError> {
    match parser.peek() {
        Some(b'#') => parser.parse(),
        Some(b'"') => parse_named(parser),
        _ if parser.eat("unknown") => Ok(UnknownLoc::try_get(parser.context())?.into()),
        _ if parser.eat("callsite") => parse_call(parser),
        _ if parser.eat("fused") => parse_fused(parser),
        _ => Err(parser.expected("a location")),
    }
}

fn parse_named<'a>(parser: &mut Parser<'a>) -> Result<LocationAttr<'a>, ParseError> {
    let name = StringAttr::try_get(parser.context(), parser.string()?)?;
    if parser.eat(":") {
        return parse_place(parser, name);
    }
    let mut child = None;
    if parser.eat("(") {
        child = Some(parse_nested(parser)?);
        parser.expect(")")?;
    }
    Ok(NameLoc::try_get_with(parser.context(), name, child)?.into())
}

fn parse_place<'a>(parser: &mut Parser<'a>, file: StringAttr<'a>) -> Result<LocationAttr<'a>, ParseError> {
    let (line, mut column, mut end) = (parse_unsigned(parser)?, 0, None);
    if parser.eat(":") {
        column = parse_unsigned(parser)?;
        if parser.eat("to") {
            let last = if parser.peek() == Some(b':') { line } else { parse_unsigned(parser)? };
            parser.expect(":")?;
            end = Some((last, parse_unsigned(parser)?));
        }
    }
    Ok(FileLineColLoc::try_get_with(parser.context(), file, line, column, end)?.into())
}

fn parse_call<'a>(parser: &mut Parser<'a>) -> Result<LocationAttr<'a>, ParseError> {
    parser.expect("(")?;
    let callee = parse_nested(parser)?;
    parser.expect("at")?;
    let caller = parse_nested(parser)?;
    parser.expect(")")?;
    Ok(CallSiteLoc::try_get(parser.context(), callee, caller)?.into())
}

/// What copying one location takes from the budget: its stored word, and the work of finding repeats.
const COPIED_LOCATION_COST: u64 = 16;

fn parse_fused<'a>(parser: &mut Parser<'a>) -> Result<LocationAttr<'a>, ParseError> {
    let mut metadata = None;
    if parser.eat("<") {
        metadata = Some(parser.parse()?);
        parser.expect(">")?;
    }
    let locations = parser.list("[", "]", parse_nested)?;
    // An alias may stand for any number of locations, and fusing copies them all.
    let copied: usize = locations.iter().filter_map(|&part| FusedLoc::opened(part, metadata)).map(<[_]>::len).sum();
    parser.budget().spend(COPIED_LOCATION_COST * copied as u64)?;
    Ok(FusedLoc::fuse(parser.context(), &locations, metadata)?)
}
