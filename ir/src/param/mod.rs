//! What may be a parameter of a kind, and what it takes to implement [`Param`] by hand.

pub(crate) mod bytes;
pub(crate) mod compare;
pub(crate) mod containers;
pub(crate) mod content;
pub(crate) mod data;
pub(crate) mod flags;
pub(crate) mod hasher;
pub(crate) mod owned;
mod plain;
pub(crate) mod record;
pub(crate) mod schema;

pub use crate::storage::{arena::Arena, packing::Compact, packing::Packing, shared_bytes::SharedBytes};
pub use {compare::Comparison, content::Content, hasher::KeyHasher, owned::OwnedValue, schema::Member, schema::Schema};

use crate::{AnyHandle, AsHandle, Context, Result, RootMarker};
use data::Data;
use std::{cmp::Ordering, hash::Hasher};

/// A type that a kind can have as a parameter.
///
/// Handles, integers, floats, `bool`, `char`, `&str`, [`Bytes`](crate::Bytes), [`Buffer`](crate::Buffer) and
/// [`Owned`](crate::Owned) are parameters, and so are slices, arrays, options and tuples of parameters. Derive it for
/// a struct or an enum of them:
///
/// ```
/// use irkind::{Param, Type};
///
/// #[derive(Clone, Copy, Param)]
/// #[param(format = "$name `:` $ty")]
/// struct Field<'c> {
///     name: &'c str,
///     ty: Type<'c>,
/// }
/// ```
///
/// A derived type may hold itself through a slice. One that is too deep for the thread's stack is refused by a panic.
///
/// Implementing it by hand is safe. A wrong implementation may duplicate or merge values, and nothing worse.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a parameter",
    note = "use a slice for a `Vec`, `&str` for a `String`, `#[derive(Param)]` for your own type, or `Owned` for any other"
)]
pub trait Param<'a>: Copy + Send + Sync + 'a {
    /// The same type with another lifetime.
    type At<'b>: Param<'b>;

    /// The value that it has when text or reflection leaves it out, or `None` if it may not be left out.
    const ABSENT: Option<Self> = None;

    /// Its type, for bindings.
    const SCHEMA: Schema = Schema::Any;

    /// How it is stored. A type whose usual values fit a `&str` or an `i64` can save room with [`Packing::compact`].
    const PACKING: Packing<'a, Self> = Packing::VERBATIM;

    /// Hashes what [`same`](Self::same) compares.
    fn hash(this: Self, hasher: &mut KeyHasher);

    /// Hashes a slice. Override it if that can be faster than hashing each item.
    fn hash_slice(items: &[Self], hasher: &mut KeyHasher) {
        hasher.write_usize(items.len());
        items.iter().for_each(|&item| Self::hash(item, hasher));
    }

    /// Whether a kind given `this` and a kind given `other` are the same value.
    fn same(this: Self, other: Self) -> bool;

    /// Calls `visit` with each handle in it, in order.
    fn visit(this: Self, visit: &mut impl FnMut(AnyHandle<'a>));

    /// A copy that borrows only from `to`.
    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Self::At<'b>>;

    /// Copies a slice. Override it if that can be faster than copying each item.
    fn copy_slice<'b>(items: &[Self], to: &Copier<'b>) -> Result<&'b [Self::At<'b>]> {
        to.arena.fill(items.len(), |index| Self::copy(items[index], to))
    }

    /// Its form in reflection.
    fn to_data(this: Self) -> Data<'a>;

    /// The order that sorting handles goes by. By default it is that of the two reflections. Override it if that order
    /// is wrong, or to save the time of reflecting.
    fn compare(this: Self, other: Self, comparison: &mut Comparison<'a>) -> Ordering {
        comparison.data(&Self::to_data(this), &Self::to_data(other))
    }

    /// Undoes [`to_data`](Self::to_data). Any slice that it needs is allocated in `arena`.
    fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self>;
}

/// Where [`Param::copy`] copies to: a context's storage, or the scratch space of a replacement.
pub struct Copier<'b> {
    pub(crate) ctx: &'b Context,
    pub(crate) arena: &'b Arena,
    /// In a replacement, the handles to put in place of the old ones.
    pub(crate) replacements: Option<Replacements<'b>>,
}

type Replacements<'b> = &'b dyn Fn(AnyHandle<'_>) -> Option<AnyHandle<'b>>;

impl<'b> Copier<'b> {
    /// A copy of plain data, aligned to at least 8 bytes.
    pub fn slice<T: Copy>(&self, items: &[T]) -> &'b [T] {
        self.arena.slice(items)
    }

    /// A copy of `bytes`: a string if they are UTF-8, and else the error.
    #[inline]
    pub fn text(&self, bytes: &[u8]) -> Result<&'b str, &'b [u8]> {
        self.arena.text(bytes)
    }

    /// The replacement of `handle` if it has one, and else `handle` itself, which must be of the context.
    #[inline]
    fn handle(&self, handle: AnyHandle<'_>) -> Result<AnyHandle<'b>> {
        match self.replacements.and_then(|replacements| replacements(handle)) {
            Some(replacement) => Ok(replacement),
            None => self.ctx.adopt_erased(handle),
        }
    }
}

impl_debug!(for Copier<'_>);

#[diagnostic::do_not_recommend]
impl<'a, H: AsHandle<'a>> Param<'a> for H {
    type At<'b> = <H as AsHandle<'a>>::At<'b>;
    const SCHEMA: Schema = Schema::Handle(H::NAME, H::Root::ROOT);

    fn hash(this: Self, hasher: &mut KeyHasher) {
        hasher.write_usize(this.as_handle().raw().key());
    }

    fn hash_slice(items: &[Self], hasher: &mut KeyHasher) {
        hasher.write_words(items, |item| item.as_handle().raw().key() as u64);
    }

    fn same(this: Self, other: Self) -> bool {
        this.as_handle() == other.as_handle()
    }

    fn visit(this: Self, visit: &mut impl FnMut(AnyHandle<'a>)) {
        visit(this.as_handle().erase());
    }

    #[inline]
    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<<H as AsHandle<'a>>::At<'b>> {
        to.handle(this.as_handle().erase())?.require()
    }

    fn compare(this: Self, other: Self, comparison: &mut Comparison<'a>) -> Ordering {
        comparison.handles(this.as_handle().erase(), other.as_handle().erase())
    }

    fn to_data(this: Self) -> Data<'a> {
        Data::Handle(this.as_handle().erase())
    }

    fn from_data(data: &'a Data<'a>, _: &'a Arena) -> Result<Self> {
        match data {
            Data::Handle(handle) => handle.require(),
            _ => Err(data.mismatch(format_args!("`{}`", H::NAME))),
        }
    }
}
