//! What is true of a compiled dialect in every context. It is worked out once for the process.

use super::interface::{Attachment, Extension};
use super::numbering::{Numbering, Slot};
use crate::storage::models::{Provider, provider};
use crate::{AnyKind, Definition, Error, ErrorKind, Name, Result, Syntax, TypeId};
use std::{any::Any, iter, sync::Arc};

/// A named set of kinds. [`dialect`](macro@crate::dialect) implements it.
pub trait Dialect: Extension + Sized {
    /// The name that prefixes its kinds' text.
    const NAME: &'static str;

    #[doc(hidden)]
    fn slot() -> &'static Slot<Self, DialectInfo>;

    #[doc(hidden)]
    fn declare(dialect: &mut DialectInfo);
}

/// The dialect interface that marks a dialect as `partial`.
pub(crate) trait Partial: Sync {}

impl Partial for () {}

/// A dialect's contents, as its macro spells them out.
#[derive(Default)]
pub struct DialectInfo {
    /// Its number among the dialects of the process.
    pub(crate) number: u32,
    pub(crate) name: &'static str,
    pub(crate) origin: &'static str,
    /// In the order of their names.
    pub(crate) kinds: Vec<Listed>,
    /// The kinds whose supertype is in another dialect.
    pub(crate) with_foreign_supertype: Vec<Listed>,
    pub(crate) dependencies: Vec<fn() -> &'static DialectInfo>,
    pub(crate) attachments: Vec<Attachment>,
    pub(crate) interfaces: Vec<DialectModel>,
    pub(crate) syntax: Option<&'static dyn Syntax>,
    /// Why it cannot be loaded anywhere.
    pub(crate) error: Option<Error>,
}

/// A kind and its declared supertype.
#[derive(Clone, Copy)]
pub(crate) struct Listed {
    pub(crate) kind: &'static Arc<Definition>,
    pub(crate) supertype: Option<&'static Arc<Definition>>,
}

/// A dialect's implementation of a dialect interface `I`.
#[derive(Clone)]
pub(crate) struct DialectModel {
    /// A `&'static I`.
    pub(crate) object: Arc<dyn Any + Send + Sync>,
    pub(crate) interface: &'static str,
    pub(crate) provider: Provider,
}

impl DialectModel {
    pub(crate) fn new<I: ?Sized + Sync + 'static, M: 'static>(object: &'static I) -> Self {
        Self { object: Arc::new(object), interface: std::any::type_name::<I>(), provider: provider::<M>() }
    }
}

static DIALECTS: Numbering<DialectInfo> = Numbering::new(0);

impl DialectInfo {
    pub(crate) fn of<D: Dialect>() -> &'static Self {
        DIALECTS.get_or_number(&D::slot().0, false, || {
            let origin = std::any::type_name::<D>();
            let mut info = Self { name: D::NAME, origin, attachments: D::attachments(), ..Self::default() };
            D::declare(&mut info);
            info.kinds.sort_by_key(|listed| &listed.kind.name);
            info.error = info.check().err();
            move |number| Self { number, ..info }
        })
    }

    /// Lists its kinds.
    pub fn kinds(&mut self, kinds: &[AnyKind]) {
        for kind in kinds.iter().copied().map(Definition::of) {
            let listed = Listed { kind, supertype: kind.declared.supertype.map(|supertype| supertype()) };
            if let Some(supertype) = listed.supertype.filter(|supertype| supertype.name.dialect() != self.name) {
                self.dependencies.extend(supertype.dialect());
                self.with_foreign_supertype.push(listed);
            }
            self.kinds.push(listed);
        }
    }

    /// Has `D` loaded along with this dialect.
    pub fn dependency<D: Dialect>(&mut self) {
        self.dependencies.push(Self::of::<D>);
    }

    /// Lists a dialect interface.
    pub fn interface<I: ?Sized + Sync + 'static, D: Dialect>(&mut self, object: &'static I) {
        self.interfaces.push(DialectModel::new::<I, D>(object));
    }

    /// Has the kinds that it does not define kept as opaque text.
    pub fn partial(&mut self) {
        self.interfaces.push(DialectModel::new::<dyn Partial, ()>(&()));
    }

    /// Claims text with no dialect prefix.
    pub fn syntax(&mut self, syntax: &'static dyn Syntax) {
        self.syntax = Some(syntax);
    }

    pub(crate) fn find(&self, name: &Name<'_>) -> Option<Listed> {
        self.kinds.binary_search_by(|listed| Name::cmp(&listed.kind.name, name)).ok().map(|index| self.kinds[index])
    }

    fn check(&self) -> Result<()> {
        for (index, Listed { kind, supertype }) in self.kinds.iter().enumerate() {
            Name::checked(kind.name.root, kind.name.text.to_string())?;
            crate::ensure!(kind.name.dialect() == self.name, "the dialect `{}` lists `{}`", self.name, kind.name);
            if let Some(twin) = self.kinds.get(index + 1).filter(|next| next.kind.name == kind.name) {
                return Err(name_taken(kind, twin.kind));
            }
            // Supertypes are followed by name, so a namesake dialect's kind would be taken for one of this one's.
            if let Some(supertype) = supertype.filter(|supertype| supertype.name.dialect() == self.name) {
                let is_listed = self.find(&supertype.name).is_some_and(|listed| listed.kind.id == supertype.id);
                let (name, origin) = (&kind.name, supertype.declared.origin);
                crate::ensure!(is_listed, "the supertype {origin} of `{name}` is not listed in {}", self.origin);
            }
            let ancestors = iter::successors(*supertype, |ancestor| self.find(&ancestor.name)?.supertype);
            let ids: Vec<TypeId> = ancestors.take(self.kinds.len()).map(|ancestor| ancestor.id).collect();
            if let Some(supertype) = supertype.filter(|_| ids.contains(&kind.id)) {
                let (kind, supertype) = (kind.name.to_string(), supertype.name.to_string());
                return Err(ErrorKind::Cycle { kind, supertype }.into());
            }
        }
        Ok(())
    }
}

pub(crate) fn name_taken(first: &Definition, second: &Definition) -> Error {
    let (name, first, second) = (first.name.to_string(), first.declared.origin.into(), second.declared.origin.into());
    ErrorKind::NameTaken { name, first, second }.into()
}
