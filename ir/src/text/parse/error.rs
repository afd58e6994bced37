//! Says what is wrong with a text, and where.

use crate::error::shortened;
use codespan_reporting::{
    diagnostic::{Diagnostic, Label},
    files::{Error as FileError, Files},
    term,
};
use std::{fmt, ops::Range};

/// Why a text was refused. `Display` shows the place as a snippet with a caret, of bounded length.
///
/// ```
/// let ctx = irkind::Context::new();
/// ctx.load::<irkind_builtin::Builtin>();
/// let error = ctx.parse_type("tuple<i32,\n      i8]").unwrap_err();
/// assert_eq!(error.message(), "expected `,` or `>`, found `]`");
/// assert_eq!((error.range(), error.line(), error.column()), (19..20, 2, 9));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct ParseError(Box<Details>);

#[derive(Clone, PartialEq, Eq, Default)]
struct Details {
    message: String,
    range: Option<Range<usize>>,
    line: usize,
    column: usize,
    /// The part of the line around the error, and the error's place in it.
    excerpt: String,
    marked: Range<usize>,
}

/// How many bytes of the line an excerpt keeps on each side of the error's start.
const MARGIN: usize = 60;

impl ParseError {
    #[cold]
    pub(crate) fn new(message: impl fmt::Display, range: Option<Range<usize>>) -> Self {
        Self(Box::new(Details { message: shortened(&message.to_string(), 1000), range, ..Details::default() }))
    }

    /// What was expected and what was found, or why a kind refused its parameters.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The bytes of the text that are at fault.
    pub fn range(&self) -> Range<usize> {
        self.0.range.clone().unwrap_or_default()
    }

    /// The line where the range starts, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The character in that line where the range starts, from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// Gives a place to an error that has none.
    #[cold]
    pub(crate) fn or_at(mut self, range: Range<usize>) -> Self {
        self.0.range.get_or_insert(range);
        self
    }

    /// Works out the line and the excerpt. This takes linear time, so it waits until the error is final.
    #[cold]
    pub(crate) fn located(mut self, source: &str) -> Self {
        let start = source.floor_char_boundary(self.range().start);
        let end = source.ceil_char_boundary(self.range().end).max(start);
        let is_break = |c| matches!(c, '\n' | '\r');
        let line_start = source[..start].rfind(is_break).map_or(0, |index| index + 1);
        let line_end = source[start..].find(is_break).map_or(source.len(), |index| start + index);
        let from = source.floor_char_boundary(start.saturating_sub(MARGIN)).max(line_start);
        let to = source.floor_char_boundary(start + MARGIN).min(line_end);
        let (before, after) = (if from > line_start { "…" } else { "" }, if to < line_end { "…" } else { "" });
        // An ASCII control character gives way to one of the same length, so that the range still fits.
        let shown = source[from..to].replace(|c: char| c.is_ascii_control() && c != '\t', "?");

        let (details, earlier) = (&mut *self.0, &source[..line_start]);
        details.range = Some(start..end);
        details.line = 1 + earlier.matches(is_break).count() - earlier.matches("\r\n").count();
        details.column = 1 + source[line_start..start].chars().filter(|&c| c != '\u{feff}').count();
        details.excerpt = format!("{before}{shown}{after}");
        details.marked = before.len() + start - from..before.len() + end.min(to) - from;
        self
    }
}

/// A kind's refusal. The parser gives it the place of the value that was being parsed.
impl From<crate::Error> for ParseError {
    fn from(error: crate::Error) -> Self {
        Self::new(error, None)
    }
}

/// The excerpt as a file of one line that reports the error's own line and column.
impl<'a> Files<'a> for Details {
    type FileId = ();
    type Name = &'static str;
    type Source = &'a str;

    fn name(&self, (): ()) -> Result<&'static str, FileError> {
        Ok("text")
    }

    fn source(&'a self, (): ()) -> Result<&'a str, FileError> {
        Ok(&self.excerpt)
    }

    fn line_index(&self, (): (), _: usize) -> Result<usize, FileError> {
        Ok(0)
    }

    fn line_number(&self, (): (), _: usize) -> Result<usize, FileError> {
        Ok(self.line)
    }

    fn column_number(&self, (): (), _: usize, _: usize) -> Result<usize, FileError> {
        Ok(self.column)
    }

    fn line_range(&self, (): (), line: usize) -> Result<Range<usize>, FileError> {
        if line == 0 { Ok(0..self.excerpt.len()) } else { Err(FileError::LineTooLarge { given: line, max: 0 }) }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = Label::primary((), self.0.marked.clone());
        let diagnostic = Diagnostic::error().with_message(self.message()).with_label(label);
        let config = term::Config { chars: term::Chars::ascii(), ..term::Config::default() };
        let snippet = term::emit_into_string(&config, &*self.0, &diagnostic).map_err(|_| fmt::Error)?;
        f.write_str(snippet.trim_start_matches("error: ").trim_end())
    }
}

impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for ParseError {}
