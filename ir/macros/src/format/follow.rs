//! Works out which literals may come next at each place in a format.

use super::{Element, leading_tokens};
use std::collections::BTreeSet;

/// The ways in which the text may go on from one place.
#[derive(Clone)]
pub struct Follow {
    /// Each way, as the run of literal tokens that it starts with. An empty run stands for a parameter, whose text is not known here.
    pub runs: BTreeSet<Vec<String>>,
    /// Whether the format may end here.
    may_end: bool,
}

impl Follow {
    /// What follows a whole format: the `>` of `!dialect<mnemonic ...>`, or else whatever the enclosing text has.
    pub fn end(is_wrapped: bool) -> Self {
        let marks = if is_wrapped { &[">"][..] } else { &[",", ">", ")", "]", "}"] };
        Self { runs: marks.iter().map(|&mark| vec![mark.into()]).collect(), may_end: true }
    }

    fn only(run: Vec<String>) -> Self {
        Self { runs: [run].into(), may_end: false }
    }

    fn or(mut self, other: Self) -> Self {
        self.runs.extend(other.runs);
        Self { may_end: self.may_end || other.may_end, ..self }
    }

    /// What may come next at the start of `elements`, if `self` is what may come after them.
    pub(super) fn before(&self, elements: &[Element<'_>]) -> Self {
        let Some((element, rest)) = elements.split_first() else { return self.clone() };
        match element {
            _ if element.is_blank() => self.before(rest),
            Element::Literal(_) => Self::only(leading_tokens(elements).into_iter().map(String::from).collect()),
            Element::Param(_) | Element::Custom(..) => Self::only(Vec::new()),
            Element::List(_) | Element::Struct(_) => Self::only(Vec::new()).or(self.before(rest)),
            Element::Flag(field) => Self::only(vec![field.key()]).or(self.before(rest)),
            Element::Group(group) => {
                let after = self.before(rest);
                after.before(&group.first).or(after.before(&group.second))
            }
        }
    }

    /// Each of `elements` with what may come after it, if `self` is what may come after the last.
    pub(super) fn each<'p, 'f>(&self, elements: &'p [Element<'f>]) -> impl Iterator<Item = (&'p Element<'f>, Self)> {
        elements.iter().enumerate().map(|(index, element)| (element, self.before(&elements[index + 1..])))
    }

    /// The tokens that may come next.
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        self.runs.iter().filter_map(|run| run.first().map(String::as_str))
    }

    pub fn may_be_comma(&self) -> bool {
        self.tokens().any(|token| token.starts_with(','))
    }

    /// The token that is sure to come next and shows where a list ends, if there is one.
    pub fn closer(&self) -> Option<&str> {
        let is_sure = self.runs.len() == 1 && !self.may_end && !self.may_be_comma();
        self.tokens().next().filter(|_| is_sure)
    }
}
