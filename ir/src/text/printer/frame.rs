//! Prints what surrounds a kind's own text: `#dialect.mnemonic`, `#dialect<mnemonic ...>`, and a type after it.

use super::Printer;
use crate::{declare::kind::Style, handle::AnyHandle, text::Text};
use std::mem;

impl<'a> Printer<'a> {
    /// Prints the whole of `value`. It is the function that [`print`](Self::print) passes to `print_as`.
    pub fn print_whole(value: AnyHandle<'a>, printer: &mut Self) {
        let kind = value.descriptor();
        let is_wrapped = match kind.definition.style {
            Style::Unprefixed => return kind.hooks().print(value, printer),
            Style::Dotted => false,
            Style::Wrapped => true,
            Style::WrappedIf(is_wrapped) => is_wrapped(value),
        };
        printer.write(kind.root().sigil());
        printer.write(kind.dialect());
        printer.write(if is_wrapped { "<" } else { "." });
        let outer = mem::replace(&mut printer.unclosed, is_wrapped.then_some(printer.depth));
        Self::print_mnemonic(value, printer);
        printer.close_wrapping();
        printer.unclosed = outer;
    }

    /// Prints `value` with no dialect prefix: its mnemonic and its own text. Pass it to `print_as`.
    pub fn print_mnemonic(value: AnyHandle<'a>, printer: &mut Self) {
        let kind = value.descriptor();
        printer.write(kind.definition.spelled.unwrap_or_else(|| kind.mnemonic()));
        printer.after_mnemonic = printer.progress();
        printer.write(if matches!(kind.definition.style, Style::Wrapped) { " " } else { "" });
        let start = printer.progress();
        kind.hooks().print(value, printer);
        if printer.progress() == start {
            printer.after_name = start;
        }
    }

    /// Whether a mnemonic was the last thing written, so that a word needs a space before it.
    #[inline]
    pub fn is_after_mnemonic(&self) -> bool {
        self.after_mnemonic == self.progress()
    }

    /// Prints the own text of `value` with no name before it, or the whole value if that text is empty. Pass it to
    /// `print_as`. [`Parser::parse`](crate::Parser::parse) reads it back, when asked for that very kind.
    pub fn print_stripped(value: AnyHandle<'a>, printer: &mut Self) {
        let start = printer.progress();
        value.descriptor().hooks().print(value, printer);
        if printer.progress() == start {
            Self::print_whole(value, printer);
        }
    }

    /// Ends the text of the attribute being printed, and writes ` : ty` after it if there is a type.
    /// [`Parser::type_suffix`](crate::Parser::type_suffix) reads it back.
    pub fn type_suffix<T: Text<'a>>(&mut self, ty: Option<T>) {
        self.close_wrapping();
        if let Some(ty) = ty {
            self.write(" : ");
            self.print(ty);
        }
    }

    fn close_wrapping(&mut self) {
        if self.unclosed.take_if(|depth| *depth == self.depth).is_some() {
            self.write(">");
        }
    }
}
