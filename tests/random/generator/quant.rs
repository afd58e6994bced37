//! The types of the `quant` dialect.

use super::Generator;
use irkind::{Result, Type};
use irkind_builtin::{FloatFormat, FloatType, IntegerType, Signedness};
use irkind_quant::*;

impl<'c> Generator<'c> {
    pub(super) fn quant_type(&mut self) -> Result<Type<'c>> {
        let (ctx, storage) = (self.ctx, self.storage()?);
        let expressed =
            if self.rng.u8(..16) == 0 { irkind_llvm::PpcFp128Type::get(ctx).cast() } else { self.float_type() };
        Ok(match self.rng.u8(..6) {
            0 => AnyType::try_get_with(ctx, storage, self.maybe(|_| expressed))?.into(),
            1 => {
                let [min, max] = [(); 2].map(|()| self.float(FloatFormat::F64).to_f64());
                CalibratedType::try_get(ctx, expressed, min, max)?.into()
            }
            2 => UniformType::try_get_with(ctx, storage, expressed, self.scale(expressed), self.i64())?.into(),
            3 => {
                let scalings = self.few(|g| Scaling::new(g.scale(expressed), g.i64()));
                PerAxisType::try_get(ctx, storage, expressed, self.u32(), &scalings)?.into()
            }
            _ => {
                let blocks = self.few(|g| Block { dimension: g.rng.u32(..4), size: g.i64().unsigned_abs() });
                let shape = self.few(|g| g.rng.usize(1..3));
                let scaling = |g: &mut Self| Scaling::new(g.scale(expressed), g.rng.i64(storage.range()));
                let scalings = self.times(shape.iter().product(), scaling);
                SubChannelType::try_get(ctx, storage, expressed, &blocks, &shape, &scalings)?.into()
            }
        })
    }

    fn storage(&mut self) -> Result<Storage<'c>> {
        use FloatFormat::{F4E2M1FN, F8E4M3FN, F8E5M2};
        let full = match self.rng.u8(..8) {
            0 => Storage::of(FloatType::get(self.ctx, self.pick(&[F4E2M1FN, F8E4M3FN, F8E5M2])))?,
            1 => Storage::of(self.quantile_type()?)?,
            _ => Storage::try_new(self.ctx, self.pick(&[1, 2, 4, 8, 8, 17, 32]), self.rng.bool())?,
        };
        let narrow = self.maybe(|g| g.rng.i64(full.min..full.max)..=full.max);
        Ok(narrow.map_or(full, |range| full.with_range(range)))
    }

    fn quantile_type(&mut self) -> Result<QuantileType<'c>> {
        let index = IntegerType::get_with(self.ctx, 2, self.pick(&[Signedness::Signless, Signedness::Signed]));
        let range = self.maybe(|g| (g.rng.i64(-2..1), 1));
        let count = range.map_or(4, |(min, max)| max - min + 1);
        let quantiles = self.times(count as usize, |g| f64::from(g.rng.i8(..)) / 4.0);
        QuantileType::try_get_with(self.ctx, index, self.float_type(), &quantiles, range)
    }

    fn scale(&mut self, expressed: FloatType<'c>) -> f64 {
        match self.maybe(|g| g.float(expressed.format().unwrap_or(FloatFormat::F64))) {
            Some(scale) => scale.to_f64().abs(),
            None => 1.0 + self.rng.f64(),
        }
    }
}
