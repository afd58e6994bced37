//! Makes descriptors, and passes supertypes and interfaces down to the kinds that inherit them.
//!
//! A kind gets its descriptor when it is first needed, so that loading a dialect is cheap. The kind's loaded supertypes
//! get theirs before it. Everything here runs under the registry's write lock.

use super::registry::Registry;
use crate::context::relations::{Interfaces, Relations};
use crate::{Context, Definition, Descriptor};
use smallvec::SmallVec;
use std::sync::Arc;

impl Context {
    /// The descriptor of `kind`, which must be loaded.
    pub(super) fn descriptor_for(&self, registry: &mut Registry, kind: &Arc<Definition>) -> &Descriptor {
        // Climb to the first kind that has a descriptor, then make the missing ones on the way down.
        let (mut missing, mut next, mut above) = (SmallVec::<[_; 4]>::new(), Some(kind), None);
        while let Some(kind) = next {
            above = self.state().descriptors.get(kind.id);
            if above.is_some() {
                break;
            }
            missing.push(kind.clone());
            next = registry.loaded_supertype(kind);
        }
        for kind in missing.into_iter().rev() {
            if let Some(supertype) = above {
                registry.children.entry(supertype.kind_id()).or_default().push(kind.id);
            }
            let relations = Relations::new(Interfaces::new(registry.own_models(&kind), above), above);
            above = Some(self.0.store_descriptor(|context| Descriptor::new(context, kind, relations)));
        }
        above.expect("the kind had a descriptor, or has got one")
    }

    /// Brings the descriptors of `kind` and its descendants up to date, after `kind` got a supertype or a model.
    pub(super) fn inherit(&self, registry: &mut Registry, kind: &Definition) {
        let descriptors = &self.state().descriptors;
        let Some(start) = descriptors.get(kind.id) else { return };
        let mut supertype = start.supertype();
        if let Some(new) = registry.loaded_supertype(kind).filter(|_| supertype.is_none()).cloned() {
            supertype = Some(self.descriptor_for(registry, &new));
            registry.children.entry(new.id).or_default().push(kind.id);
        }
        let mut stale = vec![(start, supertype)];
        while let Some((kind, supertype)) = stale.pop() {
            // The supertype comes first, so that whoever sees an inherited model also sees where it came from.
            let has_new_ancestors = supertype.is_some_and(|supertype| kind.relations.descend_from(supertype));
            let interfaces = Interfaces::new(registry.own_models(&kind.definition), supertype);
            // Stopping where nothing changes keeps long chains and wide families of kinds cheap.
            if kind.relations.set_interfaces(interfaces) || has_new_ancestors {
                let children = registry.children.get(&kind.kind_id()).into_iter().flatten();
                stale.extend(children.filter_map(|&child| Some((descriptors.get(child)?, Some(kind)))));
            }
        }
    }
}
