//! Opens a file, and gives its values by index and its operations as bytes.

pub(crate) mod decoder;
pub(crate) mod entries;
pub(crate) mod file;
mod request;

use crate::{Cursor, Result};
use entries::Entries;
use file::File;
use irkind::{AnyHandle, Attribute, Context, Root, Type, param::SharedBytes};
use std::{fmt, ops::Range};

/// An open bytecode file.
///
/// Opening reads only the tables of sizes. An attribute or a type is read when it is first asked for, so one that
/// cannot be read is an error only for itself and for those that hold it. The value at an index never changes,
/// and errors are remembered too: load your dialects first.
///
/// ```
/// # let (ctx, mut file) = (irkind::Context::new(), Vec::new());
/// # irkind_bytecode::write(&irkind::Aliases::new(&ctx), &mut file)?;
/// let mut reader = irkind_bytecode::Reader::new(&ctx, file)?;
/// let attributes = (0..reader.attribute_count()).map(|index| reader.attribute(index));
/// assert!(attributes.flatten().any(|attr| attr.to_string() == "loc(unknown)"));
/// assert_eq!(reader.operation_names().next().unwrap().name, b"module");
/// # Ok::<(), irkind_bytecode::Error>(())
/// ```
pub struct Reader<'c> {
    pub(crate) ctx: &'c Context,
    pub(crate) file: File,
    pub(crate) entries: Entries<'c>,
}

/// A dialect that a file uses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DialectEntry<'f> {
    /// Its name.
    pub name: &'f [u8],
    /// The version that it recorded, in a form of its own.
    pub version: Option<Cursor<'f>>,
}

/// The name of an operation that a file uses.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct OperationName<'f> {
    /// The part before the first dot.
    pub dialect: &'f [u8],
    /// The part after it.
    pub name: &'f [u8],
    /// Whether the writer knew the operation, and so wrote its properties in the operation's own encoding and not
    /// as an attribute. Files before version 5 do not say.
    pub is_registered: Option<bool>,
}

impl<'c> Reader<'c> {
    /// Opens the file that `bytes` owns, such as a `Vec` or a mapped file. It loads the builtin dialect into `ctx`.
    ///
    /// The blobs of resources are not copied, so they keep `bytes` alive. The exception is a blob that needs more
    /// alignment than the start of `bytes` has. Large dense elements stay in `bytes` too, if they are most of the file
    /// and are read by index. The context then keeps `bytes` until it drops.
    ///
    /// # Errors
    /// If it is not bytecode of version 0 to 6, or its tables are damaged.
    pub fn new(ctx: &'c Context, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        let bytes = SharedBytes::from_owner(bytes);
        Self::open(ctx, &bytes, 0..bytes.len())
    }

    pub(crate) fn open(ctx: &'c Context, bytes: &SharedBytes, range: Range<usize>) -> Result<Self> {
        let file = File::open(bytes, range)?;
        ctx.try_load::<irkind_builtin::Builtin>()?;
        Ok(Self { ctx, entries: Entries::new(ctx, &file), file })
    }

    /// The version of the format that the file is in.
    pub fn version(&self) -> u64 {
        self.file.version
    }

    /// What the program that wrote the file calls itself.
    pub fn producer(&self) -> &[u8] {
        &self.file.bytes[self.file.producer.clone()]
    }

    /// The number of attributes.
    pub fn attribute_count(&self) -> usize {
        self.file.attribute_count
    }

    /// The number of types.
    pub fn type_count(&self) -> usize {
        self.file.entry_count() - self.file.attribute_count
    }

    /// The attribute at `index`.
    ///
    /// # Errors
    /// If there is none, or it or a part of it is damaged, invalid, or in the encoding of a dialect that is not
    /// loaded. No recursive value gets a body then, and no resource keeps its data.
    #[inline]
    pub fn attribute(&mut self, index: usize) -> Result<Attribute<'c>> {
        self.entries.get(&self.file, Root::Attribute, index as u64).map(AnyHandle::cast)
    }

    /// The type at `index`.
    ///
    /// # Errors
    /// As for [`attribute`](Self::attribute).
    #[inline]
    pub fn ty(&mut self, index: usize) -> Result<Type<'c>> {
        self.entries.get(&self.file, Root::Type, index as u64).map(AnyHandle::cast)
    }

    /// The table of strings.
    pub fn strings(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        (0..self.file.string_count()).map(|index| self.file.string(index))
    }

    /// The table of dialects.
    pub fn dialects(&self) -> impl ExactSizeIterator<Item = DialectEntry<'_>> {
        self.file.dialects.iter().map(|(name, version)| DialectEntry {
            name: self.file.string(*name),
            version: version.clone().map(|range| Cursor::within(&self.file.bytes, range)),
        })
    }

    /// The table of the operations' names.
    pub fn operation_names(&self) -> impl ExactSizeIterator<Item = OperationName<'_>> {
        self.file.operation_names.iter().map(|&(dialect, name, is_registered)| OperationName {
            dialect: self.file.dialect_name(dialect),
            name: self.file.string(name),
            is_registered,
        })
    }

    /// The section of operations: one block, which refers to the tables by index. Read it with a [`Cursor`]. It
    /// shares the file's bytes and does not borrow the reader, so attributes and types can be read along the way.
    pub fn operations(&self) -> SharedBytes {
        self.file.bytes.slice(self.file.operations.clone())
    }

    /// The section of the operations' properties: their number, and then the size and the bytes of each. Files before
    /// version 5 have none.
    pub fn properties(&self) -> Option<SharedBytes> {
        self.file.properties.clone().map(|range| self.file.bytes.slice(range))
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Reader").field("version", &self.version()))
            .field("attribute_count", &self.attribute_count())
            .field("type_count", &self.type_count())
            .finish_non_exhaustive()
    }
}
