//! The names of a file's aliases: those that the user gave, and those that are invented.

use crate::{AnyHandle, Root, text::parse::definitions::AliasMap};
use foldhash::{HashMap, HashSet};
use std::mem;

/// Stems may come from users' text, so these maps have a seeded hasher.
pub(super) struct Names<'c> {
    pub(super) given: &'c AliasMap<'c>,
    /// For each of `given`, whether its definition has been written.
    pub(super) is_written: Vec<bool>,
    invented: HashMap<String, AnyHandle<'c>>,
    /// For each stem, the number to try next.
    numbers: HashMap<String, u64>,
    /// Names that opaque text mentions though nothing defines them. An invented name must not capture one.
    pub(super) reserved: HashSet<&'c str>,
}

impl<'c> Names<'c> {
    pub(super) fn new(given: &'c AliasMap<'c>) -> Self {
        let (invented, numbers, reserved) = Default::default();
        Self { given, is_written: vec![false; given.len()], invented, numbers, reserved }
    }

    /// The value of `name`, if its definition has been written.
    pub(super) fn defined(&self, name: &str) -> Option<AnyHandle<'c>> {
        match self.given.get_full(name) {
            Some((index, _, &value)) => self.is_written[index].then_some(value),
            None => self.invented.get(name).copied(),
        }
    }

    /// A new name for `value`: `#map`, `#map1` and so on if its kind has a stem, and else `#attr0` or `!type1`.
    pub(super) fn invent(&mut self, value: AnyHandle<'c>) -> String {
        let own = stem(value).map(|stem| {
            let plain = stem.chars().take(40).map(|c| if c.is_ascii_alphanumeric() { c } else { '_' });
            let first = stem.starts_with(|first: char| first.is_ascii_digit()).then_some('_');
            first.into_iter().chain(plain).collect::<String>()
        });
        let stem = own.as_deref().unwrap_or(if value.root() == Root::Type { "type" } else { "attr" });
        let (sigil, next) = (value.root().sigil(), self.numbers.entry(own.clone().unwrap_or_default()).or_default());
        loop {
            let name = match mem::replace(next, *next + 1) {
                0 if own.is_some() => [sigil, stem].concat(),
                number => [sigil, stem, itoa::Buffer::new().format(number)].concat(),
            };
            if !self.given.contains_key(&*name) && !self.reserved.contains(&*name) && !self.invented.contains_key(&name)
            {
                self.invented.insert(name.clone(), value);
                return name;
            }
        }
    }
}

/// What the kind of `value` wants its aliases to be called, such as `map` for `#map` and `#map1`.
pub(super) fn stem(value: AnyHandle<'_>) -> Option<&str> {
    value.descriptor().definition.declared.alias?(value).filter(|stem| !stem.is_empty())
}
