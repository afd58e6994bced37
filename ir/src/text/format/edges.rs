//! How a parameter's text starts and ends, which decides the spaces and parentheses around it.

/// What a [`Text`](crate::syntax::Text) may start with, and what its parser would read as more of it.
///
/// A format uses this to keep neighbours apart. It prints a space or parentheses where those are enough, and it
/// does not compile if a literal would be taken for more of the parameter before it. Other mistakes show when
/// the text is read back, which saving and [`assert_round_trip`](crate::assert_round_trip) do.
///
/// ```
/// // A path such as `/usr/lib`, which goes on for as long as it finds a slash.
/// const PATH: irkind::syntax::Edges = irkind::syntax::Edges::UNKNOWN.starting("/").continuing("/");
/// ```
// Each field is a `set` of characters.
#[derive(Clone, Copy, Debug)]
pub struct Edges {
    /// What it may start with.
    pub(super) starts: u128,
    /// What its parser would read on into if no space came between.
    pub(super) joins: u128,
    /// What its parser would read on into even after a space.
    continues: u128,
}

/// A set of ASCII characters, with a bit for each.
pub(super) const fn set(characters: &str) -> u128 {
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
    /// Nothing is known, and so nothing is added or refused.
    pub const UNKNOWN: Self = Self { starts: 0, joins: 0, continues: 0 };
    /// The edges of a bare word.
    pub const WORD: Self = Self::UNKNOWN.starting(LETTERS).joining(LETTERS).joining(DIGITS).joining("$.");

    pub(super) const INTEGER: Self = Self::UNKNOWN.starting(DIGITS).joining(DIGITS).joining("x");
    pub(super) const FLOAT: Self = Self::INTEGER.starting("-").joining("abcdefABCDEF");
    /// Any handle may be written as an alias, whose name may hold a `-`.
    pub(super) const HANDLE: Self = Self::WORD.starting(DIGITS).joining("-");

    /// It may also start with any of these ASCII characters. If `?` is among them, an option of it is put in
    /// parentheses, which keeps it apart from `None`.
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

    /// The edges of a text that is either this or the other.
    #[must_use]
    pub const fn or(self, other: Self) -> Self {
        Self {
            starts: self.starts | other.starts,
            joins: self.joins | other.joins,
            continues: self.continues | other.continues,
        }
    }

    /// The edges of a text that starts as this one and ends as `last`.
    #[doc(hidden)]
    #[must_use]
    pub const fn ending(self, last: Self) -> Self {
        Self { starts: self.starts, ..last }
    }

    pub(super) const fn starts_with(self, characters: &str) -> bool {
        self.starts & set(characters) != 0
    }

    #[doc(hidden)]
    pub const fn continues_with(self, characters: &str) -> bool {
        self.continues & set(characters) != 0
    }
}
