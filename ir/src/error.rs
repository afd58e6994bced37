//! What can go wrong in making a value or changing the hierarchy.

use crate::TypeId;
use std::{fmt, fmt::Write as _, panic::AssertUnwindSafe, sync::Arc};

/// `Result` with this crate's [`Error`] as the default.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a value could not be made, replaced or saved, or the hierarchy could not be changed.
///
/// A failed change to the hierarchy has no effect, and a failed call sets no body. Values that were made and dialects
/// that were loaded on the way stay in the context.
#[derive(Clone)]
pub struct Error(Box<Details>);

#[derive(Clone)]
struct Details {
    /// The name of the kind whose value was being made.
    subject: Option<String>,
    kind: ErrorKind,
    cause: Option<Arc<AssertUnwindSafe<Box<dyn std::error::Error + Send + Sync>>>>,
}

/// A typed cause counts only by its message.
impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        (&self.0.subject, self.kind()) == (&other.0.subject, other.kind())
    }
}

impl Eq for Error {}

/// The cause of an [`Error`].
#[derive(Clone, PartialEq, Eq, Debug, displaydoc::Display)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are the parts of the message")]
pub enum ErrorKind {
    /// A verifier, a builder or another check refused its input, with this message.
    #[displaydoc("{0}")]
    Invalid(String),
    /// A handle of one context was given to another. See [`Context::import`](crate::Context::import).
    #[displaydoc("`{value}` belongs to another context")]
    ForeignHandle { value: String },
    /// The context belongs to another linked copy of this crate, such as a plugin's.
    #[displaydoc("the context was made by another copy of irkind in this process")]
    ForeignContext,
    /// A value or a parameter is not of the kind that is wanted.
    #[displaydoc("expected {wanted}, found {found}")]
    WrongKind { wanted: String, found: String },
    /// A name is malformed.
    #[displaydoc("`{name}` is not a valid {what}")]
    BadName { what: &'static str, name: String },
    /// Two dialects, or two kinds, have one name.
    #[displaydoc("the name `{name}` is claimed by both {first} and {second}")]
    NameTaken { name: String, first: String, second: String },
    /// An id is not that of a kind.
    #[displaydoc("{id:?} names no kind of this context")]
    UnknownKind { id: TypeId },
    /// A value of an abstract kind was asked for.
    #[displaydoc("`{kind}` is abstract and has no values of its own")]
    Abstract { kind: String },
    /// A kind has a different supertype already.
    #[displaydoc("`{kind}` already has the supertype `{current}`, so it cannot be given `{proposed}`")]
    SecondSupertype { kind: String, current: String, proposed: String },
    /// A kind would become its own supertype.
    #[displaydoc("`{supertype}` cannot be the supertype of `{kind}`, as that would close a cycle")]
    Cycle { kind: String, supertype: String },
    /// An attribute kind and a type kind cannot be related.
    #[displaydoc("`{supertype}` cannot be the supertype of `{kind}`, as one is an attribute and the other a type")]
    MixedRoots { kind: String, supertype: String },
    /// Only an abstract kind can be a supertype.
    #[displaydoc("`{supertype}` cannot be the supertype of `{kind}`, as it is not abstract")]
    NotAbstract { kind: String, supertype: String },
    /// A kind or a dialect has a different implementation of the interface already.
    #[displaydoc("`{owner}` already has the model `{current}` of `{interface}`, so it cannot be given `{proposed}`")]
    SecondModel { owner: String, interface: String, current: String, proposed: String },
    /// A recursive value has a different body already.
    #[displaydoc("`{value}` already has a different body")]
    SecondBody { value: String },
    /// A replacement changes a body. See [`Replacer::rename`](crate::Replacer::rename).
    #[displaydoc(
        "the body of `{value}` changes, so it needs a new name: give it one with `Replacer::rename`, or keep it as it is with a rule that returns it"
    )]
    NeedsName { value: String },
}

impl Error {
    /// The error of a verifier or a builder. The kind's name is added for you; write the rest in lower case,
    /// and show values with `{:?}`, which cuts long ones short.
    #[cold]
    pub fn new(message: impl fmt::Display) -> Self {
        ErrorKind::Invalid(message_of(message)).into()
    }

