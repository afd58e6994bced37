//! What the tests share: a dialect with no encodings, and ways to save and load.

use irkind::{Aliases, AnyHandle, Attribute, Context, ParseError, Parser, Printer, Type};
use irkind_bytecode::Reader;
use std::{
    io::Write,
    process::{Command, Stdio},
};

#[irkind::dialect(name = "plain", kinds(PairAttr, InlineAttr, RecordType))]
pub struct Plain;

#[irkind::attr_def(dialect = Plain, mnemonic = "pair")]
pub struct PairAttr<'c> {
    left: Attribute<'c>,
    right: Attribute<'c>,
}

/// Its part is never written as an alias.
#[irkind::attr_def(dialect = Plain, mnemonic = "inline", print = print_inline, parse = parse_inline)]
pub struct InlineAttr<'c> {
    part: Attribute<'c>,
}

fn print_inline<'a>(attr: InlineAttr<'a>, printer: &mut Printer<'a>) {
    printer.write("<");
    printer.print_inline(attr.part(), Printer::print_whole);
    printer.write(">");
}

fn parse_inline<'a>(parser: &mut Parser<'a>) -> Result<InlineAttr<'a>, ParseError> {
    let part: Attribute = parser.expect("<").and_then(|()| parser.parse())?;
    parser.expect(">")?;
    Ok(InlineAttr::try_get(parser.context(), part)?)
}

#[irkind::type_def(dialect = Plain, mnemonic = "record")]
pub struct RecordType<'c> {
    name: &'c str,
    #[body]
    fields: &'c [Type<'c>],
}

pub fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<irkind_builtin::Builtin>();
    ctx.load::<irkind_llvm::Llvm>();
    ctx.load::<irkind_quant::Quant>();
    ctx.load::<Plain>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

pub fn save(aliases: &Aliases<'_>) -> Vec<u8> {
    let mut file = Vec::new();
    irkind_bytecode::write(aliases, &mut file).unwrap();
    file
}

/// The values, under the names `v0`, `v1` and so on.
pub fn named<'c, T: Into<AnyHandle<'c>>>(ctx: &'c Context, values: impl IntoIterator<Item = T>) -> Aliases<'c> {
    let mut aliases = Aliases::new(ctx);
    for (index, value) in values.into_iter().enumerate() {
        aliases.insert(&format!("v{index}"), value.into()).unwrap();
    }
    aliases
}

pub fn load<'c>(ctx: &'c Context, file: &[u8]) -> Aliases<'c> {
    Reader::new(ctx, file.to_vec()).unwrap().aliases().unwrap()
}

/// Checks that `file` loads in a new context as the same names and values, with the same sharing.
#[track_caller]
pub fn check_holds(file: &[u8], aliases: &Aliases<'_>) {
    assert_eq!(load(&context(), file).to_text().unwrap(), aliases.to_text().unwrap());
}

pub fn contains(file: &[u8], text: &str) -> bool {
    file.windows(text.len()).any(|bytes| bytes == text.as_bytes())
}

/// What `mlir-opt` makes of a file.
#[track_caller]
pub fn mlir_opt(arguments: &[&str], input: &[u8]) -> Vec<u8> {
    let mut command = Command::new("mlir-opt-22");
    command.arg("--allow-unregistered-dialect").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().expect("mlir-opt-22 should be installed");
    // It reads all of its input before it writes, so no pipe fills up.
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "mlir-opt refused the file");
    output.stdout
}
