//! Finds where everything is in a file. It reads the tables of sizes, and nothing that they measure.

use crate::{
    Cursor, Error, Origin, Result, VERSION,
    encodings::versions::{Codec, LATEST_MLIR, label},
    format::{MAGIC, section, since},
    resources::Place,
};
use irkind::{Buffer, Context, Printer, Root, param::SharedBytes};
use std::{ops::Range, sync::OnceLock};

/// A file and its tables. Strings and dialects are given by their indices, all of which have been checked.
pub(crate) struct File {
    pub(crate) bytes: SharedBytes,
    pub(crate) version: u64,
    pub(crate) producer: Range<usize>,
    /// Where each string starts, and then where the last one ends. Each ends in a zero byte.
    string_starts: Vec<usize>,
    /// The name of each dialect, and where its version is.
    pub(crate) dialects: Vec<(usize, Option<Range<usize>>)>,
    has_builtin_version: bool,
    /// The encodings of each dialect, once one of its entries has needed them.
    codecs: Vec<OnceLock<Box<Codec>>>,
    /// The dialect and the name of each operation, and whether the writer knew it.
    pub(crate) operation_names: Vec<(usize, usize, Option<bool>)>,
    /// Where each attribute starts, then each type, and then where the last entry ends.
    entry_starts: Vec<usize>,
    /// For each entry, the index of its dialect, shifted left by one. The low bit says that it is encoded, and not text.
    entry_dialects: Vec<u32>,
    pub(crate) attribute_count: usize,
    pub(crate) resources: Vec<Place>,
    pub(crate) external_resources: Vec<Place>,
    pub(crate) operations: Range<usize>,
    pub(crate) properties: Option<Range<usize>>,
    /// Where the tables of strings and of dialects are, without their counts, and then that of the operations' names.
    pub(crate) string_table: Range<usize>,
    pub(crate) dialect_table: Range<usize>,
    pub(crate) name_table: Range<usize>,
    is_worth_keeping: OnceLock<bool>,
}

/// An attribute or a type, before it is read.
pub(crate) struct Entry<'f> {
    pub(crate) cursor: Cursor<'f>,
    pub(crate) dialect: usize,
    /// Whether it is in an encoding of its dialect, and not text.
    pub(crate) is_encoded: bool,
}

impl File {
    /// Opens the file that takes up `range` of `bytes`.
    pub(crate) fn open(bytes: &SharedBytes, range: Range<usize>) -> Result<Self> {
        let mut cursor = Cursor::within(bytes, range);
        if !cursor.rest().starts_with(MAGIC) {
            return Err(cursor.error("this is not MLIR bytecode, which starts with `ML\\xEFR`"));
        }
        cursor.bytes(MAGIC.len() as u64)?;
        let (start, version) = (cursor.offset(), cursor.varint()?);
        if version > VERSION {
            let message = format!("the version {version} is newer than {VERSION}, the latest that can be read");
            return Err(Error::new(message).or_at(start));
        }
        let producer = cursor.part(cursor.rest().iter().take_while(|&&byte| byte != 0).count() as u64)?.range();
        cursor.byte()?;

        let mut sections: [Option<Cursor<'_>>; section::PROPERTIES as usize + 1] = Default::default();
        while !cursor.rest().is_empty() {
            let (start, (id, contents)) = (cursor.offset(), cursor.section()?);
            let Some(place @ None) = sections.get_mut(usize::from(id)) else {
                return Err(Error::new(format_args!("the section {id} is unknown or repeated")).or_at(start));
            };
            *place = Some(contents);
        }
        let optional = |id: u8| sections[usize::from(id)].clone();
        let required = |id| optional(id).ok_or_else(|| cursor.error(format_args!("the section {id} is missing")));

        let mut strings = required(section::STRINGS)?;
        let string_count = strings.count()?;
        let mut file = Self {
            bytes: bytes.clone(),
            version,
            producer,
            string_table: strings.range(),
            string_starts: string_starts(string_count, strings)?,
            dialects: Vec::new(),
            has_builtin_version: false,
            codecs: Vec::new(),
            operation_names: Vec::new(),
            entry_starts: Vec::new(),
            entry_dialects: Vec::new(),
            attribute_count: 0,
            resources: Vec::new(),
            external_resources: Vec::new(),
            dialect_table: 0..0,
            name_table: 0..0,
            is_worth_keeping: OnceLock::new(),
            operations: required(section::OPERATIONS)?.range(),
            properties: if version < since::PROPERTIES { None } else { Some(required(section::PROPERTIES)?.range()) },
        };
        file.read_dialects(required(section::DIALECTS)?)?;
        file.read_entries(required(section::ENTRY_SIZES)?, required(section::ENTRIES)?)?;
        if optional(section::RESOURCES).or(optional(section::RESOURCE_SIZES)).is_some() {
            file.read_resources(required(section::RESOURCE_SIZES)?, required(section::RESOURCES)?)?;
        }
        Ok(file)
    }

    #[inline]
    pub(crate) fn string_count(&self) -> usize {
        self.string_starts.len() - 1
    }

    #[inline]
    pub(crate) fn string(&self, index: usize) -> &[u8] {
        &self.bytes[self.string_starts[index]..self.string_starts[index + 1] - 1]
    }

    #[inline]
    pub(crate) fn entry_count(&self) -> usize {
        self.entry_dialects.len()
    }

    /// Reads a reference to a string.
    #[inline(always)]
    pub(crate) fn read_string(&self, cursor: &mut Cursor<'_>) -> Result<&[u8]> {
        Ok(self.string(index(cursor, self.string_count(), "string")?))
    }

    /// The entry in `slot`, which is its index, with the types counted after the attributes.
    #[inline]
    pub(crate) fn entry(&self, slot: usize) -> Entry<'_> {
        let (cursor, bits) = (Cursor::within(&self.bytes, self.entry_range(slot..slot + 1)), self.entry_dialects[slot]);
        Entry { cursor, dialect: bits as usize >> 1, is_encoded: bits & 1 == 1 }
    }

