//! Works out the white space that MLIR prints before each part of a format, and what it leaves out.
//!
//! MLIR decides each space when it generates the printer, from the element before it in the format. So a space does
//! not depend on which optional groups are printed.

use super::{Leaf, ParamInfo, Piece, Token, read::Element};
use crate::schema::is_word;

pub(super) fn lay_out(elements: &[Element], infos: &[ParamInfo]) -> Vec<Piece> {
    Layout { infos, before: Before::Word, pending: String::new(), leaves: 0 }.sequence(elements, None)
}

/// The previous element, as far as spacing cares. The mnemonic counts as a word.
#[derive(Clone, Copy, PartialEq)]
enum Before {
    Word,
    Punctuation,
    /// An opening bracket or an empty literal, or a space after punctuation. Nothing gets a space after it.
    NoSpace,
    /// A space after a word. A literal gets no second space, but a parameter does.
    SpacedWord,
}

struct Layout<'s> {
    infos: &'s [ParamInfo],
    before: Before,
    /// The blank literals since the last leaf.
    pending: String,
    leaves: usize,
}

impl Layout<'_> {
    fn sequence(&mut self, elements: &[Element], anchor: Option<usize>) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for (index, element) in elements.iter().enumerate() {
            let is_anchor = anchor == Some(index);
            match element {
                Element::Blank(text) => self.blank(text),
                Element::Literal(text) => pieces.push(self.literal(text)),
                Element::Group(first, second) => {
                    pieces.extend(self.flush());
                    // Each branch starts from what precedes the group, and the text goes on from the second branch.
                    let before = self.before;
                    let first = self.sequence(&first.elements, first.anchor);
                    self.before = before;
                    pieces.push(Piece::Group { first, second: self.sequence(&second.elements, second.anchor) });
                }
                Element::Custom(custom) => pieces.extend(self.value(Token::Custom(custom.clone()), is_anchor)),
                _ if !element.has_params() => {}
                Element::Params(params) if self.has_gap(params) => pieces.extend(self.params_with_gaps(params)),
                Element::Param(param) => pieces.extend(self.value(Token::Param(*param), is_anchor)),
                Element::Params(params) => pieces.extend(self.value(Token::Params(params.clone()), is_anchor)),
                Element::Struct(params) => pieces.extend(self.value(Token::Struct(params.clone()), is_anchor)),
            }
        }
        pieces.extend(self.flush());
        pieces
    }

    fn blank(&mut self, text: &str) {
        self.pending.push_str(text);
        let is_after_word = matches!(self.before, Before::Word | Before::SpacedWord);
        self.before = if is_after_word && !text.is_empty() { Before::SpacedWord } else { Before::NoSpace };
    }

    fn literal(&mut self, text: &str) -> Piece {
        let has_space = match self.before {
            Before::Word => !["<", ">", "(", ")", "{", "}", "[", "]", ","].contains(&text),
            Before::Punctuation => ![">", ")", "}", "]", ","].contains(&text),
            Before::NoSpace | Before::SpacedWord => false,
        };
        let (before, token) = match text {
            _ if is_word(text) => (Before::Word, Token::Word(text.into())),
            "<" | "(" | "{" | "[" => (Before::NoSpace, Token::Punctuation(text.into())),
            _ => (Before::Punctuation, Token::Punctuation(text.into())),
        };
        self.before = before;
        self.leaf(token, has_space, false)
    }

    /// A parameter, `params`, `struct` or `custom`. One that may print nothing is put in a group, with the space before it.
    fn value(&mut self, token: Token, is_anchor: bool) -> Vec<Piece> {
        let has_space = std::mem::replace(&mut self.before, Before::Word) != Before::NoSpace;
        let needs_group = match &token {
            _ if is_anchor => false,
            Token::Param(param) => self.infos[*param].may_be_absent,
            Token::Custom(_) => false,
            several => has_space && several.params().iter().all(|&param| self.infos[param].has_default),
        };
        if !needs_group {
            return vec![self.leaf(token, has_space, is_anchor)];
        }
        let blanks = self.flush();
        let group = Piece::Group { first: vec![self.leaf(token, has_space, true)], second: Vec::new() };
        blanks.into_iter().chain([group]).collect()
    }

    /// Whether a parameter that may be absent comes before one that is required. Our `params` has no such gaps.
    fn has_gap(&self, params: &[usize]) -> bool {
        let mut rest = params.iter().skip_while(|&&param| !self.infos[param].may_be_absent);
        rest.any(|&param| !self.infos[param].has_default)
    }

    /// Spells `params` out. Each parameter that may be left out takes a comma with it.
    fn params_with_gaps(&mut self, params: &[usize]) -> Vec<Piece> {
        if std::mem::replace(&mut self.before, Before::Word) != Before::NoSpace {
            self.pending.push(' ');
        }
        let mut pieces = Vec::from_iter(self.flush());
        let last_required = params.iter().rposition(|&param| !self.infos[param].has_default).unwrap_or_default();
        for (index, &param) in params.iter().enumerate() {
            let (comma, space) = (Token::Punctuation(",".into()), Token::Punctuation(String::new()));
            let is_optional = index > last_required || self.infos[param].may_be_absent;
            let tokens = match index.cmp(&last_required) {
                std::cmp::Ordering::Less => vec![(Token::Param(param), false), (comma, false), (space, true)],
                std::cmp::Ordering::Equal => vec![(Token::Param(param), false)],
                std::cmp::Ordering::Greater => vec![(comma, false), (Token::Param(param), true)],
            };
            let leaves = tokens.into_iter().map(|(token, has_space)| {
                let is_anchor = is_optional && token.literal().is_none();
                self.leaf(token, has_space, is_anchor)
            });
            let first: Vec<_> = leaves.collect();
            pieces.extend(if is_optional { vec![Piece::Group { first, second: Vec::new() }] } else { first });
        }
        pieces
    }

    /// A leaf for the pending white space, where it cannot join the next leaf.
    fn flush(&mut self) -> Option<Piece> {
        (!self.pending.is_empty()).then(|| self.leaf(Token::Punctuation(String::new()), false, false))
    }

    fn leaf(&mut self, token: Token, has_space: bool, is_anchor: bool) -> Piece {
        let space = std::mem::take(&mut self.pending) + if has_space { " " } else { "" };
        self.leaves += 1;
        Piece::Leaf(Leaf { number: self.leaves, space, token, is_anchor })
    }
}
