//! Strings, and names that are printed bare where they can be.

use crate::{Builtin, NoneType, Typed, TypedAttr, syntax::parse_type_suffix};
use irkind::{Bytes, Context, ParseError, Parser, Printer, Result, Type, ensure, is_word};

/// A string of any bytes: `"main"`.
///
/// ```
/// use irkind_builtin::StringAttr;
///
/// let ctx = irkind::Context::new();
/// assert_eq!(StringAttr::get(&ctx, "héllo").as_str(), Some("héllo"));
/// assert_eq!(StringAttr::get(&ctx, b"\xff\n").to_string(), r#""\FF\0A""#);
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "string", build = build,
                   unprefixed, print = print, parse = parse, continues = ":", implements(TypedAttr))]
pub struct StringAttr<'c> {
    /// The bytes.
    value: Bytes<'c>,
    /// The type in `"text" : i32`. As a [`TypedAttr`], a string with none has the type `none`.
    #[default(None)]
    explicit_type: Option<Type<'c>>,
}

impl<'c> StringAttr<'c> {
    /// The bytes.
    #[inline]
    pub fn as_bytes(self) -> &'c [u8] {
        self.value().0
    }

    /// The text, if the bytes are UTF-8.
    #[inline]
    pub fn as_str(self) -> Option<&'c str> {
        str::from_utf8(self.as_bytes()).ok()
    }
}

impl<'c> Typed<'c> for StringAttr<'c> {
    fn ty(self) -> Type<'c> {
        self.explicit_type().unwrap_or_else(|| NoneType::get(self.context()).into())
    }
}

#[inline(always)]
fn build<'c>(
    _: &'c Context,
    string: StringAttrParams,
    make: impl FnOnce(StringAttrParams) -> Result<StringAttr<'c>>,
) -> Result<StringAttr<'c>> {
    make(StringAttrParams { explicit_type: string.explicit_type.filter(|ty| !ty.isa::<NoneType>()), ..string })
}

fn print<'a>(string: StringAttr<'a>, printer: &mut Printer<'a>) {
    printer.string(string.as_bytes());
    if let Some(ty) = string.explicit_type() {
        printer.write(" : ");
        printer.print(ty);
    }
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<StringAttr<'a>, ParseError> {
    Ok(StringAttr::try_get_with(parser.context(), parser.string()?, parse_type_suffix(parser)?)?)
}

/// Checks a string that is used as a name, whose text has no place for a type.
pub(crate) fn verify_name(name: StringAttr<'_>) -> Result<()> {
    ensure!(name.explicit_type().is_none(), "the name `{name:?}` cannot have a type");
    Ok(())
}

pub(super) fn print_name(name: StringAttr<'_>, printer: &mut Printer<'_>) {
    match is_word(name.as_bytes()).then(|| name.as_str()).flatten() {
        Some(word) => printer.write(word),
        None => printer.string(name.as_bytes()),
    }
}

pub(super) fn parse_name<'a>(parser: &mut Parser<'a>) -> Result<StringAttr<'a>, ParseError> {
    let name = if parser.peek() == Some(b'"') { parser.string()? } else { parser.word()?.as_bytes() };
    Ok(StringAttr::try_get(parser.context(), name)?)
}
