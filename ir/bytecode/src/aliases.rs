//! Named values as a file: a module with no operations, whose attributes hold them.
//!
//! ```mlir
//! module attributes {irkind.attributes = [1, "two"], irkind.names = "#a !size #b ", irkind.types = tuple<index>} {}
//! ```
//!
//! A dictionary would lose the order of the names, and cost an attribute for each.

use crate::{
    Cursor, Emit, Encoder, Error, Reader, Result, Tables, Writer,
    builtin::code,
    read::{entries::first, file::index},
    write::{BUILTIN, encoder::Target},
};
use irkind::{Aliases, AnyHandle, Attribute, Context, Root, Type};
use irkind_builtin::{
    ArrayAttr, Blob, DenseResourceElementsAttr, DictionaryAttr, IntegerType, RankedTensorType, Resource, StringAttr,
    TupleType, TypeAttr,
};
use std::io::Write;

const ATTRIBUTES: &str = "irkind.attributes";
const NAMES: &str = "irkind.names";
const TYPES: &str = "irkind.types";
/// In place of those three: a resource that holds another file, which only irkind reads.
const INNER_FILE: &str = "irkind.file";

// The bits that say which optional parts an operation has.
const HAS_ATTRIBUTES: u8 = 0x01;
const HAS_REGIONS: u8 = 0x10;

/// Writes named values as a module that `mlir-opt` accepts. [`Reader::aliases`] reads them back.
///
/// Sharing, distinct attributes, cycles and resources are kept. Where MLIR's format
/// [cannot keep them](Tables::is_portable), the module holds the values as one blob that MLIR passes on unread.
///
/// # Errors
/// If `out` fails, or a value would not load as itself. In the latter case the error names its kind, and nothing
/// is written.
pub fn write(aliases: &Aliases<'_>, out: impl Write) -> Result<()> {
    let (mut names, mut attributes, mut types) = (Vec::new(), Vec::<Attribute<'_>>::new(), Vec::<Type<'_>>::new());
    for (name, value) in aliases.iter() {
        match value.root() {
            Root::Attribute => attributes.push(value.cast()),
            Root::Type => types.push(value.cast()),
        }
        names.push(if value.root() == Root::Type { b'!' } else { b'#' });
        names.extend_from_slice(name.as_bytes());
        names.push(b' ');
    }

    // The lists are written without being made, as the context would keep them for good.
    let mut writer = Writer::new(aliases.context());
    writer.set_mlir_version(aliases.mlir_version());
    let attributes = entry(&mut writer, Root::Attribute, code::ARRAY, |encoder| encoder.list(attributes));
    let names = entry(&mut writer, Root::Attribute, code::STRING, |encoder| encoder.string(names));
    let tuple = entry(&mut writer, Root::Type, code::TUPLE, |encoder| encoder.list(types));
    let types = entry(&mut writer, Root::Attribute, code::TYPE, |encoder| encoder.reference(tuple, false));
    let (tables, block) = module(writer, &[(ATTRIBUTES, attributes), (NAMES, names), (TYPES, types)])?;
    if tables.is_portable() {
        return tables.write(&block, &[], out);
    }

    let (scratch, mut inner) = (Context::new(), Vec::new());
    tables.write(&block, &[], &mut inner)?;
    let ty = RankedTensorType::get(&scratch, &[inner.len() as i64], IntegerType::get(&scratch, 8));
    let resource = Resource::new(INNER_FILE, Blob::copy_of(&inner, tables.alignment())?);
    drop(inner);
    let mut outer = Writer::new(&scratch);
    outer.set_mlir_version(aliases.mlir_version());
    let holder = DenseResourceElementsAttr::get(&scratch, ty, &resource);
    let (tables, block) = module(outer, &[(INNER_FILE, Target::Value(holder.into()))])?;
    tables.write(&block, &[], out)
}

