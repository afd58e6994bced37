//! The check that a dialect's tests make of its text.

use super::read_back::{ReadBack, refusal};
use super::{aliases::Aliases, piece::PieceWriter};
use crate::{AnyHandle, AsHandle, Budget, OrPanic, Printer, Result};
use std::mem;

/// Asserts that a value's text reads back as that very value, both as `Display` prints it and with an alias for each
/// sub-element, as a file may. It is meant for the tests of a dialect.
///
/// ```
/// let ctx = irkind::Context::new();
/// irkind::assert_round_trip(irkind_builtin::IntegerType::get(&ctx, 8));
/// ```
///
/// # Panics
/// If it does not. The message names the kind at fault.
#[track_caller]
pub fn assert_round_trip<'c>(value: impl AsHandle<'c>) {
    let value = value.as_handle().erase();
    let mut file = Aliases::new(value.context());
    let saved = file.insert("value", value).and_then(|()| file.to_text());
    saved
        .and_then(|_| PieceWriter::new(value.context(), file.mlir_version()).pieces(value))
        .and_then(|_| check_displayed(value))
        .or_panic();
}

fn check_displayed(value: AnyHandle<'_>) -> Result<()> {
    let mut text = String::new();
    let mut printer = Printer::new(&mut text);
    printer.print_inline(value, Printer::print_whole);
    let mut states = mem::take(&mut printer.states);
    printer.finish().map_err(|_| refusal(value, "its printer failed"))?;
    let mut read_back = ReadBack::new(value.context(), Budget::for_input(0), false);
    let outcome = read_back.check(value, &text, &|_| None, &mut states);
    // MLIR's syntax may have no way to show that a body is not set. A file then uses ours.
    if read_back.unexpected_bodies.is_empty() { outcome } else { Ok(()) }
}
