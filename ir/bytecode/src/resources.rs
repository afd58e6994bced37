//! The resources of a file: data that is held by key, for a dialect or for a tool.

use crate::{
    Cursor, Emit, Error, Reader, Result,
    encodings::versions::label,
    read::file::{File, index},
    write::spliced::Spliced,
};
use irkind::{Context, Resources, param::SharedBytes, syntax::Budget};
use irkind_builtin::{Blob, Resource};
use std::ops::{Deref, Range};

// The kinds of resource.
const BLOB: u8 = 0;
const BOOL: u8 = 1;
const STRING: u8 = 2;

/// A resource, as a file holds it.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct ResourceEntry<'f> {
    /// The name of the dialect or the tool that it belongs to.
    pub owner: &'f [u8],
    /// Its name among those of its owner.
    pub key: &'f [u8],
    /// Its data. A dialect's resource may have none.
    pub data: Option<ResourceData<'f>>,
}

/// The data of a [`ResourceEntry`].
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum ResourceData<'f> {
    /// Bytes, and the power of two that their offset in the file is a multiple of.
    Blob(SharedBytes, u32),
    /// A boolean.
    Bool(bool),
    /// A string.
    String(&'f [u8]),
}

impl Reader<'_> {
    /// The resources that belong to tools, such as the pipeline in a crash reproducer. No value refers to them.
    /// [`rewrite`](Self::rewrite) keeps them, and [`Writer::add_external_resource`](crate::Writer::add_external_resource)
    /// puts one in another file. One that is damaged is an error.
    pub fn external_resources(&self) -> impl ExactSizeIterator<Item = Result<ResourceEntry<'_>>> {
        self.file.external_resources.iter().map(|place| place.entry(&self.file))
    }

    /// The resources that belong to dialects, by the index that entries and properties refer to them with.
    pub fn dialect_resources(&self) -> impl ExactSizeIterator<Item = Result<ResourceEntry<'_>>> {
        self.file.resources.iter().map(|place| place.entry(&self.file))
    }
}

/// Whose a resource is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owner {
    /// The index of the tool's name among the strings.
    Tool(usize),
    Dialect(usize),
}

/// Where a resource is in a file that is being read.
pub(crate) struct Place {
    owner: Owner,
    pub(crate) key: usize,
    kind: u8,
    /// It is empty if the resource has no data.
    range: Range<usize>,
}

impl File {
    /// Reads the table of resources. It has the groups of tools first, and then those of dialects.
    pub(crate) fn read_resources(&mut self, mut sizes: Cursor<'_>, mut data: Cursor<'_>) -> Result<()> {
        let (mut tools, strings) = (0..sizes.count()?, self.string_count());
        while !tools.is_empty() || !sizes.rest().is_empty() {
            let (owner, list) = match tools.next() {
                Some(_) => (Owner::Tool(index(&mut sizes, strings, "string")?), &mut self.external_resources),
                None => (Owner::Dialect(index(&mut sizes, self.dialects.len(), "dialect")?), &mut self.resources),
            };
            for _ in 0..sizes.count()? {
                let key = index(&mut sizes, strings, "string")?;
                let (range, kind) = (data.part(sizes.varint()?)?.range(), sizes.byte()?);
                list.push(Place { owner, key, kind, range });
            }
        }
        Ok(())
    }

    /// The index of the builtin dialect's resource with this key.
    pub(crate) fn builtin_resource(&self, key: &str) -> Option<usize> {
        let is_builtin = |owner| matches!(owner, Owner::Dialect(dialect) if self.dialect_name(dialect) == b"builtin");
        self.resources.iter().position(|place| self.string(place.key) == key.as_bytes() && is_builtin(place.owner))
    }

    /// Refuses a text entry of `dialect` that has the key of one of that dialect's resources in the table. A dialect
    /// reads its resources only from text, so the value would lack its data.
    pub(crate) fn check_text_resources(
        &self,
        ctx: &Context,
        dialect: usize,
        text: &[u8],
        budget: &mut Budget,
    ) -> Result<()> {
        let name = label(self.dialect_name(dialect));
        if name == "builtin" || ctx.dialect_interface::<dyn Resources>(&name).is_none() {
            return Ok(());
        }
        budget.spend(self.resources.len() as u64 / 8)?;
        for place in
            self.resources.iter().filter(|place| place.owner == Owner::Dialect(dialect) && !place.range.is_empty())
        {
            let key = label(self.string(place.key));
            budget.spend(text.len() as u64)?;
            irkind::ensure!(
                !String::from_utf8_lossy(text).contains(&key),
                "the entry refers to the resource `{}` of `{name}`, which only `Reader::dialect_resources` can read",
                key.escape_debug()
            );
        }
        Ok(())
    }
}

