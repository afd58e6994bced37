//! Makes dictionaries from others, by one edit or by many.

use super::{
    dictionary::{Entries, Entry, by_name, search},
    name::{lend_name, own_name},
};
use crate::{AsName, DictionaryAttr, StringAttr};
use irkind::{Attribute, Context, Error, OrPanic, Result};
use smallvec::SmallVec;

/// # Editing
///
/// A dictionary never changes, so each edit returns another one. The context keeps them all: for several edits, use
/// [`edit`](Self::edit).
impl<'c> DictionaryAttr<'c> {
    /// The dictionary of these names and values.
    ///
    /// # Errors
    /// If a name is empty, has a type or is given twice, or a handle is of another context.
    pub fn from_entries<'a>(
        ctx: &'c Context,
        entries: impl IntoIterator<Item = (impl AsName, impl Into<Attribute<'a>>)>,
    ) -> Result<Self> {
        let entries = entries.into_iter().map(|(name, value)| Ok((own_name(ctx, &name)?, value.into())));
        Self::try_get(ctx, &entries.collect::<Result<Entries>>()?)
    }

    /// This dictionary with `value` under `name`, in place of any value that was there.
    ///
    /// # Panics
    /// Where [`try_set`](Self::try_set) fails.
    #[must_use = "the dictionary itself does not change"]
    #[track_caller]
    pub fn set<'a>(self, name: impl AsName, value: impl Into<Attribute<'a>>) -> Self {
        self.try_set(name, value).or_panic()
    }

    /// This dictionary with `value` under `name`, in place of any value that was there.
    ///
    /// # Errors
    /// If the name is empty or has a type, or a handle is of another context.
    pub fn try_set<'a>(self, name: impl AsName, value: impl Into<Attribute<'a>>) -> Result<Self> {
        let entry = (lend_name(self.context(), &name)?, value.into());
        let mut entries = Entries::from_slice(self.entries());
        match search(self.entries(), name.name_bytes()) {
            Ok(index) => entries[index] = entry,
            Err(index) => entries.insert(index, entry),
        }
        Self::from_sorted(self.context(), &entries)
    }

    /// This dictionary without any entry called `name`.
    #[must_use = "the dictionary itself does not change"]
    pub fn remove(self, name: impl AsName) -> Self {
        let Some(index) = self.position(&name) else { return self };
        let mut entries = Entries::from_slice(self.entries());
        entries.remove(index);
        Self::from_sorted(self.context(), &entries).or_panic()
    }

    /// The entries of both dictionaries. Where both have a name, the value is that of `other`.
    ///
    /// # Errors
    /// If `other` is of another context.
    pub fn merge(self, other: DictionaryAttr<'_>) -> Result<Self> {
        let edits = self.context().adopt(other)?.iter().map(|(name, value)| (name, Some(value)));
        edited(self.context(), self.entries(), edits)
    }

    /// A builder that starts with this dictionary's entries.
    pub fn edit(self) -> DictionaryBuilder<'c> {
        DictionaryBuilder { base: self.entries(), ..DictionaryBuilder::new(self.context()) }
    }
}

/// Collects any number of edits, and makes one [`DictionaryAttr`] of them. For each name, the last edit counts.
///
/// ```
/// use irkind_builtin::{Builtin, DictionaryAttr, IntegerAttr, UnitAttr};
///
/// let ctx = irkind::Context::new();
/// ctx.load::<Builtin>();
/// let old: DictionaryAttr = ctx.parse("{align = 4, volatile}")?;
/// let new = old.edit().set("align", IntegerAttr::i64(&ctx, 8)).set("nt", UnitAttr::get(&ctx)).remove("volatile").build()?;
/// assert_eq!(new.to_string(), "{align = 8 : i64, nt}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct DictionaryBuilder<'c> {
    ctx: &'c Context,
    base: &'c [Entry<'c>],
    /// In the order that they were made.
    edits: SmallVec<[Edit<'c>; 8]>,
    /// The first edit that failed. It is kept for `build`, so that edits can be chained.
    error: Option<Error>,
}

impl<'c> DictionaryBuilder<'c> {
    /// A builder with no entries.
    pub fn new(ctx: &'c Context) -> Self {
        Self { ctx, base: &[], edits: SmallVec::new(), error: None }
    }

    /// Puts `value` under `name`, in place of any value that was there.
    pub fn set<'a>(&mut self, name: impl AsName, value: impl Into<Attribute<'a>>) -> &mut Self {
        let value = self.ctx.adopt(value.into());
        self.push(&name, value.map(Some))
    }

    /// Removes any entry called `name`.
    pub fn remove(&mut self, name: impl AsName) -> &mut Self {
        self.push(&name, Ok(None))
    }

    fn push(&mut self, name: &impl AsName, value: Result<Option<Attribute<'c>>>) -> &mut Self {
        match own_name(self.ctx, name).and_then(|name| Ok((name, value?))) {
            Ok(edit) => self.edits.push(edit),
            Err(error) => _ = self.error.get_or_insert(error),
        }
        self
    }

    /// The dictionary with all edits made.
    ///
    /// # Errors
    /// If a name is empty or has a type, or a handle is of another context.
    pub fn build(&self) -> Result<DictionaryAttr<'c>> {
        if let Some(error) = &self.error {
            return Err(error.clone());
        }
        // The sort is stable, so the edits of one name stay in order.
        let mut edits = SmallVec::<[Edit; 8]>::from_slice(&self.edits);
        edits.sort_by(|left, right| by_name(left.0, right.0));
        let last_edits = edits.chunk_by(|left, right| left.0 == right.0).map(|of_name| of_name[of_name.len() - 1]);
        edited(self.ctx, self.base, last_edits)
    }
}

/// A name and its new value. A value of `None` removes the name.
type Edit<'c> = (StringAttr<'c>, Option<Attribute<'c>>);

/// The dictionary of `base` with `edits` made, which are in the order of their names and have each name once.
fn edited<'c>(
    ctx: &'c Context,
    mut base: &[Entry<'c>],
    edits: impl Iterator<Item = Edit<'c>>,
) -> Result<DictionaryAttr<'c>> {
    let mut entries = Entries::new();
    entries.reserve(base.len());
    for (name, value) in edits {
        while let [first, rest @ ..] = base
            && first.0 != name
            && by_name(first.0, name).is_le()
        {
            entries.push(*first);
            base = rest;
        }
        base = &base[usize::from(base.first().is_some_and(|first| first.0 == name))..];
        if let Some(value) = value {
            entries.push((name, value));
        }
    }
    entries.extend_from_slice(base);
    DictionaryAttr::from_sorted(ctx, &entries)
}

/// Sets each of the entries.
impl<'a, N: AsName, V: Into<Attribute<'a>>> Extend<(N, V)> for DictionaryBuilder<'_> {
    fn extend<I: IntoIterator<Item = (N, V)>>(&mut self, entries: I) {
        for (name, value) in entries {
            self.set(name, value);
        }
    }
}
