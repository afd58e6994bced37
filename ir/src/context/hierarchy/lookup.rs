//! Finds descriptors and dialects by id and by name.

use super::registry::Registry;
use crate::{AnyKind, Context, Definition, Descriptor, ErrorKind, Name, OrPanic, Result, Root, SlotState, TypeId};
use crate::{sync::RwLockReadGuard, unpoisoned};
use std::{hash::Hasher, sync::Arc};

impl Context {
    pub(crate) fn registry(&self) -> RwLockReadGuard<'_, Registry> {
        self.check_same_copy().or_panic();
        unpoisoned(self.state().registry.read())
    }

    pub(crate) fn definition(&self, id: TypeId) -> Result<Arc<Definition>> {
        self.check_same_copy()?;
        Ok(self.registry().definition(id).ok_or(ErrorKind::UnknownKind { id })?.clone())
    }

    /// The descriptor of a kind or an abstract kind. The dialect of a compiled one is loaded if need be.
    ///
    /// # Errors
    /// If `id` names no kind, or a run-time kind of another context, or the dialect cannot be loaded.
    #[inline]
    pub fn descriptor(&self, id: TypeId) -> Result<&Descriptor> {
        self.check_same_copy()?;
        self.state().descriptors.get(id).map_or_else(|| self.first_descriptor(id), Ok)
    }

    /// The descriptor for the values of `kind`, whose slot is `slot`. The kind may be the hidden one of a body.
    #[inline]
    pub(crate) fn descriptor_of(&self, kind: AnyKind, slot: &SlotState) -> Result<&Descriptor> {
        if let Some(descriptor) = self.state().descriptors.get(TypeId::compiled(slot.number())) {
            return Ok(descriptor);
        }
        let owner = kind.0.parts().1.body_of;
        let descriptor = self.descriptor(Definition::of(owner.unwrap_or(kind)).id)?;
        Ok(owner.and(descriptor.body_kind()).unwrap_or(descriptor))
    }

    fn first_descriptor(&self, id: TypeId) -> Result<&Descriptor> {
        let kind = self.definition(id)?;
        if let Some(dialect) = kind.dialect() {
            self.load_info(dialect())?;
        }
        let mut registry = unpoisoned(self.state().registry.write());
        let listed = registry.find(&kind.name).is_some_and(|listed| listed.id == id);
        crate::ensure!(listed, "`{}` is not listed in its dialect", kind.name);
        Ok(self.descriptor_for(&mut registry, &kind))
    }

    /// The descriptor of the loaded kind or abstract kind called `dialect.mnemonic`.
    pub fn descriptor_named(&self, root: Root, name: &str) -> Option<&Descriptor> {
        let (dialect, mnemonic) = name.split_once('.')?;
        self.check_same_copy().or_panic();
        self.descriptor_in(root, dialect, mnemonic)
    }

    /// [`descriptor_named`](Self::descriptor_named), which takes no lock for a kind that it has found before. The
    /// context must be of this copy of the crate.
    pub(crate) fn descriptor_in(&self, root: Root, dialect: &str, mnemonic: &str) -> Option<&Descriptor> {
        let (descriptors, mut hasher) = (&self.state().descriptors, self.state().seed.hasher(root as usize));
        hasher.write(dialect.as_bytes());
        hasher.write(mnemonic.as_bytes());
        let known = descriptors.by_name.get().and_then(|ids| descriptors.get(*ids.get(hasher.finish())?.1));
        let has_name =
            |name: &str| name.strip_prefix(dialect).and_then(|rest| rest.strip_prefix('.')) == Some(mnemonic);
        known.filter(|kind| kind.root() == root && has_name(kind.name())).or_else(|| {
            let id = self.registry().find(&Name { root, text: [dialect, ".", mnemonic].concat().into() })?.id;
            let kind = self.descriptor(id).ok()?;
            descriptors.by_name.get_or_init(Box::default).insert(hasher.finish(), id);
            Some(kind)
        })
    }

    /// The names of the loaded dialects, and of those that have a kind made at run time, in order.
    pub fn dialects(&self) -> Vec<String> {
        let registry = self.registry();
        let mut names: Vec<_> = registry.compiled.keys().map(|&name| name.into()).collect();
        names.extend(registry.runtime_dialects.iter().cloned());
        names.sort();
        names.dedup();
        names
    }

    /// Whether [`dialects`](Self::dialects) has this name.
    pub fn has_dialect(&self, name: &str) -> bool {
        let registry = self.registry();
        registry.compiled.contains_key(name) || registry.runtime_dialects.contains(name)
    }

    /// The dialect interface `I`, which is a `dyn Trait`, of the dialect of this name.
    pub fn dialect_interface<I: ?Sized + 'static>(&self, dialect: &str) -> Option<&'static I> {
        let key = (dialect.to_owned(), std::any::TypeId::of::<&'static I>());
        self.registry().dialect_models.get(&key)?.object.downcast_ref().copied()
    }
}
