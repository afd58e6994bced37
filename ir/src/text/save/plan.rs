//! Decides which sub-elements get an alias, and what it is called.
//!
//! Only a kind's printer knows which of its sub-elements could be written as an alias, so nothing is decided until a
//! printer asks. If the answer is not known yet, the value is noted as missing. The writer then deals with that value
//! first, and prints the definition that asked a second time.

use super::graph::Graph;
use crate::{
    handle::{AnyHandle, type_id::Root},
    storage::body::has_body,
    text::Syntax,
};
use rustc_hash::FxHashSet;
use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
};

/// A shared value with no more text than this is repeated and not named.
pub(super) const SHORT: usize = 48;
/// A value this many levels into a definition gets one of its own.
const DEEP: usize = 32;

/// MLIR's syntax cannot name a part of a cycle before the whole is read, so it repeats the parts, path by path. One
/// value may take this much text in that way. Past it, the cycle is written in a form that only we read.
pub(crate) const MAX_SPELLED_OUT: usize = 256 << 10;
/// A whole file may take this much, so that many such values do not add up.
const MAX_SPELLED_OUT_IN_FILE: usize = 4 << 20;
/// A definition may always take this much, whatever the file has used up.
const ALWAYS_SPELLED_OUT: usize = 4 << 10;

/// The aliases of one file, and what has been decided about each value in it.
pub(crate) struct Plan<'c> {
    pub(super) graph: Graph<'c, Decision>,
    /// The names that have been defined, with their sigils. A [`State::Named`] holds an index into this.
    names: Vec<Cow<'c, str>>,
    /// The value of each name that was invented. Stems may come from users' text, so these maps resist chosen keys.
    pub(super) invented: HashMap<String, AnyHandle<'c>>,
    /// For each stem, the number to try next.
    numbers: HashMap<String, u64>,
    /// Names that opaque text mentions though nothing defines them. An invented name must not capture one.
    reserved: HashSet<&'c str>,
    /// The components whose recursive values are declared first and given their bodies later.
    pub(super) declared: FxHashSet<usize>,
    /// What is left of [`MAX_SPELLED_OUT_IN_FILE`].
    spelled_out_left: usize,
    /// The definition that is being printed. It is `None` once all are written: a value that has no name by then is
    /// written in place.
    pub(super) attempt: Option<Attempt>,
}

/// What has been decided about one value.
#[derive(Default)]
pub(super) struct Decision {
    pub(super) state: State,
    pub(super) needs_name: bool,
    /// If the user has named it, the index of its first name among the user's aliases.
    pub(super) given: Option<u32>,
    /// Whether it has been written in place inside its own cycle.
    is_spelled_out: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum State {
    #[default]
    Undecided,
    /// Its definition waits for those of its sub-elements.
    Waiting,
    /// It is short enough to repeat.
    Short,
    Named(u32),
}

/// One printing of one definition.
#[derive(Default)]
pub(super) struct Attempt {
    /// How many bytes the printer had printed before it.
    pub(super) start: usize,
    /// The cycle, as a component of the graph, whose values are to be spelled out in place.
    pub(super) cycle: Option<usize>,
    /// Whether every sub-element gets an alias, because the text did not read back without.
    pub(super) names_all: bool,
    /// The values that must be dealt with before this text is right.
    pub(super) missing: Vec<usize>,
    /// The parts of the cycle that were spelled out for the first time.
    pub(super) spelled_out: Vec<usize>,
    /// Whether a part of the cycle was spelled out more than once.
    pub(super) repeats: bool,
}

/// Where a printer asks about a sub-element.
pub(crate) struct Site {
    pub(crate) needs_name: bool,
    /// Whether this is inside the value's own body, where its name alone is printed.
    pub(crate) is_enclosing: bool,
    pub(crate) depth: usize,
    /// How many bytes the printer has printed so far.
    pub(crate) offset: usize,
}

/// How a sub-element is to be written.
pub(crate) enum Reference<'p> {
    Name(&'p str),
    InPlace,
    /// The cycle takes too much text, so the attempt must stop.
    TooLong,
}

impl<'c> Plan<'c> {
    pub(super) fn with_capacity(capacity: usize) -> Self {
        Self {
            graph: Graph::with_capacity(capacity),
            names: Vec::new(),
            invented: HashMap::new(),
            numbers: HashMap::new(),
            reserved: HashSet::new(),
            declared: FxHashSet::default(),
            spelled_out_left: MAX_SPELLED_OUT_IN_FILE,
            attempt: None,
        }
    }

