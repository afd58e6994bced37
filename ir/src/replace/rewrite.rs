//! The engine behind `Replacer` and `import`: works out what each value becomes, and remembers the answers.
//!
//! Parameters form no cycle, so a value is rebuilt once its parameters are answered. Bodies can form cycles, so they
//! are rewritten afterwards, and all set together at the end.

use crate::{
    context::Context,
    declare::hooks::Handles,
    error::{Error, ErrorKind, Result},
    handle::{
        AnyHandle,
        map::{Answers, HandleMap},
    },
    param::Copier,
    storage::{
        arena::Arena,
        body::{Staged, has_body},
    },
};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

/// What a `Replacer`'s rules say of a value.
#[derive(Clone, Copy)]
pub(super) enum Verdict<'c> {
    /// No rule applies, so the value changes only if a sub-element does.
    Pass,
    /// It becomes this value.
    Replace(AnyHandle<'c>),
    /// It becomes this value, once the sub-elements of that are rewritten.
    Descend(AnyHandle<'c>),
}

/// A `Replacer`'s rules, with the type of their closures erased. The handles that they return are of its context.
pub(super) trait Rules<'c> {
    fn verdict(&mut self, value: AnyHandle<'c>) -> Result<Verdict<'c>>;

    /// The value that takes over from a recursive value whose body changes.
    fn successor(&mut self, value: AnyHandle<'c>) -> Result<Option<AnyHandle<'c>>>;
}

pub(super) struct Rewriter<'c> {
    ctx: &'c Context,
    answers: Answers<'c>,
    /// Holds a value's new parameters until they have been looked up.
    scratch: Option<Box<Arena>>,
    /// Allocated when the first recursive value or `Verdict::Descend` is met.
    rare: Option<Box<Rare<'c>>>,
    /// Whether the next call must start with no answers. That is so after a rule is added, and after a call that
    /// failed or panicked, which may have left answers whose bodies were never set.
    must_reset: bool,
}

#[derive(Default)]
struct Rare<'c> {
    /// The verdicts on values that `survey` found to change. They spare asking the rules twice.
    changing: FxHashMap<AnyHandle<'c>, Verdict<'c>>,
    /// The values whose `Verdict::Descend` has been followed.
    descended: FxHashSet<AnyHandle<'c>>,
    /// Recursive values and their successors, which wait for a body.
    waiting: Vec<(AnyHandle<'c>, AnyHandle<'c>)>,
    /// The keys of the recursive values that had no body when they were answered.
    bodiless: HandleMap<bool>,
    /// More such keys. They are moved to the map only once some body has been set, which is rare.
    newly_bodiless: Vec<usize>,
    /// The contexts of those values, each with the length of its `BodyLog` when that was last checked.
    watched: SmallVec<[(&'c Context, usize); 1]>,
}

/// A value whose sub-elements are being answered. They are on the stack from `first` to the top, and those
/// before `next` are answered.
struct Frame<'c> {
    /// The value to answer.
    original: AnyHandle<'c>,
    /// The value to rebuild: `original`, or what a rule put in its place. With `None`, the answer is that of the
    /// only sub-element.
    rebuilt: Option<AnyHandle<'c>>,
    first: usize,
    next: usize,
    changed: bool,
}

enum Entered<'c> {
    Answered(AnyHandle<'c>),
    /// Its sub-elements are on the stack, and must be answered first.
    Open(Frame<'c>),
}

impl<'c> Rewriter<'c> {
    #[inline]
    pub(super) fn new(ctx: &'c Context) -> Self {
        Self { ctx, answers: Answers::default(), scratch: None, rare: None, must_reset: false }
    }

    /// Has the next call start with no answers.
    #[inline]
    pub(super) fn forget(&mut self) {
        self.must_reset |= !self.answers.is_empty();
    }

    pub(super) fn rewrite(&mut self, value: AnyHandle<'c>, rules: &mut dyn Rules<'c>) -> Result<AnyHandle<'c>> {
        if self.must_reset || self.rare.as_mut().is_some_and(|rare| rare.has_outdated_answers()) {
            *self = Self::new(self.ctx);
        }
        self.must_reset = true;
        let answer = self.answer(value, rules)?;
        if self.rare.as_ref().is_some_and(|rare| !rare.waiting.is_empty()) {
            self.rewrite_bodies(rules)?;
        }
        self.must_reset = false;
        Ok(answer)
    }

    fn rare(&mut self) -> &mut Rare<'c> {
        self.rare.get_or_insert_default()
    }

    fn rewrite_bodies(&mut self, rules: &mut dyn Rules<'c>) -> Result<()> {
        let mut staged = Staged::new(self.ctx);
        while let Some((old, new)) = self.rare().waiting.pop() {
            let mut body = Handles::new();
            old.push_body(&mut body);
            body.into_iter().try_for_each(|child| self.answer(child, rules).map(drop))?;
            let (_, hooks) = old.descriptor().definition.body.as_ref().expect("a value with a body is recursive");
            hooks.rebuild(
                old,
                new,
                &Copier::replacing(self.ctx, self.scratch.get_or_insert_default(), &self.answers),
                &mut staged,
            )?;
        }
        staged.commit()
    }

    /// Answers `start` and all that its parameters reach. The bodies among them are left waiting.
    fn answer(&mut self, start: AnyHandle<'c>, rules: &mut dyn Rules<'c>) -> Result<AnyHandle<'c>> {
        if let Some(answer) = self.answers.of(start) {
            return Ok(answer);
        }
        // The sub-elements of the values that are being answered.
        let stack = &mut Handles::new();
        let mut frame = match self.enter(start, stack, rules)? {
            Entered::Answered(answer) => return Ok(answer),
            Entered::Open(frame) => frame,
        };
        let mut outer_frames = SmallVec::<[Frame<'c>; 8]>::new();
        loop {
            let (child, answer) = match stack.get(frame.next) {
                Some(&child) => match self.answers.of(child) {
                    Some(answer) => (child, answer),
                    None => match self.enter(child, stack, rules)? {
                        Entered::Answered(answer) => (child, answer),
                        Entered::Open(inner) => {
                            outer_frames.push(std::mem::replace(&mut frame, inner));
                            continue;
                        }
                    },
                },
                None => {
                    let answer = match frame.rebuilt {
                        Some(value) => self.rebuild(value, frame.changed, rules)?,
                        None => self.answers.of(stack[frame.first]).expect("it has been answered"),
                    };
                    self.answers.record(frame.original, answer);
                    let Some(outer) = outer_frames.pop() else { return Ok(answer) };
                    stack.truncate(frame.first);
                    (std::mem::replace(&mut frame, outer).original, answer)
                }
            };
            frame.changed |= answer != child;
            frame.next += 1;
        }
    }

    /// Asks the rules about `original`, which has no answer yet.
    #[inline(always)]
    fn enter(
        &mut self,
        original: AnyHandle<'c>,
        stack: &mut Handles<'c>,
        rules: &mut dyn Rules<'c>,
    ) -> Result<Entered<'c>> {
        let surveyed = self.rare.as_ref().and_then(|rare| rare.changing.get(&original).copied());
        let (verdict, first) = (surveyed.map_or_else(|| rules.verdict(original), Ok)?, stack.len());
        let open = |rebuilt, changed| Ok(Entered::Open(Frame { original, rebuilt, first, next: first, changed }));
        let rebuilt = match verdict {
            Verdict::Replace(answer) => {
                self.answers.record(original, answer);
                return Ok(Entered::Answered(answer));
            }
            Verdict::Pass if has_body(original) && surveyed.is_none() && original.context() == self.ctx => {
                self.survey(original, rules)?;
                match self.answers.of(original) {
                    Some(unchanged) => return Ok(Entered::Answered(unchanged)),
                    None => original,
                }
            }
            Verdict::Pass => original,
            Verdict::Descend(_) if !self.rare().descended.insert(original) => return Err(endless(original)),
            // A body may mention its own value. So a recursive answer is rewritten as any other value is.
            Verdict::Descend(answer) if has_body(answer) => {
                stack.push(answer);
                return open(None, false);
            }
            Verdict::Descend(answer) => answer,
        };
        rebuilt.push_params(stack);
        let is_foreign = rebuilt.context() != self.ctx;
        let is_recursive = rebuilt.descriptor().is_recursive();
        if stack.len() > first || is_foreign || is_recursive && self.rare().has_body_or_watch(rebuilt) {
            return open(Some(rebuilt), is_foreign);
        }
        self.answers.record(original, rebuilt);
        Ok(Entered::Answered(rebuilt))
    }

    /// What `old` becomes, now that its parameters are answered.
    #[inline]
    fn rebuild(&mut self, old: AnyHandle<'c>, changed: bool, rules: &mut dyn Rules<'c>) -> Result<AnyHandle<'c>> {
        let mut new = old;
        if changed {
            let scratch = self.scratch.get_or_insert_default();
            scratch.clear();
            let to = Copier::replacing(self.ctx, scratch, &self.answers);
            new = self.ctx.adopt_erased(old.descriptor().hooks().rebuild(old, &to)?)?;
        }
        if old.descriptor().is_recursive() && self.rare().has_body_or_watch(old) {
            if new == old || new.kind_id() != old.kind_id() {
                let successor = rules.successor(old)?.filter(|&new| new != old && new.kind_id() == old.kind_id());
                new = successor.ok_or_else(|| ErrorKind::NeedsName { value: format!("{old:?}") })?;
            }
            self.rare().waiting.push((old, new));
        }
        Ok(new)
    }

    /// Works out which of the values that `start` reaches will change, and answers the others with themselves.
    /// In a cycle this must be known before anything is rebuilt, as it decides which values need a new name.
    fn survey(&mut self, start: AnyHandle<'c>, rules: &mut dyn Rules<'c>) -> Result<()> {
        let rare = self.rare.get_or_insert_default();
        // For each value that no rule applies to, the values that hold it.
        let mut holders = FxHashMap::from_iter([(start, Vec::new())]);
        let (mut unexplored, mut changing) = (vec![start], Vec::new());
        while let Some(value) = unexplored.pop() {
            if value.descriptor().is_recursive() {
                rare.has_body_or_watch(value);
            }
            for child in value.sub_elements() {
                if let Some(known) = holders.get_mut(&child) {
                    known.push(value);
                    continue;
                }
                if self.answers.of(child).is_none() && !rare.changing.contains_key(&child) {
                    match rules.verdict(child)? {
                        Verdict::Pass => {
                            holders.insert(child, vec![value]);
                            unexplored.push(child);
                            continue;
                        }
                        Verdict::Replace(answer) => self.answers.record(child, answer),
                        descend @ Verdict::Descend(_) => _ = rare.changing.insert(child, descend),
                    }
                }
                if self.answers.of(child) != Some(child) {
                    changing.push(value);
                }
            }
        }
        while let Some(value) = changing.pop() {
            rare.changing.insert(value, Verdict::Pass);
            changing.extend(holders.remove(&value).into_iter().flatten());
        }
        holders.into_keys().for_each(|value| self.answers.record(value, value));
        Ok(())
    }
}

impl<'c> Rare<'c> {
    /// Whether the recursive `value` has a body. If not, it is watched, since a rule or another thread may set its
    /// body at any time. So call this before reading the body.
    fn has_body_or_watch(&mut self, value: AnyHandle<'c>) -> bool {
        let ctx = value.context();
        if !self.watched.iter().any(|watched| watched.0 == ctx) {
            self.watched.push((ctx, ctx.state().bodies.len()));
        }
        let is_set = has_body(value);
        if !is_set {
            self.newly_bodiless.push(value.raw().key());
        }
        is_set
    }

    /// Whether a value that was answered with no body has got one since the last check.
    fn has_outdated_answers(&mut self) -> bool {
        self.watched.iter_mut().any(|(ctx, checked)| {
            let (log, len) = (&ctx.state().bodies, ctx.state().bodies.len());
            let start = std::mem::replace(checked, len);
            start < len && {
                self.newly_bodiless.drain(..).for_each(|key| _ = self.bodiless.insert(key, true));
                log.any(start, len, |&key| self.bodiless.get(key))
            }
        })
    }
}

#[cold]
fn endless(value: AnyHandle<'_>) -> Error {
    Error::new(format_args!("the replacement of `{value:?}` contains it again, so descending into it would never end"))
}
