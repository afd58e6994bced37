//! The bodies of recursive kinds. A body is staged first, and then set once. Bodies that were staged together are
//! all set, or none is.
//!
//! Invariants:
//! - A storage whose descriptor is recursive has a `Cell` just before its header, in the same piece of arena.
//! - That cell is null, or points to a `Body<K>` for the value's kind `K` in an arena of the value's context.
//!   A body is *closed* for the same reasons as parameters: see `uniquer`.

use super::{arena::Arena, uniquer::Interned};
use crate::{
    context::Context,
    declare::kind::{Body, BodyPart, Recursive, Stored},
    error::{Error, ErrorKind, Result},
    handle::AnyHandle,
    param::{Copier, Param},
    sync::{AtomicUsize, Mutex, unpoisoned},
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::{
    alloc::Layout,
    ptr::NonNull,
    sync::atomic::{
        AtomicPtr,
        Ordering::{Acquire, Release},
    },
};

type Cell = AtomicPtr<()>;

/// Room for a storage of this layout, with an empty cell right before it.
pub(super) fn room_with_cell(arena: &Arena, storage: Layout) -> NonNull<u8> {
    let (whole, offset) = Layout::new::<Cell>().extend(storage).expect("a storage fits in the address space");
    // SAFETY: `offset` is within the room and leaves space for a cell. A storage is aligned at least as a pointer.
    unsafe {
        let room = arena.allocate(whole).add(offset);
        room.cast::<Cell>().sub(1).write(Cell::default());
        room
    }
}

#[inline]
fn cell(value: AnyHandle<'_>) -> Option<&Cell> {
    // SAFETY: the first invariant.
    value.descriptor().is_recursive().then(|| unsafe { &*value.raw().storage().cast::<Cell>().sub(1) })
}

/// A pointer to a body of some kind.
#[derive(Clone, Copy)]
struct Erased(NonNull<()>);

impl Erased {
    fn store<K: Recursive>(body: Body<'_, K>, to: &Copier<'_>) -> Result<Self> {
        Ok(Self(to.arena().place(<K as Stored<BodyPart>>::copy(body, to)?).cast()))
    }

    /// # Safety
    /// It must be a `Body<K>` whose arena and context outlive `'c`.
    unsafe fn read<'c, K: Recursive>(self) -> Body<'c, K> {
        // SAFETY: the caller's promise. `'static` stands in for the body's own lifetime, which has no name.
        <K as Stored<BodyPart>>::shorten(unsafe { self.0.cast::<Body<'static, K>>().read() })
    }

    /// # Safety
    /// It must be a live `Body<K>`.
    unsafe fn copy<K: Recursive>(self, to: &Copier<'_>) -> Result<Self> {
        // SAFETY: the caller's promise.
        Self::store::<K>(unsafe { self.read::<K>() }, to)
    }

    /// # Safety
    /// Both must be a live `Body<K>`.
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
        // SAFETY: the second invariant.
        current(self.handle().erase()).map(|body| unsafe { body.read::<K>() })
    }

    /// Sets the body, or checks it against the one that is set.
    pub fn set_body(self, body: Body<'_, K>) -> Result<()> {
        let mut staged = Staged::new(self.handle().context());
        staged.add(self, body)?;
        staged.commit()
    }
}

/// The values of a context that have got a body, in order. It tells a `Replacer` which of its answers are outdated.
#[derive(Default)]
pub(crate) struct BodyLog {
    /// Each value's `Raw::key`. Bodies are set under this lock.
    keys: Mutex<Vec<usize>>,
    len: AtomicUsize,
}

impl BodyLog {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len.load(Acquire)
    }

    /// Whether `test` holds for any key from `start` to `end`.
    pub(crate) fn any(&self, start: usize, end: usize, test: impl Fn(&usize) -> bool) -> bool {
        start < end && unpoisoned(self.keys.lock())[start..end].iter().any(test)
    }
}

/// Bodies that are verified, but not set yet. They take none of the context's memory until `commit`.
pub(crate) struct Staged<'c> {
    ctx: &'c Context,
    /// `None` stands for a value that was offered the body that it has already.
    bodies: FxHashMap<AnyHandle<'c>, Option<StagedBody>>,
    arena: Arena,
}

