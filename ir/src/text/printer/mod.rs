//! The printer, with the methods that kinds call to write their own text.

mod display;
mod frame;
mod nesting;

use super::{
    States, Text,
    format::lists::print_item,
    save::{Saving, plan::Plan},
};
use crate::handle::AnyHandle;
use indexmap::IndexSet;
use nesting::Step;
use rustc_hash::FxBuildHasher;
use std::{fmt, io};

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
    pub(super) buffer: String,
    sink: Sink<'a>,
    /// The length at which the buffer goes to the sink, or at which a [`draft`](Self::draft) is given up.
    capacity: usize,
    is_drafting: bool,
    /// How many bytes were printed before those in the buffer.
    pub(super) flushed: usize,
    pub(super) stopped: bool,
    /// The [`progress`](Self::progress) just after the last bare name: an alias, or a kind with no text of its own.
    after_name: usize,
    /// The `progress` after the last mnemonic.
    after_mnemonic: usize,
    /// The depth of the value whose `!dialect<` is still to be closed.
    unclosed: Option<usize>,
    pub(super) depth: usize,
    deepest: usize,
    /// Set while a deep value is printed without recursion. Its sub-elements are then not printed, but listed here with
    /// their offsets in the buffer. See `nesting.rs`.
    holes: Option<Vec<(usize, Step<'a>)>>,
    /// The recursive values whose bodies are being printed.
    pub(super) enclosing: IndexSet<AnyHandle<'a>, FxBuildHasher>,
    /// Whether recursive values are printed in place with no check of their size. It is set when a caller already
    /// limits the size of the text.
    pub(super) spells_out: bool,
    /// Whether this is a value's `Debug` text, which leaves out what is deep.
    is_brief: bool,
    pub(super) references: References<'a>,
    pub(super) saving: Option<Saving>,
    pub(super) states: States,
    mlir_version: u32,
}

