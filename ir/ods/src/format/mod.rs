//! Turns an `assemblyFormat` into a format of ours that prints and reads the same text.
//!
//! The two languages look alike, but put spaces in different places and treat absent parameters differently. So
//! `read` parses TableGen's, `layout` works out exactly what MLIR prints, and `spell` says that in ours.
//!
//! Whether a format could be misread is the macros' question alone. The dialect has fixed its text, so the output tells
//! them not to refuse it.

mod layout;
mod read;
mod spell;
mod wrapping;

use read::Custom;
pub use read::{Source, Usage, read};
pub use wrapping::Wrapping;

/// What a format needs to know about a parameter.
pub struct ParamInfo {
    /// The name of its Rust field, with no `r#`.
    pub name: String,
    pub has_default: bool,
    /// Whether it can be `None` or an empty list, for which MLIR prints nothing.
    pub may_be_absent: bool,
}

pub struct Format {
    pub text: String,
    pub wrapping: Wrapping,
}

/// A part of the text that MLIR prints.
enum Piece {
    Leaf(Leaf),
    Group { first: Vec<Piece>, second: Vec<Piece> },
}

struct Leaf {
    /// Its place among all the leaves of the format.
    number: usize,
    /// The white space that comes before it.
    space: String,
    token: Token,
    is_anchor: bool,
}

enum Token {
    Word(String),
    /// Punctuation, or nothing if the leaf is there only for its space.
    Punctuation(String),
    Param(usize),
    Params(Vec<usize>),
    Struct(Vec<usize>),
    Custom(Custom),
}

/// `infos` has an entry for each parameter. With `has_own_test`, the user says which values are wrapped.
pub fn translate(source: &Source, infos: &[ParamInfo], has_own_test: bool) -> Format {
    let pieces = layout::lay_out(&source.elements, infos);
    let in_params = source.usages.iter().enumerate().filter(|(_, usage)| usage.count > 0).map(|(index, _)| index);
    let mut wrapping = if has_own_test { Wrapping::Always } else { wrapping::wrapping(&pieces) };
    let text = spell::spell(&pieces, infos, &in_params.collect::<Vec<_>>(), &mut wrapping);
    Format { text, wrapping }
}

impl Piece {
    fn leaves(&self) -> Vec<&Leaf> {
        match self {
            Self::Leaf(leaf) => vec![leaf],
            Self::Group { first, second } => first.iter().chain(second).flat_map(Self::leaves).collect(),
        }
    }

    fn params(&self) -> Vec<usize> {
        self.leaves().into_iter().flat_map(|leaf| leaf.token.params()).copied().collect()
    }
}

impl Token {
    fn literal(&self) -> Option<&str> {
        match self {
            Self::Word(text) | Self::Punctuation(text) => Some(text),
            _ => None,
        }
    }

    fn params(&self) -> &[usize] {
        match self {
            Self::Word(_) | Self::Punctuation(_) => &[],
            Self::Param(param) => std::slice::from_ref(param),
            Self::Params(params) | Self::Struct(params) | Self::Custom(Custom { params, .. }) => params,
        }
    }
}
