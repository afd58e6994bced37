//! Finds or makes the one storage for a kind and its parameters.
//!
//! Only the commonest case, a hit at the first try, is inlined into a kind's `get`. The rest is compiled once, and
//! reaches the parameters through the trait `Key`.
//!
//! Storage is written only by `KeyOf::store`, and only for a descriptor that has the slot address of the key's `Kind`.
//! That kind is `'static`, so its address never stands for another.

use super::cache::{Cache, CacheEntry};
use super::raw::{Header, IS_UNPACKED, READS_BODIES, Raw, Storage, prefetch};
use super::stored::{Interned, params_of, store};
use crate::{AnyHandle, AnyKind, Cached, Context, Copier, Copyable, Descriptor, Kind, Param, Result, RootMarker};
use crate::{SlotState, Stored, context::body::noting_reads, declare::numbering::UNNUMBERED};
use std::{hash::Hasher, ptr::NonNull};

impl<P: Stored, C: Cached> Kind<P, C> {
    /// The value with exactly these parameters. A new one is verified first.
    #[inline(always)]
    pub fn intern<'c, R: RootMarker>(
        &'static self,
        ctx: &'c Context,
        params: P::At<'_>,
    ) -> Result<Interned<'c, R, P, C>> {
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
    #[inline(always)]
    pub(crate) fn unique<'c, R: RootMarker>(
        &'static self,
        ctx: &'c Context,
        params: P::At<'_>,
        descriptor: Option<&'c Descriptor>,
    ) -> Result<Interned<'c, R, P, C>> {
        ctx.check_same_copy()?;
        // In a debug build, `search` makes the first try. It is compiled with the kind, so optimizing only the
        // dependencies makes a hit fast.
        let value = match if cfg!(debug_assertions) { Err(0) } else { self.first_try(ctx, params) } {
            Ok(value) => value,
            Err(hash) => (self.search)(self, ctx, hash, params, descriptor)?,
        };
        // SAFETY: the value has matched this kind, or was made for it.
        Ok(unsafe { Interned::new(value) })
    }

    /// The value with these parameters, if it is in the first place to look. On a miss it returns the hash for
    /// `search`, or 0 if it tried the cache, in which case `search` computes the hash. `ctx` must be of this copy of the crate.
    #[inline(always)]
    fn first_try<'c>(&'static self, ctx: &'c Context, params: P::At<'_>) -> Result<Raw<'c>, u64> {
        if const { Cache::is_cacheable::<P::At<'_>>() } {
            let value = ctx.state().cache.entry(self.slot.number(), params).get().ok_or(0u64)?;
            // SAFETY: the kind is checked first.
            let is_hit = value.has_slot(self.slot.address()) && unsafe { Self::has(value.storage(), params) };
            return if is_hit { Ok(value) } else { Err(0) };
        }
        // Leaving the values that could not be packed to `search` keeps the code that is inlined short.
        let slow_path_flags = const { READS_BODIES | if <P::At<'_>>::PACKING.is_verbatim { 0 } else { IS_UNPACKED } };
        let hash = self.hash(ctx, params);
        let value = ctx.state().table.first_candidate(hash).ok_or(hash)?;
        if const { !<P::At<'_>>::PACKING.is_verbatim } {
            // Packed slices lie just before the header. Fetch them now, so that the two cache misses overlap.
            prefetch(value.as_ptr().wrapping_byte_sub(64));
        }
        if value.header_bits() & slow_path_flags == 0 && self.matches(value, params) {
            Ok(value.raw())
        } else {
            Err(hash)
        }
    }

    #[inline(always)]
    fn hash(&'static self, ctx: &Context, params: P::At<'_>) -> u64 {
        // Addresses differ from run to run, and model checking needs the same hashes in each.
        let mut hasher = ctx.state().seed.hasher(if cfg!(loom) { 0 } else { self.slot.address() });
        Param::hash(params, &mut hasher);
        hasher.finish()
    }

    /// Whether `value` is of this kind and has these parameters.
    #[inline(always)]
    fn matches(&'static self, value: Storage<'_>, params: P::At<'_>) -> bool {
        // SAFETY: the kind is checked first.
        value.descriptor().slot_address() == self.slot.address() && unsafe { Self::has(value, params) }
    }

    /// Whether `value` has these parameters.
    ///
    /// # Safety
    /// `value` must be of this kind.
    #[inline(always)]
    unsafe fn has(value: Storage<'_>, params: P::At<'_>) -> bool {
        // SAFETY: the caller's promise. `same` knows nothing of the lifetime, so it cannot keep its arguments.
        Param::same(unsafe { params_of::<P, C>(value) }, params)
    }
}

/// The type of `Kind::search`.
pub(crate) type Search<P, C> = for<'c, 'a> fn(
    &'static Kind<P, C>,
    &'c Context,
    u64,
    <P as Stored>::At<'a>,
    Option<&'c Descriptor>,
) -> Result<Raw<'c>>;

