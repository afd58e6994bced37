//! The steps that a format string compiles to.

pub(crate) mod edges;
pub(crate) mod values;

use super::{
    Text,
    parse::{Parser, error::ParseError},
    printer::Printer,
};
use crate::param::Param;
use smallvec::SmallVec;
use std::marker::PhantomData;

/// Puts spaces between the pieces of a format: one between two words, and none elsewhere.
#[derive(Default)]
pub struct Spacing {
    after_word: bool,
}

impl Spacing {
    /// Call it before a keyword or a parameter.
    #[inline]
    pub fn word(&mut self, printer: &mut Printer<'_>) {
        if std::mem::replace(&mut self.after_word, true) {
            printer.write(" ");
        }
    }

    /// Writes punctuation, with any spaces that it carries.
    #[inline]
    pub fn punctuation(&mut self, printer: &mut Printer<'_>, text: &str) {
        self.after_word = false;
        printer.write(text);
    }
}

/// Whether `value` is not what it would be if it were left out.
#[inline]
pub fn differs<'a, T: Param<'a>>(value: T, default: Option<T>) -> bool {
    default.is_none_or(|default| !T::same(value, default))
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

/// The text of a `T` that a comma may follow. One that has commas of its own is put in parentheses.
pub struct Item<T>(PhantomData<T>);

impl<'a, T: Text<'a>> Item<T> {
    /// Prints it.
    #[inline(always)]
    pub fn print(item: T, printer: &mut Printer<'a>) {
        if T::EDGES.has_commas() { printer.print((item,)) } else { T::print(item, printer) }
    }

    /// Parses it.
    #[inline(always)]
    pub fn parse(parser: &mut Parser<'a>) -> Result<T, ParseError> {
        if T::EDGES.has_commas() { parser.parse().map(|(item,)| item) } else { T::parse(parser) }
    }
}

/// What `list(..)` takes.
#[diagnostic::on_unimplemented(message = "list(..) takes a slice of what has a text, and not `{Self}`")]
pub trait Items<'a> {
    /// Those of one item.
    const EDGES: super::Edges;
}

impl<'a, T: Text<'a>> Items<'a> for &[T] {
    const EDGES: super::Edges = T::EDGES;
}

/// Parses the items of `list($items)`, and leaves `close` unread.
pub fn parse_list<'a, T: Text<'a> + Copy>(parser: &mut Parser<'a>, close: &str) -> Result<&'a [T], ParseError> {
    let mut items = SmallVec::<[T; 8]>::new();
    parser.each_until(close, |parser| Item::parse(parser).map(|item| items.push(item)))?;
    parser.rewind(parser.position() - close.len());
    Ok(parser.arena().slice(&items))
}

/// Prints the `key = ` of an entry of `struct(..)`.
pub fn print_key(printer: &mut Printer<'_>, first: &mut bool, key: &str) {
    printer.write(if std::mem::take(first) { "" } else { ", " });
    printer.write(key);
    printer.write(" = ");
}

/// Parses the entries of `struct(..)`, and leaves `close` unread. `entry` gets the index of each key.
pub fn parse_entries<'a>(
    parser: &mut Parser<'a>,
    keys: &[&str],
    close: &str,
    mut entry: impl FnMut(&mut Parser<'a>, usize) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    let mut seen = SmallVec::<[usize; 8]>::new();
    parser.each_until(close, |parser| {
        let key = parser.peek_word();
        let index = keys.iter().position(|&known| known == key).ok_or_else(|| parser.expected_one_of(keys))?;
        if seen.contains(&index) {
            return Err(parser.error(format_args!("`{key}` is given twice")));
        }
        seen.push(index);
        parser.advance(key.len());
        parser.expect("=")?;
        entry(parser, index)
    })?;
    parser.rewind(parser.position() - close.len());
    Ok(())
}

/// A parameter that was parsed or has a default. Only an entry of `struct(..)` can be neither.
#[inline]
pub fn required<T>(name: &str, value: Option<T>) -> Result<T, ParseError> {
    value.ok_or_else(|| ParseError::new(format_args!("expected `{name} = ...` among the parameters"), None))
}