    /// The error of a verifier or a builder, as a type of your own that the caller can take back.
    ///
    /// ```
    /// let error = irkind::Error::from_cause(std::fmt::Error);
    /// assert_eq!(error.to_string(), std::fmt::Error.to_string());
    /// assert_eq!(error.downcast_ref(), Some(&std::fmt::Error));
    /// ```
    #[cold]
    pub fn from_cause(cause: impl std::error::Error + Send + Sync + 'static) -> Self {
        let mut error = Self::new(&cause);
        error.0.cause = Some(Arc::new(AssertUnwindSafe(Box::new(cause))));
        error
    }

    /// What was given to [`from_cause`](Self::from_cause), if it is an `E`.
    pub fn downcast_ref<E: std::error::Error + 'static>(&self) -> Option<&E> {
        self.0.cause.as_ref()?.downcast_ref()
    }

    /// What went wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// Adds the name of the kind whose value was being made, unless the error has that of a nested value already.
    #[cold]
    pub(crate) fn about(mut self, kind: &dyn fmt::Display) -> Self {
        self.0.subject.get_or_insert_with(|| message_of(kind));
        self
    }

    /// Adds the name of the parameter that was being read.
    pub(crate) fn in_parameter(mut self, name: &str) -> Self {
        if let ErrorKind::WrongKind { wanted, .. } = &mut self.0.kind {
            *wanted = format!("{wanted} for `{name}`");
        }
        self
    }
}

impl From<ErrorKind> for Error {
    #[cold]
    fn from(kind: ErrorKind) -> Self {
        Self(Box::new(Details { subject: None, kind, cause: None }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = shortened(self.kind(), 800);
        match &self.0.subject {
            Some(subject) => f.write_str(&message_of(format_args!("invalid `{subject}`: {cause}"))),
            None => cause.fmt(f),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// `text`, cut to `limit` bytes and an ellipsis if it is longer. Formatting stops there, so a long text costs nothing.
pub(crate) fn shortened(text: impl fmt::Display, limit: usize) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let mut bounded = Bounded { out: f, left: Some(limit) };
        let outcome = write!(bounded, "{text}");
        if bounded.left.is_none() { f.write_str("…") } else { outcome }
    })
}

/// Passes text on up to a limit, and then fails.
struct Bounded<'o> {
    out: &'o mut dyn fmt::Write,
    /// How many more bytes it takes, or `None` once it has dropped some.
    left: Option<usize>,
}

impl fmt::Write for Bounded<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let left = self.left.ok_or(fmt::Error)?;
        self.left = left.checked_sub(text.len());
        self.out.write_str(&text[..text.floor_char_boundary(left)])?;
        self.left.map(drop).ok_or(fmt::Error)
    }
}

/// `to_string`, with room for a typical message from the start. Growing a string step by step takes as long as
/// formatting it.
pub(crate) fn message_of(message: impl fmt::Display) -> String {
    let mut text = String::with_capacity(128);
    // A `Display` that fails leaves what it had written.
    _ = write!(text, "{message}");
    text
}

/// Turns a kind's `try_get` into its `get`.
///
/// ```should_panic
/// use irkind::{Error, OrPanic};
///
/// Err::<(), _>(Error::new("the width is zero")).or_panic();
/// ```
pub trait OrPanic<T> {
    /// The value.
    ///
    /// # Panics
    /// If there is an error. The panic has exactly the error's message, and the caller's location.
    #[track_caller]
    fn or_panic(self) -> T;
}

impl<T> OrPanic<T> for Result<T> {
    fn or_panic(self) -> T {
        match self {
            Ok(value) => value,
            Err(error) => fail(error),
        }
    }
}

/// The panic of [`OrPanic::or_panic`].
#[cold]
#[track_caller]
pub fn fail(error: Error) -> ! {
    panic!("{error}")
}

/// Returns an [`Error`] with a formatted message unless the condition holds.
///
/// ```
/// fn check(width: u32) -> irkind::Result<()> {
///     irkind::ensure!(width > 0, "the width {width} is not positive");
///     Ok(())
/// }
/// assert_eq!(check(0).unwrap_err().to_string(), "the width 0 is not positive");
/// ```
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return ::core::result::Result::Err($crate::Error::new(::core::format_args!($($message)+)).into());
        }
    };
}
