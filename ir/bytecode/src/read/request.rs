//! Reads the entries of the tables of attributes and types on demand, each after the entries that it holds.
//!
//! An entry reads its parts by recursion, which is fastest, but a file may nest them a million deep. So past a few
//! levels an unread part is only noted as *missing*, and the entries that were being read give up. A loop then reads
//! what is missing, and tries those entries again.

use super::{
    decoder::{Decoder, Source},
    entries::{Entries, State},
    file::{Entry, File, index},
};
use crate::{
    Cursor, Error, Result,
    encodings::versions::Codec,
    fallback::{self, pieces},
};
use irkind::{
    AnyHandle, Parser, Replacer, Root,
    param::{Arena, SharedBytes},
};
use irkind_builtin::{DenseResourceElementsAttr, Resource};
use rustc_hash::FxHashMap;
use std::{ops::Range, rc::Rc};

/// Up to this depth, recursion takes too little stack to ask about.
const SHALLOW: usize = 8;
const MAX_RECURSION: usize = 16;
/// Entries share an arena for their lists, as a new one costs two allocations. After this many it is replaced.
const ENTRIES_PER_ARENA: usize = 256;

/// What a request has done besides making values.
#[derive(Default)]
pub(super) struct Effects {
    /// The indices of the resources that it has made.
    pub(super) resources: Vec<usize>,
    /// The entries that complete the pieces read so far, with their bodies or their resources.
    pub(super) followers: Vec<usize>,
    /// The entries that it has found to fail.
    failed: Vec<usize>,
}

/// The reading of the entries that a user has asked for, with all that they hold.
pub(super) struct Request<'r, 'p, 'c> {
    file: &'r File,
    entries: &'r mut Entries<'c>,
    /// It holds the budget of the texts for as long as the request lasts.
    parser: &'r mut Parser<'p>,
    effects: &'r mut Effects,
    may_share: bool,
    arena: Rc<Arena>,
    attempts: usize,
    depth: usize,
    /// The entries to read before the current one is tried again, each before those that hold it.
    missing: Vec<usize>,
    /// Whether the first try has failed. From then on, a resource section is parsed before the pieces that use it.
    is_retrying: bool,
    /// By slot, what `parse_section_early` has returned.
    sections: FxHashMap<usize, Result<Option<AnyHandle<'c>>>>,
}

impl<'r, 'p, 'c> Request<'r, 'p, 'c> {
    pub(super) fn new(
        file: &'r File,
        entries: &'r mut Entries<'c>,
        parser: &'r mut Parser<'p>,
        effects: &'r mut Effects,
        may_share: bool,
    ) -> Self {
        let (arena, missing, sections) = Default::default();
        Self {
            file,
            entries,
            parser,
            effects,
            may_share,
            arena,
            attempts: 0,
            depth: 0,
            missing,
            is_retrying: false,
            sections,
        }
    }

    pub(super) fn run(&mut self, slots: &Range<usize>) -> Result<()> {
        let outcome = self.resolve_with_followers(slots);
        if outcome.is_ok() || self.effects.followers.is_empty() {
            return outcome;
        }
        // A verifier may have looked for a resource's data, or for a body, that was still to be read.
        self.is_retrying = true;
        self.effects.followers.clone().into_iter().for_each(|follower| _ = self.parse_section_early(follower));
        self.read_bodies();
        let outcome = self.resolve_with_followers(slots);
        self.forget_failures();
        outcome
    }

    fn resolve_with_followers(&mut self, slots: &Range<usize>) -> Result<()> {
        slots.clone().try_for_each(|slot| self.resolve(slot))?;
        let mut next = 0;
        while let Some(&follower) = self.effects.followers.get(next) {
            self.resolve(follower)?;
            next += 1;
        }
        Ok(())
    }

    /// Reads every body in the file that can be read. One may need another, so it goes round for as long as that helps.
    #[cold]
    fn read_bodies(&mut self) {
        let mut unread = pieces::bodies(self.entries.ctx, self.file);
        loop {
            let count = unread.len();
            // Bodies mostly stand after those that hold them. Turning round each time suits the other order too.
            unread.reverse();
            self.forget_failures();
            unread.retain(|&body| self.resolve(body).is_err());
            if unread.len() == count {
                return self.forget_failures();
            }
        }
    }

    fn forget_failures(&mut self) {
        self.effects.failed.drain(..).for_each(|slot| self.entries.states[slot] = State::Unread);
    }

