//! The root handles, and what every handle has in common.

pub(crate) mod type_id;

use crate::{
    context::descriptor::Descriptor,
    error::{Error, ErrorKind, Result},
    storage::{
        owner::Context,
        raw::{DetachedRaw, Raw},
    },
};
use irkind_casting::{CastFrom, Castable, Isa};
use std::{
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
};
use type_id::{Identified, Root, TypeId};

/// An attribute of any kind.
pub type Attribute<'c> = Handle<'c, AttrRoot>;
/// A type of any kind.
pub type Type<'c> = Handle<'c, TypeRoot>;
/// An attribute or a type, where either may turn up: in a walk, say.
pub type AnyHandle<'c> = Handle<'c, AnyRoot>;

/// One word that stands for a value in a [`Context`]. Write [`Attribute`], [`Type`] or [`AnyHandle`].
///
/// Equality is identity. The handle of a kind or an interface dereferences to its root, so these methods
/// serve them all. `Display` prints MLIR's syntax, and `Debug` the first 200 bytes of it.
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
#[repr(transparent)]
pub struct Handle<'c, R>(Raw<'c>, PhantomData<fn() -> R>);

/// Marks a [`Handle`] as an attribute.
pub enum AttrRoot {}
/// Marks a [`Handle`] as a type.
pub enum TypeRoot {}
/// Marks a [`Handle`] as either.
pub enum AnyRoot {}

/// [`AttrRoot`], [`TypeRoot`] or [`AnyRoot`].
pub trait RootMarker: 'static {
    /// The root, or `None` for either.
    const ROOT: Option<Root>;
}

impl RootMarker for AttrRoot {
    const ROOT: Option<Root> = Some(Root::Attribute);
}
impl RootMarker for TypeRoot {
    const ROOT: Option<Root> = Some(Root::Type);
}
impl RootMarker for AnyRoot {
    const ROOT: Option<Root> = None;
}

/// Roots between which a cast can succeed. Any other cast does not compile.
#[diagnostic::on_unimplemented(message = "an attribute is never a type, nor a type an attribute")]
pub trait Meets<R> {}

impl<R: RootMarker> Meets<R> for AnyRoot {}
impl Meets<AttrRoot> for AttrRoot {}
impl Meets<AnyRoot> for AttrRoot {}
impl Meets<TypeRoot> for TypeRoot {}
impl Meets<AnyRoot> for TypeRoot {}

/// A root that every value of the root `R` is on.
#[diagnostic::on_unimplemented(message = "an attribute is never a type, nor a type an attribute")]
pub trait Includes<R: RootMarker>: RootMarker + Sized {
    /// The same value.
    #[inline]
    fn widen(handle: Handle<'_, R>) -> Handle<'_, Self> {
        Handle::from_raw(handle.0)
    }
}

impl<R: RootMarker> Includes<R> for AnyRoot {}
impl Includes<AttrRoot> for AttrRoot {}
impl Includes<TypeRoot> for TypeRoot {}

/// Any handle: of a root, a kind, an abstract kind, a view or an interface. The macros implement it.
pub trait AsHandle<'c>: Copy + Send + Sync + 'c {
    /// The side that it is on.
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

    /// The test behind every cast to this type.
    fn from_handle(handle: AnyHandle<'c>) -> Option<Self>;
}

impl<'c, R: RootMarker> Handle<'c, R> {
    #[inline]
    pub(crate) fn from_raw(raw: Raw<'c>) -> Self {
        Self(raw, PhantomData)
    }

    #[inline]
    pub(crate) fn raw(self) -> Raw<'c> {
        self.0
    }

    /// The same value, with its root forgotten.
    #[inline]
    pub fn erase(self) -> AnyHandle<'c> {
        Handle::from_raw(self.0)
    }

