//! Checked text for stored forms that keep each value apart, such as bytecode.

use super::read_back::{ReadBack, refusal};
use crate::text::{States, printer::nesting::Aliaser, printer::nesting::PrintFn};
use crate::{AnyHandle, Budget, Context, Error, Order, ParseError, Parser, Printer, ResourceSection, Resources};
use crate::{Result, Root, Walk, has_body};
use std::{cell::RefCell, mem, panic, panic::AssertUnwindSafe, rc::Rc};

/// Writes the texts of one file that keeps each value apart, and checks that each reads back.
pub struct PieceWriter<'c> {
    ctx: &'c Context,
    mlir_version: u32,
    /// What a reader would have left after the texts so far.
    budget: Budget,
    /// The printer's states, for the pieces that share them.
    states: States,
    resources: Vec<&'static dyn Resources>,
}

/// The text of a value, with placeholders such as `#0` and `!1` for some of its sub-elements.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Piece<'c> {
    /// What [`Parser::parse_piece`] reads.
    pub text: String,
    /// The values that the placeholders stand for, by their numbers.
    pub parts: Vec<AnyHandle<'c>>,
    /// Whether it refers to data in a resource section.
    pub has_resources: bool,
    /// How many [state](Printer::state) types both printing and parsing this text used. If it is not zero, the text has
    /// numbers or keys, such as a distinct attribute's, that are valid only together with the file's other pieces.
    pub shared_states: usize,
}

impl Piece<'_> {
    /// Whether it must be parsed with the same states as the other such pieces of its file.
    pub fn shares_state(&self) -> bool {
        self.has_resources || self.shared_states > 0
    }
}

/// The value that a placeholder stands for.
fn part<'c>(parts: &[AnyHandle<'c>], name: &str) -> Option<AnyHandle<'c>> {
    parts.get(name.get(1..)?.parse::<usize>().ok()?).copied().filter(|part| name.starts_with(part.root().sigil()))
}

/// Lists each sub-element, and writes it as a placeholder such as `#0`, which is its index in the list.
#[derive(Default)]
pub(super) struct Placeholders<'c>(pub(super) RefCell<Vec<AnyHandle<'c>>>);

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

impl<'c> PieceWriter<'c> {
    /// A writer for values of `ctx`, and for this release of MLIR.
    pub fn new(ctx: &'c Context, mlir_version: u32) -> Self {
        let resources = ctx.dialects().iter().filter_map(|dialect| ctx.dialect_interface(dialect)).collect();
        Self { ctx, mlir_version, budget: Budget::for_input(0), states: States::default(), resources }
    }

