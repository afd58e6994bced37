//! `Display` and `Debug` for handles.

use super::Printer;
use crate::handle::{AnyHandle, Handle, RootMarker};
use std::fmt;

/// Keeps what is written up to a limit, then fails, which stops a printer.
struct Bounded {
    text: String,
    limit: usize,
}

impl fmt::Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let kept = text.floor_char_boundary(self.limit.saturating_sub(self.text.len()));
        self.text.push_str(&text[..kept]);
        if kept == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

fn print(value: AnyHandle<'_>, sink: &mut dyn fmt::Write, spells_out: bool) -> fmt::Result {
    let mut printer = Printer::new(sink);
    printer.spells_out = spells_out;
    printer.print_inline(value, Printer::print_whole);
    printer.finish()
}

/// At most `limit` bytes of the text of `value`, and whether that is all of it. The rest is never printed.
fn start(value: AnyHandle<'_>, limit: usize, spells_out: bool) -> (String, bool) {
    let mut start = Bounded { text: String::new(), limit };
    let is_whole = print(value, &mut start, spells_out).is_ok();
    (start.text, is_whole)
}

fn display(value: AnyHandle<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match (f.precision(), f.width()) {
        (None, None) => print(value, f, false),
        // A precision counts characters, and each takes at most four bytes.
        (Some(precision), _) => f.pad(&start(value, precision.saturating_mul(4), false).0),
        (None, Some(_)) => f.pad(&value.to_string()),
    }
}

impl<R: RootMarker> fmt::Display for Handle<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(self.erase(), f)
    }
}

impl<R: RootMarker> fmt::Debug for Handle<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Recursive values are spelled out in place. The limit keeps that cheap, and it shows more than definitions do.
        let (text, is_whole) = start(self.erase(), 200, true);
        write!(f, "{text}{}", if is_whole { "" } else { "…" })
    }
}
