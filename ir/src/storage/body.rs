//! The bodies of recursive kinds. A body is staged first, and then set once. Bodies that were staged together are
//! all set, or none is.
//!
//! Invariants:
//! - A storage whose descriptor is recursive has a `Cell` just before its header, in the same piece of arena.
//! - For a value of a `Kind<P, B>`, that cell is null or points to a `B` in an arena of the value's context.
//!   A body is *closed* for the same reasons as parameters: see `stored`.

use super::{
    arena::Arena,
    stored::{Copyable, Interned, Stored},
};
use crate::{
    context::Context,
    declare::kind::Kind,
    error::{Error, ErrorKind, Result},
    handle::{AnyHandle, AnyRoot, RootMarker},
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
    fn store<B: Copyable>(body: B::At<'_>, to: &Copier<'_>) -> Result<Self> {
        Ok(Self(to.arena().place(B::copy(body, to)?).cast()))
    }

    /// # Safety
    /// It must be a body of a `Kind<_, B>`. The result must not be used after the body's arena has dropped.
    #[inline]
    unsafe fn read<'a, B: Stored>(self) -> B::At<'a> {
        // SAFETY: the caller's promise. The kind has proved that `B::At` is covariant.
        unsafe { self.0.cast().read() }
    }

    /// # Safety
    /// It must be a live body of a `Kind<_, B>`.
    unsafe fn copy<B: Copyable>(self, to: &Copier<'_>) -> Result<Self> {
        // SAFETY: the caller's promise.
        Self::store::<B>(unsafe { self.read::<B>() }, to)
    }

    /// # Safety
    /// Both must be live bodies of a `Kind<_, B>`.
    unsafe fn same<B: Stored>(self, other: Self) -> bool {
        // SAFETY: the caller's promise.
        unsafe { Param::same(self.read::<B>(), other.read::<B>()) }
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

impl<P: Stored, B: Stored> Kind<P, B> {
    /// The body of `value`, once it is set.
    #[inline]
    pub fn body_of<R: RootMarker>(value: Interned<'_, R, P, B>) -> Option<B::At<'_>> {
        // SAFETY: the second invariant.
        current(value.handle().erase()).map(|body| unsafe { body.read::<B>() })
    }

    /// The body of `value`, which must be of this kind, once it is set.
    #[inline]
    pub fn body<'c>(&'static self, value: AnyHandle<'c>) -> Option<B::At<'c>> {
        Self::body_of(self.own::<AnyRoot>(value))
    }

    /// Sets the body of `value`, which must be of this kind, or checks it against the one that is set.
    pub fn set_body(&'static self, value: AnyHandle<'_>, body: B::At<'_>) -> Result<()>
    where
        B: Copyable,
    {
        let value = *self.own::<AnyRoot>(value).handle();
        set_or_rewind(value.context(), |to| {
            let copy = self.checked_copy(value, body, current(value), to)?;
            Ok(copy.map(|body| (value, body, Erased::same::<B> as Same)).into_iter().collect())
        })
    }

    /// A verified copy of `body` for `value`, which is of this kind. If `value` has the body `known` already, this only
    /// checks that the two are equal.
    fn checked_copy(
        &'static self,
        value: AnyHandle<'_>,
        body: B::At<'_>,
        known: Option<Erased>,
        to: &Copier<'_>,
    ) -> Result<Option<Erased>>
    where
        B: Copyable,
    {
        crate::ensure!(cell(value).is_some(), "`{}` is not declared with a body", value.descriptor());
        if let Some(known) = known {
            // SAFETY: the callers pass the staged or the set body of this value. Both are of its kind, and alive.
            let same = Param::same(unsafe { known.read::<B>() }, body);
            return if same { Ok(None) } else { Err(conflict(value)) };
        }
        let about = |error: Error| error.about(value.descriptor());
        let body = Erased::store::<B>(body, to).map_err(about)?;
        if let Some(verify) = self.functions.verify_body {
            // SAFETY: it was just stored as a `B`. The verifier knows nothing of its lifetime, so it cannot keep it.
            verify(value, unsafe { body.read::<B>() }).map_err(about)?;
        }
        Ok(Some(body))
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
        unpoisoned(self.keys.lock())[start..end].iter().any(test)
    }
}

/// Bodies that are verified, but not set yet. They take none of the context's memory until `commit`.
pub(crate) struct Staged<'c> {
    ctx: &'c Context,
    bodies: FxHashMap<AnyHandle<'c>, StagedBody>,
    arena: Arena,
}

/// A body, and the functions of its kind.
#[derive(Clone, Copy)]
struct StagedBody {
    body: Erased,
    copy: unsafe fn(Erased, &Copier<'_>) -> Result<Erased>,
    same: Same,
}

type Same = unsafe fn(Erased, Erased) -> bool;

/// Values of one context, each with a body in that context's arena, and the function that compares bodies of its kind.
type Copies<'c> = SmallVec<[(AnyHandle<'c>, Erased, Same); 2]>;

impl<'c> Staged<'c> {
    #[inline]
    pub(crate) fn new(ctx: &'c Context) -> Self {
        Self { ctx, bodies: FxHashMap::default(), arena: Arena::default() }
    }

    /// Stages `body` for `value`. If `value` has a body or a staged one already, it only checks that they are equal.
    pub(crate) fn add<P: Stored, B: Copyable>(
        &mut self,
        kind: &'static Kind<P, B>,
        value: AnyHandle<'c>,
        body: B::At<'_>,
    ) -> Result<()> {
        let target = self.ctx.adopt_erased(*kind.own(value).handle())?;
        let known = self.bodies.get(&target).map(|staged| staged.body).or_else(|| current(target));
        if let Some(body) = kind.checked_copy(target, body, known, &Copier::new(self.ctx, &self.arena))? {
            self.bodies.insert(target, StagedBody { body, copy: Erased::copy::<B>, same: Erased::same::<B> });
        }
        Ok(())
    }

    /// Gives every value its body. If one of them has got a different body meanwhile, it gives none.
    #[inline]
    pub(crate) fn commit(&mut self) -> Result<()> {
        if self.bodies.is_empty() {
            return Ok(());
        }
        set_or_rewind(self.ctx, |to| {
            // SAFETY: `copy` is for the kind of its body, which is alive in `self.arena`.
            let copy = |staged: StagedBody| unsafe { (staged.copy)(staged.body, to) };
            self.bodies.drain().map(|(value, staged)| Ok((value, copy(staged)?, staged.same))).collect()
        })
    }
}

/// Has `copy` put bodies in an arena of `ctx`, and sets them. If none is set, the arena takes them back.
#[inline]
fn set_or_rewind<'c>(ctx: &'c Context, copy: impl FnOnce(&Copier<'_>) -> Result<Copies<'c>>) -> Result<()> {
    let arena = ctx.state().lanes.take();
    let checkpoint = arena.checkpoint();
    let outcome = copy(&Copier::new(ctx, &arena)).and_then(|copies| set_all(&ctx.state().bodies, copies));
    if !matches!(outcome, Ok(true)) {
        // SAFETY: no body was set, so nothing points to the copies.
        unsafe { arena.rewind(checkpoint) };
    }
    outcome.map(drop)
}

/// Sets the bodies, and returns whether it set any.
fn set_all(log: &BodyLog, mut copies: Copies<'_>) -> Result<bool> {
    while !copies.is_empty() {
        let mut keys = unpoisoned(log.keys.lock());
        if copies.iter().all(|&(value, ..)| !has_body(value)) {
            for (value, body, _) in copies {
                cell(value).expect("`checked_copy` checked it").store(body.0.as_ptr(), Release);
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

fn conflict(value: AnyHandle<'_>) -> Error {
    ErrorKind::SecondBody { value: format!("{value:?}") }.into()
}
