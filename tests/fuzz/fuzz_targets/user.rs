//! A user's dialect for the fuzz targets. Several of its formats are ambiguous, as a careless author's would be.

use irkind::{Attribute, Context, Param, ParseError, Parser, Printer, Type};
use irkind_builtin::{Builtin, opaque::OpaqueText};

#[irkind::dialect(
    name = "u",
    partial,
    depends(Builtin),
    kinds(Careless, Flagged, Angled, Record, Kept, Marked, Options, Null)
)]
pub struct User;

/// Its parser reads a second number, which its printer forgets.
#[irkind::type_def(dialect = User, mnemonic = "careless", print = print_careless, parse = parse_careless)]
pub struct Careless {
    size: u32,
    align: u32,
}

fn print_careless<'a>(ty: Careless<'a>, printer: &mut Printer<'a>) {
    printer.list("<", &[ty.size()], ">");
}

fn parse_careless<'a>(parser: &mut Parser<'a>) -> Result<Careless<'a>, ParseError> {
    let numbers = parser.list("<", ">", Parser::parse)?;
    let [size, align] = [0, 1].map(|index| numbers.get(index).copied().unwrap_or(1));
    Ok(Careless::try_get(parser.context(), size, align)?)
}

#[irkind::type_def(dialect = User, mnemonic = "flagged", format = "`<` flag($index) list($types) `>`")]
pub struct Flagged<'c> {
    index: bool,
    types: &'c [Type<'c>],
}

#[irkind::type_def(dialect = User, mnemonic = "angled", format = "`<` $element `<` $n `>` `>`")]
pub struct Angled<'c> {
    element: irkind_builtin::FloatType<'c>,
    n: u8,
}

#[irkind::type_def(dialect = User, mnemonic = "record")]
pub struct Record<'c> {
    name: &'c str,
    #[body]
    fields: &'c [Attribute<'c>],
}

#[irkind::type_def(dialect = User, mnemonic = "kept", format = "$body", wrapped_if = |ty: Kept| ty.body().is_wrapped())]
pub struct Kept<'c> {
    body: OpaqueText<'c>,
}

#[irkind::attr_def(dialect = User, mnemonic = "marked", format = "`<` (`#` $n^)? $a `>`")]
pub struct Marked<'c> {
    n: Option<u8>,
    a: Attribute<'c>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
pub enum Mode {
    Fast,
    Safe,
}

#[irkind::attr_def(dialect = User, mnemonic = "options", stripped, format = "`<` struct(params) `>`")]
pub struct Options<'c> {
    mode: Option<Mode>,
    inner: Option<Marked<'c>>,
    #[default(&[])]
    sizes: &'c [i64],
    note: Option<&'c str>,
}

#[irkind::attr_def(dialect = User, mnemonic = "null", format = "")]
pub struct Null<'c> {
    #[text(suffix)]
    ty: Type<'c>,
}

/// A context with this dialect, the stateful one and all bundled ones, which keeps any other as text.
pub fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<User>();
    ctx.load::<crate::stateful::Stateful>();
    ctx.load::<irkind_arith::Arith>();
    ctx.load::<irkind_dlti::Dlti>();
    ctx.load::<irkind_llvm::Llvm>();
    ctx.load::<irkind_quant::Quant>();
    ctx.allow_unregistered_dialects(true);
    ctx
}
