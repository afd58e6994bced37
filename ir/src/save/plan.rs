//! Decides, when a printer asks, whether a sub-element is written in place or as an alias.

use super::graph::Graph;
use crate::text::printer::nesting::{Aliaser, PrintFn};
use crate::{AnyHandle, Printer, text::printer::cycles::MAX_SPELLED_OUT};
use rustc_hash::FxHashSet;
use std::{borrow::Cow, cell::RefCell, mem};

/// A value this many levels into a definition gets one of its own.
const DEEP: usize = 32;

/// MLIR's syntax cannot name a part of a cycle, so it repeats that part at each use. This limits the repeated text in a
/// file, as [`MAX_SPELLED_OUT`] does in one cycle.
const MAX_SPELLED_OUT_IN_FILE: usize = 4 << 20;
/// A cycle may always take this much, whatever the file has used up.
const ALWAYS_SPELLED_OUT: usize = 4 << 10;

/// What has been decided about each value of one file.
#[derive(Default)]
pub(super) struct Plan<'c> {
    pub(super) graph: Graph<'c>,
    /// The aliases that have been defined, with their sigils. A [`State::Named`] holds an index into this.
    aliases: Vec<Cow<'c, str>>,
    /// The components of the graph whose recursive values are written with `declare` and `define`.
    pub(super) declared: FxHashSet<usize>,
    /// How much of [`MAX_SPELLED_OUT_IN_FILE`] is used up.
    spelled_out: usize,
    /// The draft that is being printed. It is `None` once all definitions are written: a value that has no alias by
    /// then is written in place.
    pub(super) attempt: Option<Attempt>,
}

/// What has been decided about one value.
#[derive(Default)]
pub(super) struct Decision {
    pub(super) state: State,
    pub(super) needs_alias: bool,
    /// If the user has named it, the index of its first name among the user's aliases.
    pub(super) user_alias: Option<u32>,
    /// Whether it has been declared, and its body is still to be defined.
    pub(super) awaits_body: bool,
    /// Whether it has been written in place inside its own cycle.
    is_spelled_out: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum State {
    #[default]
    Undecided,
    /// Its definition waits for those of its sub-elements.
    Waiting,
    /// It is shared, but short enough to repeat.
    Short,
    Named(u32),
}

/// One printing of one definition.
#[derive(Default)]
pub(super) struct Attempt {
    /// How many bytes the printer had printed before it.
    pub(super) start: usize,
    /// The component of the graph whose values are to be spelled out in place.
    pub(super) cycle: Option<usize>,
    /// Whether every sub-element gets an alias.
    pub(super) aliases_all: bool,
    /// The sub-elements that must be defined first. If there are any, the draft is discarded.
    pub(super) missing: Vec<usize>,
    /// The values of the cycle that were spelled out for the first time.
    pub(super) spelled_out: Vec<usize>,
    /// Whether a value of the cycle was spelled out more than once.
    pub(super) repeats: bool,
}

enum Choice<'p> {
    Alias(&'p str),
    InPlace,
    /// The cycle takes too much text, so the attempt is given up.
    TooLong,
}

/// Stands for an alias that is not defined yet, in a draft that will be discarded.
const MISSING: &str = "#";

impl<'c> Aliaser<'c> for RefCell<Plan<'c>> {
    fn print(&self, value: AnyHandle<'c>, print: PrintFn<'c>, needs_alias: bool, printer: &mut Printer<'c>) {
        match self.borrow_mut().choose(value, needs_alias, printer) {
            Choice::Alias(name) => return printer.write_name(name),
            Choice::TooLong => return printer.out.is_stopped = true,
            Choice::InPlace => {}
        }
        let Some(is_discarded) = self.borrow().attempt.as_ref().map(|attempt| !attempt.missing.is_empty()) else {
            return printer.print_inline(value, print);
        };
        // Kinds number their values in the printer's state. A draft that will be discarded must not use numbers up.
        let (start, states) = (printer.out.buffer.len(), is_discarded.then(|| mem::take(&mut printer.states)));
        printer.print_inline(value, print);
        if let Some(states) = states {
            printer.states = states;
        }
        // Within a dialect's brackets, MLIR takes the `>` of `>=` for a closing one, so such a text needs an alias. It
        // is removed from the draft, or else each value that holds it would get an alias too.
        if printer.out.buffer[start..].contains(">=") && self.borrow_mut().demand_alias(value) {
            printer.out.buffer.replace_range(start.., MISSING);
        }
    }
}