/// Adds a builtin entry by hand.
fn entry<'c>(writer: &mut Writer<'c>, root: Root, code: u64, write: impl FnOnce(&mut Encoder<'c>)) -> Target<'c> {
    Target::Entry(writer.add_entry(root, BUILTIN, |encoder| _ = encoder.attempt(code, write)))
}

/// The tables and the block of a file with one empty module that has these attributes.
fn module<'c>(mut writer: Writer<'c>, attributes: &[(&'static str, Target<'c>)]) -> Result<(Tables<'c>, Vec<u8>)> {
    let key = |&(key, value): &(&'static str, _)| {
        [entry(&mut writer, Root::Attribute, code::STRING, |encoder| encoder.write(key)), value]
    };
    let pairs: Vec<_> = attributes.iter().map(key).collect();
    let dictionary = writer.add_entry(Root::Attribute, BUILTIN, |encoder| {
        encoder.write((code::DICTIONARY, pairs.len()));
        pairs.as_flattened().iter().for_each(|&target| encoder.reference(target, false));
    });
    let location = writer.add_entry(Root::Attribute, BUILTIN, |encoder| encoder.write(code::UNKNOWN_LOCATION));
    let name = writer.add_operation_name("builtin", "module", true);
    let tables = writer.finish()?;

    let mut block = Vec::new();
    block.emit_flagged(1, false); // One operation, and no arguments.
    block.emit_varint(name);
    block.push(HAS_ATTRIBUTES | HAS_REGIONS);
    block.emit_varint(tables.indices[location].into());
    block.emit_varint(tables.indices[dictionary].into());
    block.emit_flagged(1, false); // One region, which is not in a section of its own.
    block.emit_varint(1); // It has one block,
    block.emit_varint(0); // defines no values,
    block.emit_flagged(0, false); // and its block is empty.
    Ok((tables, block))
}

impl<'c> Reader<'c> {
    /// The named values of a file that [`write`](fn@write) wrote, in their order. MLIR may have rewritten it since.
    ///
    /// # Errors
    /// If the file is of another origin, or a value cannot be read, as for [`attribute`](Self::attribute). No recursive
    /// value gets a body then, and the context keeps no part of the file.
    pub fn aliases(&mut self) -> Result<Aliases<'c>> {
        let start = self.file.operations.start;
        let outcome = match self.inner_file() {
            Some(inner) => inner.and_then(|mut inner| inner.own_aliases()),
            None => self.own_aliases(),
        };
        outcome.map_err(|error| error.or_at(start))
    }

    fn own_aliases(&mut self) -> Result<Aliases<'c>> {
        let slot = self.module_attributes()?;
        self.ctx.reserve(self.file.entry_count());
        self.entries.request(&self.file, slot..slot + 1, false, |read| named_values(first(read).require()?))
    }

    /// The file that the module's [`INNER_FILE`] holds, if it has that attribute.
    pub(crate) fn inner_file(&self) -> Option<Result<Self>> {
        let file = &self.file;
        let place = file.resources.iter().find(|place| file.string(place.key) == INNER_FILE.as_bytes())?;
        // A user's own resource may have the same key, but then the file also has the names.
        if self.strings().any(|string| string == NAMES.as_bytes()) {
            return None;
        }
        let left_out = || Error::new("the resource that held the named values has been left out");
        Some(place.blob(file).and_then(|blob| Self::open(self.ctx, &file.bytes, blob.ok_or_else(left_out)?.0)))
    }

    /// The index of the attributes of the file's first operation.
    fn module_attributes(&self) -> Result<usize> {
        let mut cursor = Cursor::within(&self.file.bytes, self.file.operations.clone());
        let (count, has_arguments) = cursor.flagged()?;
        if count == 0 || has_arguments {
            return Err(no_names());
        }
        let (_name, parts, _location) = (cursor.varint()?, cursor.byte()?, cursor.varint()?);
        if parts & HAS_ATTRIBUTES == 0 {
            return Err(no_names());
        }
        index(&mut cursor, self.attribute_count(), "attribute")
    }
}

fn named_values(module: DictionaryAttr<'_>) -> Result<Aliases<'_>> {
    let find = |key| module.lookup(key).ok_or_else(no_names);
    let names = find(NAMES)?.require::<StringAttr>()?.as_str().ok_or_else(no_names)?;
    let mut attributes = find(ATTRIBUTES)?.require::<ArrayAttr>()?.values().iter().map(|attr| attr.erase());
    let tuple: TupleType<'_> = find(TYPES)?.require::<TypeAttr>()?.value().require()?;
    let mut types = tuple.types().iter().map(|ty| ty.erase());

    let mismatch = || Error::new("the names do not match the values");
    let mut aliases = Aliases::new(module.context());
    aliases.reserve(attributes.len() + types.len());
    for name in names.split_ascii_whitespace() {
        let value: Option<AnyHandle<'_>> = match name.as_bytes()[0] {
            b'#' => attributes.next(),
            b'!' => types.next(),
            _ => None,
        };
        let value = value.ok_or_else(mismatch)?;
        aliases.insert(&name[1..], value)?;
    }
    if attributes.len() + types.len() == 0 { Ok(aliases) } else { Err(mismatch()) }
}

fn no_names() -> Error {
    Error::new("the file has no named values: its attributes and types can be read by index")
}
