//! The dialect interface for data that values refer to by key, and that a file holds once.

use crate::{ParseError, Parser, Printer};

/// A dialect interface for data that values refer to by key, and that a file holds once, at its end, in
/// `{-# dialect_resources: { dialect: { key: value } } #-}`. Uses are remembered in the printer's and the
/// parser's `state`.
pub trait Resources: Sync {
    /// Prints an entry for each key that the values printed so far have used.
    fn print_entries(&self, section: &mut ResourceSection<'_, '_>);

    /// Parses the value of `key`. It may come before any use of the key.
    ///
    /// # Errors
    /// If it is not one of this dialect's.
    fn parse_entry<'a>(&self, key: &'a str, parser: &mut Parser<'a>) -> Result<(), ParseError>;
}

/// One dialect's part of the resource section that is being printed.
pub struct ResourceSection<'p, 'a> {
    pub(crate) printer: &'p mut Printer<'a>,
    /// Ends the previous entry and starts one. It is given the key, and whether the value is to be read back.
    pub(crate) begin_entry: &'p mut dyn FnMut(&mut Printer<'a>, &str, bool),
}

impl<'a> ResourceSection<'_, 'a> {
    /// The printer, for its [`state`](Printer::state).
    pub fn printer(&mut self) -> &mut Printer<'a> {
        self.printer
    }

    /// Starts an entry, and returns the printer for its value. `key` is a word, or a string with its quotes.
    /// Saving fails if the entry would not parse.
    pub fn entry(&mut self, key: &str) -> &mut Printer<'a> {
        (self.begin_entry)(self.printer, key, true);
        self.printer
    }

    /// [`entry`](Self::entry), for large data that is sure to parse. Its text is passed on as it is printed, so it is
    /// neither held in memory nor read back.
    pub fn streamed_entry(&mut self, key: &str) -> &mut Printer<'a> {
        (self.begin_entry)(self.printer, key, false);
        self.printer
    }
}

impl_debug!(for ResourceSection<'_, '_>);
