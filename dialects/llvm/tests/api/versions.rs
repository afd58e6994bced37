//! The text and the bytecode of MLIR 22, 23 and 24.

use crate::context;
use irkind::{Attribute, Printer};
use irkind_builtin::{DistinctAttr, IntegerAttr, StringAttr, UnitAttr};
use irkind_llvm::*;

/// Values that use all that MLIR 23 and 24 added, one a line, as 24 prints them. `newer.mlirbc` is its file of them.
const NEWER: &str = include_str!("versions/newer.txt");

fn text_for(version: u32, attr: Attribute<'_>) -> String {
    let mut text = String::new();
    let mut printer = Printer::new(&mut text);
    printer.set_mlir_version(version);
    printer.print(attr);
    printer.finish().unwrap();
    text
}

/// Both texts are one value, which is printed as `old` by default and as `new` for MLIR 24.
#[track_caller]
fn check_spellings(old: &str, new: &str) {
    let ctx = context();
    for text in [old, new] {
        let attr = ctx.parse_attribute(text).unwrap();
        assert_eq!([attr.to_string(), text_for(24, attr)], [old, new]);
    }
}

#[test]
fn either_spelling_is_the_same_value() {
    let unit = r#"#llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = <"a.c" in "">"#;
    check_spellings(&format!("{unit}, isOptimized = false, emissionKind = None>"), &format!("{unit}>"));
    check_spellings(
        "#llvm.di_subprogram<retainedNodes = #llvm.di_null_type, #llvm.di_module<>>",
        "#llvm.di_subprogram<retainedNodes = [#llvm.di_null_type, #llvm.di_module<>]>",
    );
    check_spellings(r#"!llvm.target<"t", !llvm.token>"#, r#"!llvm.target<"t", token>"#);

    let ctx = context();
    assert_eq!(ctx.parse_attribute("#llvm.md_func<@f>"), ctx.parse_attribute("#llvm.md_global_value<@f>"));
    let file = ctx.parse_aliases("!t = token\n!f = !llvm.func<!t ()>").unwrap();
    assert_eq!(file.ty("f"), ctx.parse_type("!llvm.func<!llvm.token ()>").ok());
}

#[test]
fn what_22_cannot_express_is_written_as_24_does() {
    NEWER.lines().for_each(|line| check_spellings(line, line));
}

#[test]
fn the_new_verifiers_refuse() {
    for (text, reason) in [
        ("#llvm.di_compile_unit<>", "needs a `sourceLanguage`"),
        ("#llvm.di_source_language_name<>", "either a `language` or a `name`"),
        ("#llvm.di_source_language_name<name = DW_LNAME_C>", "needs a `version`"),
        ("#llvm.di_source_language_name<language = DW_LANG_C, version = 1>", "a `language` has none"),
        (r#"#llvm.di_derived_type<extraData = "a">"#, "neither a node nor an integer"),
        ("#llvm.di_attribute_node<#llvm.di_null_type>", "is a node already"),
        ("#llvm.md_addrspacecast<#llvm.md_node<>, 1>", "is not a `#llvm.md_global_value`"),
        (r#"#llvm.func_metadata<"prof", <>>"#, "is reserved"),
        (r#"#llvm.func_metadata<"", <>>"#, "is empty"),
        (r#"#llvm.memprof_mib<call_stack = [], alloc_type = "cold">"#, "is empty"),
        (r#"#llvm.mlir.module_flag<append, "names", []>"#, "an array of strings"),
        ("!llvm.byte<0>", "not from 1 to"),
        ("!llvm.byte<8388608>", "not from 1 to"),
    ] {
        let error = context().parse_attribute(text).unwrap_err();
        assert!(error.message().contains(reason), "{error}");
    }
}

#[test]
fn get_takes_what_22_requires() {
    let ctx = context();
    let (name, id) = (StringAttr::get(&ctx, "a"), DistinctAttr::new(&ctx, UnitAttr::get(&ctx)).unwrap());
    let file = DiFileAttr::get(&ctx, name, name);
    let unit = DiCompileUnitAttr::get(&ctx, id, DwarfLanguage::Rust, file, true, DiEmissionKind::Full);
    assert_eq!(unit.source_language().and_then(DiSourceLanguageNameAttr::language), Some(DwarfLanguage::Rust));
    assert_eq!(DiBasicTypeAttr::get(&ctx, name).name(), Some(name));
    assert_eq!(DiStringTypeAttr::get(&ctx, None).name(), None);
}

#[test]
fn another_attribute_stands_as_a_node() {
    let ctx = context();
    let offset: IntegerAttr = ctx.parse("8 : i64").unwrap();
    let member =
        DiDerivedTypeAttr::get(&ctx).with_params(|ty| ty.extra_data = Some(DiNodeAttr::from_attribute(offset)));
    assert_eq!(member.clone().ok(), ctx.parse("#llvm.di_derived_type<extraData = 8 : i64>").ok());
    assert_eq!(member.unwrap().extra_data().unwrap().to_attribute(), offset);
}

#[cfg(feature = "bytecode")]
mod bytecode {
    use super::*;
    use irkind::Aliases;
    use irkind_builtin::{ArrayAttr, DictionaryAttr};
    use irkind_bytecode::Reader;

    /// The text of each item of `t.a`, an attribute of the file's module.
    fn items(file: &[u8]) -> Vec<String> {
        let ctx = context();
        let mut reader = Reader::new(&ctx, file.to_vec()).unwrap();
        let entries: Vec<_> = (0..reader.attribute_count()).map(|index| reader.attribute(index).unwrap()).collect();
        let array = entries.iter().find_map(|entry| entry.dyn_cast::<DictionaryAttr>()?.lookup("t.a")).unwrap();
        array.cast::<ArrayAttr>().iter().map(|item| item.to_string()).collect()
    }

    #[test]
    fn a_file_of_24_is_read() {
        assert_eq!(items(include_bytes!("versions/newer.mlirbc")), Vec::from_iter(NEWER.lines()));
    }

    #[test]
    fn a_layout_that_the_file_does_not_tell_is_refused() {
        let ctx = context();
        // It has a file, and a basic type whose name is a plain string.
        let mut reader = Reader::new(&ctx, include_bytes!("versions/unreleased-23.mlirbc").to_vec()).unwrap();
        let entries: Vec<_> = (0..reader.attribute_count()).map(|index| reader.attribute(index)).collect();
        assert!(entries.iter().flatten().any(|entry| entry.isa::<DiFileAttr>()));
        assert!(!entries.iter().flatten().any(|entry| entry.isa::<DiBasicTypeAttr>()));
        assert!(
            entries.iter().filter_map(|entry| entry.as_ref().err()).any(|error| error.to_string().contains("MLIR23"))
        );
    }

    #[test]
    fn what_is_written_for_any_release_loads() {
        for version in 22..=24 {
            let (ctx, other, mut file) = (context(), context(), Vec::new());
            let mut aliases = Aliases::new(&ctx);
            aliases.set_mlir_version(version);
            for (index, line) in NEWER.lines().enumerate() {
                aliases.insert(&format!("v{index}"), ctx.parse_attribute(line).unwrap()).unwrap();
            }
            irkind_bytecode::write(&aliases, &mut file).unwrap();
            let loaded = Reader::new(&other, file).unwrap().aliases().unwrap();
            let texts =
                (0..NEWER.lines().count()).map(|index| loaded.attribute(&format!("v{index}")).unwrap().to_string());
            assert_eq!(Vec::from_iter(texts), Vec::from_iter(NEWER.lines()));
        }
    }
}
