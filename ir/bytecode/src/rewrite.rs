//! Writes a file again with its attributes and types replaced, and with all that refers to them untouched.

use crate::{
    Cursor, Decoder, Error, Reader, Result, Writer, encodings::versions::label, fallback::whole::holds,
    read::decoder::Source,
};
use irkind::{Aliases, AnyHandle, Attribute, Replacer, Root, Type, param::Arena, replace::Threads};
use irkind_builtin::{DistinctAttr, Resource};
use rustc_hash::FxHashSet;
use std::{
    io::{BufWriter, Write},
    rc::Rc,
};

impl<'c> Reader<'c> {
    /// Passes every attribute and type of the file through `replacer`, and writes the file again to `out`.
    ///
    /// Each index stands for the replacement of what it stood for, and new entries are added at the end. So the
    /// operations, the properties, the dialects' versions, the producer and the resources stay as they are, in the
    /// version of the format that was read. An entry that does not change keeps its bytes, which go from the file to
    /// `out` with no copy. A [`Resource`] that was read from the file is written with the blob that it has now.
    ///
    /// ```
    /// use irkind::{Context, Replacer};
    /// use irkind_builtin::{IndexType, IntegerType};
    /// use irkind_bytecode::Reader;
    ///
    /// let ctx = Context::new();
    /// let mut widen = Replacer::new(&ctx).rule(|_: IndexType| IntegerType::get(&ctx, 64));
    /// # ctx.load::<irkind_builtin::Builtin>();
    /// # let mut file = Vec::new();
    /// # irkind_bytecode::write(&ctx.parse_aliases("!t = tensor<2xindex>")?, &mut file)?;
    /// let mut rewritten = Vec::new();
    /// Reader::new(&ctx, file)?.rewrite(&mut widen, &mut rewritten)?;
    /// assert_eq!(Reader::new(&ctx, rewritten)?.aliases()?.to_text()?, "!t = tensor<2xi64>\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If an entry cannot be read, since it might hold what the rules would change. The message names its dialect.
    /// Also if a rule fails, a new value would not load as itself, or `out` fails. Only in the last case is anything
    /// written.
    pub fn rewrite<T: Threads>(&mut self, replacer: &mut Replacer<'c, '_, T>, mut out: impl Write) -> Result<()> {
        let mut replace = |value: AnyHandle<'c>| match value.root() {
            Root::Attribute => replacer.replace(value.cast::<Attribute<'c>>()).map(AnyHandle::from),
            Root::Type => replacer.replace(value.cast::<Type<'c>>()).map(AnyHandle::from),
        };
        self.rewrite_with(&mut replace, &mut out)
    }

    fn rewrite_with(
        &mut self,
        replace: &mut dyn FnMut(AnyHandle<'c>) -> irkind::Result<AnyHandle<'c>>,
        out: &mut dyn Write,
    ) -> Result<()> {
        if self.inner_file().is_some() {
            let mut replaced = Aliases::new(self.ctx);
            replaced.set_mlir_version(self.file.mlir_version());
            self.aliases()?.iter().try_for_each(|(name, value)| replaced.insert(name, replace(value)?))?;
            return crate::write(&replaced, out);
        }

        let old = self.read_all()?;
        let new: Vec<_> = old.iter().map(|&value| self.ctx.adopt(replace(value)?)).collect::<irkind::Result<_>>()?;
        // The user may have given a loaded resource another blob.
        if new == old && self.entries.resources.iter().all(Option::is_none) {
            return Ok(out.write_all(&self.file.bytes).and_then(|()| out.flush())?);
        }
        let mut writer = Writer::extending(self.ctx, &self.file, &self.entries.resources)?;
        if new != old {
            let mut distinct = FxHashSet::default();
            if let Some(twice) = new.iter().find(|value| value.isa::<DistinctAttr>() && !distinct.insert(**value)) {
                return Err(Error::new(format_args!(
                    "two entries become `{twice:?}`, and would load as two attributes"
                )));
            }
            let mut parts = Parts {
                arena: Rc::default(),
                reader: self,
                old: &old,
                new: &new,
                is_changed: false,
                is_at_tail: false,
            };
            for (slot, &value) in new.iter().enumerate() {
                writer.set_entry(slot, value, value == old[slot] && parts.keep_their_meaning(slot));
            }
        }
        let properties = self.file.properties.clone().map(|range| &self.file.bytes[range]);
        writer.finish()?.write_around(&self.file.bytes[self.file.operations.clone()], properties, BufWriter::new(out))
    }

    /// The value of every entry, by slot.
    fn read_all(&mut self) -> Result<Vec<AnyHandle<'c>>> {
        let (file, count) = (&self.file, self.file.entry_count());
        self.ctx.reserve(count);
        let outcome =
            self.entries.request(file, 0..count, true, |values| Ok(values.iter().flatten().copied().collect()));
        outcome.map_err(|error| match error.offset().and_then(|offset| file.slot_at(offset)) {
            Some(slot) => {
                let dialect = label(file.dialect_name(file.entry(slot).dialect));
                error.prefixed(format_args!("an entry of the dialect `{}` cannot be read", dialect.escape_debug()))
            }
            None => error,
        })
    }
}

/// Finds out whether the entries that one entry refers to have changed, by reading it again.
///
/// A value that stays the same may still refer to an entry that does not. A rule may have kept the value whole, or the
/// encoding may have parts that the value lacks, as a memref has its identity layout.
struct Parts<'r, 'c> {
    reader: &'r Reader<'c>,
    /// The values by slot, before and after.
    old: &'r [AnyHandle<'c>],
    new: &'r [AnyHandle<'c>],
    arena: Rc<Arena>,
    is_changed: bool,
    is_at_tail: bool,
}

