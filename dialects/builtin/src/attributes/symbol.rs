//! References to symbols.

use super::name::{lend_name, own_name, parse_name, print_name, verify_name};
use crate::{AsName, Builtin, StringAttr};
use irkind::{Context, Error, OrPanic, ParseError, Parser, Printer, Result};
use smallvec::SmallVec;

/// A reference to a symbol by its name, or by the path of names that leads to it: `@module::@function`.
///
/// ```
/// use irkind_builtin::SymbolRefAttr;
///
/// let ctx = irkind::Context::new();
/// assert_eq!(SymbolRefAttr::get(&ctx, "main").to_string(), "@main");
/// assert_eq!(SymbolRefAttr::from_path(&ctx, ["gpu", "my kernel"])?.to_string(), r#"@gpu::@"my kernel""#);
/// # Ok::<(), irkind::Error>(())
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "symbol_ref", custom_get, verify = verify,
                   unprefixed, print = print, parse = parse)]
pub struct SymbolRefAttr<'c> {
    /// The outermost name.
    name: StringAttr<'c>,
    /// The names within it, outermost first.
    #[default(&[])]
    nested: &'c [StringAttr<'c>],
}

impl<'c> SymbolRefAttr<'c> {
    /// The reference to the symbol of this name.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, name: impl AsName) -> Self {
        Self::try_get(ctx, name).or_panic()
    }

    /// The reference to the symbol of this name.
    ///
    /// # Errors
    /// If the name is a [`StringAttr`] that has a type or is of another context.
    #[inline]
    pub fn try_get(ctx: &'c Context, name: impl AsName) -> Result<Self> {
        Self::try_get_with(ctx, lend_name(ctx, &name)?, &[])
    }

    /// The reference with these names, outermost first.
    ///
    /// # Errors
    /// If there are none, or where [`try_get`](Self::try_get) fails for one of them.
    pub fn from_path(ctx: &'c Context, path: impl IntoIterator<Item: AsName>) -> Result<Self> {
        let names = path.into_iter().map(|name| own_name(ctx, &name)).collect::<Result<SmallVec<[_; 4]>>>()?;
        let (&name, nested) = names.split_first().ok_or_else(|| Error::new("a symbol reference needs a name"))?;
        Self::try_get_with(ctx, name, nested)
    }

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

impl<'c> FlatSymbolRefAttr<'c> {
    /// The reference to the symbol of this name.
    ///
    /// # Panics
    /// Where [`SymbolRefAttr::try_get`] fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, name: impl AsName) -> Self {
        Self(SymbolRefAttr::get(ctx, name))
    }
}

impl<'c> From<FlatSymbolRefAttr<'c>> for SymbolRefAttr<'c> {
    #[inline]
    fn from(symbol: FlatSymbolRefAttr<'c>) -> Self {
        symbol.0
    }
}

#[inline]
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
        // A single colon is not part of the reference, and is left for the enclosing text.
        let end = parser.position();
        if !(parser.eat(":") && parser.eat(":")) {
            parser.rewind(end);
            return Ok(SymbolRefAttr::try_get_with(parser.context(), names[0], &names[1..])?);
        }
    }
}
