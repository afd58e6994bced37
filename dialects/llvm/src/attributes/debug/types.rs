//! The nodes that describe the source language's types.

use super::{DiExpressionAttr, DiFileAttr, DiFlags, DiNodeAttr, DiRecursiveAttr, DiScopeAttr};
use super::{DiTypeAttr, DiVariableAttr};
use crate::{DwarfCallingConvention, DwarfEncoding, DwarfTag, Llvm};
use irkind::{Attribute, Context, Result, ensure};
use irkind_builtin::{DistinctAttr, IntegerAttr, StringAttr};

/// `#llvm.di_null_type`: the lack of a type in a list of types, such as a `void` result.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_null_type", alias = "di_null_type", supertype = DiTypeAttr)]
pub struct DiNullTypeAttr;

/// A type with no parts: `#llvm.di_basic_type<name = "int", sizeInBits = 32, encoding = DW_ATE_signed>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_basic_type", alias = "di_basic_type", supertype = DiTypeAttr,
                   format = "`<` struct(params) `>`", keys = "camelCase")]
pub struct DiBasicTypeAttr<'c> {
    /// Usually [`DwarfTag::BaseType`].
    #[default(DwarfTag::Null)]
    tag: DwarfTag,
    /// Its name in the source.
    name: Option<StringAttr<'c>>,
    /// The size of a value.
    #[default(0)]
    size_in_bits: u64,
    /// How a value's bits are read.
    #[default(None)]
    encoding: Option<DwarfEncoding>,
}

/// A string of characters, as Fortran has: `#llvm.di_string_type<name = "character(8)", sizeInBits = 64>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_string_type", alias = "di_string_type", supertype = DiTypeAttr,
                   format = "`<` struct(params) `>`", keys = "camelCase", stripped)]
pub struct DiStringTypeAttr<'c> {
    /// Usually [`DwarfTag::StringType`].
    #[default(DwarfTag::Null)]
    tag: DwarfTag,
    /// Its name in the source.
    name: Option<StringAttr<'c>>,
    /// The size of a value, if the compiler knows it.
    #[default(0)]
    size_in_bits: u64,
    /// The alignment of a value, or 0 for the usual one.
    #[default(0)]
    align_in_bits: u32,
    /// The variable that holds the length.
    #[default(None)]
    string_length: Option<DiVariableAttr<'c>>,
    /// How to find the length at run time.
    #[default(None)]
    string_length_exp: Option<DiExpressionAttr<'c>>,
    /// How to find the characters at run time.
    #[default(None)]
    string_location_exp: Option<DiExpressionAttr<'c>>,
    /// How the characters are encoded.
    #[default(None)]
    encoding: Option<DwarfEncoding>,
    /// The type of a character.
    #[default(None)]
    char_type: Option<DiTypeAttr<'c>>,
}

/// A type made from one other, such as a pointer, a `typedef` or a `const`, or else a member of a struct:
/// `#llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #int>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_derived_type", alias = "di_derived_type", supertype = DiTypeAttr,
                   implements(DiScopeAttr), verify = verify_derived, format = "`<` struct(params) `>`",
                   keys = "camelCase", stripped)]
pub struct DiDerivedTypeAttr<'c> {
    /// How it is derived.
    #[default(DwarfTag::Null)]
    tag: DwarfTag,
    /// Its name in the source.
    #[default(None)]
    name: Option<StringAttr<'c>>,
    /// The file that declares it.
    #[default(None)]
    file: Option<DiFileAttr<'c>>,
    /// The line that declares it.
    #[default(0)]
    line: u32,
    /// What it is declared in.
    #[default(None)]
    scope: Option<DiScopeAttr<'c>>,
    /// The type that it is made from. `None` is `void`.
    #[default(None)]
    base_type: Option<DiTypeAttr<'c>>,
    /// The size of a value.
    #[default(0)]
    size_in_bits: u64,
    /// The alignment of a value, or 0 for the usual one.
    #[default(0)]
    align_in_bits: u32,
    /// Where a member lies in its struct.
    #[default(0)]
    offset_in_bits: u64,
    /// The address space that a pointer points into, as the debugger numbers them.
    #[default(None)]
    dwarf_address_space: Option<u32>,
    /// A member's access and other properties.
    #[default(DiFlags::empty())]
    #[text(with = super::flags::as_in_mlir)]
    flags: DiFlags,
    /// One more node that the tag calls for, such as the class of a pointer to a member. An integer, such as the
    /// offset of a bit field's storage, is held by a [`DiAttributeNodeAttr`](super::DiAttributeNodeAttr).
    #[default(None)]
    #[text(each = super::any_attribute)]
    extra_data: Option<DiNodeAttr<'c>>,
}

