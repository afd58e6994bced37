//! The text of handles and of the parameters that need no declaration.

use super::lists::{Container, parse_item, print_item, print_stripped_item};
use crate::text::parse::lexer::{Number, NumberForm};
use crate::{AsHandle, Buffer, Bytes, Edges, Owned, ParseError, Parser, Printer, Root, RootMarker, Text};
use std::{fmt::Display, str::FromStr};

/// An [`AnyHandle`](crate::AnyHandle) that holds an attribute is written after this keyword, because `i32` could be
/// a type or an attribute that holds one.
const ATTRIBUTE: &str = "attr";

#[diagnostic::do_not_recommend]
impl<'a, H: AsHandle<'a>> Text<'a> for H {
    const EDGES: Edges = Edges::HANDLE.continuing(H::CONTINUES);

    fn print(this: Self, printer: &mut Printer<'a>) {
        if H::Root::ROOT.is_none() && this.as_handle().root() == Root::Attribute {
            write!(printer, "{ATTRIBUTE} ");
        }
        printer.print_as(this, Printer::print_whole);
    }

    fn print_stripped(this: Self, printer: &mut Printer<'a>) {
        if H::KIND.is_some() { printer.print_as(this, Printer::print_stripped) } else { printer.print(this) }
    }

    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        let root = H::Root::ROOT.or_else(|| parser.eat(ATTRIBUTE).then_some(Root::Attribute));
        let start = parser.start();
        let value = match (H::KIND, root) {
            (Some(kind), Some(root)) => parser.stripped_or_whole(root, kind)?,
            _ => parser.value(root)?,
        };
        value.require().map_err(|error| ParseError::from(error).or_at(start..parser.position()))
    }
}

macro_rules! integers {
    ($($ty:ty)*) => {$(
        impl<'a> Text<'a> for $ty {
            const EDGES: Edges = Edges::INTEGER.starting(if Self::MIN == 0 { "" } else { "-" });

            #[inline]
            fn print(this: Self, printer: &mut Printer<'a>) {
                printer.write(itoa::Buffer::new().format(this));
            }

            #[inline]
            fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
                let start = parser.start();
                integer(parser)?.to_integer().ok_or_else(|| out_of_range(parser, start, Self::MIN as i128, Self::MAX as u128))
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// Reads a number up to any `.`, so that formats can spell `1.2` and `0..4` with integers.
#[inline]
fn integer<'a>(parser: &mut Parser<'a>) -> Result<Number<'a>, ParseError> {
    let mut number = parser.number()?;
    if number.form == NumberForm::Float
        && let Some((whole, _)) = number.digits.split_once('.')
    {
        parser.rewind(parser.position() - number.digits.len() + whole.len());
        (number.form, number.digits) = (NumberForm::Decimal, whole);
    }
    Ok(number)
}

#[cold]
fn out_of_range(parser: &mut Parser<'_>, start: usize, min: i128, max: u128) -> ParseError {
    let range = start..parser.position();
    let found = crate::error::shortened(&parser.source[range.clone()], 40);
    parser.error_at(range, format_args!("expected an integer from {min} to {max}, found `{found}`"))
}

/// A finite float is the shortest decimal that reads back the same, and any other is its bits in hex.
macro_rules! floats {
    ($($ty:ident)*) => {$(
        impl<'a> Text<'a> for $ty {
            const EDGES: Edges = Edges::FLOAT;

            fn print(this: Self, printer: &mut Printer<'a>) {
                let text = if this.is_finite() { format!("{this:?}") } else { format!("0x{:X}", this.to_bits()) };
                printer.write(&if text.contains('.') { text } else { text.replace('e', ".0e") });
            }

            fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
                let start = parser.start();
                let number = parser.number()?;
                let value = match number.form {
                    NumberForm::Hex => number.to_integer().filter(|_| !number.negative).map(Self::from_bits),
                    _ => number.digits.parse::<Self>().ok().filter(|value| value.is_finite()),
                };
                let message = concat!("expected a number in the range of `", stringify!($ty), "`");
                let value = value.ok_or_else(|| parser.error_at(start..parser.position(), message))?;
                Ok(if number.negative { -value } else { value })
            }
        }
    )*};
}

floats!(f32 f64);

impl<'a> Text<'a> for bool {
    const EDGES: Edges = Edges::WORD;

    fn print(this: Self, printer: &mut Printer<'a>) {
        printer.write(if this { "true" } else { "false" });
    }

    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        let value = parser.eat("true");
        if value || parser.eat("false") { Ok(value) } else { Err(parser.expected_one_of(&["true", "false"])) }
    }
}

impl<'a> Text<'a> for Bytes<'a> {
    fn print(this: Self, printer: &mut Printer<'a>) {
        printer.string(this.0);
    }

    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        parser.string().map(Bytes)
    }
}

impl<'a> Text<'a> for Buffer<'a> {
    fn print(this: Self, printer: &mut Printer<'a>) {
        printer.string(this.in_place());
    }

    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        parser.string().map(Buffer::from)
    }
}

