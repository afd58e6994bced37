//! Refuses a format whose text would not parse back, whatever the types of its parameters.

use super::{Piece, closer, lead};
use crate::{fields::Field, syntax::is_word};

type Result = std::result::Result<(), String>;

pub(super) fn check(pieces: &[Piece<'_>], fields: &[Field], wrapped: bool) -> Result {
    let used: Vec<_> = pieces.iter().flat_map(Piece::fields).collect();
    for field in fields {
        match used.iter().filter(|used| used.name == field.name).count() {
            0 => return Err(format!("the format leaves out `${}`, so its text would lose it", field.label())),
            1 => {}
            _ => return Err(format!("the format has `${}` twice", field.label())),
        }
    }
    check_closed(pieces, wrapped.then_some(">"))?;
    for (index, piece) in pieces.iter().enumerate() {
        let fields = piece.fields();
        let is_alone = matches!(piece, Piece::Group(inner) if fields.len() == 1 && inner.iter().all(is_plain));
        if let Some(body) = fields.iter().find(|field| field.body.is_some() && !is_alone) {
            return Err(format!("the body `${}` must be in an optional group of its own", body.label()));
        }
        let parts = if let Piece::Group(inner) = piece { &inner[..] } else { std::slice::from_ref(piece) };
        if parts.iter().any(|part| matches!(part, Piece::List(field) | Piece::Flag(field) if field.text.is_some())) {
            return Err("list(..) and flag(..) write the text themselves, so they take no `#[text(..)]`".into());
        }
        if let Piece::Group(inner) = piece {
            check_group(inner)?;
            check_closed(inner, closer(&pieces[index + 1..], wrapped.then_some(">")))?;
        }
        if is_optional(piece) {
            check_start(piece, &pieces[index + 1..], wrapped)?;
        }
    }
    Ok(())
}

fn is_optional(piece: &Piece<'_>) -> bool {
    matches!(piece, Piece::Group(_) | Piece::Flag(_))
}

fn is_plain(piece: &Piece<'_>) -> bool {
    matches!(piece, Piece::Literal(_) | Piece::Param(_) | Piece::List(_))
}

fn check_group(inner: &[Piece<'_>]) -> Result {
    if lead(inner).is_empty() {
        return Err("an optional group must start with a literal, by which the parser knows it".into());
    }
    if inner.iter().all(|piece| piece.fields().is_empty()) {
        return Err(
            "an optional group must hold a parameter; for a keyword that stands for a `bool`, use flag(..)".into()
        );
    }
    let mut flags = inner.iter().enumerate().filter(|(_, piece)| is_optional(piece));
    flags.try_for_each(|(index, flag)| check_start(flag, &inner[index + 1..], false))
}

/// Lists and structs have any number of items, so a literal must show where they end.
fn check_closed(pieces: &[Piece<'_>], after: Option<&str>) -> Result {
    for (index, piece) in pieces.iter().enumerate() {
        let closed = closer(&pieces[index + 1..], after).is_some_and(|close| close != ",");
        if matches!(piece, Piece::List(_) | Piece::Struct(_)) && !closed {
            return Err("list(..) and struct(..) must be followed by a literal other than `,`".into());
        }
    }
    Ok(())
}

/// The text that `pieces` must start with. A space ends each word, as a keyword matches no longer one.
fn start(pieces: &[Piece<'_>]) -> String {
    match pieces {
        [Piece::Flag(field), ..] => field.label() + " ",
        [Piece::Group(inner), ..] => start(inner),
        _ => {
            lead(pieces).iter().map(|&token| if is_word(token) { format!("{token} ") } else { token.into() }).collect()
        }
    }
}

/// An optional piece must not start like anything that can come next when it is left out.
fn check_start(piece: &Piece<'_>, rest: &[Piece<'_>], wrapped: bool) -> Result {
    let ours = start(std::slice::from_ref(piece));
    let skippable = rest.iter().take_while(|piece| is_optional(piece)).count();
    let mut others: Vec<String> = (0..=skippable).map(|index| start(&rest[index..])).collect();
    if skippable == rest.len() {
        // The format may end here, and the enclosing text go on.
        others.extend(if wrapped { &[">"][..] } else { &[",", ">", ")", "]", "}"] }.iter().map(|&next| next.into()));
    }
    match others.iter().find(|other| !other.is_empty() && (ours.starts_with(*other) || other.starts_with(&ours))) {
        Some(other) => Err(format!(
            "an optional part starts with `{}` and what may follow it, in this format or after it, with `{}`, so the parser could not tell them apart",
            ours.trim(),
            other.trim(),
        )),
        None => Ok(()),
    }
}
