//! Parses and prints lists within lists, such as `[[1, 2], [3, 4]]`, whatever their elements are.

use irkind::{ParseError, Parser, Printer, ensure};
use smallvec::SmallVec;

/// The length of the lists at each depth, outermost first. It is empty for an element with no list around it.
pub(super) type Shape = SmallVec<[i64; 4]>;

/// Parses one element or lists of them, calling `element` for each, and returns their shape. All lists at one depth
/// must have one length. A `[` inside `max_rank` lists is left to `element`.
#[inline]
pub(super) fn parse<'a>(
    parser: &mut Parser<'a>,
    max_rank: usize,
    element: impl FnMut(&mut Parser<'a>) -> Result<(), ParseError>,
) -> Result<Shape, ParseError> {
    let mut reader = Reader { element, max_rank, shape: Shape::new(), rank: None };
    reader.item(parser, 0).map(|()| reader.shape)
}

/// Stands in `Reader::shape` until the first list at that depth has ended.
const UNKNOWN: i64 = -1;

struct Reader<F> {
    element: F,
    max_rank: usize,
    shape: Shape,
    /// The depth of the elements, once an element or an empty list has shown it.
    rank: Option<usize>,
}

impl<'a, F: FnMut(&mut Parser<'a>) -> Result<(), ParseError>> Reader<F> {
    #[inline]
    fn item(&mut self, parser: &mut Parser<'a>, depth: usize) -> Result<(), ParseError> {
        if parser.peek() == Some(b'[') && depth < self.max_rank {
            parser.nested(|parser| self.list(parser, depth))
        } else if *self.rank.get_or_insert(depth) == depth {
            (self.element)(parser)
        } else {
            Err(parser.expected("elements at the same depth as those before"))
        }
    }

    fn list(&mut self, parser: &mut Parser<'a>, depth: usize) -> Result<(), ParseError> {
        parser.advance(1);
        if self.shape.len() == depth {
            self.shape.push(UNKNOWN);
        }
        let mut len = 0;
        parser.each_until("]", |parser| {
            len += 1;
            self.item(parser, depth + 1)
        })?;
        let expected = std::mem::replace(&mut self.shape[depth], len);
        ensure!(
            expected == len || expected == UNKNOWN,
            "expected a list of {expected} like those before it, found one of {len}"
        );
        ensure!(
            len > 0 || *self.rank.get_or_insert(depth + 1) == depth + 1,
            "expected elements at the same depth as those before, found an empty list"
        );
        Ok(())
    }
}

/// Prints lists of this shape, calling `element` to print each element in turn. Each list counts as a level of
/// nesting, as it does for the parser.
pub(super) fn print<'a>(shape: &[i64], printer: &mut Printer<'a>, element: &mut impl FnMut(&mut Printer<'a>)) {
    let Some((&len, inner)) = shape.split_first() else { return element(printer) };
    printer.nested(|printer| {
        printer.write("[");
        match inner {
            [] => printer.separated(0..len, ", ", |printer, _| element(printer)),
            _ => printer.separated(0..len, ", ", |printer, _| print(inner, printer, element)),
        }
        printer.write("]");
    });
}
