//! Prints attributes and types, and lends kinds the means to print their own text.
//!
//! Kinds print their sub-elements by plain recursion. Past a certain depth the printer stops following
//! them: it notes where each belongs, lets the kind finish, and fills the holes from a list of its own.

use super::{States, Text, aliases::saving::Saving, format::lists::print_item};
use crate::{
    declare::definition::Style,
    handle::{AnyHandle, AsHandle, Handle, RootMarker},
};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::{fmt, mem};

/// Writes one text. Kinds get it in their `print` functions.
///
/// To print several values that share distinct attributes or resources, make one with [`new`](Self::new):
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
    buffer: String,
    sink: &'a mut dyn fmt::Write,
    /// The length at which the buffer goes to the sink.
    capacity: usize,
    /// How many bytes have gone to the sink.
    flushed: usize,
    /// The [`progress`](Self::progress) after the last alias, or name of a kind with no text of its own.
    after_name: usize,
    /// The depth of the value whose `!dialect<` is still to be closed.
    unclosed: Option<usize>,
    stopped: bool,
    depth: usize,
    pub(crate) deepest: usize,
    /// While sub-elements are not followed: where in the buffer each belongs.
    holes: Option<Vec<(usize, Step<'a>)>>,
    /// The recursive values whose bodies are being printed.
    enclosing: IndexSet<AnyHandle<'a>, FxBuildHasher>,
    pub(crate) references: References<'a>,
    pub(crate) saving: Option<Saving>,
    states: States,
}

