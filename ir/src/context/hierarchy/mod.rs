//! The open hierarchy as users see it: loading dialects, relating kinds, and asking about them.

mod change;
mod inherit;
mod lookup;
pub(crate) mod registry;
mod supertypes;

use crate::declare::interface::Extension;
use crate::{Context, Dialect, DialectInfo, DialectModel, Error, ErrorKind, Name, OrPanic, Result, Root, TypeId};
use std::sync::atomic::Ordering::{Acquire, Release};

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
    /// Loads `D` and its dependencies, so that its text parses. Making one of its values does so too.
    ///
    /// # Panics
    /// Where [`try_load`](Self::try_load) fails.
    #[track_caller]
    pub fn load<D: Dialect>(&self) {
        self.try_load::<D>().or_panic();
    }

    /// Loads `D` and its dependencies.
    ///
    /// # Errors
    /// If one of their names is taken, or a supertype or a model of theirs conflicts with the hierarchy.
    pub fn try_load<D: Dialect>(&self) -> Result<()> {
        self.load_info(DialectInfo::of::<D>())
    }

    fn load_info(&self, dialect: &'static DialectInfo) -> Result<()> {
        self.check_same_copy()?;
        let (loaded, bit) = (&self.state().loaded, 1u64.checked_shl(dialect.number).unwrap_or(0));
        if loaded.load(Acquire) & bit == 0 {
            let all = change::with_dependencies(dialect);
            self.change(|change| all.into_iter().try_for_each(|dialect| change.load(dialect)))?;
            loaded.fetch_or(bit, Release);
        }
        Ok(())
    }

    /// Makes the abstract kind `supertype` the supertype of `kind`, for values made earlier too.
    ///
    /// ```
    /// use irkind::{Context, Root};
    /// use irkind_builtin::IndexType;
    ///
    /// let ctx = Context::new();
    /// let index = IndexType::get(&ctx);
    /// let scalar = ctx.define_abstract(Root::Type, "lib.scalar")?.kind_id();
    /// assert!(!index.is_a(scalar));
    /// ctx.set_supertype(index.kind_id(), scalar)?;
    /// assert!(index.is_a(scalar));
    /// # Ok::<(), irkind::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `kind` has another supertype, or `supertype` is not abstract, is of the other root or descends
    /// from `kind`.
    pub fn set_supertype(&self, kind: TypeId, supertype: TypeId) -> Result<()> {
        let definitions = [self.definition(kind)?, self.definition(supertype)?];
        let dialects = definitions.iter().filter_map(|definition| definition.dialect());
        let dialects: Vec<_> = dialects.flat_map(|dialect| change::with_dependencies(dialect())).collect();
        self.change(|change| {
            dialects.into_iter().try_for_each(|dialect| change.load(dialect))?;
            change.set_supertype(&definitions[0].name, &definitions[1].name, false)
        })
    }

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
        pending
            .map(|(kind, supertype)| PendingSupertype {
                root: kind.root,
                kind: kind.text.to_string(),
                supertype: supertype.text.to_string(),
            })
            .collect()
    }

    /// For each supertype that was declared by name and turned out to be wrong, the error that
    /// [`declare_supertype`](Self::declare_supertype) would have returned had the kinds been loaded.
    pub fn refused_supertypes(&self) -> Vec<Error> {
        self.registry().refusals.clone()
    }

    /// Gives each model of `E` to the kind that it is written for, loaded or not.
    ///
    /// # Errors
    /// If one of the kinds has another model of the same interface, or a model is written for a root.
    pub fn attach<E: Extension>(&self) -> Result<()> {
        let attachments = E::attachments();
        self.change(|change| attachments.iter().try_for_each(|each| change.attach(each.target, each.model)))
    }

    /// Gives every model of `E` to `kind`. This is how a kind made at run time gets interfaces: write the
    /// models for [`Attribute`](crate::Attribute), [`Type`](crate::Type) or one of its supertypes.
    ///
    /// # Errors
    /// If `kind` has another model of the same interface, or is not what a model is written for.
    pub fn attach_to<E: Extension>(&self, kind: TypeId) -> Result<()> {
        let (attachments, descriptor) = (E::attachments(), self.descriptor(kind)?);
        if let Some(misfit) = attachments.iter().find(|each| !descriptor.is_a(each.target)) {
            let wanted = format!("`{}`", self.name_of(misfit.target).unwrap_or_default());
            return Err(ErrorKind::WrongKind { wanted, found: format!("`{descriptor}`") }.into());
        }
        self.change(|change| attachments.iter().try_for_each(|each| change.attach(kind, each.model)))
    }

    /// Gives the dialect of this name, loaded or not, the dialect interface `I`, which is a `dyn Trait`.
    /// Pass `|model| model` as `upcast`: the coercion to `I` can only be written where both types are known.
    /// Models are told apart by their types, so attaching a second value of `M` changes nothing.
    ///
    /// # Errors
    /// If it has a model of `I` of another type.
    pub fn attach_to_dialect<I: ?Sized + Sync + 'static, M>(
        &self,
        dialect: &str,
        model: &'static M,
        upcast: fn(&'static M) -> &'static I,
    ) -> Result<()> {
        let model = DialectModel::new::<I, M>(upcast(model));
        self.change(|change| change.attach_to_dialect(dialect, &model))
    }
}
