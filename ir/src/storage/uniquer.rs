//! Finds or makes the one storage for a kind and its parameters.
//!
//! Only the commonest case, a hit at the first try, is inlined into a kind's `get`. The rest is compiled once, and
//! reaches the parameters through the trait `Key`.
//!
//! Upholds *typed*: storage is written only by `KeyOf::store`, and only for a descriptor that has the slot address of
//! the key's `Kind`. That kind is `'static`, so its address never stands for another.

use super::{
    body::room_with_cell,
    raw::{Header, Raw},
    shortcuts::{Shortcut, Shortcuts},
    stored::{Copyable, Interned, Storage, Stored, params_of},
};
use crate::{
    context::{
        Context,
        descriptor::{Descriptor, Place},
        foreign_context,
    },
    declare::{
        definition::Definition,
        kind::{AnyKind, Kind},
        numbering::UNNUMBERED,
    },
    error::Result,
    handle::{AnyHandle, RootMarker},
    param::{Copier, Param},
};
use std::{alloc::Layout, ptr::NonNull};

impl<P: Stored, B: Stored> Kind<P, B> {
    /// The value with exactly these parameters. A new one is verified first.
    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn intern<'c, R: RootMarker>(
        &'static self,
        ctx: &'c Context,
        params: P::At<'_>,
    ) -> Result<Interned<'c, R, P, B>> {
        self.unique(ctx, params, None)
    }

    /// The value that the kind's builder makes of these parameters. Parsing, reflection and replacement share this
    /// one copy of the lookup.
    #[inline(never)]
    pub fn build<'c>(&'static self, ctx: &'c Context, params: P::At<'_>) -> Result<AnyHandle<'c>> {
        match self.functions.build {
            Some(build) => build(ctx, params),
            None => Ok(*self.intern(ctx, params)?.handle()),
        }
    }

    /// The value with these parameters. A new one is verified first, and gets `descriptor`, or else the kind's own.
    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn unique<'c, R: RootMarker>(
        &'static self,
        ctx: &'c Context,
        params: P::At<'_>,
        descriptor: Option<&'c Descriptor>,
    ) -> Result<Interned<'c, R, P, B>> {
        if !ctx.is_of_this_copy() {
            return Err(foreign_context());
        }
        let value = match self.first_try(ctx, params) {
            Ok(value) => value,
            Err(hash) => (self.search)(self, ctx, hash, params, descriptor)?,
        };
        // SAFETY: the value has matched this kind, or was made for it.
        Ok(unsafe { Interned::new(value) })
    }

    /// The value with these parameters, if it is in the first place to look. The error is the hash for `search`.
    /// `ctx` must be of this copy of the crate.
    #[inline(always)]
    fn first_try<'c>(&'static self, ctx: &'c Context, params: P::At<'_>) -> Result<Raw<'c>, u64> {
        let (guess, hash) = if const { Shortcuts::serve::<P::At<'_>>() } {
            (ctx.state().shortcuts.entry(self.slot().number(), params).get(), 0)
        } else {
            let hash = self.hash(ctx, params);
            (ctx.state().table.likeliest(hash), hash)
        };
        match guess {
            Some(value) if self.matches(value, params) => Ok(value),
            _ => Err(hash),
        }
    }

    /// The value with these parameters if it exists. It misses a few that do, so the caller must go on to `unique`.
    #[inline(always)]
    pub(crate) fn try_find<'c>(&'static self, ctx: &'c Context, params: P::At<'_>) -> Option<AnyHandle<'c>> {
        ctx.is_of_this_copy().then(|| self.first_try(ctx, params).ok()).flatten().map(AnyHandle::from_raw)
    }

    #[inline(always)]
    fn hash(&'static self, ctx: &Context, params: P::At<'_>) -> u64 {
        // Addresses differ from run to run, and model checking needs the same hashes in each.
        let mut hasher = ctx.state().seed.hasher(if cfg!(loom) { 0 } else { self.slot().address() });
        Param::hash(params, &mut hasher);
        hasher.mixed()
    }

    /// Whether `value` is of this kind and has these parameters.
    #[inline(always)]
    fn matches(&'static self, value: Raw<'_>, params: P::At<'_>) -> bool {
        // SAFETY: the kind is checked first. `same` knows nothing of the lifetime, so it cannot keep its arguments.
        value.has_slot(self.slot().address()) && Param::same(unsafe { params_of::<P>(value) }, params)
    }
}

