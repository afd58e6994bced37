//! Decides whether MLIR's form of a text entry keeps a file's values, and gives their texts if so.

use irkind::{AnyHandle, Order, Walk, save::PieceWriter, syntax::MAX_NESTING};
use irkind_builtin::{AffineExpr, DistinctAttr, IntegerSetAttr, types::GraphType};
use rustc_hash::{FxHashMap, FxHashSet};

/// The room that whole texts may always take: this much for the file, and `ROOM_PER_TEXT` for each.
const ROOM: usize = 1 << 20;
const ROOM_PER_TEXT: usize = 512;
/// Beyond that, they may be this many times as large as an alias file of the same values, which repeats nothing.
const MAX_REPETITION: usize = 32;

/// The whole text of each value, if MLIR's form keeps them all at a reasonable size. `has_entry` says which values
/// the file holds besides.
pub(crate) fn texts<'c>(
    mut writer: PieceWriter<'c>,
    values: &[AnyHandle<'c>],
    has_entry: impl Fn(AnyHandle<'c>) -> bool,
) -> Option<Vec<String>> {
    // MLIR has no text for these on their own, and would refuse the whole file.
    if values.iter().any(|value| value.isa::<(AffineExpr, GraphType)>()) {
        return None;
    }
    // Most files fit in `ROOM`. Any other is measured first, so that little text is made only to be thrown away.
    let (mut texts, mut len, mut room) = (Vec::with_capacity(values.len()), 0, None);
    let mut distinct = FxHashSet::default();
    while let Some(&value) = values.get(texts.len()) {
        let piece = match writer.whole(value, room.unwrap_or(ROOM).saturating_sub(len)) {
            Some(piece) => piece,
            None if room.is_some() => return None,
            None => {
                room = Some(room_for(&writer, values)?);
                continue;
            }
        };
        // The only thing that MLIR numbers within a text is a distinct attribute, which no other entry may then hold.
        let mut holds_distinct = false;
        let is_shared = |part: AnyHandle<'c>| {
            holds_distinct |= part.isa::<DistinctAttr>();
            part.isa::<DistinctAttr>() && (part != value && has_entry(part) || !distinct.insert(part))
        };
        let shares_state =
            piece.shared_states > 0 && (holds(value, is_shared) || piece.shared_states > holds_distinct.into());
        // An entry ends at a zero byte. And within a dialect's brackets, MLIR takes the `>=` of a set for a closing `>`.
        let is_misread = piece.text.contains('\0')
            || piece.text.contains(">=") && holds(value, |part| part != value && part.isa::<IntegerSetAttr>());
        if piece.has_resources || shares_state || is_misread {
            return None;
        }
        len += piece.text.len();
        texts.push(piece.text);
    }
    Some(texts)
}

/// Whether `test` is true of `value` or of anything that it holds.
pub(crate) fn holds<'c>(value: AnyHandle<'c>, mut test: impl FnMut(AnyHandle<'c>) -> bool) -> bool {
    value.walk(Order::Pre, |part| if test(part) { Walk::Stop } else { Walk::Advance }) == Walk::Stop
}

/// The least that the whole text of a value takes.
#[derive(Clone, Copy, Default)]
struct Extent {
    len: usize,
    depth: usize,
}

/// The room that the whole texts of `values` may take, or `None` if they are bound to be larger, or too deep to parse.
/// It prints one level of each value in them, once. A use of a value inside its own body counts as nothing.
fn room_for<'c>(writer: &PieceWriter<'c>, values: &[AnyHandle<'c>]) -> Option<usize> {
    /// About what a definition adds to its text in an alias file, and what a placeholder takes.
    const DEFINITION: usize = 12;
    const PLACEHOLDER: usize = 3;
    let (mut extents, mut alias_file) = (FxHashMap::<_, Extent>::default(), 0);
    // Each value is met twice: to print it, and with its length and its parts once those are measured.
    let mut work = Vec::from_iter(values.iter().map(|&value| (value, None)));
    while let Some((value, printed)) = work.pop() {
        match printed {
            None if extents.contains_key(&value) => {}
            None => {
                let piece = writer.outline(value).ok()?;
                extents.insert(value, Extent::default());
                alias_file += piece.text.len() + DEFINITION;
                work.push((value, Some((piece.text.len(), piece.parts.clone()))));
                work.extend(piece.parts.into_iter().map(|part| (part, None)));
            }
            Some((len, parts)) => {
                let own = Extent { len: len.saturating_sub(PLACEHOLDER * parts.len()), depth: 1 };
                let extent = parts.iter().map(|part| extents[part]).fold(own, |all, part| Extent {
                    len: all.len.saturating_add(part.len),
                    depth: all.depth.max(part.depth + 1),
                });
                (extent.depth <= MAX_NESTING).then(|| extents.insert(value, extent))?;
            }
        }
    }
    let room = ROOM + ROOM_PER_TEXT * values.len() + alias_file.saturating_mul(MAX_REPETITION);
    (values.iter().fold(0, |len, value| extents[value].len.saturating_add(len)) <= room).then_some(room)
}
