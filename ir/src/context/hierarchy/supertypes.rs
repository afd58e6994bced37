//! The steps of a change that link kinds to their supertypes.
//!
//! A link may be declared by name before its kinds are loaded, and so may turn out to be wrong. The kind that arrives
//! then wins, and the link is dropped. Had the kind been loaded first, `declare_supertype` would have refused the link,
//! so both orders give the same hierarchy.

use super::{change::Change, registry::Link};
use crate::{Definition, Error, ErrorKind, Name, Result};

impl Change<'_> {
    pub(crate) fn set_supertype(
        &mut self,
        kind: &Name<'static>,
        supertype: &Name<'static>,
        by_name: bool,
    ) -> Result<()> {
        if kind.root != supertype.root {
            return Err(ErrorKind::MixedRoots { kind: kind.to_string(), supertype: supertype.to_string() }.into());
        }
        match self.registry.supertype(kind) {
            Some(current) if current != supertype => return Err(second_supertype(kind, current, supertype)),
            Some(_) if by_name => return Ok(()),
            Some(_) => {}
            None if self.registry.closes_cycle(kind, supertype) => return Err(cycle(kind, supertype)),
            None => {}
        }
        if self.registry.find(supertype).is_some_and(|supertype| !supertype.is_abstract()) {
            return Err(not_abstract(kind, supertype));
        }
        self.touched.extend(self.registry.find(kind).cloned());
        self.set_link(kind, Some(Link { supertype: supertype.clone(), by_name }));
        self.registry.subtypes.entry(supertype.clone()).or_default().insert(kind.clone());
        Ok(())
    }

    /// Links a kind that is being loaded to the supertype that it declares.
    pub(super) fn set_declared_supertype(&mut self, kind: &Name<'static>, supertype: &Name<'static>) -> Result<()> {
        if let Some(link) = self.registry.link(kind).filter(|link| link.by_name && link.supertype != *supertype) {
            self.refuse(kind, second_supertype(kind, supertype, &link.supertype));
        }
        if self.registry.closes_cycle(kind, supertype) {
            let on_cycle = self.registry.self_and_ancestors(supertype).take_while(|&each| each != kind);
            let links = on_cycle.filter_map(|each| Some((each, self.registry.link(each)?)));
            let weak = links.filter(|(each, link)| link.by_name && self.registry.is_pending(each, &link.supertype));
            if let Some((culprit, link)) = weak.last() {
                self.refuse(&culprit.clone(), cycle(culprit, &link.supertype));
            }
        }
        self.set_supertype(kind, supertype, false)
    }

    /// Applies or drops the links that name the new `kind` as their supertype.
    pub(super) fn receive_subtypes(&mut self, kind: &Definition) -> Result<()> {
        for subtype in self.registry.subtypes.get(&kind.name).cloned().unwrap_or_default() {
            let Some(link) = self.registry.link(&subtype).filter(|link| link.supertype == kind.name) else { continue };
            if kind.is_abstract() {
                self.touched.extend(self.registry.find(&subtype).cloned());
            } else if link.by_name {
                self.refuse(&subtype, not_abstract(&subtype, &kind.name));
            } else {
                return Err(not_abstract(&subtype, &kind.name));
            }
        }
        Ok(())
    }

    fn refuse(&mut self, kind: &Name<'static>, reason: Error) {
        self.set_link(kind, None);
        self.registry.refusals.push(reason);
    }

    fn set_link(&mut self, kind: &Name<'static>, link: Option<Link>) {
        let (index, old) = self.registry.links.insert_full(kind.clone(), link);
        self.overwritten.extend(old.map(|old| (index, old)));
    }
}

fn second_supertype(kind: &Name<'_>, current: &Name<'_>, proposed: &Name<'_>) -> Error {
    let (kind, current, proposed) = (kind.to_string(), current.to_string(), proposed.to_string());
    ErrorKind::SecondSupertype { kind, current, proposed }.into()
}

fn cycle(kind: &Name<'_>, supertype: &Name<'_>) -> Error {
    ErrorKind::Cycle { kind: kind.to_string(), supertype: supertype.to_string() }.into()
}

fn not_abstract(kind: &Name<'_>, supertype: &Name<'_>) -> Error {
    ErrorKind::NotAbstract { kind: kind.to_string(), supertype: supertype.to_string() }.into()
}
