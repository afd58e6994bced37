//! Says what is wrong with a text, and where.

use crate::error::{Error, message_of, shortened};
use std::{fmt, ops::Range};
use unicode_width::UnicodeWidthStr;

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
    /// The kind's own error, if a builder or a verifier refused what was read.
    source: Option<Error>,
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
        let message = printable(message_of(shortened(message, 1000)));
        Self(Box::new(Details { message, range, ..Details::default() }))
    }

    /// What was expected and what was found, or why a kind refused its parameters.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The [typed cause](Error::from_cause) that a kind gave for refusing what was read, if it is an `E`.
    pub fn downcast_ref<E: std::error::Error + 'static>(&self) -> Option<&E> {
        self.0.source.as_ref()?.downcast_ref()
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
        // An error from an inner text, such as a piece, keeps its place in that text.
        if self.0.line != 0 {
            return self;
        }
        let start = source.floor_char_boundary(self.range().start);
        let end = source.ceil_char_boundary(self.range().end).max(start);
        let is_break = |byte: u8| matches!(byte, b'\n' | b'\r');
        let line_start = source[..start].bytes().rposition(is_break).map_or(0, |index| index + 1);
        let line_end = source[start..].bytes().position(is_break).map_or(source.len(), |index| start + index);
        let from = source.floor_char_boundary(start.saturating_sub(MARGIN)).max(line_start);
        let to = source.floor_char_boundary(start + MARGIN).min(line_end);
        let (before, after) = (if from > line_start { "…" } else { "" }, if to < line_end { "…" } else { "" });

        let (details, earlier) = (&mut *self.0, &source[..line_start]);
        let pairs = earlier.as_bytes().array_windows().filter(|&pair| pair == b"\r\n").count();
        details.range = Some(start..end);
        details.line = 1 + earlier.bytes().filter(|&byte| is_break(byte)).count() - pairs;
        details.column = 1 + source[line_start..start].trim_start_matches('\u{feff}').chars().count();
        details.excerpt = [before, &source[from..to], after].concat();
        details.marked = before.len() + start - from..before.len() + end.min(to) - from;
        self
    }
}

/// `text` with a `?` for each control character but a line feed, so that what it quotes cannot steer a terminal.
fn printable(text: String) -> String {
    let is_plain = text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    if is_plain { text } else { text.replace(|c: char| c.is_control() && c != '\n', "?") }
}

/// A kind's refusal. The parser gives it the place of the value that was being parsed.
impl From<Error> for ParseError {
    #[cold]
    fn from(error: Error) -> Self {
        let mut refusal = Self::new(&error, None);
        refusal.0.source = Some(error);
        refusal
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { message, line, column, excerpt, marked, .. } = &*self.0;
        let shown = |text: &str| printable(text.replace('\t', "    "));
        let (indent, carets) =
            (shown(&excerpt[..marked.start]).width(), shown(&excerpt[marked.clone()]).width().max(1));
        let gutter = " ".repeat(line.to_string().len());
        writeln!(f, "{message}\n{gutter} --> text:{line}:{column}\n{gutter} |")?;
        write!(f, "{line} | {}\n{gutter} | {:indent$}{:^<carets$}", shown(excerpt).trim_end(), "", "")
    }
}

impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for ParseError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source.as_ref().map(|error| error as _)
    }
}
