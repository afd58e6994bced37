//! The encoding of any kind by reflection: its parameters as a tree, with a tag before each node.

use crate::{Decoder, Encoder, Error, Result};
use irkind::{AnyHandle, Data, TypeId, handle::Identified};

const NONE: u8 = 0;
const BOOL: u8 = 1;
const INT: u8 = 2;
/// These two are followed by the high and the low half.
const WIDE_INT: u8 = 3;
const UNSIGNED: u8 = 4;
const FLOAT: u8 = 5;
const STR: u8 = 6;
const BYTES: u8 = 7;
const HANDLE: u8 = 8;
const LIST: u8 = 9;
const RECORD: u8 = 10;

/// A value whose parameters nest deeper than this does not read back, and so is written as text.
const MAX_DEPTH: usize = 16;

/// Writes the parameters of `value`.
pub fn write<'a>(value: AnyHandle<'a>, encoder: &mut Encoder<'a>) {
    write_record(&value.reflect(), encoder);
}

/// Reads a value of the kind `K`.
pub fn read<'a, K: Identified>(decoder: &mut Decoder<'a>) -> Result<AnyHandle<'a>> {
    let params = read_record(decoder, 0)?;
    Ok(decoder.context().descriptor(TypeId::of::<K>())?.construct(&params)?)
}

fn write_record<'a>(fields: &[(&'a str, Data<'a>)], encoder: &mut Encoder<'a>) {
    encoder.write(fields.len());
    for (name, data) in fields {
        encoder.write(*name);
        write_data(data, encoder);
    }
}

fn write_data<'a>(data: &Data<'a>, encoder: &mut Encoder<'a>) {
    let halves = |bits: u128| ((bits >> 64) as u64, bits as u64);
    match *data {
        Data::None => encoder.write(NONE),
        Data::Bool(value) => encoder.write((BOOL, value)),
        Data::Int(value) => match i64::try_from(value) {
            Ok(value) => encoder.write((INT, value)),
            Err(_) => encoder.write((WIDE_INT, halves(value.cast_unsigned()))),
        },
        Data::Unsigned(value) => encoder.write((UNSIGNED, halves(value))),
        Data::Float(value) => encoder.write((FLOAT, value)),
        Data::Str(text) => encoder.write((STR, text)),
        Data::Bytes(bytes) => {
            encoder.write(BYTES);
            encoder.blob(bytes);
        }
        Data::Handle(value) => encoder.write((HANDLE, value)),
        Data::List(ref items) => {
            encoder.write((LIST, items.len()));
            items.iter().for_each(|item| write_data(item, encoder));
        }
        Data::Record(ref fields) => {
            encoder.write(RECORD);
            write_record(fields, encoder);
        }
        _ => encoder.decline(),
    }
}

fn read_record<'a>(decoder: &mut Decoder<'a>, depth: usize) -> Result<Data<'a>> {
    Ok(Data::Record(decoder.list(|decoder| Ok((decoder.read()?, read_data(decoder, depth)?)))?.into_vec()))
}

fn read_data<'a>(decoder: &mut Decoder<'a>, depth: usize) -> Result<Data<'a>> {
    irkind::ensure!(depth < MAX_DEPTH, "the parameters nest deeper than {MAX_DEPTH} levels");
    let join = |(high, low): (u64, u64)| u128::from(high) << 64 | u128::from(low);
    Ok(match decoder.read()? {
        NONE => Data::None,
        BOOL => Data::Bool(decoder.read()?),
        INT => Data::Int(decoder.cursor().signed()?.into()),
        WIDE_INT => Data::Int(join(decoder.read()?).cast_signed()),
        UNSIGNED => Data::Unsigned(join(decoder.read()?)),
        FLOAT => Data::Float(decoder.read()?),
        STR => Data::Str(decoder.read()?),
        BYTES => Data::Bytes(decoder.blob()?),
        HANDLE => Data::Handle(decoder.read()?),
        LIST => Data::List(decoder.list(|decoder| read_data(decoder, depth + 1))?.into_vec()),
        RECORD => read_record(decoder, depth + 1)?,
        tag => return Err(Error::new(format_args!("no parameter has the tag {tag}"))),
    })
}