    /// Where the entries in `slots` are.
    #[inline]
    pub(crate) fn entry_range(&self, slots: Range<usize>) -> Range<usize> {
        self.entry_starts[slots.start]..self.entry_starts[slots.end]
    }

    /// The entry that has the byte at `offset`.
    pub(crate) fn slot_at(&self, offset: usize) -> Option<usize> {
        self.entry_starts
            .partition_point(|&start| start <= offset)
            .checked_sub(1)
            .filter(|&slot| slot < self.entry_count())
    }

    #[inline]
    pub(crate) fn root(&self, slot: usize) -> Root {
        if slot < self.attribute_count { Root::Attribute } else { Root::Type }
    }

    #[inline]
    pub(crate) fn slot(&self, root: Root, index: u64) -> Result<usize> {
        let attributes = self.attribute_count;
        match root {
            Root::Attribute => in_range(index, attributes, "attribute"),
            Root::Type => in_range(index, self.entry_count() - attributes, "type").map(|index| attributes + index),
        }
    }

    /// Reads a reference to an entry, and returns its slot.
    pub(crate) fn reference(&self, root: Root, cursor: &mut Cursor<'_>) -> Result<usize> {
        let start = cursor.offset();
        self.slot(root, cursor.varint()?).map_err(|error| error.or_at(start))
    }

    /// Whether large dense elements should stay in the file's bytes, which `ctx` then keeps for good. They must be most
    /// of the file, and no entry may be bound to fail for want of its dialect.
    pub(crate) fn is_worth_keeping(&self, ctx: &Context) -> bool {
        *self.is_worth_keeping.get_or_init(|| {
            let is_loaded =
                Vec::from_iter((0..self.dialects.len()).map(|index| ctx.has_dialect(&label(self.dialect_name(index)))));
            let entries = || (0..self.entry_count()).map(|slot| self.entry(slot));
            let sizes = entries().map(|entry| entry.cursor.rest().len());
            sizes.filter(|&size| size >= Buffer::SHARED_FROM).sum::<usize>() > self.bytes.len() / 2
                && entries().all(|entry| {
                    if entry.is_encoded { self.codec(ctx, entry.dialect).is_ok() } else { is_loaded[entry.dialect] }
                })
        })
    }

    /// The release of MLIR that entries added to the file are written for: the earliest that it may be from.
    pub(crate) fn mlir_version(&self) -> u32 {
        let earliest = self.origin(None).mlir_versions().map_or(0, |releases| *releases.start());
        earliest.clamp(Printer::DEFAULT_MLIR_VERSION, LATEST_MLIR)
    }

    fn origin(&self, dialect_version: Option<Range<usize>>) -> Origin {
        let version = dialect_version.map(|range| self.bytes.slice(range));
        Origin::new(self.bytes.slice(self.producer.clone()), version, self.has_builtin_version)
    }

    pub(crate) fn dialect_name(&self, index: usize) -> &[u8] {
        self.string(self.dialects[index].0)
    }

    /// The encodings of the dialect at `index`.
    #[inline]
    pub(crate) fn codec(&self, ctx: &Context, index: usize) -> Result<&Codec> {
        self.codecs[index].get().map_or_else(|| self.find_codec(ctx, index), |codec| Ok(codec))
    }

    #[cold]
    fn find_codec(&self, ctx: &Context, index: usize) -> Result<&Codec> {
        let codec = Codec::new(ctx, &label(self.dialect_name(index)), self.origin(self.dialects[index].1.clone()))?;
        Ok(self.codecs[index].get_or_init(|| Box::new(codec)))
    }

