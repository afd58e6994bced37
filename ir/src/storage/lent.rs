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
    mem,
    ptr::{self, NonNull},
    rc::{Rc, Weak},
    sync::OnceLock,
};

/// The names that a context has lent: `#0`, `!0`, `#1` and so on. They are kept for the next time.
#[derive(Default)]
pub(crate) struct Names(OnceLock<Box<Directory<NamePair>>>);

/// The two names with one number: that of an attribute, and that of a type.
type NamePair = [OnceLock<Box<str>>; 2];

/// Each value's name, and the value, in the order of their numbers.
type Table = Vec<(*const str, NonNull<Header>)>;

thread_local! {
    /// The table of the innermost call of [`lend`]. That call owns it, so it lives only while its context is borrowed.
    /// With coroutines, calls on one thread may end in any order, and leave a dead table here.
    static LENT: RefCell<Weak<Table>> = const { RefCell::new(Weak::new()) };
}

/// Puts the table of an enclosing call back, also after a panic.
struct Restore(Weak<Table>);

impl Drop for Restore {
    fn drop(&mut self) {
        LENT.set(mem::take(&mut self.0));
    }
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
    let directory = ctx.state().lent_names.0.get_or_init(Box::default);
    let (mut names, mut table) = (Vec::new(), Table::new());
    for (number, &value) in (0..u32::MAX).zip(values) {
        let (value, root) = (ctx.adopt(value)?, value.root());
        let name: &str =
            directory.cell(number)[root as usize].get_or_init(|| format!("{}{number}", root.sigil()).into());
        names.push(name);
        table.push((name, value.raw().bits()));
    }
    let table = Rc::new(table);
    let _restore = Restore(LENT.replace(Rc::downgrade(&table)));
    Ok(run(&names))
}

/// The value that `name` was lent for, if it is the very string that [`lend`] gave and not a copy of it.
pub(crate) fn claim(name: &str) -> Option<AnyHandle<'_>> {
    let (lent, value) = LENT.with_borrow(|table| table.upgrade()?.get(number(name)?).copied())?;
    // SAFETY: the table's `lend` is running, so the entry is of a live context. `name` is not empty and lies in that
    // context, which therefore outlives the borrow of `name`.
    ptr::eq(lent, name).then(|| AnyHandle::from_raw(unsafe { Raw::from_bits(value) }))
}

#[cfg(all(test, not(loom)))]
mod tests {
    use super::*;
    use crate::storage::raw::tests::Values;

    #[test]
    fn a_table_that_is_put_back_after_its_call_has_ended_gives_nothing() {
        let values = Values::new();
        let value = AnyHandle::from_raw(values.make(0));
        let (name, table) = lend(value.context(), &[value], |names| {
            assert!(claim(names[0]) == Some(value));
            (names[0], LENT.with_borrow(Weak::clone))
        })
        .unwrap();
        // Another coroutine's call does this when it ends later than the one that it started inside.
        drop(Restore(table));
        assert!(claim(name).is_none());
    }
}
