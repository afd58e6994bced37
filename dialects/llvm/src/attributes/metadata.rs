//! Metadata that has no kind of its own: tuples of strings, constants and pointers. MLIR has these since 23.

use crate::Llvm;
use irkind::{Attribute, Context, Result, ensure};
use irkind_builtin::{FlatSymbolRefAttr, StringAttr};

/// A tuple: `#llvm.md_node<#llvm.md_string<"size">, #llvm.md_const<8 : i32>>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "md_node", format = "`<` list($operands) `>`")]
pub struct MdNodeAttr<'c> {
    /// What it holds, which is usually other metadata. As in MLIR, that is not checked.
    operands: &'c [Attribute<'c>],
}

/// A string as metadata: `#llvm.md_string<"size">`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "md_string")]
pub struct MdStringAttr<'c> {
    /// The string.
    value: StringAttr<'c>,
}

/// A constant as metadata: `#llvm.md_const<8 : i32>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "md_const")]
pub struct MdConstantAttr<'c> {
    /// The constant.
    value: Attribute<'c>,
}

/// The address of a function or a global as metadata: `#llvm.md_global_value<@table>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "md_global_value")]
pub struct MdGlobalValueAttr<'c> {
    /// Its symbol.
    name: FlatSymbolRefAttr<'c>,
}

/// A null pointer as metadata: `#llvm.md_null<0>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "md_null")]
pub struct MdNullAttr {
    /// The pointer's address space.
    address_space: u32,
}

/// A pointer that is cast to another address space, as metadata: `#llvm.md_addrspacecast<#llvm.md_null<0>, 3>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "md_addrspacecast", verify = verify_cast)]
pub struct MdAddrSpaceCastAttr<'c> {
    /// An [`MdGlobalValueAttr`], an [`MdNullAttr`] or another cast.
    pointer: Attribute<'c>,
    /// The address space of the result.
    address_space: u32,
}

fn verify_cast(_: &Context, MdAddrSpaceCastAttrParams { pointer, .. }: MdAddrSpaceCastAttrParams) -> Result<()> {
    let is_pointer = pointer.isa::<(MdGlobalValueAttr, MdNullAttr, MdAddrSpaceCastAttr)>();
    ensure!(is_pointer, "`{pointer:?}` is not a `#llvm.md_global_value`, `#llvm.md_null` or `#llvm.md_addrspacecast`");
    Ok(())
}

/// Metadata that is attached to a function: `#llvm.func_metadata<"kcfi_type", <#llvm.md_const<5 : i32>>>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "func_metadata", verify = verify_attachment, stripped)]
pub struct FunctionMetadataAttr<'c> {
    /// What sort of metadata it is. It is not empty, nor `"dbg"` or `"prof"`, which have kinds of their own.
    name: StringAttr<'c>,
    /// What it says.
    node: MdNodeAttr<'c>,
}

fn verify_attachment(_: &Context, FunctionMetadataAttrParams { name, .. }: FunctionMetadataAttrParams) -> Result<()> {
    ensure!(!name.as_bytes().is_empty(), "the name is empty");
    ensure!(!matches!(name.as_bytes(), b"dbg" | b"prof"), "the name `{name:?}` is reserved");
    Ok(())
}
