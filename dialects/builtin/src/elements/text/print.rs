//! Prints the attributes that hold many elements.

use super::{hex, lists, section::Keys};
use crate::{
    DenseArrayAttr, DenseElementsAttr, DenseResourceElementsAttr, DenseStringElementsAttr, MXInt8Type, ShapedType,
    SparseElementsAttr, elements::sparse::is_uniform,
};
use irkind::Printer;

/// More numbers than this print in hexadecimal, unless they are booleans.
const MAX_LISTED: u64 = 100;

/// Lists of a higher rank would come too near the parser's nesting limit.
pub(in crate::elements) const MAX_LIST_RANK: usize = 256;

pub(in crate::elements) fn array<'a>(array: DenseArrayAttr<'a>, printer: &mut Printer<'a>) {
    let format = array.format();
    printer.write("array<");
    printer.print(array.element_type());
    printer.write(if array.is_empty() { "" } else { ": " });
    let elements = array.as_bytes().chunks_exact(format.size());
    printer.separated(elements, ", ", |printer, bytes| format.print(bytes, printer));
    printer.write(">");
}

pub(in crate::elements) fn dense<'a>(attr: DenseElementsAttr<'a>, printer: &mut Printer<'a>) {
    printer.write("dense<");
    if attr.element_type().isa::<MXInt8Type>() && attr.shape().len() <= MAX_LIST_RANK {
        return type_first(attr, printer);
    }
    number_literal(attr, printer);
    close(attr.ty(), printer);
}

/// Prints `tensor<2xmxi8> : [1 : i8, 2 : i8]>`, as MLIR does for this element type.
fn type_first<'a>(attr: DenseElementsAttr<'a>, printer: &mut Printer<'a>) {
    printer.print(attr.ty());
    printer.write(" : ");
    let mut bytes = attr.stored_bytes().iter();
    if bytes.len() > 0 {
        lists::print(if attr.is_splat() { &[] } else { attr.shape() }, printer, &mut |printer| {
            printer.print(bytes.next().expect("the bytes fill the shape").cast_signed());
            printer.write(" : i8");
        });
    }
    printer.write(">");
}

pub(in crate::elements) fn strings<'a>(attr: DenseStringElementsAttr<'a>, printer: &mut Printer<'a>) {
    printer.write("dense<");
    string_literal(attr, printer);
    close(attr.ty(), printer);
}

pub(in crate::elements) fn sparse<'a>(sparse: SparseElementsAttr<'a>, printer: &mut Printer<'a>) {
    printer.write("sparse<");
    let (count, indices) = (sparse.positions().len(), sparse.indices());
    let shape = match count {
        0 => return close(sparse.ty(), printer),
        // A lone index reads back as one position, so several equal positions are spelled out.
        1 if !indices.is_empty() && is_uniform(indices) => &[][..],
        _ if sparse.flat() => &[count as i64],
        _ => &[count as i64, (indices.len() / count) as i64],
    };
    let mut indices = indices.iter();
    lists::print(shape, printer, &mut |printer| printer.print(*indices.next().expect("the indices fill the shape")));
    printer.write(", ");
    match sparse.values().dyn_cast() {
        Some(numbers) => number_literal(numbers, printer),
        None => string_literal(sparse.values().cast(), printer),
    }
    close(sparse.ty(), printer);
}

pub(in crate::elements) fn resource<'a>(attr: DenseResourceElementsAttr<'a>, printer: &mut Printer<'a>) {
    // A rehearsal takes no key, so that resources of one name get their suffixes in the order of the final text.
    let resource = attr.resource();
    let key = printer.state::<Keys>().key(&resource).to_owned();
    printer.write("dense_resource<");
    printer.write(&key);
    close(attr.ty(), printer);
}

/// Prints the `> : type` that ends the elements of a shaped type.
#[inline]
fn close<'a>(ty: ShapedType<'a>, printer: &mut Printer<'a>) {
    printer.write("> : ");
    printer.print(ty);
}

/// Prints what goes between the angle brackets: one number, lists of numbers, or a hex string.
fn number_literal(attr: DenseElementsAttr<'_>, printer: &mut Printer<'_>) {
    let (format, bytes) = (attr.format(), attr.data().in_place());
    // MLIR stores nothing for `i0`, and so never sees a splat of it.
    if attr.is_splat() && format.scalar.width() != 0 {
        return format.print(bytes, printer);
    }
    match attr.element_count() {
        0 => {}
        count if prints_as_lists(attr, count) => {
            // Cycling repeats the one stored element of `i0`.
            let mut elements = bytes.chunks_exact(format.size()).cycle();
            let mut next = || elements.next().expect("at least one element is stored");
            lists::print(attr.shape(), printer, &mut |printer| format.print(next(), printer));
        }
        _ if format.is_boolean() && printer.mlir_version() > 22 => hex::print(&[bytes], printer),
        _ => hex::print(&[&attr.to_mlir_bytes()], printer),
    }
}

/// Versions of MLIR disagree on the hex form of booleans, so those print as lists however many there are. The
/// exception is a shape such as `1000x1x1x...x1`, whose brackets would take far more room than its elements.
fn prints_as_lists(attr: DenseElementsAttr<'_>, count: u64) -> bool {
    const MAX_LISTS_PER_BOOLEAN: u64 = 16;
    // A list with n items of k lists each makes 1 + n * k lists.
    let add_dimension = |inner: u64, &size: &i64| inner.saturating_mul(size.unsigned_abs()).saturating_add(1);
    let lists_per_element = || attr.shape().iter().rfold(0, add_dimension) / count;
    attr.shape().len() <= MAX_LIST_RANK
        && (count <= MAX_LISTED || attr.format().is_boolean() && lists_per_element() <= MAX_LISTS_PER_BOOLEAN)
}

/// Prints what goes between the angle brackets: one string, or lists of strings.
fn string_literal(attr: DenseStringElementsAttr<'_>, printer: &mut Printer<'_>) {
    if !attr.stored_strings().is_empty() {
        let shape = attr.ty().shape().filter(|_| !attr.is_splat()).unwrap_or_default();
        let mut strings = attr.stored_strings().iter();
        lists::print(shape, printer, &mut |printer| printer.string(strings.next().expect("they fill the shape").0));
    }
}
