//! Finds or makes the one storage for a kind and its parameters, and reads the parameters back.
//!
//! Upholds *typed*: `publish` alone writes storage, and marks it with a `Slot<K>`. A slot is invariant
//! in `K` and `'static`, so its address never stands for another kind.
//!
//! Upholds *closed* with no check of its own. `Stored::copy` must return parameters for a lifetime that
//! it knows nothing about. The only such borrows it can get are of memory that is never freed, or come from
//! what `Copier` hands out: pieces of this context's arena, and handles that were checked to be this
//! context's. Stored parameters go back to user code only through `Stored::shorten`, which is generic over
//! their lifetime as well. So both are sound with the context's life as that lifetime, whatever they do: a
//! type that is not covariant can implement `shorten`, but not by returning its argument.

use super::{
    body::place_with_cell,
    owner::Context,
    raw::{Header, Raw, remember_tag},
};
use crate::{
    context::descriptor::Descriptor,
    declare::kind::{Identity, Kind, Params, Stored},
    error::Result,
    handle::{AnyHandle, Handle},
    param::{Copier, KeyHasher, Param},
    sync::AtomicPtr,
};
use std::{
    array,
    marker::PhantomData,
    ptr::NonNull,
    sync::atomic::Ordering::{Acquire, Relaxed, Release},
};

#[repr(C)]
struct Storage<P> {
    header: Header,
    params: P,
}

/// A handle that is known to be of the kind `K`.
pub struct Interned<'c, K: Kind>(Handle<'c, K::Root>, PhantomData<fn(K) -> K>);

impl<K: Kind> Clone for Interned<'_, K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K: Kind> Copy for Interned<'_, K> {}

impl<'c, K: Kind> Interned<'c, K> {
    /// `handle`, if it is of this kind.
    #[inline]
    pub fn new(handle: AnyHandle<'c>) -> Option<Self> {
        handle.raw().has_layout(K::slot().address()).then(|| Self(Handle::from_raw(handle.raw()), PhantomData))
    }

    /// The handle, with its kind forgotten.
    #[inline]
    pub fn handle(&self) -> &Handle<'c, K::Root> {
        &self.0
    }

    /// The parameters.
    #[inline]
    pub fn params(self) -> Params<'c, K> {
        let storage = self.0.raw().storage().cast::<Storage<Params<'static, K>>>();
        // SAFETY: whoever made `self` checked the mark, so the storage is typed as `K`; it is lasting; and it is closed,
        // so the parameters are valid for the context's life, which `'static` stands in for.
        <K as Stored<Identity>>::shorten(unsafe { (*storage).params })
    }

    #[inline(always)]
    fn has_params(&self, params: Params<'_, K>) -> bool {
        Param::same(K::shorten(self.params()), K::shorten(params))
    }

    #[inline(always)]
    fn matching(raw: Raw<'c>, params: Params<'_, K>) -> Option<Self> {
        Self::new(Handle::from_raw(raw)).filter(|found| found.has_params(params))
    }

    /// `matching`, for a caller that falls back on it.
    #[inline(always)]
    fn surely_matching(raw: Raw<'c>, params: Params<'_, K>) -> Option<Self> {
        let found = raw.surely_has_layout(K::slot()).then(|| Self(Handle::from_raw(raw), PhantomData))?;
        found.has_params(params).then_some(found)
    }
}

/// A shortcut past the table, for kinds that have few values and are asked for all the time, such as `f32` and
/// `i64`. A kind with no parameters has the entry at its number. The values of kinds whose parameters are a few
/// small numbers share the rest, and the first to come keeps an entry.
///
/// Invariant: an entry is null or the bits of a value of this context, stored with `Release`.
pub(crate) struct Shortcuts([AtomicPtr<Header>; SINGLETONS + SMALL]);

const SINGLETONS: usize = if cfg!(loom) { 2 } else { 256 };
const SMALL: usize = if cfg!(loom) { 2 } else { 128 };

impl Default for Shortcuts {
    fn default() -> Self {
        Self(array::from_fn(|_| AtomicPtr::default()))
    }
}

impl Shortcuts {
    const fn serve<K: Kind>() -> bool {
        let (size, align) = (size_of::<Params<'_, K>>(), align_of::<Params<'_, K>>());
        size == 0 || size <= 8 && align <= 4
    }

