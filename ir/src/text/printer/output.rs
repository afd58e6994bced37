//! Buffers a printer's text on its way to the writer.

use std::{fmt, io, mem};

/// How much text is gathered before the writer is called.
const BUFFER: usize = 8192;

pub(crate) struct Output<'a> {
    pub(crate) buffer: String,
    pub(super) sink: Sink<'a>,
    /// How many bytes came before those in the buffer.
    flushed: usize,
    /// The length at which the buffer is flushed, or at which a draft is given up.
    limit: usize,
    pub(super) is_drafting: bool,
    /// Whether the writer has failed, or the draft has passed its limit. What is printed then is lost.
    pub(crate) is_stopped: bool,
}

pub(crate) enum Sink<'a> {
    Text(&'a mut dyn fmt::Write),
    /// With the first error that it gave.
    Bytes(&'a mut dyn io::Write, Option<io::Error>),
    Nowhere,
}

/// Text that stays at the end of the buffer, so that it can be checked and then kept or discarded.
pub(crate) struct Draft {
    /// Where it starts in the buffer.
    pub(crate) start: usize,
    /// The output's fields from before the draft.
    outer_limit: usize,
    was_drafting: bool,
    was_stopped: bool,
}

impl<'a> Output<'a> {
    #[inline]
    pub(super) fn new(sink: Sink<'a>) -> Self {
        let buffer = String::with_capacity(256);
        Self { buffer, sink, flushed: 0, limit: BUFFER, is_drafting: false, is_stopped: false }
    }

    /// How many bytes have been printed.
    pub(crate) fn position(&self) -> usize {
        self.flushed + self.buffer.len()
    }

    #[inline]
    pub(crate) fn flush_if_full(&mut self) {
        if self.buffer.len() > self.limit {
            if self.is_drafting { self.is_stopped = true } else { self.flush() }
        }
    }

    pub(super) fn flush(&mut self) {
        self.is_stopped = self.is_stopped
            || match &mut self.sink {
                Sink::Text(sink) => sink.write_str(&self.buffer).is_err(),
                Sink::Bytes(sink, error) => {
                    *error = sink.write_all(self.buffer.as_bytes()).err();
                    error.is_some()
                }
                Sink::Nowhere => false,
            };
        self.flushed += self.buffer.len();
        self.buffer.clear();
    }

    /// Holds back what is printed from here on. The output stops once that is longer than `limit`.
    pub(crate) fn begin_draft(&mut self, limit: usize) -> Draft {
        let start = self.buffer.len();
        let outer_limit = mem::replace(&mut self.limit, start.saturating_add(limit));
        let was_drafting = mem::replace(&mut self.is_drafting, true);
        Draft { start, outer_limit, was_drafting, was_stopped: self.is_stopped }
    }

    /// Ends a draft, and returns whether it was printed to its end. Its text is still in the buffer.
    pub(crate) fn end_draft(&mut self, draft: &Draft) -> bool {
        let is_complete = !self.is_stopped;
        (self.limit, self.is_drafting, self.is_stopped) = (draft.outer_limit, draft.was_drafting, draft.was_stopped);
        is_complete
    }
}
