//! Says why a file could not be read or written, and where in it.

use std::{fmt, io, sync::Arc};

/// `Result` with this crate's [`Error`] as the default.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a file could not be read or written.
///
/// ```
/// let error = irkind_bytecode::Reader::new(&irkind::Context::new(), b"ML\xEFR\x0F").unwrap_err();
/// assert_eq!(error.to_string(), "at offset 4: the version 7 is newer than 6, the latest that can be read");
/// assert_eq!(error.offset(), Some(4));
/// ```
#[derive(Clone)]
pub struct Error(Arc<Details>);

#[derive(Clone, Default)]
struct Details {
    message: String,
    offset: Option<usize>,
    io_kind: Option<io::ErrorKind>,
    /// The kind's own error, if a builder or a verifier refused what was read.
    refusal: Option<irkind::Error>,
}

impl Error {
    /// An error with this message, in lower case. A [`Reader`](crate::Reader) adds the offset.
    #[cold]
    pub fn new(message: impl fmt::Display) -> Self {
        Self(Arc::new(Details { message: message.to_string(), ..Details::default() }))
    }

    /// What went wrong, without the offset.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How many bytes into the file the fault is. Every error in reading has one.
    pub fn offset(&self) -> Option<usize> {
        self.0.offset
    }

    /// The kind of the I/O error, if it was the output that failed.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }

    /// The [typed cause](irkind::Error::from_cause) that a kind gave for refusing what was read, if it is an `E`.
    pub fn downcast_ref<E: std::error::Error + 'static>(&self) -> Option<&E> {
        self.0.refusal.as_ref()?.downcast_ref()
    }

    /// Puts what was being done before the message.
    #[cold]
    pub(crate) fn prefixed(mut self, prefix: impl fmt::Display) -> Self {
        Arc::make_mut(&mut self.0).message.insert_str(0, &format!("{prefix}: "));
        self
    }

    /// Gives an offset to an error that has none.
    #[cold]
    pub(crate) fn or_at(mut self, offset: usize) -> Self {
        if self.0.offset.is_none() {
            Arc::make_mut(&mut self.0).offset = Some(offset);
        }
        self
    }
}

impl From<irkind::Error> for Error {
    fn from(error: irkind::Error) -> Self {
        Self(Arc::new(Details { message: error.to_string(), refusal: Some(error), ..Details::default() }))
    }
}

impl From<irkind::ParseError> for Error {
    fn from(error: irkind::ParseError) -> Self {
        let refusal = std::error::Error::source(&error).and_then(|source| source.downcast_ref()).cloned();
        Self(Arc::new(Details { message: error.to_string(), refusal, ..Details::default() }))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self(Arc::new(Details { message: error.to_string(), io_kind: Some(error.kind()), ..Details::default() }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(offset) = self.offset() {
            write!(f, "at offset {offset}: ")?;
        }
        f.write_str(self.message())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