    /// Reads the index of a string, which carries a flag in files of the version `flagged_from` and later.
    fn string_index(&self, cursor: &mut Cursor<'_>, flagged_from: u64) -> Result<(usize, Option<bool>)> {
        let (start, raw) = (cursor.offset(), cursor.varint()?);
        let (index, flag) = if self.version < flagged_from { (raw, None) } else { (raw >> 1, Some(raw & 1 == 1)) };
        Ok((in_range(index, self.string_count(), "string").map_err(|error| error.or_at(start))?, flag))
    }

    /// Reads how a group of one dialect's items starts: the dialect, and the number of items.
    fn group(&self, cursor: &mut Cursor<'_>) -> Result<(usize, usize)> {
        Ok((index(cursor, self.dialects.len(), "dialect")?, cursor.count()?))
    }

    fn read_dialects(&mut self, mut cursor: Cursor<'_>) -> Result<()> {
        let (count, start) = (cursor.count()?, cursor.offset());
        for _ in 0..count {
            let (name, has_version) = self.string_index(&mut cursor, since::DIALECT_VERSIONS)?;
            let version = if has_version == Some(true) { Some(cursor.section()?.1.range()) } else { None };
            self.has_builtin_version |= version.is_some() && self.string(name) == b"builtin";
            self.dialects.push((name, version));
            self.codecs.push(OnceLock::new());
        }
        (self.dialect_table, self.name_table) = (start..cursor.offset(), cursor.range());
        if self.version >= since::OPERATION_NAME_COUNT {
            self.operation_names.reserve(cursor.count()?);
        }
        while !cursor.rest().is_empty() {
            let (dialect, count) = self.group(&mut cursor)?;
            for _ in 0..count {
                let (name, is_registered) = self.string_index(&mut cursor, since::PROPERTIES)?;
                self.operation_names.push((dialect, name, is_registered));
            }
        }
        Ok(())
    }

    fn read_entries(&mut self, mut sizes: Cursor<'_>, data: Cursor<'_>) -> Result<()> {
        self.attribute_count = sizes.count()?;
        let total = self.attribute_count + sizes.count()?;
        let (mut starts, mut dialects) = (Vec::with_capacity(total + 1), Vec::with_capacity(total));
        let (mut offset, end) = (data.offset(), data.range().end);
        starts.push(offset);
        while dialects.len() < total {
            let (dialect, count) = self.group(&mut sizes)?;
            let dialect = u32::try_from(dialect << 1).map_err(|_| sizes.error("there are too many dialects"))?;
            if count > total - dialects.len() {
                return Err(sizes.error(format_args!("there are more than the {total} entries that were announced")));
            }
            for _ in 0..count {
                let (size, is_encoded) = sizes.flagged()?;
                if size > (end - offset) as u64 {
                    return Err(sizes.error("the size of an attribute or a type does not fit its section"));
                }
                offset += size as usize;
                starts.push(offset);
                dialects.push(dialect | u32::from(is_encoded));
            }
        }
        (self.entry_starts, self.entry_dialects) = (starts, dialects);
        sizes.finish("the sizes of the attributes and types")
    }
}

/// The section lists the sizes of the strings from last to first, and then holds the strings from first to last.
fn string_starts(count: usize, mut cursor: Cursor<'_>) -> Result<Vec<usize>> {
    let mut starts = vec![cursor.range().end; count + 1];
    for index in (1..starts.len()).rev() {
        let size = usize::try_from(cursor.varint()?).ok().filter(|&size| size > 0);
        let start = size.and_then(|size| starts[index].checked_sub(size)).filter(|&start| start >= cursor.offset());
        starts[index - 1] = start.ok_or_else(|| cursor.error("the size of a string does not fit its section"))?;
    }
    if starts[0] == cursor.offset() { Ok(starts) } else { Err(cursor.error("the strings do not fill their section")) }
}

/// Reads an index into a table of `len` items.
#[inline(always)]
pub(crate) fn index(cursor: &mut Cursor<'_>, len: usize, what: &str) -> Result<usize> {
    let start = cursor.offset();
    in_range(cursor.varint()?, len, what).map_err(|error| error.or_at(start))
}

#[inline]
pub(crate) fn in_range(index: u64, len: usize, what: &str) -> Result<usize> {
    let checked = usize::try_from(index).ok().filter(|&index| index < len);
    checked.ok_or_else(|| out_of_range(index, len, what))
}

#[cold]
fn out_of_range(index: u64, len: usize, what: &str) -> Error {
    Error::new(format_args!("there is no {what} {index}: the file has {len}"))
}