impl<P: Copyable, C: Cached> Kind<P, C> {
    /// What `unique` does when its first try fails. If that tried the cache, `hash` has not been computed yet.
    pub(crate) fn search<'c>(
        &'static self,
        ctx: &'c Context,
        mut hash: u64,
        params: P::At<'_>,
        descriptor: Option<&'c Descriptor>,
    ) -> Result<Raw<'c>> {
        if cfg!(debug_assertions) {
            match self.first_try(ctx, params) {
                Ok(value) => return Ok(value),
                Err(computed) => hash = computed,
            }
        }
        let mut cache_entry = None;
        if const { Cache::is_cacheable::<P::At<'_>>() } {
            hash = self.hash(ctx, params);
            // Until the kind has its number, its entry is not known.
            let number = self.slot.number();
            cache_entry = (number != UNNUMBERED).then(|| ctx.state().cache.entry(number, params));
        }
        // SAFETY: the key is of this kind, and the cache entry was taken from `ctx`.
        unsafe {
            find_or_make(ctx, hash, (self.erase(), &self.slot), &KeyOf { kind: self, params }, descriptor, cache_entry)
        }
    }
}

/// The parameters that a lookup was given, with their kind's type erased.
trait Key {
    /// Whether `value` is of the key's kind and has its parameters.
    fn matches(&self, value: Storage<'_>) -> bool;

    /// Runs the kind's verifier on `value`, which is of the key's kind.
    fn verify(&self, value: AnyHandle<'_>) -> Result<()>;

    /// Copies the parameters, has the kind verify the copy, and writes a storage with an uninitialized header. It returns
    /// the header's place and its bits.
    fn store<'b>(&self, descriptor: &'b Descriptor, to: &Copier<'b>) -> Result<(NonNull<Header>, u32)>;
}

struct KeyOf<'a, P: Stored, C: Cached> {
    kind: &'static Kind<P, C>,
    params: P::At<'a>,
}

impl<P: Copyable, C: Cached> Key for KeyOf<'_, P, C> {
    fn matches(&self, value: Storage<'_>) -> bool {
        self.kind.matches(value, self.params)
    }

    fn verify(&self, value: AnyHandle<'_>) -> Result<()> {
        self.kind.functions.verify.map_or(Ok(()), |verify| verify(value.descriptor(), self.kind.params(value)))
    }

    fn store<'b>(&self, descriptor: &'b Descriptor, to: &Copier<'b>) -> Result<(NonNull<Header>, u32)> {
        let (params, functions) = (P::copy(self.params, to)?, &self.kind.functions);
        let (outcome, reads_bodies) =
            noting_reads(|| functions.verify.map_or(Ok(()), |verify| verify(descriptor, params)));
        outcome?;
        let (cached, would_go_stale) = noting_reads(|| (functions.cached)(descriptor.context(), params));
        crate::ensure!(!would_go_stale, "a cached field must not depend on a body, which may be set later");
        let (header, bits) = store(params, cached, to.arena);
        Ok((header, bits | if reads_bodies { READS_BODIES } else { 0 }))
    }
}

/// # Safety
/// `key` must be of the kind with this `slot`, and `cache_entry` must belong to `ctx`.
#[inline(never)]
unsafe fn find_or_make<'c>(
    ctx: &'c Context,
    hash: u64,
    (kind, slot): (AnyKind, &'static SlotState),
    key: &dyn Key,
    descriptor: Option<&'c Descriptor>,
    cache_entry: Option<&CacheEntry>,
) -> Result<Raw<'c>> {
    let matches = |value: Storage<'_>| key.matches(value);
    let value = match ctx.state().table.find(hash, matches).map(Storage::raw) {
        // A body that the verifier read may have been set since, or staged by a load that then failed.
        Some(found) if found.reads_bodies() => {
            key.verify(AnyHandle::from_raw(found)).map_err(|error| error.about(found.descriptor()))?;
            found
        }
        Some(found) => found,
        None => {
            let descriptor = descriptor.map_or_else(|| ctx.descriptor_of(kind, slot), Ok)?;
            let is_right = descriptor.context() == ctx && descriptor.slot_address() == slot.address();
            assert!(is_right, "`{descriptor}` describes another kind");
            // SAFETY: the descriptor was just checked to be of the key's kind.
            unsafe { make(descriptor, hash, key, matches) }?
        }
    };
    if let Some(cache_entry) = cache_entry.filter(|_| !value.reads_bodies()) {
        // SAFETY: the value and the cache entry are both of `ctx`.
        unsafe { cache_entry.offer(value) };
    }
    Ok(value)
}

/// Stores a new value. If the kind refuses it, or another thread makes an equal one first, no memory is kept.
///
/// # Safety
/// `descriptor` must be of the key's kind.
unsafe fn make<'c>(
    descriptor: &'c Descriptor,
    hash: u64,
    key: &dyn Key,
    matches: impl Fn(Storage<'_>) -> bool,
) -> Result<Raw<'c>> {
    let ctx = descriptor.context();
    let arena = ctx.state().arenas.take();
    let checkpoint = arena.checkpoint();
    let outcome = match key.store(descriptor, &Copier { ctx, arena: &arena, replacements: None }) {
        Err(error) => Err(error.about(descriptor)),
        Ok((header, bits)) => {
            // SAFETY: `store` wrote the storage as `bits` say. It and the descriptor are both of `ctx`.
            let value = unsafe { Storage::new(header, descriptor, bits, hash) };
            // SAFETY: the table, the arena and the value are all of `ctx`.
            match unsafe { ctx.state().table.insert(&arena, hash, value, matches) } {
                None => return Ok(value.raw()),
                Some(winner) => Ok(winner.raw()),
            }
        }
    };
    // SAFETY: only `store` has used the arena since the checkpoint, as an insert that loses allocates nothing. The
    // storage was not published, and the kind's code saw its allocations only for a lifetime that has ended.
    unsafe { arena.rewind(checkpoint) };
    outcome
}
