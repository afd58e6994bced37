//! The nodes in which others are declared, apart from types and compile units.

use super::{DiCompileUnitAttr, DiGlobalVariableAttr, DiLocalScopeAttr, DiNodeAttr, DiRecursiveAttr};
use super::{DiScopeAttr, DiSubprogramFlags, DiSubroutineTypeAttr};
use crate::{Llvm, attributes::versions};
use irkind_builtin::{DistinctAttr, StringAttr};

/// A source file: `#llvm.di_file<"main.c" in "/src">`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_file", alias = "di_file", supertype = DiNodeAttr,
                   implements(DiScopeAttr), format = "`<` $name `in` $directory `>`")]
pub struct DiFileAttr<'c> {
    /// Its path, which may be relative to `directory`.
    name: StringAttr<'c>,
    /// The directory that the compiler ran in.
    directory: StringAttr<'c>,
}

/// A function: `#llvm.di_subprogram<name = "main", file = #file, line = 3, type = #signature>`.
///
/// MLIR 22 prints, but cannot read, one that has both `retained_nodes` and `annotations`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_subprogram", alias = "di_subprogram", supertype = DiLocalScopeAttr,
                   implements(DiRecursiveAttr), format = "`<` struct(params) `>`", keys = "camelCase", stripped)]
pub struct DiSubprogramAttr<'c> {
    /// The id by which it holds itself. See [`DiRecursiveAttr`].
    #[default(None)]
    rec_id: Option<DistinctAttr<'c>>,
    /// Whether it only stands for the enclosing function with the same `rec_id`.
    #[default(false)]
    is_rec_self: bool,
    /// Keeps a definition apart from others with the same fields. A declaration has none.
    #[default(None)]
    id: Option<DistinctAttr<'c>>,
    /// The unit that defines it.
    #[default(None)]
    compile_unit: Option<DiCompileUnitAttr<'c>>,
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
    #[default(None)]
    file: Option<DiFileAttr<'c>>,
    /// The line that declares it.
    #[default(0)]
    line: u32,
    /// The line on which its body starts.
    #[default(0)]
    scope_line: u32,
    /// Whether it is a definition, and other properties.
    #[default(DiSubprogramFlags::empty())]
    subprogram_flags: DiSubprogramFlags,
    /// Its signature.
    #[default(None)]
    #[text(key = "type")]
    ty: Option<DiSubroutineTypeAttr<'c>>,
    /// The variables, labels and imports to describe even if no code is left that uses them.
    /// A static variable is a [`DiAttributeNodeAttr`](super::DiAttributeNodeAttr) that holds its global's expression.
    #[default(&[])]
    #[text(with = versions::retained_nodes)]
    retained_nodes: &'c [DiNodeAttr<'c>],
    /// Its [annotations](super::DiAnnotationAttr).
    #[default(&[])]
    #[text(list)]
    annotations: &'c [DiNodeAttr<'c>],
}

/// A block of statements: `#llvm.di_lexical_block<scope = #function, line = 4, column = 9>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_lexical_block", alias = "di_lexical_block",
                   supertype = DiLocalScopeAttr, format = "`<` struct(params) `>`", stripped)]
pub struct DiLexicalBlockAttr<'c> {
    /// The function or block around it.
    scope: DiScopeAttr<'c>,
    /// The file that it starts in.
    #[default(None)]
    file: Option<DiFileAttr<'c>>,
    /// The line that it starts on.
    #[default(0)]
    line: u32,
    /// The column that it starts in.
    #[default(0)]
    column: u32,
}

/// A part of a block that comes from another file or needs a number of its own:
/// `#llvm.di_lexical_block_file<scope = #block, discriminator = 2>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_lexical_block_file", alias = "di_lexical_block_file",
                   supertype = DiLocalScopeAttr, format = "`<` struct(params) `>`", stripped)]
pub struct DiLexicalBlockFileAttr<'c> {
    /// The function or block that it is part of.
    scope: DiScopeAttr<'c>,
    /// The file that it comes from.
    #[default(None)]
    file: Option<DiFileAttr<'c>>,
    /// Lets a profiler tell apart pieces of code that come from one line.
    discriminator: u32,
}

/// A module of the source language: `#llvm.di_module<name = "solver">`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_module", alias = "di_module", supertype = DiNodeAttr,
                   implements(DiScopeAttr), format = "`<` struct(params) `>`", keys = "camelCase", stripped)]
pub struct DiModuleAttr<'c> {
    /// The file that declares it.
    #[default(None)]
    file: Option<DiFileAttr<'c>>,
    /// What it is declared in.
    #[default(None)]
    scope: Option<DiScopeAttr<'c>>,
    /// Its name in the source.
    #[default(None)]
    name: Option<StringAttr<'c>>,
    /// The macro definitions that a Clang module was built with.
    #[default(None)]
    config_macros: Option<StringAttr<'c>>,
    /// Where a Clang module's map is found.
    #[default(None)]
    include_path: Option<StringAttr<'c>>,
    /// The file of a Clang module's API notes.
    #[default(None)]
    #[text(key = "apinotes")]
    api_notes: Option<StringAttr<'c>>,
    /// The line that declares it.
    #[default(0)]
    line: u32,
    /// Whether it is defined in another unit.
    #[default(false)]
    is_decl: bool,
}

/// A namespace: `#llvm.di_namespace<name = "std", exportSymbols = false>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_namespace", alias = "di_namespace", supertype = DiNodeAttr,
                   implements(DiScopeAttr), format = "`<` struct(params) `>`", keys = "camelCase")]
pub struct DiNamespaceAttr<'c> {
    /// Its name, unless it is anonymous.
    #[default(None)]
    name: Option<StringAttr<'c>>,
    /// What it is declared in.
    #[default(None)]
    scope: Option<DiScopeAttr<'c>>,
    /// Whether its names are also visible in `scope`, as those of an inline namespace are.
    export_symbols: bool,
}

/// A common block of Fortran: `#llvm.di_common_block<scope = #function, name = "shared">`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_common_block", alias = "di_common_block", supertype = DiNodeAttr,
                   implements(DiScopeAttr), format = "`<` struct(params) `>`", stripped)]
pub struct DiCommonBlockAttr<'c> {
    /// What it is declared in.
    scope: DiScopeAttr<'c>,
    /// The variable that is its storage.
    #[default(None)]
    decl: Option<DiGlobalVariableAttr<'c>>,
    /// Its name in the source.
    name: StringAttr<'c>,
    /// The file that declares it.
    #[default(None)]
    file: Option<DiFileAttr<'c>>,
    /// The line that declares it.
    #[default(0)]
    line: u32,
}
