//! The types with no parameters, bytes, pointers and arrays.

use crate::{Llvm, member};
use irkind::{Context, Result, Type, ensure};
use irkind_builtin::{FloatType, VectorElementType};
use irkind_dlti::LaidOutType;

/// `!llvm.void`: the result of a function that returns nothing.
#[irkind::type_def(dialect = Llvm, mnemonic = "void")]
pub struct VoidType;

/// `!llvm.token`: a value that must be traceable to the instruction that made it.
///
/// MLIR 24 has the builtin `token` in its place. Inside this dialect's types both are written `token`, which reads as
/// this kind.
#[irkind::type_def(dialect = Llvm, mnemonic = "token")]
pub struct TokenType;

/// `!llvm.label`: a basic block as an operand.
#[irkind::type_def(dialect = Llvm, mnemonic = "label")]
pub struct LabelType;

/// `!llvm.metadata`: metadata as an operand.
#[irkind::type_def(dialect = Llvm, mnemonic = "metadata")]
pub struct MetadataType;

/// `!llvm.ppc_fp128`: PowerPC's float, the sum of two `f64`s. It is a [`FloatType`] with no
/// [`format`](FloatType::format), so unlike in MLIR no number can have this type.
#[irkind::type_def(dialect = Llvm, mnemonic = "ppc_fp128", supertype = FloatType, implements(LaidOutType))]
pub struct PpcFp128Type;

/// `!llvm.x86_amx`: a tile register of x86's matrix extensions.
#[irkind::type_def(dialect = Llvm, mnemonic = "x86_amx", implements(LaidOutType))]
pub struct X86AmxType;

/// Raw bits, which unlike an integer may hold a part of a pointer: `!llvm.byte<8>`. MLIR has it since 24.
#[irkind::type_def(dialect = Llvm, mnemonic = "byte", verify = verify_byte, implements(VectorElementType, LaidOutType))]
pub struct ByteType {
    /// The number of bits, from 1 to 2^23 - 1.
    width: u32,
}

fn verify_byte(_: &Context, ByteTypeParams { width }: ByteTypeParams) -> Result<()> {
    ensure!((1..1 << 23).contains(&width), "the width {width} is not from 1 to 2^23 - 1");
    Ok(())
}

/// A pointer, which does not say what it points to: `!llvm.ptr` or `!llvm.ptr<3>`.
#[irkind::type_def(dialect = Llvm, mnemonic = "ptr", format = "(`<` $address_space^ `>`)?",
                   implements(VectorElementType, LaidOutType))]
pub struct PointerType {
    /// The target's number for the memory that it points into.
    #[default(0)]
    address_space: u32,
}

/// An array: `!llvm.array<4 x i32>`.
#[irkind::type_def(dialect = Llvm, mnemonic = "array", verify = verify_array, implements(LaidOutType),
                   format = "`<` $length `x` $element_type `>`")]
pub struct ArrayType<'c> {
    /// The number of elements.
    length: u64,
    /// Any type but a function, `void`, `token`, `label` and `metadata`.
    #[text(with = member)]
    element_type: Type<'c>,
}

fn verify_array(_: &Context, array: ArrayTypeParams) -> Result<()> {
    member::verify_data(&[array.element_type])
}
