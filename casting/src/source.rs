//! The source of a cast: its name in a panic, the method forms, and the bounds of the free functions.

use core::fmt;

use crate::{CastFrom, Isa};

/// A value that can say what kind it is. It has the verbs as methods, and may be passed to [`cast`](crate::cast).
///
/// References and boxes get this from their referent's [`Base`](crate::Base).
///
/// ```
/// use core::fmt;
/// use irkind_casting::{Castable, cast_by_lookup};
///
/// #[derive(Clone, Copy)]
/// struct Token(char);
/// struct Digit(u32);
///
/// impl Castable for Token {
///     fn fmt_kind(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
///         f.write_str(if self.isa::<Digit>() { "Digit" } else { "Symbol" })
///     }
/// }
/// cast_by_lookup!(Token => Digit, |token| token.0.to_digit(10).map(Digit));
///
/// assert_eq!(Token('7').cast::<Digit>().0, 7);
/// assert!(Token('+').dyn_cast::<Digit>().is_none());
/// assert!(Token('+').try_cast::<Digit>().is_err());
/// ```
pub trait Castable {
    /// Names this value's actual kind in the message of a failed [`cast`](crate::cast).
    fn fmt_kind(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// The method form of [`isa`](crate::isa). It only borrows the source.
    #[inline]
    #[must_use]
    fn isa<To: Isa<Self>>(&self) -> bool
    where
        Self: Sized,
    {
        To::is_possible(self)
    }

    /// The method form of [`cast`](crate::cast).
    ///
    /// # Panics
    ///
    /// If the value is not a `To`.
    #[inline]
    #[track_caller]
    fn cast<To: CastFrom<Self>>(self) -> To
    where
        Self: Sized,
    {
        crate::cast::<To>(self)
    }

    /// The method form of [`dyn_cast`](crate::dyn_cast).
    #[inline]
    #[must_use]
    fn dyn_cast<To: CastFrom<Self>>(self) -> Option<To>
    where
        Self: Sized,
    {
        To::try_cast_from(self).ok()
    }

    /// The method form of [`try_cast`](crate::try_cast).
    ///
    /// # Errors
    ///
    /// Gives the value back if it is not a `To`.
    #[inline]
    fn try_cast<To: CastFrom<Self>>(self) -> Result<To, Self>
    where
        Self: Sized,
    {
        To::try_cast_from(self)
    }
}

/// [`Isa`] seen from the source, as `Into` is to `From`. Implement `Isa`, never this.
///
/// As an `impl Trait` argument, it leaves the target as the only type to name in a call.
///
/// ```
/// use irkind_casting::MayBe;
/// # struct Digit(u32);
/// # irkind_casting::cast_by_lookup!(char => Digit, |c| c.to_digit(10).map(Digit));
///
/// fn count<To>(items: &[impl MayBe<To>]) -> usize {
///     items.iter().filter(|&item| item.is_target()).count()
/// }
/// assert_eq!(count::<Digit>(&['1', '+', '2']), 2);
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` cannot be tested for `{To}`")]
pub trait MayBe<To> {
    /// Calls [`Isa::is_possible`].
    fn is_target(&self) -> bool;

    /// Calls [`Isa::fmt_wanted`].
    fn fmt_target(f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

impl<From, To: Isa<From>> MayBe<To> for From {
    #[inline]
    fn is_target(&self) -> bool {
        To::is_possible(self)
    }

    fn fmt_target(f: &mut fmt::Formatter<'_>) -> fmt::Result {
        To::fmt_wanted(f)
    }
}

/// [`CastFrom`] seen from the source, as `Into` is to `From`. Implement `CastFrom`, never this.
///
/// ```
/// use irkind_casting::{CastTo, dyn_cast};
/// # struct Digit(u32);
/// # irkind_casting::cast_by_lookup!(char => Digit, |c| c.to_digit(10).map(Digit));
///
/// fn first<To>(items: impl IntoIterator<Item: CastTo<To>>) -> Option<To> {
///     items.into_iter().find_map(dyn_cast::<To>)
/// }
/// assert_eq!(first::<Digit>("x = 42".chars()).unwrap().0, 4);
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` cannot be cast to `{To}`")]
pub trait CastTo<To>: MayBe<To> + Sized {
    /// Calls [`CastFrom::try_cast_from`].
    ///
    /// # Errors
    ///
    /// Gives the value back if it is not a `To`.
    fn try_cast_to(self) -> Result<To, Self>;
}

impl<From, To: CastFrom<From>> CastTo<To> for From {
    #[inline]
    fn try_cast_to(self) -> Result<To, Self> {
        To::try_cast_from(self)
    }
}
