//! The marker types that tell attributes from types at compile time.

use crate::{Handle, Root};

/// Marks a [`Handle`] as an attribute.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum AttrRoot {}
/// Marks a [`Handle`] as a type.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum TypeRoot {}
/// Marks a [`Handle`] as either.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum AnyRoot {}

/// [`AttrRoot`], [`TypeRoot`] or [`AnyRoot`].
pub trait RootMarker: Copy + Eq + std::hash::Hash + 'static {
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

/// Says that a value of the root `Self` may also be of the root `R`. A cast between other roots does not compile.
#[diagnostic::on_unimplemented(message = "an attribute is never a type, nor a type an attribute")]
pub trait Meets<R> {}

impl<R: RootMarker> Meets<R> for AnyRoot {}
impl Meets<AttrRoot> for AttrRoot {}
impl Meets<AnyRoot> for AttrRoot {}
impl Meets<TypeRoot> for TypeRoot {}
impl Meets<AnyRoot> for TypeRoot {}

/// Says that every value of the root `R` is also of the root `Self`.
#[diagnostic::on_unimplemented(message = "an attribute is never a type, nor a type an attribute")]
pub trait Includes<R: RootMarker>: RootMarker {
    /// The same value, with the wider root in its type.
    fn widen(handle: Handle<'_, R>) -> Handle<'_, Self> {
        Handle::from_raw(handle.0)
    }
}

impl<R: RootMarker> Includes<R> for AnyRoot {}
impl Includes<AttrRoot> for AttrRoot {}
impl Includes<TypeRoot> for TypeRoot {}
