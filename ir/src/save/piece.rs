//! Checked text for stored forms that keep each value apart, such as bytecode, and for a dialect's tests.

use super::{
    aliases::Aliases,
    read_back::{ReadBack, refusal},
};
use crate::{
    error::{OrPanic, Result},
    handle::{AnyHandle, AsHandle, Handle, RootMarker, type_id::Root},
    storage::body::has_body,
    text::{
        parse::{Parser, budget::Budget, error::ParseError},
        printer::{
            Printer,
            nesting::{Aliaser, PrintFn},
            output::Sink,
        },
    },
    visit::walk::{Order, Walk},
};
use std::{cell::RefCell, mem, rc::Rc};

/// One level of a value's text, with placeholders such as `#0` and `!1` for its sub-elements.
///
/// ```
/// let ctx = irkind::Context::new();
/// ctx.load::<irkind_builtin::Builtin>();
/// let ty = ctx.parse_type("tuple<i1, tuple<>>")?;
/// let (piece, _) = ty.to_pieces(&mut irkind::syntax::Budget::for_input(0))?;
/// assert_eq!(piece.text, "tuple<!0, !1>");
///
/// let read = ctx.parse_with("", |parser| Ok(ctx.adopt(parser.parse_piece(ty.root(), &piece.text, &piece.parts)?)?))?;
/// assert_eq!(read, ty.erase());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Piece<'c> {
    /// What [`Parser::parse_piece`] reads.
    pub text: String,
    /// The values that the placeholders stand for, by their numbers.
    pub parts: Vec<AnyHandle<'c>>,
}

/// The value that a placeholder stands for.
fn part<'c>(parts: &[AnyHandle<'c>], name: &str) -> Option<AnyHandle<'c>> {
    parts.get(name[1..].parse::<usize>().ok()?).copied().filter(|part| name.starts_with(part.root().sigil()))
}

/// Lists each sub-element, and writes it as a placeholder such as `#0`, which is its index in the list.
#[derive(Default)]
pub(super) struct Placeholders<'c>(pub(super) RefCell<Vec<AnyHandle<'c>>>);

impl<'c> Placeholders<'c> {
    /// A printer that has no writer, and the list that it fills.
    pub(super) fn printer() -> (Printer<'c>, Rc<Self>) {
        let (mut printer, list) = (Printer::with_sink(Sink::Nowhere), Rc::new(Self::default()));
        printer.start_saving(list.clone());
        (printer, list)
    }
}

impl<'c> Aliaser<'c> for Placeholders<'c> {
    fn print(&self, value: AnyHandle<'c>, _: PrintFn<'c>, _: bool, printer: &mut Printer<'c>) {
        let mut list = self.0.borrow_mut();
        printer.write(value.root().sigil());
        printer.write_name(itoa::Buffer::new().format(list.len()));
        list.push(value);
    }
}

/// Writes every sub-element in place. It fails where MLIR needs an alias, which a text on its own cannot define.
struct InPlace;

impl<'c> Aliaser<'c> for InPlace {
    fn print(&self, value: AnyHandle<'c>, print: PrintFn<'c>, needs_alias: bool, printer: &mut Printer<'c>) {
        printer.out.is_stopped |= needs_alias;
        printer.print_inline(value, print);
    }
}

fn piece<'c>(value: AnyHandle<'c>, read_back: &mut ReadBack<'c>, print: PrintFn<'c>) -> Result<Piece<'c>> {
    let (mut printer, parts) = Placeholders::printer();
    let (_, is_whole) = printer.draft(usize::MAX, |printer| printer.print_inline(value, print));
    printer.take_refusal()?;
    if !is_whole {
        return Err(refusal(value, "its printer failed"));
    }
    let parts = parts.0.take();
    read_back.check(value, &printer.out.buffer, &|name| part(&parts, name), &mut printer.states)?;
    Ok(Piece { text: printer.out.buffer, parts })
}

