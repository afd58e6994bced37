//! Checked text for stored forms that keep each value apart, such as bytecode, and for a dialect's tests.

use super::{
    read_back::{ReadBack, refusal},
    writer::print_declaration,
};
use crate::{
    error::{OrPanic, Result},
    handle::{AnyHandle, AsHandle, Handle, RootMarker, type_id::Root},
    storage::body::has_body,
    text::{
        aliases::Aliases,
        parse::{Parser, budget::Budget, error::ParseError},
        printer::{Printer, References},
    },
    visit::walk::{Order, Walk},
};

/// One level of a value's text, with placeholders such as `#0` and `!1` for its sub-elements.
///
/// ```
/// let ctx = irkind::Context::new();
/// ctx.load::<irkind_builtin::Builtin>();
/// let ty = ctx.parse_type("tuple<i1, tuple<>>")?;
/// let (piece, _) = ty.to_pieces(&mut irkind::Budget::for_input(0))?;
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

/// A printer whose text is to be stored.
fn saving_printer(references: References<'_>) -> Printer<'_> {
    let mut printer = Printer::discarding();
    (printer.references, printer.saving, printer.spells_out) = (references, Some(Default::default()), true);
    printer
}

fn piece<'c>(
    value: AnyHandle<'c>,
    read_back: &mut ReadBack<'c>,
    print: fn(AnyHandle<'c>, &mut Printer<'c>),
) -> Result<Piece<'c>> {
    let mut printer = saving_printer(References::Listed(Vec::new()));
    let draft = printer.draft(usize::MAX, |printer| print(value, printer));
    printer.saving.take().and_then(|saving| saving.refusal).map_or(Ok(()), Err)?;
    let (References::Listed(parts), true) = (printer.references, draft.is_whole) else {
        return Err(refusal(value, "its printer failed"));
    };
    read_back.check(value, &printer.buffer, &|name| part(&parts, name), &mut printer.states)?;
    Ok(Piece { text: printer.buffer, parts })
}

impl<'c, R: RootMarker> Handle<'c, R> {
    /// Its whole text in MLIR's syntax, if that takes at most `limit` bytes and reads back as this value with no
    /// alias. Distinct attributes and resources in it are numbered and named for this text alone, and the data of a
    /// resource is left out.
    ///
    /// `budget` is what a reader would have left after the earlier texts of the same file, and starts as that of an
    /// empty input. On success it gains what this text adds, and pays for reading it.
    pub fn to_checked_text(self, limit: usize, budget: &mut Budget) -> Option<String> {
        let (value, mut printer) = (self.erase(), saving_printer(References::Inline));
        let mut read_back = ReadBack::with_budget(budget.clone());
        let draft = printer.draft(limit, |printer| printer.print_inline(value, Printer::print_whole));
        let is_printed = draft.is_whole && printer.saving.as_ref().is_none_or(|saving| saving.refusal.is_none());
        if !is_printed || read_back.check(value, &printer.buffer, &|_| None, &mut printer.states).is_err() {
            return None;
        }
        let is_lost = |part| has_body(part) && read_back.check_body(part).is_err();
        if value.walk(Order::Pre, |part| if is_lost(part) { Walk::Stop } else { Walk::Advance }) == Walk::Stop {
            return None;
        }
        *budget = read_back.budget;
        Some(printer.buffer)
    }

    /// Its text one level deep. The first piece makes the value. If it is recursive, that piece holds its name alone,
    /// and a second one gives it its body if it has one. `budget` is as for [`to_checked_text`](Self::to_checked_text).
    ///
    /// # Errors
    /// If the text would not read back as this value. The message names its kind.
    pub fn to_pieces(self, budget: &mut Budget) -> Result<(Piece<'c>, Option<Piece<'c>>)> {
        let (value, mut read_back) = (self.erase(), ReadBack::with_budget(budget.clone()));
        let (has_body, whole) =
            (has_body(value), |value, printer: &mut Printer<'c>| printer.print_inline(value, Printer::print_whole));
        let first =
            piece(value, &mut read_back, if value.descriptor().is_recursive() { print_declaration } else { whole })?;
        let body = has_body.then(|| piece(value, &mut read_back, whole)).transpose()?;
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
        self.trade_progress(&mut inner);
        let outcome = inner.right_side(root).and_then(|value| inner.expect_end().map(|()| value));
        self.trade_progress(&mut inner);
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
    let mut printer = Printer::discarding();
    printer.draft(usize::MAX, |printer| printer.print_inline(value, Printer::print_whole));
    ReadBack::new().check(value, &printer.buffer, &|_| None, &mut printer.states)
}
