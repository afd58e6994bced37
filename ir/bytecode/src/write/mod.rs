//! Gathers the values that a file will hold, and encodes each of them once.

mod by_address;
pub(crate) mod encoder;
mod extend;
pub(crate) mod spliced;
pub(crate) mod tables;

use crate::{
    Encodings, Error, Origin, ResourceData, Result,
    encodings::{
        self,
        versions::{Codec, default_producer},
    },
    fallback,
    format::since,
    read::file::File,
    resources::Outgoing,
};
use by_address::ByAddress;
use encoder::{Encoder, Reference, Target};
use indexmap::IndexMap;
use irkind::{
    AnyHandle, AsHandle, Context, Descriptor, Resources, Root, TypeId, param::Arena, save::PieceWriter, syntax::Budget,
};
use rustc_hash::FxHashMap;
use std::{collections::HashMap, fmt, hash::BuildHasherDefault, mem, ops::Range};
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
    /// The file that this one extends. Its strings, dialects, entries and resources come first, with their indices.
    base: Option<&'c File>,
    /// In the order in which they were met. An entry's place here is its *id*, and not yet its index in the file.
    entries: Vec<Entry>,
    /// How often each entry is referred to, by id.
    uses: Vec<u32>,
    /// The large data that ends some entries, by id. See `Encoder::tail`.
    tails: FxHashMap<usize, &'c [u8]>,
    ids: HashMap<AnyHandle<'c>, usize, BuildHasherDefault<ByAddress>>,
    /// The references of all entries to other entries.
    links: Vec<Link>,
    /// The entries that have not been written yet, with their values.
    unwritten: Vec<(usize, AnyHandle<'c>)>,
    /// The same for those that have turned out to have no encoding.
    textual: Vec<(usize, AnyHandle<'c>)>,
    kinds: FxHashMap<TypeId, Kind>,
    /// The value whose entry costs a reader the most, and that cost.
    costliest: Option<(AnyHandle<'c>, u64)>,
    /// The name that the user has given the program that writes, if any.
    producer: Option<Vec<u8>>,
    /// Each with the version that it records.
    dialects: IndexMap<String, Option<Vec<u8>>>,
    /// The index of the builtin dialect.
    builtin: usize,
    /// The resources of tools, and those of `base`.
    resources: Vec<Outgoing>,
    /// The index of each name's dialect and of its string, and whether the operation is registered.
    operation_names: indexmap::IndexSet<(usize, usize, bool)>,
}

struct Entry {
    /// Its part of `Encoder::bytes`.
    bytes: Range<usize>,
    /// Its part of `Writer::links`.
    links: Range<u32>,
    dialect: u32,
    root: Root,
    is_encoded: bool,
    /// Whether its bytes are those that the base file has in the slot with its id.
    is_kept: bool,
}

/// A `Reference` whose value has been given an entry.
struct Link {
    /// How far into its entry the stand-in is, shifted left by one. The low bit says that the reference is optional.
    place: u32,
    id: u32,
}

/// How the values of one kind are written.
#[derive(Clone, Copy)]
struct Kind {
    dialect: usize,
    encodings: Option<&'static dyn Encodings>,
    /// Whether its dialect has resources that only a text can bring along.
    has_resources: bool,
}

/// The index of the builtin dialect, which a new file lists first.
pub(crate) const BUILTIN: usize = 0;

impl<'c> Writer<'c> {
    /// A writer for values of `ctx`.
    pub fn new(ctx: &'c Context) -> Self {
        Self {
            ctx,
            encoder: Encoder::new(ctx),
            entries: Vec::new(),
            uses: Vec::new(),
            tails: FxHashMap::default(),
            ids: HashMap::default(),
            links: Vec::new(),
            unwritten: Vec::new(),
            textual: Vec::new(),
            kinds: FxHashMap::default(),
            costliest: None,
            producer: None,
            base: None,
            builtin: BUILTIN,
            resources: Vec::new(),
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

    /// Has the file written for this release of MLIR, and not for 22.
    pub fn set_mlir_version(&mut self, version: u32) {
        self.encoder.mlir_version = version;
    }

    /// Names the program that writes the file. The name ends at its first zero byte, if it has one.
    ///
    /// Readers tell the [release of MLIR](Origin::mlir_versions) from it. `toyc for MLIR22` names one. With a name that does not,
    /// the values whose encodings differ between releases are written as text.
    pub fn set_producer(&mut self, producer: impl AsRef<[u8]>) {
        self.producer = Some(producer.as_ref().iter().copied().take_while(|&byte| byte != 0).collect());
    }

    /// Records the version of a dialect, in a form of that dialect's own. By default, that is what its
    /// [`Versioning`](crate::Versioning) records.
    pub fn set_dialect_version(&mut self, dialect: &str, version: &[u8]) {
        self.dialects.insert(dialect.into(), Some(version.into()));
    }

    /// Adds a resource that belongs to a tool, and that no value refers to.
    ///
    /// # Errors
    /// If it is a blob whose alignment is not a power of two.
    pub fn add_external_resource(
        &mut self,
        tool: impl AsRef<[u8]>,
        key: impl AsRef<[u8]>,
        data: ResourceData<'_>,
    ) -> Result<()> {
        let string = |string: &[u8]| self.encoder.string_index(string.to_vec());
        let resource = Outgoing::external(tool.as_ref(), key.as_ref(), data, string);
        irkind::ensure!(resource.alignment.is_none_or(u32::is_power_of_two), "the alignment is not a power of two");
        self.resources.push(resource);
        Ok(())
    }

    /// Encodes the values and all that they hold, and numbers them.
    ///
    /// # Errors
    /// If a value would not load as itself. The error names its kind.
    pub fn finish(mut self) -> Result<Tables<'c>> {
        self.open_dialect("builtin")?;
        self.encode_values();
        let values: Vec<_> = self.textual.iter().map(|&(_, value)| value).collect();
        let texts = match values[..] {
            [] => Some(Vec::new()),
            _ => fallback::whole::texts(PieceWriter::new(self.ctx, self.mlir_version()), &values, |value| {
                self.ids.contains_key(&value)
            }),
        };
        let is_portable = texts.is_some();
        match texts {
            Some(texts) => self.write_texts(texts),
            None => self.write_pieces(self.ctx)?,
        }
        let count = self.entries.len().max(self.links.len());
        irkind::ensure!(u32::try_from(count).is_ok(), "a file cannot hold 2^32 values or references");
        let fits = |entry: &Entry| entry.links.is_empty() || entry.bytes.len() < 1 << 31;
        irkind::ensure!(self.entries.iter().all(fits), "an entry that refers to others cannot take 2 GiB or more");
        self.check_cost()?;
        Tables::new(self, is_portable)
    }

    /// Refuses a file that a reader would refuse, because its entries stand for far more work than their size.
    fn check_cost(&self) -> Result<()> {
        let (Encoder { bytes, strings, cost, .. }, Some((costliest, _))) = (&self.encoder, self.costliest) else {
            return Ok(());
        };
        let outside = self.tails.values().map(|tail| tail.len()).chain(strings.iter().map(|each| each.len()));
        // Half of the budget is left for the entries that a reader has to start more than once.
        Budget::for_input(self.base.map_or(0, |base| base.bytes.len()) + bytes.len() + outside.sum::<usize>())
            .spend(cost.saturating_mul(2))
            .map_err(|_| {
                let kind = costliest.descriptor();
                Error::new(format_args!(
                    "the values of `{kind}` cannot be saved: loading them is too much work for their size"
                ))
            })
    }

    pub(crate) fn dialect(&mut self, name: &str) -> usize {
        self.dialects.get_index_of(name).unwrap_or_else(|| self.dialects.insert_full(name.into(), None).0)
    }

    fn producer(&self) -> Vec<u8> {
        self.producer.clone().unwrap_or_else(|| default_producer(self.encoder.mlir_version).into())
    }

    /// Records a dialect's version, and gives the encoder its encodings as a reader of the file will find them.
    fn open_dialect(&mut self, name: &str) -> Result<&'static dyn Encodings> {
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
    fn use_value(&mut self, value: AnyHandle<'c>) -> usize {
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
    fn encode_values(&mut self) {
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

    fn write_texts(&mut self, texts: Vec<String>) {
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

    /// Whether every value that has been added has its entry written.
    pub(crate) fn is_all_encoded(&mut self) -> bool {
        self.encode_values();
        self.textual.is_empty()
    }

    pub(crate) fn mlir_version(&self) -> u32 {
        self.encoder.mlir_version
    }
}

impl fmt::Debug for Writer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Writer").field("values", &self.ids.len()).finish_non_exhaustive()
    }
}
