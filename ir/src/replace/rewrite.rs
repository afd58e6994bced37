//! The engine behind `Replacer` and `import`: works out what each value becomes, and remembers the results.
//!
//! Parameters form no cycle, so a value is rebuilt once its parameters have been. Bodies can form cycles, and `bodies`
//! deals with those.

use super::bodies::RecursionState;
use crate::{AnyHandle, Arena, Context, Copier, Error, Handles, Result, Staged, handle::map::SmallMap, has_body};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

/// What a `Replacer`'s rules say of a value.
#[derive(Clone, Copy)]
pub(super) enum Action<'c> {
    /// No rule applies, so the value changes only if a sub-element does.
    NoMatch,
    /// It becomes this value.
    Replace(AnyHandle<'c>),
    /// It becomes this value, once the sub-elements of that are rewritten.
    Descend(AnyHandle<'c>),
    /// It becomes whatever this value becomes.
    Repeat(AnyHandle<'c>),
}

/// A `Replacer`'s rules, with the type of their closures erased. The handles that they return are of its context.
pub(super) trait Rules<'c> {
    fn action(&mut self, value: AnyHandle<'c>) -> Result<Action<'c>>;

    /// The value that takes over from a recursive value whose body changes.
    fn successor(&mut self, value: AnyHandle<'c>) -> Result<Option<AnyHandle<'c>>>;
}

/// What a `Replacer` remembers from one call to the next.
pub(super) struct Memo<'c> {
    pub(super) ctx: &'c Context,
    /// What each value becomes, where that is known.
    pub(super) results: SmallMap<AnyHandle<'c>>,
    /// Holds a value's new parameters until they have been looked up.
    scratch: Arena,
    /// Allocated when the first recursive value is met.
    pub(super) recursion: Option<Box<RecursionState<'c>>>,
    /// The successor that each recursive value has been given. It outlasts a reset, so that none gets two.
    pub(super) successors: FxHashMap<AnyHandle<'c>, AnyHandle<'c>>,
    /// Whether the next call must start with no results. That is so after a rule is added, and after a call that
    /// failed or panicked, which may have left results whose bodies were never set.
    must_reset: bool,
}

/// One call of a `Replacer`.
pub(super) struct Rewriter<'r, 'c> {
    pub(super) memo: &'r mut Memo<'c>,
    pub(super) rules: &'r mut dyn Rules<'c>,
    pub(super) staged: Staged<'c>,
}

/// A value whose sub-elements are being rewritten. They are on the stack from `first` to the top, and those
/// before `next` are done.
struct Frame<'c> {
    original: AnyHandle<'c>,
    /// The value to rebuild: `original`, or what a rule put in its place. With `None`, the result is that of the
    /// only sub-element.
    to_rebuild: Option<AnyHandle<'c>>,
    first: usize,
    next: usize,
    changed: bool,
}

/// The state of one walk through parameters.
#[derive(Default)]
struct Traversal<'c> {
    /// The sub-elements of the values that are being rewritten.
    stack: Handles<'c>,
    /// The values whose replacements have been gone into. Meeting one again before it is done would never end.
    followed: FxHashSet<AnyHandle<'c>>,
}

enum Entered<'c> {
    Done(AnyHandle<'c>),
    /// Its sub-elements are on the stack, and must be rewritten first.
    Open(Frame<'c>),
}

impl<'c> Memo<'c> {
    #[inline]
    pub(super) fn new(ctx: &'c Context) -> Self {
        let (scratch, successors) = Default::default();
        Self { ctx, results: SmallMap::new(), scratch, recursion: None, successors, must_reset: false }
    }

    /// Has the next call start with no results.
    pub(super) fn forget(&mut self) {
        self.successors.clear();
        self.must_reset |= !self.results.is_empty();
    }

    pub(super) fn rewrite(&mut self, value: AnyHandle<'c>, rules: &mut dyn Rules<'c>) -> Result<AnyHandle<'c>> {
        if self.must_reset || self.recursion.as_mut().is_some_and(|recursion| recursion.has_outdated_results()) {
            *self = Self { successors: std::mem::take(&mut self.successors), ..Self::new(self.ctx) };
        }
        self.must_reset = true;
        let mut rewriter = Rewriter { staged: Staged::new(self.ctx), memo: self, rules };
        let result = rewriter.rewrite(value)?;
        rewriter.staged.commit()?;
        rewriter.memo.must_reset = false;
        Ok(result)
    }

    pub(super) fn record(&mut self, value: AnyHandle<'_>, result: AnyHandle<'c>) -> AnyHandle<'c> {
        self.results.insert(value, result);
        result
    }

    /// Makes a value like `old` from the results of its parameters.
    pub(super) fn rebuild(&mut self, old: AnyHandle<'c>) -> Result<AnyHandle<'c>> {
        self.scratch.clear();
        let result = |value: AnyHandle<'_>| self.results.get(value);
        let to = Copier { ctx: self.ctx, arena: &self.scratch, replacements: Some(&result) };
        self.ctx.adopt_erased(old.descriptor().hooks().rebuild(old, &to)?)
    }
}

