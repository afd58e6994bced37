//! The macros emit no `unsafe`, so a user's expression gains nothing inside one.
#[irkind::dialect(name = "d", kinds(Kind))]
struct D;

#[irkind::type_def(dialect = D, mnemonic = "kind", print = print, parse = parse)]
struct Kind(#[default(*std::ptr::dangling::<u8>())] u8);

fn print(_: Kind, _: &mut irkind::Printer) {}

fn parse<'a>(parser: &mut irkind::Parser<'a>) -> Result<Kind<'a>, irkind::ParseError> {
    Ok(Kind::get(parser.context()))
}

fn main() {}
