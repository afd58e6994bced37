//! Who owns a context's heap part.
//!
//! Invariant: the `Context` that `new` returned is the only owner. The others are aliases inside
//! descriptors, which the heap part owns, so no alias outlives what it points to.

use crate::{
    context::{
        Shared,
        descriptor::{Descriptor, Facts, Place},
    },
    declare::definition::Definition,
};
use std::{
    mem::ManuallyDrop,
    panic::{RefUnwindSafe, UnwindSafe},
    ptr::NonNull,
    sync::Arc,
};

/// Owns and uniques attributes and types, and knows the dialects that define them.
///
/// Everything works through `&Context`, from any number of threads. Values live until it drops.
///
/// ```
/// use irkind::Context;
/// use irkind_builtin::StringAttr;
///
/// let ctx = Context::new();
/// let name = StringAttr::get(&ctx, "main");
/// assert_eq!(name, StringAttr::get(&ctx, "main"));
/// assert_eq!(name.context(), &ctx);
/// ```
#[derive(PartialEq, Eq)]
pub struct Context(NonNull<Shared>);

// SAFETY: a `Context` is a `Box<Shared>` that tolerates aliases, and the bound holds `Shared` to it.
unsafe impl Send for Context where Shared: Send {}
// SAFETY: as above.
unsafe impl Sync for Context where Shared: Sync {}
impl UnwindSafe for Context {}
impl RefUnwindSafe for Context {}

impl Context {
    /// An empty context, with no dialect loaded.
    pub fn new() -> Self {
        Self(NonNull::from(Box::leak(Box::new(Shared::new()))))
    }

    #[inline]
    pub(crate) fn shared(&self) -> &Shared {
        // SAFETY: by the invariant the heap part is alive, and nothing borrows it mutably before the drop.
        unsafe { self.0.as_ref() }
    }

    /// The descriptor at `place`, made now if there is none. Every descriptor is made here.
    pub(crate) fn store_descriptor(&self, place: Place, definition: Arc<Definition>, facts: Facts) -> &Descriptor {
        let alias = Alias(ManuallyDrop::new(Self(self.0)));
        let cell = self.shared().descriptors.cell(place);
        cell.get_or_init(|| Box::new(Descriptor::new(alias, definition, facts)))
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: only the owner is dropped, and no borrow of it is left. The destructors that run now
        // are those of `'static` values, which hold no handle of this context.
        drop(unsafe { Box::from_raw(self.0.as_ptr()) });
    }
}

/// A descriptor's way back to its context.
pub(crate) struct Alias(ManuallyDrop<Context>);

impl Alias {
    #[inline]
    pub(crate) fn get(&self) -> &Context {
        &self.0
    }
}
