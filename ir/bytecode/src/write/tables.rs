//! Numbers the entries of a file, and lays out its sections.

use super::{Writer, spliced::Spliced};
use crate::{
    Emit, Result, VERSION,
    format::{MAGIC, section, since},
    read::file::File,
    resources::{self, Outgoing, Owner},
};
use irkind::{AsHandle, Root};
use irkind_builtin::Blob;
use std::{cmp::Reverse, fmt, io::Write, ops::Range};

/// The numbered values of a file, ready to be written around your operations. See [`Writer`].
pub struct Tables<'c> {
    writer: Writer<'c>,
    /// The ids of the attributes and of the types, each in the file's order.
    order: [Vec<u32>; 2],
    /// The index of each entry in its table, by id.
    pub(crate) indices: Vec<u32>,
    /// For each dialect that the base file lacks, the index of its name among the strings.
    dialect_names: Vec<usize>,
    is_portable: bool,
}

impl Writer<'_> {
    /// `ids`, in the order that gives the most used entries the shortest indices.
    fn by_use(&self, ids: impl Iterator<Item = u32>) -> Vec<u32> {
        // Most entries are used once, and need no sorting.
        let (mut ids, used_once): (Vec<_>, Vec<_>) = ids.partition(|&id| self.uses[id as usize] > 1);
        ids.sort_by_key(|&id| Reverse(self.uses[id as usize]));
        ids.extend(used_once);
        // Each change of dialect costs a few bytes. Among indices of one length, the order is free to avoid that.
        for len in (0..5).filter(|_| self.dialects.len() > 1) {
            let bound = |len: u32| (if len == 0 { 0 } else { 1u64 << (7 * len) }).min(ids.len() as u64) as usize;
            let same_length = bound(len)..bound(len + 1);
            ids[same_length].sort_by_key(|&id| self.entries[id as usize].dialect);
        }
        ids
    }
}

impl<'c> Tables<'c> {
    pub(super) fn new(mut writer: Writer<'c>, is_portable: bool) -> Result<Self> {
        let mut indices = vec![0; writer.entries.len()];
        let order = [Root::Attribute, Root::Type].map(|root| {
            let ids = (0..writer.entries.len() as u32).filter(|&id| writer.entries[id as usize].root == root);
            let ids = if writer.base.is_some() { ids.collect() } else { writer.by_use(ids) };
            (0..).zip(&ids).for_each(|(index, &id)| indices[id as usize] = index);
            ids
        });
        let (dialects, resources) = writer.base.map_or((0, 0), |base| (base.dialects.len(), base.resources.len()));
        let encoder = &mut writer.encoder;
        let dialect_names =
            writer.dialects.keys().skip(dialects).map(|name| encoder.string_index(name.as_bytes().to_vec())).collect();
        // Each gets its data as it is now.
        for resource in std::mem::take(&mut encoder.resources).iter().skip(resources) {
            let (name, blob, limit) = (resource.name(), resource.blob(), Blob::MAX_COPY_ALIGNMENT);
            irkind::ensure!(
                blob.as_ref().is_none_or(|blob| blob.alignment() <= limit),
                "the resource `{name}` of a `#builtin.dense_resource_elements` cannot be saved, as no alignment above {limit} loads"
            );
            let key = encoder.string_index(name.as_bytes().to_vec());
            writer.resources.push(Outgoing::of_blob(Owner::Dialect(writer.builtin), key, blob));
        }
        Ok(Self { writer, order, indices, dialect_names, is_portable })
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
        self.writer.resources.iter().filter_map(|resource| resource.alignment).max().unwrap_or(1)
    }

