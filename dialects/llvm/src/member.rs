//! A type inside one of this dialect's: which may be stored there, and its text, which can do without `!llvm.`.

use crate::{FunctionType, LabelType, MetadataType, PpcFp128Type, TokenType, VoidType, compatible::Verdicts};
use irkind::{AnyHandle, ParseError, Parser, Printer, Result, Root, Type, ensure};

/// Checks that each type can be an array's element or a struct's field.
pub(crate) fn verify_data(types: &[Type]) -> Result<()> {
    for ty in types {
        let is_data = !ty.isa::<(VoidType, TokenType, LabelType, MetadataType, FunctionType)>();
        ensure!(is_data, "`{ty:?}` cannot be stored in an array or a struct");
    }
    Ok(())
}

pub(crate) fn print<'a>(ty: Type<'a>, printer: &mut Printer<'a>) {
    printer.print_as(ty, print_in_place);
}

fn print_in_place<'a>(ty: AnyHandle<'a>, printer: &mut Printer<'a>) {
    // MLIR prints every float as it would anywhere else, its own `ppc_fp128` included.
    let is_ours = ty.descriptor().dialect() == "llvm" && !ty.isa::<PpcFp128Type>();
    if is_ours && printer.state::<Verdicts>().is_compatible(ty.cast()) {
        Printer::print_mnemonic(ty, printer);
    } else {
        Printer::print_whole(ty, printer);
    }
}

pub(crate) fn parse<'a>(parser: &mut Parser<'a>) -> Result<Type<'a>, ParseError> {
    match parser.peek_word() {
        "void" | "token" | "label" | "metadata" | "ppc_fp128" | "x86_amx" | "ptr" | "array" | "func" | "struct"
        | "target" => parser.nested(|parser| parser.parse_mnemonic(Root::Type, "llvm")).map(AnyHandle::cast),
        _ => parser.parse(),
    }
}

/// Prints types with commas between them.
pub(crate) fn print_all<'a>(types: &[Type<'a>], printer: &mut Printer<'a>) {
    printer.separated(types, ", ", |printer, &ty| print(ty, printer));
}
