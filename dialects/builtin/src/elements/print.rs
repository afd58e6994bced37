//! Prints dense elements: as one value, as nested lists or in hexadecimal.

use super::{DenseElementsAttr, DenseStringElementsAttr, hex};
use crate::ShapedType;
use irkind::Printer;
use smallvec::SmallVec;

/// More numbers than this print in hexadecimal.
const MAX_LISTED: u64 = 100;

/// Lists of a higher rank would come too near the parser's nesting limit.
pub(super) const MAX_LIST_RANK: usize = 256;

pub(super) fn dense<'a>(attr: DenseElementsAttr<'a>, printer: &mut Printer<'a>) {
    printer.write("dense<");
    numbers(attr, printer);
    close(attr.ty(), printer);
}

pub(super) fn strings<'a>(attr: DenseStringElementsAttr<'a>, printer: &mut Printer<'a>) {
    printer.write("dense<");
    string_values(attr, printer);
    close(attr.ty(), printer);
}

/// Prints the `> : type` that ends every elements attribute.
#[inline]
pub(super) fn close<'a>(ty: ShapedType<'a>, printer: &mut Printer<'a>) {
    printer.write("> : ");
    printer.print(ty);
}

/// Prints what goes between the angle brackets.
pub(super) fn numbers(attr: DenseElementsAttr<'_>, printer: &mut Printer<'_>) {
    let (format, data) = (attr.format(), attr.data().0);
    // MLIR stores nothing for `i0`, and so never sees a splat of it.
    if attr.is_splat() && format.scalar.width() != 0 {
        return format.print(data, printer);
    }
    let shape = attr.ty().shape().unwrap_or_default();
    match attr.element_count() {
        0 => {}
        count @ ..=MAX_LISTED if shape.len() <= MAX_LIST_RANK => {
            let elements = data.chunks_exact(format.size()).cycle().take(count as usize);
            nested(shape, elements, printer, |printer, bytes| format.print(bytes, printer));
        }
        _ => hex::print_elements(format, data, printer),
    }
}

/// Prints what goes between the angle brackets.
pub(super) fn string_values(attr: DenseStringElementsAttr<'_>, printer: &mut Printer<'_>) {
    match attr.strings() {
        [] => {}
        [splat] => printer.string(splat.0),
        strings => {
            nested(attr.ty().shape().unwrap_or_default(), strings, printer, |printer, string| printer.string(string.0))
        }
    }
}

/// Prints the elements of `shape`, of which there is at least one, as lists within lists.
fn nested<'a, T>(
    shape: &[i64],
    elements: impl IntoIterator<Item = T>,
    printer: &mut Printer<'a>,
    mut print: impl FnMut(&mut Printer<'a>, T),
) {
    let mut position = SmallVec::<[i64; 8]>::from_elem(0, shape.len());
    let mut closed = shape.len();
    printer.separated(elements, ", ", |printer, element| {
        (0..closed).for_each(|_| printer.write("["));
        print(printer, element);
        closed = 0;
        for (index, &size) in position.iter_mut().zip(shape).rev() {
            *index += 1;
            if *index < size {
                break;
            }
            (*index, closed) = (0, closed + 1);
            printer.write("]");
        }
    });
}
