//! Locations, and the attributes that hold no numbers.

use super::Generator;
use irkind::{Attribute, Result};
use irkind_arith::{FastMath, FastMathAttr, Overflow, OverflowAttr};
use irkind_builtin::*;

impl<'c> Generator<'c> {
    pub(super) fn plain_attribute(&mut self) -> Result<Attribute<'c>> {
        let ctx = self.ctx;
        Ok(match self.rng.u8(..13) {
            0 => UnitAttr::get(ctx).into(),
            1 => StringAttr::try_get_with(ctx, &self.bytes(), self.maybe(Self::ty))?.into(),
            2 => TypeAttr::try_get(ctx, self.ty())?.into(),
            3..5 => ArrayAttr::try_get(ctx, &self.few(Self::attribute))?.into(),
            5..7 => DictionaryAttr::try_get(ctx, &self.few(|g| (g.name(), g.attribute())))?.into(),
            7 => SymbolRefAttr::try_get_with(ctx, self.name(), &self.few(Self::name))?.into(),
            8 => DistinctAttr::new(ctx, self.attribute())?.into(),
            9 => self.opaque_attribute()?,
            10 => {
                let rank = self.rng.usize(..4);
                self.strided_layout(rank)?
            }
            11 => FastMathAttr::try_get(ctx, FastMath::from_bits_truncate(self.rng.u8(..).into()))?.into(),
            _ => OverflowAttr::try_get(ctx, Overflow::from_bits_truncate(self.rng.u8(..).into()))?.into(),
        })
    }

    pub(super) fn opaque_attribute(&mut self) -> Result<Attribute<'c>> {
        let (dialect, data) = self.opaque();
        OpaqueAttr::try_get_with(self.ctx, dialect, &data, self.maybe(Self::ty)).map(Into::into)
    }

    pub(super) fn location(&mut self) -> LocationAttr<'c> {
        let ctx = self.ctx;
        self.draw(|g| {
            Ok(match g.rng.u8(..if g.is_deep() { 3 } else { 8 }) {
                0 => UnknownLoc::get(ctx).into(),
                1..3 => {
                    let end = g.maybe(|g| (g.u32(), g.u32()));
                    FileLineColLoc::try_get_with(ctx, g.name(), g.u32(), g.u32(), end)?.into()
                }
                3 => NameLoc::try_get_with(ctx, g.name(), g.maybe(Self::location))?.into(),
                4 => CallSiteLoc::try_get(ctx, g.location(), g.location())?.into(),
                5 => OpaqueLoc::try_get(ctx, &g.text(), g.rng.u64(..), g.location())?.into(),
                _ => FusedLoc::fuse(ctx, &g.few(Self::location), g.maybe(Self::attribute))?,
            })
        })
    }

    fn name(&mut self) -> StringAttr<'c> {
        StringAttr::get(self.ctx, &self.bytes())
    }
}
