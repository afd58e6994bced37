//! The printer, with the methods that kinds call to write their own text.

pub(crate) mod cycles;
mod display;
mod frame;
pub(crate) mod nesting;
pub(crate) mod output;

use super::{States, format::lists::print_item};
use crate::{Error, Text};
use frame::Frame;
use nesting::{Aliaser, Nesting};
use output::{Output, Sink};
use std::{fmt, io, rc::Rc};

/// Writes one text. Kinds get it in their `print` functions.
///
/// To print several values that share distinct attributes or resources, make one with [`new`](Self::new). To have
/// aliases as well, and the promise that the text loads, use [`Aliases::write_with`](crate::Aliases::write_with).
///
/// ```
/// use irkind::{Context, Printer};
/// use irkind_builtin::IndexType;
///
/// let (ctx, mut line) = (Context::new(), String::new());
/// let mut printer = Printer::new(&mut line);
/// write!(printer, "%{} : ", 0);
/// printer.print(IndexType::get(&ctx));
/// printer.finish()?;
/// assert_eq!(line, "%0 : index");
/// # Ok::<(), std::fmt::Error>(())
/// ```
pub struct Printer<'a> {
    pub(crate) out: Output<'a>,
    pub(crate) nesting: Nesting<'a>,
    frame: Frame,
    detail: Detail,
    pub(crate) aliaser: Option<Rc<dyn Aliaser<'a> + 'a>>,
    pub(crate) saving: Option<Saving>,
    pub(crate) states: States,
    mlir_version: u32,
}

/// How much of a value is printed.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Full,
    /// A recursive value is shown by its name alone.
    NoBodies,
    /// Only the first levels are shown.
    Shallow,
}

/// The state of a file, or other stored form, that a [`Printer`] is writing.
#[derive(Default, Debug)]
pub struct Saving {
    pub(crate) refusal: Option<Error>,
}

impl Saving {
    /// Fails the saving, because the value being printed would not come back whole. Reading the text back finds
    /// most such values anyway; this gives the user the reason.
    pub fn refuse(&mut self, reason: impl fmt::Display) {
        self.refusal.get_or_insert_with(|| Error::new(reason));
    }
}

impl<'a> Printer<'a> {
    /// The release of MLIR that text is written for unless another is set.
    pub const DEFAULT_MLIR_VERSION: u32 = 22;

    /// A printer into any writer of text. End it with [`finish`](Self::finish).
    #[inline]
    pub fn new(sink: &'a mut dyn fmt::Write) -> Self {
        Self::with_sink(Sink::Text(sink))
    }

    /// A printer into a file or any other writer of bytes, which needs no buffer of its own. End it with
    /// [`finish_io`](Self::finish_io).
    pub fn for_io(sink: &'a mut dyn io::Write) -> Self {
        Self::with_sink(Sink::Bytes(sink, None))
    }

    #[inline]
    pub(crate) fn with_sink(sink: Sink<'a>) -> Self {
        let (nesting, frame, aliaser, saving, states) = Default::default();
        let (out, mlir_version) = (Output::new(sink), Self::DEFAULT_MLIR_VERSION);
        Self { out, nesting, frame, detail: Detail::Full, aliaser, saving, states, mlir_version }
    }

    /// The release of MLIR that the text is for. A kind whose text has changed between releases asks this.
    pub fn mlir_version(&self) -> u32 {
        self.mlir_version
    }

    /// Writes for this release of MLIR from here on. A value that the release cannot express is written as a later
    /// release spells it. The parser reads every release's text.
    pub fn set_mlir_version(&mut self, version: u32) {
        self.mlir_version = version;
    }

    /// Writes out what is left.
    ///
    /// # Errors
    /// If the writer failed, now or earlier.
    #[inline]
    pub fn finish(mut self) -> fmt::Result {
        self.out.flush();
        if self.out.is_stopped { Err(fmt::Error) } else { Ok(()) }
    }