    /// Reads the entry in `slot`, however deep it is.
    fn resolve(&mut self, slot: usize) -> Result<()> {
        let (mut current, mut waiting) = (Some(slot), Vec::new());
        while let Some(slot) = current {
            if self.entries.values[slot].is_none() && self.entries.states[slot] != State::Failed {
                // The outcome is recorded.
                _ = self.attempt(slot);
                if !self.missing.is_empty() {
                    self.entries.states[slot] = State::Open;
                    waiting.extend(self.missing.drain(..).rev());
                }
            }
            current = waiting.pop();
        }
        self.entries.values[slot].map_or_else(|| Err(self.postpone(slot)), |_| Ok(()))
    }

    /// Reads the entry at `index`, for the reference at `offset` in the one being read.
    #[inline(never)]
    fn unread_part(&mut self, root: Root, index: u64, offset: usize) -> Result<AnyHandle<'c>> {
        let slot = self.file.slot(root, index).map_err(|error| error.or_at(offset))?;
        let may_recurse = self.missing.is_empty() && (self.depth < SHALLOW || self.has_stack_for(slot));
        if may_recurse && self.entries.states[slot] == State::Unread {
            self.attempt(slot)
        } else {
            Err(self.postpone(slot).or_at(offset))
        }
    }

    /// Why the entry in `slot` is not read now. Unless that is a fault, it is noted as missing.
    #[cold]
    fn postpone(&mut self, slot: usize) -> Error {
        match self.entries.states[slot] {
            State::Failed => self.entries.failures[&slot].clone(),
            State::Open => Error::new("an attribute or a type holds itself, in a cycle of entries"),
            State::Unread => {
                self.missing.push(slot);
                Error::new("a part has not been read yet")
            }
        }
    }

    /// Whether the stack has room to read the entry in `slot` from here. A text is given all that there is.
    #[inline]
    fn has_stack_for(&self, slot: usize) -> bool {
        self.depth < MAX_RECURSION && self.file.entry(slot).is_encoded && irkind::stack::check().is_ok()
    }

    /// Tries to read an entry, and records what came of it. If a part is missing, then so is the entry.
    #[inline(always)]
    fn attempt(&mut self, slot: usize) -> Result<AnyHandle<'c>> {
        self.entries.states[slot] = State::Open;
        self.depth += 1;
        let outcome = self.decode(slot);
        self.depth -= 1;
        self.entries.states[slot] = State::Unread;
        match outcome {
            Ok(value) if self.missing.is_empty() => {
                self.entries.read.push(slot);
                self.entries.values[slot] = Some(value);
                Ok(value)
            }
            _ => Err(self.fail(slot, outcome.err())),
        }
    }

    #[cold]
    fn fail(&mut self, slot: usize, error: Option<Error>) -> Error {
        let error = error.unwrap_or_else(|| Error::new("a part has not been read yet"));
        // A text may have failed for want of stack, so it is tried again from the loop, where it has all that there is.
        if !self.missing.is_empty() || self.depth > 0 && !self.file.entry(slot).is_encoded {
            self.missing.push(slot);
            return error;
        }
        self.effects.failed.push(slot);
        self.entries.states[slot] = State::Failed;
        let error = error.or_at(self.file.entry(slot).cursor.offset());
        self.entries.failures.insert(slot, error.clone());
        error
    }

    #[inline(always)]
    fn decode(&mut self, slot: usize) -> Result<AnyHandle<'c>> {
        let (ctx, file) = (self.entries.ctx, self.file);
        let (root, entry) = (file.root(slot), file.entry(slot));
        // An entry may be read more than once.
        self.spend(entry.cursor.rest().len() as u64)?;
        if !entry.is_encoded {
            return self.decode_text(root, entry);
        }
        let codec = file.codec(ctx, entry.dialect)?;
        if codec.is_private {
            return self.decode_piece(slot, entry.cursor, codec);
        }
        self.attempts += 1;
        if self.attempts.is_multiple_of(ENTRIES_PER_ARENA) {
            self.arena = Rc::default();
        }
        let arena = Rc::clone(&self.arena);
        Ok(ctx.adopt(Decoder::new(ctx, &arena, entry.cursor, codec, self).entry(root)?)?)
    }

    #[inline(never)]
    fn decode_text(&mut self, root: Root, entry: Entry<'_>) -> Result<AnyHandle<'c>> {
        let (ctx, file) = (self.entries.ctx, self.file);
        let text = entry
            .cursor
            .rest()
            .strip_suffix(&[0])
            .ok_or_else(|| Error::new("an entry's text does not end in a zero"))?;
        let value = fallback::parse(ctx, self.parser, root, text, &[], false)?;
        if file.resources.is_empty() {
            return Ok(value);
        }
        // MLIR writes the key of a resource in the text, and its data in the file's table.
        file.check_text_resources(ctx, entry.dialect, text, &mut self.entries.budget)?;
        let with_data = |attr: DenseResourceElementsAttr<'c>| {
            self.entries.budget.spend(file.resources.len() as u64)?;
            let Some(index) = file.builtin_resource(attr.resource().name()) else { return Ok(attr) };
            DenseResourceElementsAttr::try_get(ctx, attr.ty(), &self.load_resource(index).map_err(irkind::Error::new)?)
        };
        let has_key = String::from_utf8_lossy(text).contains("dense_resource");
        Ok(if has_key { Replacer::new(ctx).rule(with_data).replace(value)? } else { value })
    }

    #[inline(never)]
    fn decode_piece(&mut self, slot: usize, cursor: Cursor<'_>, codec: &Codec) -> Result<AnyHandle<'c>> {
        let (ctx, file, root, arena) = (self.entries.ctx, self.file, self.file.root(slot), Arena::default());
        let piece = pieces::read(ctx, file, root, &mut Decoder::new(ctx, &arena, cursor, codec, self))?;
        self.effects.followers.extend(piece.body.into_iter().chain(piece.section));
        let section = piece.section.filter(|&section| self.is_retrying || section == slot);
        match section.map(|section| self.parse_section_early(section)).transpose()?.flatten() {
            Some(value) if section == Some(slot) => Ok(value),
            _ => fallback::parse(ctx, self.parser, root, &piece.text, &piece.parts, piece.section.is_some()),
        }
    }

    /// Parses the resource section in `slot` once, without waiting for the pieces that use it. It returns the value of
    /// that entry, or `None` if the entry is no section, or is one that must wait for values that it mentions.
    fn parse_section_early(&mut self, slot: usize) -> Result<Option<AnyHandle<'c>>> {
        if let Some(outcome) = self.sections.get(&slot) {
            return outcome.clone();
        }
        let (ctx, file) = (self.entries.ctx, self.file);
        self.spend(file.entry(slot).cursor.rest().len() as u64)?;
        let parse = |text| fallback::parse(ctx, self.parser, Root::Attribute, text, &[], true);
        let outcome = pieces::independent_section(file, slot).map(parse).transpose();
        self.sections.entry(slot).or_insert(outcome).clone()
    }

    fn load_resource(&mut self, index: usize) -> Result<Resource> {
        if let Some(resource) = &self.entries.resources[index] {
            return Ok(resource.clone());
        }
        let resource = self.file.resources[index].load(self.file, &mut self.entries.budget)?;
        self.effects.resources.push(index);
        Ok(self.entries.resources[index].insert(resource).clone())
    }
}

