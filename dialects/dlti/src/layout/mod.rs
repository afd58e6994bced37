//! Works out the layouts of types under one specification, and caches them.

mod builtin;
mod cache;
pub(crate) mod interface;
pub(crate) mod spec;
pub(crate) mod type_layout;

use crate::{DataLayoutEntryAttr, DataLayoutSpecAttr, EntryKey, LaidOutType, LayoutRules, Query, TypeLayout};
use cache::Cache;
use irkind::{Attribute, Constant, Context, Error, Result, Type};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use std::{cell::RefCell, fmt, sync::Arc};

/// The sizes and alignments of types on one target.
///
/// It caches each answer, so keep it for as long as the target stays the same. Give each thread its own clone.
///
/// ```
/// use irkind_builtin::IntegerType;
/// use irkind_dlti::DataLayout;
///
/// let ctx = irkind::Context::new();
/// let i64 = DataLayout::new(&ctx).of(IntegerType::get(&ctx, 64))?;
/// assert_eq!((i64.size(), i64.abi_alignment, i64.preferred_alignment), (8, 4, 8));
/// # Ok::<(), irkind::Error>(())
/// ```
#[derive(Clone)]
pub struct DataLayout<'c> {
    spec: DataLayoutSpecAttr<'c>,
    rules: Option<Arc<dyn LayoutRules>>,
    cache: RefCell<Cache<'c>>,
}

/// Types are nested this deep before a cycle is looked for, so that ordinary ones need no set of those entered.
const CYCLE_DEPTH: usize = 16;

/// A type whose layout waits for those of its parts.
struct Pending<'c> {
    ty: LaidOutType<'c>,
    parts: Vec<Type<'c>>,
    /// Where the layouts of its parts start in the stack of those that are done.
    start: usize,
}

impl<'c> DataLayout<'c> {
    /// The layout that MLIR assumes when nothing is specified. It is not that of any real target.
    pub fn new(ctx: &'c Context) -> Self {
        static EMPTY: Constant<DataLayoutSpecAttr> = Constant::new(|ctx| DataLayoutSpecAttr::get(ctx, &[]));
        Self { spec: EMPTY.get(ctx), rules: None, cache: RefCell::default() }
    }

    /// The layout that `spec` describes, with MLIR's defaults for what it leaves out.
    ///
    /// # Errors
    /// If an entry is for a type that takes none, has an unknown name that starts with `dlti.`, or has a value that
    /// makes no sense for its key.
    #[inline]
    pub fn from_spec(spec: DataLayoutSpecAttr<'c>) -> Result<Self> {
        spec.verify_values().map(|()| Self { spec, rules: None, cache: RefCell::default() })
    }

    /// This layout with `rules`, which are asked about each type before its kind is.
    #[must_use]
    pub fn with_rules(self, rules: impl LayoutRules + 'static) -> Self {
        Self { spec: self.spec, rules: Some(Arc::new(rules)), cache: RefCell::default() }
    }

