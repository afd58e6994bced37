//! Checks a text by parsing it in the context that it was printed from.
//!
//! If the text is right, its values exist already and the parser only finds them. A wrong text may make new values.
//! Bodies are compared with those that are set, and none is ever committed. Verifiers and builders see only the bodies
//! that the checked texts have given, as they would in a new context.

use crate::context::body::{REPLAY, Replay, noting_reads};
use crate::{AnyHandle, Arena, Budget, Context, Error, ParseError, Parser, Resources, Result, has_body};
use crate::{error::shortened, keyword_or_string, text::States};
use std::{collections::HashSet, fmt::Display, mem, rc::Rc};

/// Finds the aliases that the file has defined so far, by their names with sigils.
pub(super) type DefinedAliases<'f, 'c> = &'f dyn Fn(&str) -> Option<AnyHandle<'c>>;

/// What the checks of one file share.
pub(super) struct ReadBack<'c> {
    ctx: &'c Context,
    /// What the parser of the whole file would have left by now.
    pub(super) budget: Budget,
    replay: Rc<Replay>,
    /// Whether a kind among those of the file is known to read bodies.
    pub(super) reads_bodies: bool,
    /// The values with no body to which the last text would give one, as `opaque` does to an `!llvm.struct`.
    pub(super) unexpected_bodies: Vec<AnyHandle<'c>>,
    /// The dialect and the key of each resource.
    keys: HashSet<(String, String)>,
}

impl<'c> ReadBack<'c> {
    /// Set `is_self_contained` if the checked texts are all that a reader will have.
    pub(super) fn new(ctx: &'c Context, budget: Budget, is_self_contained: bool) -> Self {
        let replay = Rc::new(Replay { hides_bodies: is_self_contained, ..Replay::default() });
        Self { ctx, budget, replay, reads_bodies: false, unexpected_bodies: Vec::new(), keys: HashSet::new() }
    }

    /// Checks that `text`, as the right side of a definition, reads as `value`. `states` are the printer's.
    pub(super) fn check(
        &mut self,
        value: AnyHandle<'c>,
        text: &str,
        aliases: DefinedAliases<'_, 'c>,
        states: &mut States,
    ) -> Result<()> {
        let (ctx, given_before) = (self.ctx, self.replay.given.borrow().len());
        let (outcome, budget) = self.parse(text, aliases, |parser| {
            mem::swap(&mut parser.load.states, states);
            let read = parser.parse_right_side(value.root());
            mem::swap(&mut parser.load.states, states);
            let read = ctx.adopt(read?)?;
            // What the text has stored belongs to the values that were printed, so it must not be released.
            parser.load.undo.clear();
            Ok(read)
        });
        let mut given = self.replay.given.borrow_mut();
        let new = given[given_before..].iter().filter_map(|owner| owner.attach(ctx)).map(AnyHandle::from_raw);
        self.unexpected_bodies = new.filter(|&owner| !has_body(owner)).collect();
        let outcome = match outcome {
            Err(error) => Err(refusal(value, format_args!("its text does not read back: {}", error.message()))),
            Ok(read) if read != value => {
                Err(refusal(value, format_args!("its text reads back as another value, `{read:?}`")))
            }
            Ok(_) if !self.unexpected_bodies.is_empty() => {
                Err(refusal(self.unexpected_bodies[0], "it has no body, and its text would give it one"))
            }
            Ok(_) => Ok(()),
        };
        if outcome.is_ok() {
            self.budget = budget
        } else {
            given.truncate(given_before)
        }
        outcome
    }

    /// Checks that some text has given the body of `value`, which has one.
    pub(super) fn check_body(&self, value: AnyHandle<'c>) -> Result<()> {
        if self.replay.given.borrow().contains(&value.raw().detach()) {
            Ok(())
        } else {
            Err(refusal(value, "its text leaves out its body"))
        }
    }

    /// Checks that `text`, which is `key: value`, parses as a resource of `dialect`. The parser has a state of its own,
    /// so that it leaves the data of the values that were printed alone.
    pub(super) fn check_resource(
        &mut self,
        dialect: &str,
        resources: &dyn Resources,
        text: &str,
        aliases: DefinedAliases<'_, 'c>,
    ) -> Result<()> {
        let (outcome, budget) = self.parse(text, aliases, |parser| {
            let key = keyword_or_string::parse(parser)?;
            parser.expect(":").and_then(|()| resources.parse_entry(key, parser)).map(|()| key.to_owned())
        });
        self.budget = budget;
        let why = match outcome.map(|key| self.keys.insert((dialect.into(), key))) {
            Ok(true) => return Ok(()),
            Ok(false) => "its key is used twice".into(),
            Err(error) => format!("its text does not read back: {}", error.message()),
        };
        let text = shortened(text, 80);
        Err(Error::new(format_args!("a resource of `{dialect}` cannot be saved, as {why}; it is `{text}`")))
    }

    /// Has `parse` read the whole of `text`. It also returns what is then left of the budget.
    fn parse<T>(
        &mut self,
        text: &str,
        aliases: DefinedAliases<'_, 'c>,
        parse: impl FnOnce(&mut Parser<'_>) -> Result<T, ParseError>,
    ) -> (Result<T, ParseError>, Budget) {
        // The closure is wrapped so that its handles can take the parser's shorter lifetime.
        let (arena, aliases) = (Arena::default(), |name: &str| aliases(name));
        let mut parser = Parser::new(self.ctx, text, &arena);
        parser.outer_aliases = Some(&aliases);
        *parser.budget() = self.budget.clone().with_input(text.len());
        self.replay.context.set(self.ctx.number());
        let outer = REPLAY.try_with(|current| current.replace(Rc::downgrade(&self.replay)));
        let (outcome, reads_bodies) =
            noting_reads(|| parse(&mut parser).and_then(|read| parser.expect_end().map(|()| read)));
        self.replay.context.set(0);
        _ = outer.map(|outer| REPLAY.set(outer));
        self.reads_bodies |= reads_bodies;
        (outcome, parser.budget().clone())
    }
}

/// The error for a value that cannot be saved. The kind and the cause come first, as a long message is cut short.
#[cold]
pub(super) fn refusal(value: AnyHandle<'_>, why: impl Display) -> Error {
    Error::new(format_args!("a value of `{}` cannot be saved, as {why}; it is `{value:?}`", value.descriptor()))
}
