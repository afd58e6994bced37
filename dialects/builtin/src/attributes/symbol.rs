//! References to symbols.

use super::string::{parse_name, print_name, verify_name};
use crate::{Builtin, StringAttr};
use irkind::{Context, ParseError, Parser, Printer, Result};
use smallvec::SmallVec;

/// The name of a symbol, and of those within it that lead to the one meant: `@module::@function`.
///
/// ```
/// use irkind_builtin::{StringAttr, SymbolRefAttr};
///
/// let ctx = irkind::Context::new();
/// let [outer, inner] = ["gpu", "my kernel"].map(|name| StringAttr::get(&ctx, name));
/// assert_eq!(SymbolRefAttr::get_with(&ctx, outer, &[inner]).to_string(), r#"@gpu::@"my kernel""#);
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "symbol_ref", verify = verify, unprefixed, print = print, parse = parse)]
pub struct SymbolRefAttr<'c> {
    /// The outermost name.
    name: StringAttr<'c>,
    /// The names within it, outermost first.
    #[default(&[])]
    nested: &'c [StringAttr<'c>],
}

impl<'c> SymbolRefAttr<'c> {
    /// The innermost name.
    ///
    /// ```
    /// # let ctx = irkind::Context::new();
    /// # ctx.load::<irkind_builtin::Builtin>();
    /// let leaf = |text| ctx.parse::<irkind_builtin::SymbolRefAttr>(text).unwrap().leaf().as_str();
    /// assert_eq!(["@a", "@a::@b::@c"].map(leaf), [Some("a"), Some("c")]);
    /// ```
    pub fn leaf(self) -> StringAttr<'c> {
        self.nested().last().copied().unwrap_or(self.name())
    }
}

/// A [`SymbolRefAttr`] with no nested names.
#[irkind::view(SymbolRefAttr, when = is_flat)]
pub struct FlatSymbolRefAttr;

fn is_flat(symbol: SymbolRefAttr<'_>) -> bool {
    symbol.nested().is_empty()
}

fn verify(_: &Context, symbol: SymbolRefAttrParams) -> Result<()> {
    verify_name(symbol.name).and_then(|()| symbol.nested.iter().copied().try_for_each(verify_name))
}

fn print<'a>(symbol: SymbolRefAttr<'a>, printer: &mut Printer<'a>) {
    printer.separated([symbol.name()].iter().chain(symbol.nested()), "::", |printer, &name| {
        printer.write("@");
        print_name(name, printer);
    });
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<SymbolRefAttr<'a>, ParseError> {
    let mut names = SmallVec::<[_; 4]>::new();
    loop {
        parser.expect("@")?;
        if parser.position() != parser.start() {
            return Err(parser.expected("a name right after `@`"));
        }
        names.push(parse_name(parser)?);
        // One colon belongs to the enclosing text.
        let end = parser.position();
        if !(parser.eat(":") && parser.eat(":")) {
            parser.rewind(end);
            return Ok(SymbolRefAttr::try_get_with(parser.context(), names[0], &names[1..])?);
        }
    }
}
