//! Reads the entries of the tables of attributes and types on demand, each after the entries that it holds.
//!
//! An entry reads its parts by recursion, which is fastest, but a file may nest them a million deep. So past a few
//! levels an unread part is only noted as *missing*, and the entries that were being read give up. A loop then reads
//! what is missing, and tries those entries again.

use super::{
    decoder::{Decoder, Source},
    file::{File, in_range, index},
};
use crate::{Cursor, Error, Result, encodings::versions::Codec, fallback};
use irkind::{AnyHandle, Context, Order, Parser, Root, Walk, param::Arena, syntax::Budget};
use irkind_builtin::Resource;
use rustc_hash::FxHashMap;
use std::{mem, rc::Rc};

const MAX_RECURSION: usize = 16;
/// Entries share an arena for their lists, as a new one costs two allocations. After this many it is replaced.
const ENTRIES_PER_ARENA: usize = 256;

/// What has been read from a file. An entry's *slot* is its index, with the types counted after the attributes.
pub(super) struct Entries<'c> {
    ctx: &'c Context,
    /// By slot, the value of each entry that has been read.
    values: Vec<Option<AnyHandle<'c>>>,
    /// By slot, whether the entry is being read or waits for missing parts. A reference to it then closes a cycle.
    is_open: Vec<bool>,
    failures: FxHashMap<usize, Error>,
    resources: Vec<Option<Resource>>,
    /// The encoded entries and the texts each have a budget, since a writer checks the two apart.
    budget: Budget,
    text_budget: Budget,
    /// The entries that the latest request has read.
    read: Vec<usize>,
}

impl<'c> Entries<'c> {
    pub(super) fn new(ctx: &'c Context, file: &File) -> Self {
        Self {
            ctx,
            values: vec![None; file.entry_count()],
            is_open: vec![false; file.entry_count()],
            failures: FxHashMap::default(),
            resources: vec![None; file.resources.len()],
            budget: Budget::for_input(file.bytes.len()),
            text_budget: Budget::for_input(file.bytes.len()),
            read: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn get(&mut self, file: &File, root: Root, index: u64) -> Result<AnyHandle<'c>> {
        let slot = slot(file, root, index).map_err(|error| error.or_at(0))?;
        self.values[slot].map_or_else(|| self.request(file, slot), Ok)
    }

    /// All the text entries of one request are parts of one parse, which sets their bodies only if it succeeds.
    fn request(&mut self, file: &File, slot: usize) -> Result<AnyHandle<'c>> {
        let (ctx, mut outcome) = (self.ctx, None);
        self.read.clear();
        let parse = ctx.parse_with("", |parser| {
            mem::swap(parser.budget(), &mut self.text_budget);
            let (arena, missing, bodies) = Default::default();
            let mut request = Request { file, entries: self, parser, arena, attempts: 0, depth: 0, missing, bodies };
            let is_read = outcome.insert(request.run(slot)).is_ok();
            mem::swap(parser.budget(), &mut self.text_budget);
            if is_read { Ok(()) } else { Err(parser.error("an entry was refused")) }
        });
        let outcome = outcome.expect("the parse has run");
        outcome.and_then(|value| parse.map(|()| value).map_err(|error| Error::new(error.message()))).map_err(|error| {
            // A value that was to get a body now has none. No later request may be given it, or what holds it.
            if self.read.iter().any(|&read| self.may_lack_body(file, read)) {
                self.read.iter().for_each(|&read| self.values[read] = None);
            }
            let error = error.or_at(file.entry(slot).0.offset());
            self.values[slot] = None;
            self.failures.insert(slot, error.clone());
            error
        })
    }

    /// Whether the entry in `slot` is recursive, or is a whole text with a recursive value in it.
    fn may_lack_body(&self, file: &File, slot: usize) -> bool {
        let Some(value) = self.values[slot] else { return false };
        let onward = if file.entry(slot).1.is_some() { Walk::Skip } else { Walk::Advance };
        value.walk(Order::Pre, |part| if part.descriptor().body_name().is_some() { Walk::Stop } else { onward })
            == Walk::Stop
    }
}

#[inline]
fn slot(file: &File, root: Root, index: u64) -> Result<usize> {
    let attributes = file.attribute_count;
    match root {
        Root::Attribute => in_range(index, attributes, "attribute"),
        Root::Type => in_range(index, file.entry_count() - attributes, "type").map(|index| attributes + index),
    }
}

/// The reading of one entry that a user has asked for, with all that it holds.
struct Request<'r, 'p, 'c> {
    file: &'r File,
    entries: &'r mut Entries<'c>,
    /// It holds the budget of the texts for as long as the request lasts.
    parser: &'r mut Parser<'p>,
    arena: Rc<Arena>,
    attempts: usize,
    depth: usize,
    /// The entries to read before the current one is tried again, each before those that hold it.
    missing: Vec<usize>,
    /// The entries that give the recursive values met so far their bodies.
    bodies: Vec<usize>,
}

