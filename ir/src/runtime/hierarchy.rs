//! Relates kinds by name, and gives interfaces to kinds that have no Rust type.

use crate::{Context, Error, ErrorKind, Name, Result, Root, TypeId, hierarchy::Extension};

/// A supertype that was declared by name, of which one side or both are not loaded yet.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct PendingSupertype {
    /// The root of both.
    pub root: Root,
    /// The kind's `dialect.mnemonic`.
    pub kind: String,
    /// The supertype's `dialect.mnemonic`.
    pub supertype: String,
}

impl Context {
    /// [`set_supertype`](Self::set_supertype) by `dialect.mnemonic`. It takes effect when both are loaded.
    ///
    /// If a kind that arrives later contradicts the declaration, the kind is loaded all the same. The declaration is
    /// dropped, and [`refused_supertypes`](Self::refused_supertypes) tells why.
    ///
    /// # Errors
    /// As for `set_supertype`, as far as can be told from what is loaded.
    pub fn declare_supertype(&self, root: Root, kind: &str, supertype: &str) -> Result<()> {
        let (kind, supertype) = (Name::checked(root, kind.into())?, Name::checked(root, supertype.into())?);
        self.change(|change| change.set_supertype(&kind, &supertype, true))
    }

    /// The declared supertypes that still wait for a kind, oldest first.
    pub fn pending_supertypes(&self) -> Vec<PendingSupertype> {
        let registry = self.registry();
        let links = registry.links.iter().filter_map(|(kind, link)| Some((kind, &link.as_ref()?.supertype)));
        let pending = links.filter(|(kind, supertype)| registry.is_pending(kind, supertype));
        let text = |name: &Name<'_>| name.text.to_string();
        pending.map(|(sub, sup)| PendingSupertype { root: sub.root, kind: text(sub), supertype: text(sup) }).collect()
    }

    /// For each supertype that was declared by name and turned out to be wrong, the error that
    /// [`declare_supertype`](Self::declare_supertype) would have returned had the kinds been loaded.
    pub fn refused_supertypes(&self) -> Vec<Error> {
        self.registry().refusals.clone()
    }

    /// Gives every model of `E` to `kind`. This is how a kind made at run time gets interfaces: write the
    /// models for [`Attribute`](crate::Attribute), [`Type`](crate::Type) or one of its supertypes.
    ///
    /// # Errors
    /// If `kind` has another model of the same interface, or is not what a model is written for.
    pub fn attach_to<E: Extension>(&self, kind: TypeId) -> Result<()> {
        let (attachments, descriptor) = (E::attachments(), self.descriptor(kind)?);
        if let Some(mismatch) = attachments.iter().find(|each| !descriptor.is_a(each.target)) {
            let wanted = format!("`{}`", self.name_of(mismatch.target).unwrap_or_default());
            return Err(ErrorKind::WrongKind { wanted, found: format!("`{descriptor}`") }.into());
        }
        self.change(|change| attachments.iter().try_for_each(|each| change.attach(kind, each.model)))
    }
}
