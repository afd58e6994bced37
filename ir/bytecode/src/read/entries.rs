//! Remembers what has been read from a file, and takes back what a failed request has left incomplete.

use super::{
    file::File,
    request::{Effects, Request},
};
use crate::{Error, Result};
use irkind::{AnyHandle, Context, Order, Root, Walk, syntax::Budget};
use irkind_builtin::Resource;
use rustc_hash::FxHashMap;
use std::{mem, ops::Range};

/// What has been read from a file. An entry's *slot* is its index, with the types counted after the attributes.
pub(crate) struct Entries<'c> {
    pub(super) ctx: &'c Context,
    /// By slot, the value of each entry that has been read.
    pub(super) values: Vec<Option<AnyHandle<'c>>>,
    /// By slot, how it stands with each entry that has no value.
    pub(super) states: Vec<State>,
    pub(super) failures: FxHashMap<usize, Error>,
    /// By index, each resource that has been read.
    pub(crate) resources: Vec<Option<Resource>>,
    /// The encoded entries and the texts each have a budget, since a writer checks the two apart.
    pub(super) budget: Budget,
    text_budget: Budget,
    /// The entries that the latest request has read.
    pub(super) read: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Unread,
    /// It is being read, or waits for missing parts. A reference to it closes a cycle.
    Open,
    /// Its error is in `failures`.
    Failed,
}

impl<'c> Entries<'c> {
    pub(super) fn new(ctx: &'c Context, file: &File) -> Self {
        Self {
            ctx,
            values: vec![None; file.entry_count()],
            states: vec![State::Unread; file.entry_count()],
            failures: FxHashMap::default(),
            resources: vec![None; file.resources.len()],
            budget: Budget::for_input(file.bytes.len()),
            text_budget: Budget::for_input(file.bytes.len()),
            read: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn get(&mut self, file: &File, root: Root, index: u64) -> Result<AnyHandle<'c>> {
        let slot = file.slot(root, index).map_err(|error| error.or_at(0))?;
        self.values[slot].map_or_else(|| self.request(file, slot..slot + 1, true, |read| Ok(first(read))), Ok)
    }

    /// Reads the entries in `slots`, and gives their values to `accept`. If either step fails, no body is set and no
    /// resource keeps its blob. With `may_share`, large dense elements may stay in the file's bytes.
    pub(crate) fn request<T>(
        &mut self,
        file: &File,
        slots: Range<usize>,
        may_share: bool,
        accept: impl FnOnce(&[Option<AnyHandle<'c>>]) -> Result<T>,
    ) -> Result<T> {
        let (ctx, mut outcome, mut effects) = (self.ctx, None, Effects::default());
        self.read.clear();
        // All the texts are parts of one parse, which sets their bodies only if it succeeds.
        let parse = ctx.parse_with("", |parser| {
            mem::swap(parser.budget(), &mut self.text_budget);
            let read = Request::new(file, self, parser, &mut effects, may_share).run(&slots);
            mem::swap(parser.budget(), &mut self.text_budget);
            let is_accepted = outcome.insert(read.and_then(|()| accept(&self.values[slots.clone()]))).is_ok();
            if is_accepted { Ok(()) } else { Err(parser.error("an entry was refused")) }
        });
        let outcome = outcome.expect("the parse has run");
        outcome.and_then(|value| parse.map(|()| value).map_err(|error| Error::new(error.message()))).map_err(|error| {
            self.undo(file, &effects);
            error.or_at(file.entry_range(slots).start)
        })
    }

    /// After a request has failed, some of its values lack their bodies or their data. No later request may be given
    /// those, or what holds them.
    #[cold]
    fn undo(&mut self, file: &File, effects: &Effects) {
        // The context keeps the attributes that were made, and through their resources it would keep the file.
        let resources = effects.resources.iter().filter_map(|&index| self.resources[index].take());
        resources.for_each(|resource| drop(resource.release()));
        let is_incomplete = |&slot: &usize| {
            let onward = if file.entry(slot).is_encoded { Walk::Skip } else { Walk::Advance };
            let visit = |part: AnyHandle<'_>| if part.descriptor().body_name().is_some() { Walk::Stop } else { onward };
            self.values[slot].is_some_and(|value| value.walk(Order::Pre, visit) == Walk::Stop)
        };
        if !effects.resources.is_empty() || !effects.followers.is_empty() || self.read.iter().any(is_incomplete) {
            self.read.iter().for_each(|&slot| self.values[slot] = None);
        }
    }
}

/// The first of the values that a request has read.
pub(crate) fn first<'c>(values: &[Option<AnyHandle<'c>>]) -> AnyHandle<'c> {
    values[0].expect("a request reads all of its slots")
}