    /// The specification that it follows. That leaves out any [rules](Self::with_rules).
    pub fn spec(&self) -> DataLayoutSpecAttr<'c> {
        self.spec
    }

    /// The specification's value for a name, such as `"dlti.alloca_memory_space"`, or for exactly one type.
    pub fn entry<'k>(&self, key: impl Into<EntryKey<'k>>) -> Option<Attribute<'c>> {
        self.spec.query(key.into())
    }

    /// The specification's entries whose key is a type of the kind `K`, in the order written.
    pub fn entries_for<K: irkind::AsHandle<'c> + irkind::casting::CastFrom<Type<'c>>>(
        &self,
    ) -> impl Iterator<Item = (K, Attribute<'c>)> + Clone + use<'c, K> {
        let of_kind = |entry: &DataLayoutEntryAttr<'c>| Some((entry.key().ty()?.dyn_cast()?, entry.value()));
        self.spec.entries().iter().filter_map(of_kind)
    }

    /// The size and the alignments of `ty`. It takes time linear in the distinct types that `ty` holds, at any depth.
    ///
    /// # Errors
    /// If `ty` is of another context, holds itself, has more than 2^64 bits, or has no layout: it or a part of it is
    /// not a [`LaidOutType`], as tensors, memrefs and functions are not, or is an opaque struct.
    #[inline]
    pub fn of(&self, ty: impl Into<Type<'c>>) -> Result<TypeLayout> {
        let ty = ty.into();
        // Every answer comes from the cache, so that a hit copies only the fields that the caller reads.
        loop {
            if let Some(layout) = self.cached(ty) {
                return Ok(layout);
            }
            self.compute(ty)?;
        }
    }

    /// Where each field of a struct starts, in bytes.
    ///
    /// # Errors
    /// As for [`of`](Self::of), and if `ty` has no fields.
    pub fn field_offsets(&self, ty: impl Into<Type<'c>>) -> Result<Vec<u64>> {
        let ty = self.model(ty.into())?;
        self.of(ty)?;
        let parts: Result<Vec<_>> = ty.parts().into_iter().map(|part| self.of(part)).collect();
        ty.field_offsets(&parts?).map_err(|why| no_layout(ty.into(), why))
    }

    #[inline]
    fn cached(&self, ty: Type<'c>) -> Option<TypeLayout> {
        self.cache.borrow().get(ty)
    }

    fn model(&self, ty: Type<'c>) -> Result<LaidOutType<'c>> {
        let ty = self.spec.context().adopt(ty)?;
        ty.dyn_cast().ok_or_else(|| no_layout(ty, "its kind does not implement `LaidOut`"))
    }

    /// Caches the layout of `ty`, after those of its parts. It keeps its own stack, since types may be of any depth.
    #[inline(never)]
    fn compute(&self, ty: Type<'c>) -> Result<()> {
        let ty = self.model(ty)?;
        let mut current = Pending { ty, parts: ty.parts(), start: 0 };
        let (mut holders, mut done) = (SmallVec::<[Pending<'c>; 4]>::new(), SmallVec::<[TypeLayout; 16]>::new());
        let mut entered = FxHashSet::default();
        loop {
            let Some(&part) = current.parts.get(done.len() - current.start) else {
                let layout = self.finish(current.ty, &done[current.start..])?;
                let Some(holder) = holders.pop() else { return Ok(()) };
                done.truncate(current.start);
                done.push(layout);
                current = holder;
                continue;
            };
            if let Some(layout) = self.cached(part) {
                done.push(layout);
                continue;
            }
            let ty = self.model(part)?;
            let parts = ty.parts();
            if parts.is_empty() {
                done.push(self.finish(ty, &[])?);
            } else if holders.len() < CYCLE_DEPTH || entered.insert(part) {
                holders.push(std::mem::replace(&mut current, Pending { ty, parts, start: done.len() }));
            } else {
                return Err(no_layout(part, "it holds itself"));
            }
        }
    }

    /// Works out and caches the layout of `ty`, given those of its parts.
    fn finish(&self, ty: LaidOutType<'c>, parts: &[TypeLayout]) -> Result<TypeLayout> {
        let ruled = self.rules.as_ref().and_then(|rules| rules.layout(ty.into(), parts, self));
        let layout = ruled.unwrap_or_else(|| ty.layout(parts, self)).map_err(|why| no_layout(ty.into(), why))?;
        for alignment in [layout.abi_alignment, layout.preferred_alignment] {
            if !alignment.is_power_of_two() {
                return Err(no_layout(ty.into(), format_args!("the alignment {alignment} is not a power of two")));
            }
        }
        self.cache.borrow_mut().insert(ty.into(), layout);
        Ok(layout)
    }
}

#[cold]
fn no_layout(ty: Type<'_>, why: impl fmt::Display) -> Error {
    Error::new(format_args!("cannot lay out `{ty:?}`: {why}"))
}

impl fmt::Debug for DataLayout<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("DataLayout").field(&self.spec).finish()
    }
}