    /// [`finish`](Self::finish), with the error of a writer of bytes.
    ///
    /// # Errors
    /// If the writer failed, now or earlier.
    pub fn finish_io(mut self) -> io::Result<()> {
        self.out.flush();
        match self.out.sink {
            Sink::Bytes(_, Some(error)) => Err(error),
            _ if self.out.is_stopped => Err(io::Error::other(fmt::Error)),
            _ => Ok(()),
        }
    }

    /// Whether the writer takes no more. A kind with much to print can then stop early.
    pub fn is_stopped(&self) -> bool {
        self.out.is_stopped
    }

    /// Runs `print` with its text held back at the end of the buffer, and stops it once that text is longer than
    /// `limit`. It returns where the text starts in the buffer, and whether it was printed to its end.
    pub(crate) fn draft(&mut self, limit: usize, print: impl FnOnce(&mut Self)) -> (usize, bool) {
        let draft = self.out.begin_draft(limit);
        print(self);
        (draft.start, self.out.end_draft(&draft))
    }

    /// Writes `text` as it stands.
    #[inline]
    pub fn write(&mut self, text: &str) {
        self.out.buffer.push_str(text);
        self.out.flush_if_full();
    }

    /// What `write!` calls.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        // Our `write_str` never fails, so an error is a `Display` giving up.
        self.out.is_stopped |= fmt::write(self, arguments).is_err();
    }

    /// Writes `bytes` as a quoted string, escaped.
    pub fn string(&mut self, bytes: impl AsRef<[u8]>) {
        self.write("\"");
        for piece in bytes.as_ref().chunks(4096) {
            // Most strings need no escape. A test with no early exit is compiled to vector instructions.
            match piece.iter().fold(true, |all, &byte| all & is_plain(byte)).then(|| str::from_utf8(piece)) {
                Some(Ok(text)) => self.out.buffer.push_str(text),
                _ => piece.iter().for_each(|&byte| push_escaped(byte, &mut self.out.buffer)),
            }
            self.out.flush_if_full();
            if self.out.is_stopped {
                return;
            }
        }
        self.write("\"");
    }

    /// Prints a handle or any other parameter.
    pub fn print(&mut self, value: impl Text<'a>) {
        Text::print(value, self);
    }

    /// Calls `print` for each item, with `separator` between them.
    #[inline]
    pub fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        separator: &str,
        mut print: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if self.out.is_stopped {
                return;
            }
            if index > 0 {
                self.write(separator);
            }
            print(self, item);
        }
    }

    /// Prints items between `open` and `close`, with commas between them. As in a slice, those with
    /// commas of their own are put in parentheses.
    pub fn list<T: Text<'a> + Copy>(&mut self, open: &str, items: &[T], close: &str) {
        self.write(open);
        self.separated(items, ", ", |printer, &item| print_item(item, printer));
        self.write(close);
    }

    /// The file or other stored form that this text is for, if it is for one.
    pub fn saving(&mut self) -> Option<&mut Saving> {
        self.saving.as_mut()
    }

    /// What a kind remembers for the length of this text. There is one of each type.
    ///
    /// Saving may print a value several times, and lends this state to the parser that checks the text. A kind that
    /// parses as a new value each time, as a distinct attribute does, must record the printed value here, so that its
    /// parser can return that value.
    pub fn state<T: Default + 'static>(&mut self) -> &mut T {
        self.states.get()
    }
}

/// Whether `byte` stands for itself in a string.
fn is_plain(byte: u8) -> bool {
    matches!(byte, b' '..=b'~') & (byte != b'"') & (byte != b'\\')
}

fn push_escaped(byte: u8, text: &mut String) {
    let hex = |nibble: u8| char::from(b"0123456789ABCDEF"[usize::from(nibble)]);
    match byte {
        b'\\' => text.push_str("\\\\"),
        _ if is_plain(byte) => text.push(char::from(byte)),
        _ => text.extend(['\\', hex(byte >> 4), hex(byte & 15)]),
    }
}

impl fmt::Write for Printer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text);
        Ok(())
    }
}

impl_debug!(for Printer<'_>, |it| written: it.out.position());
