//! Rewrites sub-elements by rules, and copies values between contexts. One engine does both.

use crate::{
    AnyHandle, Arena, AsHandle, Context, Copier, ErrorKind, Handle, Result,
    storage::body::{Staged, has_body},
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::mem;

/// Rewrites values by rules, through every kind, and remembers its answers from one value to the next.
///
/// Rules see a value before its sub-elements. The first that answers wins, and its answer is used as it
/// stands, where MLIR would go on into it. So two rules can swap kinds, and one can wrap what it matches.
/// Any other value is rebuilt if a sub-element changed, through its kind's builder and verifier.
///
/// ```
/// use irkind::{Context, Replacer};
/// use irkind_builtin::IntegerType;
///
/// let ctx = Context::new();
/// let (i32, i64) = (IntegerType::get(&ctx, 32), IntegerType::get(&ctx, 64));
/// let mut widen = Replacer::new(&ctx).rule(|ty: IntegerType| (ty == i32).then_some(i64));
/// assert_eq!(widen.replace(ctx.parse_type("(tensor<2xi32>) -> i1")?)?.to_string(), "(tensor<2xi64>) -> i1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Replacer<'c, 'r> {
    ctx: &'c Context,
    rules: Vec<Rule<'c, 'r>>,
    renames: Vec<Rule<'c, 'r>>,
    /// Answers so far, by `Raw::key`.
    done: FxHashMap<usize, AnyHandle<'c>>,
    /// Values that no rule matches, but from which one that changes can be reached.
    tainted: FxHashSet<AnyHandle<'c>>,
    /// Recursive values that had no body when they were answered.
    bodiless: Vec<AnyHandle<'c>>,
    /// Recursive values and their successors, which wait for a body.
    waiting: Vec<(AnyHandle<'c>, AnyHandle<'c>)>,
    /// Values to answer, and whether their sub-elements are answered already.
    work: Vec<(AnyHandle<'c>, bool)>,
    children: Vec<AnyHandle<'c>>,
    /// Whether the last call failed or panicked, which may leave answers whose bodies were never set.
    interrupted: bool,
}

type Rule<'c, 'r> = Box<dyn FnMut(AnyHandle<'c>) -> Result<Option<AnyHandle<'c>>> + 'r>;

/// What a rule returns: a handle on the root `R`, or an `Option` or a [`Result`] of an answer.
pub trait Answer<'c, R> {
    /// The replacement, or `None` to leave the value to later rules.
    fn into_replacement(self) -> Result<Option<AnyHandle<'c>>>;
}

impl<'c, R, H: AsHandle<'c, Root: crate::handle::Meets<R>>> Answer<'c, R> for H {
    fn into_replacement(self) -> Result<Option<AnyHandle<'c>>> {
        Ok(Some(self.as_handle().erase()))
    }
}

impl<'c, R, A: Answer<'c, R>> Answer<'c, R> for Option<A> {
    fn into_replacement(self) -> Result<Option<AnyHandle<'c>>> {
        self.map_or(Ok(None), A::into_replacement)
    }
}

impl<'c, R, A: Answer<'c, R>> Answer<'c, R> for Result<A> {
    fn into_replacement(self) -> Result<Option<AnyHandle<'c>>> {
        self?.into_replacement()
    }
}

fn boxed<'c, 'r, T: AsHandle<'c>, A: Answer<'c, T::Root>>(mut rule: impl FnMut(T) -> A + 'r) -> Rule<'c, 'r> {
    Box::new(move |value| T::from_handle(value).map_or(Ok(None), |value| rule(value).into_replacement()))
}

fn first_answer<'c>(
    ctx: &'c Context,
    rules: &mut [Rule<'c, '_>],
    value: AnyHandle<'c>,
) -> Result<Option<AnyHandle<'c>>> {
    let answer = rules.iter_mut().find_map(|rule| rule(value).transpose()).transpose()?;
    answer.map(|answer| ctx.adopt(answer)).transpose()
}

