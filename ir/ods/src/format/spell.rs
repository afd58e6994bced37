//! Writes a laid-out format in our language, with as few marks about spacing as will give MLIR's spaces.
//!
//! In our language a space comes from the punctuation on either side, or from two words that meet. Optional groups
//! give a leaf several possible neighbours, so the spelling must be right beside each of them.

use super::{
    Leaf, ParamInfo, Piece, Token, Wrapping,
    read::{Argument, Custom},
    wrapping::is_bracketed,
};
use std::collections::{BTreeMap, BTreeSet};

/// The number that stands for the mnemonic, which comes before the first leaf.
const MNEMONIC: usize = 0;

/// `in_params` are the parameters that `params` stands for. It changes `wrapping` if the spacing needs that.
pub(super) fn spell(pieces: &[Piece], infos: &[ParamInfo], in_params: &[usize], wrapping: &mut Wrapping) -> String {
    let leaves: BTreeMap<_, _> = pieces.iter().flat_map(Piece::leaves).map(|leaf| (leaf.number, leaf)).collect();
    let mut before = BTreeMap::new();
    let last = link(pieces, [MNEMONIC].into(), &mut before);

    // Punctuation carries the space after it if all that may follow it want one. An opening `<` never does, as the
    // macros would not recognize it.
    let can_carry = |leaf: &&&Leaf| match &leaf.token {
        Token::Punctuation(text) if text == "<" && before[&leaf.number].contains(&MNEMONIC) => false,
        Token::Punctuation(text) => !text.is_empty() && !last.contains(&leaf.number),
        _ => false,
    };
    let mut spaced: BTreeSet<_> = leaves.values().filter(can_carry).map(|leaf| leaf.number).collect();
    // The macros put a space after the mnemonic of a kind that they choose to wrap.
    let is_wrapped = *wrapping == Wrapping::Implied && !is_bracketed(pieces);
    spaced.extend(is_wrapped.then_some(MNEMONIC));
    while let Some(leaf) = leaves.values().find(|leaf| needs_own_space(leaf, &before, &spaced)) {
        spaced.retain(|each| !before[&leaf.number].contains(each));
    }

    let text = Speller { leaves: &leaves, before: &before, spaced: &spaced, infos, in_params }.sequence(pieces);
    if !is_wrapped || spaced.contains(&MNEMONIC) {
        return text;
    }
    // A leading empty literal takes the mnemonic's space away, but also any that the first leaf has itself.
    if matches!(pieces, [Piece::Leaf(first), ..] if first.space.is_empty()) {
        return format!("`` {text}");
    }
    *wrapping = Wrapping::Always;
    text
}

/// Notes in `before` which leaves may precede each leaf of `pieces`, and returns those that may come last.
fn link(pieces: &[Piece], mut last: BTreeSet<usize>, before: &mut BTreeMap<usize, BTreeSet<usize>>) -> BTreeSet<usize> {
    for piece in pieces {
        match piece {
            Piece::Leaf(leaf) => _ = before.insert(leaf.number, std::mem::replace(&mut last, [leaf.number].into())),
            Piece::Group { first, second } => last = &link(first, last.clone(), before) | &link(second, last, before),
        }
    }
    last
}

/// Whether some leaf before `leaf` carries a space that it must give up.
fn needs_own_space(leaf: &Leaf, before: &BTreeMap<usize, BTreeSet<usize>>, spaced: &BTreeSet<usize>) -> bool {
    let before = &before[&leaf.number];
    // Only empty literals can strip such punctuation of both its spaces, and they would strip its neighbours too.
    let is_stripped = leaf.token.literal().is_some_and(|text| usual(text) != text) && !spaced.contains(&leaf.number);
    !before.is_disjoint(spaced) && (!before.is_subset(spaced) || !leaf.space.starts_with(' ') || is_stripped)
}

/// What our language prints for a literal.
fn usual(text: &str) -> String {
    match text {
        "," => ", ".into(),
        "=" | ":" | "->" => format!(" {text} "),
        _ => text.into(),
    }
}

struct Speller<'s> {
    leaves: &'s BTreeMap<usize, &'s Leaf>,
    before: &'s BTreeMap<usize, BTreeSet<usize>>,
    /// The leaves that carry a space after them.
    spaced: &'s BTreeSet<usize>,
    infos: &'s [ParamInfo],
    in_params: &'s [usize],
}

impl Speller<'_> {
    fn sequence(&self, pieces: &[Piece]) -> String {
        let spelled = pieces.iter().map(|piece| match piece {
            Piece::Leaf(leaf) => self.leaf(leaf),
            Piece::Group { first, second } => match self.sequence(second).as_str() {
                "" => format!("({})?", self.sequence(first)),
                second => format!("({}) : ({second})?", self.sequence(first)),
            },
        });
        spelled.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
    }

    fn leaf(&self, leaf: &Leaf) -> String {
        let before = &self.before[&leaf.number];
        let space = if before.is_subset(self.spaced) { &leaf.space[1..] } else { &leaf.space };
        let name = |&param: &usize| format!("${}", self.infos[param].name);
        let word = match &leaf.token {
            Token::Punctuation(text) => return punctuation(space, text, self.spaced.contains(&leaf.number)),
            Token::Word(text) => format!("`{text}`"),
            Token::Param(param) => name(param),
            Token::Params(_) => "params".into(),
            Token::Custom(Custom { module, arguments, .. }) => {
                let spelled = arguments.iter().map(|argument| match argument {
                    Argument::Param(param) => name(param),
                    Argument::Ref(param) => format!("ref({})", name(param)),
                    Argument::Text(text) => format!("\"{text}\""),
                });
                format!("custom<{module}>({})", spelled.collect::<Vec<_>>().join(", "))
            }
            Token::Struct(params) if params == self.in_params => "struct(params)".into(),
            Token::Struct(params) => format!("struct({})", params.iter().map(name).collect::<Vec<_>>().join(", ")),
        };
        let is_word = |number| self.leaves.get(number).is_some_and(|leaf| !matches!(leaf.token, Token::Punctuation(_)));
        let comes_by_itself = match space {
            "" => !before.iter().any(is_word),
            " " => before.iter().all(is_word),
            _ => false,
        };
        let anchor = if leaf.is_anchor { "^" } else { "" };
        if comes_by_itself { format!("{word}{anchor}") } else { format!("`{space}` {word}{anchor}") }
    }
}

fn punctuation(space: &str, text: &str, is_spaced: bool) -> String {
    let wanted = format!("{space}{text}{}", if is_spaced { " " } else { "" });
    match text {
        _ if wanted.is_empty() => String::new(),
        _ if wanted == usual(text) => format!("`{text}`"),
        _ if wanted != text => format!("`{wanted}`"),
        "," => "`,` ``".into(),
        _ => format!("`` `{text}` ``"),
    }
}
