//! Decides between `#dialect.mnemonic<..>` and `#dialect<mnemonic ..>`.
//!
//! MLIR uses the first for a value whose text is empty or one group in angle brackets. Our macros go by how the
//! format starts, which gives the same answer for most formats.

use super::{Leaf, Piece};

#[derive(PartialEq, Debug)]
pub enum Wrapping {
    /// The macros choose as MLIR does.
    Implied,
    /// Every value is wrapped.
    Always,
    /// A value is wrapped if any of these parameters is not its default.
    IfAnyOf(Vec<usize>),
}

pub(super) fn wrapping(pieces: &[Piece]) -> Wrapping {
    if !is_bracketed(pieces) {
        return match pieces {
            [Piece::Leaf(leaf), ..] if leaf.token.literal() == Some("<") => Wrapping::Always,
            _ => if_any_prints(pieces).unwrap_or(Wrapping::Implied),
        };
    }
    let mut depth = 0;
    for (index, piece) in pieces.iter().enumerate() {
        if index > 0 && depth == 0 {
            return if_any_prints(&pieces[index..]).unwrap_or(Wrapping::Always);
        }
        match depth_after(piece, depth, &mut (index == 0)) {
            Some(after) => depth = after,
            None => return Wrapping::Always,
        }
    }
    if depth == 0 { Wrapping::Implied } else { Wrapping::Always }
}

/// Whether the text is empty or starts with `<`, in one of the ways that our macros see.
pub(super) fn is_bracketed(pieces: &[Piece]) -> bool {
    let opens = |pieces: &[Piece]| matches!(pieces, [Piece::Leaf(Leaf { space, token, .. }), ..] if space.is_empty() && token.literal() == Some("<"));
    match pieces {
        [Piece::Group { first, second }] => opens(first) && is_bracketed(second),
        _ => pieces.is_empty() || opens(pieces),
    }
}

/// The test for whether `pieces` print anything, if they are all groups that may print nothing.
fn if_any_prints(pieces: &[Piece]) -> Option<Wrapping> {
    let is_optional = |piece: &Piece| matches!(piece, Piece::Group { second, .. } if second.is_empty());
    pieces.iter().all(is_optional).then(|| Wrapping::IfAnyOf(pieces.iter().flat_map(Piece::params).collect()))
}

/// How many angle brackets are open after `piece`, or `None` if some of it may lie outside them all.
fn depth_after(piece: &Piece, depth: usize, is_first: &mut bool) -> Option<usize> {
    match piece {
        Piece::Leaf(_) if depth == 0 && !std::mem::take(is_first) => None,
        Piece::Leaf(leaf) => match leaf.token.literal() {
            Some("<") => Some(depth + 1),
            Some(">") => depth.checked_sub(1),
            _ => Some(depth),
        },
        Piece::Group { first, second } => {
            let [first, second] = [first, second].map(|branch| {
                let mut is_first = *is_first;
                branch.iter().try_fold(depth, |depth, piece| depth_after(piece, depth, &mut is_first))
            });
            first.filter(|_| first == second)
        }
    }
}
