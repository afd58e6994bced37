//! Numbers the entries of a file, and lays out its sections.

use super::{BUILTIN, Writer};
use crate::{
    Emit, Result, VERSION,
    format::{BLOB, IS_ALIGNED, MAGIC, PADDING, section},
};
use irkind::{AsHandle, Root};
use irkind_builtin::Blob;
use std::{borrow::Cow, cmp::Reverse, fmt, io::Write};

/// The numbered values of a file, ready to be written around your operations. See [`Writer`].
pub struct Tables<'c> {
    writer: Writer<'c>,
    /// The ids of the attributes and of the types, each in the file's order.
    order: [Vec<u32>; 2],
    /// The index of each entry in its table, by id.
    pub(crate) indices: Vec<u32>,
    /// The index of each dialect's name among the strings.
    dialect_names: Vec<usize>,
    /// The same for the key of each resource, with its data as it was when the writer finished.
    resources: Vec<(usize, Option<Blob>)>,
    is_portable: bool,
}

/// Bytes, with large borrowed data that belongs between them and is not copied.
#[derive(Default)]
struct Spliced<'a> {
    bytes: Vec<u8>,
    /// Each with its place in `bytes`.
    inserts: Vec<(usize, &'a [u8])>,
    inserted_len: usize,
}

impl<'a> Spliced<'a> {
    fn len(&self) -> usize {
        self.bytes.len() + self.inserted_len
    }

    fn insert(&mut self, data: &'a [u8]) {
        if !data.is_empty() {
            self.inserts.push((self.bytes.len(), data));
            self.inserted_len += data.len();
        }
    }

    fn pad(&mut self, alignment: usize) {
        self.bytes.resize(self.bytes.len() + self.len().wrapping_neg() % alignment, PADDING);
    }

    fn section(&mut self, id: u8, contents: &'a Spliced<'_>, alignment: usize) {
        self.bytes.push(if alignment > 1 { id | IS_ALIGNED } else { id });
        self.bytes.emit_varint(contents.len() as u64);
        if alignment > 1 {
            self.bytes.emit_varint(alignment as u64);
            self.pad(alignment);
        }
        contents.chunks().for_each(|chunk| self.insert(chunk));
    }

    fn chunks(&self) -> impl Iterator<Item = &[u8]> {
        let mut start = 0;
        let inserts = self.inserts.iter().copied().chain([(self.bytes.len(), &[][..])]);
        inserts.flat_map(move |(end, data)| [&self.bytes[std::mem::replace(&mut start, end)..end], data])
    }
}

impl From<Vec<u8>> for Spliced<'_> {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, ..Self::default() }
    }
}

impl<'c> Tables<'c> {
    pub(super) fn new(mut writer: Writer<'c>, is_portable: bool) -> Self {
        let (entries, mut indices) = (&writer.entries, vec![0; writer.entries.len()]);
        let order = [Root::Attribute, Root::Type].map(|root| {
            // Most entries are used once, and need no sorting.
            let (mut ids, used_once): (Vec<_>, Vec<_>) = (0..entries.len() as u32)
                .filter(|&id| entries[id as usize].root == root)
                .partition(|&id| writer.uses[id as usize] > 1);
            ids.sort_by_key(|&id| Reverse(writer.uses[id as usize]));
            ids.extend(used_once);
            // Each change of dialect costs a few bytes. Among indices of one length, the order is free to avoid that.
            for len in (0..5).filter(|_| writer.dialects.len() > 1) {
                let bound = |len: u32| (if len == 0 { 0 } else { 1u64 << (7 * len) }).min(ids.len() as u64) as usize;
                let same_length = bound(len)..bound(len + 1);
                ids[same_length].sort_by_key(|&id| entries[id as usize].dialect);
            }
            (0..).zip(&ids).for_each(|(index, &id)| indices[id as usize] = index);
            ids
        });
        let encoder = &mut writer.encoder;
        let mut string = |name: &str| encoder.strings.insert_full(Cow::Owned(name.into())).0;
        let dialect_names = writer.dialects.keys().map(|name| string(name)).collect();
        let resources = encoder.resources.iter().map(|resource| (string(resource.name()), resource.blob())).collect();
        Self { writer, order, indices, dialect_names, resources, is_portable }
    }

    /// The index of an attribute among the attributes, or of a type among the types, if it was added to the writer.
    pub fn index(&self, value: impl AsHandle<'c>) -> Option<u64> {
        self.writer.ids.get(&value.as_handle().erase()).map(|&id| self.indices[id].into())
    }

    /// Whether every entry is in a form that MLIR's format defines. If not, only irkind reads the file.
    ///
    /// MLIR's form for a kind with no encoding is its whole text. That cannot share a distinct attribute with another
    /// entry or hold a resource, and it repeats shared parts, which may take exponential room.
    pub fn is_portable(&self) -> bool {
        self.is_portable
    }

    /// What the file must be aligned to in memory for its blobs to be used in place.
    pub(crate) fn alignment(&self) -> u32 {
        self.resources.iter().filter_map(|(_, blob)| blob.as_ref().map(Blob::alignment)).max().unwrap_or(1)
    }

