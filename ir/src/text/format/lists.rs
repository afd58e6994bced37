//! The text of parameters with commas between them: slices, and the entries of `struct(..)`.

use super::keywords::parse_keyword;
use crate::{Edges, ParseError, Parser, Printer, Text};
use smallvec::SmallVec;

/// Prints a parameter where a comma may follow it. If it has commas of its own, as some flags do, it is put in
/// parentheses.
#[inline(always)]
pub fn print_item<'a, T: Text<'a>>(item: T, printer: &mut Printer<'a>) {
    if const { T::EDGES.continues_with(",") } { printer.print((item,)) } else { T::print(item, printer) }
}

/// [`print_item`], in the stripped form.
pub fn print_stripped_item<'a, T: Text<'a>>(item: T, printer: &mut Printer<'a>) {
    if const { T::EDGES.continues_with(",") } { printer.print((item,)) } else { T::print_stripped(item, printer) }
}

/// Parses what [`print_item`] printed.
#[inline(always)]
pub fn parse_item<'a, T: Text<'a>>(parser: &mut Parser<'a>) -> Result<T, ParseError> {
    if const { T::EDGES.continues_with(",") } { parser.parse().map(|(item,)| item) } else { T::parse(parser) }
}

/// The edges of what [`print_item`] prints for a parameter with these `edges`.
pub const fn item_edges(edges: Edges) -> Edges {
    if edges.continues_with(",") { Edges::UNKNOWN.starting("(") } else { edges }
}

/// A parameter's own text, with no parentheses around it even if it has commas and another comma follows. MLIR writes
/// flags so in `struct(..)`.
///
/// ```
/// #[irkind::dialect(name = "toy", kinds(FileAttr))]
/// struct Toy;
///
/// #[irkind::flags(separator = ", ")]
/// enum Access { Read, Write }
///
/// #[irkind::attr_def(dialect = Toy, mnemonic = "file", format = "`<` struct(params) `>`")]
/// struct FileAttr {
///     #[text(with = irkind::syntax::bare)]
///     owner: Access,
///     others: Access,
/// }
///
/// let ctx = irkind::Context::new();
/// let file = FileAttr::get(&ctx, Access::all(), Access::all());
/// assert_eq!(file.to_string(), "#toy.file<owner = read, write, others = (read, write)>");
/// irkind::assert_round_trip(file);
/// ```
pub mod bare {
    use super::{ParseError, Parser, Printer, Text};

    /// Prints `value`.
    pub fn print<'a>(value: impl Text<'a>, printer: &mut Printer<'a>) {
        printer.print(value);
    }

    /// Parses a `T`.
    ///
    /// # Errors
    /// If something else comes next.
    pub fn parse<'a, T: Text<'a>>(parser: &mut Parser<'a>) -> Result<T, ParseError> {
        parser.parse()
    }
}

/// A parameter that holds items whose text can be chosen, as `#[text(each = module)]` does.
#[diagnostic::on_unimplemented(message = "`each` is for an option or a slice, and not for `{Self}`")]
pub trait Container<'a>: Sized {
    /// What it holds.
    type Item;

    /// Prints it, with `print` for each item.
    fn print_each(self, printer: &mut Printer<'a>, print: impl Fn(Self::Item, &mut Printer<'a>));

    /// Parses it, with `parse` for each item.
    fn parse_each(
        parser: &mut Parser<'a>,
        parse: impl Fn(&mut Parser<'a>) -> Result<Self::Item, ParseError>,
    ) -> Result<Self, ParseError>;
}

impl<'a, T: Copy> Container<'a> for &'a [T] {
    type Item = T;

    fn print_each(self, printer: &mut Printer<'a>, print: impl Fn(T, &mut Printer<'a>)) {
        printer.write("[");
        print_list(self, printer, print);
        printer.write("]");
    }

    fn parse_each(
        parser: &mut Parser<'a>,
        parse: impl Fn(&mut Parser<'a>) -> Result<T, ParseError>,
    ) -> Result<Self, ParseError> {
        parser.list("[", "]", parse).map(|items| parser.arena().slice(&items))
    }
}

