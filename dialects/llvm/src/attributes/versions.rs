//! Where the text differs between releases of MLIR. The parser reads the text of them all.
//!
//! A kind or an optional parameter that a release added needs nothing here: a value that has it is written in the
//! only way there is, and one that lacks it as before. The binary layouts that differ are rows in `bytecode/mod.rs`.

use crate::{DiCompileUnitAttr, DiSourceLanguageNameAttr, Llvm, MdGlobalValueAttr};
use irkind::{Attribute, ParseError, Parser, Printer};

/// Whether a unit is written as MLIR 22 has it. That release requires `isOptimized` and `emissionKind`, which later
/// ones leave out if they have their defaults.
pub(super) fn unit_is_for_22(unit: DiCompileUnitAttr<'_>, printer: &Printer<'_>) -> bool {
    let unit = unit.params();
    let language = unit.source_language.and_then(DiSourceLanguageNameAttr::as_language).map(u32::from);
    let has_old_language = !matches!(language, None | Some(0x3a..=0x3c | 0x3e | 0x3f | 0x43..=0x49));
    let has_required_parts = has_old_language && unit.id.is_some() && unit.file.is_some();
    let has_new_parts = unit.rec_id.is_some()
        || unit.is_rec_self
        || unit.is_debug_info_for_profiling
        || !unit.imported_entities.is_empty();
    printer.mlir_version() <= 22 && has_required_parts && !has_new_parts
}

/// A function's `retainedNodes`. MLIR 23 put them in brackets, and 24 lets them be any attributes.
pub(super) mod retained_nodes {
    use crate::{DiAttributeNodeAttr, DiNodeAttr, attributes::debug::any_attribute};
    use irkind::{Param, ParseError, Parser, Printer};

    #[derive(Clone, Copy, Param)]
    #[param(format = "list($value)")]
    struct Bare<'c>(&'c [DiNodeAttr<'c>]);

    #[derive(Clone, Copy, Param)]
    #[param(format = "`[` list($value) `]`")]
    struct Bracketed<'c>(#[text(each = any_attribute)] &'c [DiNodeAttr<'c>]);

    pub(crate) fn print<'a>(nodes: &'a [DiNodeAttr<'a>], printer: &mut Printer<'a>) {
        if printer.mlir_version() >= 23 || nodes.iter().any(|node| node.isa::<DiAttributeNodeAttr>()) {
            printer.print(Bracketed(nodes));
        } else {
            printer.print(Bare(nodes));
        }
    }

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>) -> Result<&'a [DiNodeAttr<'a>], ParseError> {
        if parser.peek() == Some(b'[') {
            parser.parse().map(|Bracketed(nodes)| nodes)
        } else {
            parser.parse().map(|Bare(nodes)| nodes)
        }
    }
}

/// `#llvm.md_func`, which was MLIR 23's name for `#llvm.md_global_value`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "md_func", abstract, dispatch = parse_md_func)]
pub(crate) struct MdFuncAttr;

fn parse_md_func<'a>(parser: &mut Parser<'a>) -> Result<Attribute<'a>, ParseError> {
    parser.parse_kind::<MdGlobalValueAttr>().map(Attribute::from)
}
