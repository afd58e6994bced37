//! The traits that an interface's declaration implements, and sets of models to attach.

use super::numbering::{Numbering, Slot};
use crate::{AnyHandle, AsHandle, Handle, Model, Root, RootMarker, TypeId, handle::Identified};

/// An attribute or type interface. The interface's value type with the lifetime `'static` implements it, and so
/// stands for the interface.
pub trait Interface: AsHandle<'static> {
    /// A struct with a function pointer for each method.
    type Table: Sync + 'static;

    /// The macro defines this constant in terms of the same constant of each super-interface. Interfaces that extend
    /// each other in a circle then make a cycle of constants, which the compiler refuses.
    const EXTENDS_NO_CYCLE: () = ();

    /// The `static` that identifies it and holds its number.
    fn slot() -> &'static Slot<Self, InterfaceInfo>;

    /// Its super-interfaces.
    fn extends() -> Vec<&'static InterfaceInfo>;
}

/// What is true of an interface in every context.
pub struct InterfaceInfo {
    number: u32,
    pub(crate) name: &'static str,
    pub(crate) root: Option<Root>,
    /// Direct and indirect super-interfaces.
    pub(crate) supers: Vec<TypeId>,
}

static INTERFACES: Numbering<InterfaceInfo> = Numbering::new(0);

impl InterfaceInfo {
    /// The information of `I`.
    pub fn of<I: Interface>() -> &'static Self {
        INTERFACES.get_or_number(&I::slot().0, false, || {
            let supers = I::extends().iter().flat_map(|info| info.supers.iter().copied().chain([info.id()])).collect();
            move |number| Self { number, name: I::NAME, root: I::Root::ROOT, supers }
        })
    }

    pub(crate) fn by_number(number: u32) -> Option<&'static Self> {
        INTERFACES.get(number)
    }

    pub(crate) fn number(&self) -> u32 {
        self.number
    }

    /// Its id.
    pub fn id(&self) -> TypeId {
        TypeId::interface(self.number)
    }
}

/// `handle` and its kind's table for `I`, if it has one.
pub fn implementor<I: Interface>(handle: AnyHandle<'_>) -> Option<(Handle<'_, I::Root>, &'static I::Table)> {
    Some((Handle::from_raw(handle.raw()), handle.descriptor().relations.tables.get::<I>()?))
}

/// Casts `handle` to an `H` that it is known to be: the `Self` type of the model that was found for it, or a supertype
/// or an interface that its kind declares.
pub fn receiver<'c, H: AsHandle<'c>>(handle: Handle<'c, H::Root>) -> H {
    H::from_handle(handle.erase()).expect("a kind has its declared relations, and only models that are for it")
}

/// The default of an interface trait's last type parameter. It marks an `impl` by the crate that owns the kind or the
/// interface. A crate that owns neither names a type of its own there, which satisfies Rust's orphan rule.
#[derive(Debug)]
pub enum Owner {}

/// Says that the `impl` of the interface `I` by `Via` is listed in a kind, a dialect or an extension. An interface's
/// trait requires this, so that an `impl` that no cast could ever find does not compile.
#[diagnostic::on_unimplemented(
    message = "this `impl` of `{I}` for `{Self}` is never registered",
    label = "not registered",
    note = "list the interface in the kind's `implements(..)`, or attach it in a dialect or an extension"
)]
pub trait Registered<I, Via> {}

/// Implemented by an interface's value for itself and for each of its super-interfaces.
pub trait Extends<I> {}

#[diagnostic::do_not_recommend]
impl<I, V: Extends<I>> Registered<I, Owner> for V {}

/// Models of interfaces for kinds that are declared elsewhere. [`extension`](crate::extension) implements
/// it, and [`Context::attach`](crate::Context::attach) applies it.
pub trait Extension: 'static {
    #[doc(hidden)]
    fn attachments() -> Vec<Attachment>;
}

/// A model, and the kind or root that its `impl` is for.
#[derive(Clone, Copy)]
pub struct Attachment {
    pub(crate) target: TypeId,
    pub(crate) model: Model,
}

impl Attachment {
    /// `model`, for the values that cast to `H`.
    pub fn new<H: Identified>(model: Model) -> Self {
        Self { target: TypeId::of::<H>(), model }
    }
}
