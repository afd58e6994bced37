//! What a kind has from its place in the hierarchy: its supertypes and its interfaces.
//!
//! All of it can grow while values are in use, and casts read it with no lock. Only `hierarchy::inherit` writes it,
//! under the registry's lock.

use super::descriptor::{Descriptor, Place};
use crate::{
    handle::type_id::{Named, TypeId},
    storage::{
        models::{Model, ModelIndex},
        published::Published,
    },
    sync::AtomicU64,
};
use smallvec::SmallVec;
use std::{
    array, iter,
    sync::{
        OnceLock,
        atomic::Ordering::{Acquire, Release},
    },
};

/// Compiled kinds whose numbers fit this many words have a bit in `Facts::ancestors`.
const WORDS: usize = if cfg!(loom) { 1 } else { 12 };

#[repr(C)]
pub(crate) struct Facts {
    interfaces: Published<Interfaces>,
    /// A bit for each compiled supertype, by its number, so that `isa` of an abstract kind is one test.
    ancestors: [AtomicU64; WORDS],
    /// Set once both kinds are loaded. Each kind keeps only this link, so a chain of kinds takes linear memory.
    supertype: OnceLock<Place>,
    /// The list for `Descriptor::supertypes`, made when it is first asked for.
    lineage: OnceLock<Box<Published<Lineage>>>,
}

/// All the supertypes of a kind, nearest first, and the place of the last of them, or of the kind if it has none.
struct Lineage {
    ids: Vec<TypeId>,
    top: Place,
}

/// The models that a kind has itself or inherits.
pub(super) struct Interfaces {
    /// The tables of the models that count. A model counts once the kind has the interface's super-interfaces too.
    tables: ModelIndex,
    /// The interfaces of those models.
    ids: SmallVec<[TypeId; 4]>,
    /// All the models, whether they count or not, in the order of their interfaces' names.
    offered: Vec<Model>,
}

impl Interfaces {
    /// A kind's `own` models, and those of its supertype for any other interface.
    pub(super) fn new(own: impl Iterator<Item = Model>, supertype: Option<&Descriptor>) -> Self {
        let has = |models: &[Model], id| models.iter().any(|model| model.interface().id() == id);
        let inherited = supertype.map_or(&[][..], |supertype| &supertype.facts.interfaces.get().offered);
        let mut offered = Vec::new();
        for model in own.chain(inherited.iter().copied()) {
            if !has(&offered, model.interface().id()) {
                offered.push(model);
            }
        }
        offered.sort_by_key(|model| (model.interface().name, model.interface().number()));
        let counts = |model: &Model| model.interface().supers.iter().all(|&id| has(&offered, id));
        let counted: SmallVec<[Model; 8]> = offered.iter().copied().filter(counts).collect();
        let ids = counted.iter().map(|model| model.interface().id()).collect();
        Self { tables: ModelIndex::new(&counted), ids, offered }
    }
}

impl Facts {
    pub(super) fn new(interfaces: Interfaces, supertype: Option<&Descriptor>) -> Self {
        let facts = Self {
            interfaces: Published::new(interfaces),
            ancestors: array::from_fn(|_| AtomicU64::new(0)),
            supertype: OnceLock::new(),
            lineage: OnceLock::new(),
        };
        if let Some(supertype) = supertype {
            facts.descend_from(supertype);
        }
        facts
    }

    /// Links the kind to `supertype`, and takes on the ancestors that `supertype` has now. Returns whether that
    /// added a bit, which the kinds below then need too.
    pub(super) fn descend_from(&self, supertype: &Descriptor) -> bool {
        self.supertype.get_or_init(|| supertype.place);
        let mut grew = false;
        for (index, (ours, theirs)) in self.ancestors.iter().zip(&supertype.facts.ancestors).enumerate() {
            let mut bits = theirs.load(Acquire);
            if let Place::Compiled(number) = supertype.place {
                bits |= u64::from(number as usize / 64 == index) << (number % 64);
            }
            grew |= ours.load(Acquire) != bits;
            ours.store(bits, Release);
        }
        grew
    }

    /// Publishes `interfaces` if they differ from the current ones, and returns whether they did.
    pub(super) fn set_interfaces(&self, interfaces: Interfaces) -> bool {
        let differs = interfaces.offered != self.interfaces.get().offered;
        if differs {
            self.interfaces.set(interfaces);
        }
        differs
    }

    #[inline]
    pub(crate) fn tables(&self) -> &ModelIndex {
        &self.interfaces.get().tables
    }
}

impl Descriptor {
    /// Its direct supertype, as the hierarchy stands now.
    #[inline]
    pub fn supertype(&self) -> Option<&Self> {
        self.context().state().descriptors.get(*self.facts.supertype.get()?)
    }

    fn ancestors(&self) -> impl Iterator<Item = &Self> {
        iter::successors(self.supertype(), |kind| kind.supertype())
    }

    /// Its supertype, then that one's, and so on, as the hierarchy stands now.
    pub fn supertypes(&self) -> &[TypeId] {
        let list = || {
            let mut top = self.place;
            let ids = self.ancestors().inspect(|kind| top = kind.place).map(Self::kind_id).collect();
            Lineage { ids, top }
        };
        let published = self.facts.lineage.get_or_init(|| Box::new(Published::new(list())));
        // The list can only grow at its end, when the topmost kind gets a supertype.
        let lineage = published.get();
        let has_grown = self.context().state().descriptors.get(lineage.top).and_then(Self::supertype).is_some();
        if has_grown { &published.set(list()).ids } else { &lineage.ids }
    }

    /// Its own and its inherited interfaces as they stand now, in the order of their names.
    #[inline]
    pub fn interfaces(&self) -> &[TypeId] {
        &self.facts.interfaces.get().ids
    }

    /// Whether `id` names this kind, its root, one of its supertypes or one of its interfaces.
    #[inline]
    pub fn is_a(&self, id: TypeId) -> bool {
        id == self.kind_id()
            || match id.named() {
                Named::Root(root) => root == self.root(),
                Named::Compiled(number) => self.descends_from_compiled(number),
                Named::Interface(_) => self.interfaces().contains(&id),
                Named::Other => self.descends_from(id),
            }
    }

    /// Whether the compiled kind with this number is one of its supertypes.
    #[inline]
    pub(crate) fn descends_from_compiled(&self, number: u32) -> bool {
        match self.facts.ancestors.get(number as usize / 64) {
            Some(bits) => bits.load(Acquire) >> (number % 64) & 1 != 0,
            None => self.descends_from(TypeId::compiled(number)),
        }
    }

    #[inline(never)]
    fn descends_from(&self, id: TypeId) -> bool {
        self.ancestors().any(|kind| kind.kind_id() == id)
    }
}
