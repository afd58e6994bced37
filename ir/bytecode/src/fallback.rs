//! The entries of kinds that have no encoding, which hold their text.
//!
//! MLIR's form is the value's whole text, parsed on its own. That repeats shared parts, makes every distinct attribute
//! anew, and has no place for the data of a resource. A file that would lose something by this, or grow out of all
//! proportion, holds *pieces* instead: one level of text each, with references to other entries for the parts. Pieces
//! are filed under a dialect of their own, so MLIR refuses them and does not misread them.

use crate::{Cursor, Decoder, Encoder, Error, Result, read::file::File, write::encoder::Target};
use irkind::{Aliases, AnyHandle, Context, Order, Parser, Root, Walk, save::Piece, syntax::Budget};
use irkind_builtin::{AffineExpr, DenseResourceElementsAttr, DistinctAttr, IntegerSetAttr, types::GraphType};
use rustc_hash::FxHashSet;

pub(crate) const PRIVATE_DIALECT: &str = "irkind";

// The codes of that dialect. A recursive value is the piece with its name, and a reference to the piece with its body.
const PIECE: u64 = 0;
const RECURSIVE_PIECE: u64 = 1;

/// The room that whole texts may always take: this much for the file, and `ROOM_PER_TEXT` for each.
const ROOM: usize = 1 << 20;
const ROOM_PER_TEXT: usize = 512;
/// Beyond that, they may be this many times as large as an alias file of the same values, which repeats nothing.
const MAX_REPETITION: usize = 32;

/// The whole text of each value, if MLIR's form keeps them all at a reasonable size. `has_entry` says which values
/// the file holds besides.
pub(crate) fn whole_texts<'c>(
    ctx: &'c Context,
    values: &[AnyHandle<'c>],
    has_entry: impl Fn(AnyHandle<'c>) -> bool,
) -> Option<Vec<String>> {
    // MLIR has no text for these on their own, and would refuse the whole file.
    if values.iter().any(|value| value.isa::<(AffineExpr, GraphType)>()) {
        return None;
    }
    let (mut seen, mut has_distinct) = (FxHashSet::default(), false);
    let is_lost = any_part(values, |part| {
        let is_distinct = part.isa::<DistinctAttr>();
        has_distinct |= is_distinct;
        match part {
            _ if part.isa::<DenseResourceElementsAttr>() || is_distinct && has_entry(part) => Walk::Stop,
            _ if seen.insert(part) => Walk::Advance,
            _ => Walk::Skip,
        }
    });
    if is_lost {
        return None;
    }

    let (mut room, mut is_measured) = (ROOM + ROOM_PER_TEXT * values.len(), false);
    let (mut texts, mut budget) = (Vec::with_capacity(values.len()), Budget::for_input(0));
    while let Some(&value) = values.get(texts.len()) {
        match value.to_checked_text(room, &mut budget) {
            Some(text) if !mlir_reads(value, &text) => return None,
            Some(text) => {
                room -= text.len();
                texts.push(text);
            }
            None if is_measured => return None,
            None => {
                room = room.saturating_add(alias_file_len(ctx, values)?.saturating_mul(MAX_REPETITION));
                is_measured = true;
            }
        }
    }

    // This walks shared parts again for each value. That costs no more than the texts, which are known to be small.
    seen.clear();
    let shares_distinct = has_distinct
        && any_part(
            values,
            |part| if part.isa::<DistinctAttr>() && !seen.insert(part) { Walk::Stop } else { Walk::Advance },
        );
    (!shares_distinct).then_some(texts)
}

/// Whether MLIR can read `text`, which is that of `value`, as an entry. An entry ends at a zero byte. And within a
/// dialect's brackets, MLIR takes the `>=` of an integer set for a closing `>`.
fn mlir_reads(value: AnyHandle<'_>, text: &str) -> bool {
    let is_inner_set = |part: AnyHandle<'_>| part != value && part.isa::<IntegerSetAttr>();
    let holds_set = || any_part(&[value], |part| if is_inner_set(part) { Walk::Stop } else { Walk::Advance });
    !(text.contains('\0') || text.contains(">=") && holds_set())
}

pub(crate) fn holds_distinct(value: AnyHandle<'_>) -> bool {
    any_part(&[value], |part| if part.isa::<DistinctAttr>() { Walk::Stop } else { Walk::Advance })
}

/// The slots of all the entries of a file that give a body.
pub(crate) fn bodies(ctx: &Context, file: &File) -> Vec<usize> {
    let body = |slot| {
        let mut entry = file.entry(slot);
        let is_piece = entry.is_encoded && file.codec(ctx, entry.dialect).ok()?.is_private;
        let has_body = is_piece && entry.cursor.varint().ok()? & RECURSIVE_PIECE != 0;
        file.slot(file.root(slot), has_body.then(|| entry.cursor.varint())?.ok()?).ok()
    };
    (0..file.entry_count()).filter_map(body).collect()
}

/// Walks each value in turn, and says whether `visit` stopped a walk.
fn any_part<'c>(values: &[AnyHandle<'c>], mut visit: impl FnMut(AnyHandle<'c>) -> Walk) -> bool {
    values.iter().any(|value| value.walk(Order::Pre, &mut visit) == Walk::Stop)
}

