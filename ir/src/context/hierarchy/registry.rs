//! The dialects, kinds and relations that one context has been told of, and the questions they answer.
//!
//! Everything here only grows, so a failed change is undone by cutting each list back. Supertypes are
//! kept by name and models by id, so neither waits for a dialect, and order cannot matter.

use crate::{
    context::descriptor::{Facts, Place},
    declare::{
        definition::{Definition, Name},
        dialect::{DialectInfo, DialectModel},
    },
    handle::type_id::{Named, TypeId},
    storage::models::{Model, ModelIndex},
};
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;
use std::{iter, sync::Arc};

type Map<K, V> = indexmap::IndexMap<K, V, FxBuildHasher>;

#[derive(Default)]
pub(crate) struct Registry {
    pub(super) compiled: Map<&'static str, &'static DialectInfo>,
    pub(super) runtime: Map<TypeId, Arc<Definition>>,
    pub(super) runtime_names: Map<Name<'static>, TypeId>,
    pub(super) runtime_dialects: Map<String, ()>,
    /// From a kind to its supertype, except where one dialect declares both.
    pub(super) supertypes: Map<Name<'static>, Name<'static>>,
    /// The reverse, to one of the kinds that name the supertype.
    pub(super) subtypes: Map<Name<'static>, Name<'static>>,
    /// By kind and interface.
    pub(super) models: Map<(TypeId, TypeId), Model>,
    /// The interfaces that occur in `models`.
    pub(super) attached: Map<TypeId, ()>,
    pub(super) dialect_models: Map<(String, std::any::TypeId), DialectModel>,
    /// The kinds that have a descriptor.
    pub(super) described: Vec<Place>,
}

/// How long each of a registry's lists was.
pub(super) struct Mark([usize; 9]);

impl Registry {
    pub(super) fn mark(&self) -> Mark {
        Mark([
            self.compiled.len(),
            self.runtime.len(),
            self.runtime_names.len(),
            self.runtime_dialects.len(),
            self.supertypes.len(),
            self.subtypes.len(),
            self.models.len(),
            self.attached.len(),
            self.dialect_models.len(),
        ])
    }

    pub(super) fn undo(&mut self, Mark(lens): Mark) {
        self.compiled.truncate(lens[0]);
        self.runtime.truncate(lens[1]);
        self.runtime_names.truncate(lens[2]);
        self.runtime_dialects.truncate(lens[3]);
        self.supertypes.truncate(lens[4]);
        self.subtypes.truncate(lens[5]);
        self.models.truncate(lens[6]);
        self.attached.truncate(lens[7]);
        self.dialect_models.truncate(lens[8]);
    }

    pub(super) fn has_dialect(&self, name: &str) -> bool {
        self.compiled.contains_key(name) || self.runtime_dialects.contains_key(name)
    }

    /// The loaded kind of this name.
    pub(super) fn find<'r>(&'r self, name: &Name<'_>) -> Option<&'r Arc<Definition>> {
        let compiled = self.compiled.get(name.dialect()).and_then(|dialect| dialect.find(name));
        let names: &Map<Name<'_>, TypeId> = &self.runtime_names;
        compiled.map(|listed| listed.kind).or_else(|| self.runtime.get(names.get(name)?))
    }

    /// The kind of this id, loaded or not, and where its descriptor goes.
    pub(super) fn locate(&self, id: TypeId) -> Option<(&Arc<Definition>, Place)> {
        match id.named() {
            Named::Compiled(number) => Some((Definition::numbered(number)?, Place::Compiled(number))),
            _ => self.runtime.get_full(&id).map(|(position, _, kind)| (kind, Place::Runtime(position as u32))),
        }
    }

    /// The supertype that a loaded dialect declares for the kind of this name.
    pub(super) fn declared_supertype(&self, name: &Name<'_>) -> Option<&'static Name<'static>> {
        Some(&self.compiled.get(name.dialect())?.find(name)?.supertype?.name)
    }

    /// The names above `name`, nearest first, loaded or not.
    pub(super) fn ancestors<'r>(&'r self, name: &Name<'static>) -> impl Iterator<Item = &'r Name<'static>> + use<'r> {
        let supertype = |name: &Name<'static>| self.supertypes.get(name).or_else(|| self.declared_supertype(name));
        iter::successors(supertype(name), move |name| supertype(name))
    }

    /// The model of `interface` that `kind` has itself, by declaration or attachment.
    pub(super) fn own_model(&self, kind: &Definition, interface: TypeId) -> Option<Model> {
        let declared = kind.models.iter().find(|model| model.interface().id() == interface);
        declared.or_else(|| self.models.get(&(kind.id, interface))).copied()
    }

    pub(super) fn facts(&self, kind: &Definition) -> Facts {
        let ancestors: SmallVec<[&Definition; 4]> =
            self.ancestors(&kind.name).map_while(|name| self.find(name).map(|ancestor| &**ancestor)).collect();
        let has = |models: &[Model], id| models.iter().any(|model| model.interface().id() == id);

        let mut models = SmallVec::<[Model; 8]>::new();
        for owner in iter::once(kind).chain(ancestors.iter().copied()) {
            let attached = self.attached.keys().filter_map(|&interface| self.models.get(&(owner.id, interface)));
            for model in owner.models.iter().chain(attached) {
                if !has(&models, model.interface().id()) {
                    models.push(*model);
                }
            }
        }
        // A model counts from when the kind has the interface's super-interfaces too.
        let offered = models.clone();
        models.retain(|model| model.interface().supers.iter().all(|&id| has(&offered, id)));
        models.sort_by_key(|model| model.interface().name);

        Facts {
            models: ModelIndex::new(&models),
            supertypes: ancestors.iter().map(|ancestor| ancestor.id).collect(),
            interfaces: models.iter().map(|model| model.interface().id()).collect(),
        }
    }
}
