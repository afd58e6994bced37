//! The interface that dense, sparse and resource elements share.

use crate::{ShapedType, Typed, TypedAttr};
use irkind::{Attribute, Error, Result, ensure};

/// An attribute that gives a value to each element of a shaped type.
///
/// ```
/// use irkind_builtin::{Builtin, ElementsAttr};
///
/// let ctx = irkind::Context::new();
/// ctx.load::<Builtin>();
/// for text in ["dense<[[0, 7], [0, 0]]> : tensor<2x2xi8>", "sparse<[[0, 1]], [7]> : tensor<2x2xi8>"] {
///     let elements: ElementsAttr = ctx.parse(text)?;
///     assert_eq!(elements.element_at(&[0, 1]), ctx.parse("7 : i8").ok());
///     assert_eq!(elements.element(3), ctx.parse("0 : i8").ok());
///     assert_eq!(elements.element(4), None);
/// }
/// # Ok::<(), irkind::ParseError>(())
/// ```
#[irkind::attr_interface(ElementsAttr, extends(TypedAttr))]
pub trait Elements<'c>: Typed<'c> {
    /// Its type, which gives the shape and the element type.
    fn shaped_type(self) -> ShapedType<'c>;

    /// The element at `index` in row-major order, or `None` if there is none or it is not available.
    /// A complex number is an array of its two parts.
    fn element(self, index: u64) -> Option<Attribute<'c>>;

    /// Whether one stored value stands for every element.
    fn is_splat(self) -> bool {
        false
    }

    /// The element at a position, which has an index for each dimension.
    fn element_at(self, position: &[u64]) -> Option<Attribute<'c>> {
        self.element(row_major(self.shaped_type(), position)?)
    }
}

impl<'c> ElementsAttr<'c> {
    /// Every element in row-major order, or `None` if they are not available.
    ///
    /// # Panics
    /// The iterator panics if the elements stop being available, as when their resource is released.
    pub fn attributes(self) -> Option<impl Iterator<Item = Attribute<'c>>> {
        let count = self.shaped_type().element_count().filter(|&count| count == 0 || self.element(0).is_some())?;
        Some((0..count).map(move |index| self.element(index).expect("the elements stay available")))
    }
}

/// The row-major index of a position, or `None` if the position is outside the shape of `ty`.
#[inline]
pub(super) fn row_major(ty: ShapedType<'_>, position: &[u64]) -> Option<u64> {
    let shape = ty.shape().filter(|shape| shape.len() == position.len())?;
    shape.iter().zip(position).try_fold(0u64, |outer, (&size, &index)| {
        let size = u64::try_from(size).ok().filter(|&size| index < size)?;
        outer.checked_mul(size)?.checked_add(index)
    })
}

/// The number of elements of `ty`, with an error that says why if it has no such number.
#[inline]
pub(super) fn element_count(ty: ShapedType<'_>) -> Result<u64> {
    ty.element_count().ok_or_else(|| match ty.has_static_shape() {
        true => Error::new(format_args!("`{ty:?}` has 2^63 elements or more")),
        false => Error::new(format_args!("expected a static shape, found `{ty:?}`")),
    })
}

/// Checks that `given`, a number of values, is either the number of elements of `ty` or 1, for a splat.
#[inline]
pub(super) fn check_count(ty: ShapedType<'_>, given: usize) -> Result<()> {
    let count = element_count(ty)?;
    ensure!(given == 1 || given as u64 == count, "expected {count} elements or one for `{ty:?}`, found {given}");
    Ok(())
}
