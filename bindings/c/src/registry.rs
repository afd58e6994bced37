//! The contexts that C holds, and the way from its numbers and references to them.

use crate::{
    boundary::live::{self, Guard},
    foreign::ForeignKinds,
};
use irkind::{AnyHandle, AsHandle, Context, OpaqueRef, RefError};
use irkind_bindings::{Failure, IrkStatus, Result};
use irkind_builtin::Blob;
use std::{collections::HashMap, sync::Mutex};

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
    /// The data of the resources that C has borrowed, by address. Rust code may give a resource other data.
    pub(crate) blobs: Mutex<HashMap<(usize, usize), Blob>>,
}

impl IrkContext {
    pub(crate) fn insert(instance: Instance) -> Self {
        let number = instance.ctx.number();
        live::insert(instance);
        Self { number }
    }

    #[inline(always)]
    pub(crate) fn get(self) -> Result<Guard> {
        live::protect(self.number).ok_or_else(|| self.missing())
    }

    pub(crate) fn remove(self) -> Result<()> {
        if live::remove(self.number) { Ok(()) } else { Err(self.missing()) }
    }

    #[cold]
    fn missing(self) -> Failure {
        if self.number == 0 {
            IrkStatus::NullContext.because("the context is null")
        } else if Context::was_issued(self.number) {
            IrkStatus::DestroyedContext.because("the context has been destroyed")
        } else {
            IrkStatus::GarbageContext.because("the context is garbage: it was never created")
        }
    }
}

impl IrkRef {
    #[inline(always)]
    pub(crate) fn new<'c>(value: impl AsHandle<'c>) -> Self {
        let OpaqueRef { context, index, check } = value.as_handle().export();
        Self { context, index, check }
    }

    #[inline(always)]
    fn opaque(self) -> OpaqueRef {
        OpaqueRef { context: self.context, index: self.index, check: self.check }
    }

    #[inline(always)]
    pub(crate) fn is_null(self) -> bool {
        self == Self::default()
    }

    /// Its value as a `T`, which must be of `ctx`.
    #[inline(always)]
    pub(crate) fn resolve<'c, T: AsHandle<'c>>(self, ctx: &'c Context) -> Result<T> {
        match ctx.resolve(self.opaque()) {
            Ok(value) => Ok(value),
            Err(error) => Err(self.refused(error)),
        }
    }

    #[cold]
    fn refused(self, error: RefError) -> Failure {
        match error {
            // A context that is destroyed but still in use counts as gone.
            RefError::OtherContext if !live::contains(self.context) => RefError::DroppedContext.into(),
            error => error.into(),
        }
    }

    /// The context that it names.
    #[inline(always)]
    pub(crate) fn owner(self) -> Result<Guard> {
        live::protect(self.context).ok_or_else(move || self.orphaned())
    }

    #[cold]
    fn orphaned(self) -> Failure {
        self.opaque().check().err().unwrap_or(RefError::DroppedContext).into()
    }

    /// Lends its value to `read`.
    #[inline(always)]
    pub(crate) fn with<T>(self, read: impl FnOnce(AnyHandle<'_>) -> Result<T>) -> Result<T> {
        read(self.resolve(&self.owner()?.ctx)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use irkind_builtin::StringAttr;

    fn status<T>(result: Result<T>) -> IrkStatus {
        result.map_or_else(|failure| failure.status(), |_| IrkStatus::Ok)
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

        assert_eq!(reference.opaque().check(), Ok(()));
        drop(in_use);
        assert_eq!(reference.opaque().check(), Err(RefError::DroppedContext));
    }

    #[test]
    fn many_contexts_are_told_apart_as_their_slots_are_reused() {
        let create = |count| (0..count).map(|_| IrkContext::insert(Instance::default())).collect::<Vec<_>>();
        let mut contexts = create(300);
        let removed: Vec<_> = contexts.extract_if(.., |ctx| ctx.number % 3 != 0).collect();
        removed.iter().for_each(|ctx| ctx.remove().unwrap());
        contexts.extend(create(300));

        assert!(removed.iter().all(|ctx| status(ctx.get()) == IrkStatus::DestroyedContext));
        assert!(contexts.iter().all(|ctx| ctx.get().unwrap().ctx.number() == ctx.number));
        contexts.iter().for_each(|ctx| ctx.remove().unwrap());
    }
}
