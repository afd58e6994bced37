//! Sets of bit flags as parameters, with a keyword for each flag.

use super::data::Data;
use crate::{
    error::Result,
    storage::arena::Arena,
    text::{
        parse::{Parser, error::ParseError},
        printer::Printer,
    },
};
use bitflags::Flags;

/// A `bitflags` type with keywords. Its provided methods are what its `Param` and `Text` forward to.
pub trait FlagSet: Flags + Copy + 'static {
    /// Those of several bits come first, so that printing prefers them.
    const KEYWORDS: &'static [(&'static str, Self)];
    /// What stands between keywords.
    const SEPARATOR: &'static str;

    /// `this`, unless it has bits that no keyword covers.
    fn checked(this: Self) -> Result<Self> {
        let covered = Self::KEYWORDS.iter().filter(|(_, flag)| this.contains(*flag));
        let covered = covered.fold(Self::empty(), |all, (_, flag)| all.union(*flag));
        crate::ensure!(covered.contains(this), "some of the bits have no flag");
        Ok(this)
    }

    /// The keywords that make up `this`.
    fn keywords(this: Self) -> impl Iterator<Item = &'static str> {
        let mut rest = this;
        Self::KEYWORDS.iter().filter_map(move |&(keyword, flag)| {
            let needed = this.contains(flag) && rest.intersects(flag);
            needed.then(|| rest.remove(flag)).map(|()| keyword)
        })
    }

    /// The flag of a keyword. `none` is the empty set.
    fn named(keyword: &str) -> Option<Self> {
        let flag = Self::KEYWORDS.iter().find(|entry| entry.0 == keyword).map(|entry| entry.1);
        flag.or_else(|| (keyword == "none").then(Self::empty))
    }

    /// What a message says was wanted.
    fn wanted() -> String {
        Self::KEYWORDS.iter().fold("one of `none`".into(), |all, (keyword, _)| format!("{all}, `{keyword}`"))
    }

    /// Its form in reflection.
    fn reflect<'a>(this: Self) -> Data<'a> {
        Data::List(Self::keywords(this).map(Data::Str).collect())
    }

    /// Undoes `reflect`.
    fn construct<'a>(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
        <&[&str] as crate::Param>::from_data(data, arena)?.iter().try_fold(Self::empty(), |all, keyword| {
            Ok(all.union(Self::named(keyword).ok_or_else(|| Data::Str(keyword).mismatch(Self::wanted()))?))
        })
    }

    /// Prints the keywords.
    fn print_keywords(this: Self, printer: &mut Printer<'_>) {
        if this.is_empty() {
            return printer.write("none");
        }
        printer.separated(Self::keywords(this), Self::SEPARATOR, Printer::write);
    }

    /// Parses keywords. A separator that no keyword of the set follows is left for the enclosing text.
    fn parse_keywords(parser: &mut Parser<'_>) -> Result<Self, ParseError> {
        let mut all = Self::eat_keyword(parser).ok_or_else(|| parser.expected(Self::wanted()))?;
        loop {
            let end = parser.position();
            match parser.eat(Self::SEPARATOR.trim()).then(|| Self::eat_keyword(parser)) {
                Some(Some(flag)) => all.insert(flag),
                Some(None) if Self::SEPARATOR.trim() != "," => return Err(parser.expected(Self::wanted())),
                _ => {
                    parser.rewind(end);
                    return Ok(all);
                }
            }
        }
    }

    /// Reads a keyword if one comes next or, as MLIR allows, a string of keywords and separators.
    fn eat_keyword(parser: &mut Parser<'_>) -> Option<Self> {
        let start = parser.start();
        let text = if parser.peek() == Some(b'"') { parser.parse() } else { parser.word() };
        let flags = text.ok().and_then(|text| {
            // `none` must be alone in its string.
            let flag =
                |keyword: &str| Self::named(keyword.trim_ascii()).filter(|flag| !flag.is_empty() || text == "none");
            text.split(Self::SEPARATOR.trim()).try_fold(Self::empty(), |all, keyword| Some(all.union(flag(keyword)?)))
        });
        if flags.is_none() {
            parser.rewind(start);
        }
        flags
    }
}
