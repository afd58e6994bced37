//! Dense arrays, and dense, sparse and resource elements.

use super::Generator;
use irkind::{Attribute, Result, Type};
use irkind_builtin::{
    elements::{ElementFormat, ScalarFormat},
    *,
};

impl<'c> Generator<'c> {
    pub(super) fn elements(&mut self) -> Result<Attribute<'c>> {
        let ctx = self.ctx;
        Ok(match self.rng.u8(..8) {
            0..2 => {
                let ty = self.scalar_type();
                let format = ScalarFormat::of(ty).expect("the type is numeric");
                DenseArrayAttr::from_scalars(ctx, ty, self.few(|g| g.scalar(format)))?.into()
            }
            2 => DenseResourceElementsAttr::try_get(ctx, self.static_type()?, &self.resource()?)?.into(),
            3..5 => self.sparse()?,
            _ => {
                let ty = self.static_type()?;
                self.dense(ty)?
            }
        })
    }

    /// It may have more than 100 elements, which print as hex.
    fn static_type(&mut self) -> Result<ShapedType<'c>> {
        let element_type: Type = match self.rng.u8(..8) {
            0 => self.opaque_type()?,
            1 => ComplexType::try_get(self.ctx, self.scalar_type())?.into(),
            _ => self.scalar_type(),
        };
        let shape = match self.rng.u8(..8) {
            0 => vec![self.rng.i64(99..106)],
            _ => self.few(|g| g.pick(&[0, 1, 1, 2, 2, 2, 3, 3])),
        };
        match self.rng.u8(..6) {
            0 => VectorType::try_get(self.ctx, &shape, element_type)?.require(),
            1 => MemRefType::try_get(self.ctx, &shape, element_type)?.require(),
            _ => RankedTensorType::try_get(self.ctx, &shape, element_type)?.require(),
        }
    }

    fn dense(&mut self, ty: ShapedType<'c>) -> Result<Attribute<'c>> {
        let count = if self.rng.u8(..4) == 0 { 1 } else { ty.element_count().expect("the shape is static") as usize };
        let Some(format) = ElementFormat::of(ty.element_type()) else {
            return DenseStringElementsAttr::try_get(self.ctx, ty, &self.times(count, Self::bytes)).map(Into::into);
        };
        let scalars = self.times(count * format.size() / format.scalar.size(), |g| g.scalar(format.scalar));
        DenseElementsAttr::from_scalars(self.ctx, ty, scalars).map(Into::into)
    }

    fn sparse(&mut self) -> Result<Attribute<'c>> {
        let ty = self.static_type()?;
        let (shape, count) = (ty.shape().expect("the shape is static"), self.pick(&[0, 1, 1, 2, 2, 3, 3, 101]));
        let sizes = shape.repeat(count);
        let indices: Vec<_> = sizes.iter().map(|&size| self.rng.i64(0..size.max(1))).collect();
        let values = self.dense(RankedTensorType::try_get(self.ctx, &[count as i64], ty.element_type())?.require()?)?;
        SparseElementsAttr::try_get(self.ctx, ty, &indices, values).map(Into::into)
    }

    /// An earlier resource, or a new one whose name may clash with theirs.
    fn resource(&mut self) -> Result<Resource> {
        if self.resources.is_empty() || self.rng.bool() {
            let name = if self.rng.bool() { self.pick(&["blob", "blob_1"]).into() } else { self.text() };
            let blob = self.maybe(|g| Blob::copy_of(&g.bytes(), 1 << g.rng.u8(..7))).transpose()?;
            self.resources.push(Resource::new(&name, blob));
        }
        Ok(self.resources[self.rng.usize(..self.resources.len())].clone())
    }
}
