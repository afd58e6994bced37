//! Rewrites recursive values.
//!
//! A body is set only once, so a value whose body changes needs a *successor*: another value of its kind, which gets
//! the new body. In a cycle, which bodies change must be known before anything is rebuilt. So when a value with a body
//! is met, everything that it reaches is surveyed first, and then all the changing bodies are staged.

use super::rewrite::{Action, Rewriter};
use crate::context::body::{Bodies, body, cell, committed_body};
use crate::{AnyHandle, Context, ErrorKind, Result, error::shortened, has_body, storage::stack, unpoisoned};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use std::sync::atomic::Ordering::{Acquire, Release};

#[derive(Default)]
pub(super) struct RecursionState<'c> {
    /// The actions on the values that a survey found to change. They spare asking the rules twice.
    pub(super) changing: FxHashMap<AnyHandle<'c>, Action<'c>>,
    /// Those of them that need a successor.
    with_bodies: FxHashSet<AnyHandle<'c>>,
    /// The recursive values whose bodies were not set for good when they were met, each with the body that it had.
    watched: Vec<(AnyHandle<'c>, Option<AnyHandle<'c>>)>,
    /// Their contexts, each with its `watched_changes` as of the last check.
    contexts: SmallVec<[(&'c Context, usize); 1]>,
}

impl<'c> RecursionState<'c> {
    /// Whether a value has got or lost a body since it was rewritten.
    pub(super) fn has_outdated_results(&mut self) -> bool {
        let mut has_news = false;
        for (ctx, checked) in &mut self.contexts {
            let changes = ctx.state().bodies.watched_changes.load(Acquire);
            has_news |= std::mem::replace(checked, changes) != changes;
        }
        has_news && self.watched.iter().any(|&(owner, seen)| body(owner) != seen)
    }
}

impl<'c> Rewriter<'_, 'c> {
    fn recursion(&mut self) -> &mut RecursionState<'c> {
        self.memo.recursion.get_or_insert_default()
    }

    /// Returns whether the recursive `value` has a body. It records that, so that the memo is reset if the body is later
    /// set, by a rule or another thread, or withdrawn by a load that fails.
    pub(super) fn watch_and_has_body(&mut self, value: AnyHandle<'c>) -> bool {
        let (ctx, state) = (value.context(), self.recursion());
        if !state.contexts.iter().any(|known| known.0 == ctx) {
            state.contexts.push((ctx, ctx.state().bodies.watched_changes.load(Acquire)));
        }
        if !ctx.state().bodies.watch_if_unset(value) {
            return true;
        }
        let seen = body(value);
        state.watched.push((value, seen));
        seen.is_some()
    }

    /// Rewrites `start`, which has a body and to which no rule applies, and stages every new body that it reaches.
    pub(super) fn rewrite_recursive(&mut self, start: AnyHandle<'c>) -> Result<AnyHandle<'c>> {
        // This recurses only where a rule's replacement leads to recursive values that the survey did not reach.
        stack::check()?;
        let mut owners = self.find_changing(start)?;
        // A verifier may read the bodies that were set before its value was made, so they keep their order.
        owners.sort_by_cached_key(|owner| owner.body_order());
        for owner in owners {
            let (successor, Some(body)) = (self.rewrite(owner)?, body(owner)) else { continue };
            body.sub_elements().into_iter().try_for_each(|part| self.rewrite(part).map(drop))?;
            self.staged.add(successor, self.memo.rebuild(body)?)?;
        }
        self.rewrite(start)
    }

    /// What the recursive `old` becomes, given that rebuilding its parameters gave `new`.
    pub(super) fn successor(&mut self, old: AnyHandle<'c>, new: AnyHandle<'c>) -> Result<AnyHandle<'c>> {
        let is_successor = |new: &AnyHandle<'c>| *new != old && new.kind_id() == old.kind_id();
        if is_successor(&new) || !self.recursion().with_bodies.contains(&old) {
            return Ok(new);
        }
        let known = self.memo.successors.get(&old).copied();
        let named = known.map_or_else(|| self.rules.successor(old), |known| Ok(Some(known)))?.filter(is_successor);
        let named = named.ok_or_else(|| ErrorKind::NeedsName { value: shortened(old.brief(), 200).to_string() })?;
        self.memo.successors.insert(old, named);
        Ok(named)
    }

    /// Works out which of the values that `start` reaches will change, and records that the others stay as they are.
    /// It returns the changing values that have a body.
    fn find_changing(&mut self, start: AnyHandle<'c>) -> Result<Vec<AnyHandle<'c>>> {
        // For each value that no rule applies to, the values that hold it.
        let mut users = FxHashMap::from_iter([(start, SmallVec::<[_; 2]>::new())]);
        let (mut unexplored, mut changing, mut owners) = (vec![start], Vec::new(), Vec::new());
        while let Some(value) = unexplored.pop() {
            if value.descriptor().is_recursive {
                self.watch_and_has_body(value);
            }
            changing.extend((value.context() != self.memo.ctx).then_some(value));
            for child in value.sub_elements() {
                if let Some(known) = users.get_mut(&child) {
                    known.push(value);
                    continue;
                }
                if self.memo.results.get(child).is_none() && !self.recursion().changing.contains_key(&child) {
                    match self.rules.action(child)? {
                        Action::NoMatch => {
                            users.insert(child, SmallVec::from_elem(value, 1));
                            unexplored.push(child);
                            continue;
                        }
                        Action::Replace(result) => _ = self.memo.record(child, result),
                        action => _ = self.recursion().changing.insert(child, action),
                    }
                }
                if self.memo.results.get(child) != Some(child) {
                    changing.push(value);
                }
            }
        }
        while let Some(value) = changing.pop() {
            if let Some(its_users) = users.remove(&value) {
                self.recursion().changing.insert(value, Action::NoMatch);
                owners.extend(has_body(value).then_some(value));
                changing.extend(its_users);
            }
        }
        self.recursion().with_bodies.extend(&owners);
        users.into_keys().for_each(|value| _ = self.memo.record(value, value));
        Ok(owners)
    }
}

impl Bodies {
    /// Unless the body of `owner` is set for good, has [`watched_changes`](Self::watched_changes) grow whenever it gets
    /// or loses one. Returns whether it does so. Call it before reading the body.
    fn watch_if_unset(&self, owner: AnyHandle<'_>) -> bool {
        let Some(cell) = cell(owner).filter(|_| committed_body(owner).is_none()) else { return false };
        if !cell.is_watched.load(Acquire) {
            // With the lock, whoever sets the body either sees the flag, or has set the body before it is read.
            let _guard = unpoisoned(self.lock.lock());
            cell.is_watched.store(true, Release);
        }
        true
    }
}
