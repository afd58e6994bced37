//! Reads the elements of a dense attribute: in place, one at a time, or through an iterator.

use crate::{
    DenseElementsAttr, DenseValues, Element, ElementFormat, ElementValue, Elements, Scalar, ShapedType, Typed,
    elements::{interface::row_major, native},
};
use irkind::{Attribute, Type};

impl<'c> DenseElementsAttr<'c> {
    /// The type of its elements.
    #[inline]
    pub fn element_type(self) -> Type<'c> {
        self.ty().element_type()
    }

    /// The size of each dimension.
    #[inline]
    pub fn shape(self) -> &'c [i64] {
        self.ty().shape().unwrap_or_default()
    }

    /// The format of its elements.
    #[inline]
    pub fn format(self) -> ElementFormat {
        self.encoding().expect("the verifier requires an encoding")
    }

    /// The number of elements, stored or not.
    #[inline]
    pub fn element_count(self) -> u64 {
        self.ty().element_count().unwrap_or(0)
    }

    /// Whether one stored value stands for every element.
    #[inline]
    pub fn is_splat(self) -> bool {
        self.data().len() == self.format().size()
    }

    /// Every element in row-major order, in place, if `T` has their layout.
    ///
    /// It is also `None` for a splat of several elements, which stores only one. Any constant may turn out to be
    /// a splat, so prefer [`values`](Self::values) and [`value`](Self::value), which serve both.
    #[inline]
    pub fn as_slice<T: Element>(self) -> Option<&'c [T]> {
        self.all_of(self.stored_slice()?, 1)
    }

    /// The bytes of every element in row-major order. It is `None` for a splat of several elements.
    #[inline]
    pub fn as_bytes(self) -> Option<&'c [u8]> {
        self.all_of(self.stored_bytes(), self.format().size())
    }

    /// `stored`, in which an element takes `per_element` items, unless it leaves elements out. A splat can also
    /// store more than it has, since its shape may be empty.
    #[inline]
    pub(super) fn all_of<T>(self, stored: &'c [T], per_element: usize) -> Option<&'c [T]> {
        if stored.len() != per_element {
            return Some(stored);
        }
        match self.element_count() {
            0 => Some(&[]),
            1 => Some(stored),
            _ => None,
        }
    }

    /// The stored elements in place, if `T` has their layout: all of them, but **only one for a splat**.
    #[inline]
    pub fn stored_slice<T: Element>(self) -> Option<&'c [T]> {
        native::view(self.encoding()?, self.data())
    }

    /// The bytes of the stored elements: all of them, but **only one for a splat**.
    #[inline]
    pub fn stored_bytes(self) -> &'c [u8] {
        self.data().as_slice()
    }

    /// The element at `index` in row-major order, in constant time. It is `None` if there is no such element, or
    /// if `T` does not read the element type.
    ///
    /// ```
    /// use irkind_builtin::{DenseElementsAttr, IntValue};
    ///
    /// let ctx = irkind::Context::new();
    /// let table = DenseElementsAttr::tensor(&ctx, &[2, 2], &[10i16, 20, 30, 40])?;
    /// assert_eq!(table.value::<i16>(2), Some(30));
    /// assert_eq!(table.value_at::<IntValue>(&[1, 0]), Some(30.into()));
    /// assert_eq!((table.value::<i16>(4), table.value::<f32>(0)), (None, None));
    /// # Ok::<(), irkind::Error>(())
    /// ```
    #[inline]
    pub fn value<T: ElementValue>(self, index: u64) -> Option<T> {
        let format = self.format_for::<T>()?;
        Some(T::read(format.scalar, self.element_bytes(index, T::size(format.scalar))?))
    }

    /// [`value`](Self::value), for a position that has an index for each dimension.
    #[inline]
    pub fn value_at<T: ElementValue>(self, position: &[u64]) -> Option<T> {
        self.value(row_major(self.ty(), position)?)
    }

    /// The value of every element, if this is a splat and `T` reads the element type.
    #[inline]
    pub fn splat_value<T: ElementValue>(self) -> Option<T> {
        let (format, bytes) = (self.format_for::<T>()?.scalar, self.data().in_place());
        (bytes.len() == T::size(format)).then(|| T::read(format, bytes))
    }

    /// Every element in row-major order, if `T` reads the element type.
    #[inline]
    pub fn values<T: ElementValue>(self) -> Option<DenseValues<'c, T>> {
        let (format, bytes) = (self.format_for::<T>()?.scalar, self.data().in_place());
        Some(match bytes.len() == T::size(format) {
            true => DenseValues::splat(format, bytes, self.element_count()),
            false => DenseValues::stored(format, bytes),
        })
    }

    /// Every element in row-major order, whatever its format. A complex element gives two scalars.
    #[inline]
    pub fn scalars(self) -> impl Iterator<Item = Scalar> {
        let repeats = if self.is_splat() { self.element_count() } else { 1 };
        (0..repeats).flat_map(move |_| self.format().scalar.read_all(self.data().in_place()))
    }

    /// The element at `index` in row-major order as an attribute, or `None` if there is no such element.
    /// A complex number is an array of its two parts.
    pub fn element(self, index: u64) -> Option<Attribute<'c>> {
        let format = self.format();
        Some(format.attribute(self.element_type(), self.element_bytes(index, format.size())?))
    }

    /// [`element`](Self::element), for a position that has an index for each dimension.
    pub fn element_at(self, position: &[u64]) -> Option<Attribute<'c>> {
        self.element(row_major(self.ty(), position)?)
    }

    /// The value of every element as an attribute, if this is a splat.
    pub fn splat_element(self) -> Option<Attribute<'c>> {
        self.is_splat().then(|| self.format().attribute(self.element_type(), self.data().in_place()))
    }

    /// Every element in row-major order, as an attribute.
    pub fn attributes(self) -> impl Iterator<Item = Attribute<'c>> {
        let (format, element_type, splat) = (self.format(), self.element_type(), self.splat_element());
        let stored = move |index| &self.data().in_place()[index as usize * format.size()..][..format.size()];
        (0..self.element_count())
            .map(move |index| splat.unwrap_or_else(|| format.attribute(element_type, stored(index))))
    }

    /// The format of the elements, if `T` reads it.
    #[inline]
    pub(super) fn format_for<T: ElementValue>(self) -> Option<ElementFormat> {
        self.encoding().filter(|&format| T::reads(format))
    }

    /// The `size` bytes of the element at `index`. Only a splat has to look at the shape.
    #[inline]
    fn element_bytes(self, index: u64, size: usize) -> Option<&'c [u8]> {
        let bytes = self.data().in_place();
        if bytes.len() == size {
            return (index < self.element_count()).then_some(bytes);
        }
        bytes.get(usize::try_from(index).ok()?.checked_mul(size)?..)?.get(..size)
    }
}

impl<'c> Typed<'c> for DenseElementsAttr<'c> {
    #[inline]
    fn ty(self) -> Type<'c> {
        self.ty().into()
    }
}

impl<'c> Elements<'c> for DenseElementsAttr<'c> {
    fn shaped_type(self) -> ShapedType<'c> {
        self.ty()
    }

    fn element(self, index: u64) -> Option<Attribute<'c>> {
        self.element(index)
    }

    fn is_splat(self) -> bool {
        self.is_splat()
    }
}