    #[inline(always)]
    fn entry<K: Kind>(&self, params: Params<'_, K>) -> Option<&AtomicPtr<Header>> {
        if !Self::serve::<K>() {
            return None;
        }
        let number = K::slot().number() as usize;
        // With no seed, the hash is worked out at compile time where the parameters are constants.
        let small = SINGLETONS + (hash(0, params) as usize).wrapping_add(number) % SMALL;
        Some(&self.0[if size_of_val(&params) == 0 { number % SINGLETONS } else { small }])
    }

    #[inline(always)]
    fn find<K: Kind>(&self, params: Params<'_, K>) -> Option<Interned<'_, K>> {
        let bits = NonNull::new(self.entry::<K>(params)?.load(Acquire))?;
        // SAFETY: the invariant.
        Interned::surely_matching(unsafe { Raw::from_bits(bits) }, params)
    }
}

#[inline(always)]
fn hash<'a>(seed: usize, params: impl Param<'a>) -> u64 {
    let mut hasher = KeyHasher::new(seed);
    Param::hash(params, &mut hasher);
    hasher.mixed()
}

/// The value of `K` with these parameters. If it is new, it is verified first and gets `descriptor`.
#[inline(always)]
pub(crate) fn unique<'c, K: Kind>(
    ctx: &'c Context,
    params: Params<'_, K>,
    descriptor: impl FnOnce() -> Result<&'c Descriptor>,
) -> Result<Interned<'c, K>> {
    let shared = ctx.shared();
    if let Some(found) = shared.shortcuts.find(params) {
        return Ok(found);
    }
    // Addresses differ from run to run, and with them the paths that model checking would reach.
    let hash = hash(if cfg!(loom) { shared.seed } else { shared.seed ^ K::slot().address() }, params);
    let likeliest = if Shortcuts::serve::<K>() { None } else { shared.table.likeliest(hash) };
    match likeliest.and_then(|raw| Interned::surely_matching(raw, params)) {
        Some(found) => Ok(found),
        None => search(ctx, hash, params, descriptor),
    }
}

#[inline(never)]
fn search<'c, K: Kind>(
    ctx: &'c Context,
    hash: u64,
    params: Params<'_, K>,
    descriptor: impl FnOnce() -> Result<&'c Descriptor>,
) -> Result<Interned<'c, K>> {
    remember_tag(K::slot());
    let value = match ctx.shared().table.find(hash, |raw| Interned::matching(raw, params)) {
        Some(found) => found,
        None => publish(ctx, hash, params, descriptor)?,
    };
    if let Some(entry) = ctx.shared().shortcuts.entry::<K>(params).filter(|entry| entry.load(Relaxed).is_null()) {
        entry.store(value.0.raw().bits().as_ptr(), Release);
    }
    Ok(value)
}

#[inline]
fn publish<'c, K: Kind>(
    ctx: &'c Context,
    hash: u64,
    params: Params<'_, K>,
    descriptor: impl FnOnce() -> Result<&'c Descriptor>,
) -> Result<Interned<'c, K>> {
    let descriptor = descriptor()?;
    let layout = K::slot().address();
    assert!(descriptor.context() == ctx && descriptor.layout() == layout, "`{descriptor}` describes another kind");
    ctx.check_owns(params).and_then(|()| K::verify(descriptor, params)).map_err(|error| error.about(descriptor))?;

    ctx.shared().arenas.with(|arena| {
        let stored = K::copy(params, &Copier::new(ctx, arena)).map_err(|error| error.about(descriptor))?;
        let storage = Storage { header: Header::new(descriptor, hash), params: stored };
        let storage = if descriptor.is_recursive() { place_with_cell(arena, storage) } else { arena.place(storage) };
        // SAFETY: the storage is in an arena of `ctx`, and the descriptor was checked to be of `ctx`.
        let raw = unsafe { Raw::new(storage.cast(), layout) };

        let mut compared = 0;
        // SAFETY: the table, the arena and the value are all of `ctx`.
        while let Err(rivals) = unsafe { ctx.shared().table.insert(arena, hash, raw, compared) } {
            if let Some(winner) = rivals.iter().find_map(|&rival| Interned::matching(rival, params)) {
                return Ok(winner);
            }
            compared = rivals.len();
        }
        Ok(Interned(Handle::from_raw(raw), PhantomData))
    })
}
