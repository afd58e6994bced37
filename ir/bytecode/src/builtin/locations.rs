//! The encodings of the locations whose parameters are not laid out as MLIR's are.

use super::{read_if, write_if};
use crate::{Decoder, Encoder, Error, Result};
use irkind_builtin::{FileLineColLoc, FusedLoc, LocationAttr, UnknownLoc, params::FileLineColLocParams};

/// MLIR's named location always has a child. Where ours has none, that is the unknown location.
pub(super) mod or_unknown {
    use super::*;

    pub fn write<'a>(child: Option<LocationAttr<'a>>, encoder: &mut Encoder<'a>) {
        encoder.write(child.unwrap_or_else(|| UnknownLoc::get(encoder.context()).into()));
    }

    pub fn read<'a>(decoder: &mut Decoder<'a>) -> Result<Option<LocationAttr<'a>>> {
        decoder.read().map(Some)
    }
}

pub(super) fn write_fused<'a, const HAS_METADATA: bool>(fused: FusedLoc<'a>, encoder: &mut Encoder<'a>) {
    encoder.write(fused.locations());
    write_if::<HAS_METADATA, _>(fused.metadata(), encoder);
}

pub(super) fn read_fused<'a, const HAS_METADATA: bool>(decoder: &mut Decoder<'a>) -> Result<LocationAttr<'a>> {
    let locations: &[LocationAttr<'a>] = decoder.read()?;
    let metadata = read_if::<HAS_METADATA, _, _>(decoder)?;
    // Fusing copies the locations out of those that are fused with the same metadata, and hashes each.
    let opened = locations.iter().filter_map(|location| location.dyn_cast::<FusedLoc<'a>>());
    let copied: usize = opened.filter(|inner| inner.metadata() == metadata).map(|inner| inner.locations().len()).sum();
    decoder.spend(16 * copied as u64)?;
    Ok(FusedLoc::fuse(decoder.context(), locations, metadata)?)
}

/// A range is a list of up to four numbers. Those that are left out are 0, or repeat the start.
pub(super) fn write_range<'a>(range: FileLineColLoc<'a>, encoder: &mut Encoder<'a>) {
    let FileLineColLocParams { file, line, column, end } = range.params();
    encoder.write(file);
    match end.unwrap_or((line, column)) {
        (end_line, end_column) if end_line == line => encoder.list([line, column, end_column]),
        (end_line, end_column) => encoder.list([line, column, end_line, end_column]),
    }
}

pub(super) fn read_range<'a>(decoder: &mut Decoder<'a>) -> Result<FileLineColLoc<'a>> {
    let file = decoder.read()?;
    let (line, column, end) = match *decoder.read::<&[u32], _>()? {
        [] => (0, 0, None),
        [line] => (line, 0, None),
        [line, column] => (line, column, None),
        [line, column, end_column] => (line, column, Some((line, end_column))),
        [line, column, end_line, end_column] => (line, column, Some((end_line, end_column))),
        _ => return Err(Error::new("a range of a file has more than four numbers")),
    };
    Ok(FileLineColLoc::from_params(decoder.context(), FileLineColLocParams { file, line, column, end })?)
}
