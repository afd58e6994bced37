//! Keeps the text of a recursive value in proportion to the values in it.
//!
//! MLIR's syntax spells a body out wherever it is used, which can take exponential room. A value that would take too
//! much is printed as `!{ definitions in name }`, with a definition for each value in it that has sub-elements.

use super::Detail;
use super::nesting::{Aliaser, PrintFn};
use crate::text::parse::definitions::{DECLARE, DEFINE};
use crate::{AnyHandle, Handles, MAX_NESTING, Order, Printer, Walk, has_body};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// How much text one recursive value may take in MLIR's syntax.
pub(crate) const MAX_SPELLED_OUT: usize = 256 << 10;

/// The number of each value that the text has defined, by the value's address. It is kept in the printer's state.
#[derive(Default)]
struct Numbers(FxHashMap<usize, usize>);

/// Writes a value that has a definition by its name.
struct ByNumber;

impl<'a> Aliaser<'a> for ByNumber {
    fn print(&self, value: AnyHandle<'a>, print: PrintFn<'a>, _: bool, printer: &mut Printer<'a>) {
        match printer.number_of(value) {
            // The `$` keeps the name from clashing with others if the text is pasted into a file.
            Some(number) => printer.write_name(&format!("{}${number}", value.root().sigil())),
            None => printer.print_inline(value, print),
        }
    }
}

impl<'a> Printer<'a> {
    /// Whether a body that is printed now needs a limit on its text, as no enclosing value or file has set one.
    pub(super) fn needs_size_limit(&self) -> bool {
        self.detail == Detail::Full
            && self.saving.is_none()
            && !self.out.is_drafting
            && self.nesting.enclosing.is_empty()
    }

    /// Prints a value that has a body, in MLIR's syntax if that is small enough and else with definitions.
    #[inline(never)]
    pub(super) fn print_bounded(&mut self, value: AnyHandle<'a>, print: PrintFn<'a>) {
        self.nesting.deepest = self.nesting.depth;
        let (start, is_complete) = self.draft(MAX_SPELLED_OUT, |printer| printer.print_unbounded(value, print));
        if is_complete && self.nesting.deepest - self.nesting.depth < MAX_NESTING {
            return self.out.flush_if_full();
        }
        self.discard(start);
        self.print_with_definitions(value, print);
    }

    fn print_with_definitions(&mut self, value: AnyHandle<'a>, print: PrintFn<'a>) {
        let (mut recursive, mut reads_bodies) = (Vec::new(), false);
        value.walk(Order::Pre, |part| {
            let is_new = self.number_of(part).is_none();
            recursive.extend((is_new && has_body(part)).then_some(part));
            reads_bodies |= part.reads_bodies();
            if is_new { Walk::Advance } else { Walk::Skip }
        });
        // With only one body, there is nothing that definitions could save.
        if recursive.len() < 2 {
            return self.print_unbounded(value, print);
        }
        if reads_bodies {
            recursive.sort_by_key(|owner| owner.body_order());
        }
        self.aliaser = Some(Rc::new(ByNumber));
        writeln!(self, "{}{{", value.root().sigil());
        for owner in recursive {
            let mut parts = Handles::from_elem(owner, 1);
            owner.push_body(&mut parts);
            self.define_all(parts);
            self.write_definition(owner, Self::print_definition);
        }
        self.write("in ");
        self.print_as(value, Self::print_whole);
        self.write("}");
    }

    /// Defines the values on `stack`, each after those in its parameters. One that has a body is only declared.
    fn define_all(&mut self, mut stack: Handles<'a>) {
        stack.reverse();
        let mut parts = Handles::new();
        while let Some(&value) = stack.last() {
            let height = stack.len();
            if self.needs_definition(value) {
                value.push_params(&mut parts);
                stack.extend(parts.drain(..).rev().filter(|&part| self.needs_definition(part)));
                if stack.len() > height {
                    continue;
                }
                let numbers = &mut self.state::<Numbers>().0;
                numbers.insert(value.raw().key(), numbers.len());
                self.write_definition(value, if has_body(value) { Self::print_declaration } else { Self::print_whole });
            }
            stack.pop();
        }
    }

    fn needs_definition(&mut self, value: AnyHandle<'a>) -> bool {
        self.number_of(value).is_none() && (has_body(value) || !value.sub_elements().is_empty())
    }

    fn number_of(&mut self, value: AnyHandle<'a>) -> Option<usize> {
        self.state::<Numbers>().0.get(&value.raw().key()).copied()
    }

    fn write_definition(&mut self, value: AnyHandle<'a>, print: PrintFn<'a>) {
        self.print_as(value, print);
        self.write(" = ");
        self.print_unbounded(value, print);
        self.write("\n");
    }

    /// Prints `declare` and the name alone of the recursive `value`, as its kind prints it inside its own body.
    pub(crate) fn print_declaration(value: AnyHandle<'a>, printer: &mut Self) {
        write!(printer, "{DECLARE} ");
        printer.enter(value);
        Self::print_whole(value, printer);
    }

    /// Prints `define` and the whole of the recursive `value`.
    pub(crate) fn print_definition(value: AnyHandle<'a>, printer: &mut Self) {
        write!(printer, "{DEFINE} ");
        Self::print_whole(value, printer);
    }
}
