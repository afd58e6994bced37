//! The bodies of recursive kinds: staged first, then set once, several at a time or not at all.
//!
//! Invariants:
//! - A storage whose descriptor is recursive has a `Cell` just before its header, in the same piece of arena.
//! - That cell is null, or points to a `Body<K>` for the value's kind `K` in an arena of the value's context.
//!   The body is *closed* for the reason that parameters are: see `uniquer`.

use super::{arena::Arena, owner::Context, uniquer::Interned};
use crate::{
    declare::kind::{Body, BodyPart, Recursive, Stored},
    error::{ErrorKind, Result},
    handle::AnyHandle,
    param::{Copier, Param},
    sync::unpoisoned,
};
use rustc_hash::FxHashMap;
use std::{
    collections::hash_map::Entry,
    mem::{MaybeUninit, offset_of},
    ptr::NonNull,
    sync::atomic::{
        AtomicPtr,
        Ordering::{Acquire, Release},
    },
};

type Cell = AtomicPtr<()>;

/// Places `storage`, which starts with a header, after an empty cell.
pub(super) fn place_with_cell<S>(arena: &Arena, storage: S) -> NonNull<S> {
    #[repr(C)]
    struct WithRoom<S>(MaybeUninit<Cell>, S);
    let whole = arena.place(WithRoom(MaybeUninit::uninit(), storage));
    // SAFETY: the room and any padding lie right before the storage, which is aligned as a pointer at least.
    unsafe {
        let storage = whole.byte_add(offset_of!(WithRoom<S>, 1));
        storage.cast::<Cell>().sub(1).write(Cell::default());
        storage.cast()
    }
}

#[inline]
fn cell(value: AnyHandle<'_>) -> Option<&Cell> {
    // SAFETY: the first invariant.
    value.descriptor().is_recursive().then(|| unsafe { &*value.raw().storage().cast::<Cell>().sub(1) })
}

#[derive(Clone, Copy)]
struct Erased(NonNull<()>);

impl Erased {
    /// # Safety
    /// It must be a `Body<K>` of a context that outlives `'c`.
    unsafe fn read<'c, K: Recursive>(self) -> Body<'c, K> {
        // SAFETY: the caller's promise; `'static` stands in for the context's life.
        <K as Stored<BodyPart>>::shorten(unsafe { self.0.cast::<Body<'static, K>>().read() })
    }

    /// # Safety
    /// As for `read`, for both.
    unsafe fn same<K: Recursive>(self, other: Self) -> bool {
        // SAFETY: the caller's promise.
        unsafe { Param::same(self.read::<K>(), other.read::<K>()) }
    }
}

#[inline]
fn current(value: AnyHandle<'_>) -> Option<Erased> {
    NonNull::new(cell(value)?.load(Acquire)).map(Erased)
}

#[inline]
pub(crate) fn has_body(value: AnyHandle<'_>) -> bool {
    current(value).is_some()
}

impl<'c, K: Recursive> Interned<'c, K> {
    /// The body, once it is set.
    pub fn body(self) -> Option<Body<'c, K>> {
        // SAFETY: the invariant.
        current(self.handle().erase()).map(|body| unsafe { body.read::<K>() })
    }

    /// Sets the body, or checks it against the one that is set.
    pub fn set_body(self, body: Body<'_, K>) -> Result<()> {
        let mut staged = Staged::new(self.handle().context());
        staged.add(self, body)?;
        staged.commit()
    }
}

/// Bodies that are verified and stored, but that no value has yet.
pub(crate) struct Staged<'c> {
    ctx: &'c Context,
    bodies: FxHashMap<AnyHandle<'c>, (Erased, Same)>,
}

type Same = unsafe fn(Erased, Erased) -> bool;

impl<'c> Staged<'c> {
    pub(crate) fn new(ctx: &'c Context) -> Self {
        Self { ctx, bodies: FxHashMap::default() }
    }

    pub(crate) fn add<K: Recursive>(&mut self, value: Interned<'c, K>, body: Body<'_, K>) -> Result<()> {
        let (ctx, target) = (self.ctx, self.ctx.adopt(value.handle().erase())?);
        crate::ensure!(cell(target).is_some(), "`{}` is not declared with a body", target.descriptor());
        if let Some(known) = self.bodies.get(&target).map(|staged| staged.0).or_else(|| current(target)) {
            // SAFETY: staged and set bodies of this value are both of its kind and context.
            let same = Param::same(unsafe { known.read::<K>() }, <K as Stored<BodyPart>>::shorten(body));
            return if same { Ok(()) } else { Err(conflict(target)) };
        }
        let store = || {
            ctx.check_owns(body)?;
            K::verify_body(value, body)?;
            ctx.shared().arenas.with(|arena| {
                let stored = <K as Stored<BodyPart>>::copy(body, &Copier::new(ctx, arena))?;
                Ok(Erased(arena.place(stored).cast()))
            })
        };
        let stored = store().map_err(|error: crate::Error| error.about(target.descriptor()))?;
        self.bodies.insert(target, (stored, Erased::same::<K>));
        Ok(())
    }

    /// Gives every value its body, unless one of them has got another meanwhile.
    #[inline]
    pub(crate) fn commit(&mut self) -> Result<()> {
        while !self.bodies.is_empty() {
            let lock = unpoisoned(self.ctx.shared().setting_bodies.lock());
            let taken: Vec<_> = self.bodies.keys().filter_map(|&value| Some((value, current(value)?))).collect();
            if taken.is_empty() {
                for (value, (body, _)) in self.bodies.drain() {
                    cell(value).expect("`add` checked it").store(body.0.as_ptr(), Release);
                }
            }
            // Comparing may run a user's code, so it happens outside the lock.
            drop(lock);
            for (value, theirs) in taken {
                if let Entry::Occupied(entry) = self.bodies.entry(value) {
                    let (ours, same) = entry.remove();
                    // SAFETY: `same` is for this value's kind, and both bodies are this value's.
                    if !unsafe { same(ours, theirs) } {
                        return Err(conflict(value));
                    }
                }
            }
        }
        Ok(())
    }
}

fn conflict(value: AnyHandle<'_>) -> crate::Error {
    ErrorKind::SecondBody { value: format!("{value:?}") }.into()
}
