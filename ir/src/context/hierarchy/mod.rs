//! The open hierarchy as users see it: loading dialects, relating kinds, and asking about them.

mod change;
mod inherit;
mod lookup;
pub(crate) mod registry;
mod supertypes;

use crate::{Context, Dialect, DialectInfo, DialectModel, OrPanic, Result, TypeId, declare::interface::Extension};
use std::sync::atomic::Ordering::{Acquire, Release};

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

    /// Gives each model of `E` to the kind that it is written for, loaded or not.
    ///
    /// # Errors
    /// If one of the kinds has another model of the same interface, or a model is written for a root.
    pub fn attach<E: Extension>(&self) -> Result<()> {
        let attachments = E::attachments();
        self.change(|change| attachments.iter().try_for_each(|each| change.attach(each.target, each.model)))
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
