//! Handles, and the markers that code needs in order to be generic over attributes and types.

pub(crate) mod cast;
pub(crate) mod detached;
pub(crate) mod map;
pub(crate) mod root;
pub(crate) mod type_id;
pub(crate) mod walk;

pub use cast::AsHandle;
pub use root::{AnyRoot, AttrRoot, Meets, RootMarker, TypeRoot};
pub use type_id::Identified;

use crate::{Context, Descriptor, storage::raw::Raw};
use std::marker::PhantomData;
use type_id::{Root, TypeId};

/// An attribute of any kind.
pub type Attribute<'c> = Handle<'c, AttrRoot>;
/// A type of any kind.
pub type Type<'c> = Handle<'c, TypeRoot>;
/// An attribute or a type, where either may turn up: in a walk, say.
pub type AnyHandle<'c> = Handle<'c, AnyRoot>;

/// One word that stands for a value in a [`Context`]. Write [`Attribute`], [`Type`] or [`AnyHandle`].
///
/// Equality is identity, and order goes by content. The handle of a kind or an interface dereferences to its root,
/// so it has these methods too. `Display` prints MLIR's syntax, except that a very large recursive value may be
/// printed as `!{ definitions in name }`, which only irkind reads. `Debug` prints at most 200 bytes and 16 levels.
///
/// ```
/// use irkind::{Attribute, Context};
/// use irkind_builtin::{ArrayAttr, StringAttr};
///
/// let ctx = Context::new();
/// let attr: Attribute = StringAttr::get(&ctx, "main").into();
/// assert!(attr.isa::<StringAttr>() && !attr.isa::<ArrayAttr>());
/// assert_eq!(attr.cast::<StringAttr>().as_bytes(), b"main");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Handle<'c, R>(Raw<'c>, PhantomData<fn() -> R>);

impl<'c, R: RootMarker> Handle<'c, R> {
    pub(crate) fn from_raw(raw: Raw<'c>) -> Self {
        Self(raw, PhantomData)
    }

    pub(crate) fn raw(self) -> Raw<'c> {
        self.0
    }

    /// The same value, with its root forgotten.
    pub fn erase(self) -> AnyHandle<'c> {
        Handle::from_raw(self.0)
    }

    /// What its context knows about its kind.
    pub fn descriptor(self) -> &'c Descriptor {
        self.0.descriptor()
    }

    /// The context that owns it.
    pub fn context(self) -> &'c Context {
        self.descriptor().context()
    }

    /// The id of its kind.
    pub fn kind_id(self) -> TypeId {
        self.descriptor().kind_id()
    }

    /// [`kind_id`](Self::kind_id) under MLIR's name. Where [`std::any::Any`] is imported, `value.type_id()` may call
    /// that trait's method instead.
    pub fn type_id(self) -> TypeId {
        self.kind_id()
    }

    /// Whether it is an attribute or a type.
    pub fn root(self) -> Root {
        R::ROOT.unwrap_or_else(|| self.descriptor().root())
    }
}

impl Identified for Attribute<'static> {
    fn identify() -> TypeId {
        Root::Attribute.type_id()
    }
}

impl Identified for Type<'static> {
    fn identify() -> TypeId {
        Root::Type.type_id()
    }
}