impl Parts<'_, '_> {
    /// Whether the bytes of the entry in `slot` will still stand for its old value.
    fn keep_their_meaning(&mut self, slot: usize) -> bool {
        let (ctx, file) = (self.reader.ctx, &self.reader.file);
        let entry = file.entry(slot);
        if !entry.is_encoded {
            // A new value may share a distinct attribute with the text, and then the writer must see both.
            return !holds(self.old[slot], |part| part.isa::<DistinctAttr>());
        }
        // Pieces share their numbers and keys, so they are all written anew.
        let Some(codec) = file.codec(ctx, entry.dialect).ok().filter(|codec| !codec.is_private) else { return false };
        (self.is_changed, self.is_at_tail) = (false, false);
        Rc::get_mut(&mut self.arena).into_iter().for_each(Arena::clear);
        let is_read =
            Decoder::new(ctx, &Rc::clone(&self.arena), entry.cursor, codec, self).entry(file.root(slot)).is_ok();
        (is_read || self.is_at_tail) && !self.is_changed
    }
}

impl<'a, 'r: 'a, 'c: 'a> Source<'a> for Parts<'r, 'c> {
    fn value(&mut self, root: Root, index: u64, _: usize) -> Result<AnyHandle<'a>> {
        let slot = self.reader.file.slot(root, index)?;
        self.is_changed |= self.old[slot] != self.new[slot];
        Ok(self.old[slot])
    }

    fn string(&mut self, cursor: &mut Cursor<'a>) -> Result<&'a [u8]> {
        self.reader.file.read_string(cursor)
    }

    fn resource(&mut self, cursor: &mut Cursor<'a>) -> Result<Resource> {
        let loaded = self.reader.entries.resources.get(cursor.varint()? as usize).cloned().flatten();
        loaded.ok_or_else(|| Error::new("the resource has not been read"))
    }

    /// No reference follows a tail, so there is no need to hash it again.
    fn tail(&mut self, _: u64, _: &mut Cursor<'a>) -> Result<&'a [u8]> {
        self.is_at_tail = true;
        Err(Error::new("the references have been read"))
    }
}
