//! What can go wrong in making a value or changing the hierarchy.

use crate::{context::descriptor::Descriptor, handle::type_id::TypeId};
use std::fmt;

/// `Result` with this crate's [`Error`] as the default.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a value could not be made, or the hierarchy not changed. Nothing was changed.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<(Option<String>, ErrorKind)>);

/// The cause of an [`Error`].
#[derive(Clone, PartialEq, Eq, Debug, displaydoc::Display)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message explains its fields")]
pub enum ErrorKind {
    /// {0}
    Invalid(String),
    /// `{value}` belongs to another context
    ForeignHandle { value: String },
    /// expected {wanted}, found {found}
    WrongKind { wanted: String, found: String },
    /// `{name}` is not a valid {what}
    BadName { what: &'static str, name: String },
    /// the name `{name}` is claimed by both {first} and {second}
    NameTaken { name: String, first: String, second: String },
    /// {id:?} names no kind of this context
    UnknownKind { id: TypeId },
    /// `{kind}` is abstract and has no values of its own
    Abstract { kind: String },
    /// `{kind}` already has the supertype `{current}`, so it cannot be given `{proposed}`
    SecondSupertype { kind: String, current: String, proposed: String },
    /// `{supertype}` cannot be the supertype of `{kind}`, as that would close a cycle
    Cycle { kind: String, supertype: String },
    /// `{supertype}` cannot be the supertype of `{kind}`, as one is an attribute and the other a type
    MixedRoots { kind: String, supertype: String },
    /// `{supertype}` cannot be the supertype of `{kind}`, as it is not abstract
    NotAbstract { kind: String, supertype: String },
    /// `{owner}` already has the model `{current}` of `{interface}`, so it cannot be given `{proposed}`
    SecondModel { owner: String, interface: String, current: String, proposed: String },
    /// `{value}` already has a different body
    SecondBody { value: String },
    /// the body of `{value}` changes, so it needs a new name: see `Replacer::rename`
    NeedsName { value: String },
}

impl Error {
    /// The error of a verifier or a builder. The kind's name is added for you; write the rest in lower case,
    /// and show values with `{:?}`, which cuts long ones short.
    #[cold]
    pub fn new(message: impl fmt::Display) -> Self {
        ErrorKind::Invalid(message.to_string()).into()
    }

    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.1
    }

    /// Names the kind that was being made, unless a nested one is named already.
    #[cold]
    pub(crate) fn about(mut self, descriptor: &Descriptor) -> Self {
        self.0.0.get_or_insert_with(|| descriptor.to_string());
        self
    }

    /// Names the parameter that reflection was reading.
    pub(crate) fn in_parameter(mut self, name: &str) -> Self {
        if let ErrorKind::WrongKind { wanted, .. } = &mut self.0.1 {
            *wanted = format!("{wanted} for `{name}`");
        }
        self
    }
}

impl From<ErrorKind> for Error {
    #[cold]
    fn from(kind: ErrorKind) -> Self {
        Self(Box::new((None, kind)))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(subject) = &self.0.0 {
            write!(f, "invalid `{subject}`: ")?;
        }
        f.write_str(&shortened(&self.kind().to_string(), 800))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// `text`, cut to `limit` bytes and an ellipsis if it is longer.
pub(crate) fn shortened(text: &str, limit: usize) -> String {
    if text.len() <= limit { text.into() } else { format!("{}…", &text[..text.floor_char_boundary(limit)]) }
}

/// The value, or the panic of a kind's `get`.
#[inline]
#[track_caller]
pub fn or_panic<T>(result: Result<T>) -> T {
    #[cold]
    #[track_caller]
    fn fail(error: Error) -> ! {
        panic!("{error}")
    }
    match result {
        Ok(value) => value,
        Err(error) => fail(error),
    }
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