fn alias_file_len<'c>(ctx: &'c Context, values: &[AnyHandle<'c>]) -> Option<usize> {
    let mut aliases = Aliases::new(ctx);
    values.iter().enumerate().try_for_each(|(index, &value)| aliases.insert(&index.to_string(), value)).ok()?;
    aliases.to_text().ok().map(|text| text.len())
}

/// Writes a piece. `body` is the id of the entry with the body of the value that it names.
pub(crate) fn write_piece<'c>(piece: &Piece<'c>, body: Option<usize>, encoder: &mut Encoder<'c>) {
    encoder.write(if body.is_some() { RECURSIVE_PIECE } else { PIECE });
    body.into_iter().for_each(|id| encoder.reference(Target::Entry(id), false));
    encoder.blob(piece.text.as_bytes());
    encoder.list(piece.parts.iter().copied());
}

/// Reads a piece: its text, its parts, and the index of the entry with its body. That entry is not read yet, since
/// it may hold this one.
pub(crate) fn read_piece<'c>(
    ctx: &'c Context,
    decoder: &mut Decoder<'_>,
) -> Result<(Vec<u8>, Vec<AnyHandle<'c>>, Option<u64>)> {
    let body = match decoder.read()? {
        PIECE => None,
        RECURSIVE_PIECE => Some(decoder.read()?),
        code => return Err(Error::new(format_args!("the code {code} is of a later version of irkind"))),
    };
    let (text, parts): (_, &[AnyHandle<'_>]) = (decoder.blob()?, decoder.read()?);
    decoder.cursor().finish("an entry")?;
    Ok((text.into(), parts.iter().map(|&part| ctx.adopt(part)).collect::<irkind::Result<_>>()?, body))
}

pub(crate) fn read_whole<'c>(
    ctx: &'c Context,
    parser: &mut Parser<'_>,
    root: Root,
    cursor: Cursor<'_>,
) -> Result<AnyHandle<'c>> {
    let text = cursor.rest().strip_suffix(&[0]).ok_or_else(|| Error::new("an entry's text does not end in a zero"))?;
    parse(ctx, parser, root, text, &[])
}

pub(crate) fn parse<'c>(
    ctx: &'c Context,
    parser: &mut Parser<'_>,
    root: Root,
    text: &[u8],
    parts: &[AnyHandle<'c>],
) -> Result<AnyHandle<'c>> {
    let text = str::from_utf8(text).map_err(|_| Error::new("an entry's text is not UTF-8"))?;
    Ok(ctx.adopt(parser.parse_piece(root, text, parts).map_err(Error::new)?)?)
}