impl Place {
    pub(crate) fn entry<'f>(&self, file: &'f File) -> Result<ResourceEntry<'f>> {
        let mut cursor = Cursor::within(&file.bytes, self.range.clone());
        let data = match self.kind {
            _ if self.range.is_empty() => None,
            BLOB => self.blob(file)?.map(|(range, alignment)| ResourceData::Blob(file.bytes.slice(range), alignment)),
            BOOL => Some(ResourceData::Bool(cursor.byte()? != 0)),
            STRING => Some(ResourceData::String(file.string(index(&mut cursor, file.string_count(), "string")?))),
            kind => return Err(cursor.error(format_args!("no kind of resource has the number {kind}"))),
        };
        let owner = match self.owner {
            Owner::Tool(name) => file.string(name),
            Owner::Dialect(dialect) => file.dialect_name(dialect),
        };
        Ok(ResourceEntry { owner, key: file.string(self.key), data })
    }

    /// Where its bytes are and their alignment, if it is a blob with data.
    pub(crate) fn blob(&self, file: &File) -> Result<Option<(Range<usize>, u32)>> {
        if self.kind != BLOB || self.range.is_empty() {
            return Ok(None);
        }
        let mut cursor = Cursor::within(&file.bytes, self.range.clone());
        // MLIR writes the alignment 0 for a blob that never had data.
        let (alignment, size) = (cursor.varint()?.max(1), cursor.varint()?);
        let alignment = u32::try_from(alignment).map_err(|_| cursor.error("the alignment is above 2^31"))?;
        cursor.skip_padding(alignment.into())?;
        Ok(Some((cursor.part(size)?.range(), alignment)))
    }

    /// A new resource of the builtin dialect. Its blob stays in the file, unless the file's bytes are less aligned
    /// than the blob must be.
    pub(crate) fn load(&self, file: &File, budget: &mut Budget) -> Result<Resource> {
        let ResourceEntry { owner, key, data } = self.entry(file)?;
        let blob = match (owner, data) {
            (b"builtin", None) => None,
            (b"builtin", Some(ResourceData::Blob(bytes, alignment))) => Some(
                Blob::from_owner(bytes.clone(), alignment)
                    .or_else(|_| budget.spend(alignment.into()).and_then(|()| Blob::copy_of(&bytes, alignment)))?,
            ),
            _ => return Err(Error::new("expected a blob of the builtin dialect, found another kind of resource")),
        };
        budget.spend(key.len() as u64)?;
        Ok(Resource::new(str::from_utf8(key).map_err(|_| Error::new("the key of a resource is not UTF-8"))?, blob))
    }

    /// The same resource, for a file with the same strings and dialects. If it has been `loaded`, it gets the data
    /// that it has now.
    pub(crate) fn copy(&self, file: &File, loaded: Option<&Resource>) -> Result<Outgoing> {
        let (&Self { owner, key, kind, .. }, blob) = (self, self.blob(file)?);
        let (range, alignment) = blob.map_or((self.range.clone(), None), |(range, alignment)| (range, Some(alignment)));
        let unchanged = || Outgoing { owner, key, kind, alignment, bytes: Box::new(file.bytes.slice(range)) };
        Ok(loaded.map_or_else(unchanged, |resource| Outgoing::of_blob(owner, key, resource.blob())))
    }
}

/// A resource of a file that is being written.
pub(crate) struct Outgoing {
    owner: Owner,
    key: usize,
    kind: u8,
    /// Only a blob with data has one.
    pub(crate) alignment: Option<u32>,
    bytes: Box<dyn Deref<Target = [u8]> + Send + Sync>,
}

impl Outgoing {
    pub(crate) fn of_blob(owner: Owner, key: usize, blob: Option<Blob>) -> Self {
        let alignment = blob.as_ref().map(Blob::alignment);
        Self { owner, key, kind: BLOB, alignment, bytes: blob.map_or(Box::new(Vec::new()), |blob| Box::new(blob)) }
    }

    /// A resource of a tool. `string` adds a string to the file, and returns its index.
    pub(crate) fn external(
        tool: &[u8],
        key: &[u8],
        data: ResourceData<'_>,
        mut string: impl FnMut(&[u8]) -> usize,
    ) -> Self {
        let (kind, alignment, bytes): (_, _, Box<dyn Deref<Target = [u8]> + Send + Sync>) = match data {
            ResourceData::Blob(bytes, alignment) => (BLOB, Some(alignment), Box::new(bytes)),
            ResourceData::Bool(value) => (BOOL, None, Box::new(vec![value.into()])),
            ResourceData::String(text) => {
                let mut index = Vec::new();
                index.emit_varint(string(text) as u64);
                (STRING, None, Box::new(index))
            }
        };
        Self { owner: Owner::Tool(string(tool)), key: string(key), kind, alignment, bytes }
    }
}

/// The section of the resources' keys and sizes, and that of their data. Those of tools must come first.
pub(crate) fn sections(resources: &[Outgoing]) -> (Vec<u8>, Spliced<'_>) {
    let (mut sizes, mut data) = (Vec::new(), Spliced::default());
    let groups = || resources.chunk_by(|left, right| left.owner == right.owner);
    sizes.emit_varint(groups().filter(|group| matches!(group[0].owner, Owner::Tool(_))).count() as u64);
    for group in groups() {
        let (Owner::Tool(owner) | Owner::Dialect(owner)) = group[0].owner;
        [owner, group.len()].into_iter().for_each(|number| sizes.emit_varint(number as u64));
        for resource in group {
            let start = data.len();
            if let Some(alignment) = resource.alignment {
                data.bytes.emit_varint(alignment.into());
                data.bytes.emit_varint(resource.bytes.len() as u64);
                data.pad(alignment as usize);
            }
            data.insert(&resource.bytes);
            [resource.key, data.len() - start].into_iter().for_each(|number| sizes.emit_varint(number as u64));
            sizes.push(resource.kind);
        }
    }
    (sizes, data)
}
