//! The customization point: what the target of a cast implements.

use core::fmt;

use crate::fmt_type_name;

/// A kind that a `From` can be tested for.
///
/// This is all that [`isa`](crate::isa) needs; add [`CastFrom`] for the other verbs. A tuple of up to twelve kinds
/// tests for any of them, from left to right.
///
/// ```
/// use irkind_casting::{Isa, isa};
///
/// struct Even;
/// struct Negative;
///
/// impl Isa<i32> for Even {
///     fn is_possible(from: &i32) -> bool { from % 2 == 0 }
/// }
/// impl Isa<i32> for Negative {
///     fn is_possible(from: &i32) -> bool { *from < 0 }
/// }
///
/// assert!(!isa::<Even>(-3));
/// assert!(isa::<(Even, Negative)>(-3));
/// ```
#[diagnostic::on_unimplemented(message = "`{From}` cannot be tested for `{Self}`")]
pub trait Isa<From> {
    /// Whether `from` is of this kind.
    fn is_possible(from: &From) -> bool;

    /// Names this kind in the message of a failed [`cast`](crate::cast). The default is [`fmt_type_name`].
    fn fmt_wanted(f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt_type_name::<Self>(f)
    }
}

/// A kind that a `From` can be cast to.
///
/// `Self` is the type of the result: a handle, `&Circle` or `Box<Circle>`. The casting verbs call
/// [`try_cast_from`](Self::try_cast_from) once and never [`Isa::is_possible`], so a lookup that both decides the cast
/// and yields its result is not repeated.
///
/// ```
/// use irkind_casting::{CastFrom, Isa, dyn_cast};
///
/// #[derive(Debug, PartialEq)]
/// struct Digit(u32);
///
/// impl Isa<char> for Digit {
///     fn is_possible(from: &char) -> bool { from.is_ascii_digit() }
/// }
/// impl CastFrom<char> for Digit {
///     fn try_cast_from(from: char) -> Result<Self, char> { from.to_digit(10).map(Digit).ok_or(from) }
/// }
///
/// assert_eq!(dyn_cast::<Digit>('7'), Some(Digit(7)));
/// ```
#[diagnostic::on_unimplemented(message = "`{From}` cannot be cast to `{Self}`")]
pub trait CastFrom<From>: Isa<From> + Sized {
    /// Converts `from`. It should succeed exactly when [`Isa::is_possible`] holds.
    ///
    /// # Errors
    ///
    /// Gives `from` back if it is of another kind.
    fn try_cast_from(from: From) -> Result<Self, From>;
}

/// Implements `Isa` for the tuple of the given parameters, and for each shorter one.
macro_rules! any_of {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<From, $first: Isa<From>, $($rest: Isa<From>),*> Isa<From> for ($first, $($rest),*) {
            #[inline]
            fn is_possible(from: &From) -> bool {
                $first::is_possible(from) $(|| $rest::is_possible(from))*
            }

            fn fmt_wanted(f: &mut fmt::Formatter<'_>) -> fmt::Result {
                $first::fmt_wanted(f)?;
                $(
                    f.write_str(" | ")?;
                    $rest::fmt_wanted(f)?;
                )*
                Ok(())
            }
        }

        any_of!($($rest)*);
    };
}

any_of!(A B C D E F G H I J K L);
