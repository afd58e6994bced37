//! Visits the sub-elements of a value of any kind.

use super::map::SmallMap;
use crate::{AnyHandle, AsHandle, Comparison, Handle, Handles, RootMarker, context::body::body};
use smallvec::SmallVec;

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
    /// Go on to the next value.
    Advance,
    /// Go on, but leave out this value's sub-elements. In post-order that is the same as `Advance`.
    Skip,
    /// End the walk.
    Stop,
}

impl<'c, R: RootMarker> Handle<'c, R> {
    /// The handles among its parameters, then those in its body, in order and with repeats.
    pub fn sub_elements(self) -> Vec<AnyHandle<'c>> {
        let mut all = Handles::new();
        self.push_params(&mut all);
        self.push_body(&mut all);
        all.into_vec()
    }

    /// The handles among the parameters of both values in pairs, if the two are of one kind and agree in all else.
    /// It is the step of a unifier that serves every kind. A body is left out, as it is no part of a value's identity.
    ///
    /// ```
    /// let ctx = irkind::Context::new();
    /// ctx.load::<irkind_builtin::Builtin>();
    /// let [a, b, c] = ["vector<2xi1>", "vector<2xf32>", "vector<3xi1>"].map(|text| ctx.parse_type(text).unwrap());
    /// assert_eq!(a.zip_sub_elements(b), Some(vec![(ctx.parse("i1")?, ctx.parse("f32")?)]));
    /// assert_eq!(a.zip_sub_elements(c), None);
    /// # Ok::<(), irkind::ParseError>(())
    /// ```
    pub fn zip_sub_elements(self, other: impl AsHandle<'c>) -> Option<Vec<(AnyHandle<'c>, AnyHandle<'c>)>> {
        let (left, right) = (self.erase(), other.as_handle().erase());
        let mut comparison = Comparison { all: Some(Vec::new()), ..Comparison::default() };
        let agree = left.kind_id() == right.kind_id()
            && left.descriptor().hooks().compare(left, right, &mut comparison).is_eq();
        comparison.all.filter(|_| agree && !comparison.has_unequal_owned)
    }

    pub(crate) fn push_params(self, out: &mut Handles<'c>) {
        self.descriptor().hooks().sub_elements(self.erase(), out);
    }

    #[inline]
    pub(crate) fn push_body(self, out: &mut Handles<'c>) {
        if let Some(body) = body(self.erase()) {
            body.push_params(out);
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
    let (mut seen, mut stack) = (SmallMap::new(), Handles::new());
    // In post-order: the values whose sub-elements are being visited, and how high the stack was without those.
    let mut open = SmallVec::<[(AnyHandle<'c>, usize); 8]>::new();
    stack.push(start);
    while let Some(value) = stack.pop() {
        if seen.insert(value, ()) {
            let height = stack.len();
            match if order == Order::Pre { visit(value) } else { Walk::Advance } {
                Walk::Stop => return Walk::Stop,
                Walk::Skip => continue,
                Walk::Advance => {}
            }
            value.push_params(&mut stack);
            value.push_body(&mut stack);
            stack[height..].reverse();
            if order == Order::Post {
                open.push((value, height));
            }
        }
        while let Some(&(finished, _)) = open.last().filter(|(_, height)| *height == stack.len()) {
            open.pop();
            if visit(finished) == Walk::Stop {
                return Walk::Stop;
            }
        }
    }
    Walk::Advance
}