impl<'a> Text<'a> for &'a str {
    fn print(this: Self, printer: &mut Printer<'a>) {
        printer.string(this);
    }

    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        let start = parser.start();
        str::from_utf8(parser.string()?)
            .map_err(|_| parser.error_at(start..parser.position(), "expected a UTF-8 string"))
    }
}

#[diagnostic::do_not_recommend]
impl<'a, T: Display + FromStr<Err: Display> + Send + Sync + 'static> Text<'a> for Owned<'a, T> {
    fn print(this: Self, printer: &mut Printer<'a>) {
        printer.string(this.0.to_string());
    }

    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        let start = parser.start();
        let value =
            parser.parse::<&str>()?.parse().map_err(|error| parser.error_at(start..parser.position(), error))?;
        Ok(Owned(parser.arena().own(value)))
    }
}

impl<'a, T: Text<'a> + Copy> Text<'a> for &'a [T] {
    const EDGES: Edges = Edges::UNKNOWN.starting("[");

    fn print(this: Self, printer: &mut Printer<'a>) {
        this.print_each(printer, print_item);
    }

    fn print_stripped(this: Self, printer: &mut Printer<'a>) {
        this.print_each(printer, print_stripped_item);
    }

    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        Self::parse_each(parser, parse_item)
    }
}

impl<'a, T: Text<'a> + Copy, const N: usize> Text<'a> for [T; N] {
    const EDGES: Edges = Edges::UNKNOWN.starting("[");

    fn print(this: Self, printer: &mut Printer<'a>) {
        printer.list("[", &this, "]");
    }

    fn print_stripped(this: Self, printer: &mut Printer<'a>) {
        printer.write("[");
        super::lists::print_list(&this, printer, print_stripped_item);
        printer.write("]");
    }

    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        let (start, items) = (parser.start(), parser.list("[", "]", parse_item)?);
        let wrong = format_args!("expected {N} items, found {}", items.len());
        items[..].try_into().map_err(|_| parser.error_at(start..parser.position(), wrong))
    }
}

/// MLIR has no literal for a character, so it is a string of one.
impl<'a> Text<'a> for char {
    fn print(this: Self, printer: &mut Printer<'a>) {
        printer.string(this.encode_utf8(&mut [0; 4]));
    }

    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        let (start, text) = (parser.start(), parser.parse::<&str>()?);
        text.parse().map_err(|_| parser.error_at(start..parser.position(), "expected a string of one character"))
    }
}

/// `None` is `?`. If a `T` may start with `?` too, `Some` is put in parentheses.
impl<'a, T: Text<'a>> Text<'a> for Option<T> {
    const EDGES: Edges = if T::EDGES.starts_with("?") { Edges::UNKNOWN.starting("(") } else { T::EDGES }.starting("?");

    fn print(this: Self, printer: &mut Printer<'a>) {
        if const { T::EDGES.starts_with("?") } {
            this.print_each(printer, |value, printer| printer.print((value,)));
        } else {
            this.print_each(printer, T::print);
        }
    }

    fn print_stripped(this: Self, printer: &mut Printer<'a>) {
        if const { T::EDGES.starts_with("?") } {
            printer.print(this)
        } else {
            this.print_each(printer, T::print_stripped)
        }
    }

    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        if const { T::EDGES.starts_with("?") } {
            Self::parse_each(parser, |parser| parser.parse().map(|(value,)| value))
        } else {
            Self::parse_each(parser, T::parse)
        }
    }
}

/// A tuple of one is `(a)`. Other text uses it to put a parameter in parentheses.
impl<'a, T: Text<'a>> Text<'a> for (T,) {
    const EDGES: Edges = Edges::UNKNOWN.starting("(");

    fn print(this: Self, printer: &mut Printer<'a>) {
        printer.write("(");
        printer.print(this.0);
        printer.write(")");
    }

    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        let value = parser.expect("(").and_then(|()| parser.parse())?;
        parser.expect(")").map(|()| (value,))
    }
}

macro_rules! tuple {
    ($($before:literal $ty:ident $index:tt)+) => {
        impl<'a, $($ty: Text<'a>),+> Text<'a> for ($($ty,)+) {
            const EDGES: Edges = Edges::UNKNOWN.starting("(");

            fn print(this: Self, printer: &mut Printer<'a>) {
                $(
                    printer.write($before);
                    print_item(this.$index, printer);
                )+
                printer.write(")");
            }

            fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
                let tuple = ($(parser.expect($before.trim_end()).and_then(|()| parse_item::<$ty>(parser))?,)+);
                parser.expect(")").map(|()| tuple)
            }
        }
    };
}

tuple!("(" A 0 ", " B 1);
tuple!("(" A 0 ", " B 1 ", " C 2);
tuple!("(" A 0 ", " B 1 ", " C 2 ", " D 3);
