//! Gives handles to code that has no reference to their context, as serde's `Deserialize` has none.
//!
//! A thread-local table alone would not do: it cannot know how long the caller means to keep a handle. So each handle
//! has a name whose bytes the context owns, and the caller must show that very string. The borrow checker lets nobody
//! hold the string for longer than the context is borrowed, so the handle may live as long as the string does.
//!
//! This relies on *Lasting*, and upholds it for the names.

use super::raw::{Header, Raw};
use crate::{context::Context, error::Result, handle::AnyHandle, sync::directory::Directory};
use std::{
    cell::RefCell,
    ptr::{self, NonNull},
    rc::{Rc, Weak},
    sync::OnceLock,
};

/// The names that a context has lent. They are kept for the next time.
///
/// Calls of [`lend`] that are running on one thread at once each use a set of their own, so that none can be given
/// another's value.
#[derive(Default)]
pub(crate) struct Names(OnceLock<Box<Directory<OnceLock<Box<NameSet>>>>>);

/// `#0`, `!0`, `#1` and so on.
type NameSet = Directory<NamePair>;

/// The two names with one number: that of an attribute, and that of a type.
type NamePair = [OnceLock<Box<str>>; 2];

/// Each value's name, and the value, in the order of their numbers.
type Table = Vec<(*const str, NonNull<Header>)>;

thread_local! {
    /// The table of each running call of [`lend`], at the index of its set of names. The call owns it, so it lives only
    /// while its context is borrowed. Calls may nest, and with coroutines they may end in any order.
    static LENT: RefCell<Vec<Weak<Table>>> = const { RefCell::new(Vec::new()) };
}

/// The number in a name such as `#12`.
pub(crate) fn number(name: &str) -> Option<usize> {
    name.strip_prefix(['#', '!'])?.parse().ok()
}

/// Runs `run` with the names of `values`, each of which can be [`claim`]ed on this thread until it returns.
///
/// # Errors
/// If a value is of another context.
pub(crate) fn lend<'c, T>(ctx: &'c Context, values: &[AnyHandle<'_>], run: impl FnOnce(&[&'c str]) -> T) -> Result<T> {
    let index = LENT.with_borrow_mut(|tables| {
        tables.iter().position(|table| table.strong_count() == 0).unwrap_or_else(|| {
            tables.push(Weak::new());
            tables.len() - 1
        })
    });
    let set = ctx.state().lent_names.0.get_or_init(Box::default).cell(index as u32).get_or_init(Box::default);
    let (mut names, mut table) = (Vec::new(), Table::new());
    for (number, &value) in (0..u32::MAX).zip(values) {
        let (value, root) = (ctx.adopt(value)?, value.root());
        let name: &str = set.cell(number)[root as usize].get_or_init(|| format!("{}{number}", root.sigil()).into());
        names.push(name);
        table.push((name, value.raw().bits()));
    }
    let table = Rc::new(table);
    LENT.with_borrow_mut(|tables| tables[index] = Rc::downgrade(&table));
    Ok(run(&names))
}

/// The value that `name` was lent for, if it is the very string that [`lend`] gave and not a copy of it.
pub(crate) fn claim(name: &str) -> Option<AnyHandle<'_>> {
    let number = number(name)?;
    let entry = |table: &Weak<Table>| table.upgrade()?.get(number).copied().filter(|entry| ptr::eq(entry.0, name));
    let (_, value) = LENT.with_borrow(|tables| tables.iter().find_map(entry))?;
    // SAFETY: the table's `lend` is running, so the entry is of a live context. `name` is not empty and lies in that
    // context, which therefore outlives the borrow of `name`.
    Some(AnyHandle::from_raw(unsafe { Raw::from_bits(value) }))
}

#[cfg(all(test, not(loom)))]
mod tests {
    use super::*;
    use crate::storage::raw::tests::Values;

    #[test]
    fn a_name_gives_the_value_of_its_own_call_while_that_runs() {
        let values = Values::new();
        let [first, second] = [0, 1].map(|number| AnyHandle::from_raw(values.make(number)));
        let ctx = first.context();
        let name = lend(ctx, &[first], |outer| {
            let claimed = lend(ctx, &[second], |inner| [claim(outer[0]), claim(inner[0])]).unwrap();
            assert!(claimed == [Some(first), Some(second)]);
            outer[0]
        });
        assert!(claim(name.unwrap()).is_none());
    }
}
