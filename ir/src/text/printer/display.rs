//! `Display` and `Debug` for handles.

use super::Printer;
use crate::{
    error::shortened,
    handle::{AnyHandle, Handle, RootMarker},
};
use std::fmt;

fn print(value: AnyHandle<'_>, sink: &mut dyn fmt::Write, is_brief: bool) -> fmt::Result {
    let mut printer = Printer::new(sink);
    // A brief text spells recursive values out in place. Its limit keeps that cheap, and it shows more than definitions.
    (printer.is_brief, printer.spells_out) = (is_brief, is_brief);
    printer.print_inline(value, Printer::print_whole);
    printer.finish()
}

fn display(value: AnyHandle<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match (f.precision(), f.width()) {
        (None, None) => print(value, f, false),
        // A precision counts characters, and each takes at most four bytes. So `pad` always cuts the ellipsis off.
        (Some(precision), _) => f.pad(&shortened(value, precision.saturating_add(1).saturating_mul(4)).to_string()),
        (None, Some(_)) => f.pad(&value.to_string()),
    }
}

fn debug(value: AnyHandle<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    fmt::Display::fmt(&shortened(fmt::from_fn(|f| print(value, f, true)), 200), f)
}

impl<R: RootMarker> fmt::Display for Handle<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(self.erase(), f)
    }
}

impl<R: RootMarker> fmt::Debug for Handle<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug(self.erase(), f)
    }
}
