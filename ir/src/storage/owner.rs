//! The pointer inside a `Context`, and the copy of it through which a descriptor finds its context.
//!
//! Invariant: the `StatePointer` that `new` returned is the only one that is dropped. The others are inside descriptors,
//! which the context's state owns, so none outlives the state.

use crate::{Context, Descriptor, context::State};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::{mem::ManuallyDrop, ptr::NonNull};

/// A `Box<State>`, except that other pointers to the state stay valid when it moves.
#[derive(PartialEq, Eq)]
pub(crate) struct StatePointer(NonNull<State>);

// SAFETY: it is a `Box<State>` as far as threads are concerned, and the bound asks what a box would.
unsafe impl Send for StatePointer where State: Send {}
// SAFETY: as above.
unsafe impl Sync for StatePointer where State: Sync {}
impl UnwindSafe for StatePointer {}
impl RefUnwindSafe for StatePointer {}

impl StatePointer {
    pub(crate) fn new(state: Box<State>) -> Self {
        Self(NonNull::from(Box::leak(state)))
    }

    pub(crate) fn state(&self) -> &State {
        // SAFETY: by the invariant the state is alive, and nothing borrows it mutably before the drop.
        unsafe { self.0.as_ref() }
    }

    /// Keeps the descriptor that `make` supplies, unless its kind has one. Every descriptor is stored here.
    pub(crate) fn store_descriptor(&self, make: impl FnOnce(ContextLink) -> Descriptor) -> &Descriptor {
        let link = ContextLink(ManuallyDrop::new(Context(Self(self.0))));
        self.state().descriptors.insert(Box::new(make(link)))
    }
}

impl Drop for StatePointer {
    fn drop(&mut self) {
        // SAFETY: by the invariant this is the original, and no borrow of it is left. The destructors that run now
        // are those of `'static` values, which hold no handle of this context.
        drop(unsafe { Box::from_raw(self.0.as_ptr()) });
    }
}

/// A descriptor's way back to its context. It must go into the descriptor that it was made for, and nowhere else.
pub(crate) struct ContextLink(ManuallyDrop<Context>);

impl ContextLink {
    #[inline(always)]
    pub(crate) fn get(&self) -> &Context {
        &self.0
    }

    /// A second link, for a descriptor that this link's descriptor owns.
    pub(crate) fn for_inner_descriptor(&self) -> Self {
        Self(ManuallyDrop::new(Context(StatePointer(self.0.0.0))))
    }
}
