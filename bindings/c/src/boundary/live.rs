//! The table of live contexts, protected by hazard pointers: a lookup takes no lock and writes no shared memory.
//!
//! A call publishes the context's number in its thread's `Hazard` before it looks in the table, and clears it when it
//! ends. Destroying a context retires it: it takes the number out of the table, passes a barrier, and reclaims the
//! context if no `Hazard` names it. If one does, that call finds the number gone when it ends, and reclaims it. The
//! barrier sits between each side's write and its read, so at least one of the two sees the other.
//!
//! `arc-swap` would make each call several times as slow. Epochs would delay a context's finalizers until calls in
//! unrelated contexts have ended.
//!
//! Invariants:
//! - A slot's `instance` is null or came from `Box::into_raw`. It changes only under the lock.
//! - While a slot has a context's number, it has that context's instance. It keeps the instance after it loses the
//!   number, until `reclaim` finds no `Hazard` that names the context. So a slot is never reused under a call.

use super::barrier;
use crate::registry::Instance;
use std::{
    cell::Cell,
    collections::BTreeMap,
    iter,
    ops::Deref,
    ptr::{self, NonNull},
    sync::{
        Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{
            AtomicPtr, AtomicU64,
            Ordering::{Acquire, Relaxed, Release},
        },
    },
};

/// The place of one context. Its number's lowest bits pick a slot, and if that is taken the next bits pick one of its
/// children.
struct Slot {
    /// Zero if it has no live context.
    number: AtomicU64,
    instance: AtomicPtr<Instance>,
    children: OnceLock<Box<[Slot; WIDTH]>>,
}

const WIDTH: usize = 64;
static TABLE: [Slot; WIDTH] = [const { Slot::new() }; WIDTH];

impl Slot {
    const fn new() -> Self {
        Self { number: AtomicU64::new(0), instance: AtomicPtr::new(ptr::null_mut()), children: OnceLock::new() }
    }
}

#[inline]
fn find(number: u64) -> Option<&'static Slot> {
    let (mut slot, mut bits) = (&TABLE[number as usize % WIDTH], number);
    while slot.number.load(Acquire) != number {
        bits /= WIDTH as u64;
        slot = &slot.children.get()?[bits as usize % WIDTH];
    }
    (number != 0).then_some(slot)
}

/// Names the context that one thread's call is using. It has a cache line to itself.
#[repr(align(128))]
struct Hazard {
    /// Zero between calls.
    protected: AtomicU64,
    barrier: barrier::Light,
    /// For a call from a callback, and for a call's second context.
    nested: OnceLock<Box<Hazard>>,
}

impl Hazard {
    fn new() -> Self {
        Self { protected: AtomicU64::new(0), barrier: barrier::Light::new(), nested: OnceLock::new() }
    }

    fn protects(&self, number: u64) -> bool {
        iter::successors(Some(self), |hazard| hazard.nested.get().map(Box::as_ref))
            .any(|hazard| hazard.protected.load(Acquire) == number)
    }
}

/// What all threads share, under one lock.
struct Domain {
    /// The hazard of each thread that has made a call and has not ended.
    hazards: Vec<&'static Hazard>,
    /// Those of threads that have ended, for new threads to take.
    unused: Vec<&'static Hazard>,
    /// Contexts that are destroyed but still in use.
    retired: BTreeMap<u64, &'static Slot>,
}

fn domain() -> MutexGuard<'static, Domain> {
    static DOMAIN: Mutex<Domain> =
        Mutex::new(Domain { hazards: Vec::new(), unused: Vec::new(), retired: BTreeMap::new() });
    DOMAIN.lock().unwrap_or_else(PoisonError::into_inner)
}

thread_local! {
    /// It has no destructor, so reading it takes no check. `THREAD_EXIT` has the destructor.
    static HAZARD: Cell<Option<&'static Hazard>> = const { Cell::new(None) };
    static THREAD_EXIT: ThreadExit = const { ThreadExit };
}

struct ThreadExit;

impl Drop for ThreadExit {
    fn drop(&mut self) {
        // A thread that ends inside a callback may still protect a context, so its hazard stays listed.
        if let Some(hazard) = HAZARD.take().filter(|hazard| hazard.protected.load(Relaxed) == 0) {
            let mut domain = domain();
            domain.hazards.retain(|&listed| !ptr::eq(listed, hazard));
            domain.unused.push(hazard);
        }
    }
}