fn verify_derived(_: &Context, derived: DiDerivedTypeAttrParams) -> Result<()> {
    if let Some(data) = derived.extra_data.map(DiNodeAttr::to_attribute) {
        ensure!(data.isa::<(DiNodeAttr, IntegerAttr)>(), "the extra data `{data:?}` is neither a node nor an integer");
    }
    Ok(())
}

/// A struct, a class, a union, an enum or an array:
/// `#llvm.di_composite_type<tag = DW_TAG_structure_type, name = "point", elements = #x, #y>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_composite_type", alias = "di_composite_type", supertype = DiTypeAttr,
                   implements(DiScopeAttr, DiRecursiveAttr), format = "`<` struct(params) `>`", keys = "camelCase",
                   stripped)]
pub struct DiCompositeTypeAttr<'c> {
    /// The id by which it holds itself. See [`DiRecursiveAttr`].
    #[default(None)]
    rec_id: Option<DistinctAttr<'c>>,
    /// Whether it only stands for the enclosing type with the same `rec_id`.
    #[default(false)]
    is_rec_self: bool,
    /// Which sort of type it is.
    #[default(DwarfTag::Null)]
    tag: DwarfTag,
    /// Its name in the source.
    #[default(None)]
    name: Option<StringAttr<'c>>,
    /// The file that declares it.
    #[default(None)]
    file: Option<DiFileAttr<'c>>,
    /// The line that declares it.
    #[default(0)]
    line: u32,
    /// What it is declared in.
    #[default(None)]
    scope: Option<DiScopeAttr<'c>>,
    /// An array's element type, or the integer type behind an enum.
    #[default(None)]
    base_type: Option<DiTypeAttr<'c>>,
    /// Its access and other properties.
    #[default(DiFlags::empty())]
    #[text(with = super::flags::as_in_mlir)]
    flags: DiFlags,
    /// The size of a value.
    #[default(0)]
    size_in_bits: u64,
    /// The alignment of a value, or 0 for the usual one.
    #[default(0)]
    align_in_bits: u64,
    /// How to get from an array's descriptor to its elements.
    #[default(None)]
    data_location: Option<DiExpressionAttr<'c>>,
    /// How to find an array's number of dimensions at run time.
    #[default(None)]
    rank: Option<DiExpressionAttr<'c>>,
    /// How to tell whether an allocatable array has storage.
    #[default(None)]
    allocated: Option<DiExpressionAttr<'c>>,
    /// How to tell whether a pointer array has a target.
    #[default(None)]
    associated: Option<DiExpressionAttr<'c>>,
    /// The name by which linking merges its definitions, such as a mangled name.
    #[default(None)]
    identifier: Option<StringAttr<'c>>,
    /// The member whose value chooses among the variants of a [`DwarfTag::VariantPart`].
    #[default(None)]
    discriminator: Option<DiDerivedTypeAttr<'c>>,
    /// Its members, or a subrange for each dimension of an array.
    #[default(&[])]
    #[text(list)]
    elements: &'c [DiNodeAttr<'c>],
}

/// A function's signature: `#llvm.di_subroutine_type<types = #result, #argument>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_subroutine_type", alias = "di_subroutine_type",
                   supertype = DiTypeAttr, format = "`<` struct(params) `>`", keys = "camelCase")]
pub struct DiSubroutineTypeAttr<'c> {
    /// How a debugger must call the function.
    #[default(None)]
    calling_convention: Option<DwarfCallingConvention>,
    /// The result's type, then those of the arguments.
    #[default(&[])]
    #[text(list)]
    types: &'c [DiTypeAttr<'c>],
}

/// One dimension of an array: `#llvm.di_subrange<count = 4 : i64>`.
///
/// Each field is an integer, a variable or an expression. As in MLIR, other attributes are not refused.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_subrange", supertype = DiNodeAttr, format = "`<` struct(params) `>`",
                   keys = "camelCase")]
pub struct DiSubrangeAttr<'c> {
    /// The number of elements.
    #[default(None)]
    count: Option<Attribute<'c>>,
    /// The first index.
    #[default(None)]
    lower_bound: Option<Attribute<'c>>,
    /// The last index.
    #[default(None)]
    upper_bound: Option<Attribute<'c>>,
    /// The distance from one element to the next.
    #[default(None)]
    stride: Option<Attribute<'c>>,
}

/// All the dimensions of an array whose rank is known only at run time:
/// `#llvm.di_generic_subrange<lowerBound = #first, stride = #step>`. Each field is a variable or an expression.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_generic_subrange", supertype = DiNodeAttr,
                   format = "`<` struct(params) `>`", keys = "camelCase")]
pub struct DiGenericSubrangeAttr<'c> {
    /// The number of elements in a dimension.
    #[default(None)]
    count: Option<Attribute<'c>>,
    /// The first index of a dimension.
    lower_bound: Attribute<'c>,
    /// The last index of a dimension.
    #[default(None)]
    upper_bound: Option<Attribute<'c>>,
    /// The distance from one element to the next.
    stride: Attribute<'c>,
}
