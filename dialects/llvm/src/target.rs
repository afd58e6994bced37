//! Target extension types, whose meaning only a code generator knows.

use crate::{Llvm, TokenType, member};
use irkind::{Bytes, Context, ParseError, Parser, Printer, Result, Type};

/// A target extension type: `!llvm.target<"spirv.Image", f32, 1, 0>`. The name is not checked.
#[irkind::type_def(dialect = Llvm, mnemonic = "target", verify = verify, print = print, parse = parse)]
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

fn verify(_: &Context, target: TargetTypeParams) -> Result<()> {
    member::verify_spelling(target.types)
}

fn print<'a>(target: TargetType<'a>, printer: &mut Printer<'a>) {
    printer.write("<");
    printer.print(target.name());
    // MLIR prints these types with `!llvm.`, unlike a struct's fields, but reads them either way.
    for &ty in target.types() {
        printer.write(", ");
        // MLIR 24 has no `!llvm.token`.
        if ty.isa::<TokenType>() && printer.mlir_version() >= 24 {
            member::print(ty, printer)
        } else {
            printer.print(ty)
        }
    }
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
