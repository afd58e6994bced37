//! What kinds tell an alias file about their text.

use crate::error::Error;
use std::{collections::HashSet, fmt};

/// The alias file that a [`Printer`](super::Printer) is writing. Every value in it is printed once to plan the
/// file, before any is printed into it.
#[derive(Default, Debug)]
pub struct Saving {
    /// It is filled once the plan is made. They come from users' text, so this set resists chosen keys.
    pub(crate) mentioned: HashSet<String>,
    /// What has been mentioned since the plan last took them.
    pub(crate) recent: Vec<String>,
    pub(crate) refusal: Option<Error>,
}

impl Saving {
    /// Says that text which is kept as it is holds `name`. If that is an alias of the file, with its sigil,
    /// it is defined first.
    pub fn mention(&mut self, name: &str) {
        self.recent.push(name.into());
    }

    /// Whether some value [mentions](Self::mention) `name`, so that nothing else may be called that. While the
    /// file is being planned, none does.
    pub fn is_mentioned(&self, name: &str) -> bool {
        self.mentioned.contains(name)
    }

    /// Fails the saving, because the value being printed would not come back whole.
    pub fn refuse(&mut self, reason: impl fmt::Display) {
        self.refusal.get_or_insert_with(|| Error::new(reason));
    }
}
