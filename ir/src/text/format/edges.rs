//! How a parameter's text starts and ends, which decides what may stand beside it in a format.

/// What a [`Text`](super::Text) may start with, and what its parser would read as more of it. A format that
/// puts such a thing beside the parameter does not compile.
///
/// ```
/// // A path such as `/usr/lib`, which goes on for as long as it finds a slash.
/// const PATH: irkind::Edges = irkind::Edges::UNKNOWN.starting("/").continuing("/");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Edges {
    starts: u128,
    /// What it would read on into if no space came between.
    joins: u128,
    /// What it would read on into even after a space.
    continues: u128,
}

const fn set(characters: &str) -> u128 {
    assert!(characters.is_ascii(), "only ASCII starts or continues a text");
    let (mut set, mut index) = (0, 0);
    while index < characters.len() {
        set |= 1 << characters.as_bytes()[index];
        index += 1;
    }
    set
}

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
const DIGITS: &str = "0123456789";

impl Edges {
    /// Nothing is known, and so nothing is refused.
    pub const UNKNOWN: Self = Self { starts: 0, joins: 0, continues: 0 };
    /// Those of a bare word.
    pub const WORD: Self = Self::UNKNOWN.starting(LETTERS).joining(LETTERS).joining(DIGITS).joining("$.");

    pub(crate) const INTEGER: Self = Self::UNKNOWN.starting(DIGITS).joining(DIGITS).joining("x");
    pub(crate) const FLOAT: Self = Self::INTEGER.starting("-").joining("abcdefABCDEF");
    /// Any handle may be written as an alias.
    #[doc(hidden)]
    pub const HANDLE: Self = Self::WORD.last().joining("-");

    /// It may also start with any of these ASCII characters.
    #[must_use]
    pub const fn starting(self, characters: &str) -> Self {
        Self { starts: self.starts | set(characters), ..self }
    }

    /// It would also read on into any of these ASCII characters, whatever space comes between. With `,` among
    /// them, it is put in parentheses wherever a comma may follow it.
    #[must_use]
    pub const fn continuing(self, characters: &str) -> Self {
        Self { continues: self.continues | set(characters), ..self }
    }

    const fn joining(self, characters: &str) -> Self {
        Self { joins: self.joins | set(characters), ..self }
    }

    /// Those of a text that is either this or the other.
    #[must_use]
    pub const fn or(self, other: Self) -> Self {
        Self {
            starts: self.starts | other.starts,
            joins: self.joins | other.joins,
            continues: self.continues | other.continues,
        }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn first(self) -> Self {
        Self { starts: self.starts, ..Self::UNKNOWN }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn last(self) -> Self {
        Self { starts: 0, ..self }
    }

    #[doc(hidden)]
    pub const fn starts_with(self, characters: &str) -> bool {
        self.starts & set(characters) != 0
    }

    #[doc(hidden)]
    pub const fn runs_into(self, next: Self, touching: bool) -> bool {
        (self.continues | if touching { self.joins } else { 0 }) & next.starts != 0
    }

    pub(crate) const fn has_commas(self) -> bool {
        self.continues & set(",") != 0
    }

    /// Those of the same text where a comma may follow it.
    #[doc(hidden)]
    #[must_use]
    pub const fn as_item(self) -> Self {
        if self.has_commas() { Self::UNKNOWN.starting("(") } else { self }
    }
}
