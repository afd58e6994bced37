//! Visits the sub-elements of a value of any kind.

use crate::handle::{AnyHandle, Handle, RootMarker};
use rustc_hash::FxHashSet;

/// When a walk visits a value.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Order {
    /// Before its sub-elements.
    Pre,
    /// After its sub-elements, except any that lead back to it.
    Post,
}

/// How a walk goes on.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Walk {
    /// To the next value.
    Advance,
    /// Past this value's sub-elements. In post-order that is the same as `Advance`.
    Skip,
    /// Not at all.
    Stop,
}

impl<'c, R: RootMarker> Handle<'c, R> {
    /// The handles among its parameters, then those in its body, in order and with repeats.
    pub fn sub_elements(self) -> Vec<AnyHandle<'c>> {
        let mut all = Vec::new();
        self.push_params(&mut all);
        self.push_body(&mut all);
        all
    }

    pub(crate) fn push_params(self, out: &mut Vec<AnyHandle<'c>>) {
        self.descriptor().hooks().sub_elements(self.erase(), out);
    }

    pub(crate) fn push_body(self, out: &mut Vec<AnyHandle<'c>>) {
        if let Some((_, hooks)) = &self.descriptor().definition.body {
            hooks.sub_elements(self.erase(), out);
        }
    }

    /// Visits this value and all that it contains, each once, at any depth. Returns `Stop` if it was stopped.
    ///
    /// ```
    /// use irkind::{Context, Order, Walk};
    ///
    /// let ctx = Context::new();
    /// ctx.load::<irkind_builtin::Builtin>();
    /// let mut seen = Vec::new();
    /// ctx.parse_type("tuple<i1, tuple<i1, index>>")?.walk(Order::Post, |each| {
    ///     seen.push(each.to_string());
    ///     Walk::Advance
    /// });
    /// assert_eq!(seen, ["i1", "index", "tuple<i1, index>", "tuple<i1, tuple<i1, index>>"]);
    /// # Ok::<(), irkind::ParseError>(())
    /// ```
    pub fn walk(self, order: Order, mut visit: impl FnMut(AnyHandle<'c>) -> Walk) -> Walk {
        walk(self.erase(), order, &mut visit)
    }
}

fn walk<'c>(start: AnyHandle<'c>, order: Order, visit: &mut dyn FnMut(AnyHandle<'c>) -> Walk) -> Walk {
    let (mut seen, mut children) = (FxHashSet::default(), Vec::new());
    let mut work = vec![(start, Order::Pre)];
    while let Some((value, phase)) = work.pop() {
        if phase == Order::Pre && !seen.insert(value) {
            continue;
        }
        match if phase == order { visit(value) } else { Walk::Advance } {
            Walk::Stop => return Walk::Stop,
            Walk::Advance if phase == Order::Pre => {
                work.push((value, Order::Post));
                value.push_params(&mut children);
                value.push_body(&mut children);
                work.extend(children.drain(..).rev().map(|child| (child, Order::Pre)));
            }
            Walk::Advance | Walk::Skip => {}
        }
    }
    Walk::Advance
}