enum Sink<'a> {
    Text(&'a mut dyn fmt::Write),
    /// With the first error that it gave.
    Bytes(&'a mut dyn io::Write, Option<io::Error>),
    Nowhere,
}

/// What becomes of a sub-element that could be written as an alias.
pub(super) enum References<'a> {
    /// It is written in place.
    Inline,
    /// It is added to this list, and written as a placeholder such as `#0`, which is its index there.
    Listed(Vec<AnyHandle<'a>>),
    /// The plan of a file decides.
    Planned(Box<Plan<'a>>),
}

/// What became of a [`draft`](Printer::draft).
pub(super) struct Draft {
    /// Whether it was printed to its end.
    pub(super) is_whole: bool,
    /// How many levels it nests.
    pub(super) levels: usize,
}

const BUFFER: usize = 8192;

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

    /// A printer whose text is thrown away, unless it is taken from the buffer.
    pub(super) fn discarding() -> Self {
        Self::with_sink(Sink::Nowhere)
    }

    #[inline]
    fn with_sink(sink: Sink<'a>) -> Self {
        Self {
            buffer: String::with_capacity(256),
            sink,
            capacity: BUFFER,
            is_drafting: false,
            flushed: 0,
            stopped: false,
            after_name: usize::MAX,
            after_mnemonic: usize::MAX,
            unclosed: None,
            depth: 0,
            deepest: 0,
            holes: None,
            enclosing: IndexSet::default(),
            spells_out: false,
            is_brief: false,
            references: References::Inline,
            saving: None,
            states: States::default(),
            mlir_version: Self::DEFAULT_MLIR_VERSION,
        }
    }

    /// The release of MLIR that the text is for. A kind whose text has changed between releases asks this.
    #[inline]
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
        self.flush();
        if self.stopped { Err(fmt::Error) } else { Ok(()) }
    }

    /// [`finish`](Self::finish), with the error of a writer of bytes.
    ///
    /// # Errors
    /// If the writer failed, now or earlier.
    pub fn finish_io(mut self) -> io::Result<()> {
        self.flush();
        match self.sink {
            Sink::Bytes(_, Some(error)) => Err(error),
            _ if self.stopped => Err(io::Error::other(fmt::Error)),
            _ => Ok(()),
        }
    }

    /// Whether the writer takes no more. A kind with much to print can then stop early.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    fn flush(&mut self) {
        if self.holes.is_some() {
            return;
        }
        if self.is_drafting {
            self.stopped = true;
            return;
        }
        self.stopped = self.stopped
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

    /// Runs `print` with its text held at the end of the buffer, where the caller can look at it or take it back.
    /// It is stopped once that text is longer than `limit`.
    #[inline]
    pub(super) fn draft(&mut self, limit: usize, print: impl FnOnce(&mut Self)) -> Draft {
        let outer = (self.capacity, self.is_drafting, self.stopped, self.deepest);
        (self.capacity, self.is_drafting) = (self.buffer.len().saturating_add(limit), true);
        (self.deepest, self.after_name, self.after_mnemonic) = (self.depth, usize::MAX, usize::MAX);
        print(self);
        let draft = Draft { is_whole: !self.stopped, levels: self.deepest - self.depth };
        (self.capacity, self.is_drafting, self.stopped, self.deepest) = outer;
        draft
    }

    /// A number that grows whenever anything is printed.
    #[inline]
    fn progress(&self) -> usize {
        self.flushed + self.buffer.len() + self.holes.as_ref().map_or(0, Vec::len)
    }

    /// Whether the last thing printed is a bare name, so that a `<` written now would be read as part of that value.
    /// A sub-element that is still a hole counts as one, since its text is not known yet.
    #[inline]
    pub(crate) fn is_after_name(&self) -> bool {
        let last_hole = self.holes.as_ref().and_then(|holes| holes.last());
        last_hole.map_or(self.after_name == self.progress(), |&(offset, _)| offset == self.buffer.len())
    }

    /// Writes `text` as it stands.
    #[inline]
    pub fn write(&mut self, text: &str) {
        self.buffer.push_str(text);
        self.flush_if_full();
    }

    /// Passes the buffer on once it is over its capacity. During a draft, this stops the printer instead.
    #[inline]
    fn flush_if_full(&mut self) {
        if self.buffer.len() > self.capacity {
            self.flush();
        }
    }

    /// What `write!` calls.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        // Our `write_str` never fails, so an error is a `Display` giving up.
        self.stopped |= fmt::write(self, arguments).is_err();
    }

    #[inline]
    pub(crate) fn write_digits(&mut self, value: u64) {
        // Most numbers in types have one digit, and pushing it saves a call to copy memory.
        match value {
            0..10 => self.buffer.push(char::from(b'0' + value as u8)),
            _ => self.buffer.push_str(itoa::Buffer::new().format(value)),
        }
    }

    /// Writes `bytes` as a quoted string, escaped.
    pub fn string(&mut self, bytes: impl AsRef<[u8]>) {
        self.write("\"");
        for piece in bytes.as_ref().chunks(4096) {
            // Most strings need no escape. A test with no early exit is compiled to vector instructions.
            match piece.iter().fold(true, |all, &byte| all & is_plain(byte)).then(|| str::from_utf8(piece)) {
                Some(Ok(text)) => self.buffer.push_str(text),
                _ => piece.iter().for_each(|&byte| push_escaped(byte, &mut self.buffer)),
            }
            self.flush_if_full();
            if self.stopped {
                return;
            }
        }
        self.write("\"");
    }

    /// Prints a handle or any other parameter.
    #[inline]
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
            if self.stopped {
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
    #[inline]
    pub fn list<T: Text<'a> + Copy>(&mut self, open: &str, items: &[T], close: &str) {
        self.write(open);
        self.separated(items, ", ", |printer, &item| print_item(item, printer));
        self.write(close);
    }

    /// The file or other stored form that this text is for, if it is for one.
    #[inline]
    pub fn saving(&mut self) -> Option<&mut Saving> {
        self.saving.as_mut()
    }

    /// Whether what is printed now will be thrown away and printed again, once the aliases that it needs are defined.
    /// A kind that numbers its values can wait until then, so that the numbers go up through the file.
    pub fn is_rehearsal(&self) -> bool {
        matches!(&self.references, References::Planned(plan) if plan.is_missing_values())
    }

    /// What a kind remembers for the length of this text. There is one of each type.
    ///
    /// Saving may print a value more than once, and hands these states to the parser that checks the text. So a kind
    /// that parses as a new value each time, as a distinct attribute does, can be saved if its printer and its parser
    /// share one type of state, from which the parser gets the very value that was printed.
    pub fn state<T: Default + 'static>(&mut self) -> &mut T {
        self.states.get()
    }
}

/// Whether `byte` stands for itself in a string.
#[inline]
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
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text);
        Ok(())
    }
}

impl fmt::Debug for Printer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Printer").field("written", &self.progress()).finish_non_exhaustive()
    }
}
