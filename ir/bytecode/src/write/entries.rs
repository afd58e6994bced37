//! Gives each value of a file an entry, and has its dialect encode it.

use super::{
    Entry, Link, Writer,
    encoder::{Encoder, Reference, Target},
};
use crate::{
    Encodings, Origin, Result,
    encodings::{
        self,
        versions::{Codec, default_producer},
    },
    format::since,
};
use irkind::{AnyHandle, Descriptor, Resources, Root, param::Arena, save::PieceWriter};
use std::mem;

/// How the values of one kind are written.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    dialect: usize,
    encodings: Option<&'static dyn Encodings>,
    /// Whether its dialect has resources that only a text can bring along.
    has_resources: bool,
}

impl<'c> Writer<'c> {
    pub(crate) fn dialect(&mut self, name: &str) -> usize {
        self.dialects.get_index_of(name).unwrap_or_else(|| self.dialects.insert_full(name.into(), None).0)
    }

    pub(super) fn producer(&self) -> Vec<u8> {
        self.producer.clone().unwrap_or_else(|| default_producer(self.encoder.mlir_version).into())
    }

    /// Records a dialect's version, and gives the encoder its encodings as a reader of the file will find them.
    pub(super) fn open_dialect(&mut self, name: &str) -> Result<&'static dyn Encodings> {
        let index = self.dialect(name);
        let may_record =
            self.base.is_none_or(|base| index >= base.dialects.len() && base.version >= since::DIALECT_VERSIONS);
        if may_record && self.dialects[index].is_none() {
            let versioning = encodings::of(self.ctx, name).and_then(Encodings::versioning);
            self.dialects[index] = versioning.and_then(|versioning| versioning.record(self.encoder.mlir_version));
        }
        let version = self.dialects[index].clone().map(Into::into);
        let origin = Origin::new(self.producer().into(), version, self.dialects[self.builtin].is_some());
        self.encoder.codecs.resize(self.dialects.len(), None);
        Ok(self.encoder.codecs[index].insert(Codec::new(self.ctx, name, origin)?).encodings)
    }

    #[inline]
    fn kind(&mut self, value: AnyHandle<'c>) -> Kind {
        self.kinds.get(&value.type_id()).copied().unwrap_or_else(|| self.new_kind(value.descriptor()))
    }

    #[cold]
    fn new_kind(&mut self, descriptor: &Descriptor) -> Kind {
        // An encoding has no place for a body, and reading it back would not notice that.
        let encodings = self.open_dialect(descriptor.dialect()).ok().filter(|_| descriptor.body_name().is_none());
        let dialect = self.dialect(descriptor.dialect());
        let has_resources =
            dialect != self.builtin && self.ctx.dialect_interface::<dyn Resources>(descriptor.dialect()).is_some();
        let kind = Kind { dialect, encodings, has_resources };
        *self.kinds.entry(descriptor.type_id()).or_insert(kind)
    }

    /// Counts a use of `value`, and returns the id of its entry.
    #[inline(always)]
    pub(super) fn use_value(&mut self, value: AnyHandle<'c>) -> usize {
        let id = *self.ids.entry(value).or_insert(self.entries.len());
        if id == self.entries.len() {
            self.new_entry();
            self.unwritten.push((id, value));
        }
        self.uses[id] = self.uses[id].saturating_add(1);
        id
    }

    #[inline]
    pub(crate) fn new_entry(&mut self) -> usize {
        self.entries.push(Entry {
            bytes: 0..0,
            links: 0..0,
            dialect: 0,
            root: Root::Attribute,
            is_encoded: true,
            is_kept: false,
        });
        self.uses.push(0);
        self.entries.len() - 1
    }

    /// Adds an entry that is written by hand, and returns its id. It lets a file hold a value that is not made.
    pub(crate) fn add_entry(&mut self, root: Root, dialect: usize, write: impl FnOnce(&mut Encoder<'c>)) -> usize {
        let id = self.new_entry();
        self.write_entry(id, root, dialect, write);
        id
    }

    /// Gives the entry `id` what `write` writes.
    pub(crate) fn write_entry(&mut self, id: usize, root: Root, dialect: usize, write: impl FnOnce(&mut Encoder<'c>)) {
        let start = self.encoder.bytes.len();
        write(&mut self.encoder);
        self.close_entry(id, root, dialect, start);
    }

    /// Gives the entry `id` what the encoder has written since `start`.
    #[inline]
    fn close_entry(&mut self, id: usize, root: Root, dialect: usize, start: usize) {
        let (mut references, first_link) = (mem::take(&mut self.encoder.references), self.links.len());
        let first_part = self.unwritten.len();
        for Reference { offset, target, is_optional } in references.drain(..) {
            let id = match target {
                Target::Value(value) => self.use_value(value),
                Target::Entry(id) => id,
            };
            self.links.push(Link { place: ((offset - start) as u32) << 1 | u32::from(is_optional), id: id as u32 });
        }
        self.encoder.references = references;
        // The first part is written next. Values are mostly made in this order too, so memory is read in sequence.
        self.unwritten[first_part..].reverse();
        let (bytes, links) = (start..self.encoder.bytes.len(), first_link as u32..self.links.len() as u32);
        self.entries[id] = Entry { bytes, links, dialect: dialect as u32, root, is_encoded: true, is_kept: false };
        if !self.encoder.tail.is_empty() {
            self.tails.insert(id, mem::take(&mut self.encoder.tail));
        }
    }

    /// Writes each unwritten value in its dialect's encoding, or else sets it aside for its text.
    pub(super) fn encode_values(&mut self) {
        let mut arena = Arena::default();
        while let Some((id, value)) = self.unwritten.pop() {
            let (Kind { dialect, encodings, has_resources }, start) = (self.kind(value), self.encoder.bytes.len());
            let cost_before = self.encoder.cost;
            self.encoder.dialect = dialect;
            // The builtin encodings decline whatever they would lose, so only the others are checked.
            let is_encoded = encodings.is_some_and(|encodings| {
                !(has_resources && self.uses_resources(value))
                    && encodings.write(value, &mut self.encoder)
                    && (dialect == self.builtin || self.encoder.reads_back(start, value, &mut arena))
            });
            if is_encoded {
                let cost = self.encoder.cost - cost_before;
                if self.costliest.is_none_or(|(_, most)| cost > most) {
                    self.costliest = Some((value, cost));
                }
                self.close_entry(id, value.root(), dialect, start);
            } else {
                self.encoder.take_back(start);
                self.textual.push((id, value));
            }
        }
    }

    #[cold]
    fn uses_resources(&self, value: AnyHandle<'c>) -> bool {
        PieceWriter::new(self.ctx, self.mlir_version()).outline(value).is_ok_and(|piece| piece.has_resources)
    }

    pub(super) fn write_texts(&mut self, texts: Vec<String>) {
        for ((id, value), text) in mem::take(&mut self.textual).into_iter().zip(texts) {
            let (dialect, start) = (self.kind(value).dialect, self.encoder.bytes.len());
            self.encoder.bytes.extend(text.bytes().chain([0]));
            self.close_entry(id, value.root(), dialect, start);
            self.entries[id].is_encoded = false;
        }
    }

    /// The next value that has no encoding, with the id of its entry.
    pub(crate) fn next_textual(&mut self) -> Option<(usize, AnyHandle<'c>)> {
        self.encode_values();
        self.textual.pop()
    }

    /// Takes back the encodings of the values that pass `test`, unless they are of the dialect `except`.
    pub(crate) fn write_as_text(&mut self, except: usize, test: impl Fn(AnyHandle<'c>) -> bool) {
        let encoded = self
            .ids
            .iter()
            .map(|(&value, &id)| (id, value))
            .filter(|&(id, _)| self.entries[id].dialect as usize != except);
        self.textual.extend(encoded.filter(|&(_, value)| test(value)));
        self.textual.sort_unstable_by_key(|&(id, _)| id);
    }

    /// Whether every value that has been added has its entry written.
    pub(crate) fn is_all_encoded(&mut self) -> bool {
        self.encode_values();
        self.textual.is_empty()
    }

    pub(crate) fn mlir_version(&self) -> u32 {
        self.encoder.mlir_version
    }
}