    /// Writes the file, in the format of [`VERSION`]. `operations` is one block, and `properties` are the encoded
    /// properties that its operations refer to by index.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&self, operations: &[u8], properties: &[&[u8]], out: impl Write) -> Result<()> {
        let mut table = Vec::new();
        table.emit_varint(properties.len() as u64);
        for encoded in properties {
            table.emit_varint(encoded.len() as u64);
            table.extend_from_slice(encoded);
        }
        self.write_around(operations, Some(&table), out)
    }

    /// Writes the file, given these two sections whole.
    pub(crate) fn write_around(&self, operations: &[u8], properties: Option<&[u8]>, mut out: impl Write) -> Result<()> {
        let (entry_sizes, entries) = self.entries();
        let sections = [
            (section::DIALECTS, self.dialects().into()),
            (section::ENTRY_SIZES, entry_sizes.into()),
            (section::ENTRIES, entries),
            (section::OPERATIONS, operations.into()),
            (section::STRINGS, self.strings()),
        ];
        let ((resource_sizes, resources), properties) =
            (resources::sections(&self.writer.resources), properties.map(Spliced::from));
        let resource_sizes = resource_sizes.into();

        let mut file = Spliced::from(MAGIC.to_vec());
        file.bytes.emit_varint(self.format_version());
        file.bytes.extend(self.writer.producer().into_iter().chain([0]));
        // The resources are optional. They do not come last, so that no truncated file passes for one without them.
        if !self.writer.resources.is_empty() {
            file.section(section::RESOURCE_SIZES, &resource_sizes, 1);
            file.section(section::RESOURCES, &resources, self.alignment() as usize);
        }
        sections.iter().for_each(|(id, contents)| file.section(*id, contents, 1));
        properties.iter().for_each(|properties| file.section(section::PROPERTIES, properties, 1));
        file.chunks().try_for_each(|chunk| out.write_all(chunk))?;
        Ok(out.flush()?)
    }

    fn format_version(&self) -> u64 {
        self.writer.base.map_or(VERSION, |base| base.version)
    }

    /// A part of the base file, or nothing if there is no such file.
    fn inherited(&self, part: impl FnOnce(&File) -> Range<usize>) -> &'c [u8] {
        self.writer.base.map_or(&[], |base| &base.bytes[part(base)])
    }

    /// The sizes are listed from last to first, so the whole table of the base file fits between the new sizes and the
    /// new strings.
    fn strings(&self) -> Spliced<'c> {
        let (encoder, mut section) = (&self.writer.encoder, Spliced::default());
        section.bytes.emit_varint((encoder.first_string + encoder.strings.len()) as u64);
        encoder.strings.iter().rev().for_each(|string| section.bytes.emit_varint(string.len() as u64 + 1));
        section.insert(self.inherited(|base| base.string_table.clone()));
        for string in &encoder.strings {
            section.bytes.extend_from_slice(string);
            section.bytes.push(0);
        }
        section
    }

    fn dialects(&self) -> Vec<u8> {
        let (Writer { dialects, operation_names, base, .. }, mut section) = (&self.writer, Vec::new());
        section.emit_varint(dialects.len() as u64);
        section.extend_from_slice(self.inherited(|base| base.dialect_table.clone()));
        for (&name, version) in
            self.dialect_names.iter().zip(dialects.values().skip(dialects.len() - self.dialect_names.len()))
        {
            match self.format_version() {
                ..since::DIALECT_VERSIONS => section.emit_varint(name as u64),
                _ => section.emit_flagged(name as u64, version.is_some()),
            }
            version.iter().for_each(|version| section.emit_section(section::DIALECT_VERSION, version));
        }
        if base.is_some() {
            return [&section, self.inherited(|base| base.name_table.clone())].concat();
        }
        section.emit_varint(operation_names.len() as u64);
        for group in Vec::from_iter(operation_names).chunk_by(|left, right| left.0 == right.0) {
            section.emit_varint(group[0].0 as u64);
            section.emit_varint(group.len() as u64);
            group.iter().for_each(|&&(_, name, is_registered)| section.emit_flagged(name as u64, is_registered));
        }
        section
    }

    /// The section of the entries' sizes, and that of the entries.
    fn entries(&self) -> (Vec<u8>, Spliced<'c>) {
        let Writer { entries, links, encoder, .. } = &self.writer;
        let (mut sizes, mut data) = (
            Vec::with_capacity(entries.len() + 64),
            Spliced::from(Vec::with_capacity(encoder.bytes.len() + 2 * links.len())),
        );
        self.order.iter().for_each(|ids| sizes.emit_varint(ids.len() as u64));
        let dialect = |&id: &u32| entries[id as usize].dialect;
        for group in self.order.iter().flat_map(|ids| ids.chunk_by(|left, right| dialect(left) == dialect(right))) {
            sizes.emit_varint(dialect(&group[0]).into());
            sizes.emit_varint(group.len() as u64);
            // Kept entries that stand side by side go out as one piece of the base file.
            let mut kept = 0..0;
            for id in group.iter().map(|&id| id as usize) {
                let size = if entries[id].is_kept {
                    kept = if kept.is_empty() { id } else { kept.start }..id + 1;
                    self.inherited(|base| base.entry_range(id..id + 1)).len()
                } else {
                    data.insert(self.inherited(|base| base.entry_range(std::mem::take(&mut kept))));
                    self.entry(id, &mut data)
                };
                sizes.emit_flagged(size as u64, entries[id].is_encoded);
            }
            data.insert(self.inherited(|base| base.entry_range(kept)));
        }
        (sizes, data)
    }

    /// Appends an entry to `data` with an index in place of each stand-in, and returns its size.
    #[inline]
    fn entry(&self, id: usize, data: &mut Spliced<'c>) -> usize {
        let Writer { entries, links, tails, encoder, .. } = &self.writer;
        let entry = &entries[id];
        let (start, bytes, mut next) = (data.len(), &encoder.bytes[entry.bytes.clone()], 0);
        for link in &links[entry.links.start as usize..entry.links.end as usize] {
            let (offset, is_optional) = (link.place as usize >> 1, link.place & 1);
            append(&mut data.bytes, &bytes[next..offset]);
            let index = u64::from(self.indices[link.id as usize]);
            data.bytes.emit_varint(index << is_optional | u64::from(is_optional));
            next = offset + 1;
        }
        append(&mut data.bytes, &bytes[next..]);
        if let Some(tail) = tails.get(&id) {
            data.insert(tail);
        }
        data.len() - start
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
