//! Finds where everything is in a file. It reads the tables of sizes, and nothing that they measure.

use crate::{
    Cursor, Error, Origin, Result, VERSION,
    encodings::versions::{Codec, label},
    format::{BLOB, MAGIC, section},
};
use irkind::{Context, param::SharedBytes, syntax::Budget};
use irkind_builtin::{Blob, Resource};
use std::{num::NonZeroU32, ops::Range, sync::OnceLock};

// The first version of the format that has each of these.
const DIALECT_VERSIONS: u64 = 1;
const OPERATION_NAME_COUNT: u64 = 4;
const REGISTERED_FLAGS: u64 = 5;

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
    /// For each entry, one more than the index of the dialect whose encoding it is in. It is `None` for text.
    encoded_by: Vec<Option<NonZeroU32>>,
    pub(crate) attribute_count: usize,
    pub(crate) resources: Vec<ResourceEntry>,
    pub(crate) operations: Range<usize>,
    pub(crate) properties: Option<Range<usize>>,
}

pub(crate) struct ResourceEntry {
    dialect: usize,
    pub(crate) key: usize,
    kind: u8,
    /// It is empty if the resource has no data.
    range: Range<usize>,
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

        let mut file = Self {
            bytes: bytes.clone(),
            version,
            producer,
            string_starts: string_starts(required(section::STRINGS)?)?,
            dialects: Vec::new(),
            has_builtin_version: false,
            codecs: Vec::new(),
            operation_names: Vec::new(),
            entry_starts: Vec::new(),
            encoded_by: Vec::new(),
            attribute_count: 0,
            resources: Vec::new(),
            operations: required(section::OPERATIONS)?.range(),
            properties: if version < REGISTERED_FLAGS { None } else { Some(required(section::PROPERTIES)?.range()) },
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
        self.encoded_by.len()
    }

    /// The bytes of an entry, and the dialect whose encoding they are in. Text has none.
    #[inline]
    pub(crate) fn entry(&self, slot: usize) -> (Cursor<'_>, Option<usize>) {
        let cursor = Cursor::within(&self.bytes, self.entry_starts[slot]..self.entry_starts[slot + 1]);
        (cursor, self.encoded_by[slot].map(|dialect| dialect.get() as usize - 1))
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
        let version = self.dialects[index].1.clone().map(|range| self.bytes.slice(range));
        let origin = Origin::new(self.bytes.slice(self.producer.clone()), version, self.has_builtin_version);
        let codec = Codec::new(ctx, &label(self.dialect_name(index)), origin)?;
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
        for _ in 0..cursor.count()? {
            let (name, has_version) = self.string_index(&mut cursor, DIALECT_VERSIONS)?;
            let version = if has_version == Some(true) { Some(cursor.section()?.1.range()) } else { None };
            self.has_builtin_version |= version.is_some() && self.string(name) == b"builtin";
            self.dialects.push((name, version));
            self.codecs.push(OnceLock::new());
        }
        if self.version >= OPERATION_NAME_COUNT {
            self.operation_names.reserve(cursor.count()?);
        }
        while !cursor.rest().is_empty() {
            let (dialect, count) = self.group(&mut cursor)?;
            for _ in 0..count {
                let (name, is_registered) = self.string_index(&mut cursor, REGISTERED_FLAGS)?;
                self.operation_names.push((dialect, name, is_registered));
            }
        }
        Ok(())
    }

    fn read_entries(&mut self, mut sizes: Cursor<'_>, mut data: Cursor<'_>) -> Result<()> {
        self.attribute_count = sizes.count()?;
        let total = self.attribute_count + sizes.count()?;
        self.encoded_by.reserve_exact(total);
        self.entry_starts.reserve_exact(total + 1);
        self.entry_starts.push(data.offset());
        while self.entry_count() < total {
            let (dialect, count) = self.group(&mut sizes)?;
            let dialect = u32::try_from(dialect + 1).map_err(|_| sizes.error("there are too many dialects"))?;
            if count > total - self.entry_count() {
                return Err(sizes.error(format_args!("there are more than the {total} entries that were announced")));
            }
            for _ in 0..count {
                let (size, is_encoded) = sizes.flagged()?;
                data.bytes(size)?;
                self.entry_starts.push(data.offset());
                self.encoded_by.push(NonZeroU32::new(dialect).filter(|_| is_encoded));
            }
        }
        sizes.finish("the sizes of the attributes and types")
    }

    fn read_resources(&mut self, mut sizes: Cursor<'_>, mut data: Cursor<'_>) -> Result<()> {
        // The first groups belong to tools and not to dialects. No value can refer to them.
        let mut external_groups = sizes.count()?;
        while external_groups > 0 || !sizes.rest().is_empty() {
            let is_external = external_groups > 0;
            let (dialect, count) = if is_external {
                external_groups -= 1;
                (index(&mut sizes, self.string_count(), "string")?, sizes.count()?)
            } else {
                self.group(&mut sizes)?
            };
            for _ in 0..count {
                let key = index(&mut sizes, self.string_count(), "string")?;
                let (range, kind) = (data.part(sizes.varint()?)?.range(), sizes.byte()?);
                self.resources.extend((!is_external).then_some(ResourceEntry { dialect, key, kind, range }));
            }
        }
        Ok(())
    }

    /// The alignment of a resource's data and where that is, if it has any.
    pub(crate) fn blob(&self, index: usize) -> Result<Option<(u32, Range<usize>)>> {
        let entry = &self.resources[index];
        let mut cursor = Cursor::within(&self.bytes, entry.range.clone());
        if self.dialect_name(entry.dialect) != b"builtin" || entry.kind != BLOB {
            return Err(cursor.error("expected a blob of the builtin dialect, found another kind of resource"));
        }
        if entry.range.is_empty() {
            return Ok(None);
        }
        // MLIR writes the alignment 0 for a blob that never had data.
        let (alignment, size) = (cursor.varint()?.max(1), cursor.varint()?);
        let alignment = u32::try_from(alignment).map_err(|_| cursor.error("the alignment is above 2^31"))?;
        cursor.skip_padding(alignment.into())?;
        Ok(Some((alignment, cursor.part(size)?.range())))
    }

    /// A new resource, whose blob stays in the file unless the file's bytes are less aligned than the blob must be.
    pub(crate) fn resource(&self, index: usize, budget: &mut Budget) -> Result<Resource> {
        let blob = self.blob(index)?.map(|(alignment, range)| {
            Blob::from_owner(self.bytes.slice(range.clone()), alignment)
                .or_else(|_| budget.spend(alignment.into()).and_then(|()| Blob::copy_of(&self.bytes[range], alignment)))
        });
        let (blob, key) = (blob.transpose()?, self.string(self.resources[index].key));
        budget.spend(key.len() as u64)?;
        Ok(Resource::new(str::from_utf8(key).map_err(|_| Error::new("the key of a resource is not UTF-8"))?, blob))
    }
}

/// The section lists the sizes of the strings from last to first, and then holds the strings from first to last.
fn string_starts(mut cursor: Cursor<'_>) -> Result<Vec<usize>> {
    let mut starts = vec![cursor.range().end; cursor.count()? + 1];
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
