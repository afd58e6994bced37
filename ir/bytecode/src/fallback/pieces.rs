//! Writes and reads pieces.
//!
//! An entry is a code of two flags, a reference for each flag that is set, its text, and the list of its parts. Those
//! two references lead to *followers*: entries that must be read too, but only afterwards, since they may hold this one.

use super::PRIVATE_DIALECT;
use crate::{Decoder, Encoder, Error, Result, Writer, read::file::File, write::encoder::Target};
use irkind::{
    AnyHandle, Context, Order, Root, Walk,
    save::{Piece, PieceWriter},
};
use irkind_builtin::{DenseResourceElementsAttr, DistinctAttr, Resource};
use rustc_hash::FxHashSet;

/// The piece names a recursive value. Its follower gives the value its body.
const HAS_BODY: u64 = 1;
/// The piece has numbers or keys that hold for the whole file. Its follower has all such pieces as parts, so that one
/// parser reads them all, and its text is `unit` and then the resource section.
const SHARES_STATE: u64 = 2;

impl<'c> Writer<'c> {
    /// Writes each value that has no encoding as pieces, and then the parts of those.
    pub(crate) fn write_pieces(&mut self, ctx: &'c Context) -> Result<()> {
        let (dialect, mut texts) = (self.dialect(PRIVATE_DIALECT), PieceWriter::new(ctx, self.mlir_version()));
        // The entry with the resource section, and the pieces that share its state.
        let (mut section, mut sharing) = (None, Vec::new());
        let mut spelled_out = SpelledOut::default();
        loop {
            while let Some((id, value)) = self.next_textual() {
                let (piece, body) = texts.pieces(value)?;
                if body.iter().chain([&piece]).any(Piece::shares_state) {
                    spelled_out.add(value);
                }
                let mut write = |writer: &mut Self, id, piece: &Piece<'c>, body| {
                    let section = piece.shares_state().then(|| *section.get_or_insert_with(|| writer.new_entry()));
                    sharing.extend(section.map(|_| (value.root(), id)));
                    writer
                        .write_entry(id, value.root(), dialect, |encoder| write(piece, [body, section], &[], encoder));
                };
                let body = body.map(|body| (self.new_entry(), body));
                body.iter().for_each(|(id, body)| write(self, *id, body, None));
                write(self, id, &piece, body.map(|(id, _)| id));
            }
            let Some(id) = section else { return Ok(()) };
            self.write_as_text(dialect, |value| spelled_out.may_include(value));
            let mut resources = texts.resources()?;
            // The values that the section mentions may have resources of their own.
            resources.parts.iter().try_for_each(|&part| self.add(part))?;
            if self.is_all_encoded() {
                resources.text.insert_str(0, "unit");
                self.write_entry(id, Root::Attribute, dialect, |encoder| {
                    write(&resources, [None, section], &sharing, encoder)
                });
                return Ok(());
            }
        }
    }
}

/// What the pieces that share their state hold.
///
/// A printer may spell a part out in place of a placeholder. The builtin encodings give a distinct attribute and a
/// resource an identity that no text can refer to, so such a part must be a piece too if it has an entry.
#[derive(Default)]
struct SpelledOut<'c> {
    values: FxHashSet<AnyHandle<'c>>,
    resources: FxHashSet<Resource>,
}

impl<'c> SpelledOut<'c> {
    fn add(&mut self, value: AnyHandle<'c>) {
        value.walk(Order::Pre, |part| {
            self.resources.extend(resource(part));
            if self.values.insert(part) { Walk::Advance } else { Walk::Skip }
        });
    }

    fn may_include(&self, value: AnyHandle<'c>) -> bool {
        value.isa::<DistinctAttr>() && self.values.contains(&value)
            || resource(value).is_some_and(|resource| self.resources.contains(&resource))
    }
}

fn resource(value: AnyHandle<'_>) -> Option<Resource> {
    value.dyn_cast::<DenseResourceElementsAttr<'_>>().map(|attr| Resource::clone(&attr.resource()))
}

/// `followers` are the ids of the entries for `HAS_BODY` and `SHARES_STATE`, and `more_parts` follow those of `piece`.
fn write<'c>(
    piece: &Piece<'c>,
    followers: [Option<usize>; 2],
    more_parts: &[(Root, usize)],
    encoder: &mut Encoder<'c>,
) {
    encoder.write(followers[0].map_or(0, |_| HAS_BODY) | followers[1].map_or(0, |_| SHARES_STATE));
    followers.into_iter().flatten().for_each(|id| encoder.reference(Target::Entry(id), false));
    encoder.blob(piece.text.as_bytes());
    encoder.write(piece.parts.len() + more_parts.len());
    piece.parts.iter().for_each(|&part| encoder.write(part));
    for &(root, id) in more_parts {
        encoder.write(root == Root::Type);
        encoder.reference(Target::Entry(id), false);
    }
}

/// A piece whose parts have been read, and whose text is still to be parsed.
pub(crate) struct Unparsed<'c> {
    pub(crate) text: Vec<u8>,
    pub(crate) parts: Vec<AnyHandle<'c>>,
    /// The slots of its followers.
    pub(crate) body: Option<usize>,
    pub(crate) section: Option<usize>,
}

pub(crate) fn read<'c>(ctx: &'c Context, file: &File, root: Root, decoder: &mut Decoder<'_>) -> Result<Unparsed<'c>> {
    let code: u64 = decoder.read()?;
    if code > HAS_BODY | SHARES_STATE {
        return Err(Error::new(format_args!("the code {code} is of a later version of irkind")));
    }
    let mut follower =
        |flag, root| if code & flag == 0 { Ok(None) } else { file.reference(root, decoder.cursor()).map(Some) };
    let (body, section) = (follower(HAS_BODY, root)?, follower(SHARES_STATE, Root::Attribute)?);
    let (text, parts): (_, &[AnyHandle<'_>]) = (decoder.blob()?, decoder.read()?);
    decoder.cursor().finish("an entry")?;
    let parts = parts.iter().map(|&part| ctx.adopt(part)).collect::<irkind::Result<_>>()?;
    Ok(Unparsed { text: text.into(), parts, body, section })
}

/// The text of the resource section in `slot`, if it has no placeholder, and so can be parsed before any other piece.
pub(crate) fn independent_section(file: &File, slot: usize) -> Option<&[u8]> {
    let mut cursor = file.entry(slot).cursor;
    (cursor.varint().ok()? == SHARES_STATE && file.reference(Root::Attribute, &mut cursor).ok()? == slot)
        .then_some(())?;
    let text = cursor.varint().and_then(|len| cursor.bytes(len)).ok()?;
    irkind::save::independent_section(str::from_utf8(text).ok()?).map(|_| text)
}

/// The slots of all the entries of a file that give a body.
pub(crate) fn bodies(ctx: &Context, file: &File) -> Vec<usize> {
    let body = |slot| {
        let mut entry = file.entry(slot);
        let is_piece = entry.is_encoded && file.codec(ctx, entry.dialect).ok()?.is_private;
        let has_body = is_piece && entry.cursor.varint().ok()? & HAS_BODY != 0;
        has_body.then(|| file.reference(file.root(slot), &mut entry.cursor))?.ok()
    };
    (0..file.entry_count()).filter_map(body).collect()
}
