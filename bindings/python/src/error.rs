//! Failures on their way to Python.

use crate::call::hook;
use irkind::ParseError;
use irkind_bindings::Failure;
use pyo3::{CastError, intern, prelude::*, types::PyString};
use std::{any::Any, fmt, panic};

pub(crate) type Result<T> = std::result::Result<T, Raised>;

/// Why a call failed. It is one word, so that the result of a call that succeeds stays small.
pub(crate) struct Raised(Box<Cause>);

enum Cause {
    /// It becomes an `irkind.Error`.
    Ours(Failure),
    Python(PyErr),
}

/// Ends the call from Python from code that cannot return an error, such as `Eq`. The panic hook does not run.
pub(crate) fn throw(error: Raised) -> ! {
    panic::resume_unwind(Box::new(error))
}

impl Raised {
    /// An exception of one of the package's own classes.
    #[cold]
    pub(crate) fn package(py: Python<'_>, class: &str, message: impl fmt::Display) -> Self {
        hook(&PyString::new(py, class), (message.to_string(),)).map_or_else(|another| another, PyErr::from_value).into()
    }

    /// What was passed to `throw`, or the failure for a panic.
    #[cold]
    pub(crate) fn caught(cause: Box<dyn Any + Send>) -> Self {
        cause.downcast().map_or_else(|cause| Failure::caught(cause).into(), |raised| *raised)
    }
}

impl From<Raised> for PyErr {
    #[cold]
    fn from(raised: Raised) -> Self {
        match *raised.0 {
            Cause::Python(error) => error,
            Cause::Ours(failure) => Python::attach(|py| {
                let error = hook(intern!(py, "error"), (failure.status() as i32, failure.message()));
                error.map_or_else(|another| another, Self::from_value)
            }),
        }
    }
}

macro_rules! causes {
    ($($source:ty => $cause:ident,)*) => {$(
        impl From<$source> for Raised {
            #[cold]
            fn from(error: $source) -> Self {
                Self(Box::new(Cause::$cause(error.into())))
            }
        }
    )*};
}

causes! {
    Failure => Ours,
    irkind::Error => Ours,
    ParseError => Ours,
    PyErr => Python,
    CastError<'_, '_> => Python,
    std::convert::Infallible => Python,
}