/// A body, and the functions of its kind.
#[derive(Clone, Copy)]
struct StagedBody {
    body: Erased,
    copy: unsafe fn(Erased, &Copier<'_>) -> Result<Erased>,
    same: unsafe fn(Erased, Erased) -> bool,
}

impl<'c> Staged<'c> {
    #[inline]
    pub(crate) fn new(ctx: &'c Context) -> Self {
        Self { ctx, bodies: FxHashMap::default(), arena: Arena::default() }
    }

    /// Whether `add` has accepted a body for `value`, be it new or equal to the one that is set.
    #[allow(dead_code)]
    pub(crate) fn has_met(&self, value: AnyHandle<'c>) -> bool {
        self.bodies.contains_key(&value)
    }

    /// Stages `body` for `value`. If `value` has a body or a staged one already, it only checks that they are equal.
    pub(crate) fn add<K: Recursive>(&mut self, value: Interned<'c, K>, body: Body<'_, K>) -> Result<()> {
        let target = self.ctx.adopt(value.handle().erase())?;
        crate::ensure!(cell(target).is_some(), "`{}` is not declared with a body", target.descriptor());
        let staged = self.bodies.get(&target).and_then(|staged| Some(staged.as_ref()?.body));
        if let Some(known) = staged.or_else(|| current(target)) {
            // SAFETY: the staged and the set body of this value are both of its kind, and alive.
            if !Param::same(unsafe { known.read::<K>() }, <K as Stored<BodyPart>>::shorten(body)) {
                return Err(conflict(target));
            }
            self.bodies.entry(target).or_insert(None);
            return Ok(());
        }
        let about = |error: Error| error.about(target.descriptor());
        let body = Erased::store::<K>(body, &Copier::new(self.ctx, &self.arena)).map_err(about)?;
        // SAFETY: it was just stored as a `Body<K>`.
        K::verify_body(value, unsafe { body.read::<K>() }).map_err(about)?;
        self.bodies.insert(target, Some(StagedBody { body, copy: Erased::copy::<K>, same: Erased::same::<K> }));
        Ok(())
    }

    /// Gives every value its body. If one of them has got a different body meanwhile, it gives none.
    #[inline]
    pub(crate) fn commit(&mut self) -> Result<()> {
        if self.bodies.is_empty() {
            return Ok(());
        }
        let arena = self.ctx.shared().lanes.take();
        let checkpoint = arena.checkpoint();
        let outcome = self.set_all(&arena);
        if outcome != Ok(true) {
            // SAFETY: no body was set, so nothing points to the copies.
            unsafe { arena.rewind(checkpoint) };
        }
        outcome.map(drop)
    }

    /// Copies the bodies to `arena`, which is the context's, and sets them. Returns whether it set any.
    fn set_all(&mut self, arena: &Arena) -> Result<bool> {
        let (to, log) = (Copier::new(self.ctx, arena), &self.ctx.shared().bodies);
        let mut copies = SmallVec::<[_; 2]>::new();
        for (value, staged) in self.bodies.drain().filter_map(|(value, staged)| Some((value, staged?))) {
            // SAFETY: `copy` is for the kind of this body, which is alive in `self.arena`.
            copies.push((value, unsafe { (staged.copy)(staged.body, &to) }?, staged.same));
        }
        while !copies.is_empty() {
            let mut keys = unpoisoned(log.keys.lock());
            if copies.iter().all(|&(value, ..)| !has_body(value)) {
                for (value, body, _) in copies {
                    cell(value).expect("`add` checked it").store(body.0.as_ptr(), Release);
                    keys.push(value.raw().key());
                }
                log.len.store(keys.len(), Release);
                return Ok(true);
            }
            // Another thread was first with some of them. Comparing may run a user's code, so leave the lock.
            drop(keys);
            for (value, ours, same) in std::mem::take(&mut copies) {
                match current(value) {
                    None => copies.push((value, ours, same)),
                    // SAFETY: `same` is for this value's kind, and both bodies are this value's.
                    Some(theirs) if unsafe { same(ours, theirs) } => {}
                    Some(_) => return Err(conflict(value)),
                }
            }
        }
        Ok(false)
    }
}

fn conflict(value: AnyHandle<'_>) -> Error {
    ErrorKind::SecondBody { value: format!("{value:?}") }.into()
}