    /// What its context knows about its kind.
    #[inline]
    pub fn descriptor(self) -> &'c Descriptor {
        self.0.descriptor()
    }

    /// The context that owns it.
    #[inline]
    pub fn context(self) -> &'c Context {
        self.descriptor().context()
    }

    /// The id of its kind.
    #[inline]
    pub fn type_id(self) -> TypeId {
        self.descriptor().type_id()
    }

    /// Whether it is an attribute or a type.
    #[inline]
    pub fn root(self) -> Root {
        R::ROOT.unwrap_or_else(|| self.descriptor().root())
    }

    /// Whether it is a `To`, or one of a tuple of them.
    #[inline]
    pub fn isa<To: Isa<Self>>(self) -> bool {
        To::is_possible(&self)
    }

    /// [`isa`](Self::isa) for an id, which is how a kind made at run time is named.
    pub fn is_a(self, id: TypeId) -> bool {
        self.descriptor().is_a(id)
    }

    /// The same value as a `To`, if it is one.
    #[inline]
    pub fn dyn_cast<To: CastFrom<Self>>(self) -> Option<To> {
        To::try_cast_from(self).ok()
    }

    /// The same value as a `To`.
    ///
    /// # Panics
    /// If it is not one.
    #[inline]
    #[track_caller]
    pub fn cast<To: CastFrom<Self>>(self) -> To {
        irkind_casting::cast::<To>(self)
    }

    /// The same value as a `To`.
    ///
    /// # Errors
    /// If it is not one: [`ErrorKind::WrongKind`], which suits a verifier.
    #[inline]
    pub fn require<To: AsHandle<'c>>(self) -> Result<To> {
        To::from_handle(self.erase()).ok_or_else(|| wrong_kind(To::NAME, self.erase()))
    }
}

#[cold]
fn wrong_kind(wanted: &str, found: AnyHandle<'_>) -> Error {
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

    #[inline]
    fn as_handle(self) -> Self {
        self
    }

    #[inline]
    fn from_handle(handle: AnyHandle<'c>) -> Option<Self> {
        R::ROOT.is_none_or(|root| root == handle.root()).then(|| Self::from_raw(handle.0))
    }
}

impl<'c, R: RootMarker, F: AsHandle<'c, Root: Meets<R>>> Isa<F> for Handle<'c, R> {
    #[inline]
    fn is_possible(from: &F) -> bool {
        R::ROOT.is_none_or(|root| root == from.as_handle().root())
    }

    fn fmt_wanted(f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(<Self as AsHandle>::NAME)
    }
}

impl<'c, R: RootMarker, F: AsHandle<'c, Root: Meets<R>>> CastFrom<F> for Handle<'c, R> {
    #[inline]
    fn try_cast_from(from: F) -> Result<Self, F> {
        let handle = from.as_handle();
        if R::ROOT.is_none_or(|root| root == handle.root()) { Ok(Self::from_raw(handle.0)) } else { Err(from) }
    }
}

impl<R: RootMarker> Castable for Handle<'_, R> {
    fn fmt_kind(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.descriptor(), f)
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

impl<'c> From<Attribute<'c>> for AnyHandle<'c> {
    #[inline]
    fn from(attr: Attribute<'c>) -> Self {
        attr.erase()
    }
}

impl<'c> From<Type<'c>> for AnyHandle<'c> {
    #[inline]
    fn from(ty: Type<'c>) -> Self {
        ty.erase()
    }
}

impl<R> Clone for Handle<'_, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for Handle<'_, R> {}

impl<R> PartialEq for Handle<'_, R> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<R> Eq for Handle<'_, R> {}

impl<R> Hash for Handle<'_, R> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

/// A handle with no lifetime, for a struct that owns the context too, or that must be `'static`.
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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Detached<H>(DetachedRaw, PhantomData<fn() -> H>);

impl<H: AsHandle<'static>> Detached<H> {
    /// Remembers `handle` and which context it is of.
    pub fn new<'c>(handle: impl AsHandle<'c, At<'static> = H>) -> Self {
        Self(handle.as_handle().0.detach(), PhantomData)
    }

    /// The handle again, or `None` if `ctx` is not its context.
    #[inline]
    pub fn get<'c>(&self, ctx: &'c Context) -> Option<H::At<'c>> {
        AsHandle::from_handle(Handle::from_raw(self.0.attach(ctx)?))
    }
}

impl<H: AsHandle<'static>> fmt::Debug for Detached<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Detached<{}>", H::NAME)
    }
}
