//! The text of parameters, and the steps that a format string compiles to.

pub(crate) mod edges;
pub(crate) mod keywords;
pub(crate) mod lists;
mod values;

use super::{
    parse::{Parser, error::ParseError},
    printer::Printer,
};
use crate::{context::Context, param::Param};
use edges::{Edges, set};

/// Puts spaces between the pieces of a format: one between two words, one where two pieces would otherwise be
/// read as one, and none elsewhere.
#[derive(Debug)]
pub struct Spacing {
    after_word: bool,
    /// The characters that must not touch the last piece, as a set of [`Edges`].
    joins: u128,
}

impl Spacing {
    /// The spacing at the start of a format.
    #[inline]
    pub fn new(printer: &Printer<'_>) -> Self {
        Self { after_word: false, joins: if printer.is_after_mnemonic() { Edges::WORD.joins } else { 0 } }
    }

    /// Call it before a keyword or a parameter.
    #[inline]
    pub fn word(&mut self, printer: &mut Printer<'_>, edges: &Edges) {
        if self.after_word || self.joins & edges.starts != 0 {
            printer.write(" ");
        }
        *self = Self { after_word: true, joins: edges.joins };
    }

    /// Writes punctuation, with any spaces that it carries.
    #[inline]
    pub fn punctuation(&mut self, printer: &mut Printer<'_>, text: &str) {
        self.after_word = false;
        let Some(&first) = text.as_bytes().first() else { return };
        // `!name<` would start the body of a dialect's type, and `//` a comment.
        if self.joins >> (first & 127) & 1 != 0 || first == b'<' && printer.is_after_name() {
            printer.write(" ");
        }
        printer.write(text);
        self.joins = if text.ends_with('/') { const { set("/") } } else { 0 };
    }
}

/// Whether `value` is not what it would be if it were left out.
#[inline]
pub fn differs<'a, T: Param<'a>>(value: T, default: Option<T>) -> bool {
    default.is_none_or(|default| !T::same(value, default))
}

/// Calls the closure of `#[default(|ctx| ..)]`. The signature tells the compiler the type of its argument.
#[inline]
pub fn default_in<'c, T>(ctx: &'c Context, make: impl FnOnce(&'c Context) -> T) -> T {
    make(ctx)
}

/// Reads all of `tokens`, or none.
#[inline]
pub fn eat_all(parser: &mut Parser<'_>, tokens: &[&str]) -> bool {
    let start = parser.position();
    let found = tokens.iter().all(|token| parser.eat(token));
    if !found {
        parser.rewind(start);
    }
    found
}

/// A parameter that was parsed or has a default. Only an entry of `struct(..)` can be neither.
#[inline]
pub fn required<T>(key: &str, value: Option<T>) -> Result<T, ParseError> {
    value.ok_or_else(|| missing(key))
}

#[cold]
fn missing(key: &str) -> ParseError {
    ParseError::new(format_args!("expected `{key} = ...` among the parameters"), None)
}
