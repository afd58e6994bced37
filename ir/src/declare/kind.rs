//! The traits that a kind's declaration implements, and the way into the uniquer.
//!
//! They are all safe: a wrong implementation gives wrong answers and nothing worse.

use super::{
    definition::{Declaration, Definition},
    numbering::Slot,
};
use crate::{
    context::{Context, descriptor::Descriptor},
    error::Result,
    handle::{AnyHandle, Handle, RootMarker, type_id::TypeId},
    param::{Copier, Param},
    storage::uniquer::{Interned, KindSource, unique},
    text::{
        parse::{Parser, error::ParseError},
        printer::Printer,
    },
};

/// Names the type of a kind's parameters, or of its body, for every lifetime. `Part` says which of the two.
pub trait Stored<Part>: 'static {
    /// The type, with the lifetime `'a`.
    type At<'a>: Param<'a>;

    /// Forwards to [`Param::copy`].
    fn copy<'b>(value: Self::At<'_>, to: &Copier<'b>) -> Result<Self::At<'b>>;

    /// Returns `value`, which compiles only if the type is covariant.
    fn shorten<'short, 'long: 'short>(value: Self::At<'long>) -> Self::At<'short>;
}

/// The part of a value that it is uniqued by.
pub enum Identity {}
/// The part of a value that is set later.
pub enum BodyPart {}

/// The parameters of `K`.
pub type Params<'a, K> = <K as Stored<Identity>>::At<'a>;
/// The body of `K`.
pub type Body<'a, K> = <K as Stored<BodyPart>>::At<'a>;

/// A compiled kind, abstract or not. A kind's handle type with the lifetime `'static` implements it, and so stands
/// for the kind.
pub trait Declared: Sized + 'static {
    /// Whether its values are attributes or types.
    type Root: RootMarker;

    /// The `static` that identifies it and holds its number.
    fn slot() -> &'static Slot<Self, std::sync::Arc<Definition>>;

    /// Its name, dialect, supertype and interfaces.
    fn declare() -> Declaration;
}

/// A compiled abstract kind.
#[diagnostic::on_unimplemented(message = "`{Self}` is not an abstract kind, so it cannot be a supertype")]
pub trait Abstract: Declared {
    /// Its handle type, with any lifetime.
    type Handle<'c>;

    /// The same value as this abstract kind, with no check. The caller knows that its kind declares this supertype.
    fn of_descendant(handle: Handle<'_, Self::Root>) -> Self::Handle<'_>;
}

/// A kind that has values.
pub trait Kind: Declared + Stored<Identity> {
    /// Checks the parameters of a new value.
    #[inline]
    fn verify(_descriptor: &Descriptor, _params: Params<'_, Self>) -> Result<()> {
        Ok(())
    }

    /// Makes the parameters canonical and passes them to [`intern`].
    #[inline(always)]
    fn build<'c>(ctx: &'c Context, params: Params<'_, Self>) -> Result<Interned<'c, Self>> {
        intern(ctx, params)
    }

    /// Makes a value from parameters that a `Replacer` has changed. The result may be of another kind.
    #[inline]
    fn fold<'c>(ctx: &'c Context, params: Params<'_, Self>) -> Result<AnyHandle<'c>> {
        Self::build(ctx, params).map(|value| value.handle().erase())
    }
}

/// Prints and parses the part of a kind's text that follows its name.
pub trait KindText: Kind {
    /// Prints the text of `value`.
    fn print<'a>(value: Interned<'a, Self>, printer: &mut Printer<'a>);

    /// Parses the text, and makes the value.
    fn parse<'a>(parser: &mut Parser<'a>) -> Result<Interned<'a, Self>, ParseError>;
}

/// A kind with a body.
pub trait Recursive: Kind + Stored<BodyPart> {
    /// Checks a body before it is set.
    fn verify_body(_value: Interned<'_, Self>, _body: Body<'_, Self>) -> Result<()> {
        Ok(())
    }
}

/// The value of `K` with exactly these parameters.
#[inline(always)]
pub fn intern<'c, K: Kind>(ctx: &'c Context, params: Params<'_, K>) -> Result<Interned<'c, K>> {
    unique(ctx, params, KindSource::Compiled(kind_id::<K>))
}

/// Names `K` in an error of its builder.
#[cold]
pub fn builder_error<K: Declared>(ctx: &Context, error: crate::Error) -> crate::Error {
    match ctx.descriptor(kind_id::<K>()) {
        Ok(descriptor) => error.about(descriptor),
        Err(_) => error,
    }
}

/// The id of `K`.
pub fn kind_id<K: Declared>() -> TypeId {
    Definition::of::<K>().id
}

/// `handle`, if it descends from the abstract kind `K`.
#[inline]
pub fn descendant<K: Abstract>(handle: AnyHandle<'_>) -> Option<Handle<'_, K::Root>> {
    handle.descriptor().descends_from_compiled(K::slot().state().number()).then(|| Handle::from_raw(handle.raw()))
}
