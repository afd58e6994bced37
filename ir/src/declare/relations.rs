//! The traits that lead from a kind's Rust type to its `static`, its dialect and its supertype.

use crate::{AnyKind, Definition, Dialect, RootMarker, TypeId, handle::type_id::Identified};
use std::sync::Arc;

/// A compiled kind, abstract or not. A kind's handle type with the lifetime `'static` implements it, and so stands
/// for the kind.
pub trait Declared: Sized + 'static {
    /// Whether its values are attributes or types.
    type Root: RootMarker;
    /// Its `static`.
    const STATIC: AnyKind;
    /// Whether it has no values of its own.
    const IS_ABSTRACT: bool;
}

#[diagnostic::do_not_recommend]
impl<K: Declared> Identified for K {
    fn identify() -> TypeId {
        Definition::of(K::STATIC).id
    }
}

/// A compiled abstract kind.
#[diagnostic::on_unimplemented(message = "`{Self}` is not an abstract kind, so it cannot be a supertype")]
pub trait Abstract: Declared {}

/// Implemented by a dialect for each kind that it lists.
#[diagnostic::on_unimplemented(
    message = "the dialect `{Self}` does not list `{K}`",
    label = "add it to the dialect's `kinds(..)`"
)]
pub trait Lists<K>: Dialect {}

/// Leads to the definition of `S`, which must be fit to be the supertype of a kind of the root `R`.
pub fn supertype<R, S: Abstract<Root = R>>() -> &'static Arc<Definition> {
    Definition::of(S::STATIC)
}
