//! Strings that serve as names: of dictionary entries, symbols, files and locations.

use crate::StringAttr;
use irkind::{Context, ParseError, Parser, Printer, Result, ensure, syntax::is_word};

/// What can be given where a name is wanted: a [`StringAttr`], or any text or bytes, such as a `&str`.
pub trait AsName {
    /// The name's bytes.
    fn name_bytes(&self) -> &[u8];

    /// The name as a handle, if it already is one.
    #[inline]
    fn name_attr(&self) -> Option<StringAttr<'_>> {
        None
    }
}

impl<T: AsRef<[u8]>> AsName for T {
    #[inline]
    fn name_bytes(&self) -> &[u8] {
        self.as_ref()
    }
}

impl AsName for StringAttr<'_> {
    #[inline]
    fn name_bytes(&self) -> &[u8] {
        self.as_bytes()
    }

    #[inline]
    fn name_attr(&self) -> Option<StringAttr<'_>> {
        Some(*self)
    }
}

/// The handle for `name`, to pass on as a parameter. The kind that takes it checks its context.
#[inline]
pub(crate) fn lend_name<'a>(ctx: &'a Context, name: &'a impl AsName) -> Result<StringAttr<'a>> {
    name.name_attr().map_or_else(|| StringAttr::try_get(ctx, name.name_bytes()), Ok)
}

/// The handle for `name`, to keep for as long as `ctx` lives.
#[inline]
pub(super) fn own_name<'c>(ctx: &'c Context, name: &impl AsName) -> Result<StringAttr<'c>> {
    name.name_attr().map_or_else(|| StringAttr::try_get(ctx, name.name_bytes()), |attr| ctx.adopt(attr))
}

/// Checks that a string can serve as a name. The text of a name has no place for a type.
#[inline]
pub(crate) fn verify_name(name: StringAttr<'_>) -> Result<()> {
    ensure!(name.explicit_type().is_none(), "the name `{name:?}` cannot have a type");
    Ok(())
}

/// Prints a name bare if it is a word, and otherwise in quotes.
pub(super) fn print_name(name: StringAttr<'_>, printer: &mut Printer<'_>) {
    match name.as_str().filter(|text| is_word(text)) {
        Some(word) => printer.write(word),
        None => printer.string(name.as_bytes()),
    }
}

pub(super) fn parse_name<'a>(parser: &mut Parser<'a>) -> Result<StringAttr<'a>, ParseError> {
    let name = if parser.peek() == Some(b'"') { parser.string()? } else { parser.word()?.as_bytes() };
    Ok(StringAttr::try_get(parser.context(), name)?)
}
