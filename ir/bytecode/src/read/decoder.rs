//! What a dialect reads one entry with.

use crate::{Cursor, Error, Field, Origin, Result, builtin::code, encodings::versions::Codec};
use irkind::{
    AnyHandle, AsHandle, Buffer, Context, Root, Type,
    handle::RootMarker,
    param::{Arena, SharedBytes},
};
use irkind_builtin::{DenseElementsAttr, Resource};
use smallvec::SmallVec;
use std::{
    fmt,
    ops::{Range, RangeBounds},
};

/// Reads one attribute or type, in the order in which an [`Encoder`](crate::Encoder) wrote its parts.
///
/// Every method that reads fails if the entry holds something else. Pass such an error on at once: it may only
/// mean that a part has to be read first, and the entry will then be read again.
pub struct Decoder<'a> {
    ctx: &'a Context,
    arena: &'a Arena,
    cursor: Cursor<'a>,
    codec: &'a Codec,
    source: &'a mut dyn Source<'a>,
}

/// Where the things that an entry refers to are: in a file's tables, or in the encoder that has just written it.
pub(crate) trait Source<'a> {
    /// The value at `index`, for the reference that starts at `offset`.
    fn value(&mut self, root: Root, index: u64, offset: usize) -> Result<AnyHandle<'a>>;

    fn string(&mut self, cursor: &mut Cursor<'a>) -> Result<&'a [u8]>;

    fn resource(&mut self, cursor: &mut Cursor<'a>) -> Result<Resource>;

    /// Reads the `len` bytes that end an entry.
    fn tail(&mut self, len: u64, cursor: &mut Cursor<'a>) -> Result<&'a [u8]> {
        cursor.bytes(len)
    }

    /// Reads a reference to an attribute in an encoding of the builtin dialect, and gives its bytes unread.
    fn builtin_entry(&mut self, _: &mut Cursor<'a>) -> Result<Cursor<'a>> {
        Err(Error::new("the bytes of another entry are not at hand"))
    }

    /// This part of the file, if a value may keep it in place of a copy.
    fn share(&self, _: Range<usize>) -> Option<SharedBytes> {
        None
    }

    fn spend(&mut self, _cost: u64) -> Result<()> {
        Ok(())
    }

    /// Whether the entry has failed only because a value that it refers to has not been read yet.
    fn is_missing_parts(&self) -> bool {
        false
    }
}

impl<'a> Decoder<'a> {
    #[inline]
    pub(crate) fn new(
        ctx: &'a Context,
        arena: &'a Arena,
        cursor: Cursor<'a>,
        codec: &'a Codec,
        source: &'a mut dyn Source<'a>,
    ) -> Self {
        Self { ctx, arena, cursor, codec, source }
    }

    /// Reads the whole entry.
    #[inline(always)]
    pub(crate) fn entry(&mut self, root: Root) -> Result<AnyHandle<'a>> {
        let value = self.codec.encodings.read(root, self)?;
        irkind::ensure!(value.root() == root, "expected {root}, found `{value:?}`");
        self.cursor.finish("an entry").map(|()| value)
    }

    /// The context that values are made in.
    #[inline]
    pub fn context(&self) -> &'a Context {
        self.ctx
    }

    pub(crate) fn codec(&self) -> &'a Codec {
        self.codec
    }

    /// What the file says about the entry's origin: its producer, and its version of the dialect.
    pub fn origin(&self) -> &'a Origin {
        &self.codec.origin
    }

    /// Whether the entry is of a version in `range`, as the dialect's [`Versioning`](crate::Versioning) counts them.
    ///
    /// # Errors
    /// If the file does not tell. The message names its version and its producer.
    #[inline]
    pub fn is_version_in(&self, range: impl RangeBounds<u64>) -> Result<bool> {
        self.codec.is_version_in(&range).ok_or_else(|| self.codec.unknown_layout())
    }

    /// Room for slices that last as long as the decoder.
    #[inline]
    pub fn arena(&self) -> &'a Arena {
        self.arena
    }

    /// The entry's bytes, for what is no [`Field`].
    #[inline]
    pub fn cursor(&mut self) -> &mut Cursor<'a> {
        &mut self.cursor
    }

    /// Pays for work or memory from the file's [`Budget`](irkind::syntax::Budget). Call it before a short entry causes much
    /// of either, as one does that expands a splat. It fails if the file has too little left.
    #[inline]
    pub fn spend(&mut self, cost: u64) -> Result<()> {
        self.source.spend(cost)
    }

    /// Reads a handle, a number, a string, or a list of them.
    #[inline(always)]
    pub fn read<T: Field<'a, Form>, Form>(&mut self) -> Result<T> {
        T::read(self)
    }

    /// Reads bytes that the entry itself holds, after their length.
    #[inline]
    pub fn blob(&mut self) -> Result<&'a [u8]> {
        let len = self.cursor.varint()?;
        self.cursor.bytes(len)
    }

    /// Reads what [`Encoder::last_blob`](crate::Encoder::last_blob) wrote.
    #[inline]
    pub fn last_blob(&mut self) -> Result<&'a [u8]> {
        let len = self.cursor.varint()?;
        self.source.tail(len, &mut self.cursor)
    }

    /// Reads what [`Encoder::dense_data`](crate::Encoder::dense_data) wrote, as the elements of the builtin type `ty`.
    pub fn dense_data(&mut self, ty: impl Into<Type<'a>>) -> Result<DenseElementsAttr<'a>> {
        let (data, end) = (self.last_blob()?, self.cursor.offset());
        let shared =
            (data.len() >= Buffer::SHARED_FROM).then(|| self.source.share(end.saturating_sub(data.len())..end));
        Ok(match shared.flatten() {
            Some(shared) => DenseElementsAttr::from_mlir_owner(self.ctx, ty, shared),
            None => DenseElementsAttr::from_mlir_bytes(self.ctx, ty, data),
        }?)
    }

    /// Reads a reference to builtin dense elements, and gives their data in MLIR's layout without making the attribute.
    /// It is for elements of a type that the builtin dialect cannot hold, so it fails when a writer reads an entry back.
    pub fn raw_dense_data(&mut self) -> Result<&'a [u8]> {
        let mut entry = self.source.builtin_entry(&mut self.cursor)?;
        irkind::ensure!(entry.varint()? == code::DENSE, "expected dense elements");
        let (_ty, len) = (entry.varint()?, entry.varint()?);
        self.spend(len).and_then(|()| entry.bytes(len))
    }

    #[inline]
    pub(crate) fn string(&mut self) -> Result<&'a [u8]> {
        self.source.string(&mut self.cursor)
    }

    pub(crate) fn resource(&mut self) -> Result<Resource> {
        self.source.resource(&mut self.cursor)
    }

    #[inline(always)]
    pub(crate) fn handle<H: AsHandle<'a>>(&mut self, is_optional: bool) -> Result<Option<H>> {
        let root = match H::Root::ROOT {
            Some(root) => root,
            None if self.read()? => Root::Type,
            None => Root::Attribute,
        };
        let start = self.cursor.offset();
        let (index, is_present) = if is_optional { self.cursor.flagged()? } else { (self.cursor.varint()?, true) };
        if !is_present {
            return Ok(None);
        }
        let value = self.source.value(root, index, start)?;
        value.require().map(Some).map_err(|error| Error::from(error).or_at(start))
    }

    /// [`list`](Self::list), with the items in the [`arena`](Self::arena).
    #[inline]
    pub fn slice<T: Copy>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<&'a [T]> {
        // Most lists are short, and gathering them in an array takes a third of the work.
        const SHORT: usize = 8;
        let count = self.cursor.count()?;
        if !(1..=SHORT).contains(&count) {
            return Ok(self.arena.slice(&self.items(count, item)?));
        }
        let mut items = None;
        for index in 0..count {
            match item(self) {
                Ok(item) => items.get_or_insert([item; SHORT])[index] = item,
                Err(error) => return Err(self.note_missing(error, count - index - 1, &mut |this| item(this).map(drop))),
            }
        }
        Ok(items.as_ref().map_or(&[], |items| self.arena.slice(&items[..count])))
    }

    /// Reads a count and that many items. `item` must read all of its bytes even if a value in them is missing.
    ///
    /// It goes on past a missing value, to note every one that the list needs. If it stopped, a list of many deep
    /// values would be read again for each of them.
    #[inline]
    pub fn list<T>(&mut self, item: impl FnMut(&mut Self) -> Result<T>) -> Result<SmallVec<[T; 8]>> {
        let count = self.cursor.count()?;
        self.items(count, item)
    }

    #[inline(never)]
    fn items<T>(&mut self, count: usize, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<SmallVec<[T; 8]>> {
        let mut items = SmallVec::new();
        for left in (0..count).rev() {
            match item(self) {
                Ok(item) => items.push(item),
                Err(error) => return Err(self.note_missing(error, left, &mut |this| item(this).map(drop))),
            }
        }
        Ok(items)
    }

    /// Goes through the `left` items of a list after one that has failed with `error`, if that is for a missing value.
    #[cold]
    fn note_missing(&mut self, error: Error, left: usize, item: &mut dyn FnMut(&mut Self) -> Result<()>) -> Error {
        for _ in 0..left {
            if !self.source.is_missing_parts() || self.cursor.rest().is_empty() {
                break;
            }
            _ = item(self);
        }
        error
    }
}

impl fmt::Debug for Decoder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").field("cursor", &self.cursor).finish_non_exhaustive()
    }
}
