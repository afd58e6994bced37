//! Rewrites sub-elements by rules, and copies values between contexts. This is the feature `replace`.
//!
//! Start from [`Replacer`] and [`Context::import`].

mod bodies;
mod rewrite;

use crate::{AnyHandle, AsHandle, Context, Error, Handle, Result, handle::Meets};
use rewrite::{Action, Memo, Rules};
use smallvec::SmallVec;

/// Rewrites values by rules, through every kind, and remembers the results from one value to the next.
///
/// Rules see a value before its sub-elements, and the first rule that answers wins. The answer of a
/// [`rule`](Self::rule) is used as it stands, so two rules can swap kinds, and one can wrap what it matches. The answer
/// of a [`rule_then_descend`](Self::rule_then_descend) has its sub-elements rewritten too, as in MLIR. A value that no
/// rule answers for is rebuilt if a sub-element changed, through its kind's builder and verifier.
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
///
/// It stays on its thread, unless it was made by [`sendable`](Self::sendable).
pub struct Replacer<'c, 'r, T: Threads = Local> {
    rules: RuleList<'c, T::Rule<'c, 'r>>,
    memo: Memo<'c>,
}

/// Marks a [`Replacer`] that takes any closure as a rule.
#[derive(Debug)]
pub enum Local {}

/// Marks a [`Replacer`] that can be sent to another thread, and takes only rules that can.
#[derive(Debug)]
pub enum Sendable {}

/// [`Local`] or [`Sendable`].
pub trait Threads {
    #[doc(hidden)]
    type Rule<'c, 'r>: FnMut(AnyHandle<'c>) -> Result<Option<AnyHandle<'c>>>;
}

impl Threads for Local {
    type Rule<'c, 'r> = Box<dyn FnMut(AnyHandle<'c>) -> Result<Option<AnyHandle<'c>>> + 'r>;
}

impl Threads for Sendable {
    type Rule<'c, 'r> = Box<dyn FnMut(AnyHandle<'c>) -> Result<Option<AnyHandle<'c>>> + Send + 'r>;
}

/// What a closure was added for.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Replace,
    Descend,
    Repeat,
    Rename,
}

struct RuleList<'c, F> {
    ctx: &'c Context,
    closures: SmallVec<[(Role, F); 2]>,
}

/// What a rule for values of the root `R` returns: a handle, or an `Option` or a [`Result`] of such an answer.
pub trait Answer<'c, R> {
    /// The replacement, or `None` to leave the value to later rules.
    fn into_replacement(self) -> Result<Option<AnyHandle<'c>>>;
}

impl<'c, R, H: AsHandle<'c, Root: Meets<R>>> Answer<'c, R> for H {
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

impl<'c, F: FnMut(AnyHandle<'c>) -> Result<Option<AnyHandle<'c>>>> RuleList<'c, F> {
    /// The first answer of the closures that rename, or of those that do not.
    fn first_answer(&mut self, value: AnyHandle<'c>, renames: bool) -> Result<Option<(Role, AnyHandle<'c>)>> {
        for (role, closure) in self.closures.iter_mut().filter(|(role, _)| (*role == Role::Rename) == renames) {
            if let Some(answer) = closure(value)? {
                return Ok(Some((*role, self.ctx.adopt_erased(answer)?)));
            }
        }
        Ok(None)
    }
}

impl<'c, F: FnMut(AnyHandle<'c>) -> Result<Option<AnyHandle<'c>>>> Rules<'c> for RuleList<'c, F> {
    fn action(&mut self, value: AnyHandle<'c>) -> Result<Action<'c>> {
        let entered = match self.first_answer(value, false)? {
            Some((Role::Repeat, answer)) if answer != value => return Ok(Action::Repeat(answer)),
            Some((Role::Descend | Role::Repeat, answer)) => answer,
            Some((_, answer)) => return Ok(Action::Replace(answer)),
            None => value,
        };
        let kind = entered.descriptor();
        if let Some(advice) = kind.definition.declared.opaque.filter(|_| !self.closures.is_empty()) {
            return Err(Error::new(format_args!("cannot replace inside `{kind}`, which is kept as text; {advice}")));
        }
        Ok(if entered == value { Action::NoMatch } else { Action::Descend(entered) })
    }

    fn successor(&mut self, value: AnyHandle<'c>) -> Result<Option<AnyHandle<'c>>> {
        Ok(self.first_answer(value, true)?.map(|(_, answer)| answer))
    }
}

/// The answer of `rule` if `value` is a `T`, and otherwise none.
fn erased<'c, T: AsHandle<'c>, A: Answer<'c, T::Root>>(
    value: AnyHandle<'c>,
    rule: impl FnOnce(T) -> A,
) -> Result<Option<AnyHandle<'c>>> {
    T::from_handle(value).map_or(Ok(None), |value| rule(value).into_replacement())
}

