//! The verbs as free functions.

use core::fmt;

use crate::{CastTo, Castable, MayBe};

/// Whether `from` is a `To`, or any member of a tuple `To`.
///
/// ```
/// use irkind_casting::{cast_by_lookup, isa};
///
/// struct Digit(u32);
/// cast_by_lookup!(char => Digit, |c| c.to_digit(10).map(Digit));
///
/// assert!(isa::<Digit>('7'));
/// assert!(!isa::<Digit>('x'));
/// ```
#[inline]
#[must_use]
pub fn isa<To>(from: impl MayBe<To>) -> bool {
    from.is_target()
}

/// Casts a value that is known to be a `To`.
///
/// # Panics
///
/// If it is not. Unlike LLVM's `cast`, this checks in every build. The panic points at the caller and names both
/// kinds: ``cast failed: expected `Circle`, found `Square` ``.
///
/// ```
/// use irkind_casting::{Castable, cast, cast_by_lookup};
///
/// #[derive(Clone, Copy)]
/// struct Token(char);
/// struct Digit(u32);
/// # impl Castable for Token {
/// #     fn fmt_kind(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result { write!(f, "{}", self.0) }
/// # }
/// cast_by_lookup!(Token => Digit, |token| token.0.to_digit(10).map(Digit));
///
/// assert_eq!(cast::<Digit>(Token('7')).0, 7);
/// assert!(std::panic::catch_unwind(|| cast::<Digit>(Token('x'))).is_err());
/// ```
#[inline]
#[track_caller]
pub fn cast<To>(from: impl CastTo<To> + Castable) -> To {
    match from.try_cast_to() {
        Ok(to) => to,
        Err(from) => fail::<To, _>(from),
    }
}

/// Casts `from` if it is a `To`.
///
/// ```
/// use irkind_casting::{cast_by_lookup, dyn_cast};
///
/// #[derive(Debug, PartialEq)]
/// struct Digit(u32);
/// cast_by_lookup!(char => Digit, |c| c.to_digit(10).map(Digit));
///
/// assert_eq!(dyn_cast::<Digit>('7'), Some(Digit(7)));
/// assert_eq!(dyn_cast::<Digit>('x'), None);
/// ```
#[inline]
#[must_use]
pub fn dyn_cast<To>(from: impl CastTo<To>) -> Option<To> {
    from.try_cast_to().ok()
}

/// Like [`dyn_cast`], for a source that must outlive a failure, such as a `Box`.
///
/// The result names the source's type, so this verb alone takes a second argument: `try_cast::<To, _>(from)`. The
/// method [`Castable::try_cast`] does not.
///
/// # Errors
///
/// Gives `from` back if it is not a `To`.
///
/// ```
/// use irkind_casting::{cast_by_test, try_cast};
///
/// #[derive(Debug, PartialEq)]
/// struct Ascii(String);
/// cast_by_test!(String => Ascii, |text| text.is_ascii(), Ascii);
///
/// assert_eq!(try_cast::<Ascii, _>(String::from("π")), Err(String::from("π")));
/// ```
#[inline]
pub fn try_cast<To, From: CastTo<To>>(from: From) -> Result<To, From> {
    from.try_cast_to()
}

/// Takes `from` by value, so that a handle stays in its register on the path that succeeds.
#[cold]
#[inline(never)]
#[track_caller]
fn fail<To, From: MayBe<To> + Castable>(from: From) -> ! {
    panic!("cast failed: expected `{}`, found `{}`", fmt::from_fn(From::fmt_target), fmt::from_fn(|f| from.fmt_kind(f)))
}
