//! The bodies of recursive kinds. A body is set once, and takes no part in its owner's identity.
//!
//! A body is stored as a value of its own, of a hidden kind whose only parameter is the body. So it is copied, checked
//! and compared as any value is, and its owner holds just a handle.
//!
//! Readers take no lock, so a body cannot be taken back. A load therefore *stages* the bodies that it meets, and sets
//! them all once it has succeeded. Until then, only code on the load's own thread sees them.

use crate::sync::{AtomicUsize, Mutex};
use crate::{AnyHandle, Context, DetachedRaw, ErrorKind, Handle, Result, RootMarker, unpoisoned};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};
use std::{mem::ManuallyDrop, sync::OnceLock, sync::atomic::AtomicBool};

/// Where a recursive value keeps its body. The kind's macro makes it the first of the value's cached fields.
#[derive(Default)]
pub struct BodyCell {
    /// It has nothing to drop. Saying so lets the cell lie in the value's storage.
    body: ManuallyDrop<OnceLock<Body>>,
    /// The body's `order`. If several loads have set the same body, it is the earliest of theirs.
    order: std::sync::atomic::AtomicUsize,
    /// Whether a change of the body is counted in [`Bodies::watched_changes`].
    pub(crate) is_watched: AtomicBool,
}

#[derive(Clone, Copy)]
pub(crate) struct Body {
    value: DetachedRaw,
    /// Its place among all the bodies of its context, in the order in which they were staged or set.
    order: usize,
    /// Whether its verifier read another body.
    reads_bodies: bool,
}

/// What a context keeps for the bodies of its values.
#[derive(Default)]
pub(crate) struct Bodies {
    /// Held while bodies are set, so that a group of them is set whole or not at all.
    pub(crate) lock: Mutex<()>,
    next_order: AtomicUsize,
    /// How often a watched value has got or lost a body. Whoever caches what it saw of bodies checks this.
    pub(crate) watched_changes: AtomicUsize,
}

/// The bodies that one load has staged, by their owners.
type StagedBodies = RefCell<FxHashMap<DetachedRaw, Body>>;

/// Lets a writer check a text as a new context would read it: while it is active, a body is hidden until a text gives it.
#[derive(Default)]
pub(crate) struct Replay {
    /// The number of the context whose bodies are hidden. It is zero while the replay is not active.
    pub(crate) context: Cell<u64>,
    /// The values whose bodies the texts have given, in order.
    pub(crate) given: RefCell<IndexSet<DetachedRaw, FxBuildHasher>>,
    pub(crate) hides_bodies: bool,
}

thread_local! {
    /// The loads on this thread that have staged a body. They may nest, and with coroutines end in any order.
    static LOADS: RefCell<Vec<Weak<StagedBodies>>> = const { RefCell::new(Vec::new()) };
    pub(crate) static REPLAY: RefCell<Weak<Replay>> = const { RefCell::new(Weak::new()) };
    /// Counts this thread's calls of `body`, to tell whether a verifier has made one.
    static BODY_READS: Cell<u32> = const { Cell::new(0) };
}

pub(crate) fn cell(owner: AnyHandle<'_>) -> Option<&BodyCell> {
    Some((owner.descriptor().definition.declared.body?.cell)(owner))
}

pub(crate) fn committed_body(owner: AnyHandle<'_>) -> Option<Body> {
    let cell = cell(owner)?;
    cell.body.get().map(|&body| Body { order: cell.order.load(Relaxed), ..body })
}

fn active_replay(owner: AnyHandle<'_>) -> Option<Rc<Replay>> {
    let replay = REPLAY.try_with(|replay| replay.borrow().upgrade()).ok()??;
    (replay.context.get() == owner.context().number()).then_some(replay)
}

fn is_hidden(owner: AnyHandle<'_>) -> bool {
    active_replay(owner)
        .is_some_and(|replay| replay.hides_bodies && !replay.given.borrow().contains(&owner.raw().detach()))
}

/// The body that this thread sees: the one that is set, or else one that a load has staged.
fn visible_body(owner: AnyHandle<'_>) -> Option<Body> {
    let staged = |load: &Weak<StagedBodies>| load.upgrade()?.borrow().get(&owner.raw().detach()).copied();
    committed_body(owner).or_else(|| LOADS.try_with(|loads| loads.borrow().iter().rev().find_map(staged)).ok()?)
}

/// The body of `owner`, if it is recursive and has one.
#[inline]
pub fn body(owner: AnyHandle<'_>) -> Option<AnyHandle<'_>> {
    if !owner.descriptor().is_recursive {
        return None;
    }
    BODY_READS.set(BODY_READS.get().wrapping_add(1));
    visible_body(owner).filter(|_| !is_hidden(owner))?.value.attach(owner.context()).map(AnyHandle::from_raw)
}

pub(crate) fn has_body(owner: AnyHandle<'_>) -> bool {
    owner.descriptor().is_recursive && visible_body(owner).is_some()
}

/// Runs a kind's code, and also returns whether it read a body. If it did, it may give another result at another time.
#[inline(always)]
pub(crate) fn noting_reads<T>(run: impl FnOnce() -> T) -> (T, bool) {
    let before = BODY_READS.get();
    (run(), BODY_READS.get() != before)
}

impl<R: RootMarker> Handle<'_, R> {
    /// Whether its verifier, or that of its body, has read a body. If any value of a stored form has, the bodies must be
    /// loaded in their [`body_order`](Self::body_order), and every other value made only when it is needed.
    pub(crate) fn reads_bodies(self) -> bool {
        self.raw().reads_bodies()
            || self.descriptor().is_recursive && visible_body(self.erase()).is_some_and(|body| body.reads_bodies)
    }

    /// If it has a body, a number that is greater for each later body of its context.
    pub(crate) fn body_order(self) -> Option<usize> {
        Some(visible_body(self.erase())?.order)
    }
}