impl<'c, 'r> Replacer<'c, 'r> {
    /// A replacer with no rules, whose results are in `ctx`. It imports values of other contexts.
    pub fn new(ctx: &'c Context) -> Self {
        Self {
            ctx,
            rules: Vec::new(),
            renames: Vec::new(),
            done: FxHashMap::default(),
            tainted: FxHashSet::default(),
            bodiless: Vec::new(),
            waiting: Vec::new(),
            work: Vec::new(),
            children: Vec::new(),
            interrupted: false,
        }
    }

    /// Adds a rule for the values that cast to `T`: a kind, an abstract kind, an interface or a root.
    #[must_use]
    pub fn rule<T: AsHandle<'c>, A: Answer<'c, T::Root>>(mut self, rule: impl FnMut(T) -> A + 'r) -> Self {
        self.rules.push(boxed(rule));
        self.forget();
        self
    }

    /// Names the successors of recursive values whose bodies change, since a body is set only once.
    /// `name` returns another value of the same kind, which is then given the rewritten body.
    #[must_use]
    pub fn rename<T: AsHandle<'c>, A: Answer<'c, T::Root>>(mut self, name: impl FnMut(T) -> A + 'r) -> Self {
        self.renames.push(boxed(name));
        self
    }

    /// `value`, rewritten.
    ///
    /// # Errors
    /// If a rule fails, a kind refuses its new parameters, or a recursive value's body changes and
    /// [`rename`](Self::rename) gives it no successor. No body is set then.
    pub fn replace<H: AsHandle<'c>>(&mut self, value: H) -> Result<Handle<'c, H::Root>> {
        self.replace_erased(value.as_handle().erase())?.require()
    }