    /// The whole text of `value` in MLIR's syntax, if that takes at most `limit` bytes and reads back with no alias.
    /// Its numbers and keys hold for this text alone.
    pub fn whole(&mut self, value: AnyHandle<'c>, limit: usize) -> Option<Piece<'c>> {
        let mut read_back = ReadBack::new(self.ctx, self.budget.clone(), true);
        let piece = self.checked(value, Printer::print_whole, Some(limit), &mut States::default(), &mut read_back);
        let check =
            |part| if has_body(part) && read_back.check_body(part).is_err() { Walk::Stop } else { Walk::Advance };
        let piece = piece.ok().filter(|_| value.walk(Order::Pre, check) != Walk::Stop)?;
        self.budget = read_back.budget;
        Some(piece)
    }

    /// The text of `value`, one level deep. The first piece makes the value. If it is recursive, that piece holds its
    /// name alone, and a second one gives it its body if it has one.
    ///
    /// # Errors
    /// If the text would not read back as this value. The message names its kind.
    pub fn pieces(&mut self, value: AnyHandle<'c>) -> Result<(Piece<'c>, Option<Piece<'c>>)> {
        let mut states = mem::take(&mut self.states);
        let pieces = self.pieces_with(value, &mut states);
        self.states = states;
        pieces
    }

    fn pieces_with(&mut self, value: AnyHandle<'c>, states: &mut States) -> Result<(Piece<'c>, Option<Piece<'c>>)> {
        let mut read_back = ReadBack::new(self.ctx, self.budget.clone(), false);
        // Print with fresh state first, to learn whether the text uses any. If so, print again with the file's state.
        let mut piece = |print| match self.checked(value, print, None, &mut States::default(), &mut read_back)? {
            alone if alone.shares_state() => {
                let Piece { text, parts, .. } = self.checked(value, print, None, states, &mut read_back)?;
                Ok::<_, Error>(Piece { text, parts, ..alone })
            }
            alone => Ok(alone),
        };
        let first =
            piece(if value.descriptor().is_recursive { Printer::print_declaration } else { Printer::print_whole })?;
        let body = has_body(value).then(|| piece(Printer::print_whole)).transpose()?;
        body.iter().try_for_each(|_| read_back.check_body(value))?;
        self.budget = read_back.budget;
        Ok((first, body))
    }

    /// The text of `value` with its body, one level deep. It is not read back, so `shared_states` is 0.
    ///
    /// # Errors
    /// If its kind refuses to be saved.
    pub fn outline(&self, value: AnyHandle<'c>) -> Result<Piece<'c>> {
        self.print(value, Printer::print_whole, None, &mut States::default())
    }

    /// The resource section for the [`pieces`](Self::pieces) so far. It is parsed as the end of a piece.
    ///
    /// # Errors
    /// If an entry would not read back.
    pub fn resources(&mut self) -> Result<Piece<'c>> {
        let (parts, mut read_back) =
            (Rc::new(Placeholders::default()), ReadBack::new(self.ctx, self.budget.clone(), false));
        let mut printer = Printer::unwritten(parts.clone(), self.mlir_version);
        printer.states = mem::take(&mut self.states);
        let (aliases, mut outcome) = (|name: &str| part(&parts.0.borrow(), name), Ok(()));
        let (_, is_complete) = printer
            .draft(usize::MAX, |printer| outcome = printer.write_resources(self.ctx, Some((&mut read_back, &aliases))));
        self.states = mem::take(&mut printer.states);
        outcome.and(printer.take_refusal())?;
        crate::ensure!(is_complete, "the resources cannot be saved, as their printer failed");
        Ok(Piece { text: printer.out.buffer, parts: parts.0.take(), has_resources: true, shared_states: 0 })
    }

    /// Prints `value`, and finds out whether it has used a resource. With no `limit`, it prints one level. With a limit
    /// in bytes, it prints all levels.
    fn print(
        &self,
        value: AnyHandle<'c>,
        print: PrintFn<'c>,
        limit: Option<usize>,
        states: &mut States,
    ) -> Result<Piece<'c>> {
        let (parts, mut has_resources) = (Rc::new(Placeholders::default()), false);
        let aliaser: Rc<dyn Aliaser<'c>> = if limit.is_some() { Rc::new(InPlace) } else { parts.clone() };
        let mut printer = Printer::unwritten(aliaser, self.mlir_version);
        let is_alone = states.all.is_empty();
        printer.states = mem::take(states);
        let (_, is_complete) = printer.draft(limit.unwrap_or(usize::MAX), |printer| printer.print_inline(value, print));
        let refused = printer.take_refusal();
        let (text, parts, used) = (mem::take(&mut printer.out.buffer), parts.0.take(), printer.states.used);
        // A printer that has stopped takes no data, so this only finds out whether there are entries.
        printer.out.is_stopped = true;
        let mut section = ResourceSection { printer: &mut printer, begin_entry: &mut |_, _, _| has_resources = true };
        self.resources.iter().filter(|_| is_alone).for_each(|resources| resources.print_entries(&mut section));
        *states = States { used, ..printer.states };
        refused?;
        if is_complete {
            Ok(Piece { text, parts, has_resources, shared_states: 0 })
        } else {
            Err(refusal(value, "its printer failed"))
        }
    }

    fn checked(
        &self,
        value: AnyHandle<'c>,
        print: PrintFn<'c>,
        limit: Option<usize>,
        states: &mut States,
        read_back: &mut ReadBack<'c>,
    ) -> Result<Piece<'c>> {
        let piece = self.print(value, print, limit, states)?;
        let printed = mem::take(&mut states.used);
        read_back.check(value, &piece.text, &|name| part(&piece.parts, name), states)?;
        Ok(Piece { shared_states: (printed & states.used).count_ones() as usize, ..piece })
    }
}

impl<'a> Parser<'a> {
    /// Reads another text than the parser's own: a [`Piece`], or with no `parts` any whole text. A resource section may
    /// follow its value. It shares the parser's budget, and its bodies are set if the whole parse succeeds. Unless it
    /// `shares_state` with the parser, its numbers and keys hold within that text alone.
    ///
    /// # Errors
    /// If `text` is not a value of `root`, or a part is of another context. The range of the error is in `text`.
    pub fn parse_piece(
        &mut self,
        root: Root,
        text: &str,
        parts: &[AnyHandle<'_>],
        shares_state: bool,
    ) -> Result<AnyHandle<'a>, ParseError> {
        // The inner parser hands its staged bodies to this one, so what it borrows must last as long.
        let (ctx, arena) = (self.context(), self.arena());
        let text = arena.str(text);
        let parts = arena.fill(parts.len(), |index| ctx.adopt(parts[index]))?;
        let mut inner = Parser::new(ctx, text, arena);
        inner.outer_aliases = Some(&arena.slice(&[move |name: &str| part(parts, name)])[0]);
        let own_states = (!shares_state).then(|| mem::take(&mut self.load.states));
        mem::swap(&mut self.load, &mut inner.load);
        // This parser gets its `Load` back after a panic too, since the caller may catch that and go on.
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
            let value = inner.parse_right_side(root)?;
            (shares_state && inner.peek() == Some(b'{')).then(|| inner.parse_definition()).transpose()?;
            inner.expect_end().map(|()| value)
        }));
        mem::swap(&mut self.load, &mut inner.load);
        own_states.into_iter().for_each(|states| self.load.states = states);
        let outcome = outcome.unwrap_or_else(|panic| panic::resume_unwind(panic));
        outcome.map_err(|error| error.or_at(0..text.len()).located(text))
    }
}
