//! Refuses a format whose text would not parse back, whatever the types of its parameters.

use super::{Argument, Element, Follow, Format, Group, leading_tokens};
use crate::{fields::Field, syntax::is_word};

type Result = std::result::Result<(), String>;

impl Format<'_> {
    pub(super) fn check(&self) -> Result {
        let used: Vec<_> = self.elements.iter().flat_map(Element::fields).collect();
        for field in self.fields {
            let label = field.label();
            match (used.iter().filter(|used| used.name == field.name).count(), field.text.is_suffix) {
                (1, false) | (0, true) => {}
                (0, false) => return Err(format!("the format leaves out `${label}`, so its text would lose it")),
                (_, true) => return Err(format!("`${label}` is a suffix, which follows the format and is not in it")),
                _ => return Err(format!("the format has `${label}` twice")),
            }
        }
        self.elements.iter().try_for_each(check_body)?;
        let (mut outcome, mut written) = (Ok(()), Vec::new());
        self.each_element(&mut |element, follow, _| {
            if outcome.is_ok() {
                outcome = check_element(element, &written, follow);
            }
            if outcome.is_ok() && !self.is_unchecked {
                outcome = check_ambiguity(element, follow);
            }
            if !matches!(element, Element::Group(_)) {
                written.extend(element.fields());
            }
        });
        outcome
    }
}

/// A body needs an optional group to itself, because it is not printed before it is set, or where a recursive value
/// is mentioned inside its own body.
fn check_body(element: &Element<'_>) -> Result {
    let fields = element.fields();
    let is_plain =
        |element: &Element<'_>| !matches!(element, Element::Group(_) | Element::Struct(_) | Element::Flag(_));
    let is_alone = matches!(element, Element::Group(group) if fields.len() == 1 && group.first.iter().chain(&group.second).all(is_plain));
    match fields.iter().find(|field| field.body.is_some() && !is_alone) {
        Some(body) => Err(format!("the body `${}` must be in an optional group of its own", body.label())),
        None => Ok(()),
    }
}

/// `written` are the parameters that come before `element`.
fn check_element(element: &Element<'_>, written: &[&Field], follow: &Follow) -> Result {
    match element {
        Element::List(field) | Element::Flag(field) if field.text.with.is_some() => {
            Err("list(..) and flag(..) write the text themselves, so they take no `#[text(with = ..)]`".into())
        }
        Element::Struct(entries) if entries.allows_trailing_comma && follow.closer().is_none() => {
            Err("struct(..) with a trailing comma must be followed by the literal that ends it, such as `>`".into())
        }
        Element::Group(group) => check_group(group),
        Element::Custom(_, arguments) => {
            let is_written = |field: &Field| written.iter().any(|each| each.name == field.name && each.body.is_none());
            arguments.iter().try_for_each(|argument| match argument {
                Argument::Ref(early) if !is_written(early) => {
                    Err(format!("ref(${}) must come after that parameter", early.label()))
                }
                _ => Ok(()),
            })
        }
        _ => Ok(()),
    }
}

fn check_group(group: &Group<'_>) -> Result {
    if group.first.iter().chain(&group.second).all(|element| element.fields().is_empty()) {
        return Err(
            "an optional group must hold a parameter; for a keyword that stands for a `bool`, use flag(..)".into()
        );
    }
    if group.first.iter().all(Element::is_blank) {
        return Err("the first branch of a group must not be empty, as the parser knows the group by it".into());
    }
    Ok(())
}

fn check_ambiguity(element: &Element<'_>, follow: &Follow) -> Result {
    match element {
        Element::Flag(field) => check_choice(&[&field.key()], follow),
        // In (`]`) : (list($a)^ `]`)? the second branch is printed only if the list has items, so it cannot start
        // with the literal after the list.
        Element::Group(Group { second, .. }) if matches!(second[..], [Element::List(_) | Element::Struct(_), ..]) => {
            Ok(())
        }
        Element::Group(group) => check_choice(&leading_tokens(&group.first), &follow.before(&group.second)),
        _ => Ok(()),
    }
}

/// The parser knows an optional part by its first literals, `ours`. So they must differ from the start of whatever may
/// come `instead` when the part is left out.
fn check_choice(ours: &[&str], instead: &Follow) -> Result {
    // The space keeps `in` from counting as the start of `index`. The parser matches only whole words.
    let spell = |token: &str| if is_word(token) { format!("{token} ") } else { token.into() };
    let ours: String = ours.iter().copied().map(spell).collect();
    let mut others = instead.runs.iter().map(|run| run.iter().map(|token| spell(token)).collect::<String>());
    let is_alike = |other: &String| ours.starts_with(other) || other.starts_with(&ours);
    match others.find(|other| !ours.is_empty() && !other.is_empty() && is_alike(other)) {
        Some(other) => Err(format!(
            "an optional part starts with `{}` and what may follow it, in this format or after it, with `{}`, so the parser could not tell them apart",
            ours.trim(),
            other.trim(),
        )),
        None => Ok(()),
    }
}
