//! Members, which are the types inside an array, a struct or a function: their checks, and their text without `!llvm.`.

use crate::{FunctionType, LabelType, MetadataType, PpcFp128Type, TokenType, VoidType, compatible::Compatibility};
use irkind::{AnyHandle, ParseError, Parser, Printer, Result, Root, Type, ensure};

/// Checks that each type can be an array's element or a struct's field.
pub(crate) fn verify_data(types: &[Type]) -> Result<()> {
    for ty in types {
        let is_data = !ty.isa::<(VoidType, TokenType, LabelType, MetadataType, FunctionType)>();
        ensure!(is_data, "`{ty:?}` cannot be stored in an array or a struct");
    }
    verify_spelling(types)
}

/// Checks that no type is the builtin `token`, whose text means `!llvm.token` inside this dialect's types.
pub(crate) fn verify_spelling(types: &[Type]) -> Result<()> {
    let has_builtin_token = types.iter().any(|ty| ty.isa::<irkind_builtin::TokenType>());
    ensure!(!has_builtin_token, "an LLVM type cannot hold the builtin `token`: use `!llvm.token`");
    Ok(())
}

/// Prints a member. One of this dialect's types loses its prefix if it is compatible with LLVM IR.
pub(crate) fn print<'a>(ty: Type<'a>, printer: &mut Printer<'a>) {
    printer.print_as(ty, print_in_place);
}

fn print_in_place<'a>(ty: AnyHandle<'a>, printer: &mut Printer<'a>) {
    // MLIR keeps the prefix of `ppc_fp128`, because it prints every float as it would anywhere else.
    let is_ours = ty.descriptor().dialect() == "llvm" && !ty.isa::<PpcFp128Type>();
    if is_ours && printer.state::<Compatibility>().is_compatible(ty.cast()) {
        Printer::print_mnemonic(ty, printer);
    } else {
        Printer::print_whole(ty, printer);
    }
}

/// Parses a member, with or without its prefix.
pub(crate) fn parse<'a>(parser: &mut Parser<'a>) -> Result<Type<'a>, ParseError> {
    match parser.peek_word() {
        "void" | "token" | "label" | "metadata" | "ppc_fp128" | "x86_amx" | "ptr" | "array" | "func" | "struct"
        | "target" | "byte" => parser.nested(|parser| parser.parse_mnemonic(Root::Type, "llvm")).map(AnyHandle::cast),
        // MLIR 24 has only the builtin `token`, which an alias may stand for.
        _ => parser.parse().map(|ty: Type| {
            if ty.isa::<irkind_builtin::TokenType>() { TokenType::get(ty.context()).into() } else { ty }
        }),
    }
}

/// Prints types with commas between them.
pub(crate) fn print_all<'a>(types: &[Type<'a>], printer: &mut Printer<'a>) {
    printer.separated(types, ", ", |printer, &ty| print(ty, printer));
}