    /// Writes the file, in the format of [`VERSION`]. `operations` is one block, and `properties` are the encoded
    /// properties that its operations refer to by index.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&self, operations: &[u8], properties: &[&[u8]], mut out: impl Write) -> Result<()> {
        let (mut block, mut property_table) = (Spliced::default(), Vec::new());
        block.insert(operations);
        property_table.emit_varint(properties.len() as u64);
        for encoded in properties {
            property_table.emit_varint(encoded.len() as u64);
            property_table.extend_from_slice(encoded);
        }
        let ((entry_sizes, entries), (resource_sizes, resources)) = (self.entries(), self.resources());
        let sections = [
            (section::DIALECTS, self.dialects().into()),
            (section::ENTRY_SIZES, entry_sizes.into()),
            (section::ENTRIES, entries),
            (section::OPERATIONS, block),
            (section::STRINGS, self.strings().into()),
            (section::PROPERTIES, property_table.into()),
        ];
        let resource_sizes = resource_sizes.into();

        let mut file = Spliced::from(MAGIC.to_vec());
        file.bytes.emit_varint(VERSION);
        file.bytes.extend(self.writer.producer().into_iter().chain([0]));
        // The resources are optional. They do not come last, so that no truncated file passes for one without them.
        if !self.resources.is_empty() {
            file.section(section::RESOURCE_SIZES, &resource_sizes, 1);
            file.section(section::RESOURCES, &resources, self.alignment() as usize);
        }
        sections.iter().for_each(|(id, contents)| file.section(*id, contents, 1));
        file.chunks().try_for_each(|chunk| out.write_all(chunk))?;
        Ok(out.flush()?)
    }

    fn strings(&self) -> Vec<u8> {
        let (strings, mut section) = (&self.writer.encoder.strings, Vec::new());
        section.emit_varint(strings.len() as u64);
        strings.iter().rev().for_each(|string| section.emit_varint(string.len() as u64 + 1));
        for string in strings {
            section.extend_from_slice(string);
            section.push(0);
        }
        section
    }

    fn dialects(&self) -> Vec<u8> {
        let (Writer { dialects, operation_names, .. }, mut section) = (&self.writer, Vec::new());
        section.emit_varint(dialects.len() as u64);
        for (&name, version) in self.dialect_names.iter().zip(dialects.values()) {
            section.emit_flagged(name as u64, version.is_some());
            version.iter().for_each(|version| section.emit_section(section::DIALECT_VERSION, version));
        }
        section.emit_varint(operation_names.len() as u64);
        for group in Vec::from_iter(operation_names).chunk_by(|left, right| left.0 == right.0) {
            section.emit_varint(group[0].0 as u64);
            section.emit_varint(group.len() as u64);
            group.iter().for_each(|&&(_, name, is_registered)| section.emit_flagged(name as u64, is_registered));
        }
        section
    }

    /// The section of the entries' sizes, and that of the entries, with an index in place of each stand-in.
    fn entries(&self) -> (Vec<u8>, Spliced<'c>) {
        let Writer { entries, links, tails, encoder, .. } = &self.writer;
        let (mut sizes, mut data) =
            (Vec::new(), Spliced::from(Vec::with_capacity(encoder.bytes.len() + 2 * links.len())));
        self.order.iter().for_each(|ids| sizes.emit_varint(ids.len() as u64));
        let dialect = |&id: &u32| entries[id as usize].dialect;
        for group in self.order.iter().flat_map(|ids| ids.chunk_by(|left, right| dialect(left) == dialect(right))) {
            sizes.emit_varint(dialect(&group[0]).into());
            sizes.emit_varint(group.len() as u64);
            for &id in group {
                let entry = &entries[id as usize];
                let (start, bytes, mut next) = (data.len(), &encoder.bytes[entry.bytes.clone()], 0);
                for link in &links[entry.links.start as usize..entry.links.end as usize] {
                    let (offset, is_optional) = (link.place as usize >> 1, link.place & 1);
                    append(&mut data.bytes, &bytes[next..offset]);
                    let index = u64::from(self.indices[link.id as usize]);
                    data.bytes.emit_varint(index << is_optional | u64::from(is_optional));
                    next = offset + 1;
                }
                append(&mut data.bytes, &bytes[next..]);
                if let Some(tail) = tails.get(&(id as usize)) {
                    data.insert(tail);
                }
                sizes.emit_flagged((data.len() - start) as u64, entry.is_encoded);
            }
        }
        (sizes, data)
    }

    /// The section of the resources' keys and sizes, and that of their data.
    fn resources(&self) -> (Vec<u8>, Spliced<'_>) {
        let (mut sizes, mut data) = (Vec::new(), Spliced::default());
        // There is no group of a tool's resources, and one of the builtin dialect's.
        [0, BUILTIN, self.resources.len()].into_iter().for_each(|number| sizes.emit_varint(number as u64));
        for (key, blob) in &self.resources {
            let start = data.len();
            if let Some(blob) = blob {
                data.bytes.emit_varint(blob.alignment().into());
                data.bytes.emit_varint(blob.len() as u64);
                data.pad(blob.alignment() as usize);
                data.insert(blob);
            }
            sizes.emit_varint(*key as u64);
            sizes.emit_varint((data.len() - start) as u64);
            sizes.push(BLOB);
        }
        (sizes, data)
    }
}

/// `extend_from_slice`, without a call to `memcpy` for the byte or two that mostly lie between two references.
#[inline(always)]
fn append(out: &mut Vec<u8>, bytes: &[u8]) {
    if bytes.len() <= 4 { bytes.iter().for_each(|&byte| out.push(byte)) } else { out.extend_from_slice(bytes) }
}

impl fmt::Debug for Tables<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [attributes, types] = self.order.each_ref().map(Vec::len);
        f.debug_struct("Tables").field("attributes", &attributes).field("types", &types).finish_non_exhaustive()
    }
}
