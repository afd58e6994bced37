//! Why a call failed: a status for each cause, and a message.

use irkind::{ErrorKind, ParseError, RefError};
use std::{
    any::Any,
    fmt, mem,
    panic::{self, AssertUnwindSafe},
};

/// How a call ended. After any status but `IRK_STATUS_OK`, `irk_last_error` has a message.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[repr(i32)]
#[non_exhaustive]
pub enum IrkStatus {
    /// It succeeded.
    Ok = 0,
    /// A pointer that is needed is null.
    NullPointer = 1,
    /// A pointer is misaligned, a length is impossible, or a flag, a tag or a root is none of its values.
    BadArgument = 2,
    /// A name or a text is not UTF-8.
    NotUtf8 = 3,
    /// A tree is deeper than `IRK_MAX_DEPTH`, or a value is too deep for the thread's stack.
    TooDeep = 4,
    /// An index is past the end, or a number does not fit the result.
    OutOfRange = 5,

    /// The context is zero.
    NullContext = 10,
    /// The context was never created.
    GarbageContext = 11,
    /// The context has been destroyed.
    DestroyedContext = 12,

    /// The reference is all zeros.
    NullRef = 20,
    /// No context gave out the reference.
    GarbageRef = 21,
    /// The reference's context has been destroyed.
    StaleRef = 22,
    /// The reference belongs to another context.
    OtherContext = 23,
    /// A type stands where an attribute is expected, or the reverse.
    WrongRoot = 24,
    /// A value or a parameter is not of the kind that is expected.
    WrongKind = 25,

    /// The library or the context has no dialect of this name.
    UnknownDialect = 30,
    /// The name or the id stands for nothing that the call accepts.
    UnknownKind = 31,
    /// Several interfaces have this name.
    AmbiguousName = 32,
    /// A new name is malformed.
    BadName = 33,
    /// A new name is in use.
    NameTaken = 34,

    /// The text was refused.
    Parse = 40,
    /// The kind refused the parameters.
    Invalid = 41,
    /// The kind is abstract, so it has no values of its own.
    Abstract = 42,
    /// The value has a different body already.
    SecondBody = 43,

    /// The kind has a different supertype already.
    SecondSupertype = 50,
    /// The supertype descends from the kind.
    Cycle = 51,
    /// The kind and the supertype are not both attributes or both types.
    MixedRoots = 52,
    /// The supertype is not abstract.
    NotAbstract = 53,
    /// A dialect gives a kind a second model of one interface.
    SecondModel = 54,

    /// A foreign kind's `hash`, `equal` or `print` failed.
    CallbackFailed = 60,
    /// `irk_reply` was called with no callback running on this thread.
    NoCallback = 61,
    /// Rust code panicked, which is a bug in it. The context is still usable.
    Panic = 62,
}

/// `Result` with [`Failure`] as the default.
pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// A status and its message. It is one word, so that the result of a call that succeeds stays in registers.
#[derive(Debug)]
pub struct Failure(Box<(IrkStatus, String)>);

impl IrkStatus {
    /// A failure with this status.
    #[cold]
    pub fn because(self, message: impl fmt::Display) -> Failure {
        Failure(Box::new((self, message.to_string())))
    }
}

impl Failure {
    /// Its cause.
    pub fn status(&self) -> IrkStatus {
        self.0.0
    }

    /// What to tell the user.
    pub fn message(&self) -> &str {
        &self.0.1
    }

    /// The failure for what `catch_unwind` caught: a panic, or a `Failure` that was passed to `resume_unwind`.
    #[cold]
    pub fn caught(cause: Box<dyn Any + Send>) -> Self {
        let cause = match cause.downcast::<Self>() {
            Ok(failure) => return *failure,
            Err(cause) => cause,
        };
        let text = cause.downcast_ref::<String>().map(String::as_str).or_else(|| cause.downcast_ref().copied());
        let failure = IrkStatus::Panic.because(format_args!("panicked: {}", text.unwrap_or("no message")));
        // The destructor of a panic's value may panic in turn.
        if let Err(second) = panic::catch_unwind(AssertUnwindSafe(|| drop(cause))) {
            mem::forget(second);
        }
        failure
    }
}

impl From<irkind::Error> for Failure {
    #[cold]
    fn from(error: irkind::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::ForeignHandle { .. } => IrkStatus::OtherContext,
            ErrorKind::WrongKind { .. } => IrkStatus::WrongKind,
            ErrorKind::BadName { .. } => IrkStatus::BadName,
            ErrorKind::NameTaken { .. } => IrkStatus::NameTaken,
            ErrorKind::UnknownKind { .. } => IrkStatus::UnknownKind,
            ErrorKind::Abstract { .. } => IrkStatus::Abstract,
            ErrorKind::SecondSupertype { .. } => IrkStatus::SecondSupertype,
            ErrorKind::Cycle { .. } => IrkStatus::Cycle,
            ErrorKind::MixedRoots { .. } => IrkStatus::MixedRoots,
            ErrorKind::NotAbstract { .. } => IrkStatus::NotAbstract,
            ErrorKind::SecondModel { .. } => IrkStatus::SecondModel,
            ErrorKind::SecondBody { .. } => IrkStatus::SecondBody,
            _ => IrkStatus::Invalid,
        };
        status.because(error)
    }
}

impl From<RefError> for Failure {
    #[cold]
    fn from(error: RefError) -> Self {
        let status = match error {
            RefError::Null => IrkStatus::NullRef,
            RefError::OtherContext => IrkStatus::OtherContext,
            RefError::DroppedContext => {
                return IrkStatus::StaleRef.because("the reference belongs to a context that has been destroyed");
            }
            RefError::WrongRoot { .. } => IrkStatus::WrongRoot,
            RefError::WrongKind { .. } => IrkStatus::WrongKind,
            _ => IrkStatus::GarbageRef,
        };
        status.because(error)
    }
}

impl From<ParseError> for Failure {
    #[cold]
    fn from(error: ParseError) -> Self {
        IrkStatus::Parse.because(error)
    }
}