impl<'c> Rewriter<'_, 'c> {
    /// Rewrites `start` and all that it reaches.
    pub(super) fn rewrite(&mut self, start: AnyHandle<'c>) -> Result<AnyHandle<'c>> {
        let traversal = &mut Traversal::default();
        let mut frame = match self.enter(start, traversal)? {
            Entered::Done(result) => return Ok(result),
            Entered::Open(frame) => frame,
        };
        let mut outer_frames = SmallVec::<[Frame<'c>; 8]>::new();
        loop {
            let (child, result) = match traversal.stack.get(frame.next) {
                Some(&child) => match self.enter(child, traversal)? {
                    Entered::Done(result) => (child, result),
                    Entered::Open(inner) => {
                        outer_frames.push(std::mem::replace(&mut frame, inner));
                        continue;
                    }
                },
                None => {
                    let result = self.leave(&frame, traversal)?;
                    let Some(outer) = outer_frames.pop() else { return Ok(result) };
                    traversal.stack.truncate(frame.first);
                    (std::mem::replace(&mut frame, outer).original, result)
                }
            };
            frame.changed |= result != child;
            frame.next += 1;
        }
    }

    /// Asks the rules about `original`, unless its result is known.
    #[inline(always)]
    fn enter(&mut self, original: AnyHandle<'c>, traversal: &mut Traversal<'c>) -> Result<Entered<'c>> {
        if let Some(result) = self.memo.results.get(original) {
            return Ok(Entered::Done(result));
        }
        let surveyed = self.memo.recursion.as_ref().and_then(|recursion| recursion.changing.get(&original).copied());
        let (action, first) = (surveyed.map_or_else(|| self.rules.action(original), Ok)?, traversal.stack.len());
        let open = |to_rebuild, changed| Ok(Entered::Open(Frame { original, to_rebuild, first, next: first, changed }));
        let to_rebuild = match action {
            Action::Replace(result) => return Ok(Entered::Done(self.memo.record(original, result))),
            Action::NoMatch
                if surveyed.is_none() && original.descriptor().is_recursive && self.watch_and_has_body(original) =>
            {
                return self.rewrite_recursive(original).map(Entered::Done);
            }
            Action::NoMatch => original,
            _ if !traversal.followed.insert(original) => return Err(endless(original)),
            // A body may mention its own value. So a recursive replacement is rewritten as any other value is.
            Action::Descend(new) if !new.descriptor().is_recursive || !self.watch_and_has_body(new) => new,
            Action::Descend(new) | Action::Repeat(new) => {
                traversal.stack.push(new);
                return open(None, false);
            }
        };
        to_rebuild.push_params(&mut traversal.stack);
        let is_foreign = to_rebuild.context() != self.memo.ctx;
        // A value whose body changes needs a successor, even if it has no parameters to rewrite.
        if traversal.stack.len() > first || is_foreign || surveyed.is_some() && has_body(to_rebuild) {
            return open(Some(to_rebuild), is_foreign);
        }
        Ok(Entered::Done(self.memo.record(original, to_rebuild)))
    }

    /// What the value of `frame` becomes, now that its sub-elements are done.
    #[inline(always)]
    fn leave(&mut self, frame: &Frame<'c>, traversal: &Traversal<'c>) -> Result<AnyHandle<'c>> {
        let result = match frame.to_rebuild {
            None => self.memo.results.get(traversal.stack[frame.first]).expect("the sub-element is done"),
            Some(old) => {
                let new = if frame.changed { self.memo.rebuild(old)? } else { old };
                if old.descriptor().is_recursive { self.successor(old, new)? } else { new }
            }
        };
        Ok(self.memo.record(frame.original, result))
    }
}

fn endless(value: AnyHandle<'_>) -> Error {
    Error::new(format_args!("the replacement of `{value:?}` contains it again, so descending into it would never end"))
}
