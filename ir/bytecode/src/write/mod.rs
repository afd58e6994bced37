//! Gathers the values that a file will hold.

mod by_address;
pub(crate) mod encoder;
mod entries;
mod extend;
pub(crate) mod spliced;
pub(crate) mod tables;

use crate::{Error, ResourceData, Result, fallback, read::file::File, resources::Outgoing};
use by_address::ByAddress;
use encoder::Encoder;
use entries::Kind;
use indexmap::IndexMap;
use irkind::{AnyHandle, AsHandle, Context, Root, TypeId, save::PieceWriter, syntax::Budget};
use rustc_hash::FxHashMap;
use std::{collections::HashMap, fmt, hash::BuildHasherDefault, ops::Range};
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
    /// Readers tell the [release of MLIR](crate::Origin::mlir_versions) from it. `toyc for MLIR22` names one. With a name that does not,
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
}

impl fmt::Debug for Writer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Writer").field("values", &self.ids.len()).finish_non_exhaustive()
    }
}
