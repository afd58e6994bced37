//! The contexts that C holds, and the way from its numbers and references to them.
//!
//! A call clones its context's `Arc` and releases the lock at once. So no lock is held while a callback runs,
//! and a context that is destroyed during a call lives until that call ends.

use crate::{
    foreign::ForeignKinds,
    status::{Failure, IrkStatus, Result},
};
use irkind::{AnyHandle, AsHandle, Context, OpaqueRef, RefError};
use std::{
    collections::BTreeMap,
    sync::{Arc, PoisonError, RwLock, RwLockReadGuard},
};

/// A context. It is plain data, and any bits are safe to pass.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct IrkContext {
    /// Never zero, and never used for a second context.
    number: u64,
}

/// An attribute or a type. It is plain data that needs no freeing, and any bits are safe to pass. Two references
/// to one value have the same bytes, so they may be hashed and compared. All zeros is the null reference.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub struct IrkRef {
    /// The `number` of its context.
    context: u64,
    index: u32,
    check: u32,
}

/// A context and what the ABI keeps beside it.
#[derive(Default)]
pub(crate) struct Instance {
    pub(crate) ctx: Context,
    pub(crate) foreign: ForeignKinds,
}

struct Registry {
    live: BTreeMap<u64, Arc<Instance>>,
    /// The highest number given out. It serves only to choose between error messages.
    newest: u64,
}

static REGISTRY: RwLock<Registry> = RwLock::new(Registry { live: BTreeMap::new(), newest: 0 });

fn registry() -> RwLockReadGuard<'static, Registry> {
    REGISTRY.read().unwrap_or_else(PoisonError::into_inner)
}

fn find(number: u64) -> Option<Arc<Instance>> {
    registry().live.get(&number).cloned()
}

impl IrkContext {
    pub(crate) fn insert(instance: Instance) -> Self {
        let number = instance.ctx.number();
        let mut registry = REGISTRY.write().unwrap_or_else(PoisonError::into_inner);
        registry.newest = registry.newest.max(number);
        registry.live.insert(number, Arc::new(instance));
        Self { number }
    }

    pub(crate) fn get(self) -> Result<Arc<Instance>> {
        find(self.number).ok_or_else(|| self.missing())
    }

    pub(crate) fn remove(self) -> Result<Arc<Instance>> {
        let removed = REGISTRY.write().unwrap_or_else(PoisonError::into_inner).live.remove(&self.number);
        removed.ok_or_else(|| self.missing())
    }

    #[cold]
    fn missing(self) -> Failure {
        if self.number == 0 {
            IrkStatus::NullContext.because("the context is null")
        } else if self.number <= registry().newest {
            IrkStatus::DestroyedContext.because("the context has been destroyed")
        } else {
            IrkStatus::GarbageContext.because("the context is garbage: it was never created")
        }
    }
}

impl IrkRef {
    pub(crate) fn new<'c>(value: impl AsHandle<'c>) -> Self {
        let OpaqueRef { context, index, check } = value.as_handle().export();
        Self { context, index, check }
    }

    fn opaque(self) -> OpaqueRef {
        OpaqueRef { context: self.context, index: self.index, check: self.check }
    }

    /// Its value as a `T`, which must be of `ctx`.
    pub(crate) fn resolve<'c, T: AsHandle<'c>>(self, ctx: &'c Context) -> Result<T> {
        ctx.resolve(self.opaque()).map_err(|error| match error {
            // A context that is destroyed but still in use counts as gone.
            RefError::OtherContext if !registry().live.contains_key(&self.context) => RefError::DroppedContext.into(),
            error => error.into(),
        })
    }

    /// The context that it names.
    pub(crate) fn owner(self) -> Result<Arc<Instance>> {
        find(self.context).ok_or_else(|| self.opaque().check().err().unwrap_or(RefError::DroppedContext).into())
    }

    /// Lends its value to `read`.
    pub(crate) fn with<T>(self, read: impl FnOnce(AnyHandle<'_>) -> Result<T>) -> Result<T> {
        read(self.resolve(&self.owner()?.ctx)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use irkind_builtin::StringAttr;

    fn status<T>(result: Result<T>) -> IrkStatus {
        result.map_or_else(|failure| failure.status, |_| IrkStatus::Ok)
    }

    #[test]
    fn a_context_in_use_outlives_its_destruction_but_counts_as_gone() {
        let (ctx, other) = (IrkContext::insert(Instance::default()), Context::new());
        let in_use = ctx.get().unwrap();
        let name = StringAttr::get(&in_use.ctx, "main");
        let reference = IrkRef::new(name);
        assert_eq!(status(reference.resolve::<AnyHandle>(&other)), IrkStatus::OtherContext);

        assert_eq!(status(ctx.remove()), IrkStatus::Ok);
        assert_eq!(name.as_bytes(), b"main");
        assert_eq!(status(ctx.remove()), IrkStatus::DestroyedContext);
        assert_eq!(status(reference.owner()), IrkStatus::StaleRef);
        assert_eq!(status(reference.resolve::<AnyHandle>(&other)), IrkStatus::StaleRef);
        assert_eq!(Arc::strong_count(&in_use), 1);
    }
}
