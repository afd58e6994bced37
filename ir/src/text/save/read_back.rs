//! Checks a text by parsing it in the context that it was printed from.
//!
//! If the text is right, its values exist already and the parser only finds them. A wrong text may make new values.
//! Bodies are compared with those that are set, and none is ever committed.

use crate::{
    error::{Error, Result},
    handle::AnyHandle,
    storage::arena::Arena,
    text::{
        States,
        parse::{Parser, budget::Budget},
    },
};
use rustc_hash::FxHashSet;
use std::{fmt::Display, mem};

/// What the checks of one file share.
pub(super) struct ReadBack<'c> {
    /// What the parser of the whole file would have left by now.
    pub(super) budget: Budget,
    /// The recursive values whose bodies the checked texts have given.
    bodies: FxHashSet<AnyHandle<'c>>,
}

impl<'c> ReadBack<'c> {
    pub(super) fn new() -> Self {
        Self::with_budget(Budget::for_input(0))
    }

    pub(super) fn with_budget(budget: Budget) -> Self {
        Self { budget, bodies: FxHashSet::default() }
    }

    /// Checks that `text`, as the right side of a definition, reads as `value`. `states` are the printer's.
    pub(super) fn check(
        &mut self,
        value: AnyHandle<'c>,
        text: &str,
        aliases: &dyn Fn(&str) -> Option<AnyHandle<'c>>,
        states: &mut States,
    ) -> Result<()> {
        let (ctx, arena) = (value.context(), Arena::default());
        // The closure is wrapped so that its handles can take the parser's shorter lifetime.
        let aliases = |name: &str| aliases(name);
        let mut parser = Parser::new(ctx, text, &arena);
        parser.outer_aliases = Some(&aliases);
        parser.bodies_met = Some(Vec::new());
        *parser.budget() = self.budget.clone().with_input(text.len());
        mem::swap(&mut parser.states, states);
        let outcome = parser.right_side(value.root()).and_then(|read| parser.expect_end().map(|()| read));
        mem::swap(&mut parser.states, states);
        if !outcome.as_ref().is_ok_and(|&read| read == value) {
            return Err(match outcome {
                Ok(read) => refusal(value, format_args!("its text reads back as another value, `{read:?}`")),
                Err(error) => refusal(value, format_args!("its text does not read back: {}", error.message())),
            });
        }
        parser.undo.cancel();
        self.budget = parser.budget().clone();
        self.bodies.extend(parser.bodies_met.into_iter().flatten().filter_map(|met| ctx.adopt(met).ok()));
        Ok(())
    }

    /// Checks that some text has given the body of `value`, which has one.
    pub(super) fn check_body(&self, value: AnyHandle<'c>) -> Result<()> {
        if self.bodies.contains(&value) { Ok(()) } else { Err(refusal(value, "its text leaves out its body")) }
    }
}

/// The error for a value that cannot be saved. The kind and the cause come first, as a long message is cut short.
#[cold]
pub(super) fn refusal(value: AnyHandle<'_>, why: impl Display) -> Error {
    Error::new(format_args!("a value of `{}` cannot be saved, as {why}; it is `{value:?}`", value.descriptor()))
}