/// The type of `Kind::search`.
pub(crate) type Search<P, B> = for<'c, 'a> fn(
    &'static Kind<P, B>,
    &'c Context,
    u64,
    <P as Stored>::At<'a>,
    Option<&'c Descriptor>,
) -> Result<Raw<'c>>;

impl<P: Copyable, B: Stored> Kind<P, B> {
    /// What `unique` does when its first try fails. If that tried a shortcut, `hash` has not been computed yet.
    pub(crate) fn search<'c>(
        &'static self,
        ctx: &'c Context,
        mut hash: u64,
        params: P::At<'_>,
        descriptor: Option<&'c Descriptor>,
    ) -> Result<Raw<'c>> {
        let mut shortcut = None;
        if const { Shortcuts::serve::<P::At<'_>>() } {
            hash = self.hash(ctx, params);
            // Until the kind has its number, its entry is not known.
            let number = self.slot().number();
            shortcut = (number != UNNUMBERED).then(|| ctx.state().shortcuts.entry(number, params));
        }
        // SAFETY: the key is of this kind, and the shortcut was taken from `ctx`.
        unsafe { find_or_make(ctx, hash, self.erase(), &KeyOf { kind: self, params }, descriptor, shortcut) }
    }
}

/// The parameters that a lookup was given, with their kind's type erased.
trait Key {
    /// Whether `value` is of the key's kind and has its parameters.
    fn matches(&self, value: Raw<'_>) -> bool;

    /// Copies the parameters, has the kind verify the copy, and writes a storage with an uninitialized header.
    fn store<'b>(&self, descriptor: &'b Descriptor, to: &Copier<'b>) -> Result<NonNull<Header>>;
}

struct KeyOf<'a, P: Stored, B: Stored> {
    kind: &'static Kind<P, B>,
    params: P::At<'a>,
}

impl<P: Copyable, B: Stored> Key for KeyOf<'_, P, B> {
    fn matches(&self, value: Raw<'_>) -> bool {
        self.kind.matches(value, self.params)
    }

    fn store<'b>(&self, descriptor: &'b Descriptor, to: &Copier<'b>) -> Result<NonNull<Header>> {
        let params = P::copy(self.params, to)?;
        if let Some(verify) = self.kind.functions.verify {
            verify(descriptor, params)?;
        }
        let room = room_for(descriptor, to, const { Layout::new::<Storage<P::At<'_>>>() });
        // SAFETY: the room is fresh, and has the size and the alignment of a storage.
        unsafe { (*(room.as_ptr() as *mut Storage<P::At<'b>>)).params = params };
        Ok(room)
    }
}

#[inline]
fn room_for(descriptor: &Descriptor, to: &Copier<'_>, layout: Layout) -> NonNull<Header> {
    if descriptor.is_recursive() { room_with_cell(to.arena(), layout) } else { to.arena().allocate(layout) }.cast()
}

/// # Safety
/// `key` must be of `kind`, and `shortcut` must belong to `ctx`.
#[inline(never)]
unsafe fn find_or_make<'c>(
    ctx: &'c Context,
    hash: u64,
    kind: AnyKind,
    key: &dyn Key,
    descriptor: Option<&'c Descriptor>,
    shortcut: Option<&Shortcut>,
) -> Result<Raw<'c>> {
    let matches = |value: Raw<'_>| key.matches(value);
    let value = match ctx.state().table.find(hash, matches) {
        Some(found) => found,
        None => {
            let (slot, _) = kind.0.parts();
            let known = descriptor.or_else(|| ctx.state().descriptors.get(Place::Compiled(slot.number())));
            let descriptor = known.map_or_else(|| ctx.descriptor(Definition::of(kind).id), Ok)?;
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
    let arena = ctx.state().lanes.take();
    let checkpoint = arena.checkpoint();
    let outcome = match key.store(descriptor, &Copier::new(ctx, &arena)) {
        Err(error) => Err(error.about(descriptor)),
        Ok(storage) => {
            // SAFETY: the storage starts with room for its header. It and the descriptor are both of `ctx`.
            let value = unsafe { Raw::new(storage, descriptor, hash) };
            // SAFETY: the table, the arena and the value are all of `ctx`.
            match unsafe { ctx.state().table.insert(&arena, hash, value, matches) } {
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
