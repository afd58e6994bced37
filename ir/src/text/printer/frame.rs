//! Prints what surrounds a kind's own text: `#dialect.mnemonic`, `#dialect<mnemonic ...>`, and a type after it.

use crate::{AnyHandle, Printer, Style, Text};
use std::mem;

/// What the printer remembers of the text around a kind's own.
#[derive(Default)]
pub(super) struct Frame {
    /// The position just after the last bare name: an alias, or a kind with no text of its own.
    after_name: Option<usize>,
    /// The position just after the last mnemonic.
    after_mnemonic: Option<usize>,
    /// The depth of the value whose `!dialect<` is still to be closed.
    unclosed: Option<usize>,
}

impl<'a> Printer<'a> {
    /// Prints the whole of `value`. It is the function that [`print`](Self::print) passes to `print_as`.
    pub fn print_whole(value: AnyHandle<'a>, printer: &mut Self) {
        let kind = value.descriptor();
        let is_wrapped = match kind.definition.declared.style {
            Style::Unprefixed => return kind.hooks().print(value, printer),
            Style::Dotted => false,
            Style::Wrapped => true,
            Style::WrappedIf(is_wrapped) => is_wrapped(value),
        };
        printer.write(kind.root().sigil());
        printer.write(kind.dialect());
        printer.write(if is_wrapped { "<" } else { "." });
        let outer = mem::replace(&mut printer.frame.unclosed, is_wrapped.then_some(printer.nesting.depth));
        Self::print_mnemonic(value, printer);
        printer.close_wrapping();
        printer.frame.unclosed = outer;
    }

    /// Prints `value` with no dialect prefix: its mnemonic and its own text. Pass it to `print_as`.
    pub fn print_mnemonic(value: AnyHandle<'a>, printer: &mut Self) {
        let kind = value.descriptor();
        printer.write(kind.definition.declared.spelled.unwrap_or_else(|| kind.mnemonic()));
        printer.frame.after_mnemonic = Some(printer.out.position());
        printer.write(if matches!(kind.definition.declared.style, Style::Wrapped) { " " } else { "" });
        let start = printer.out.position();
        kind.hooks().print(value, printer);
        if printer.out.position() == start {
            printer.frame.after_name = Some(start);
        }
    }

    /// Takes back the draft that starts at `start`.
    pub(crate) fn discard(&mut self, start: usize) {
        self.out.buffer.truncate(start);
        (self.frame.after_name, self.frame.after_mnemonic) = (None, None);
    }

    /// Writes an alias.
    pub(crate) fn write_name(&mut self, name: &str) {
        self.write(name);
        self.frame.after_name = Some(self.out.position());
    }

    /// Whether the last thing printed is a bare name, so that a `<` written now would be read as part of that value.
    pub(crate) fn is_after_name(&self) -> bool {
        self.frame.after_name == Some(self.out.position())
    }

    /// Whether a mnemonic was the last thing written, so that a word needs a space before it.
    pub fn is_after_mnemonic(&self) -> bool {
        self.frame.after_mnemonic == Some(self.out.position())
    }

    /// Prints the own text of `value` with no name before it, or the whole value if that text is empty. Pass it to
    /// `print_as`. [`Parser::parse`](crate::Parser::parse) reads it back, when asked for that very kind.
    pub fn print_stripped(value: AnyHandle<'a>, printer: &mut Self) {
        let start = printer.out.position();
        value.descriptor().hooks().print(value, printer);
        if printer.out.position() == start {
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
        if self.frame.unclosed.take_if(|depth| *depth == self.nesting.depth).is_some() {
            self.write(">");
        }
    }
}
