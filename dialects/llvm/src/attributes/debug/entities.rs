//! The nodes that are neither types nor scopes: variables, labels, imports and annotations.

use super::{DiExpressionAttr, DiFileAttr, DiFlags, DiNodeAttr, DiScopeAttr, DiTypeAttr, DiVariableAttr};
use crate::{DwarfTag, Llvm};
use irkind_builtin::StringAttr;

/// A local variable or an argument: `#llvm.di_local_variable<scope = #function, name = "n", arg = 1, type = #int>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_local_variable", alias = "di_local_variable",
                   supertype = DiVariableAttr, format = "`<` struct(params) `>`", keys = "camelCase", stripped)]
pub struct DiLocalVariableAttr<'c> {
    /// The function or block that declares it.
    scope: DiScopeAttr<'c>,
    /// Its name in the source.
    #[default(None)]
    name: Option<StringAttr<'c>>,
    /// The file that declares it.
    #[default(None)]
    file: Option<DiFileAttr<'c>>,
    /// The line that declares it.
    #[default(0)]
    line: u32,
    /// Its place among the arguments, counted from 1, or 0 if it is not an argument.
    #[default(0)]
    arg: u32,
    /// Its alignment, or 0 for that of its type.
    #[default(0)]
    align_in_bits: u32,
    /// Its type.
    #[default(None)]
    #[text(key = "type")]
    ty: Option<DiTypeAttr<'c>>,
    /// Whether the compiler invented it, and other properties.
    #[default(DiFlags::empty())]
    #[text(with = super::flags::as_in_mlir)]
    flags: DiFlags,
}

/// A variable with static storage: `#llvm.di_global_variable<name = "count", file = #file, line = 1, type = #int>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_global_variable", alias = "di_global_variable",
                   supertype = DiVariableAttr, format = "`<` struct(params) `>`", keys = "camelCase", stripped)]
pub struct DiGlobalVariableAttr<'c> {
    /// What it is declared in.
    #[default(None)]
    scope: Option<DiScopeAttr<'c>>,
    /// Its name in the source.
    #[default(None)]
    name: Option<StringAttr<'c>>,
    /// The name of its symbol.
    #[default(None)]
    linkage_name: Option<StringAttr<'c>>,
    /// The file that declares it.
    file: DiFileAttr<'c>,
    /// The line that declares it.
    line: u32,
    /// Its type.
    #[text(key = "type")]
    ty: DiTypeAttr<'c>,
    /// Whether other units cannot see it.
    #[default(false)]
    is_local_to_unit: bool,
    /// Whether this unit defines it.
    #[default(false)]
    is_defined: bool,
    /// Its alignment, or 0 for that of its type.
    #[default(0)]
    align_in_bits: u32,
}

/// Ties a global of the IR to the variable that it holds: `#llvm.di_global_variable_expression<var = #count>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_global_variable_expression", alias = "di_global_variable_expression",
                   format = "`<` struct(params) `>`", stripped)]
pub struct DiGlobalVariableExpressionAttr<'c> {
    /// The variable.
    var: DiGlobalVariableAttr<'c>,
    /// How to get from the global's address to the variable.
    #[default(None)]
    expr: Option<DiExpressionAttr<'c>>,
}

/// A label in the source: `#llvm.di_label<scope = #function, name = "retry">`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_label", alias = "di_label", supertype = DiNodeAttr,
                   format = "`<` struct(params) `>`", stripped)]
pub struct DiLabelAttr<'c> {
    /// The function or block that it stands in.
    scope: DiScopeAttr<'c>,
    /// Its name in the source.
    #[default(None)]
    name: Option<StringAttr<'c>>,
    /// The file that it stands in.
    #[default(None)]
    file: Option<DiFileAttr<'c>>,
    /// The line that it stands on.
    #[default(0)]
    line: u32,
}

/// A `using` or a `use`: `#llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #function, entity = #std>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_imported_entity", alias = "di_imported_entity",
                   supertype = DiNodeAttr, format = "`<` struct(params) `>`", stripped)]
pub struct DiImportedEntityAttr<'c> {
    /// Whether it imports a whole module or one declaration.
    #[default(DwarfTag::Null)]
    tag: DwarfTag,
    /// Where the imported names become visible.
    scope: DiScopeAttr<'c>,
    /// What is imported.
    entity: DiNodeAttr<'c>,
    /// The file that the import stands in.
    #[default(None)]
    file: Option<DiFileAttr<'c>>,
    /// The line that the import stands on.
    #[default(0)]
    line: u32,
    /// The new name, if the import renames.
    #[default(None)]
    name: Option<StringAttr<'c>>,
    /// The imports that rename single members of an imported module.
    #[default(&[])]
    #[text(list)]
    elements: &'c [DiNodeAttr<'c>],
}

/// A note that the source attaches to a function: `#llvm.di_annotation<name = "btf_decl_tag", value = "hot">`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_annotation", supertype = DiNodeAttr,
                   format = "`<` struct(params) `>`")]
pub struct DiAnnotationAttr<'c> {
    /// What sort of note it is.
    name: StringAttr<'c>,
    /// What it says.
    value: StringAttr<'c>,
}
