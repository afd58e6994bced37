//! Parses and prints text, saves and loads named values, and reads and rewrites any bytecode file.

use crate::{Failure, IrkStatus, Result, tree::check_stack};
use irkind::{Aliases, AnyHandle, Context, Printer, Replacer, Root, param::SharedBytes};
use irkind_bytecode::Reader;

/// The release of MLIR that text and bytecode are written for, unless the host names another.
pub const DEFAULT_MLIR_VERSION: u32 = Printer::DEFAULT_MLIR_VERSION;

/// Parses all of `text` as one value of `root`.
pub fn parse<'c>(ctx: &'c Context, root: Root, text: &str) -> Result<AnyHandle<'c>> {
    Ok(match root {
        Root::Attribute => ctx.parse_attribute(text)?.into(),
        Root::Type => ctx.parse_type(text)?.into(),
    })
}

/// The text of `value` for a release of MLIR.
pub fn print(value: AnyHandle<'_>, mlir_version: u32) -> Result<String> {
    let mut text = String::new();
    let mut printer = Printer::new(&mut text);
    printer.set_mlir_version(supported(mlir_version)?);
    printer.print_inline(value, Printer::print_whole);
    printer.finish().map_err(too_deep)?;
    Ok(text)
}

/// Why printing to a `String` fails.
pub fn too_deep(_: std::fmt::Error) -> Failure {
    IrkStatus::TooDeep.because("the value nests too deep for this thread's stack")
}

fn supported(mlir_version: u32) -> Result<u32> {
    let too_old = || IrkStatus::BadArgument.because(format_args!("MLIR {mlir_version} is too old to write for"));
    (mlir_version >= DEFAULT_MLIR_VERSION).then_some(mlir_version).ok_or_else(too_old)
}

/// How a file holds named values.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Form {
    /// As `#name = ...` and `!name = ...`, in UTF-8.
    Aliases,
    /// As MLIR's bytecode.
    Bytecode,
}

/// The file that holds `values` under their names, which have no sigil.
pub fn save<'c>(ctx: &'c Context, values: &[(&str, AnyHandle<'c>)], form: Form, mlir_version: u32) -> Result<Vec<u8>> {
    check_stack()?;
    let (mut aliases, mut file) = (Aliases::new(ctx), Vec::new());
    aliases.set_mlir_version(supported(mlir_version)?);
    values.iter().try_for_each(|&(name, value)| aliases.insert(name, value))?;
    match form {
        Form::Bytecode => irkind_bytecode::write(&aliases, &mut file).map_err(invalid)?,
        Form::Aliases => file = aliases.to_text()?.into_bytes(),
    }
    Ok(file)
}

/// Undoes [`save`] for bytecode. Here and below, large data stays in the bytes of `file`.
pub fn load_bytecode<'c>(ctx: &'c Context, file: &SharedBytes) -> Result<Aliases<'c>> {
    open(ctx, file)?.aliases().map_err(unreadable)
}

/// The attributes and then the types in the tables of any bytecode file, each as its value or as its error.
pub fn bytecode_entries<'c>(ctx: &'c Context, file: &SharedBytes) -> Result<Vec<Result<AnyHandle<'c>>>> {
    let mut reader = open(ctx, file)?;
    let mut entries: Vec<_> = (0..reader.attribute_count()).map(|at| reader.attribute(at).map(Into::into)).collect();
    entries.extend((0..reader.type_count()).map(|at| reader.ty(at).map(Into::into)));
    Ok(entries.into_iter().map(|entry| entry.map_err(unreadable)).collect())
}

/// Any bytecode file, with each of its attributes and types passed through `replacer`.
pub fn rewrite<'c>(ctx: &'c Context, file: &SharedBytes, replacer: &mut Replacer<'c, '_>) -> Result<Vec<u8>> {
    let mut rewritten = Vec::with_capacity(file.len());
    open(ctx, file)?.rewrite(replacer, &mut rewritten).map_err(invalid)?;
    Ok(rewritten)
}

fn open<'c>(ctx: &'c Context, file: &SharedBytes) -> Result<Reader<'c>> {
    check_stack()?;
    Reader::new(ctx, file.clone()).map_err(unreadable)
}

fn unreadable(error: irkind_bytecode::Error) -> Failure {
    IrkStatus::Parse.because(error)
}

fn invalid(error: irkind_bytecode::Error) -> Failure {
    IrkStatus::Invalid.because(error)
}

/// `bytes` as text. `what` names the argument in a message.
#[inline]
pub fn utf8<'a>(bytes: &'a [u8], what: &str) -> Result<&'a str> {
    str::from_utf8(bytes).map_err(|error| IrkStatus::NotUtf8.because(format_args!("`{what}` is not UTF-8: {error}")))
}
