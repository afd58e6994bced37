//! Casts of a source that may be absent.

use crate::{CastTo, Castable, MayBe, cast, dyn_cast, isa};

/// A source that may hold no value: an `Option`, or a nullable type of your own.
///
/// ```
/// use irkind_casting::{Present, isa_and_present};
/// # struct Digit(u32);
/// # irkind_casting::cast_by_lookup!(char => Digit, |c| c.to_digit(10).map(Digit));
///
/// /// The next character, or NUL at the end of the input.
/// struct Lookahead(char);
///
/// impl Present for Lookahead {
///     type Value = char;
///     fn present(self) -> Option<char> { (self.0 != '\0').then_some(self.0) }
/// }
///
/// assert!(isa_and_present::<Digit>(Lookahead('7')));
/// assert!(!isa_and_present::<Digit>(Lookahead('\0')));
/// ```
pub trait Present {
    /// What is cast when there is a value.
    type Value;

    /// The value, if there is one.
    fn present(self) -> Option<Self::Value>;
}

impl<T> Present for Option<T> {
    type Value = T;

    #[inline]
    fn present(self) -> Option<T> {
        self
    }
}

/// Whether `from` holds a value that is a `To`.
///
/// ```
/// use irkind_casting::isa_and_present;
/// # struct Digit(u32);
/// # irkind_casting::cast_by_lookup!(char => Digit, |c| c.to_digit(10).map(Digit));
///
/// assert!(isa_and_present::<Digit>("7up".chars().next()));
/// assert!(!isa_and_present::<Digit>("".chars().next()));
/// ```
#[inline]
#[must_use]
pub fn isa_and_present<To>(from: impl Present<Value: MayBe<To>>) -> bool {
    from.present().is_some_and(isa::<To>)
}

/// Applies [`cast`] to the value in `from`, if there is one.
///
/// # Panics
///
/// If there is a value and it is not a `To`.
///
/// ```
/// use irkind_casting::cast_if_present;
/// # #[derive(Clone, Copy)]
/// # struct Token(char);
/// # #[derive(Debug, PartialEq)]
/// # struct Digit(u32);
/// # impl irkind_casting::Castable for Token {
/// #     fn fmt_kind(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result { write!(f, "{}", self.0) }
/// # }
/// # irkind_casting::cast_by_lookup!(Token => Digit, |token| token.0.to_digit(10).map(Digit));
///
/// assert_eq!(cast_if_present::<Digit>(Some(Token('7'))), Some(Digit(7)));
/// assert_eq!(cast_if_present::<Digit>(None::<Token>), None);
/// ```
#[inline]
#[track_caller]
pub fn cast_if_present<To>(from: impl Present<Value: CastTo<To> + Castable>) -> Option<To> {
    // Going through `Option::map` would lose the caller's location.
    Some(cast::<To>(from.present()?))
}

/// Applies [`dyn_cast`] to the value in `from`, if there is one.
///
/// ```
/// use irkind_casting::dyn_cast_if_present;
/// # #[derive(Debug, PartialEq)]
/// # struct Digit(u32);
/// # irkind_casting::cast_by_lookup!(char => Digit, |c| c.to_digit(10).map(Digit));
///
/// assert_eq!(dyn_cast_if_present::<Digit>(Some('7')), Some(Digit(7)));
/// assert_eq!(dyn_cast_if_present::<Digit>(Some('x')), None);
/// assert_eq!(dyn_cast_if_present::<Digit>(None::<char>), None);
/// ```
#[inline]
#[must_use]
pub fn dyn_cast_if_present<To>(from: impl Present<Value: CastTo<To>>) -> Option<To> {
    dyn_cast::<To>(from.present()?)
}
