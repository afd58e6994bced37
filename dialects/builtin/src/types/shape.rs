//! Shapes, and their text: the `4x?x` before an element type.

use irkind::{ParseError, Parser, Printer, Result, ensure};
use smallvec::SmallVec;

/// A size, stride or offset that is not known until run time. Its text is `?`.
pub const DYNAMIC: i64 = i64::MIN;

pub(super) type Shape = SmallVec<[i64; 8]>;

pub(super) fn verify_shape(shape: &[i64]) -> Result<()> {
    for &size in shape {
        ensure!(size >= 0 || size == DYNAMIC, "the size {size} is negative; a dynamic one is `DYNAMIC`");
    }
    Ok(())
}

#[inline]
pub(crate) fn print_size(printer: &mut Printer<'_>, size: i64) {
    if size == DYNAMIC { printer.write("?") } else { printer.print(size) }
}

#[inline]
pub(super) fn print_shape(printer: &mut Printer<'_>, shape: Option<&[i64]>) {
    let Some(shape) = shape else { return printer.write("*x") };
    for &size in shape {
        print_size(printer, size);
        printer.write("x");
    }
}

/// Parses a size if one comes next. It is always decimal: `0x10` is the sizes 0 and 10.
#[inline]
pub(super) fn parse_size(parser: &mut Parser<'_>) -> Result<Option<i64>, ParseError> {
    let (start, rest) = (parser.start(), parser.rest());
    let len = rest.bytes().take_while(u8::is_ascii_digit).count();
    if len == 0 {
        return Ok(None);
    }
    parser.advance(len);
    rest[..len].parse().map(Some).map_err(|_| parser.error_at(start..start + len, "expected a size below 2^63"))
}

/// Parses the `x` after a size, which may run into what follows it.
#[inline]
pub(super) fn parse_times(parser: &mut Parser<'_>) -> Result<(), ParseError> {
    if parser.peek() != Some(b'x') {
        return Err(parser.expected("`x` after a size"));
    }
    parser.advance(1);
    Ok(())
}

/// Parses the sizes into `shape`, and says whether it is ranked.
pub(super) fn parse_shape(parser: &mut Parser<'_>, shape: &mut Shape) -> Result<bool, ParseError> {
    if parser.eat("*") {
        return parse_times(parser).map(|()| false);
    }
    while let Some(size) = parse_size(parser)?.or_else(|| parser.eat("?").then_some(DYNAMIC)) {
        shape.push(size);
        parse_times(parser)?;
    }
    Ok(true)
}
