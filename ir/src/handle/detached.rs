//! Handles with no lifetime, which check their context at run time instead.

use crate::{AsHandle, Context, DetachedRaw, Handle};
use std::{fmt, marker::PhantomData};

/// A handle with no lifetime, for a struct that owns the context too, or that must be `'static`.
///
/// It cannot read its value, so its order goes by address: that lasts while the context lives, and differs between runs.
///
/// ```
/// use irkind::{Context, Detached};
/// use irkind_builtin::StringAttr;
///
/// struct Module {
///     ctx: Context,
///     name: Detached<StringAttr<'static>>,
/// }
///
/// let ctx = Context::new();
/// let name = Detached::new(StringAttr::get(&ctx, "main"));
/// let module = Module { ctx, name };
/// assert_eq!(module.name.get(&module.ctx).unwrap().as_bytes(), b"main");
/// assert_eq!(module.name.get(&Context::new()), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Detached<H>(DetachedRaw, PhantomData<fn() -> H>);

impl<H: AsHandle<'static>> Detached<H> {
    /// Remembers `handle`, and the context that it belongs to.
    pub fn new<'c>(handle: impl AsHandle<'c, At<'static> = H>) -> Self {
        Self(handle.as_handle().0.detach(), PhantomData)
    }

    /// The handle again, or `None` if `ctx` is not its context.
    pub fn get<'c>(&self, ctx: &'c Context) -> Option<H::At<'c>> {
        AsHandle::from_handle(Handle::from_raw(self.0.attach(ctx)?))
    }
}

impl<H: AsHandle<'static>> fmt::Debug for Detached<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Detached<{}>", H::NAME)
    }
}
