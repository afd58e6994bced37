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

/// Prints lists of this shape, which has no empty dimension, calling `element` to print each element in turn.
pub(super) fn print<'a>(shape: &[i64], printer: &mut Printer<'a>, element: &mut impl FnMut(&mut Printer<'a>)) {
    let Some((&len, outer)) = shape.split_last() else { return element(printer) };
    if printer.saving().is_some() {
        count_levels(shape.len(), printer);
    }
    // The position of the current innermost list, and how many lists start with it.
    let (mut position, mut opening) = (Shape::from_elem(0, outer.len()), shape.len());
    while !printer.is_stopped() {
        (0..opening).for_each(|_| printer.write("["));
        printer.separated(0..len, ", ", |printer, _| element(printer));
        let next = position.iter().zip(outer).rposition(|(index, size)| index + 1 < *size);
        opening = next.map_or(shape.len(), |dim| outer.len() - dim);
        (0..opening).for_each(|_| printer.write("]"));
        let Some(dim) = next else { return };
        position[dim] += 1;
        position[dim + 1..].fill(0);
        printer.write(", ");
    }
}

/// Tells the writer of a file how deep the lists nest, since the parser counts each as a level.
fn count_levels(levels: usize, printer: &mut Printer<'_>) {
    if levels > 0 {
        printer.nested(|printer| count_levels(levels - 1, printer));
    }
}