impl<'a, 'r: 'a, 'c: 'a> Source<'a> for Request<'r, '_, 'c> {
    fn value(&mut self, root: Root, index: u64, offset: usize) -> Result<AnyHandle<'a>> {
        let slot = self.file.slot(root, index).ok();
        match slot.and_then(|slot| *self.entries.values.get(slot)?) {
            Some(value) => Ok(value),
            None => self.unread_part(root, index, offset),
        }
    }

    #[inline]
    fn string(&mut self, cursor: &mut Cursor<'a>) -> Result<&'a [u8]> {
        let string = self.file.read_string(cursor)?;
        self.spend(string.len() as u64)?;
        Ok(string)
    }

    fn resource(&mut self, cursor: &mut Cursor<'a>) -> Result<Resource> {
        self.load_resource(index(cursor, self.file.resources.len(), "resource")?)
    }

    fn builtin_entry(&mut self, cursor: &mut Cursor<'a>) -> Result<Cursor<'a>> {
        let entry = self.file.entry(index(cursor, self.file.attribute_count, "attribute")?);
        let is_builtin = entry.is_encoded && self.file.dialect_name(entry.dialect) == b"builtin";
        if is_builtin {
            Ok(entry.cursor)
        } else {
            Err(Error::new("expected an encoded attribute of the builtin dialect"))
        }
    }

    fn share(&self, range: Range<usize>) -> Option<SharedBytes> {
        (self.may_share && self.file.is_worth_keeping(self.entries.ctx)).then(|| self.file.bytes.slice(range))
    }

    #[inline]
    fn spend(&mut self, cost: u64) -> Result<()> {
        Ok(self.entries.budget.spend(cost)?)
    }

    fn is_missing_parts(&self) -> bool {
        !self.missing.is_empty()
    }
}
