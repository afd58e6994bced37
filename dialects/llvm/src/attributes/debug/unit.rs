//! Compile units, and the two ways in which DWARF names their language.

use super::{DiEmissionKind, DiFileAttr, DiNameTableKind, DiNodeAttr, DiRecursiveAttr, DiScopeAttr};
use crate::{DwarfLanguage, DwarfLanguageDialect, DwarfLanguageName, Llvm, attributes::versions};
use irkind::{Context, OrPanic, Result, ensure};
use irkind_builtin::{DistinctAttr, StringAttr};

/// One run of a compiler on one source file: `#llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = ..>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_compile_unit", alias = "di_compile_unit", supertype = DiNodeAttr,
                   implements(DiScopeAttr, DiRecursiveAttr), verify = verify_unit, custom_get,
                   format = "`<` struct(params) `>`", keys = "camelCase", stripped)]
pub struct DiCompileUnitAttr<'c> {
    /// The id by which it holds itself. See [`DiRecursiveAttr`].
    #[default(None)]
    rec_id: Option<DistinctAttr<'c>>,
    /// Whether it only stands for the enclosing unit with the same `rec_id`.
    #[default(false)]
    is_rec_self: bool,
    /// Keeps it apart from other units with the same fields.
    #[default(None)]
    id: Option<DistinctAttr<'c>>,
    /// The language of the file. Only a placeholder may have none.
    #[default(None)]
    #[text(each = language)]
    source_language: Option<DiSourceLanguageNameAttr<'c>>,
    /// The main source file.
    #[default(None)]
    file: Option<DiFileAttr<'c>>,
    /// The compiler's name and version.
    #[default(None)]
    producer: Option<StringAttr<'c>>,
    /// Whether the code was optimized.
    #[default(false)]
    #[text(print_if = versions::unit_is_for_22)]
    is_optimized: bool,
    /// How much debug information to write.
    #[default(DiEmissionKind::None)]
    #[text(print_if = versions::unit_is_for_22)]
    emission_kind: DiEmissionKind,
    /// Whether to add what a sampling profiler needs.
    #[default(false)]
    is_debug_info_for_profiling: bool,
    /// Which index of names to write.
    #[default(DiNameTableKind::Default)]
    name_table_kind: DiNameTableKind,
    /// The separate file that takes the debug information.
    #[default(None)]
    split_debug_filename: Option<StringAttr<'c>>,
    /// The [imports](super::DiImportedEntityAttr) that stand outside any function.
    #[default(&[])]
    #[text(list)]
    imported_entities: &'c [DiNodeAttr<'c>],
}

impl<'c> DiCompileUnitAttr<'c> {
    /// The unit with these parameters, and defaults for the rest.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[track_caller]
    pub fn get<'a, 'b>(
        ctx: &'c Context,
        id: impl Into<DistinctAttr<'a>>,
        language: DwarfLanguage,
        file: impl Into<DiFileAttr<'b>>,
        is_optimized: bool,
        emission_kind: DiEmissionKind,
    ) -> Self {
        Self::try_get(ctx, id, language, file, is_optimized, emission_kind).or_panic()
    }

    /// The unit with these parameters, and defaults for the rest.
    ///
    /// # Errors
    /// If one of them is of another context.
    pub fn try_get<'a, 'b>(
        ctx: &'c Context,
        id: impl Into<DistinctAttr<'a>>,
        language: DwarfLanguage,
        file: impl Into<DiFileAttr<'b>>,
        is_optimized: bool,
        emission_kind: DiEmissionKind,
    ) -> Result<Self> {
        let (id, file) = (Some(id.into()), Some(file.into()));
        let source_language = Some(DiSourceLanguageNameAttr::from_language(ctx, language));
        let params = DiCompileUnitAttrParams { id, source_language, file, is_optimized, emission_kind, ..EMPTY };
        Self::from_params(ctx, params)
    }

    /// The placeholder for the unit whose [`rec_id`](Self::rec_id) is `id`.
    ///
    /// # Errors
    /// If `id` is of another context.
    pub fn rec_self(ctx: &'c Context, id: DistinctAttr<'c>) -> Result<Self> {
        Self::from_params(ctx, DiCompileUnitAttrParams { rec_id: Some(id), is_rec_self: true, ..EMPTY })
    }
}

const EMPTY: DiCompileUnitAttrParams<'static> = DiCompileUnitAttrParams {
    rec_id: None,
    is_rec_self: false,
    id: None,
    source_language: None,
    file: None,
    producer: None,
    is_optimized: false,
    emission_kind: DiEmissionKind::None,
    is_debug_info_for_profiling: false,
    name_table_kind: DiNameTableKind::Default,
    split_debug_filename: None,
    imported_entities: &[],
};

fn verify_unit(_: &Context, unit: DiCompileUnitAttrParams) -> Result<()> {
    ensure!(unit.source_language.is_some() || unit.is_rec_self, "a compile unit needs a `sourceLanguage`");
    Ok(())
}

/// The text of a unit's language. One that is only a code is written as that code.
mod language {
    use super::DiSourceLanguageNameAttr;
    use irkind::{ParseError, Parser, Printer};

    pub(super) fn print<'a>(language: DiSourceLanguageNameAttr<'a>, printer: &mut Printer<'a>) {
        match language.as_language() {
            Some(code) => printer.print(code),
            None => printer.print(language),
        }
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<DiSourceLanguageNameAttr<'a>, ParseError> {
        if parser.peek() == Some(b'#') {
            return parser.parse();
        }
        Ok(DiSourceLanguageNameAttr::from_language(parser.context(), parser.parse()?))
    }
}

/// A source language, as DWARF 5's code or as DWARF 6's name and version:
/// `#llvm.di_source_language_name<name = DW_LNAME_C, version = 201112>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_source_language_name", verify = verify_language, custom_get,
                   format = "`<` struct(params) `>`")]
pub struct DiSourceLanguageNameAttr {
    /// The code, unless it has a name.
    #[default(None)]
    language: Option<DwarfLanguage>,
    /// The name, unless it has a code.
    #[default(None)]
    name: Option<DwarfLanguageName>,
    /// The version that goes with the name. Each language has its own way to number them.
    #[default(None)]
    version: Option<u32>,
    /// The variant of the language that a GPU runs.
    #[default(None)]
    dialect: Option<DwarfLanguageDialect>,
}

impl<'c> DiSourceLanguageNameAttr<'c> {
    /// The language with this code.
    pub fn from_language(ctx: &'c Context, language: DwarfLanguage) -> Self {
        Self::get_with(ctx, Some(language), None, None, None)
    }

    /// The language with this name and version.
    pub fn from_name(ctx: &'c Context, name: DwarfLanguageName, version: u32) -> Self {
        Self::get_with(ctx, None, Some(name), Some(version), None)
    }

    /// Its code, if that is all that it has.
    pub(crate) fn as_language(self) -> Option<DwarfLanguage> {
        self.language().filter(|_| self.params().dialect.is_none())
    }
}

fn verify_language(_: &Context, params: DiSourceLanguageNameAttrParams) -> Result<()> {
    ensure!(params.language.is_some() != params.name.is_some(), "expected either a `language` or a `name`");
    ensure!(params.name.is_some() == params.version.is_some(), "a `name` needs a `version`, and a `language` has none");
    Ok(())
}
