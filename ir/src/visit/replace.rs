//! Rewrites sub-elements by rules, and copies values between contexts. One engine does both.

use crate::{
    error::{ErrorKind, Result},
    handle::{AnyHandle, AsHandle, Handle},
    param::Copier,
    storage::{
        arena::Arena,
        body::{Staged, has_body},
        owner::Context,
    },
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
    /// Values to answer, and whether the rules have passed them over already.
    work: Vec<(AnyHandle<'c>, bool)>,
    children: Vec<AnyHandle<'c>>,
    scratch: Arena,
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
            scratch: Arena::default(),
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
        let (answer, mut staged) = (self.answer(value)?, Staged::new(self.ctx));
        while let Some((old, new)) = self.waiting.pop() {
            let mut body = Vec::new();
            old.push_body(&mut body);
            body.into_iter().try_for_each(|child| self.answer(child).map(drop))?;
            let (_, hooks) = old.descriptor().definition.body.as_ref().expect("a value with a body is recursive");
            hooks.rebuild(old, new, &Copier::replacing(self.ctx, &self.scratch, &self.done), &mut staged)?;
        }
        staged.commit()?;
        self.interrupted = false;
        Ok(answer)
    }

    fn forget(&mut self) {
        *self =
            Self { rules: mem::take(&mut self.rules), renames: mem::take(&mut self.renames), ..Self::new(self.ctx) };
    }

    fn has_stale_answers(&self) -> bool {
        self.bodiless.iter().any(|&value| has_body(value))
    }

    #[inline]
    fn known(&self, value: AnyHandle<'c>) -> Option<AnyHandle<'c>> {
        self.done.get(&value.raw().key()).copied()
    }

    /// The answer for `value`, if it is known or a rule gives it.
    #[inline]
    fn settled(&mut self, value: AnyHandle<'c>) -> Result<Option<AnyHandle<'c>>> {
        let known = self.known(value);
        if known.is_some() || self.tainted.contains(&value) {
            return Ok(known);
        }
        let answer = first_answer(self.ctx, &mut self.rules, value)?;
        Ok(answer.inspect(|&answer| _ = self.done.insert(value.raw().key(), answer)))
    }

    /// Answers `start`. It follows parameters, which cannot form a cycle, and leaves bodies waiting.
    fn answer(&mut self, start: AnyHandle<'c>) -> Result<AnyHandle<'c>> {
        let (mut value, mut is_resumed) = (start, false);
        loop {
            let mut answer = if is_resumed { None } else { self.settled(value)? };
            if answer.is_none() && has_body(value) && value.context() == self.ctx && !self.tainted.contains(&value) {
                self.survey(value)?;
                answer = self.known(value);
            }
            if answer.is_none() {
                answer = self.rebuild_or_defer(value)?;
            }
            match (self.work.pop(), answer) {
                (Some(next), _) => (value, is_resumed) = next,
                (None, answer) => return Ok(answer.expect("a deferred value is in the list of work")),
            }
        }
    }

    /// Answers `value` if its sub-elements are answered, and else puts it and them in the list of work.
    fn rebuild_or_defer(&mut self, value: AnyHandle<'c>) -> Result<Option<AnyHandle<'c>>> {
        let (mut changed, mut is_deferred) = (value.context() != self.ctx, false);
        value.push_params(&mut self.children);
        while let Some(child) = self.children.pop() {
            match self.known(child) {
                Some(new) => changed |= new != child,
                None => {
                    if !mem::replace(&mut is_deferred, true) {
                        self.work.push((value, true));
                    }
                    self.work.push((child, false));
                }
            }
        }
        if is_deferred {
            return Ok(None);
        }
        let new = self.rebuild(value, changed)?;
        self.done.insert(value.raw().key(), new);
        Ok(Some(new))
    }

    fn rebuild(&mut self, old: AnyHandle<'c>, changed: bool) -> Result<AnyHandle<'c>> {
        let mut new = old;
        if changed {
            self.scratch.clear();
            let to = Copier::replacing(self.ctx, &self.scratch, &self.done);
            new = self.ctx.adopt(old.descriptor().hooks().rebuild(old, &to)?)?;
        }
        if self.note_body(old) {
            if new == old || new.type_id() != old.type_id() {
                let successor = first_answer(self.ctx, &mut self.renames, old)?;
                let successor = successor.filter(|&successor| successor != old && successor.type_id() == old.type_id());
                new = successor.ok_or_else(|| ErrorKind::NeedsName { value: format!("{old:?}") })?;
            }
            self.waiting.push((old, new));
        }
        Ok(new)
    }

    /// Whether `value` has a body. One that may get it later is remembered, so ask before reading the body:
    /// a rule or another thread may set it at any time.
    fn note_body(&mut self, value: AnyHandle<'c>) -> bool {
        let is_set = has_body(value);
        if !is_set && value.descriptor().is_recursive() {
            self.bodiless.push(value);
        }
        is_set
    }

    /// Sorts all that `start` reaches into the tainted and the unchanged. In a cycle this must be known
    /// before anything is rebuilt, as it decides which values need a new name.
    fn survey(&mut self, start: AnyHandle<'c>) -> Result<()> {
        let mut parents = FxHashMap::from_iter([(start, Vec::new())]);
        let (mut unexplored, mut tainted) = (vec![start], Vec::new());
        while let Some(value) = unexplored.pop() {
            self.note_body(value);
            for child in value.sub_elements() {
                if let Some(known) = parents.get_mut(&child) {
                    known.push(value);
                } else if self.settled(child)?.is_none() && !self.tainted.contains(&child) {
                    parents.insert(child, vec![value]);
                    unexplored.push(child);
                } else if self.known(child) != Some(child) {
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
        }
        Ok(())
    }
}

impl Context {
    /// A copy in this context of a value of another, cycles included. To import many values that share
    /// parts, use one [`Replacer`] with no rules, and [`adopt`](Self::adopt) each result so that it outlives
    /// the source.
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
