//! What a dialect writes one entry with, and the check that the entry reads back.

use crate::{
    Cursor, Decoder, Emit, Error, Field, Result,
    encodings::versions::Codec,
    read::{
        decoder::Source,
        file::{in_range, index},
    },
};
use indexmap::IndexSet;
use irkind::{AnyHandle, AsHandle, Context, Printer, Root, handle::RootMarker, param::Arena};
use irkind_builtin::{DenseElementsAttr, Resource};
use rustc_hash::FxBuildHasher;
use std::{borrow::Cow, fmt, mem, ops::RangeBounds};

/// Writes attributes and types, for a [`Decoder`] to read in the same order.
pub struct Encoder<'a> {
    ctx: &'a Context,
    /// Every entry so far. A value's index is not known until all values are, so one byte stands in for it here.
    pub(super) bytes: Vec<u8>,
    /// The values that the current entry refers to.
    pub(super) references: Vec<Reference<'a>>,
    /// Data that ends the current entry, and is too large to be copied into `bytes`.
    pub(super) tail: &'a [u8],
    /// Users choose these, so their hash is seeded.
    pub(super) strings: IndexSet<Cow<'a, [u8]>, foldhash::fast::RandomState>,
    /// The index in the file of the first of `strings`. It is 0 unless the file extends another.
    pub(super) first_string: usize,
    pub(super) resources: IndexSet<Resource, FxBuildHasher>,
    /// What a reader will [spend](Decoder::spend) on the entries so far.
    pub(super) cost: u64,
    pub(super) mlir_version: u32,
    /// By the index of each dialect, its encodings if they can be used in this file.
    pub(super) codecs: Vec<Option<Codec>>,
    /// The dialect of the current entry.
    pub(super) dialect: usize,
    is_declined: bool,
}

pub(super) struct Reference<'a> {
    /// Where in `Encoder::bytes` its stand-in is.
    pub(super) offset: usize,
    pub(super) target: Target<'a>,
    pub(super) is_optional: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Target<'a> {
    Value(AnyHandle<'a>),
    /// An entry that was written by hand, and that no value stands for.
    Entry(usize),
}

impl<'a> Encoder<'a> {
    pub(super) fn new(ctx: &'a Context) -> Self {
        let (bytes, references, strings, resources) = Default::default();
        Self {
            ctx,
            bytes,
            references,
            tail: &[],
            strings,
            first_string: 0,
            resources,
            cost: 0,
            mlir_version: Printer::DEFAULT_MLIR_VERSION,
            codecs: Vec::new(),
            dialect: 0,
            is_declined: false,
        }
    }

