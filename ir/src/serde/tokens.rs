//! Gives handles to code that has no reference to their context, as serde's `Deserialize` has none.
//!
//! A thread-local table alone would not do: it cannot know how long the caller means to keep a handle. So each handle
//! has a *token*, some bytes that the context owns, and the caller must show those very bytes. The borrow checker lets
//! nobody hold them for longer than the context is borrowed, so the handle may live as long as they do.
//!
//! Invariant: a token is never moved or freed before its context drops.
#![allow(unsafe_code)]

use crate::{AnyHandle, Context, DetachedRaw, Result};
use crate::{SegmentedArray, storage::raw::Raw};
use std::rc::{Rc, Weak};
use std::{cell::RefCell, sync::OnceLock};

/// A token is this byte and then a name such as `#12`. It makes the token invalid as UTF-8, so no string takes it.
const MARK: u8 = 0xff;

/// A context's tokens, which are kept for the next time. Calls of [`lend`] that are running on one thread at once each
/// use a set of their own, so that none can be given another's value.
#[derive(Default)]
struct Tokens(SegmentedArray<OnceLock<Box<SegmentedArray<TokenPair>>>>);

/// The two tokens with one number: that of an attribute, and that of a type.
type TokenPair = [OnceLock<Box<[u8]>>; 2];

/// The address of each value's name within its token, and the value, in the order of their numbers.
type Table = Vec<(usize, DetachedRaw)>;

thread_local! {
    /// The table of each running call of [`lend`], at the index of its set of tokens. The call owns it, so it lives only
    /// while its context is borrowed. Calls may nest, and with coroutines they may end in any order.
    static LENT: RefCell<Vec<Weak<Table>>> = const { RefCell::new(Vec::new()) };
}

/// Runs `run` with a token for each of `values`, which can be [`claim`]ed on this thread until it returns.
///
/// # Errors
/// If a value is of another context.
pub(super) fn lend<'c, T>(ctx: &'c Context, values: &[AnyHandle<'_>], run: impl FnOnce(&[&'c [u8]]) -> T) -> Result<T> {
    let index = LENT.with_borrow_mut(|tables| {
        tables.iter().position(|table| table.strong_count() == 0).unwrap_or_else(|| {
            tables.push(Weak::new());
            tables.len() - 1
        })
    });
    let set = ctx.service(Tokens::default).0.cell(index as u32).get_or_init(Box::default);
    let (mut tokens, mut table) = (Vec::new(), Table::new());
    for (number, &value) in (0..u32::MAX).zip(values) {
        let (value, root) = (ctx.adopt(value)?, value.root());
        let new = || [&[MARK], root.sigil().as_bytes(), number.to_string().as_bytes()].concat().into();
        let token: &[u8] = set.cell(number)[root as usize].get_or_init(new);
        tokens.push(token);
        table.push((token[1..].as_ptr().addr(), value.raw().detach()));
    }
    let table = Rc::new(table);
    LENT.with_borrow_mut(|tables| tables[index] = Rc::downgrade(&table));
    Ok(run(&tokens))
}

/// The value that `token` was lent for, if it is the very token that [`lend`] gave, or the name in it, and not a copy.
pub(super) fn claim(token: &[u8]) -> Option<AnyHandle<'_>> {
    let name = token.strip_prefix(&[MARK]).unwrap_or(token);
    let number = super::name_number(str::from_utf8(name).ok()?)?;
    let entry =
        |table: &Weak<Table>| table.upgrade()?.get(number).copied().filter(|entry| entry.0 == name.as_ptr().addr());
    let (_, value) = LENT.with_borrow(|tables| tables.iter().find_map(entry))?;
    // SAFETY: the table's `lend` is running, so the entry is of a live context. `name` is not empty and lies in that
    // context, which therefore outlives the borrow of `token`.
    Some(AnyHandle::from_raw(unsafe { Raw::from_detached(value) }))
}

#[cfg(all(test, not(loom)))]
mod tests {
    use super::*;
    use crate::storage::raw::tests::Values;

    #[test]
    fn a_token_gives_the_value_of_its_own_call_while_that_runs() {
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
