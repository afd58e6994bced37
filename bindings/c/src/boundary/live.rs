//! Finds a context by its number with no lock and no write to shared memory, and frees it when no call uses it.
//!
//! A call writes the number to its thread's own `Reader` before it looks in the table, and clears it when it ends.
//! To destroy a context is to take its number out of the table, pass a barrier, and free it if no `Reader` names it.
//! If one does, that call finds the number gone when it ends, and tries again. The barrier sits between each side's
//! write and its read, so at least one of the two sees the other.
//!
//! Invariants:
//! - A slot's `instance` is null or came from `Box::into_raw`. It changes only under the lock.
//! - While a slot has a context's number, it has that context's instance. It keeps the instance after it loses the
//!   number, until `collect` finds no `Reader` that names the context. So a slot is never reused under a call.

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
struct Reader {
    /// Zero between calls.
    held: AtomicU64,
    barrier: barrier::Light,
    /// For a call from a callback, and for a call's second context.
    nested: OnceLock<Box<Reader>>,
}

impl Reader {
    fn new() -> Self {
        Self { held: AtomicU64::new(0), barrier: barrier::Light::new(), nested: OnceLock::new() }
    }

    fn holds(&self, number: u64) -> bool {
        iter::successors(Some(self), |reader| reader.nested.get().map(Box::as_ref))
            .any(|reader| reader.held.load(Acquire) == number)
    }
}

struct Shared {
    /// The reader of each thread that has made a call and has not ended.
    readers: Vec<&'static Reader>,
    /// Those of threads that have ended, for new threads to take.
    idle: Vec<&'static Reader>,
    /// Contexts that are destroyed but still in use.
    doomed: BTreeMap<u64, &'static Slot>,
}

fn shared() -> MutexGuard<'static, Shared> {
    static SHARED: Mutex<Shared> =
        Mutex::new(Shared { readers: Vec::new(), idle: Vec::new(), doomed: BTreeMap::new() });
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

thread_local! {
    /// It has no destructor, so reading it takes no check. `DEPARTURE` has the destructor.
    static READER: Cell<Option<&'static Reader>> = const { Cell::new(None) };
    static DEPARTURE: Departure = const { Departure };
}

struct Departure;

impl Drop for Departure {
    fn drop(&mut self) {
        // A thread that ends inside a callback may still hold a context, so its reader stays listed.
        if let Some(reader) = READER.take().filter(|reader| reader.held.load(Relaxed) == 0) {
            let mut shared = shared();
            shared.readers.retain(|&listed| !ptr::eq(listed, reader));
            shared.idle.push(reader);
        }
    }
}

/// A reader of this thread that is not in use, for its first call and for nested ones.
#[cold]
fn spare_reader() -> &'static Reader {
    let mut reader = READER.get().unwrap_or_else(|| {
        // A call from a later destructor of an ending thread keeps its reader for good.
        let _ = DEPARTURE.try_with(|_| ());
        let mut shared = shared();
        let reader = shared.idle.pop().unwrap_or_else(|| Box::leak(Box::new(Reader::new())));
        shared.readers.push(reader);
        READER.set(Some(reader));
        reader
    });
    while reader.held.load(Relaxed) != 0 {
        reader = reader.nested.get_or_init(|| Box::new(Reader::new()));
    }
    reader
}

/// A context that cannot be freed until this is dropped.
pub(crate) struct Held {
    instance: NonNull<Instance>,
    number: u64,
    slot: &'static Slot,
    reader: &'static Reader,
}

/// The live context with this number.
#[inline(always)]
pub(crate) fn hold(number: u64) -> Option<Held> {
    let reader = READER.get().filter(|reader| reader.held.load(Relaxed) == 0).unwrap_or_else(spare_reader);
    reader.held.store(number, Release);
    reader.barrier.pass();
    let Some(slot) = find(number) else {
        // The thread that destroyed it may have seen the number, and left the context to this one.
        reader.held.store(0, Release);
        collect(number);
        return None;
    };
    // SAFETY: by the second invariant the slot has this context's instance, which is not null.
    let instance = unsafe { NonNull::new_unchecked(slot.instance.load(Relaxed)) };
    Some(Held { instance, number, slot, reader })
}

impl Deref for Held {
    type Target = Instance;

    #[inline(always)]
    fn deref(&self) -> &Instance {
        // SAFETY: the reader named the context before the number was found, so `collect` sees it and frees nothing.
        unsafe { self.instance.as_ref() }
    }
}

impl Drop for Held {
    #[inline(always)]
    fn drop(&mut self) {
        self.reader.held.store(0, Release);
        self.reader.barrier.pass();
        if self.slot.number.load(Relaxed) != self.number {
            collect(self.number);
        }
    }
}

/// Puts a new context in the table.
pub(crate) fn insert(instance: Instance) {
    let (number, instance) = (instance.ctx.number(), Box::new(instance));
    let _lock = shared();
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
    let mut shared = shared();
    let Some(slot) = find(number) else { return false };
    slot.number.store(0, Relaxed);
    // A thread with no reader takes the lock before its first call, so it needs no barrier to see the change.
    let is_alone = shared.readers.iter().all(|&reader| READER.get().is_some_and(|own| ptr::eq(own, reader)));
    // If the system refuses the barrier, nothing shows that the context is unused, and it is never freed.
    if is_alone || barrier::heavy() {
        shared.doomed.insert(number, slot);
    }
    drop(shared);
    collect(number);
    true
}

/// Frees the context with this number if it is destroyed and no call uses it. Its finalizers run with no lock held.
#[cold]
fn collect(number: u64) {
    let mut shared = shared();
    if shared.doomed.contains_key(&number)
        && !shared.readers.iter().any(|reader| reader.holds(number))
        && let Some(slot) = shared.doomed.remove(&number)
    {
        let instance = slot.instance.swap(ptr::null_mut(), Relaxed);
        drop(shared);
        // SAFETY: by the first invariant it is a box. It was doomed after the barrier, so any call that found it has
        // been seen to end, and no later one finds it.
        drop(unsafe { Box::from_raw(instance) });
    }
}