impl<'c, R: RootMarker> Handle<'c, R> {
    /// Its whole text in MLIR's syntax, if that takes at most `limit` bytes and reads back as this value with no
    /// alias. Distinct attributes and resources in it are numbered and named for this text alone, and the data of a
    /// resource is left out.
    ///
    /// `budget` is what a reader would have left after the earlier texts of the same file, and starts as that of an
    /// empty input. On success it gains what this text adds, and pays for reading it.
    pub fn to_checked_text(self, limit: usize, budget: &mut Budget) -> Option<String> {
        let (value, mut printer) = (self.erase(), Printer::with_sink(Sink::Nowhere));
        printer.start_saving(Rc::new(InPlace));
        let mut read_back = ReadBack::new(self.context(), budget.clone());
        let (_, is_whole) = printer.draft(limit, |printer| printer.print_inline(value, Printer::print_whole));
        let is_printed = is_whole && printer.take_refusal().is_ok();
        if !is_printed || read_back.check(value, &printer.out.buffer, &|_| None, &mut printer.states).is_err() {
            return None;
        }
        let is_lost = |part| has_body(part) && read_back.check_body(part).is_err();
        if value.walk(Order::Pre, |part| if is_lost(part) { Walk::Stop } else { Walk::Advance }) == Walk::Stop {
            return None;
        }
        *budget = read_back.budget;
        Some(printer.out.buffer)
    }

    /// Its text one level deep. The first piece makes the value. If it is recursive, that piece holds its name alone,
    /// and a second one gives it its body if it has one. `budget` is as for [`to_checked_text`](Self::to_checked_text).
    ///
    /// # Errors
    /// If the text would not read back as this value. The message names its kind.
    pub fn to_pieces(self, budget: &mut Budget) -> Result<(Piece<'c>, Option<Piece<'c>>)> {
        let (value, mut read_back) = (self.erase(), ReadBack::new(self.context(), budget.clone()));
        let (has_body, is_recursive) = (has_body(value), value.descriptor().is_recursive());
        let first =
            piece(value, &mut read_back, if is_recursive { Printer::print_declaration } else { Printer::print_whole })?;
        let body = has_body.then(|| piece(value, &mut read_back, Printer::print_whole)).transpose()?;
        if has_body {
            read_back.check_body(value)?;
        }
        *budget = read_back.budget;
        Ok((first, body))
    }
}

impl<'a> Parser<'a> {
    /// Reads another text than the parser's own: a [`Piece`], or with no `parts` any whole text. The numbers of distinct
    /// attributes and the keys of resources hold within that text alone. It shares the parser's budget, and its
    /// bodies are set if the whole parse succeeds.
    ///
    /// # Errors
    /// If `text` is not a value of `root`, or a part is of another context. The range of the error is in `text`.
    pub fn parse_piece(
        &mut self,
        root: Root,
        text: &str,
        parts: &[AnyHandle<'_>],
    ) -> Result<AnyHandle<'a>, ParseError> {
        // The inner parser hands its staged bodies to this one, so what it borrows must last as long.
        let (ctx, arena) = (self.context(), self.arena());
        let text = str::from_utf8(arena.slice(text.as_bytes())).expect("it is a copy of a string");
        let parts = arena.fill(parts.len(), |index| ctx.adopt(parts[index]))?;
        let mut inner = Parser::new(ctx, text, arena);
        inner.outer_aliases = Some(&arena.slice(&[move |name: &str| part(parts, name)])[0]);
        let states = mem::take(self.states());
        self.swap_shared_state(&mut inner);
        let outcome = inner.right_side(root).and_then(|value| inner.expect_end().map(|()| value));
        self.swap_shared_state(&mut inner);
        *self.states() = states;
        outcome.map_err(|error| error.or_at(0..text.len()).located(text))
    }
}

/// Asserts that a value's text reads back as that very value, both as `Display` prints it and with an alias for each
/// sub-element, as a file may. It is meant for the tests of a dialect.
///
/// ```
/// let ctx = irkind::Context::new();
/// irkind::assert_round_trip(irkind_builtin::IntegerType::get(&ctx, 8));
/// ```
///
/// # Panics
/// If it does not. The message names the kind at fault.
#[track_caller]
pub fn assert_round_trip<'c>(value: impl AsHandle<'c>) {
    let value = value.as_handle().erase();
    let mut file = Aliases::new(value.context());
    let saved = file.insert("value", value).and_then(|()| file.to_text());
    saved.and_then(|_| value.to_pieces(&mut Budget::for_input(0))).and_then(|_| check_displayed(value)).or_panic();
}

fn check_displayed(value: AnyHandle<'_>) -> Result<()> {
    let mut text = String::new();
    let mut printer = Printer::new(&mut text);
    printer.print_inline(value, Printer::print_whole);
    let mut states = mem::take(&mut printer.states);
    printer.finish().map_err(|_| refusal(value, "its printer failed"))?;
    let mut read_back = ReadBack::new(value.context(), Budget::for_input(0));
    let outcome = read_back.check(value, &text, &|_| None, &mut states);
    // MLIR's syntax may have no way to show that a body is not set. A file then uses ours.
    if read_back.wrongly_closed.is_empty() { outcome } else { Ok(()) }
}
