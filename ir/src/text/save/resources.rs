//! The section at the end of a file that holds the data which values refer to by key.

use crate::{
    context::Context,
    text::{
        parse::{Parser, error::ParseError},
        printer::Printer,
    },
};
use std::mem;

/// A dialect interface for data that values refer to by key, and that a file holds once, at its end, in
/// `{-# dialect_resources: { dialect: { key: value } } #-}`. Uses are remembered in the printer's and the
/// parser's `state`.
pub trait Resources: Sync {
    /// The keys that the values printed so far have used, each with the text of its value.
    fn entries(&self, printer: &mut Printer<'_>) -> Vec<(String, String)> {
        let _ = printer;
        Vec::new()
    }

    /// Prints the [`entries`](Self::entries). Implement this in their place if the values are too large to be
    /// built as strings.
    fn print_entries(&self, section: &mut ResourceSection<'_, '_>) {
        for (key, value) in self.entries(section.printer()) {
            section.entry(&key).write(&value);
        }
    }

    /// Parses the value of `key`.
    ///
    /// # Errors
    /// If it is not one of this dialect's.
    fn parse_entry<'a>(&self, key: &'a str, parser: &mut Parser<'a>) -> Result<(), ParseError>;
}

/// The resource section that is being printed. It writes its own brackets once there is an entry.
#[derive(Debug)]
pub struct ResourceSection<'p, 'a> {
    printer: &'p mut Printer<'a>,
    /// The dialect whose turn it is, until it has printed an entry.
    unopened: Option<String>,
    is_empty: bool,
}

impl<'a> ResourceSection<'_, 'a> {
    /// The printer, for its [`state`](Printer::state).
    pub fn printer(&mut self) -> &mut Printer<'a> {
        self.printer
    }

    /// Starts an entry, and returns the printer for its value. `key` is a word, or a string with its quotes.
    pub fn entry(&mut self, key: &str) -> &mut Printer<'a> {
        match self.unopened.take() {
            Some(dialect) if mem::take(&mut self.is_empty) => {
                write!(self.printer, "\n{{-#\n  dialect_resources: {{\n    {dialect}: {{");
            }
            Some(dialect) => write!(self.printer, "\n    }},\n    {dialect}: {{"),
            None => self.printer.write(","),
        }
        write!(self.printer, "\n      {key}: ");
        self.printer
    }
}

impl Printer<'_> {
    /// Prints the resource section for the values printed so far, unless they use no resource.
    pub fn print_resources(&mut self, ctx: &Context) {
        let mut section = ResourceSection { printer: self, unopened: None, is_empty: true };
        for dialect in ctx.dialects() {
            if let Some(resources) = ctx.dialect_interface::<dyn Resources>(&dialect) {
                section.unopened = Some(dialect);
                resources.print_entries(&mut section);
            }
        }
        if !section.is_empty {
            self.write("\n    }\n  }\n#-}\n");
        }
    }

    /// The text that [`print_resources`](Self::print_resources) would print.
    pub fn resources(&mut self, ctx: &Context) -> String {
        let start = self.buffer.len();
        self.draft(usize::MAX, |printer| printer.print_resources(ctx));
        self.buffer.split_off(start)
    }
}
