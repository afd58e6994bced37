//! Changes to the hierarchy. Each takes the registry's lock, and happens whole or not at all.
//!
//! No user code runs here: declarations are evaluated before the lock is taken.

use super::registry::{Link, Registry};
use crate::{Context, Definition, DialectInfo, DialectModel, Error, ErrorKind, Model, Result, TypeId, unpoisoned};
use crate::{declare::dialect::name_taken, handle::type_id::Named};
use smallvec::{SmallVec, smallvec};
use std::{ptr, sync::Arc};

/// A change in progress. Its steps alter only the registry. Descriptors follow once all the steps have succeeded.
pub(crate) struct Change<'r> {
    pub(super) registry: &'r mut Registry,
    /// The kinds that got a supertype or a model.
    pub(super) touched: Vec<Arc<Definition>>,
    /// The entries of `Registry::links` that were overwritten, by index, for undoing the change.
    pub(super) overwritten: Vec<(usize, Option<Link>)>,
}

/// A dialect and all that it depends on, directly or not.
pub(super) fn with_dependencies(dialect: &'static DialectInfo) -> SmallVec<[&'static DialectInfo; 4]> {
    let mut all: SmallVec<[_; 4]> = smallvec![dialect];
    let mut next = 0;
    while let Some(&dialect) = all.get(next) {
        for dependency in dialect.dependencies.iter().map(|dependency| dependency()) {
            if !all.iter().any(|&known| ptr::eq(known, dependency)) {
                all.push(dependency);
            }
        }
        next += 1;
    }
    all
}

impl Context {
    /// Applies `steps`. If they succeed, every descriptor shows it before this returns.
    pub(crate) fn change(&self, steps: impl FnOnce(&mut Change<'_>) -> Result<()>) -> Result<()> {
        self.check_same_copy()?;
        let shared = self.state();
        let mut registry = unpoisoned(shared.registry.write());
        let (undo, loaded, defined) = (registry.checkpoint(), registry.compiled.len(), registry.runtime.len());
        let mut change = Change { registry: &mut registry, touched: Vec::new(), overwritten: Vec::new() };
        let (outcome, Change { touched, overwritten, .. }) = (steps(&mut change), change);
        if outcome.is_err() {
            overwritten.into_iter().rev().for_each(|(index, link)| registry.links[index] = link);
            undo(&mut registry);
            return outcome;
        }

        if registry.compiled[loaded..].values().any(|dialect| dialect.syntax.is_some()) {
            let mut dialects: SmallVec<[_; 4]> = registry.compiled.values().collect();
            dialects.sort_by_key(|dialect| dialect.name);
            shared.syntaxes.set(dialects.iter().filter_map(|dialect| dialect.syntax).collect());
        }
        for position in defined..registry.runtime.len() {
            let kind = registry.runtime[position].clone();
            self.descriptor_for(&mut registry, &kind);
        }
        touched.iter().for_each(|kind| self.inherit(&mut registry, kind));
        Ok(())
    }
}

impl Change<'_> {
    pub(super) fn load(&mut self, dialect: &'static DialectInfo) -> Result<()> {
        if let Some(&known) = self.registry.compiled.get(dialect.name) {
            let (name, first, second) = (dialect.name, known.origin, dialect.origin);
            let taken = || ErrorKind::NameTaken { name: name.into(), first: first.into(), second: second.into() };
            return if ptr::eq(known, dialect) { Ok(()) } else { Err(taken().into()) };
        }
        if let Some(error) = &dialect.error {
            return Err(error.clone());
        }
        // If the registry has no links at all and no run-time kind in this dialect, nothing can conflict with the
        // dialect's kinds. They then need no checks, and only their links to other dialects are recorded.
        let may_be_mentioned = self.registry.runtime_dialects.contains(dialect.name) || !self.registry.links.is_empty();
        if may_be_mentioned {
            dialect.kinds.iter().try_for_each(|listed| self.check_new_kind(listed.kind))?;
        }
        for listed in if may_be_mentioned { &dialect.kinds } else { &dialect.with_foreign_supertype } {
            if let Some(supertype) = listed.supertype {
                self.set_declared_supertype(&listed.kind.name, &supertype.name)?;
            }
        }
        self.registry.compiled.insert(dialect.name, dialect);
        for attachment in &dialect.attachments {
            self.attach(attachment.target, attachment.model)?;
        }
        dialect.interfaces.iter().try_for_each(|model| self.attach_to_dialect(dialect.name, model))
    }

    pub(crate) fn define(&mut self, kind: &Arc<Definition>) -> Result<()> {
        self.check_new_kind(kind)?;
        self.registry.runtime.insert(kind.id, kind.clone());
        self.registry.runtime_names.insert(kind.name.clone(), kind.id);
        self.registry.runtime_dialects.insert(kind.name.dialect().into());
        Ok(())
    }

    /// Checks that the name of a new kind is free, and that the supertypes declared for that name fit the kind.
    fn check_new_kind(&mut self, kind: &Definition) -> Result<()> {
        match self.registry.find(&kind.name) {
            Some(namesake) => Err(name_taken(namesake, kind)),
            None => self.receive_subtypes(kind),
        }
    }

    pub(crate) fn attach(&mut self, id: TypeId, model: Model) -> Result<()> {
        let interface = model.interface();
        let (name, is_root) = (interface.name, matches!(id.named(), Named::Root(_)));
        crate::ensure!(!is_root, "a model of `{name}` is written for a root, so give it a kind with `attach_to`");
        let kind = self.registry.definition(id).ok_or(ErrorKind::UnknownKind { id })?.clone();
        let current = self.registry.own_models(&kind).find(|model| model.interface().id() == interface.id());
        match current {
            Some(current) if current.provider.0 == model.provider.0 => Ok(()),
            Some(current) => Err(second_model(&kind.name, name, current.provider.1, model.provider.1)),
            None => {
                self.registry.models.insert((id, interface.id()), model);
                self.registry.attached.insert(interface.id());
                self.touched.push(kind);
                Ok(())
            }
        }
    }

    pub(super) fn attach_to_dialect(&mut self, dialect: &str, model: &DialectModel) -> Result<()> {
        let current = self
            .registry
            .dialect_models
            .entry((dialect.into(), (*model.object).type_id()))
            .or_insert_with(|| model.clone());
        if current.provider.0 == model.provider.0 {
            return Ok(());
        }
        Err(second_model(&dialect, model.interface, current.provider.1, model.provider.1))
    }
}

fn second_model(owner: &dyn std::fmt::Display, interface: &str, current: &str, proposed: &str) -> Error {
    let [interface, current, proposed] = [interface, current, proposed].map(String::from);
    ErrorKind::SecondModel { owner: owner.to_string(), interface, current, proposed }.into()
}
