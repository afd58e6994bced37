//! The builtin types.

use super::Generator;
use irkind::{Attribute, Result, Type};
use irkind_builtin::{
    types::{GraphType, MXInt8Type},
    *,
};

impl<'c> Generator<'c> {
    pub(super) fn builtin_type(&mut self) -> Result<Type<'c>> {
        let ctx = self.ctx;
        Ok(match self.rng.u8(..16) {
            0 => self.scalar_type(),
            1 => IntegerType::try_get(ctx, self.rng.u32(..=IntegerType::MAX_WIDTH))?.into(),
            2 if self.rng.u8(..3) == 0 => MXInt8Type::get(ctx).into(),
            2 if self.rng.bool() => TokenType::get(ctx).into(),
            2 => NoneType::get(ctx).into(),
            3 => ComplexType::try_get(ctx, self.scalar_type())?.into(),
            4 => TupleType::try_get(ctx, &self.few(Self::ty))?.into(),
            5 => FunctionType::try_get(ctx, &self.few(Self::ty), &self.few(Self::ty))?.into(),
            6 => GraphType::try_get(ctx, &self.few(Self::ty), &self.few(Self::ty))?.into(),
            7 => self.opaque_type()?,
            8 => {
                let shape = self.few(|g| g.pick(&[1, 2, 16, i64::MAX]));
                let scalable = self.times(shape.len(), |g| g.rng.bool());
                VectorType::try_get_with(ctx, &shape, self.element_type(), &scalable)?.into()
            }
            9..11 => {
                let (shape, encoding) = (self.shape(), self.maybe(Self::attribute));
                RankedTensorType::try_get_with(ctx, &shape, self.element_type(), encoding)?.into()
            }
            11 => UnrankedTensorType::try_get(ctx, self.element_type())?.into(),
            12 => UnrankedMemRefType::try_get_with(ctx, self.element_type(), self.memory_space())?.into(),
            _ => {
                let shape = self.shape();
                let layout = self.maybe(|g| g.layout(shape.len())).transpose()?;
                MemRefType::try_get_with(ctx, &shape, self.element_type(), layout, self.memory_space())?.into()
            }
        })
    }

    pub(super) fn opaque_type(&mut self) -> Result<Type<'c>> {
        let (dialect, data) = self.opaque();
        OpaqueType::try_get(self.ctx, dialect, &data).map(Into::into)
    }

    pub(super) fn strided_layout(&mut self, rank: usize) -> Result<Attribute<'c>> {
        StridedLayoutAttr::try_get_with(self.ctx, &self.times(rank, Self::i64), self.i64()).map(Into::into)
    }

    fn shape(&mut self) -> Vec<i64> {
        self.few(|g| g.pick(&[0, 1, 10, DYNAMIC, i64::MAX]))
    }

    fn element_type(&mut self) -> Type<'c> {
        if self.rng.bool() { self.scalar_type() } else { self.ty() }
    }

    fn layout(&mut self, rank: usize) -> Result<Attribute<'c>> {
        match self.rng.u8(..5) {
            0..2 => self.strided_layout(rank),
            2..4 => self.affine_map(rank as u32),
            _ => self.opaque_attribute(),
        }
    }

    fn memory_space(&mut self) -> Option<Attribute<'c>> {
        if self.rng.bool() { self.maybe(Self::attribute) } else { self.number().ok() }
    }
}