/// What becomes of a sub-element that could be written as an alias.
pub(crate) enum References<'a> {
    Inline,
    /// It is written as its name, if it has one.
    Named(FxHashMap<AnyHandle<'a>, String>),
    /// It is only listed, with whether it must have a name.
    Listed(Vec<(AnyHandle<'a>, bool)>),
}

type PrintFn<'a> = fn(AnyHandle<'a>, &mut Printer<'a>);

enum Step<'a> {
    Text(String),
    /// A value, and the depth of what holds it.
    Value(AnyHandle<'a>, PrintFn<'a>, usize),
    /// The end of a value, and how many values enclosed it.
    Leave(usize),
}

const MAX_RECURSION: usize = 48;

impl<'a> Printer<'a> {
    /// A printer into any writer of text. End it with [`finish`](Self::finish). For a file or another writer of
    /// bytes, print inside [`fmt::from_fn`] and give that to `write!`.
    #[inline]
    pub fn new(sink: &'a mut dyn fmt::Write) -> Self {
        Self {
            buffer: String::with_capacity(256),
            sink,
            capacity: 8192,
            flushed: 0,
            after_name: usize::MAX,
            unclosed: None,
            stopped: false,
            depth: 0,
            deepest: 0,
            holes: None,
            enclosing: IndexSet::default(),
            references: References::Inline,
            saving: None,
            states: States::default(),
        }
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

    /// Whether the writer takes no more. A kind with much to print can then stop early.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub(crate) fn flush(&mut self) {
        if self.holes.is_none() {
            self.stopped = self.stopped || self.sink.write_str(&self.buffer).is_err();
            self.flushed += self.buffer.len();
            self.buffer.clear();
        }
    }

    /// A number that grows whenever anything is printed.
    #[inline]
    fn progress(&self) -> usize {
        self.flushed + self.buffer.len() + self.holes.as_ref().map_or(0, Vec::len)
    }

    /// Whether a `<` written now would be read as part of the value before it. A value that is left as a hole
    /// may yet turn out to be such a one.
    #[inline]
    pub(crate) fn is_after_name(&self) -> bool {
        let last_hole = self.holes.as_ref().and_then(|holes| holes.last());
        last_hole.map_or(self.after_name == self.progress(), |&(offset, _)| offset == self.buffer.len())
    }

    /// Writes `text` as it stands.
    #[inline]
    pub fn write(&mut self, text: &str) {
        self.buffer.push_str(text);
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
    pub(crate) fn write_digits(&mut self, mut value: u64) {
        let (mut digits, mut start) = ([0; 20], 20);
        while start == digits.len() || value != 0 {
            start -= 1;
            digits[start] = b'0' + (value % 10) as u8;
            value /= 10;
        }
        self.buffer.extend(digits[start..].iter().map(|&digit| char::from(digit & 0x7f)));
    }

    /// Writes `bytes` as a quoted string, escaped.
    pub fn string(&mut self, bytes: impl AsRef<[u8]>) {
        self.write("\"");
        for piece in bytes.as_ref().chunks(4096) {
            self.buffer.reserve(piece.len());
            for &byte in piece {
                let hex = |nibble: u8| char::from(b"0123456789ABCDEF"[usize::from(nibble)]);
                match byte {
                    b'\\' => self.buffer.push_str("\\\\"),
                    b' '..=b'~' if byte != b'"' => self.buffer.push(char::from(byte)),
                    _ => self.buffer.extend(['\\', hex(byte >> 4), hex(byte & 15)]),
                }
            }
            self.write("");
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

    /// Prints a sub-element in a form of the caller's own, where the parser also takes an alias.
    #[inline]
    pub fn print_as(&mut self, value: impl AsHandle<'a>, print: fn(AnyHandle<'a>, &mut Self)) {
        let value = value.as_handle().erase();
        match &mut self.references {
            References::Named(names) if names.contains_key(&value) => {
                self.buffer.push_str(&names[&value]);
                self.after_name = self.progress();
            }
            References::Listed(list) => {
                list.push((value, false));
                self.write("#");
            }
            _ => self.print_inline(value, print),
        }
    }

    /// [`print_as`](Self::print_as), for a place where MLIR reads this sub-element only as an alias. An alias
    /// file always gives it one.
    pub fn print_aliased(&mut self, value: impl AsHandle<'a>, print: fn(AnyHandle<'a>, &mut Self)) {
        match &mut self.references {
            References::Listed(list) => list.push((value.as_handle().erase(), true)),
            _ => self.print_as(value, print),
        }
    }

    /// Prints a sub-element in a form of the caller's own, never as an alias. Unlike a direct call of `print`,
    /// this is safe at any depth.
    pub fn print_inline(&mut self, value: impl AsHandle<'a>, print: fn(AnyHandle<'a>, &mut Self)) {
        let value = value.as_handle().erase();
        if let Some(holes) = &mut self.holes {
            holes.push((self.buffer.len(), Step::Value(value, print, self.depth)));
        } else if self.depth >= MAX_RECURSION {
            self.print_flat(value, print);
        } else if !self.stopped {
            let enclosing = self.descend();
            print(value, self);
            self.ascend(enclosing);
        }
    }

    /// Runs `print` one level deeper. Call it wherever the parser calls [`Parser::nested`](super::Parser::nested)
    /// for something other than a sub-element, so that no alias file is written that is too deep to read.
    #[inline]
    pub fn nested(&mut self, print: impl FnOnce(&mut Self)) {
        self.descend();
        print(self);
        self.depth -= 1;
    }

    #[inline]
    fn descend(&mut self) -> usize {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        self.enclosing.len()
    }

    #[inline]
    fn ascend(&mut self, enclosing: usize) {
        self.depth -= 1;
        if self.enclosing.len() > enclosing {
            self.enclosing.truncate(enclosing);
        }
    }

    #[cold]
    fn print_flat(&mut self, value: AnyHandle<'a>, print: PrintFn<'a>) {
        let (start, mut steps) = (self.depth, vec![Step::Value(value, print, self.depth)]);
        while let Some(step) = steps.pop() {
            match step {
                Step::Leave(enclosing) => self.enclosing.truncate(enclosing),
                _ if self.stopped => {}
                Step::Text(text) => self.write(&text),
                Step::Value(value, print, depth) => {
                    self.depth = depth;
                    steps.push(Step::Leave(self.descend()));
                    let outer = mem::take(&mut self.buffer);
                    self.holes = Some(Vec::new());
                    print(value, self);
                    let mut text = mem::replace(&mut self.buffer, outer);
                    for (offset, hole) in self.holes.take().into_iter().flatten().rev() {
                        steps.extend([Step::Text(text.split_off(offset)), hole]);
                    }
                    steps.push(Step::Text(text));
                }
            }
        }
        self.depth = start;
    }

    /// Prints the whole of `value`. It is the function that [`print`](Self::print) passes to `print_as`.
    pub fn print_whole(value: AnyHandle<'a>, printer: &mut Self) {
        let kind = value.descriptor();
        let is_wrapped = match kind.definition.style {
            Style::Unprefixed => return kind.hooks().print(value, printer),
            Style::Dotted => false,
            Style::Wrapped => true,
            Style::WrappedIf(is_wrapped) => is_wrapped(value),
        };
        printer.write(kind.root().sigil());
        printer.write(kind.dialect());
        printer.write(if is_wrapped { "<" } else { "." });
        let outer = mem::replace(&mut printer.unclosed, is_wrapped.then_some(printer.depth));
        Self::print_mnemonic(value, printer);
        printer.close_wrapping();
        printer.unclosed = outer;
    }

    /// Prints `value` with no dialect prefix: its mnemonic and its own text. Pass it to `print_as`.
    pub fn print_mnemonic(value: AnyHandle<'a>, printer: &mut Self) {
        let kind = value.descriptor();
        printer.write(kind.definition.spelled.unwrap_or_else(|| kind.mnemonic()));
        printer.write(if matches!(kind.definition.style, Style::Wrapped) { " " } else { "" });
        let start = printer.progress();
        kind.hooks().print(value, printer);
        if printer.progress() == start {
            printer.after_name = start;
        }
    }

    /// Prints the own text of `value` with no name before it, or the whole value if that text is empty. Pass it to
    /// `print_as`. [`Parser::parse`](crate::Parser::parse) reads it back, when asked for that very kind.
    pub fn print_stripped(value: AnyHandle<'a>, printer: &mut Self) {
        let start = printer.progress();
        value.descriptor().hooks().print(value, printer);
        if printer.progress() == start {
            Self::print_whole(value, printer);
        }
    }

    /// Ends the text of the attribute being printed, and writes ` : ty` after it if there is a type.
    /// [`Parser::type_suffix`](crate::Parser::type_suffix) reads it back.
    pub fn type_suffix<T: Text<'a>>(&mut self, ty: Option<T>) {
        self.close_wrapping();
        if let Some(ty) = ty {
            self.write(" : ");
            self.print(ty);
        }
    }

    fn close_wrapping(&mut self) {
        if self.unclosed.take_if(|depth| *depth == self.depth).is_some() {
            self.write(">");
        }
    }

    /// Says that the body of the recursive `value` is about to be printed. Returns `false` if this is
    /// inside that body already: the caller then prints the name alone.
    pub fn enter(&mut self, value: impl AsHandle<'a>) -> bool {
        self.enclosing.insert(value.as_handle().erase())
    }

    /// The alias file that this text is for, if it is for one.
    #[inline]
    pub fn saving(&mut self) -> Option<&mut Saving> {
        self.saving.as_mut()
    }

    /// What a kind remembers for the length of this text. There is one of each type.
    pub fn state<T: Default + 'static>(&mut self) -> &mut T {
        self.states.get()
    }
}

impl fmt::Write for Printer<'_> {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text);
        Ok(())
    }
}

/// Keeps what is written up to a limit, then fails, which stops a printer.
pub(crate) struct Bounded {
    pub(crate) text: String,
    pub(crate) limit: usize,
}

impl fmt::Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let kept = text.floor_char_boundary(self.limit.saturating_sub(self.text.len()));
        self.text.push_str(&text[..kept]);
        if kept == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

impl<R: RootMarker> fmt::Display for Handle<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn print(value: AnyHandle<'_>, sink: &mut dyn fmt::Write) -> fmt::Result {
            let mut printer = Printer::new(sink);
            printer.print_inline(value, Printer::print_whole);
            printer.finish()
        }
        if f.width().is_none() && f.precision().is_none() {
            return print(self.erase(), f);
        }
        let mut text = String::new();
        print(self.erase(), &mut text).and_then(|()| f.pad(&text))
    }
}

impl<R: RootMarker> fmt::Debug for Handle<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut start = Bounded { text: String::new(), limit: 200 };
        let whole = fmt::write(&mut start, format_args!("{self}")).is_ok();
        write!(f, "{}{}", start.text, if whole { "" } else { "…" })
    }
}
