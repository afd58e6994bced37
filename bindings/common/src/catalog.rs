//! The dialects that a host can load by name: the bundled ones, and those that a user's library adds.

use crate::{IrkStatus, Result};
use irkind::{Context, Dialect};
use irkind_stablehlo::{chlo::Chlo, sdy::Sdy, stablehlo::Stablehlo, vhlo::Vhlo};
use std::{
    any::TypeId,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

/// Dialects to make available by name.
#[derive(Default, Debug)]
#[must_use]
pub struct Catalog(Vec<Entry>);

#[derive(Clone, Copy, Debug)]
struct Entry {
    name: &'static str,
    dialect: TypeId,
    load: fn(&Context) -> irkind::Result<()>,
}

fn available() -> MutexGuard<'static, Catalog> {
    static AVAILABLE: LazyLock<Mutex<Catalog>> = LazyLock::new(|| Mutex::new(bundled()));
    AVAILABLE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn bundled() -> Catalog {
    let mut catalog = Catalog::default()
        .with::<irkind_arith::Arith>()
        .with::<irkind_builtin::Builtin>()
        .with::<irkind_dlti::Dlti>()
        .with::<irkind_llvm::Llvm>()
        .with::<irkind_quant::Quant>()
        .with::<Chlo>()
        .with::<Sdy>()
        .with::<Vhlo>();
    // A model that JAX exports mixes these dialects, so the best known name loads them all.
    let load = |ctx: &Context| {
        [
            Context::try_load::<Stablehlo>,
            Context::try_load::<Chlo>,
            Context::try_load::<Sdy>,
            Context::try_load::<Vhlo>,
            Context::try_load::<irkind_quant::Quant>,
        ]
        .iter()
        .try_for_each(|load| load(ctx))
    };
    catalog.0.push(Entry { name: Stablehlo::NAME, dialect: TypeId::of::<Stablehlo>(), load });
    catalog
}

impl Catalog {
    /// Adds `D`.
    pub fn with<D: Dialect>(mut self) -> Self {
        self.0.push(Entry { name: D::NAME, dialect: TypeId::of::<D>(), load: Context::try_load::<D> });
        self
    }

    /// Makes them available to every context. If another dialect has the name of one of them, it fails with
    /// [`IrkStatus::NameTaken`] and adds none.
    pub fn register(self) -> Result<()> {
        let mut available = available();
        let mut merged = Self(available.0.clone());
        for entry in self.0 {
            match merged.find(entry.name) {
                None => merged.0.push(entry),
                Some(known) if known.dialect == entry.dialect => {}
                Some(Entry { name, .. }) => {
                    return Err(IrkStatus::NameTaken.because(format_args!("two dialects are called `{name}`")));
                }
            }
        }
        *available = merged;
        Ok(())
    }

    fn find(&self, name: &str) -> Option<Entry> {
        self.0.iter().find(|entry| entry.name == name).copied()
    }
}

/// The names of the available dialects, in order.
pub fn names() -> Vec<&'static str> {
    let mut names: Vec<_> = available().0.iter().map(|entry| entry.name).collect();
    names.sort_unstable();
    names
}

/// Loads the dialect called `name` and those that it depends on.
pub fn load(ctx: &Context, name: &str) -> Result<()> {
    let Some(entry) = available().find(name) else {
        let known = names().join(", ");
        return Err(IrkStatus::UnknownDialect.because(format_args!("there is no dialect `{name}` among {known}")));
    };
    Ok((entry.load)(ctx)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[irkind::dialect(name = "extra")]
    struct Extra;

    #[irkind::dialect(name = "builtin")]
    struct Impostor;

    #[test]
    fn registering_is_all_or_nothing_and_may_be_repeated() {
        let ctx = Context::new();
        assert_eq!(
            Catalog::default().with::<Extra>().with::<Impostor>().register().unwrap_err().status(),
            IrkStatus::NameTaken
        );
        assert_eq!(load(&ctx, "extra").unwrap_err().status(), IrkStatus::UnknownDialect);

        (0..2).for_each(|_| Catalog::default().with::<Extra>().register().unwrap());
        assert_eq!(names().iter().filter(|&&name| name == "extra").count(), 1);
        load(&ctx, "extra").unwrap();
        assert!(ctx.has_dialect("extra"));
    }
}
