//! Parses and prints text, and saves and loads named values.

use crate::{IrkStatus, Result};
use irkind::{Aliases, AnyHandle, Context, Root};
use irkind_bytecode::Reader;
use std::fmt::{Display, Write};

/// Parses all of `text` as one value of `root`.
pub fn parse<'c>(ctx: &'c Context, root: Root, text: &str) -> Result<AnyHandle<'c>> {
    Ok(match root {
        Root::Attribute => ctx.parse_attribute(text).map(AnyHandle::from),
        Root::Type => ctx.parse_type(text).map(AnyHandle::from),
    }?)
}

/// The text of `value`. Printing can fail only when it runs out of stack.
pub fn print(value: impl Display) -> Result<String> {
    let mut text = String::new();
    write!(text, "{value}")
        .map_err(|_| IrkStatus::TooDeep.because("the value nests too deep for this thread's stack"))?;
    Ok(text)
}

/// How a file holds named values.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Form {
    /// As `#name = ...` and `!name = ...`, in UTF-8.
    Aliases,
    /// As MLIR's bytecode.
    Bytecode,
}

/// The file that holds `values` under their names, which have no sigil.
pub fn save<'c>(ctx: &'c Context, values: &[(&str, AnyHandle<'c>)], form: Form) -> Result<Vec<u8>> {
    let mut aliases = Aliases::new(ctx);
    values.iter().try_for_each(|&(name, value)| aliases.insert(name, value))?;
    match form {
        Form::Bytecode => {
            let mut file = Vec::new();
            irkind_bytecode::write(&aliases, &mut file).map_err(|error| IrkStatus::Invalid.because(error))?;
            Ok(file)
        }
        Form::Aliases => Ok(aliases.to_text()?.into_bytes()),
    }
}

/// Undoes [`save`].
pub fn load<'c>(ctx: &'c Context, file: &[u8], form: Form) -> Result<Aliases<'c>> {
    match form {
        Form::Bytecode => read_bytecode(ctx, file, Reader::aliases),
        Form::Aliases => Ok(ctx.parse_aliases(utf8(file, "file")?)?),
    }
}

/// The attributes and then the types in the tables of any bytecode file, such as one that holds operations.
pub fn bytecode_values<'c>(ctx: &'c Context, file: &[u8]) -> Result<Vec<AnyHandle<'c>>> {
    let tables = |reader: &mut Reader<'c>| {
        let mut values = Vec::new();
        for index in 0..reader.attribute_count() {
            values.push(reader.attribute(index)?.erase());
        }
        for index in 0..reader.type_count() {
            values.push(reader.ty(index)?.erase());
        }
        Ok(values)
    };
    read_bytecode(ctx, file, tables)
}

fn read_bytecode<'c, T>(
    ctx: &'c Context,
    file: &[u8],
    read: impl FnOnce(&mut Reader<'c>) -> irkind_bytecode::Result<T>,
) -> Result<T> {
    // The blobs of resources stay in the file's bytes, which the host only lends.
    let values = Reader::new(ctx, file.to_vec()).and_then(|mut reader| read(&mut reader));
    values.map_err(|error| IrkStatus::Parse.because(error))
}

/// `bytes` as text. `what` names the argument in a message.
#[inline]
pub fn utf8<'a>(bytes: &'a [u8], what: &str) -> Result<&'a str> {
    str::from_utf8(bytes).map_err(|error| IrkStatus::NotUtf8.because(format_args!("`{what}` is not UTF-8: {error}")))
}