impl<'c> Plan<'c> {
    fn choose(&mut self, value: AnyHandle<'c>, needs_alias: bool, printer: &Printer<'c>) -> Choice<'_> {
        // A value is not in the graph if it is no sub-element, or is in a body that was set just now.
        let index = self.graph.find(value).unwrap_or_else(|| self.graph.add(value));
        let node = &mut self.graph.nodes[index];
        let attempt = match (node.decision.state, &mut self.attempt) {
            (State::Named(alias), _) => return Choice::Alias(&self.aliases[alias as usize]),
            (_, None) => return Choice::InPlace,
            (_, Some(attempt)) => attempt,
        };
        if attempt.cycle == Some(node.component) {
            if !mem::replace(&mut node.decision.is_spelled_out, true) {
                attempt.spelled_out.push(index);
            } else if !printer.nesting.enclosing.contains(&value) {
                attempt.repeats = true;
            }
            let limit =
                MAX_SPELLED_OUT_IN_FILE.saturating_sub(self.spelled_out).clamp(ALWAYS_SPELLED_OUT, MAX_SPELLED_OUT);
            let is_too_long = attempt.repeats && printer.out.position() - attempt.start > limit;
            return if is_too_long { Choice::TooLong } else { Choice::InPlace };
        }
        node.decision.needs_alias |= needs_alias
            || attempt.aliases_all
            || printer.nesting.depth >= DEEP && node.has_sub_elements
            || value.descriptor().is_recursive && self.declared.contains(&node.component);
        // A shared value gets an alias unless it turns out to be short, which is known only once it has been printed.
        let may_get_alias = node.decision.needs_alias || node.is_shared && node.decision.state == State::Undecided;
        if !may_get_alias || node.decision.state == State::Waiting {
            return Choice::InPlace;
        }
        attempt.missing.push(index);
        Choice::Alias(MISSING)
    }

    /// Has `value` defined although it was just written in place. Returns `false` if it cannot be.
    fn demand_alias(&mut self, value: AnyHandle<'c>) -> bool {
        let (Some((index, _, node)), Some(attempt)) = (self.graph.nodes.get_full_mut(&value), &mut self.attempt) else {
            return false;
        };
        let is_possible = attempt.cycle != Some(node.component) && node.decision.state != State::Waiting;
        node.decision.needs_alias |= is_possible;
        attempt.missing.extend(is_possible.then_some(index));
        is_possible
    }

    /// Charges an attempt that took `len` bytes to the file's allowance for cycles. If its text is discarded, this also
    /// forgets which values it spelled out.
    pub(super) fn end_attempt(&mut self, attempt: &Attempt, len: usize, is_kept: bool) {
        if attempt.repeats && (is_kept || len > MAX_SPELLED_OUT) {
            self.spelled_out = self.spelled_out.saturating_add(len);
        }
        if !is_kept {
            attempt.spelled_out.iter().for_each(|&index| self.graph.nodes[index].decision.is_spelled_out = false);
        }
    }

    /// Records that the value at `index` is defined as `name`.
    pub(super) fn set_alias(&mut self, index: usize, name: Cow<'c, str>) {
        self.graph.nodes[index].decision.state = State::Named(self.aliases.len() as u32);
        self.aliases.push(name);
    }

    /// The name that the value at `index` has been defined as.
    pub(super) fn alias(&self, index: usize) -> Option<&str> {
        let State::Named(alias) = self.graph.nodes[index].decision.state else { return None };
        Some(&self.aliases[alias as usize])
    }
}