impl<'a, T> Container<'a> for Option<T> {
    type Item = T;

    fn print_each(self, printer: &mut Printer<'a>, print: impl Fn(T, &mut Printer<'a>)) {
        match self {
            Some(value) => print(value, printer),
            None => printer.write("?"),
        }
    }

    fn parse_each(
        parser: &mut Parser<'a>,
        parse: impl Fn(&mut Parser<'a>) -> Result<T, ParseError>,
    ) -> Result<Self, ParseError> {
        if parser.eat("?") { Ok(None) } else { parse(parser).map(Some) }
    }
}

/// Prints a slice with no brackets.
pub fn print_list<'a, T: Copy>(items: &[T], printer: &mut Printer<'a>, print: impl Fn(T, &mut Printer<'a>)) {
    printer.separated(items, ", ", |printer, &item| print(item, printer));
}

/// Parses a slice with no brackets. `close` is the token that follows it, if the format knows that; it is left
/// unread. Without it, the list ends at a comma that no item follows, or that a `key =` follows.
pub fn parse_list<'a, T: Copy>(
    parser: &mut Parser<'a>,
    close: Option<&str>,
    parse: impl Fn(&mut Parser<'a>) -> Result<T, ParseError>,
) -> Result<&'a [T], ParseError> {
    let mut items = SmallVec::<[T; 8]>::new();
    let mut item = |parser: &mut Parser<'a>| parse(parser).map(|item| items.push(item));
    each_item(parser, close, &|parser| next_key(parser).is_none(), &mut item)?;
    Ok(parser.arena().slice(&items))
}

/// Reads items with commas between them up to the token `close`, and leaves that token unread. With no `close`, it
/// reads them for as long as `may_follow` holds and `item` finds one.
fn each_item<'a>(
    parser: &mut Parser<'a>,
    close: Option<&str>,
    may_follow: &dyn Fn(&mut Parser<'a>) -> bool,
    item: &mut dyn FnMut(&mut Parser<'a>) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    if let Some(close) = close {
        return parser.each_until(close, item).map(|()| parser.rewind(parser.position() - close.len()));
    }
    let mut end = parser.position();
    while may_follow(parser) && parser.optional(&mut *item)?.is_some() {
        end = parser.position();
        if !parser.eat(",") {
            break;
        }
    }
    parser.rewind(end);
    Ok(())
}

/// The key of the `key = value` that comes next, if one does. It is not read.
fn next_key<'a>(parser: &mut Parser<'a>) -> Option<&'a str> {
    let (start, key) = (parser.position(), parser.peek_word());
    parser.advance(key.len());
    let is_key = !key.is_empty() && parser.eat("=");
    parser.rewind(start);
    is_key.then_some(key)
}

/// Prints the `key = ` of an entry of `struct(..)`, after a comma unless the entry is the `first`.
pub fn print_key(printer: &mut Printer<'_>, first: &mut bool, key: &str) {
    printer.write(if std::mem::take(first) { "" } else { ", " });
    printer.write(key);
    printer.write(" = ");
}

/// Parses the entries of `struct(..)`. After each `key =` it calls `entry` with the index of the key, to parse the
/// value. `close` is as for [`parse_list`].
pub fn parse_entries<'a>(
    parser: &mut Parser<'a>,
    keys: &[&str],
    close: Option<&str>,
    entry: &mut dyn FnMut(&mut Parser<'a>, usize) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    let mut seen = SmallVec::<[usize; 32]>::new();
    let mut item = |parser: &mut Parser<'a>| {
        let (start, index) = (parser.start(), parse_keyword(parser, keys)?);
        if seen.contains(&index) {
            return Err(parser.error_at(start..parser.position(), format_args!("`{}` is given twice", keys[index])));
        }
        seen.push(index);
        parser.expect("=")?;
        entry(parser, index)
    };
    each_item(parser, close, &|parser| next_key(parser).is_some_and(|key| keys.contains(&key)), &mut item)
}
