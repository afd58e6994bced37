//! Finds the formats that our macros would refuse because some values could be misread. TableGen accepts them.

use super::{Leaf, Piece, Slot, Token};
use crate::schema::is_word;
use std::collections::BTreeSet;

/// The ways in which the text may go on from one place: each is the run of literals that comes next, with a space
/// after every word. An empty run stands for a parameter.
type Runs = BTreeSet<String>;

pub(super) fn is_ambiguous(pieces: &[Piece], slots: &[Slot]) -> bool {
    let is_bracketed = super::wrapping::is_bracketed(pieces);
    let enclosing = if is_bracketed { &[",", ">", ")", "]", "}"][..] } else { &[">"] };
    any_ambiguous(pieces, &enclosing.iter().map(|&mark| mark.into()).collect(), slots)
}

fn any_ambiguous(pieces: &[Piece], after: &Runs, slots: &[Slot]) -> bool {
    pieces.iter().enumerate().any(|(index, piece)| {
        let next = starts(&pieces[index + 1..], after);
        match piece {
            Piece::Leaf(leaf) => {
                let reads_on = |&param: &usize| next.iter().any(|run| run.starts_with(|c| slots[param].continues.contains(c)));
                // The last parameters of `params` may be left out, each with the comma before it.
                let may_stop = matches!(&leaf.token, Token::Params(params) if params.last().is_some_and(|&last| slots[last].has_default));
                leaf.token.params().iter().any(reads_on) || may_stop && is_alike(",", &next)
            }
            Piece::Group { first, second } => {
                // Only one branch is printed, so the parameters of the other would be lost.
                let has_params = |branch: &[Piece]| branch.iter().any(|piece| !piece.params().is_empty());
                // A second branch that starts with a list is printed only if the list has items.
                let is_list = |leaf: &Leaf| match leaf.token {
                    Token::Param(param) => leaf.space.is_empty() && slots[param].is_list,
                    Token::Struct(_) => leaf.space.is_empty(),
                    _ => false,
                };
                let has_items = matches!(&second[..], [Piece::Leaf(leaf), ..] if is_list(leaf));
                has_params(first) && has_params(second)
                    || !has_items && is_alike(&lead(first), &starts(second, &next))
                    || any_ambiguous(first, &next, slots)
                    || any_ambiguous(second, &next, slots)
            }
        }
    })
}

fn is_alike(run: &str, others: &Runs) -> bool {
    let mut others = others.iter().filter(|other| !other.is_empty());
    !run.is_empty() && others.any(|other| run.starts_with(other) || other.starts_with(run))
}

/// The run of literals that `pieces` start with.
fn lead(pieces: &[Piece]) -> String {
    let literals =
        pieces.iter().map_while(|piece| if let Piece::Leaf(leaf) = piece { leaf.token.literal() } else { None });
    literals.map(|text| if is_word(text) { format!("{text} ") } else { text.into() }).collect()
}

/// How `pieces` may start, when `after` follows them.
fn starts(pieces: &[Piece], after: &Runs) -> Runs {
    let Some((piece, rest)) = pieces.split_first() else { return after.clone() };
    match piece {
        Piece::Leaf(leaf) => match leaf.token.literal() {
            Some("") => starts(rest, after),
            Some(_) => [lead(pieces)].into(),
            // A list or a struct may be empty.
            None => &starts(rest, after) | &[String::new()].into(),
        },
        Piece::Group { first, second } => {
            let after = starts(rest, after);
            &starts(first, &after) | &starts(second, &after)
        }
    }
}
