//! Finds or makes the one storage for a kind and its parameters, and reads the parameters back.
//!
//! Only the commonest case, a hit at the first try, is compiled for each kind. The rest is compiled once, and reaches
//! the kind through the trait `Key`.
//!
//! Upholds *typed*: storage is written only by `KeyOf<K>::store`, and only for a descriptor that has the address of
//! a `Slot<K>`. A slot is `'static` and invariant in `K`, so its address never stands for another kind.
//!
//! Upholds *closed* through the type system, with no check at run time:
//! - `Stored::copy` must return parameters for a lifetime that it knows nothing about. It can get such borrows only
//!   from memory that is never freed, or from the `Copier`, which hands out pieces of this context's arena and
//!   handles that it has checked to be this context's.
//! - Stored parameters reach a user's code only through `Stored::shorten`, which also knows nothing about their
//!   lifetime, and so cannot keep them. If their type is not covariant, it cannot return them either.

use super::{
    body::room_with_cell,
    raw::{Header, Raw, tag},
    shortcuts::{Shortcut, Shortcuts},
};
use crate::{
    context::{
        Context,
        descriptor::{Descriptor, Place},
        foreign_context,
    },
    declare::{
        kind::{Identity, Kind, Params, Stored},
        numbering::SlotState,
    },
    error::Result,
    handle::{AnyHandle, Handle, type_id::TypeId},
    param::{Copier, Param},
};
use std::{alloc::Layout, marker::PhantomData, ptr::NonNull, sync::atomic::Ordering::Relaxed};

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
        let raw = handle.raw();
        if raw.has_slot(K::slot().address()) { Some(Self(Handle::from_raw(raw), PhantomData)) } else { None }
    }

    /// The handle, with its kind forgotten.
    #[inline]
    pub fn handle(&self) -> &Handle<'c, K::Root> {
        &self.0
    }

    /// The parameters.
    #[inline]
    pub fn params(self) -> Params<'c, K> {
        // SAFETY: whoever made `self` checked the kind.
        unsafe { params_of::<K>(self.0.raw()) }
    }
}

/// # Safety
/// `raw` must be of the kind `K`.
#[inline(always)]
unsafe fn params_of<'c, K: Kind>(raw: Raw<'c>) -> Params<'c, K> {
    let storage = raw.storage() as *const Storage<Params<'static, K>>;
    // SAFETY: the storage is typed as `K`, and lasting. It is closed, so the parameters are valid for as long as the
    // context lives. `'static` stands in for that lifetime, which has no name.
    <K as Stored<Identity>>::shorten(unsafe { (*storage).params })
}

/// The parameters that a lookup was given, with their kind's type erased.
trait Key {
    /// Whether `value` has these parameters.
    ///
    /// # Safety
    /// `value` must be of the key's kind.
    unsafe fn matches(&self, value: Raw<'_>) -> bool;

    /// Copies the parameters, has the kind verify the copy, and writes a storage with an uninitialized header.
    fn store(&self, descriptor: &Descriptor, to: &Copier<'_>) -> Result<NonNull<Header>>;
}

struct KeyOf<'a, K: Kind>(Params<'a, K>);

impl<K: Kind> Key for KeyOf<'_, K> {
    #[inline(always)]
    unsafe fn matches(&self, value: Raw<'_>) -> bool {
        // SAFETY: the caller's promise.
        Param::same(unsafe { params_of::<K>(value) }, K::shorten(self.0))
    }

