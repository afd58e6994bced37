//! A small cache in front of the table, for values such as `f32` and `i64` that are asked for all the time.
//!
//! Invariant: an entry is null or the bits of a value of the context that owns the cache, stored with `Release`.

use super::raw::{Header, Raw};
use crate::{AnyHandle, AsHandle, Context, KeyHasher, Param, sync::AtomicPtr};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::{array, hash::Hasher, ptr::NonNull, sync::OnceLock, sync::atomic::AtomicUsize};

/// Entries for kinds with no parameters. The kind's number picks one.
const SINGLETONS: usize = if cfg!(loom) { 2 } else { 256 };
/// Entries for kinds whose parameters are a few small numbers. A hash picks one.
const SMALL: usize = if cfg!(loom) { 2 } else { 128 };
/// Entries for [`Constant`]s, each of which has its own.
const CONSTANTS: usize = if cfg!(loom) { 2 } else { 128 };

/// The first value to come keeps an entry. Any other that the entry would suit is found in the table.
pub(crate) struct Cache([CacheEntry; SINGLETONS + SMALL + CONSTANTS]);

#[derive(Default)]
pub(super) struct CacheEntry(AtomicPtr<Header>);

impl Default for Cache {
    fn default() -> Self {
        Self(array::from_fn(|_| CacheEntry::default()))
    }
}

impl Cache {
    /// Whether parameters of the type `P` are small enough to have an entry. On a 64-bit target, the limit on the
    /// alignment rules out handles and references.
    pub(super) const fn is_cacheable<P>() -> bool {
        size_of::<P>() == 0 || size_of::<P>() <= 8 && align_of::<P>() <= 4
    }

    /// The entry for these parameters of the kind with this number.
    #[inline(always)]
    pub(super) fn entry<'a, P: Param<'a>>(&self, number: u32, params: P) -> &CacheEntry {
        if const { size_of::<P>() == 0 } {
            return &self.0[number as usize % SINGLETONS];
        }
        // With no seed, the compiler computes the hash wherever the parameters are constants.
        let mut hasher = KeyHasher::unseeded();
        P::hash(params, &mut hasher);
        &self.0[SINGLETONS + (hasher.finish() as usize).wrapping_add(number as usize) % SMALL]
    }
}

impl CacheEntry {
    #[inline(always)]
    pub(super) fn get(&self) -> Option<Raw<'_>> {
        let bits = NonNull::new(self.0.load(Acquire))?;
        // SAFETY: the invariant.
        Some(unsafe { Raw::from_tagged_ptr(bits) })
    }

    /// Fills the entry if it is free.
    ///
    /// # Safety
    /// `value` must belong to the context that owns the entry.
    pub(super) unsafe fn offer(&self, value: Raw<'_>) {
        if self.0.load(Relaxed).is_null() {
            self.0.store(value.tagged_ptr().as_ptr(), Release);
        }
    }
}

/// A value that a dialect asks for all the time, such as `true`. Each context makes it once, and then finds it with no
/// hashing. A process has room for 128 constants; any further one calls its `make` at every `get`.
///
/// ```
/// use irkind::{Constant, Context};
/// use irkind_builtin::StringAttr;
///
/// static SYM_NAME: Constant<StringAttr> = Constant::new(|ctx| StringAttr::get(ctx, "sym_name"));
///
/// let (ctx, other) = (Context::new(), Context::new());
/// assert_eq!(SYM_NAME.get(&ctx), StringAttr::get(&ctx, "sym_name"));
/// assert_eq!(SYM_NAME.get(&other).context(), &other);
/// ```
#[derive(Debug)]
pub struct Constant<H: AsHandle<'static>> {
    /// The index of its entry in every context's cache.
    index: OnceLock<usize>,
    make: for<'c> fn(&'c Context) -> H::At<'c>,
}

impl<H: AsHandle<'static>> Constant<H> {
    /// The constant that `make` makes, which must be the same value each time.
    pub const fn new(make: for<'c> fn(&'c Context) -> H::At<'c>) -> Self {
        Self { index: OnceLock::new(), make }
    }

    /// Its value in `ctx`.
    pub fn get<'c>(&'static self, ctx: &'c Context) -> H::At<'c> {
        let known = || AsHandle::from_handle(AnyHandle::from_raw(self.entry(ctx)?.get()?));
        known().unwrap_or_else(|| self.make(ctx))
    }

    fn entry<'c>(&self, ctx: &'c Context) -> Option<&'c CacheEntry> {
        if ctx.is_from_this_crate_copy() { ctx.state().cache.0.get(*self.index.get()?) } else { None }
    }

    #[cold]
    fn make<'c>(&self, ctx: &'c Context) -> H::At<'c> {
        static NEXT: AtomicUsize = AtomicUsize::new(SINGLETONS + SMALL);
        self.index.get_or_init(|| NEXT.fetch_add(1, Relaxed));
        let value = (self.make)(ctx);
        if let Some((entry, value)) = self.entry(ctx).zip(value.as_handle().raw().adopt(ctx)) {
            // SAFETY: `adopt` has checked that the value is of `ctx`.
            unsafe { entry.offer(value) };
        }
        value
    }
}