/// A hazard of this thread that is not in use, for its first call and for nested ones.
#[cold]
fn free_hazard() -> &'static Hazard {
    let mut hazard = HAZARD.get().unwrap_or_else(|| {
        // A call from a later destructor of an ending thread keeps its hazard for good.
        let _ = THREAD_EXIT.try_with(|_| ());
        let mut domain = domain();
        let hazard = domain.unused.pop().unwrap_or_else(|| Box::leak(Box::new(Hazard::new())));
        domain.hazards.push(hazard);
        HAZARD.set(Some(hazard));
        hazard
    });
    while hazard.protected.load(Relaxed) != 0 {
        hazard = hazard.nested.get_or_init(|| Box::new(Hazard::new()));
    }
    hazard
}

/// A context that cannot be freed until this is dropped.
pub(crate) struct Guard {
    instance: NonNull<Instance>,
    number: u64,
    slot: &'static Slot,
    hazard: &'static Hazard,
}

/// The live context with this number.
#[inline(always)]
pub(crate) fn protect(number: u64) -> Option<Guard> {
    let hazard = HAZARD.get().filter(|hazard| hazard.protected.load(Relaxed) == 0).unwrap_or_else(free_hazard);
    hazard.protected.store(number, Release);
    hazard.barrier.pass();
    let Some(slot) = find(number) else {
        // The thread that destroyed it may have seen the number, and left the context to this one.
        hazard.protected.store(0, Release);
        reclaim(number);
        return None;
    };
    // SAFETY: by the second invariant the slot has this context's instance, which is not null.
    let instance = unsafe { NonNull::new_unchecked(slot.instance.load(Relaxed)) };
    Some(Guard { instance, number, slot, hazard })
}

impl Deref for Guard {
    type Target = Instance;

    #[inline(always)]
    fn deref(&self) -> &Instance {
        // SAFETY: the hazard named the context before the number was found, so `reclaim` sees it and frees nothing.
        unsafe { self.instance.as_ref() }
    }
}

impl Drop for Guard {
    #[inline(always)]
    fn drop(&mut self) {
        self.hazard.protected.store(0, Release);
        self.hazard.barrier.pass();
        if self.slot.number.load(Relaxed) != self.number {
            reclaim(self.number);
        }
    }
}

/// Puts a new context in the table.
pub(crate) fn insert(instance: Instance) {
    let (number, instance) = (instance.ctx.number(), Box::new(instance));
    let _lock = domain();
    let (mut slot, mut bits) = (&TABLE[number as usize % WIDTH], number);
    while !slot.instance.load(Relaxed).is_null() {
        bits /= WIDTH as u64;
        slot = &slot.children.get_or_init(|| Box::new([const { Slot::new() }; WIDTH]))[bits as usize % WIDTH];
    }
    slot.instance.store(Box::into_raw(instance), Relaxed);
    slot.number.store(number, Release);
}

/// Whether a context with this number has been inserted and not removed.
pub(crate) fn contains(number: u64) -> bool {
    find(number).is_some()
}

/// Takes a context out of the table and returns whether it was there. It is freed now, or by the last call that uses it.
pub(crate) fn remove(number: u64) -> bool {
    let mut domain = domain();
    let Some(slot) = find(number) else { return false };
    slot.number.store(0, Relaxed);
    // A thread with no hazard takes the lock before its first call, so it needs no barrier to see the change.
    let is_only_thread = domain.hazards.iter().all(|&hazard| HAZARD.get().is_some_and(|own| ptr::eq(own, hazard)));
    // If the system refuses the barrier, nothing shows that the context is unused, and it is never freed.
    if is_only_thread || barrier::heavy() {
        domain.retired.insert(number, slot);
    }
    drop(domain);
    reclaim(number);
    true
}

/// Frees the context with this number if it is destroyed and no call uses it. Its finalizers run with no lock held.
#[cold]
fn reclaim(number: u64) {
    let mut domain = domain();
    if domain.retired.contains_key(&number)
        && !domain.hazards.iter().any(|hazard| hazard.protects(number))
        && let Some(slot) = domain.retired.remove(&number)
    {
        let instance = slot.instance.swap(ptr::null_mut(), Relaxed);
        drop(domain);
        // SAFETY: by the first invariant it is a box. It was retired after the barrier, so any call that found it has
        // been seen to end, and no later one finds it.
        drop(unsafe { Box::from_raw(instance) });
    }
}
