//! Checks a text by parsing it in the context that it was printed from.
//!
//! If the text is right, its values exist already and the parser only finds them. A wrong text may make new values.
//! Bodies are compared with those that are set, and none is ever committed.

use crate::{
    AnyHandle, Arena, Budget, Context, Error, ParseError, Parser, Resources, Result, has_body, keyword_or_string,
};
use crate::{error::shortened, text::States};
use rustc_hash::FxHashSet;
use std::{collections::HashSet, fmt::Display, mem};

/// Finds the aliases that the file has defined so far, by their names with sigils.
pub(super) type DefinedAliases<'f, 'c> = &'f dyn Fn(&str) -> Option<AnyHandle<'c>>;

/// What the checks of one file share.
pub(super) struct ReadBack<'c> {
    ctx: &'c Context,
    /// What the parser of the whole file would have left by now.
    pub(super) budget: Budget,
    /// The recursive values whose bodies the checked texts have given.
    bodies: FxHashSet<AnyHandle<'c>>,
    /// The values with no body to which the last text would give one, as `opaque` does to an `!llvm.struct`.
    pub(super) unexpected_bodies: Vec<AnyHandle<'c>>,
    /// The dialect and the key of each resource.
    keys: HashSet<(String, String)>,
}

impl<'c> ReadBack<'c> {
    pub(super) fn new(ctx: &'c Context, budget: Budget) -> Self {
        Self { ctx, budget, bodies: FxHashSet::default(), unexpected_bodies: Vec::new(), keys: HashSet::new() }
    }

    /// Checks that `text`, as the right side of a definition, reads as `value`. `states` are the printer's.
    pub(super) fn check(
        &mut self,
        value: AnyHandle<'c>,
        text: &str,
        aliases: DefinedAliases<'_, 'c>,
        states: &mut States,
    ) -> Result<()> {
        let (ctx, mut bodies) = (self.ctx, Vec::new());
        let (outcome, budget) = self.parse(text, aliases, |parser| {
            parser.bodies_met = Some(Vec::new());
            mem::swap(parser.states(), states);
            let read = parser.parse_right_side(value.root());
            mem::swap(parser.states(), states);
            bodies.extend(parser.bodies_met.take().into_iter().flatten().filter_map(|met| ctx.adopt(met).ok()));
            let read = ctx.adopt(read?)?;
            // What the text has stored belongs to the values that were printed, so it must not be released.
            parser.load().undo.clear();
            Ok(read)
        });
        self.unexpected_bodies = bodies.iter().copied().filter(|&met| !has_body(met)).collect();
        match outcome {
            Err(error) => Err(refusal(value, format_args!("its text does not read back: {}", error.message()))),
            Ok(read) if read != value => {
                Err(refusal(value, format_args!("its text reads back as another value, `{read:?}`")))
            }
            Ok(_) if !self.unexpected_bodies.is_empty() => {
                Err(refusal(self.unexpected_bodies[0], "it has no body, and its text would give it one"))
            }
            Ok(_) => {
                self.budget = budget;
                self.bodies.extend(bodies);
                Ok(())
            }
        }
    }

    /// Checks that some text has given the body of `value`, which has one.
    pub(super) fn check_body(&self, value: AnyHandle<'c>) -> Result<()> {
        if self.bodies.contains(&value) { Ok(()) } else { Err(refusal(value, "its text leaves out its body")) }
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
        Err(Error::new(format_args!(
            "a resource of `{dialect}` cannot be saved, as {why}; it is `{}`",
            shortened(text, 80)
        )))
    }

    /// Has `parse` read the whole of `text`. It also returns what is then left of the budget.
    fn parse<T>(
        &self,
        text: &str,
        aliases: DefinedAliases<'_, 'c>,
        parse: impl FnOnce(&mut Parser<'_>) -> Result<T, ParseError>,
    ) -> (Result<T, ParseError>, Budget) {
        // The closure is wrapped so that its handles can take the parser's shorter lifetime.
        let (arena, aliases) = (Arena::default(), |name: &str| aliases(name));
        let mut parser = Parser::new(self.ctx, text, &arena);
        parser.outer_aliases = Some(&aliases);
        *parser.budget() = self.budget.clone().with_input(text.len());
        let outcome = parse(&mut parser).and_then(|read| parser.expect_end().map(|()| read));
        (outcome, parser.budget().clone())
    }
}

/// The error for a value that cannot be saved. The kind and the cause come first, as a long message is cut short.
#[cold]
pub(super) fn refusal(value: AnyHandle<'_>, why: impl Display) -> Error {
    Error::new(format_args!("a value of `{}` cannot be saved, as {why}; it is `{value:?}`", value.descriptor()))
}