    /// The context of the values, for making a part that the encoding has and the value does not.
    #[inline]
    pub fn context(&self) -> &'a Context {
        self.ctx
    }

    /// The release of MLIR that the file is for.
    #[inline]
    pub fn mlir_version(&self) -> u32 {
        self.mlir_version
    }

    /// Whether the file is of a version in `range`, as the dialect's [`Versioning`](crate::Versioning) counts them. If
    /// a reader could not tell that, this [declines](Self::decline).
    #[inline]
    pub fn is_version_in(&mut self, range: impl RangeBounds<u64>) -> bool {
        let answer = self.codecs[self.dialect].as_ref().and_then(|codec| codec.is_version_in(&range));
        self.is_declined |= answer.is_none();
        answer == Some(true)
    }

    /// Writes `code`, which tells a reader what follows, and then runs `write`. If that [declines](Self::decline),
    /// it takes all of this back and returns `false`.
    #[inline]
    pub fn attempt(&mut self, code: u64, write: impl FnOnce(&mut Self)) -> bool {
        let (start, cost) = (self.bytes.len(), self.cost);
        self.bytes.emit_varint(code);
        write(self);
        let is_declined = mem::take(&mut self.is_declined);
        if is_declined {
            self.take_back(start);
            self.cost = cost;
        }
        !is_declined
    }

    /// Says that the encoding being attempted cannot hold this value. Another one is tried, or else its text.
    #[inline]
    pub fn decline(&mut self) {
        self.is_declined = true;
    }

    /// Forgets the current entry, which began at `start`.
    pub(super) fn take_back(&mut self, start: usize) {
        self.bytes.truncate(start);
        self.references.clear();
        self.tail = &[];
    }

    /// Writes a handle, a number, a string, or a list of them.
    #[inline]
    pub fn write<Form>(&mut self, value: impl Field<'a, Form>) {
        value.write(self);
    }

    /// Writes the number of `items`, and then each. It reads back as a slice.
    #[inline]
    pub fn list<Form>(&mut self, items: impl IntoIterator<Item: Field<'a, Form>, IntoIter: ExactSizeIterator>) {
        let items = items.into_iter();
        self.write(items.len());
        items.for_each(|item| item.write(self));
    }

    /// Writes the length of `bytes`, and then the bytes themselves.
    #[inline]
    pub fn blob(&mut self, bytes: &[u8]) {
        self.write(bytes.len());
        self.bytes.extend_from_slice(bytes);
    }

    /// [`blob`](Self::blob) for the last thing in an entry. Large data then goes from its owner to the output.
    /// [`Decoder::last_blob`] reads it.
    pub fn last_blob(&mut self, bytes: &'a [u8]) {
        const LARGE: usize = 16 << 10;
        if bytes.len() < LARGE {
            return self.blob(bytes);
        }
        self.write(bytes.len());
        self.tail = bytes;
    }

    /// Writes the data of `dense` in MLIR's layout, without its type, as a [`last_blob`](Self::last_blob).
    pub fn dense_data(&mut self, dense: DenseElementsAttr<'a>) {
        match dense.to_mlir_bytes() {
            Cow::Borrowed(bytes) => self.last_blob(bytes),
            Cow::Owned(bytes) => self.blob(&bytes),
        }
    }

    /// Writes one byte.
    #[inline]
    pub fn byte(&mut self, byte: u8) {
        self.bytes.push(byte);
    }

    #[inline]
    pub(crate) fn bytes(&mut self) -> &mut Vec<u8> {
        &mut self.bytes
    }

    /// Notes what a builtin entry makes a reader spend. For other entries, reading them back finds that out.
    #[inline]
    pub(crate) fn add_cost(&mut self, cost: u64) {
        self.cost = self.cost.saturating_add(cost);
    }

    #[inline]
    pub(crate) fn string_index(&mut self, string: impl Into<Cow<'a, [u8]>>) -> usize {
        self.first_string + self.strings.insert_full(string.into()).0
    }

    #[inline]
    pub(crate) fn string(&mut self, string: impl Into<Cow<'a, [u8]>>) {
        let string = string.into();
        self.add_cost(string.len() as u64);
        let index = self.string_index(string);
        self.write(index);
    }

    pub(crate) fn resource(&mut self, resource: &Resource) {
        let index = self.resources.insert_full(resource.clone()).0;
        self.write(index);
    }

    #[inline]
    pub(crate) fn handle<H: AsHandle<'a>>(&mut self, value: Option<H>, is_optional: bool) {
        let value = value.map(|value| value.as_handle().erase());
        if H::Root::ROOT.is_none() {
            self.write(value.is_some_and(|value| value.root() == Root::Type));
        }
        match value {
            Some(value) => self.reference(Target::Value(value), is_optional),
            None => self.bytes.emit_flagged(0, false),
        }
    }

    #[inline]
    pub(crate) fn reference(&mut self, target: Target<'a>, is_optional: bool) {
        self.references.push(Reference { offset: self.bytes.len(), target, is_optional });
        self.bytes.emit_flagged(0, true);
    }

    /// Whether the current entry, which began at `start`, reads back as `value`.
    pub(super) fn reads_back(&mut self, start: usize, value: AnyHandle<'a>, arena: &mut Arena) -> bool {
        arena.clear();
        let cursor = Cursor::within(&self.bytes, start..self.bytes.len());
        let Some(codec) = &self.codecs[self.dialect] else { return false };
        let mut source = Written { encoder: self, next: 0, tail: self.tail, cost: 0 };
        let read = Decoder::new(self.ctx, arena, cursor, codec, &mut source).entry(value.root());
        let is_same =
            read.is_ok_and(|read| read == value) && source.tail.is_empty() && source.next == self.references.len();
        self.add_cost(if is_same { source.cost } else { 0 });
        is_same
    }
}

impl fmt::Debug for Encoder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Encoder").field("len", &self.bytes.len()).finish_non_exhaustive()
    }
}

/// Lets a decoder read the entry that an encoder has just written.
struct Written<'w, 'c> {
    encoder: &'w Encoder<'c>,
    /// How many of the entry's references have been read.
    next: usize,
    /// The entry's tail, until it is read.
    tail: &'c [u8],
    cost: u64,
}

impl<'a, 'w: 'a, 'c: 'a> Source<'a> for Written<'w, 'c> {
    fn value(&mut self, root: Root, index: u64, offset: usize) -> Result<AnyHandle<'a>> {
        // The stand-in reads as the index 0 if it is taken for an optional reference, and otherwise as 1.
        let is_next = |next: &&Reference<'_>| next.offset == offset && next.is_optional == (index == 0);
        match self.encoder.references.get(self.next).filter(is_next) {
            Some(&Reference { target: Target::Value(value), .. }) if value.root() == root => {
                self.next += 1;
                Ok(value)
            }
            _ => Err(Error::new("no such reference was written here")),
        }
    }

    fn string(&mut self, cursor: &mut Cursor<'a>) -> Result<&'a [u8]> {
        let index = cursor.varint()?.wrapping_sub(self.encoder.first_string as u64);
        Ok(&self.encoder.strings[in_range(index, self.encoder.strings.len(), "string")?])
    }

    fn resource(&mut self, cursor: &mut Cursor<'a>) -> Result<Resource> {
        Ok(self.encoder.resources[index(cursor, self.encoder.resources.len(), "resource")?].clone())
    }

    fn tail(&mut self, len: u64, cursor: &mut Cursor<'a>) -> Result<&'a [u8]> {
        let is_next = cursor.rest().is_empty() && self.tail.len() as u64 == len;
        if is_next { Ok(mem::take(&mut self.tail)) } else { cursor.bytes(len) }
    }

    fn spend(&mut self, cost: u64) -> Result<()> {
        self.cost = self.cost.saturating_add(cost);
        Ok(())
    }
}
