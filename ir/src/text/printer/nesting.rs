//! Prints sub-elements, in place or as aliases, at any depth.
//!
//! Kinds print their sub-elements by plain recursion. Past a certain depth the printer stops following
//! them: it notes where each belongs, lets the kind finish, and fills the holes from a list of its own.

use super::{Printer, References};
use crate::{
    handle::{AnyHandle, AsHandle},
    storage::{body::has_body, stack},
    text::{
        parse::MAX_NESTING,
        save::{
            plan::{MAX_SPELLED_OUT, Reference, Site},
            writer::print_with_definitions,
        },
    },
};
use std::mem;

type PrintFn<'a> = fn(AnyHandle<'a>, &mut Printer<'a>);

pub(super) enum Step<'a> {
    Text(String),
    /// A value, and the depth of what holds it.
    Value(AnyHandle<'a>, PrintFn<'a>, usize),
    /// The end of a value, and how many values enclosed it.
    Leave(usize),
}

const MAX_RECURSION: usize = 48;
/// How many levels `Debug` shows. Error messages use it, so it must need little stack.
const BRIEF_DEPTH: usize = 16;

impl<'a> Printer<'a> {
    /// Prints a sub-element in a form of the caller's own, where the parser also takes an alias.
    #[inline]
    pub fn print_as(&mut self, value: impl AsHandle<'a>, print: fn(AnyHandle<'a>, &mut Self)) {
        self.refer(value.as_handle().erase(), print, false);
    }

    /// [`print_as`](Self::print_as), for a place where MLIR reads this sub-element only as an alias. A file always
    /// gives it one.
    pub fn print_aliased(&mut self, value: impl AsHandle<'a>, print: fn(AnyHandle<'a>, &mut Self)) {
        self.refer(value.as_handle().erase(), print, true);
    }

    /// Prints a sub-element in a form of the caller's own, never as an alias. Unlike a direct call of `print`,
    /// this is safe at any depth.
    #[inline]
    pub fn print_inline(&mut self, value: impl AsHandle<'a>, print: fn(AnyHandle<'a>, &mut Self)) {
        self.in_place(value.as_handle().erase(), print);
    }

    fn refer(&mut self, value: AnyHandle<'a>, print: PrintFn<'a>, needs_name: bool) {
        match &mut self.references {
            // MLIR reads this sub-element only as an alias, and a text that is stored on its own cannot define one.
            References::Inline if needs_name && self.saving.is_some() => self.stopped = true,
            References::Inline => self.in_place(value, print),
            References::Listed(list) => {
                let index = list.len();
                list.push(value);
                self.write(value.root().sigil());
                self.write_digits(index as u64);
                self.after_name = self.progress();
            }
            References::Planned(plan) => {
                let (start, is_enclosing) = (self.buffer.len(), self.enclosing.contains(&value));
                match plan
                    .refer(value, Site { needs_name, is_enclosing, depth: self.depth, offset: self.flushed + start })
                {
                    Reference::Name(name) => {
                        self.buffer.push_str(name);
                        self.after_name = self.progress();
                        self.flush_if_full();
                    }
                    Reference::TooLong => self.stopped = true,
                    Reference::InPlace => {
                        self.in_place(value, print);
                        self.alias_if_it_has_greater_equal(value, start);
                    }
                }
            }
        }
    }

    /// Within a dialect's brackets, MLIR takes the `>` of `>=` for a closing one. So if the text of `value`, from
    /// `start` on, has a `>=`, the value needs an alias. Its text is then removed from the buffer, or else
    /// each value that holds it would see the `>=` and get an alias too.
    fn alias_if_it_has_greater_equal(&mut self, value: AnyHandle<'a>, start: usize) {
        if let References::Planned(plan) = &mut self.references
            && self.is_drafting
            && self.holes.is_none()
            && self.buffer[start..].contains(">=")
            && plan.demand_name(value)
        {
            self.buffer.replace_range(start.., "#");
        }
    }

    fn in_place(&mut self, value: AnyHandle<'a>, print: PrintFn<'a>) {
        if self.stopped || self.elides() {
            return;
        }
        if let Some(holes) = &mut self.holes {
            holes.push((self.buffer.len(), Step::Value(value, print, self.depth)));
        } else if !self.spells_out && has_body(value) {
            self.print_recursive(value, print);
        } else if self.depth >= MAX_RECURSION || stack::spare() == 0 {
            self.print_flat(value, print);
        } else {
            let enclosing = self.descend();
            print(value, self);
            self.depth -= 1;
            if self.enclosing.len() > enclosing {
                self.enclosing.truncate(enclosing);
            }
        }
    }

    /// Prints an outermost recursive value. MLIR's syntax spells a body out wherever it is used, which can take
    /// exponential room. So that form is tried first, and if it is large the value is printed with definitions.
    #[inline(never)]
    fn print_recursive(&mut self, value: AnyHandle<'a>, print: PrintFn<'a>) {
        let start = self.buffer.len();
        self.spells_out = true;
        let draft = self.draft(MAX_SPELLED_OUT, |printer| printer.in_place(value, print));
        if draft.is_whole && draft.levels < MAX_NESTING {
            self.flush_if_full();
        } else {
            self.buffer.truncate(start);
            if !print_with_definitions(value, self) {
                self.in_place(value, print);
            }
        }
        self.spells_out = false;
    }

    /// Runs `print` one level deeper. Call it wherever the parser calls [`Parser::nested`](crate::Parser::nested)
    /// for something other than a sub-element, so that a file can give aliases to what is deep.
    #[inline]
    pub fn nested(&mut self, print: impl FnOnce(&mut Self)) {
        self.stopped |= stack::is_exhausted();
        if !self.stopped && !self.elides() {
            self.descend();
            print(self);
            self.depth -= 1;
        }
    }

    /// Whether the next level is left out. If so, this has written an ellipsis in its place.
    #[inline]
    fn elides(&mut self) -> bool {
        let is_too_deep = self.is_brief && self.depth >= BRIEF_DEPTH;
        if is_too_deep {
            self.write("…");
        }
        is_too_deep
    }

    /// Goes one level deeper, and returns how many recursive values enclose that level.
    #[inline]
    fn descend(&mut self) -> usize {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        self.enclosing.len()
    }

    #[cold]
    fn print_flat(&mut self, value: AnyHandle<'a>, print: PrintFn<'a>) {
        let (start, mut steps) = (self.depth, vec![Step::Value(value, print, self.depth)]);
        while let Some(step) = steps.pop() {
            match step {
                Step::Leave(enclosing) => self.enclosing.truncate(enclosing),
                _ if self.stopped => {}
                Step::Text(text) => self.write(&text),
                Step::Value(value, print, depth) if !self.spells_out && has_body(value) => {
                    self.depth = depth;
                    self.print_recursive(value, print);
                }
                Step::Value(value, print, depth) => {
                    self.depth = depth;
                    steps.push(Step::Leave(self.descend()));
                    let outer = mem::take(&mut self.buffer);
                    self.flushed += outer.len();
                    self.holes = Some(Vec::new());
                    print(value, self);
                    self.flushed -= outer.len();
                    let mut text = mem::replace(&mut self.buffer, outer);
                    for (offset, hole) in self.holes.take().into_iter().flatten().rev() {
                        steps.extend([Step::Text(text.split_off(offset)), hole]);
                    }
                    steps.push(Step::Text(text));
                }
            }
        }
        self.depth = start;
    }

    /// Says that the body of the recursive `value` is about to be printed. Returns `false` if this is
    /// inside that body already: the caller then prints the name alone.
    pub fn enter(&mut self, value: impl AsHandle<'a>) -> bool {
        self.enclosing.insert(value.as_handle().erase())
    }
}
