//! Gathers the values that a file will hold, and encodes each of them once.

pub(crate) mod encoder;
pub(crate) mod tables;

use crate::{Encodings, Result, encodings, fallback};
use encoder::{Encoder, Reference, Target};
use indexmap::IndexMap;
use irkind::{AnyHandle, AsHandle, Context, Descriptor, Root, TypeId};
use rustc_hash::FxHashMap;
use std::{fmt, mem, ops::Range};
use tables::Tables;

/// The first step in writing a file of your own operations: tell it everything that they refer to.
///
/// [`finish`](Self::finish) then numbers the values, so that the most used ones get the shortest indices. This writes
/// one operation with no results, `"toy.halt"() : () -> ()`:
///
/// ```
/// use irkind_builtin::UnknownLoc;
/// use irkind_bytecode::{Emit, Reader, Writer};
///
/// let ctx = irkind::Context::new();
/// let location = UnknownLoc::get(&ctx);
/// let mut writer = Writer::new(&ctx);
/// let name = writer.add_operation_name("toy", "halt", false);
/// writer.add(location)?;
/// let tables = writer.finish()?;
///
/// let mut block = Vec::new();
/// block.emit_flagged(1, false); // One operation, and no arguments.
/// block.emit_varint(name);
/// block.push(0); // It has none of the optional parts.
/// block.emit_varint(tables.index(location).unwrap());
///
/// let mut file = Vec::new();
/// tables.write(&block, &[], &mut file)?;
/// assert_eq!(*Reader::new(&ctx, file)?.operations(), *block);
/// # Ok::<(), irkind_bytecode::Error>(())
/// ```
pub struct Writer<'c> {
    ctx: &'c Context,
    encoder: Encoder<'c>,
    /// In the order in which they were met. An entry's place here is its *id*, and not yet its index in the file.
    entries: Vec<Entry<'c>>,
    ids: FxHashMap<AnyHandle<'c>, usize>,
    /// The references of all entries to other entries.
    links: Vec<Link>,
    /// The entries that have not been written yet, with their values.
    unwritten: Vec<(usize, AnyHandle<'c>)>,
    /// The same for those that have turned out to have no encoding.
    textual: Vec<(usize, AnyHandle<'c>)>,
    kinds: FxHashMap<TypeId, Kind>,
    /// Each with the version that it records.
    dialects: IndexMap<String, Option<Vec<u8>>>,
    /// The index of each name's dialect and of its string, and whether the operation is registered.
    operation_names: indexmap::IndexSet<(usize, usize, bool)>,
}

struct Entry<'c> {
    /// Its part of `Encoder::bytes`.
    bytes: Range<usize>,
    /// Its part of `Writer::links`.
    links: Range<usize>,
    tail: &'c [u8],
    uses: u32,
    dialect: u32,
    root: Root,
    is_encoded: bool,
}

/// A `Reference` whose value has been given an entry.
struct Link {
    offset: usize,
    id: u32,
    is_optional: bool,
}

/// How the values of one kind are written.
#[derive(Clone, Copy)]
struct Kind {
    dialect: usize,
    encodings: Option<&'static dyn Encodings>,
}

/// The index of the builtin dialect, which every writer lists first.
pub(crate) const BUILTIN: usize = 0;

impl<'c> Writer<'c> {
    /// A writer for values of `ctx`.
    pub fn new(ctx: &'c Context) -> Self {
        Self {
            ctx,
            encoder: Encoder::new(ctx),
            entries: Vec::new(),
            ids: FxHashMap::default(),
            links: Vec::new(),
            unwritten: Vec::new(),
            textual: Vec::new(),
            kinds: FxHashMap::default(),
            dialects: [("builtin".into(), None)].into(),
            operation_names: indexmap::IndexSet::new(),
        }
    }

    /// Notes one use of an attribute or a type.
    ///
    /// # Errors
    /// If it is of another context.
    pub fn add(&mut self, value: impl AsHandle<'c>) -> Result<()> {
        self.use_value(self.ctx.adopt(value.as_handle().erase())?);
        Ok(())
    }

    /// Adds a string for properties to refer to, and returns its index.
    pub fn add_string(&mut self, string: impl AsRef<[u8]>) -> u64 {
        self.encoder.string_index(string.as_ref().to_vec()) as u64
    }

    /// Adds the name of an operation, and returns its index. `is_registered` says that its properties, if it has
    /// any, are in its own encoding. If not, they are the index of one attribute.
    pub fn add_operation_name(&mut self, dialect: &str, name: &str, is_registered: bool) -> u64 {
        let name = (self.dialect(dialect), self.add_string(name) as usize, is_registered);
        self.operation_names.insert_full(name).0 as u64
    }

    /// Records the version of a dialect, in a form of that dialect's own.
    pub fn set_dialect_version(&mut self, dialect: &str, version: &[u8]) {
        self.dialects.insert(dialect.into(), Some(version.into()));
    }