/// Checks that `owner` may have `body`.
fn verified(owner: AnyHandle<'_>, body: AnyHandle<'_>) -> Result<Body> {
    let (kind, value) = (owner.descriptor(), body.raw().detach());
    let is_its_body = kind.body_kind().is_some_and(|kind| std::ptr::eq(kind, body.descriptor()));
    crate::ensure!(is_its_body, "`{kind}` is not declared with such a body");
    match visible_body(owner) {
        Some(known) if known.value != value => return Err(conflict(owner)),
        Some(known) if !is_hidden(owner) => return Ok(known),
        _ => {}
    }
    let verify = kind.definition.declared.body.and_then(|body| body.verify);
    let (outcome, reads_bodies) = noting_reads(|| verify.map_or(Ok(()), |verify| verify(owner, body)));
    outcome.map_err(|error| error.about(kind))?;
    Ok(Body { value, order: kind.context().state().bodies.next_order.fetch_add(1, Relaxed), reads_bodies })
}

/// Sets the body of `owner`, or checks `body` against the one that it has.
pub fn set_body(owner: AnyHandle<'_>, body: AnyHandle<'_>) -> Result<()> {
    owner.context().state().bodies.set_all(&[(owner, verified(owner, body)?)])
}

fn conflict(owner: AnyHandle<'_>) -> crate::Error {
    ErrorKind::SecondBody { value: format!("{owner:?}") }.into()
}

impl Bodies {
    /// Gives every owner its body. If one of them has got another body meanwhile, it gives none.
    fn set_all(&self, bodies: &[(AnyHandle<'_>, Body)]) -> Result<()> {
        let guard = unpoisoned(self.lock.lock());
        let differs = |&&(owner, new): &&(_, Body)| committed_body(owner).is_some_and(|old| old.value != new.value);
        if let Some(&(owner, _)) = bodies.iter().find(differs) {
            // The message prints the value, which runs a user's code.
            drop(guard);
            return Err(conflict(owner));
        }
        for (owner, body, cell) in bodies.iter().filter_map(|&(owner, body)| Some((owner, body, cell(owner)?))) {
            if cell.body.get().is_some() {
                cell.order.fetch_min(body.order, Relaxed);
            } else {
                cell.order.store(body.order, Relaxed);
                _ = cell.body.set(body);
                self.note_change(owner);
            }
        }
        Ok(())
    }

    fn note_change(&self, owner: AnyHandle<'_>) {
        if cell(owner).is_some_and(|cell| cell.is_watched.load(Acquire)) {
            self.watched_changes.fetch_add(1, AcqRel);
        }
    }
}

/// The bodies that one load has staged. Dropping it withdraws those that are not committed.
pub(crate) struct Staged<'c> {
    ctx: &'c Context,
    bodies: Option<Rc<StagedBodies>>,
}

impl<'c> Staged<'c> {
    pub(crate) fn new(ctx: &'c Context) -> Self {
        Self { ctx, bodies: None }
    }

    /// Stages `body` for `owner`. If `owner` has a body or a staged one already, the two must be equal.
    pub(crate) fn add(&mut self, owner: AnyHandle<'_>, body: AnyHandle<'_>) -> Result<()> {
        let owner = self.ctx.adopt_erased(owner)?;
        let body = verified(owner, body)?;
        active_replay(owner).map(|replay| replay.given.borrow_mut().insert(owner.raw().detach()));
        if committed_body(owner).is_none_or(|old| old.value != body.value) {
            let bodies = self.bodies.get_or_insert_with(|| {
                let bodies = Rc::default();
                // This fails only while the thread is ending. The bodies are then not seen until they are set.
                _ = LOADS.try_with(|loads| {
                    loads.borrow_mut().retain(|load| load.strong_count() > 0);
                    loads.borrow_mut().push(Rc::downgrade(&bodies));
                });
                bodies
            });
            bodies.borrow_mut().insert(owner.raw().detach(), body);
            self.ctx.state().bodies.note_change(owner);
        }
        Ok(())
    }

    /// Sets all the bodies, or none.
    #[inline]
    pub(crate) fn commit(&mut self) -> Result<()> {
        let Some(bodies) = self.bodies.take() else { return Ok(()) };
        self.ctx.state().bodies.set_all(&self.withdraw(&bodies))
    }

    #[cold]
    fn withdraw(&self, bodies: &StagedBodies) -> Vec<(AnyHandle<'c>, Body)> {
        let ctx = self.ctx;
        let attach = |(owner, body): (DetachedRaw, _)| Some((AnyHandle::from_raw(owner.attach(ctx)?), body));
        let withdrawn = bodies.take().into_iter().filter_map(attach);
        withdrawn.inspect(|&(owner, _)| ctx.state().bodies.note_change(owner)).collect()
    }
}

impl Drop for Staged<'_> {
    #[inline]
    fn drop(&mut self) {
        if let Some(bodies) = &self.bodies {
            self.withdraw(bodies);
        }
    }
}
