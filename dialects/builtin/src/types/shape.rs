//! Shapes: how they combine, and their text: the `4x?x` before an element type.

use irkind::{Error, ParseError, Parser, Printer, Result, ensure};
use smallvec::SmallVec;

/// A size, stride or offset that is not known until run time. Its text is `?`.
pub const DYNAMIC: i64 = i64::MIN;

/// The sizes that a parser collects. Usual ranks stay on the stack.
pub(crate) type Shape = SmallVec<[i64; 8]>;

/// Whether two shapes could be the same at run time: they have one rank, and their static sizes agree.
pub fn are_compatible_shapes(left: &[i64], right: &[i64]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(&a, &b)| a == b || a == DYNAMIC || b == DYNAMIC)
}

/// The shape that two shapes broadcast to, as in NumPy: they are lined up at their last dimensions, and a size of 1
/// stretches to the other's. A dynamic size is assumed to suit the other.
///
/// ```
/// use irkind_builtin::{DYNAMIC, broadcast_shapes};
///
/// assert_eq!(*broadcast_shapes(&[8, 1, DYNAMIC], &[DYNAMIC, 4]).unwrap(), [8, DYNAMIC, 4]);
/// assert!(broadcast_shapes(&[2], &[3]).is_err());
/// ```
///
/// # Errors
/// If two static sizes differ, and neither is 1.
#[inline]
pub fn broadcast_shapes(left: &[i64], right: &[i64]) -> Result<SmallVec<[i64; 8]>> {
    let (longer, shorter) = if left.len() >= right.len() { (left, right) } else { (right, left) };
    // A short copy of a fixed length is faster than a call to `memcpy`.
    let mut shape = match longer.len() {
        len @ ..=8 => Shape::from_buf_and_len(std::array::from_fn(|dim| longer.get(dim).copied().unwrap_or(0)), len),
        _ => Shape::from_slice(longer),
    };
    for (size, &other) in shape.iter_mut().rev().zip(shorter.iter().rev()) {
        *size = match (*size, other) {
            (1, kept) | (kept, 1) | (DYNAMIC, kept @ 2..) | (kept @ 2.., DYNAMIC) => kept,
            (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
            (a, b) if a == b => a,
            (a, b) => return Err(Error::new(format_args!("the sizes {a} and {b} do not broadcast"))),
        };
    }
    Ok(shape)
}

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

/// Prints `4x?x`, or `*x` for no shape.
#[inline]
pub(crate) fn print_shape(printer: &mut Printer<'_>, shape: Option<&[i64]>) {
    let Some(shape) = shape else { return printer.write("*x") };
    for &size in shape {
        print_size(printer, size);
        printer.write("x");
    }
}

/// Prints `4x[8]x`, from each size and whether it is scalable.
#[inline]
pub(crate) fn print_scalable_sizes(printer: &mut Printer<'_>, sizes: impl Iterator<Item = (i64, bool)>) {
    for (size, is_scalable) in sizes {
        if is_scalable {
            printer.list("[", &[size], "]");
        } else {
            printer.print(size);
        }
        printer.write("x");
    }
}

/// Parses a static size if one comes next. It is always decimal: `0x10` is the sizes 0 and 10.
#[inline]
fn parse_static_size(parser: &mut Parser<'_>) -> Result<Option<i64>, ParseError> {
    let (start, rest) = (parser.start(), parser.rest());
    let len = rest.bytes().take_while(u8::is_ascii_digit).count();
    if len == 0 {
        return Ok(None);
    }
    parser.advance(len);
    rest[..len].parse().map(Some).map_err(|_| parser.error_at(start..start + len, "expected a size below 2^63"))
}

/// Parses a static size or `?`, if one comes next.
#[inline]
fn parse_size(parser: &mut Parser<'_>) -> Result<Option<i64>, ParseError> {
    Ok(parse_static_size(parser)?.or_else(|| parser.eat("?").then_some(DYNAMIC)))
}

/// Parses a stride or an offset: `?`, or an integer of either sign.
pub(crate) fn parse_signed_size(parser: &mut Parser<'_>) -> Result<i64, ParseError> {
    if parser.eat("?") {
        return Ok(DYNAMIC);
    }
    let start = parser.start();
    let size = Some(parser.parse()?).filter(|&size| size != DYNAMIC);
    size.ok_or_else(|| parser.error_at(start..parser.position(), "expected `?` or an integer above -2^63"))
}

/// Reads the `x` after a size if it comes next. `Parser::eat` would not find it at the start of `xf32`.
#[inline]
fn eat_times(parser: &mut Parser<'_>) -> bool {
    let found = parser.peek() == Some(b'x');
    parser.advance(found.into());
    found
}

#[inline]
fn expect_times(parser: &mut Parser<'_>) -> Result<(), ParseError> {
    if eat_times(parser) { Ok(()) } else { Err(parser.expected("`x` after a size")) }
}

/// Parses `4x?x` into `shape`.
#[inline]
pub(crate) fn parse_sizes(parser: &mut Parser<'_>, shape: &mut Shape) -> Result<(), ParseError> {
    while let Some(size) = parse_size(parser)? {
        shape.push(size);
        expect_times(parser)?;
    }
    Ok(())
}

/// Parses `4x?x` into `shape` and returns `true`, or parses the unranked `*x` and returns `false`.
pub(crate) fn parse_shape(parser: &mut Parser<'_>, shape: &mut Shape) -> Result<bool, ParseError> {
    if parser.eat("*") { expect_times(parser).map(|()| false) } else { parse_sizes(parser, shape).map(|()| true) }
}

/// Parses `4x?`, with no `x` at the end, or `[]` for no sizes.
pub(crate) fn parse_separated_sizes(parser: &mut Parser<'_>) -> Result<Shape, ParseError> {
    let mut shape = Shape::new();
    if parser.eat("[") {
        return parser.expect("]").map(|()| shape);
    }
    shape.push(parse_size(parser)?.ok_or_else(|| parser.expected("a size, `?` or `[]`"))?);
    loop {
        let end = parser.position();
        match if eat_times(parser) { parse_size(parser)? } else { None } {
            Some(size) => shape.push(size),
            // An `x` with no size after it belongs to the text that follows.
            None => {
                parser.rewind(end);
                return Ok(shape);
            }
        }
    }
}

/// Parses `4x[8]x`, and calls `push` with each size and whether it is scalable.
#[inline]
pub(crate) fn parse_scalable_sizes(parser: &mut Parser<'_>, mut push: impl FnMut(i64, bool)) -> Result<(), ParseError> {
    loop {
        let is_scalable = parser.eat("[");
        match parse_static_size(parser)? {
            Some(size) => push(size, is_scalable),
            None if is_scalable => return Err(parser.expected("a size")),
            None => return Ok(()),
        }
        if is_scalable {
            parser.expect("]")?;
        }
        expect_times(parser)?;
    }
}
