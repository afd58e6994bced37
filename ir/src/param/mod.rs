//! What may be a parameter of a kind.

pub(crate) mod containers;
pub(crate) mod data;
pub(crate) mod flags;
pub(crate) mod owned;
mod plain;

use crate::{
    error::Result,
    handle::{AnyHandle, AsHandle},
    storage::{arena::Arena, owner::Context},
};
use data::Data;
use rustc_hash::{FxHashMap, FxHasher};
use std::hash::Hasher;

/// A type that a kind can have as a parameter.
///
/// Handles, integers, floats, `bool`, `&str`, [`Bytes`] and [`Owned`] are parameters, and so are slices,
/// options and tuples of parameters. Derive it for a struct or an enum of them:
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
/// Implementing it by hand is safe. A wrong implementation may duplicate or merge values, and nothing worse.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a parameter",
    note = "use a slice for a `Vec`, `&str` for a `String`, `#[derive(Param)]` for your own type, or `Owned` for any other"
)]
pub trait Param<'a>: Copy + Send + Sync + 'a {
    /// The same type with another lifetime.
    type At<'b>: Param<'b>;

    /// What it is when text or reflection leaves it out, if it may be left out.
    const ABSENT: Option<Self> = None;

    /// Hashes what [`same`](Self::same) compares.
    fn hash(this: Self, hasher: &mut KeyHasher);

    /// Hashes a slice. Integers do it all at once.
    #[inline]
    fn hash_slice(items: &[Self], hasher: &mut KeyHasher) {
        hasher.write_usize(items.len());
        items.iter().for_each(|&item| Self::hash(item, hasher));
    }

    /// Whether the two make the same value.
    fn same(this: Self, other: Self) -> bool;

    /// Calls `visit` with each handle in it, in order.
    fn visit(this: Self, visit: &mut impl FnMut(AnyHandle<'a>));

    /// A copy that borrows only from `to`.
    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Self::At<'b>>;

    /// Its form in reflection.
    fn to_data(this: Self) -> Data<'a>;

    /// Undoes [`to_data`](Self::to_data). Slices go in `arena`.
    fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self>;
}

/// Hashes parameters.
pub struct KeyHasher(FxHasher);

impl KeyHasher {
    #[inline]
    pub(crate) fn new(seed: usize) -> Self {
        Self(FxHasher::with_seed(seed))
    }

    /// The hash, mixed so that the table can pick several things by its bits. The top four pick a shard, where
    /// only balance matters. They skip the mix, so that the shard is fetched while the rest is worked out.
    #[inline]
    pub(crate) fn mixed(&self) -> u64 {
        let wide = u128::from(self.0.finish()) * 0x9e37_79b9_7f4a_7c15;
        (wide as u64 ^ (wide >> 64) as u64) & u64::MAX >> 4 | self.0.finish() << 60
    }
}

impl Hasher for KeyHasher {
    #[inline]
    fn finish(&self) -> u64 {
        self.mixed()
    }

    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    /// FxHash only carries differences upwards, so words that differ only at the top, as floats may,
    /// would crowd into a few hashes. The fold brings the top down.
    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0.write_u64(word ^ word >> 32);
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.0.write_usize(word);
    }
}

/// Where [`Param::copy`] copies to: a context's storage, or the scratch space of a replacement.
pub struct Copier<'b> {
    ctx: &'b Context,
    arena: &'b Arena,
    /// By `Raw::key`.
    replacements: Option<&'b FxHashMap<usize, AnyHandle<'b>>>,
}

impl<'b> Copier<'b> {
    #[inline]
    pub(crate) fn new(ctx: &'b Context, arena: &'b Arena) -> Self {
        Self { ctx, arena, replacements: None }
    }

    pub(crate) fn replacing(ctx: &'b Context, arena: &'b Arena, with: &'b FxHashMap<usize, AnyHandle<'b>>) -> Self {
        Self { ctx, arena, replacements: Some(with) }
    }

    pub(crate) fn context(&self) -> &'b Context {
        self.ctx
    }

    /// A copy of plain data, aligned to at least 8 bytes.
    #[inline]
    pub fn slice<T: Copy>(&self, items: &[T]) -> &'b [T] {
        self.arena.slice(items)
    }
}

#[inline(never)]
fn replacement<'b>(
    ctx: &'b Context,
    replacements: &FxHashMap<usize, AnyHandle<'b>>,
    handle: AnyHandle<'_>,
) -> Result<AnyHandle<'b>> {
    replacements.get(&handle.raw().key()).map_or_else(|| ctx.adopt(handle), |&replacement| Ok(replacement))
}

#[diagnostic::do_not_recommend]
impl<'a, H: AsHandle<'a>> Param<'a> for H {
    type At<'b> = <H as AsHandle<'a>>::At<'b>;

    #[inline]
    fn hash(this: Self, hasher: &mut KeyHasher) {
        hasher.write_usize(this.as_handle().raw().key());
    }

    #[inline]
    fn same(this: Self, other: Self) -> bool {
        this.as_handle() == other.as_handle()
    }

    #[inline]
    fn visit(this: Self, visit: &mut impl FnMut(AnyHandle<'a>)) {
        visit(this.as_handle().erase());
    }

    #[inline]
    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<<H as AsHandle<'a>>::At<'b>> {
        let Some(replacements) = to.replacements else { return to.ctx.adopt(this) };
        replacement(to.ctx, replacements, this.as_handle().erase())?.require()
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