    fn store(&self, descriptor: &Descriptor, to: &Copier<'_>) -> Result<NonNull<Header>> {
        let params = K::copy(self.0, to)?;
        K::verify(descriptor, params)?;
        let room = room_for(descriptor, to, const { Layout::new::<Storage<Params<'_, K>>>() });
        // SAFETY: the room is fresh, and has the size and the alignment of a storage.
        unsafe { (*(room.as_ptr() as *mut Storage<Params<'_, K>>)).params = params };
        Ok(room)
    }
}

#[inline]
fn room_for(descriptor: &Descriptor, to: &Copier<'_>, layout: Layout) -> NonNull<Header> {
    if descriptor.is_recursive() { room_with_cell(to.arena(), layout) } else { to.arena().allocate(layout) }.cast()
}

/// Where a new value gets its descriptor.
#[derive(Clone, Copy)]
pub(crate) enum KindSource<'c> {
    /// A compiled kind, by the function that gives its id. Its dialect is loaded if need be.
    Compiled(fn() -> TypeId),
    Runtime(&'c Descriptor),
}

/// The value of `K` with these parameters. A new one is verified first.
#[inline(always)]
pub(crate) fn unique<'c, K: Kind>(
    ctx: &'c Context,
    params: Params<'_, K>,
    source: KindSource<'c>,
) -> Result<Interned<'c, K>> {
    if !ctx.is_of_this_copy() {
        return Err(foreign_context());
    }
    let slot = K::slot().state();
    let mut shortcut = None;
    let mut hash = 0;
    let guess = if const { Shortcuts::serve::<Params<'_, K>>() } {
        let entry = ctx.shared().shortcuts.entry(slot.number(), params);
        shortcut = Some(entry);
        entry.get()
    } else {
        hash = hash_of(ctx, slot, params);
        ctx.shared().table.likeliest(hash)
    };
    let raw = match guess {
        // SAFETY: `has_known` has just checked the kind.
        Some(raw)
            if raw.has_known(slot.tag.load(Relaxed), slot.address()) && unsafe { KeyOf::<K>(params).matches(raw) } =>
        {
            raw
        }
        _ => {
            if const { Shortcuts::serve::<Params<'_, K>>() } {
                hash = hash_of(ctx, slot, params);
            }
            // SAFETY: the slot and the key are both of `K`, and the shortcut was taken from `ctx`.
            unsafe { find_or_make(ctx, hash, slot, &KeyOf::<K>(params), source, shortcut) }?
        }
    };
    Ok(Interned(Handle::from_raw(raw), PhantomData))
}

#[inline(always)]
fn hash_of<'a>(ctx: &Context, slot: &'static SlotState, params: impl Param<'a>) -> u64 {
    // Addresses differ from run to run, and model checking needs the same hashes in each.
    let mut hasher = ctx.shared().seed.hasher(if cfg!(loom) { 0 } else { slot.address() });
    Param::hash(params, &mut hasher);
    hasher.mixed()
}

/// # Safety
/// `key` must be of the kind that owns `slot`, and `shortcut` must belong to `ctx`.
#[inline(never)]
unsafe fn find_or_make<'c>(
    ctx: &'c Context,
    hash: u64,
    slot: &'static SlotState,
    key: &dyn Key,
    source: KindSource<'c>,
    shortcut: Option<&Shortcut>,
) -> Result<Raw<'c>> {
    if slot.tag.load(Relaxed) == usize::MAX && tag(slot.address()) != 0 {
        slot.tag.store(tag(slot.address()), Relaxed);
    }
    // SAFETY: the kind is checked first.
    let matches = |value: Raw<'_>| value.has_slot(slot.address()) && unsafe { key.matches(value) };
    let value = match ctx.shared().table.find(hash, matches) {
        Some(found) => found,
        None => {
            let descriptor = match source {
                KindSource::Runtime(descriptor) => descriptor,
                KindSource::Compiled(id) => match ctx.shared().descriptors.get(Place::Compiled(slot.number())) {
                    Some(descriptor) => descriptor,
                    None => ctx.descriptor(id())?,
                },
            };
            let is_right = descriptor.context() == ctx && descriptor.slot_address() == slot.address();
            assert!(is_right, "`{descriptor}` describes another kind");
            // SAFETY: the descriptor was just checked to be of the key's kind.
            unsafe { make(descriptor, hash, key, matches) }?
        }
    };
    if let Some(shortcut) = shortcut {
        // SAFETY: the value and the shortcut are both of `ctx`.
        unsafe { shortcut.offer(value) };
    }
    Ok(value)
}

/// Stores a new value. If the kind refuses it, or another thread makes an equal one first, no memory is kept.
///
/// # Safety
/// `descriptor` must be of the key's kind.
#[inline]
unsafe fn make<'c>(
    descriptor: &'c Descriptor,
    hash: u64,
    key: &dyn Key,
    matches: impl Fn(Raw<'_>) -> bool,
) -> Result<Raw<'c>> {
    let ctx = descriptor.context();
    let arena = ctx.shared().lanes.take();
    let checkpoint = arena.checkpoint();
    let outcome = match key.store(descriptor, &Copier::new(ctx, &arena)) {
        Err(error) => Err(error.about(descriptor)),
        Ok(storage) => {
            // SAFETY: the storage starts with room for its header. It and the descriptor are both of `ctx`.
            let value = unsafe { Raw::new(storage, descriptor, hash) };
            // SAFETY: the table, the arena and the value are all of `ctx`.
            match unsafe { ctx.shared().table.insert(&arena, hash, value, matches) } {
                None => return Ok(value),
                Some(winner) => Ok(winner),
            }
        }
    };
    // SAFETY: only `store` has used the arena since the checkpoint, as an insert that loses allocates nothing. The
    // storage was not published, and the kind's code saw its pieces only for a lifetime that has ended.
    unsafe { arena.rewind(checkpoint) };
    outcome
}
