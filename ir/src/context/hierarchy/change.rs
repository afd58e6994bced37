//! Changes to the hierarchy: each takes the one lock, and happens whole or not at all.
//!
//! No user code runs here. Declarations are evaluated before the lock is taken.

use super::registry::Registry;
use crate::{
    declare::{
        definition::{Definition, Name},
        dialect::{DialectInfo, DialectModel, name_taken},
    },
    error::{ErrorKind, Result},
    storage::{models::Model, owner::Context},
    sync::unpoisoned,
};
use smallvec::{SmallVec, smallvec};
use std::{ptr, sync::Arc};

pub(crate) struct Change<'r> {
    registry: &'r mut Registry,
    /// The kinds whose facts may have changed, and with them their descendants'.
    touched: Vec<Arc<Definition>>,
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
        let shared = self.shared();
        let mut registry = unpoisoned(shared.registry.write());
        let (mark, loaded) = (registry.mark(), registry.compiled.len());
        let mut change = Change { registry: &mut registry, touched: Vec::new() };
        let (outcome, touched) = (steps(&mut change), change.touched);
        if outcome.is_err() {
            registry.undo(mark);
            return outcome;
        }

        if registry.compiled[loaded..].values().any(|dialect| dialect.syntax.is_some()) {
            let mut dialects: SmallVec<[_; 4]> = registry.compiled.values().collect();
            dialects.sort_by_key(|dialect| dialect.name);
            shared.syntaxes.set(dialects.iter().filter_map(|dialect| dialect.syntax).collect());
        }
        let stale = if touched.iter().any(|kind| kind.is_abstract()) {
            registry.described.clone()
        } else {
            touched.iter().filter_map(|kind| Some(registry.locate(kind.id)?.1)).collect()
        };
        for descriptor in stale.into_iter().filter_map(|place| shared.descriptors.get(place)) {
            let facts = registry.facts(&descriptor.definition);
            if facts != *descriptor.facts.get() {
                descriptor.facts.set(facts);
            }
        }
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
        if let Some(fault) = &dialect.fault {
            return Err(fault.clone());
        }
        // With nothing said of its names yet, which is the common case, there is nothing to check.
        if self.registry.runtime_dialects.contains_key(dialect.name) || !self.registry.supertypes.is_empty() {
            for listed in &dialect.kinds {
                self.admit(listed.kind)?;
                if let Some(supertype) = listed.supertype {
                    self.set_supertype(&listed.kind.name, &supertype.name)?;
                }
            }
        } else {
            for (kind, supertype) in dialect.outward.iter().filter_map(|listed| Some((listed.kind, listed.supertype?)))
            {
                self.set_supertype(&kind.name, &supertype.name)?;
            }
        }
        self.registry.compiled.insert(dialect.name, dialect);
        for attachment in &dialect.attachments {
            self.attach(attachment.target, attachment.model)?;
        }
        dialect.interfaces.iter().try_for_each(|model| self.attach_to_dialect(dialect.name, model))
    }

    pub(crate) fn define(&mut self, kind: &Arc<Definition>) -> Result<()> {
        self.admit(kind)?;
        self.registry.runtime.insert(kind.id, kind.clone());
        self.registry.runtime_names.insert(kind.name.clone(), kind.id);
        self.registry.runtime_dialects.insert(kind.name.dialect().into(), ());
        Ok(())
    }

    /// Checks a new kind against what was said of its name before.
    fn admit(&mut self, kind: &Arc<Definition>) -> Result<()> {
        if let Some(namesake) = self.registry.find(&kind.name) {
            return Err(name_taken(namesake, kind));
        }
        if let Some(subtype) = self.registry.subtypes.get(&kind.name) {
            check_abstract(subtype, kind)?;
            self.touched.push(kind.clone());
        }
        Ok(())
    }

    pub(super) fn set_supertype(&mut self, kind: &Name<'static>, supertype: &Name<'static>) -> Result<()> {
        let names = || (kind.to_string(), supertype.to_string());
        if kind.root != supertype.root {
            let (kind, supertype) = names();
            return Err(ErrorKind::MixedRoots { kind, supertype }.into());
        }
        match self.registry.ancestors(kind).next() {
            Some(current) if current == supertype => return Ok(()),
            Some(current) => {
                let (kind, proposed) = names();
                return Err(ErrorKind::SecondSupertype { kind, current: current.to_string(), proposed }.into());
            }
            None => {}
        }
        if kind == supertype || self.registry.ancestors(supertype).any(|ancestor| ancestor == kind) {
            let (kind, supertype) = names();
            return Err(ErrorKind::Cycle { kind, supertype }.into());
        }
        if let Some(supertype) = self.registry.find(supertype) {
            check_abstract(kind, supertype)?;
        }
        self.touched.extend(self.registry.find(kind).cloned());
        self.registry.supertypes.insert(kind.clone(), supertype.clone());
        self.registry.subtypes.entry(supertype.clone()).or_insert_with(|| kind.clone());
        Ok(())
    }

    pub(super) fn attach(&mut self, id: crate::TypeId, model: Model) -> Result<()> {
        let interface = model.interface();
        let is_root = matches!(id.named(), crate::handle::type_id::Named::Root(_));
        crate::ensure!(
            !is_root,
            "a model of `{}` is written for a root, so give it a kind with `attach_to`",
            interface.name
        );
        let kind = self.registry.locate(id).ok_or(ErrorKind::UnknownKind { id })?.0.clone();
        match self.registry.own_model(&kind, interface.id()) {
            Some(current) if current.provider().0 == model.provider().0 => Ok(()),
            Some(current) => Err(second_model(&kind.name, interface.name, current.provider().1, model.provider().1)),
            None => {
                self.registry.models.insert((id, interface.id()), model);
                self.registry.attached.insert(interface.id(), ());
                self.touched.push(kind);
                Ok(())
            }
        }
    }

    pub(super) fn attach_to_dialect(&mut self, dialect: &str, model: &DialectModel) -> Result<()> {
        let current =
            self.registry.dialect_models.entry((dialect.into(), model.key())).or_insert_with(|| model.clone());
        if current.provider.0 == model.provider.0 {
            return Ok(());
        }
        Err(second_model(&dialect, model.interface, current.provider.1, model.provider.1))
    }
}

fn check_abstract(kind: &Name<'_>, supertype: &Definition) -> Result<()> {
    if supertype.is_abstract() {
        return Ok(());
    }
    Err(ErrorKind::NotAbstract { kind: kind.to_string(), supertype: supertype.name.to_string() }.into())
}

fn second_model(owner: &dyn std::fmt::Display, interface: &str, current: &str, proposed: &str) -> crate::Error {
    let [interface, current, proposed] = [interface, current, proposed].map(String::from);
    ErrorKind::SecondModel { owner: owner.to_string(), interface, current, proposed }.into()
}
