//! The interface through which a kind of type states its layout.

use crate::{DataLayout, TypeLayout};
use irkind::{Attribute, Error, Result, Type};

/// A type whose values take up memory. Ask a [`DataLayout`] about it, which calls these methods and caches the answer.
///
/// ```
/// use irkind::{Context, Result, Type};
/// use irkind_builtin::{Float64Type, IntegerType};
/// use irkind_dlti::{DataLayout, LaidOut, LaidOutType, TypeLayout};
///
/// #[irkind::dialect(name = "toy", kinds(OptionType))]
/// struct Toy;
///
/// /// A flag, then a value.
/// #[irkind::type_def(dialect = Toy, mnemonic = "option", implements(LaidOutType))]
/// struct OptionType<'c> {
///     value: Type<'c>,
/// }
///
/// impl<'c> LaidOut<'c> for OptionType<'c> {
///     fn parts(self) -> Vec<Type<'c>> {
///         vec![IntegerType::get(self.context(), 1).into(), self.value()]
///     }
///
///     fn layout(self, parts: &[TypeLayout], _: &DataLayout<'c>) -> Result<TypeLayout> {
///         TypeLayout::record(parts, false)
///     }
///
///     fn field_offsets(self, parts: &[TypeLayout]) -> Result<Vec<u64>> {
///         TypeLayout::record_offsets(parts, false)
///     }
/// }
///
/// let ctx = Context::new();
/// let (layout, maybe) = (DataLayout::new(&ctx), OptionType::get(&ctx, Float64Type::get(&ctx)));
/// assert_eq!((layout.of(maybe)?.size(), layout.field_offsets(maybe)?), (16, vec![0, 8]));
/// # Ok::<(), irkind::Error>(())
/// ```
#[irkind::type_interface(LaidOutType)]
pub trait LaidOut<'c> {
    /// The types that a value holds in place: a struct's fields or an array's element, but not what a pointer points
    /// to. They are laid out first, without recursion, and a type that holds itself is refused.
    fn parts(self) -> Vec<Type<'c>> {
        Vec::new()
    }

    /// Its layout on `target`, given the layout of each of its [`parts`](Self::parts).
    ///
    /// # Errors
    /// If it has none. The type's name is added to the message for you.
    fn layout(self, parts: &[TypeLayout], target: &DataLayout<'c>) -> Result<TypeLayout>;

    /// Where each of its fields starts, in bytes, given the layout of each of its [`parts`](Self::parts).
    ///
    /// # Errors
    /// By default, since most types have no fields.
    fn field_offsets(self, parts: &[TypeLayout]) -> Result<Vec<u64>> {
        let _ = parts;
        Err(Error::new("it has no fields"))
    }

    /// Checks the value of a specification's entry that has this type as its key.
    ///
    /// # Errors
    /// By default, so that an entry which `layout` would ignore is noticed.
    fn verify_entry(self, value: Attribute<'c>) -> Result<()> {
        let _ = value;
        Err(Error::new("its kind takes no entry"))
    }
}

/// What a target says about layouts that a specification has no entry for. See [`DataLayout::with_rules`].
pub trait LayoutRules: Send + Sync {
    /// The layout of `ty`, given that of each of its [`parts`](LaidOut::parts), or `None` to ask its kind.
    fn layout<'c>(&self, ty: Type<'c>, parts: &[TypeLayout], target: &DataLayout<'c>) -> Option<Result<TypeLayout>>;
}
