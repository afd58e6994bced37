//! The text of parameters, and the functions that the code generated from a format string calls.

pub(crate) mod edges;
pub(crate) mod keywords;
pub(crate) mod lists;
mod values;

use crate::{Context, Param, ParseError, Parser, Printer, Text};
use edges::{Edges, set};

/// Puts spaces between the elements of a format: one between two words, one where two elements would otherwise be
/// read as one, and none elsewhere.
///
/// Its methods and [`expect`] are not inlined, since they would be most of the code that is compiled for a kind.
#[derive(Debug)]
pub struct Spacing {
    /// Whether the last element was a keyword or a parameter.
    after_word: bool,
    /// The characters that would be read as more of the last element if they touched it, with a bit for each.
    joins: u128,
}

impl Spacing {
    /// The spacing at the start of a format.
    pub fn new(printer: &Printer<'_>) -> Self {
        Self { after_word: false, joins: if printer.is_after_mnemonic() { Edges::WORD.joins } else { 0 } }
    }

    /// Writes any space that is needed before a keyword or a parameter with these `edges`.
    pub fn word(&mut self, printer: &mut Printer<'_>, edges: &Edges) {
        if self.after_word || self.joins & edges.starts != 0 {
            printer.write(" ");
        }
        *self = Self { after_word: true, joins: edges.joins };
    }

    /// Writes punctuation, with any spaces that it carries.
    pub fn punctuation(&mut self, printer: &mut Printer<'_>, text: &str) {
        self.after_word = false;
        let Some(&first) = text.as_bytes().first() else { return };
        // Without a space, an alias and a `<` would read as `!dialect<..>`, and two slashes as a comment.
        if self.joins >> (first & 127) & 1 != 0 || first == b'<' && printer.is_after_name() {
            printer.write(" ");
        }
        printer.write(text);
        self.joins = if text.ends_with('/') { const { set("/") } } else { 0 };
    }
}

/// Whether `value` must be printed, because it has no `default` or differs from it.
pub fn differs<'a, T: Param<'a>>(value: T, default: Option<T>) -> bool {
    default.is_none_or(|default| !T::same(value, default))
}

/// Calls the closure of `#[default(|ctx| ..)]`. The signature tells the compiler the type of its argument.
pub fn default_in<'c, T>(ctx: &'c Context, make: impl FnOnce(&'c Context) -> T) -> T {
    make(ctx)
}

/// Reads `token`.
pub fn expect(parser: &mut Parser<'_>, token: &str) -> Result<(), ParseError> {
    parser.expect(token)
}

/// Reads all of `tokens`, or none.
pub fn eat_all(parser: &mut Parser<'_>, tokens: &[&str]) -> bool {
    let start = parser.position();
    let found = tokens.iter().all(|token| parser.eat(token));
    if !found {
        parser.rewind(start);
    }
    found
}

/// Unwraps the parsed or default `value` of a parameter. It fails for a required entry of `struct(..)` that the text
/// left out.
pub fn required<T>(key: &str, value: Option<T>) -> Result<T, ParseError> {
    value.ok_or_else(|| ParseError::new(format_args!("expected `{key} = ...` among the parameters"), None))
}

/// Reads the suffix of `#[text(also_suffix)]`, which may be left out and must repeat the parameter `first`.
pub fn parse_repeated_suffix<'a, T: Text<'a> + Param<'a>>(parser: &mut Parser<'a>, first: T) -> Result<(), ParseError> {
    let start = parser.position();
    if parser.type_suffix()?.is_none_or(|second| T::same(first, second)) {
        return Ok(());
    }
    Err(parser.error_at(start..parser.position(), "the type after the attribute differs from the one inside it"))
}

/// Gives back `T`. Generated code names a field's type through this trait, so that a type which is no parameter causes
/// one compile error and not one for each use. The macros' `type_check` explains how.
pub trait Checked<T> {
    /// `T`
    type Type;
}

impl<T> Checked<T> for [(); 0] {
    type Type = T;
}