    /// Encodes the values and all that they hold, and numbers them.
    ///
    /// # Errors
    /// If a value would not load as itself. The error names its kind.
    pub fn finish(mut self) -> Result<Tables<'c>> {
        self.encode_values();
        let values: Vec<_> = self.textual.iter().map(|&(_, value)| value).collect();
        let texts = fallback::whole_texts(self.ctx, &values, |value| self.ids.contains_key(&value));
        let is_portable = texts.is_some();
        match texts {
            Some(texts) => self.write_texts(texts),
            None => self.write_pieces()?,
        }
        irkind::ensure!(u32::try_from(self.entries.len()).is_ok(), "a file cannot hold 2^32 values or more");
        Ok(Tables::new(self, is_portable))
    }

    fn dialect(&mut self, name: &str) -> usize {
        self.dialects.get_index_of(name).unwrap_or_else(|| self.dialects.insert_full(name.into(), None).0)
    }

    fn kind(&mut self, descriptor: &Descriptor) -> Kind {
        if let Some(&kind) = self.kinds.get(&descriptor.type_id()) {
            return kind;
        }
        // An encoding has no place for a body, and reading it back would not notice that.
        let encodings = encodings::of(self.ctx, descriptor.dialect()).filter(|_| descriptor.body_name().is_none());
        let kind = Kind { dialect: self.dialect(descriptor.dialect()), encodings };
        *self.kinds.entry(descriptor.type_id()).or_insert(kind)
    }

    /// Counts a use of `value`, and returns the id of its entry.
    #[inline]
    fn use_value(&mut self, value: AnyHandle<'c>) -> usize {
        let id = *self.ids.entry(value).or_insert(self.entries.len());
        if id == self.entries.len() {
            self.new_entry(value.root());
            self.unwritten.push((id, value));
        }
        self.entries[id].uses = self.entries[id].uses.saturating_add(1);
        id
    }

    #[inline]
    fn new_entry(&mut self, root: Root) -> usize {
        self.entries.push(Entry { bytes: 0..0, links: 0..0, tail: &[], uses: 0, dialect: 0, root, is_encoded: true });
        self.entries.len() - 1
    }

    /// Adds an entry that is written by hand, and returns its id. It lets a file hold a value that is not made.
    pub(crate) fn add_entry(&mut self, root: Root, dialect: usize, write: impl FnOnce(&mut Encoder<'c>)) -> usize {
        let (id, start) = (self.new_entry(root), self.encoder.bytes.len());
        write(&mut self.encoder);
        self.close_entry(id, dialect, start);
        id
    }

    /// Gives the entry `id` what the encoder has written since `start`.
    #[inline]
    fn close_entry(&mut self, id: usize, dialect: usize, start: usize) {
        let (mut references, first_link) = (mem::take(&mut self.encoder.references), self.links.len());
        for Reference { offset, target, is_optional } in references.drain(..) {
            let id = match target {
                Target::Value(value) => self.use_value(value),
                Target::Entry(id) => id,
            };
            self.links.push(Link { offset, id: id as u32, is_optional });
        }
        self.encoder.references = references;
        let entry = &mut self.entries[id];
        (entry.bytes, entry.links) = (start..self.encoder.bytes.len(), first_link..self.links.len());
        (entry.tail, entry.dialect) = (mem::take(&mut self.encoder.tail), dialect as u32);
    }

    /// Writes each unwritten value in its dialect's encoding, or else sets it aside for its text.
    fn encode_values(&mut self) {
        while let Some((id, value)) = self.unwritten.pop() {
            let (Kind { dialect, encodings }, start) = (self.kind(value.descriptor()), self.encoder.bytes.len());
            // The builtin encodings decline whatever they would lose, so only the others are checked.
            let is_encoded = encodings.is_some_and(|encodings| {
                encodings.write(value, &mut self.encoder)
                    && (dialect == BUILTIN || self.encoder.reads_back(start, encodings, value))
            });
            if is_encoded {
                self.close_entry(id, dialect, start);
            } else {
                self.encoder.take_back(start);
                self.textual.push((id, value));
            }
        }
    }

    fn write_texts(&mut self, texts: Vec<String>) {
        for ((id, value), text) in mem::take(&mut self.textual).into_iter().zip(texts) {
            let (dialect, start) = (self.kind(value.descriptor()).dialect, self.encoder.bytes.len());
            self.encoder.bytes.extend(text.bytes().chain([0]));
            self.close_entry(id, dialect, start);
            self.entries[id].is_encoded = false;
        }
    }

    fn write_pieces(&mut self) -> Result<()> {
        let dialect = self.dialect(fallback::PRIVATE_DIALECT);
        while let Some((id, value)) = self.textual.pop() {
            let (piece, body) = value.to_pieces()?;
            let body = body.map(|body| {
                self.add_entry(value.root(), dialect, |encoder| fallback::write_piece(&body, None, encoder))
            });
            let start = self.encoder.bytes.len();
            fallback::write_piece(&piece, body, &mut self.encoder);
            self.close_entry(id, dialect, start);
            self.encode_values();
        }
        Ok(())
    }
}

impl fmt::Debug for Writer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Writer").field("values", &self.ids.len()).finish_non_exhaustive()
    }
}