    fn replace_erased(&mut self, value: AnyHandle<'c>) -> Result<AnyHandle<'c>> {
        if self.interrupted || self.has_stale_answers() {
            self.forget();
        }
        self.interrupted = true;
        let (arena, mut staged) = (Arena::default(), Staged::new(self.ctx));
        self.work.push((value, false));
        self.answer_all(&arena)?;
        while let Some((old, new)) = self.waiting.pop() {
            old.push_body(&mut self.children);
            self.work.extend(self.children.drain(..).rev().map(|child| (child, false)));
            self.answer_all(&arena)?;
            let (_, hooks) = old.descriptor().definition.body.as_ref().expect("a value with a body is recursive");
            hooks.rebuild(old, new, &Copier::replacing(self.ctx, &arena, &self.done), &mut staged)?;
        }
        staged.commit()?;
        self.interrupted = false;
        Ok(self.done[&value.raw().key()])
    }

    fn forget(&mut self) {
        *self =
            Self { rules: mem::take(&mut self.rules), renames: mem::take(&mut self.renames), ..Self::new(self.ctx) };
    }

    fn has_stale_answers(&self) -> bool {
        self.bodiless.iter().any(|&value| has_body(value))
    }

    fn changed(&self, value: AnyHandle<'c>) -> Option<bool> {
        self.done.get(&value.raw().key()).map(|&new| new != value)
    }

    /// Whether `value` is answered, by a rule if it was not before.
    fn settle_by_rule(&mut self, value: AnyHandle<'c>) -> Result<bool> {
        if self.changed(value).is_some() {
            return Ok(true);
        }
        if self.tainted.contains(&value) {
            return Ok(false);
        }
        let answer = first_answer(self.ctx, &mut self.rules, value)?;
        Ok(answer.map(|answer| self.done.insert(value.raw().key(), answer)).is_some())
    }

    /// Answers what is in `work`. It follows parameters, which cannot form a cycle, and leaves bodies waiting.
    fn answer_all(&mut self, arena: &Arena) -> Result<()> {
        while let Some((value, ready)) = self.work.pop() {
            if ready {
                let new = self.rebuild(value, arena)?;
                self.done.insert(value.raw().key(), new);
            } else if !self.settle_by_rule(value)? {
                if has_body(value) && value.context() == self.ctx && !self.tainted.contains(&value) {
                    self.survey(value)?;
                    self.work.push((value, false));
                    continue;
                }
                self.work.push((value, true));
                value.push_params(&mut self.children);
                self.work.extend(self.children.drain(..).rev().map(|child| (child, false)));
            }
        }
        Ok(())
    }

    fn rebuild(&mut self, old: AnyHandle<'c>, arena: &Arena) -> Result<AnyHandle<'c>> {
        old.push_params(&mut self.children);
        let changed = old.context() != self.ctx || self.children.iter().any(|&child| self.changed(child) == Some(true));
        self.children.clear();
        let mut new = old;
        if changed {
            let to = Copier::replacing(self.ctx, arena, &self.done);
            new = self.ctx.adopt(old.descriptor().hooks().rebuild(old, &to)?)?;
        }
        if has_body(old) {
            if new == old || new.type_id() != old.type_id() {
                let successor = first_answer(self.ctx, &mut self.renames, old)?;
                let successor = successor.filter(|&successor| successor != old && successor.type_id() == old.type_id());
                new = successor.ok_or_else(|| ErrorKind::NeedsName { value: format!("{old:?}") })?;
            }
            self.waiting.push((old, new));
        } else {
            self.note_if_bodiless(old);
        }
        Ok(new)
    }

    fn note_if_bodiless(&mut self, value: AnyHandle<'c>) {
        if value.descriptor().is_recursive() && !has_body(value) {
            self.bodiless.push(value);
        }
    }

    /// Sorts all that `start` reaches into the tainted and the unchanged. In a cycle this must be known
    /// before anything is rebuilt, as it decides which values need a new name.
    fn survey(&mut self, start: AnyHandle<'c>) -> Result<()> {
        let mut parents = FxHashMap::from_iter([(start, Vec::new())]);
        let (mut unexplored, mut tainted) = (vec![start], Vec::new());
        while let Some(value) = unexplored.pop() {
            for child in value.sub_elements() {
                if let Some(known) = parents.get_mut(&child) {
                    known.push(value);
                } else if !self.settle_by_rule(child)? && !self.tainted.contains(&child) {
                    parents.insert(child, vec![value]);
                    unexplored.push(child);
                } else if self.changed(child) != Some(false) {
                    tainted.push(value);
                }
            }
        }
        while let Some(value) = tainted.pop() {
            self.tainted.insert(value);
            tainted.extend(parents.remove(&value).into_iter().flatten());
        }
        for value in parents.into_keys() {
            self.done.insert(value.raw().key(), value);
            self.note_if_bodiless(value);
        }
        Ok(())
    }
}

impl Context {
    /// A copy in this context of a value of another, cycles included. To import many values that share
    /// parts, use one [`Replacer`] with no rules.
    ///
    /// This is how a long-running compiler frees memory: it works in a scratch context, imports what it
    /// keeps, and drops the rest. A kind made at run time comes along unless one of its name is here;
    /// supertypes and interfaces that were added at run time do not.
    ///
    /// ```
    /// use irkind::Context;
    /// use irkind_builtin::StringAttr;
    ///
    /// let ctx = Context::new();
    /// let kept = {
    ///     let scratch = Context::new();
    ///     ctx.import(StringAttr::get(&scratch, "result"))?
    /// };
    /// assert_eq!(kept, StringAttr::get(&ctx, "result"));
    /// # Ok::<(), irkind::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a dialect cannot be loaded here, a kind refuses its parameters, or a recursive value has another
    /// body here.
    pub fn import<'a, H: AsHandle<'a>>(&self, value: H) -> Result<H::At<'_>> {
        let copy = Replacer::new(self).replace(value.as_handle().erase())?;
        self.adopt(copy)?.require()
    }
}