impl<'c> Request<'_, '_, 'c> {
    /// Reads the entry in `slot`, and the bodies of the recursive values in it.
    fn run(&mut self, slot: usize) -> Result<AnyHandle<'c>> {
        let (value, mut next) = (self.resolve(slot)?, 0);
        while let Some(&body) = self.bodies.get(next) {
            self.resolve(body)?;
            next += 1;
        }
        Ok(value)
    }

    /// Reads the entry in `slot`, however deep it is.
    fn resolve(&mut self, slot: usize) -> Result<AnyHandle<'c>> {
        let (mut current, mut waiting) = (Some(slot), Vec::new());
        while let Some(slot) = current {
            if self.entries.values[slot].is_none() && !self.entries.failures.contains_key(&slot) {
                // The outcome is recorded.
                _ = self.attempt(slot);
                if !self.missing.is_empty() {
                    self.entries.is_open[slot] = true;
                    waiting.extend(self.missing.drain(..).rev());
                }
            }
            current = waiting.pop();
        }
        self.part(slot)
    }

    /// The entry in `slot`, as a part of the one being read.
    #[inline(always)]
    fn part(&mut self, slot: usize) -> Result<AnyHandle<'c>> {
        self.entries.values[slot].map_or_else(|| self.unread_part(slot), Ok)
    }

    #[inline(never)]
    fn unread_part(&mut self, slot: usize) -> Result<AnyHandle<'c>> {
        if let Some(error) = self.entries.failures.get(&slot) {
            Err(error.clone())
        } else if self.entries.is_open[slot] {
            Err(Error::new("an attribute or a type holds itself, in a cycle of entries"))
        } else if self.depth < MAX_RECURSION && self.missing.is_empty() {
            self.attempt(slot)
        } else {
            self.missing.push(slot);
            Err(Error::new("a part has not been read yet"))
        }
    }

    /// Tries to read an entry, and records what came of it. If a part is missing, then so is the entry.
    #[inline(always)]
    fn attempt(&mut self, slot: usize) -> Result<AnyHandle<'c>> {
        self.entries.is_open[slot] = true;
        self.depth += 1;
        let outcome = self.decode(slot).map_err(|error| error.or_at(self.file.entry(slot).0.offset()));
        self.depth -= 1;
        self.entries.is_open[slot] = false;
        match &outcome {
            _ if !self.missing.is_empty() => self.missing.push(slot),
            Ok(value) => {
                self.entries.read.push(slot);
                self.entries.values[slot] = Some(*value);
            }
            Err(error) => _ = self.entries.failures.insert(slot, error.clone()),
        }
        outcome
    }

    #[inline(always)]
    fn decode(&mut self, slot: usize) -> Result<AnyHandle<'c>> {
        let (ctx, file) = (self.entries.ctx, self.file);
        let (root, (cursor, dialect)) =
            (if slot < file.attribute_count { Root::Attribute } else { Root::Type }, file.entry(slot));
        // An entry may be read more than once.
        self.spend(cursor.rest().len() as u64)?;
        let Some(dialect) = dialect else { return fallback::read_whole(ctx, self.parser, root, cursor) };
        let codec = file.codec(ctx, dialect)?;
        if codec.dialect == fallback::PRIVATE_DIALECT {
            return self.decode_piece(root, cursor, codec);
        }
        self.attempts += 1;
        if self.attempts.is_multiple_of(ENTRIES_PER_ARENA) {
            self.arena = Rc::default();
        }
        let arena = Rc::clone(&self.arena);
        Ok(ctx.adopt(Decoder::new(ctx, &arena, cursor, codec, self).entry(root)?)?)
    }

    #[inline(never)]
    fn decode_piece(&mut self, root: Root, cursor: Cursor<'_>, codec: &Codec) -> Result<AnyHandle<'c>> {
        let (ctx, arena) = (self.entries.ctx, Arena::default());
        let (text, parts, body) = fallback::read_piece(ctx, &mut Decoder::new(ctx, &arena, cursor, codec, self))?;
        self.bodies.extend(body.map(|index| slot(self.file, root, index)).transpose()?);
        fallback::parse(ctx, self.parser, root, &text, &parts)
    }
}

impl<'a, 'r: 'a, 'c: 'a> Source<'a> for Request<'r, '_, 'c> {
    #[inline]
    fn value(&mut self, root: Root, is_optional: bool, cursor: &mut Cursor<'a>) -> Result<Option<AnyHandle<'a>>> {
        let start = cursor.offset();
        let (index, is_present) = if is_optional { cursor.flagged()? } else { (cursor.varint()?, true) };
        if !is_present {
            return Ok(None);
        }
        slot(self.file, root, index).and_then(|slot| self.part(slot)).map(Some).map_err(|error| error.or_at(start))
    }

    #[inline]
    fn string(&mut self, cursor: &mut Cursor<'a>) -> Result<&'a [u8]> {
        let string = self.file.string(index(cursor, self.file.string_count(), "string")?);
        self.spend(string.len() as u64)?;
        Ok(string)
    }

    fn resource(&mut self, cursor: &mut Cursor<'a>) -> Result<Resource> {
        let index = index(cursor, self.file.resources.len(), "resource")?;
        if let Some(resource) = &self.entries.resources[index] {
            return Ok(resource.clone());
        }
        let resource = self.file.resource(index, &mut self.entries.budget)?;
        Ok(self.entries.resources[index].insert(resource).clone())
    }

    #[inline]
    fn spend(&mut self, cost: u64) -> Result<()> {
        Ok(self.entries.budget.spend(cost)?)
    }

    fn is_missing_parts(&self) -> bool {
        !self.missing.is_empty()
    }
}
