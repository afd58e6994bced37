//! What every handle type has in common, and the casts to and from the root handles.

use super::root::Meets;
use crate::{AnyHandle, Attribute, Error, ErrorKind, Handle, Result, Root, RootMarker, Type, TypeId};
use irkind_casting::{CastFrom, Castable, Isa};
use std::fmt;

/// Any handle: of a root, a kind, an abstract kind, a view or an interface. The macros implement it.
pub trait AsHandle<'c>: Copy + Send + Sync + 'c {
    /// Whether its values are attributes, types or either.
    type Root: RootMarker;
    /// The same handle type with another lifetime.
    type At<'d>: AsHandle<'d, Root = Self::Root>;
    /// How messages name it.
    const NAME: &'static str;
    /// The punctuation that its parser would read as more of it, if that comes right after its text.
    /// By default an attribute may go on with `: type`.
    #[doc(hidden)]
    const CONTINUES: &'static str = if matches!(Self::Root::ROOT, Some(Root::Type)) { "" } else { ":" };
    /// Gives the id of its kind, if it is the handle of one kind with values.
    #[doc(hidden)]
    const KIND: Option<fn() -> TypeId> = None;

    /// The same value as an [`Attribute`] or a [`Type`].
    fn as_handle(self) -> Handle<'c, Self::Root>;

    /// `handle` as this type, if it is one. Every cast to a type that a macro declares calls this.
    fn from_handle(handle: AnyHandle<'c>) -> Option<Self>;
}

impl<'c, R: RootMarker> Handle<'c, R> {
    /// Whether it is a `To`, or one of a tuple of them.
    pub fn isa<To: Isa<Self>>(self) -> bool {
        To::is_possible(&self)
    }

    /// [`isa`](Self::isa) for an id. Use it for a kind made at run time, which has no Rust type.
    pub fn is_a(self, id: TypeId) -> bool {
        self.descriptor().is_a(id)
    }

    /// The same value as a `To`, if it is one.
    pub fn dyn_cast<To: CastFrom<Self>>(self) -> Option<To> {
        To::try_cast_from(self).ok()
    }

    /// The same value as a `To`.
    ///
    /// # Panics
    /// If it is not one.
    #[track_caller]
    pub fn cast<To: CastFrom<Self>>(self) -> To {
        irkind_casting::cast::<To>(self)
    }

    /// The same value as a `To`.
    ///
    /// # Errors
    /// If it is not one. The error is an [`ErrorKind::WrongKind`], which a verifier can return as it is.
    pub fn require<To: AsHandle<'c>>(self) -> Result<To> {
        To::from_handle(self.erase()).ok_or_else(|| wrong_kind(To::NAME, self.erase()))
    }
}

/// The `Isa::is_possible` of every handle type that a macro declares.
pub fn is<'c, To: AsHandle<'c>, From: AsHandle<'c>>(from: &From) -> bool {
    To::from_handle(from.as_handle().erase()).is_some()
}

/// The `CastFrom::try_cast_from` of every handle type that a macro declares.
pub fn try_cast<'c, To: AsHandle<'c>, From: AsHandle<'c>>(from: From) -> Result<To, From> {
    To::from_handle(from.as_handle().erase()).ok_or(from)
}

/// The `==` of every handle type that a macro declares.
pub fn same<'c>(left: impl AsHandle<'c>, right: impl AsHandle<'c>) -> bool {
    left.as_handle().erase() == right.as_handle().erase()
}

#[cold]
pub(crate) fn wrong_kind(wanted: &str, found: AnyHandle<'_>) -> Error {
    let found = format!("`{found:?}` of the kind `{}`", found.descriptor());
    ErrorKind::WrongKind { wanted: format!("`{wanted}`"), found }.into()
}

impl<'c, R: RootMarker> AsHandle<'c> for Handle<'c, R> {
    type Root = R;
    type At<'d> = Handle<'d, R>;
    const NAME: &'static str = match R::ROOT {
        Some(Root::Attribute) => "Attribute",
        Some(Root::Type) => "Type",
        None => "AnyHandle",
    };

    fn as_handle(self) -> Self {
        self
    }

    fn from_handle(handle: AnyHandle<'c>) -> Option<Self> {
        R::ROOT.is_none_or(|root| root == handle.root()).then(|| Self::from_raw(handle.0))
    }
}

impl<'c, R: RootMarker, F: AsHandle<'c, Root: Meets<R>>> Isa<F> for Handle<'c, R> {
    fn is_possible(from: &F) -> bool {
        R::ROOT.is_none_or(|root| root == from.as_handle().root())
    }

    fn fmt_wanted(f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(<Self as AsHandle>::NAME)
    }
}

impl<'c, R: RootMarker, F: AsHandle<'c, Root: Meets<R>>> CastFrom<F> for Handle<'c, R> {
    fn try_cast_from(from: F) -> Result<Self, F> {
        if Self::is_possible(&from) { Ok(Self::from_raw(from.as_handle().0)) } else { Err(from) }
    }
}

impl<R: RootMarker> Castable for Handle<'_, R> {
    fn fmt_kind(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.descriptor(), f)
    }
}

impl<'c> From<Attribute<'c>> for AnyHandle<'c> {
    fn from(attr: Attribute<'c>) -> Self {
        attr.erase()
    }
}

impl<'c> From<Type<'c>> for AnyHandle<'c> {
    fn from(ty: Type<'c>) -> Self {
        ty.erase()
    }
}