/// The methods that add a closure. They differ between `Local` and `Sendable` only in the closure's bound.
macro_rules! adders {
    ($($send:ident)?) => {
        /// Adds a rule for the values that cast to `T`: a kind, an abstract kind, an interface or a root.
        #[must_use]
        pub fn rule<T: AsHandle<'c>, A: Answer<'c, T::Root>>(self, mut rule: impl FnMut(T) -> A $(+ $send)? + 'r) -> Self {
            self.with(Role::Replace, Box::new(move |value| erased(value, &mut rule)))
        }

        /// Adds a rule whose answer has its sub-elements rewritten in turn. So a rule for containers and a rule for
        /// their elements take one pass.
        ///
        /// The answer itself is not offered to the rules again, unless it has a body. It is an error if the answer
        /// contains the value that it replaces.
        #[must_use]
        pub fn rule_then_descend<T: AsHandle<'c>, A: Answer<'c, T::Root>>(
            self,
            mut rule: impl FnMut(T) -> A $(+ $send)? + 'r,
        ) -> Self {
            self.with(Role::Descend, Box::new(move |value| erased(value, &mut rule)))
        }

        /// Adds a rule whose answer is offered to the rules again, and so on until none applies. So a substitution
        /// follows `v0` to `v1`, and on to `int`. It is an error if that leads back to the value that it replaces.
        #[must_use]
        pub fn rule_then_repeat<T: AsHandle<'c>, A: Answer<'c, T::Root>>(
            self,
            mut rule: impl FnMut(T) -> A $(+ $send)? + 'r,
        ) -> Self {
            self.with(Role::Repeat, Box::new(move |value| erased(value, &mut rule)))
        }

        /// Names the successors of recursive values whose bodies change, since a body is set only once.
        /// `name` returns another value of the same kind, which is then given the rewritten body.
        #[must_use]
        pub fn rename<T: AsHandle<'c>, A: Answer<'c, T::Root>>(self, mut name: impl FnMut(T) -> A $(+ $send)? + 'r) -> Self {
            self.with(Role::Rename, Box::new(move |value| erased(value, &mut name)))
        }
    };
}

impl<'c, 'r> Replacer<'c, 'r> {
    /// A replacer with no rules, whose results are in `ctx`. It imports values of other contexts.
    #[inline]
    pub fn new(ctx: &'c Context) -> Self {
        Self::empty(ctx)
    }

    adders!();
}

impl<'c, 'r> Replacer<'c, 'r, Sendable> {
    /// Like [`new`](Replacer::new), but the replacer is `Send`, and its rules must be.
    pub fn sendable(ctx: &'c Context) -> Self {
        Self::empty(ctx)
    }

    adders!(Send);
}

impl<'c, 'r, T: Threads> Replacer<'c, 'r, T> {
    fn empty(ctx: &'c Context) -> Self {
        Self { rules: RuleList { ctx, closures: SmallVec::new() }, memo: Memo::new(ctx) }
    }

    fn with(mut self, role: Role, closure: T::Rule<'c, 'r>) -> Self {
        self.rules.closures.push((role, closure));
        self.memo.forget();
        self
    }

    /// `value`, rewritten.
    ///
    /// # Errors
    /// If a rule fails, a kind refuses its new parameters, or a recursive value's body changes and
    /// [`rename`](Replacer::rename) gives it no successor. No body is set then.
    pub fn replace<H: AsHandle<'c>>(&mut self, value: H) -> Result<Handle<'c, H::Root>> {
        self.memo.rewrite(value.as_handle().erase(), &mut self.rules)?.require()
    }
}

impl_debug!(<T: Threads> for Replacer<'_, '_, T>, |it| rules: it.rules.closures.len());

impl Context {
    /// A copy in this context of a value of another, cycles included. To import many values that share
    /// parts, use one [`Replacer`] with no rules, and [`adopt`](Self::adopt) each result so that it outlives
    /// the source.
    ///
    /// This is how a long-running compiler frees memory: it works in a scratch context, imports what it
    /// keeps, and drops the rest. Large [`Buffer`](crate::Buffer)s are shared, not copied. A kind made at run time is
    /// defined here too, unless this context has one of its name. Supertypes and interfaces that were added at run
    /// time are not carried over.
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
