//! The types of the `llvm` dialect.

use super::{Generator, parts};
use crate::compare::changes_in_text;
use irkind::{Result, Type};
use irkind_llvm::*;

impl<'c> Generator<'c> {
    pub(super) fn llvm_type(&mut self) -> Result<Type<'c>> {
        let ctx = self.ctx;
        Ok(match self.rng.u8(..16) {
            0 => VoidType::get(ctx).into(),
            1 => TokenType::get(ctx).into(),
            2 => LabelType::get(ctx).into(),
            3 => MetadataType::get(ctx).into(),
            4 => PpcFp128Type::get(ctx).into(),
            5 => X86AmxType::get(ctx).into(),
            6 => PointerType::try_get_with(ctx, self.u32())?.into(),
            7..9 => ArrayType::try_get(ctx, self.pick(&[0, 4, u64::MAX]), self.ty())?.into(),
            9 => FunctionType::try_get_with(ctx, self.ty(), &self.few(Self::ty), self.rng.bool())?.into(),
            10 => TargetType::try_get_with(ctx, &self.bytes(), &self.few(Self::ty), &self.few(Self::u32))?.into(),
            11..13 => LiteralStructType::try_get_with(ctx, &self.few(Self::ty), self.rng.bool())?.into(),
            13 => ByteType::try_get(ctx, self.u32())?.into(),
            _ => self.identified_struct(),
        })
    }

    /// A struct whose fields may lead back to it.
    fn identified_struct(&mut self) -> Type<'c> {
        let name = [self.bytes(), self.earlier.len().to_string().into()].concat();
        let ty = IdentifiedStructType::get(self.ctx, &name);
        self.earlier.push(ty.into());
        let mut fields = self.few(|g| if g.rng.u8(..6) == 0 { ty.into() } else { g.ty() });
        // A body is set once, so its text must read back as the very same fields.
        fields.retain(|&field| !parts(field.into()).into_iter().any(changes_in_text));
        let body = self.pick(&[StructBody::Padded(&fields), StructBody::Packed(&fields), StructBody::Opaque]);
        ty.set_body(body).or_else(|_| ty.set_body(StructBody::Opaque)).expect("the name is new");
        ty.into()
    }
}
