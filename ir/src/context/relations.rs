//! What a kind has from its place in the hierarchy: its supertypes and its interfaces.
//!
//! All of it can grow while values are in use, and casts read it with no lock. `hierarchy::inherit` writes it, under
//! the registry's lock. The exception is `supertype_list`, a cache that `Descriptor::supertypes` fills without that lock.

use crate::{Descriptor, Model, RcuCell, TypeId, declare::definition::FLAGGED_KINDS};
use crate::{handle::type_id::Named, storage::models::ModelIndex, sync::AtomicBool};
use smallvec::SmallVec;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::{array, iter, sync::OnceLock};

#[repr(C)]
pub(crate) struct Relations {
    /// The method tables that casts find. A model's table is put here once the kind has the interface's super-interfaces too.
    pub(crate) tables: ModelIndex,
    /// For each kind with a number below `FLAGGED_KINDS`, whether it is an ancestor, so that `isa` of an abstract kind
    /// reads one byte. The last flag says whether there is any other ancestor.
    ancestors: [AtomicBool; FLAGGED_KINDS + 1],
    interfaces: RcuCell<Interfaces>,
    /// Set once both kinds are loaded. Each kind keeps only this link, so a chain of kinds takes linear memory.
    supertype: OnceLock<TypeId>,
    /// The list for `Descriptor::supertypes`, made when it is first asked for.
    pub(crate) supertype_list: OnceLock<Box<RcuCell<Vec<TypeId>>>>,
}

/// The models that a kind has itself or inherits.
pub(super) struct Interfaces {
    /// The interfaces that the kind can be cast to: those whose super-interfaces it has too.
    ids: SmallVec<[TypeId; 4]>,
    /// All the models, including those that wait for a super-interface, in the order of their interfaces' names.
    models: Vec<Model>,
}

impl Interfaces {
    /// A kind's `own` models, and those of its supertype for any other interface.
    pub(super) fn new(own: impl Iterator<Item = Model>, supertype: Option<&Descriptor>) -> Self {
        let has = |models: &[Model], id| models.iter().any(|model| model.interface().id() == id);
        let inherited = supertype.map_or(&[][..], |supertype| &supertype.relations.interfaces.get().models);
        let mut models = Vec::new();
        for model in own.chain(inherited.iter().copied()) {
            if !has(&models, model.interface().id()) {
                models.push(model);
            }
        }
        models.sort_by_key(|model| (model.interface().name, model.interface().number()));
        let is_complete = |model: &Model| model.interface().supers.iter().all(|&id| has(&models, id));
        let ids = models.iter().filter(|model| is_complete(model)).map(|model| model.interface().id()).collect();
        Self { ids, models }
    }

    /// Makes the models of `ids` visible to casts. Super-interfaces have lower numbers, so they come first.
    fn install(&self, tables: &ModelIndex) {
        let mut complete: SmallVec<[_; 8]> =
            self.models.iter().filter(|it| self.ids.contains(&it.interface().id())).collect();
        complete.sort_unstable_by_key(|model| model.interface().number());
        complete.into_iter().for_each(|model| tables.set(model));
    }
}

impl Relations {
    pub(super) fn new(interfaces: Interfaces, supertype: Option<&Descriptor>) -> Self {
        let tables = ModelIndex::default();
        interfaces.install(&tables);
        let relations = Self {
            tables,
            interfaces: RcuCell::new(interfaces),
            ancestors: array::from_fn(|_| AtomicBool::new(false)),
            supertype: OnceLock::new(),
            supertype_list: OnceLock::new(),
        };
        if let Some(supertype) = supertype {
            relations.descend_from(supertype);
        }
        relations
    }

    /// Links the kind to `supertype`, and takes on the ancestors that `supertype` has now. Returns whether that
    /// set a flag, which the kinds below then need too.
    pub(super) fn descend_from(&self, supertype: &Descriptor) -> bool {
        let own_flag = match self.supertype.get_or_init(|| supertype.kind_id()).named() {
            Named::Compiled(number) => FLAGGED_KINDS.min(number as usize),
            _ => FLAGGED_KINDS,
        };
        let mut grew = false;
        for (index, (ours, theirs)) in self.ancestors.iter().zip(&supertype.relations.ancestors).enumerate() {
            if (index == own_flag || theirs.load(Acquire)) && !ours.load(Acquire) {
                ours.store(true, Release);
                grew = true;
            }
        }
        grew
    }

    /// Publishes `interfaces` if they differ from the current ones, and returns whether they did.
    pub(super) fn set_interfaces(&self, interfaces: Interfaces) -> bool {
        let differs = interfaces.models != self.interfaces.get().models;
        if differs {
            interfaces.install(&self.tables);
            self.interfaces.set(interfaces);
        }
        differs
    }
}

impl Descriptor {
    /// Its direct supertype, as the hierarchy stands now.
    #[inline]
    pub fn supertype(&self) -> Option<&Self> {
        self.context().state().descriptors.get(*self.relations.supertype.get()?)
    }

    pub(crate) fn ancestors(&self) -> impl Iterator<Item = &Self> {
        iter::successors(self.supertype(), |kind| kind.supertype())
    }

    /// Its own and its inherited interfaces as they stand now, in the order of their names.
    #[inline]
    pub fn interfaces(&self) -> &[TypeId] {
        &self.relations.interfaces.get().ids
    }

    /// Whether `id` names this kind, its root, one of its supertypes or one of its interfaces.
    #[inline]
    pub fn is_a(&self, id: TypeId) -> bool {
        id == self.kind_id()
            || match id.named() {
                Named::Root(root) => root == self.root(),
                Named::Compiled(number) => self.descends_from_compiled(number),
                Named::Interface(number) => self.relations.tables.table(number).is_some(),
                Named::Other => self.descends_from(id),
            }
    }

    /// Whether the compiled kind with this number is one of its supertypes.
    #[inline]
    pub(crate) fn descends_from_compiled(&self, number: u32) -> bool {
        match self.relations.ancestors[..FLAGGED_KINDS].get(number as usize) {
            Some(flag) => flag.load(Acquire),
            None => self.descends_from(TypeId::compiled(number)),
        }
    }

    /// Whether a kind with no flag of its own is one of its supertypes.
    #[cold]
    fn descends_from(&self, id: TypeId) -> bool {
        self.relations.ancestors[FLAGGED_KINDS].load(Acquire) && self.ancestors().any(|kind| kind.kind_id() == id)
    }
}
