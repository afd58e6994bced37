//! The attributes' text and verifiers, and the layouts of builtin types. `irkind-llvm` compares layouts with MLIR's.

use irkind::{Aliases, Context, Result};
use irkind_builtin::IndexType;
use irkind_dlti::{DataLayout, Dlti, Endianness, TargetSystemSpecAttr, TypeLayout};

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Dlti>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

fn target<'c>(ctx: &'c Context, entries: &str) -> Result<DataLayout<'c>> {
    DataLayout::from_spec(ctx.parse(&format!("#dlti.dl_spec<{entries}>")).unwrap())
}

/// `expected` is the size in bits, the ABI alignment and the preferred alignment.
#[track_caller]
fn check_layout(entries: &str, ty: &str, expected: [u64; 3]) {
    let ctx = context();
    let layout = target(&ctx, entries).unwrap().of(ctx.parse_type(ty).unwrap()).unwrap();
    assert_eq!([layout.size_in_bits, layout.abi_alignment, layout.preferred_alignment], expected, "{ty}");
}

#[test]
fn an_entry_is_read_in_either_form_and_through_an_alias() {
    let ctx = context();
    let file = "#e = #dlti.dl_entry<index, 32>\n#m = #dlti.map<#e, #dlti.dl_entry<\"a\\0A\", #e>, (i1) -> i1 = unit>";
    let map = ctx.parse_aliases(file).unwrap().attribute("m").unwrap();
    let expected = r#"#dlti.map<index = 32 : i64, "a\0A" = #dlti.dl_entry<index, 32 : i64>, (i1) -> i1 = unit>"#;
    assert_eq!(map.to_string(), expected);

    let mut aliases = Aliases::new(&ctx);
    aliases.insert("m", map).unwrap();
    assert_eq!(ctx.parse_aliases(&aliases.to_text().unwrap()).unwrap().attribute("m"), Some(map));
}

#[test]
fn verifiers_refuse_keys() {
    for (text, reason) in [
        ("#dlti.dl_spec<i8 = 1, i8 = 2>", "the key `i8` is given twice"),
        (r#"#dlti.map<"a" = 1, "a" = 1>"#, "given twice"),
        (r#"#dlti.map<"" = 1>"#, "the empty string"),
        ("#dlti.target_device_spec<>", "at least one entry"),
        ("#dlti.target_device_spec<i8 = 1>", "is a type, not a name"),
        (r#"#dlti.target_system_spec<"CPU" = #dlti.map<>>"#, "is not a `#dlti.target_device_spec`"),
    ] {
        let error = context().parse_attribute(text).unwrap_err();
        assert!(error.message().contains(reason), "{error}");
    }
}

#[test]
fn a_specification_may_repeat_an_entry() {
    check_layout("index = 16, index = 16", "index", [16, 2, 2]);
}

#[test]
fn a_system_finds_its_devices() {
    let ctx = context();
    let device = r#"#dlti.target_device_spec<"cores" = 8>"#;
    let system: TargetSystemSpecAttr = ctx.parse(&format!(r#"#dlti.target_system_spec<"CPU" = {device}>"#)).unwrap();
    assert_eq!((system.device("CPU"), system.device("GPU")), (ctx.parse(device).ok(), None));
}

#[test]
fn the_defaults_are_mlirs() {
    check_layout("", "i0", [0, 1, 1]);
    check_layout("", "i24", [24, 4, 4]);
    check_layout("", "i128", [128, 4, 16]);
    check_layout("", "index", [64, 4, 8]);
    check_layout("", "f80", [80, 16, 16]);
    check_layout("", "complex<f80>", [256, 16, 16]);
    check_layout("f64 = dense<[32, 64]> : vector<2xi64>", "complex<f64>", [128, 4, 8]);
    check_layout("", "vector<3x3xi1>", [96, 16, 16]);
    check_layout("", "vector<f32>", [32, 4, 4]);
}

#[test]
fn an_integer_takes_the_next_wider_entry_or_the_widest() {
    let entries = "i64 = dense<[32, 64]> : vector<2xi64>, i16 = dense<16> : vector<1xi64>, index = 20";
    check_layout(entries, "i1", [1, 2, 2]);
    check_layout(entries, "ui16", [16, 2, 2]);
    check_layout(entries, "i256", [256, 4, 8]);
    check_layout(entries, "index", [20, 4, 8]);
}

#[test]
fn properties_are_read_from_the_specification() {
    let ctx = context();
    let entries = r#""dlti.endianness" = "big", "dlti.stack_alignment" = 128, "my.key" = 1, !other.ptr = 2"#;
    let (given, default) = (target(&ctx, entries).unwrap(), DataLayout::new(&ctx));
    assert_eq!((given.endianness(), given.stack_alignment_in_bits()), (Some(Endianness::Big), Some(128)));
    assert_eq!((default.endianness(), default.stack_alignment_in_bits()), (None, None));
    assert_eq!(given.entry("my.key"), ctx.parse_attribute("1").ok());
}

#[test]
fn bad_entries_are_refused() {
    for (entry, reason) in [
        ("i8 = 8", "expected 1 to 2 dense `i64` elements"),
        ("i8 = dense<8> : vector<2xi32>", "expected 1 to 2 dense `i64` elements"),
        ("i8 = dense<8> : tensor<1000000000000xi64>", "expected 1 to 2 dense `i64` elements"),
        ("f32 = dense<-8> : vector<1xi64>", "not negative"),
        ("f32 = dense<24> : vector<1xi64>", "not a power of two of bytes"),
        ("i8 = dense<[16, 8]> : vector<2xi64>", "less than the ABI alignment"),
        ("index = 16777216", "no integer has the width"),
        ("vector<4xi8> = 1", "takes no entry"),
        ("tensor<4xi8> = 1", "has no layout"),
        (r#""dlti.endianness" = "middle""#, r#"expected "little" or "big""#),
        (r#""dlti.endianess" = "big""#, "no such key"),
    ] {
        let error = target(&context(), entry).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn what_has_no_layout_is_an_error() {
    let (ctx, other) = (context(), context());
    let layout = DataLayout::new(&ctx);
    for ty in ["memref<4xi8>", "tuple<i8>", "vector<4611686018427387905xi8>"] {
        assert!(layout.of(ctx.parse_type(ty).unwrap()).unwrap_err().to_string().contains(ty));
    }
    assert!(layout.of(IndexType::get(&other)).unwrap_err().to_string().contains("another context"));
    assert!(TypeLayout::natural(16).repeated(u64::MAX).is_err());
}
