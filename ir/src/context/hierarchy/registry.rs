//! The dialects, kinds and relations that one context has been told of.
//!
//! Supertypes are kept by name, and models by id. So either may be given before or after the kind's dialect is loaded,
//! with the same result.

use crate::{Definition, DialectInfo, DialectModel, Error, Model, Name, TypeId, handle::type_id::Named};
use foldhash::fast::RandomState;
use indexmap::{IndexMap, IndexSet};
use std::{iter, sync::Arc};

/// Names may come from a user's input, so the hasher has a secret seed.
type Map<K, V> = IndexMap<K, V, RandomState>;
type Set<K> = IndexSet<K, RandomState>;

#[derive(Default)]
pub(crate) struct Registry {
    /// The loaded dialects.
    pub(crate) compiled: Map<&'static str, &'static DialectInfo>,
    /// The kinds that were defined at run time, by id and by name, and the dialects that their names mention.
    pub(crate) runtime: Map<TypeId, Arc<Definition>>,
    pub(super) runtime_names: Map<Name<'static>, TypeId>,
    pub(super) runtime_dialects: Set<String>,
    /// From a kind to its supertype, or to `None` if that was refused later. A link that a dialect declares between
    /// two of its own kinds may be left out.
    pub(crate) links: Map<Name<'static>, Option<Link>>,
    /// From a supertype to the kinds that are linked to it, or once were.
    pub(super) subtypes: Map<Name<'static>, Set<Name<'static>>>,
    /// Why links that were declared by name have been dropped.
    pub(crate) refusals: Vec<Error>,
    /// The models that were attached, by kind and interface.
    pub(super) models: Map<(TypeId, TypeId), Model>,
    /// The interfaces that occur in `models`.
    pub(super) attached: Set<TypeId>,
    pub(super) dialect_models: Map<(String, std::any::TypeId), DialectModel>,
    /// From a kind to those of its direct subtypes that have a descriptor.
    pub(super) children: Map<TypeId, Vec<TypeId>>,
}

/// A kind's supertype.
#[derive(Clone)]
pub(crate) struct Link {
    pub(crate) supertype: Name<'static>,
    /// Whether only `declare_supertype` asked for it. Such a link gives way if a kind turns out to contradict it.
    pub(super) by_name: bool,
}

/// Implements undoing for the lists that the steps of a change append to.
macro_rules! append_only {
    ($($list:ident),*) => {
        /// A function that cuts the lists back to the lengths that they have now.
        pub(super) fn checkpoint(&self) -> impl FnOnce(&mut Self) + use<> {
            // The pattern names every field, so a new one cannot be forgotten.
            let Self { $($list,)* children: _ } = self;
            $(let $list = $list.len();)*
            move |registry| { $(registry.$list.truncate($list);)* }
        }
    };
}

impl Registry {
    append_only! { compiled, runtime, runtime_names, runtime_dialects, links, subtypes, refusals, models, attached, dialect_models }

    /// The loaded kind of this name.
    pub(super) fn find<'r>(&'r self, name: &Name<'_>) -> Option<&'r Arc<Definition>> {
        let compiled = self.compiled.get(name.dialect()).and_then(|dialect| dialect.find(name));
        let names: &Map<Name<'_>, TypeId> = &self.runtime_names;
        compiled.map(|listed| listed.kind).or_else(|| self.runtime.get(names.get(name)?))
    }

    /// The kind of this id. A compiled one need not be loaded.
    pub(super) fn definition(&self, id: TypeId) -> Option<&Arc<Definition>> {
        match id.named() {
            Named::Compiled(number) => Definition::by_number(number),
            _ => self.runtime.get(&id),
        }
    }

    pub(super) fn link(&self, kind: &Name<'static>) -> Option<&Link> {
        self.links.get(kind)?.as_ref()
    }

    /// Whether `kind` or `supertype` is not loaded, so that a link between them has had no effect yet.
    pub(crate) fn is_pending(&self, kind: &Name<'_>, supertype: &Name<'_>) -> bool {
        self.find(kind).and(self.find(supertype)).is_none()
    }

    /// The name of the supertype of `kind`. Neither need be loaded.
    pub(super) fn supertype(&self, kind: &Name<'static>) -> Option<&Name<'static>> {
        let declared = || Some(&self.compiled.get(kind.dialect())?.find(kind)?.supertype?.name);
        self.link(kind).map(|link| &link.supertype).or_else(declared)
    }

    pub(super) fn loaded_supertype(&self, kind: &Definition) -> Option<&Arc<Definition>> {
        self.find(self.supertype(&kind.name)?)
    }

    /// `kind`, then its supertype, and so on, loaded or not.
    pub(super) fn self_and_ancestors<'r>(&'r self, kind: &'r Name<'static>) -> impl Iterator<Item = &'r Name<'static>> {
        iter::successors(Some(kind), |kind| self.supertype(kind))
    }

    /// Whether giving `kind` this supertype would make it its own ancestor.
    pub(super) fn closes_cycle(&self, kind: &Name<'static>, supertype: &Name<'static>) -> bool {
        // A kind with no subtypes is nobody's ancestor. Testing that first keeps a growing chain linear.
        let may_have_subtypes = self.subtypes.contains_key(kind) || self.compiled.contains_key(kind.dialect());
        kind == supertype || may_have_subtypes && self.self_and_ancestors(supertype).any(|ancestor| ancestor == kind)
    }

    /// The models that `kind` declares, and those that were attached to it.
    pub(super) fn own_models<'r>(&'r self, kind: &'r Definition) -> impl Iterator<Item = Model> {
        let attached = self.attached.iter().filter_map(|&interface| self.models.get(&(kind.id, interface)));
        kind.models.iter().chain(attached).copied()
    }
}
