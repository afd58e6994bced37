//! Makes new dense attributes out of existing ones, as constant folding does. This is the feature `folding`.

use crate::{
    DenseElementsAttr, ElementFormat, ElementValue, ShapedType,
    elements::{interface::element_count, value::encode},
};
use irkind::{Error, Result, Type, ensure};

impl<'c> DenseElementsAttr<'c> {
    /// The attribute of the same shape whose elements, of `element_type`, are `function` of this one's.
    ///
    /// For a splat, `function` is called once. [`ElementValue`] lists the types that it may take and return.
    ///
    /// ```
    /// use irkind_builtin::{DenseElementsAttr, IntegerType};
    ///
    /// let ctx = irkind::Context::new();
    /// let scores = DenseElementsAttr::tensor(&ctx, &[3], &[0.5f32, -1.0, 2.0])?;
    /// let positive = scores.map(IntegerType::get(&ctx, 1), |score: f32| score > 0.0)?;
    /// assert_eq!(positive.to_string(), "dense<[true, false, true]> : tensor<3xi1>");
    /// # Ok::<(), irkind::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `T` does not read the elements, `element_type` is unsuitable, or a result does not fit it.
    #[inline]
    pub fn map<T: ElementValue, U: ElementValue>(
        self,
        element_type: impl Into<Type<'c>>,
        mut function: impl FnMut(T) -> U,
    ) -> Result<Self> {
        self.try_map(
            element_type,
            #[inline(always)]
            |value| Ok(function(value)),
        )
    }

    /// [`map`](Self::map), with a function that may fail.
    ///
    /// # Errors
    /// As for `map`, or the first error of `function`.
    pub fn try_map<T: ElementValue, U: ElementValue>(
        self,
        element_type: impl Into<Type<'c>>,
        function: impl FnMut(T) -> Result<U>,
    ) -> Result<Self> {
        self.with_results(element_type.into(), self.operands()?.map(function))
    }

    /// The attribute whose elements, of `element_type`, are `function` of the elements of this attribute and
    /// `other` at the same position. Its type is otherwise this attribute's.
    ///
    /// For two splats, `function` is called once.
    ///
    /// # Errors
    /// If the shapes differ, and otherwise as for [`map`](Self::map).
    #[inline]
    pub fn zip_with<A: ElementValue, B: ElementValue, U: ElementValue>(
        self,
        other: DenseElementsAttr<'_>,
        element_type: impl Into<Type<'c>>,
        mut function: impl FnMut(A, B) -> U,
    ) -> Result<Self> {
        self.try_zip_with(
            other,
            element_type,
            #[inline(always)]
            |left, right| Ok(function(left, right)),
        )
    }

    /// [`zip_with`](Self::zip_with), with a function that may fail.
    ///
    /// ```
    /// use irkind_builtin::{Builtin, DenseElementsAttr, FixedInt};
    ///
    /// let ctx = irkind::Context::new();
    /// ctx.load::<Builtin>();
    /// let left: DenseElementsAttr = ctx.parse("dense<[7, -3]> : tensor<2xi4>")?;
    /// let right: DenseElementsAttr = ctx.parse("dense<1> : tensor<2xi4>")?;
    /// let sum = left.try_zip_with(right, left.element_type(), |a: FixedInt, b| a.wrapping_add(&b))?;
    /// assert_eq!(sum.to_string(), "dense<[-8, -2]> : tensor<2xi4>");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for `zip_with`, or the first error of `function`.
    pub fn try_zip_with<A: ElementValue, B: ElementValue, U: ElementValue>(
        self,
        other: DenseElementsAttr<'_>,
        element_type: impl Into<Type<'c>>,
        mut function: impl FnMut(A, B) -> Result<U>,
    ) -> Result<Self> {
        ensure!(self.shape() == other.shape(), "`{:?}` and `{:?}` differ in shape", self.ty(), other.ty());
        let (element_type, lefts, rights) = (element_type.into(), self.operands::<A>()?, other.operands::<B>()?);
        match (self.splat_value::<A>(), other.splat_value::<B>()) {
            (_, Some(right)) => self.with_results(element_type, lefts.map(|left| function(left, right.clone()))),
            (Some(left), _) => self.with_results(element_type, rights.map(|right| function(left.clone(), right))),
            _ => self.with_results(element_type, lefts.zip(rights).map(|(left, right)| function(left, right))),
        }
    }

    /// The same elements in the same row-major order, with the type `ty`. Large data is shared, not copied.
    ///
    /// # Errors
    /// If `ty` has another element type or another number of elements.
    pub fn reshape(self, ty: impl Into<Type<'c>>) -> Result<Self> {
        let (old, new): (_, ShapedType) = (self.ty(), ty.into().require()?);
        ensure!(new.element_type() == old.element_type(), "`{old:?}` and `{new:?}` differ in their element type");
        ensure!(element_count(new)? == self.element_count(), "`{old:?}` and `{new:?}` differ in their element count");
        Self::from_buffer(self.context(), new, self.data())
    }

    /// The values to call a function with: every element, or a splat's one value if it has any element.
    #[inline]
    fn operands<T: ElementValue>(self) -> Result<impl ExactSizeIterator<Item = T>> {
        let unreadable = || {
            let name = std::any::type_name::<T>();
            Error::new(format_args!("`{}` elements cannot be read as `{name}`", self.format()))
        };
        let format = self.format_for::<T>().ok_or_else(unreadable)?.scalar;
        let stored = self.data().in_place();
        let bytes = self.all_of(stored, T::size(format)).unwrap_or(stored);
        Ok(bytes.chunks_exact(T::size(format)).map(move |bytes| T::read(format, bytes)))
    }

    /// The attribute of this shape that holds `results`.
    #[inline]
    fn with_results<U: ElementValue>(
        self,
        element_type: Type<'c>,
        results: impl ExactSizeIterator<Item = Result<U>>,
    ) -> Result<Self> {
        let ty = match element_type == self.element_type() {
            true => self.ty(),
            false => self.ty().reshaped(Some(self.shape()), element_type)?.require()?,
        };
        Self::from_encoded(self.context(), ty, encode(ElementFormat::require(element_type)?, results)?)
    }
}