    /// Adds every value that those of the graph reach. If `always_alias_stems` is set, each value whose kind has a
    /// stem gets an alias, even if it is used only once, as in the files that MLIR prints.
    pub(super) fn explore(&mut self, syntaxes: &[&'static dyn Syntax], always_alias_stems: bool) {
        self.graph.explore(|value, decision| {
            decision.needs_name |= always_alias_stems && stem(value).is_some();
            self.reserved.extend(syntaxes.iter().find_map(|syntax| syntax.undefined_alias(value)));
        });
    }

    /// How the printer is to write the sub-element `value`.
    pub(crate) fn refer(&mut self, value: AnyHandle<'c>, site: Site) -> Reference<'_> {
        // A value is unknown if it is no sub-element, or is in a body that was set just now.
        let index = self.graph.find(value).unwrap_or_else(|| self.graph.add(value));
        let node = &mut self.graph.nodes[index];
        let attempt = match (node.data.state, &mut self.attempt) {
            (State::Named(name), _) => return Reference::Name(&self.names[name as usize]),
            (_, None) => return Reference::InPlace,
            (_, Some(attempt)) => attempt,
        };
        if attempt.cycle == Some(node.component) {
            if !std::mem::replace(&mut node.data.is_spelled_out, true) {
                attempt.spelled_out.push(index);
            } else if !site.is_enclosing {
                attempt.repeats = true;
            }
            let limit = self.spelled_out_left.clamp(ALWAYS_SPELLED_OUT, MAX_SPELLED_OUT);
            return if attempt.repeats && site.offset - attempt.start > limit {
                Reference::TooLong
            } else {
                Reference::InPlace
            };
        }
        node.data.needs_name |= site.needs_name
            || attempt.names_all
            || site.depth >= DEEP && node.has_parts
            || !self.declared.is_empty() && self.declared.contains(&node.component) && has_body(value);
        // A shared value gets an alias unless it turns out to be short, which is known only once it has been printed.
        let may_get_alias = node.data.needs_name || node.is_shared && node.data.state == State::Undecided;
        if !may_get_alias || node.data.state == State::Waiting {
            return Reference::InPlace;
        }
        attempt.missing.push(index);
        // This is only a stand-in. The text of an attempt with missing values is thrown away and printed again.
        Reference::Name("#")
    }

    /// Whether the attempt has asked for a value that must be dealt with first.
    pub(crate) fn is_missing_values(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| !attempt.missing.is_empty())
    }

    /// Has `value` named although it was just written in place. Returns `false` if it cannot be.
    pub(crate) fn demand_name(&mut self, value: AnyHandle<'c>) -> bool {
        let (Some((index, _, node)), Some(attempt)) = (self.graph.nodes.get_full_mut(&value), &mut self.attempt) else {
            return false;
        };
        let is_possible = attempt.cycle != Some(node.component) && node.data.state != State::Waiting;
        node.data.needs_name |= is_possible;
        attempt.missing.extend(is_possible.then_some(index));
        is_possible
    }

    /// Charges an attempt that took `len` bytes to the file's allowance for cycles. If its text is not kept, this also
    /// forgets which values it spelled out.
    pub(super) fn settle(&mut self, attempt: &Attempt, len: usize, is_kept: bool) {
        if attempt.repeats && (is_kept || len > MAX_SPELLED_OUT) {
            self.spelled_out_left = self.spelled_out_left.saturating_sub(len);
        }
        if !is_kept {
            attempt.spelled_out.iter().for_each(|&index| self.graph.nodes[index].data.is_spelled_out = false);
        }
    }

    /// Records that the value at `index` is defined as `name`.
    pub(super) fn define(&mut self, index: usize, name: Cow<'c, str>) {
        self.graph.nodes[index].data.state = State::Named(self.names.len() as u32);
        self.names.push(name);
    }

    /// The name that the value at `index` has been defined as.
    pub(super) fn name(&self, index: usize) -> Option<&str> {
        if let State::Named(name) = self.graph.nodes[index].data.state {
            Some(&self.names[name as usize])
        } else {
            None
        }
    }

    /// A new name for `value` that starts with `prefix`: `#map`, `#map1` and so on if its kind has a stem, and else
    /// `#attr0` or `!type1`.
    pub(super) fn invent(&mut self, value: AnyHandle<'c>, prefix: &str, is_taken: impl Fn(&str) -> bool) -> String {
        let own = stem(value).map(|stem| {
            let plain = stem.chars().take(40).map(|c| if c.is_ascii_alphanumeric() { c } else { '_' });
            let first = stem.starts_with(|first: char| first.is_ascii_digit()).then_some('_');
            first.into_iter().chain(plain).collect::<String>()
        });
        let stem = own.as_deref().unwrap_or(if value.root() == Root::Type { "type" } else { "attr" });
        let (sigil, next) = (value.root().sigil(), self.numbers.entry(own.clone().unwrap_or_default()).or_default());
        loop {
            let name = match std::mem::replace(next, *next + 1) {
                0 if own.is_some() => format!("{sigil}{prefix}{stem}"),
                number => format!("{sigil}{prefix}{stem}{number}"),
            };
            if !is_taken(&name) && !self.reserved.contains(&*name) && !self.invented.contains_key(&name) {
                self.invented.insert(name.clone(), value);
                return name;
            }
        }
    }
}

/// What the kind of `value` wants its alias to be called.
fn stem(value: AnyHandle<'_>) -> Option<&str> {
    value.descriptor().definition.alias?(value).filter(|stem| !stem.is_empty())
}
