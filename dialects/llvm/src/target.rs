//! Types that only a target gives a meaning.

use crate::{Llvm, member};
use irkind::{Bytes, ParseError, Parser, Printer, Type};

/// A target extension type: `!llvm.target<"spirv.Image", f32, 1, 0>`. Any name and parameters are valid.
#[irkind::type_def(dialect = Llvm, mnemonic = "target", print = print, parse = parse)]
pub struct TargetType<'c> {
    /// The name by which the target knows it.
    name: Bytes<'c>,
    /// Its type parameters.
    #[default(&[])]
    types: &'c [Type<'c>],
    /// Its integer parameters.
    #[default(&[])]
    integers: &'c [u32],
}

fn print<'a>(target: TargetType<'a>, printer: &mut Printer<'a>) {
    printer.write("<");
    printer.print(target.name());
    // Unlike other members, these keep their prefix, though the parser does not ask for it.
    printer.list(if target.types().is_empty() { "" } else { ", " }, target.types(), "");
    printer.list(if target.integers().is_empty() { "" } else { ", " }, target.integers(), ">");
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<TargetType<'a>, ParseError> {
    parser.expect("<")?;
    let (name, mut types, mut integers) = (parser.string()?, Vec::new(), Vec::new());
    while parser.eat(",") {
        if integers.is_empty() && !matches!(parser.peek(), Some(b'0'..=b'9' | b'-')) {
            types.push(member::parse(parser)?);
        } else {
            integers.push(parser.parse()?);
        }
    }
    parser.expect(">")?;
    Ok(TargetType::try_get_with(parser.context(), name, &types, &integers)?)
}
