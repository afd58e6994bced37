//! The text of enums and flags: keywords, which are quoted if they are not words.

use crate::{Data, ParseError, Parser, Printer, Result, is_word, param::flags::FlagSet};
use std::fmt;

/// The text of a `&str` that is bare if it is a word, and quoted otherwise. Both forms are always read.
///
/// ```
/// #[irkind::dialect(name = "toy", kinds(NameAttr))]
/// struct Toy;
///
/// #[irkind::attr_def(dialect = Toy, mnemonic = "name")]
/// struct NameAttr<'c>(#[text(with = irkind::keyword_or_string)] &'c str);
///
/// let ctx = irkind::Context::new();
/// assert_eq!(NameAttr::get(&ctx, "main").to_string(), "#toy.name<main>");
/// assert_eq!(NameAttr::get(&ctx, "a b").to_string(), r#"#toy.name<"a b">"#);
/// ```
pub mod keyword_or_string {
    use super::{ParseError, Parser, Printer, is_word};

    /// Prints `text`.
    pub fn print(text: &str, printer: &mut Printer<'_>) {
        if is_word(text) { printer.write(text) } else { printer.string(text) }
    }

    /// Parses a word or a string.
    ///
    /// # Errors
    /// If something else comes next.
    pub fn parse<'a>(parser: &mut Parser<'a>) -> Result<&'a str, ParseError> {
        if parser.peek() == Some(b'"') { parser.parse() } else { parser.word() }
    }
}

/// The text of a parameter as one word or string, by its `Display` and `FromStr`. It prints flags as if they were
/// declared `quoted`.
///
/// ```
/// #[irkind::dialect(name = "toy", kinds(ModeAttr))]
/// struct Toy;
///
/// #[irkind::flags(separator = "|")]
/// enum Access { Read, Write }
///
/// #[irkind::attr_def(dialect = Toy, mnemonic = "mode")]
/// struct ModeAttr(#[text(with = irkind::syntax::quoted)] Access);
///
/// let ctx = irkind::Context::new();
/// assert_eq!(ModeAttr::get(&ctx, Access::READ).to_string(), "#toy.mode<read>");
/// assert_eq!(ctx.parse(r#"#toy.mode<"read|write">"#), Ok(ModeAttr::get(&ctx, Access::all())));
/// assert!(ctx.parse_attribute("#toy.mode<execute>").is_err());
/// ```
pub mod quoted {
    use super::{ParseError, Parser, Printer, keyword_or_string};
    use std::{fmt::Display, str::FromStr};

    /// Prints `value`, in quotes unless it is one word.
    pub fn print(value: impl Display, printer: &mut Printer<'_>) {
        keyword_or_string::print(&value.to_string(), printer);
    }

    /// Parses a word or a string as a `T`.
    ///
    /// # Errors
    /// If something else comes next, or `T` refuses it.
    pub fn parse<T: FromStr<Err: Display>>(parser: &mut Parser<'_>) -> Result<T, ParseError> {
        let (start, text) = (parser.start(), keyword_or_string::parse(parser)?);
        text.parse().map_err(|error| parser.error_at(start..parser.position(), error))
    }
}

/// Reads a word or a string if `find` gives a value for it, and else reads nothing.
fn eat_known<T>(parser: &mut Parser<'_>, find: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    let start = parser.start();
    let is_there = parser.peek() == Some(b'"') || !parser.peek_word().is_empty();
    let found = is_there.then(|| keyword_or_string::parse(parser).ok().and_then(find)).flatten();
    if found.is_none() {
        parser.rewind(start);
    }
    found
}

/// Parses one of `keywords`, and returns its index.
pub fn parse_keyword(parser: &mut Parser<'_>, keywords: &[&str]) -> Result<usize, ParseError> {
    eat_known(parser, |text| keywords.iter().position(|&keyword| keyword == text))
        .ok_or_else(|| parser.expected_one_of(keywords))
}

/// The index of `text` among `keywords`, for an enum's `FromStr`.
pub fn find_keyword(text: &str, keywords: &[&str]) -> Result<usize> {
    let index = keywords.iter().position(|&keyword| keyword == text);
    index.ok_or_else(|| Data::Str(text).mismatch(format_args!("one of `{}`", keywords.join("`, `"))))
}

/// Writes the keywords of a set of flags, with no quotes.
pub fn write_flags<F: FlagSet>(flags: F, out: &mut dyn fmt::Write) -> fmt::Result {
    let mut keywords = F::keywords(flags);
    out.write_str(keywords.next().unwrap_or(F::EMPTY))?;
    keywords.try_for_each(|keyword| write!(out, "{}{keyword}", F::SEPARATOR))
}

/// Undoes [`write_flags`].
pub fn flags_from_str<F: FlagSet>(text: &str) -> Result<F> {
    split_flags(text).ok_or_else(|| Data::Str(text).mismatch(F::wanted()))
}

fn split_flags<F: FlagSet>(text: &str) -> Option<F> {
    // The keyword of the empty set must stand alone.
    let flag = |keyword: &str| F::named(keyword.trim_ascii()).filter(|flag| !flag.is_empty() || text == F::EMPTY);
    text.split(F::SEPARATOR.trim()).try_fold(F::empty(), |all, keyword| Some(all.union(flag(keyword)?)))
}

/// Prints a set of flags.
pub fn print_flags<F: FlagSet>(flags: F, printer: &mut Printer<'_>) {
    if flags.is_empty() {
        keyword_or_string::print(F::EMPTY, printer);
    } else if F::QUOTED && F::keywords(flags).nth(1).is_some() {
        printer.string(F::keywords(flags).collect::<Vec<_>>().join(F::SEPARATOR));
    } else {
        printer.separated(F::keywords(flags), F::SEPARATOR, |printer, each| keyword_or_string::print(each, printer));
    }
}

/// Parses a set of flags: keywords, or strings of keywords, with separators between them. A comma that no keyword of
/// the set follows is left unread, as it belongs to the enclosing text.
pub fn parse_flags<F: FlagSet>(parser: &mut Parser<'_>) -> Result<F, ParseError> {
    let separator = F::SEPARATOR.trim();
    let mut all: F = eat_known(parser, split_flags).ok_or_else(|| parser.expected(F::wanted()))?;
    // A quoted set is a single word or string, so a comma after it belongs to the enclosing text.
    if F::QUOTED && separator == "," {
        return Ok(all);
    }
    loop {
        let end = parser.position();
        match parser.eat(separator).then(|| eat_known(parser, split_flags)) {
            Some(Some(flag)) => all.insert(flag),
            Some(None) if separator != "," => return Err(parser.expected(F::wanted())),
            _ => {
                parser.rewind(end);
                return Ok(all);
            }
        }
    }
}
