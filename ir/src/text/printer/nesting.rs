//! Prints sub-elements, at any depth.
//!
//! Kinds print their sub-elements by plain recursion. Past a certain depth, or when the stack runs low, the printer
//! stops following them: it leaves a hole for each, lets the kind finish, and fills the holes in a loop.

use super::Detail;
use crate::{AnyHandle, AsHandle, Printer, has_body, storage::stack};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

pub(crate) type PrintFn<'a> = fn(AnyHandle<'a>, &mut Printer<'a>);

/// Decides which sub-elements are written as aliases. A printer that has none writes them all in place.
pub(crate) trait Aliaser<'a> {
    /// Prints `value`: a name with [`Printer::write_name`], or its text with [`Printer::print_inline`] and `print`.
    /// `needs_alias` says that MLIR reads it only as an alias here.
    fn print(&self, value: AnyHandle<'a>, print: PrintFn<'a>, needs_alias: bool, printer: &mut Printer<'a>);
}

/// Where the printer is within the outermost value.
#[derive(Default)]
pub(crate) struct Nesting<'a> {
    pub(crate) depth: usize,
    /// The greatest `depth` so far.
    pub(super) deepest: usize,
    /// The recursive values whose bodies are being printed.
    pub(crate) enclosing: IndexSet<AnyHandle<'a>, FxBuildHasher>,
    /// While one level is printed without recursion: its sub-elements, each with the offset of its hole in the buffer.
    holes: Option<Vec<(usize, Step<'a>)>>,
}

/// What is still to be done in printing a value without recursion.
enum Step<'a> {
    Text(String),
    /// A value, and the depth of what holds it.
    Value(AnyHandle<'a>, PrintFn<'a>, usize),
    /// The end of a value, and how many recursive values enclosed it.
    Leave(usize),
}

/// Stands in the buffer for a sub-element that is printed later. It counts as a name, since the real text may be one.
const HOLE: &str = "#";
/// Recursion stops here even with stack to spare, which is left for the callbacks of hosts.
const MAX_RECURSION: usize = 48;
/// How many levels `Debug` shows.
const DEBUG_DEPTH: usize = 16;

impl<'a> Printer<'a> {
    /// Prints a sub-element in a form of the caller's own, where the parser also takes an alias.
    pub fn print_as(&mut self, value: impl AsHandle<'a>, print: fn(AnyHandle<'a>, &mut Self)) {
        self.alias_or_in_place(value.as_handle().erase(), print, false);
    }

    /// [`print_as`](Self::print_as), for a place where MLIR reads this sub-element only as an alias. A file always
    /// gives it one.
    pub fn print_aliased(&mut self, value: impl AsHandle<'a>, print: fn(AnyHandle<'a>, &mut Self)) {
        self.alias_or_in_place(value.as_handle().erase(), print, true);
    }

    /// Prints a sub-element in a form of the caller's own, never as an alias. Unlike a direct call of `print`,
    /// this is safe at any depth.
    pub fn print_inline(&mut self, value: impl AsHandle<'a>, print: fn(AnyHandle<'a>, &mut Self)) {
        self.in_place(value.as_handle().erase(), print);
    }

    /// Runs `print` one level deeper. Call it wherever the parser calls [`Parser::nested`](crate::Parser::nested)
    /// for something other than a sub-element, so that a file can give aliases to what is deep. If the thread's stack
    /// is used up, the printer fails.
    pub fn nested(&mut self, print: impl FnOnce(&mut Self)) {
        self.out.is_stopped |= stack::is_exhausted();
        if self.shows_next_level() {
            self.descend();
            print(self);
            self.nesting.depth -= 1;
        }
    }

    /// Says that the body of the recursive `value` is about to be printed. If this returns `false`, as it does inside
    /// that body, the caller prints the name alone.
    pub fn enter(&mut self, value: impl AsHandle<'a>) -> bool {
        self.detail != Detail::NoBodies && self.nesting.enclosing.insert(value.as_handle().erase())
    }

    fn alias_or_in_place(&mut self, value: AnyHandle<'a>, print: PrintFn<'a>, needs_alias: bool) {
        match self.aliaser.clone() {
            Some(aliaser) => aliaser.print(value, print, needs_alias, self),
            None => self.in_place(value, print),
        }
    }

    fn in_place(&mut self, value: AnyHandle<'a>, print: PrintFn<'a>) {
        if !self.shows_next_level() {
            return;
        }
        if let Some(holes) = &mut self.nesting.holes {
            holes.push((self.out.buffer.len(), Step::Value(value, print, self.nesting.depth)));
            self.write_name(HOLE);
        } else if has_body(value) && self.needs_size_limit() {
            self.print_bounded(value, print);
        } else {
            self.print_unbounded(value, print);
        }
    }

    /// Prints `value` and all that it holds, however much text that takes.
    pub(super) fn print_unbounded(&mut self, value: AnyHandle<'a>, print: PrintFn<'a>) {
        if self.nesting.depth >= MAX_RECURSION || stack::spare() == 0 {
            return self.print_without_recursion(value, print);
        }
        let enclosing = self.descend();
        print(value, self);
        self.nesting.depth -= 1;
        if self.nesting.enclosing.len() > enclosing {
            self.nesting.enclosing.truncate(enclosing);
        }
    }

    /// Whether to print the next level. Where `Debug` leaves it out, this writes an ellipsis.
    fn shows_next_level(&mut self) -> bool {
        let is_left_out = self.detail == Detail::Shallow && self.nesting.depth >= DEBUG_DEPTH;
        if is_left_out {
            self.write("…");
        }
        !is_left_out && !self.out.is_stopped
    }

    /// Goes one level deeper, and returns how many recursive values enclose that level.
    fn descend(&mut self) -> usize {
        self.nesting.depth += 1;
        self.nesting.deepest = self.nesting.deepest.max(self.nesting.depth);
        self.nesting.enclosing.len()
    }

    #[cold]
    fn print_without_recursion(&mut self, value: AnyHandle<'a>, print: PrintFn<'a>) {
        let (start, mut steps) = (self.nesting.depth, Vec::new());
        self.print_with_holes(value, print, &mut steps);
        while let Some(step) = steps.pop() {
            match step {
                Step::Leave(enclosing) => self.nesting.enclosing.truncate(enclosing),
                _ if self.out.is_stopped => {}
                Step::Text(text) => self.write(&text),
                Step::Value(value, print, depth) => {
                    self.nesting.depth = depth;
                    if has_body(value) && self.needs_size_limit() {
                        self.print_bounded(value, print);
                    } else {
                        self.print_with_holes(value, print, &mut steps);
                    }
                }
            }
        }
        self.nesting.depth = start;
    }

    /// Prints one level of `value`, and pushes its pieces of text and its sub-elements on `steps`, the first on top.
    fn print_with_holes(&mut self, value: AnyHandle<'a>, print: PrintFn<'a>, steps: &mut Vec<Step<'a>>) {
        steps.push(Step::Leave(self.descend()));
        self.nesting.holes = Some(Vec::new());
        let (start, is_complete) = self.draft(usize::MAX, |printer| print(value, printer));
        self.out.is_stopped |= !is_complete;
        for (offset, hole) in self.nesting.holes.take().into_iter().flatten().rev() {
            steps.extend([Step::Text(self.out.buffer.split_off(offset + HOLE.len())), hole]);
            self.out.buffer.truncate(offset);
        }
        steps.push(Step::Text(self.out.buffer[start..].into()));
        self.discard(start);
    }
}
