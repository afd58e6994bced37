//! Writes values so that they load as the same values, or fails.
//!
//! No kind is trusted to print all that it holds. Each piece of text is read back before it is written, by a parser
//! in the same context, and must give the very handle that was printed.

mod graph;
pub(crate) mod piece;
pub(crate) mod plan;
mod read_back;
pub(crate) mod resources;
pub(crate) mod writer;

use crate::error::Error;
use std::fmt;

/// The state of a file, or other stored form, that a [`Printer`](crate::Printer) is writing.
#[derive(Default, Debug)]
pub struct Saving {
    refusal: Option<Error>,
}

impl Saving {
    /// Fails the saving, because the value being printed would not come back whole. Reading the text back finds
    /// most such values anyway; this gives the user the reason.
    pub fn refuse(&mut self, reason: impl fmt::Display) {
        self.refusal.get_or_insert_with(|| Error::new(reason));
    }
}
