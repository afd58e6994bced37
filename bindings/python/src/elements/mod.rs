//! Dense elements to and from Python's buffers and numbers.

mod dtype;
pub(crate) mod make;
pub(crate) mod read;

use crate::error::Raised;
use irkind_bindings::IrkStatus;

/// How many bytes take long enough to copy and hash that the GIL is released for it.
pub(crate) const LONG: usize = 512 << 10;

fn refusal(message: std::fmt::Arguments<'_>) -> Raised {
    IrkStatus::WrongKind.because(message).into()
}
