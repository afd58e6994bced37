//! The imported dialects, used as a program would use them.

use crate::imported::{self, r#async, hw, toy};
use irkind::{Attribute, Context, Replacer, Type};
use irkind_builtin::{Float32Type, IntegerType, NoneType, PtrLikeType, ShapedType, TypedAttr};

pub fn context() -> Context {
    let ctx = Context::new();
    imported::load(&ctx);
    ctx
}

/// Checks that `text` prints as `expected`, which reads back as the same value.
#[track_caller]
pub fn check(text: &str, expected: &str) {
    let ctx = context();
    let value: Attribute = ctx.parse(text).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(value.to_string(), expected);
    assert_eq!(ctx.parse(expected), Ok(value));
}

#[track_caller]
pub fn check_same(text: &str) {
    check(text, text);
}

#[test]
fn enums_and_flags() {
    check("#hw<space <on_chip>>", "#hw.space<on_chip>");
    check_same("#hw<access nothing>");
    check("#hw<access write | read>", "#hw<access read|write|both>");
    check(
        r#"#hw.cache<hints = streamed, hot, lanes = "high|low", access = read, roundingMode = up>"#,
        r#"#hw.cache<lanes = "low|high", access = read, hints = hot, streamed>"#,
    );
    check_same(r#"#hw.cache<lanes = low, roundingMode = "half-even", hints = hot>"#);
    assert_eq!((u32::from(hw::Space::OnChip), hw::Hints::STREAMED.bits()), (3, 16));
    assert!(context().parse_attribute("#hw.cache<hints = hot>").is_err());
    assert!(context().parse_attribute("#hw.unknown").is_err());
}

#[test]
fn spaces_and_wrapping_are_mlirs() {
    check("!toy.tile<[2,3]f32>", "!toy.tile<[2, 3] f32>");
    check("!toy<range [1 : 8]>", "!toy<range[1: 8]>");
    check_same("!toy<range[1:]>");
    check_same("#toy<axes[]>");
    check("#toy<unroll by 1>", "#toy.unroll");
    check_same("#toy<unroll by 4>");
    check_same("#toy.scale<2 * (3)>");
    check_same("#toy<scale<2 * (3)> exact = true>");
    check_same("#toy.grid<4x?>");
    check_same("#toy.swizzle<map = (d0) -> (d0 + 1), order = []>");
}

#[test]
fn a_nested_kind_is_stripped_unless_it_is_qualified() {
    check("!toy.tile<[2] f32, #hw.space<global>>", "!toy.tile<[2] f32, <global>>");
    check("#toy<axes[#hw.space<global>, <on_chip>]>", "#toy<axes[<global>, <on_chip>]>");
    check_same("!toy.ptr<i8, #hw.space<global>>");
}

#[test]
fn defaults_are_left_out() {
    let all = r#"chip = "t\221", maxThreads = 4294967295, space = <global>, block = [8 : i32, 4 : i32], type = i32"#;
    check(&format!("#toy.target<{all}>"), "#toy.target");
    check_same(r#"#toy.target<chip = "", maxThreads = 0, space = <on_chip>, block = [], type = i8, cores = 0>"#);
    check(r#"#toy.version<"a", 0>"#, r#"#toy.version<"a">"#);
    check_same(r#"#toy.version<0, "a", 2>"#);
    let ctx = context();
    let target = toy::TargetAttr::get(&ctx);
    assert_eq!((target.chip(), target.space().value(), target.cores()), ("t\"1", hw::Space::Global, None));
}

#[test]
fn a_typed_attribute_has_its_type_after_it() {
    check_same("#toy.null : !toy.ptr<i8, #hw.space<global>>");
    check("#toy.const<-1> : none", "#toy.const<-1>");
    check_same("#toy.const<340282366920938463463374607431768211456> : i256");
    check("#toy.zero<i8>", "#toy.zero<i8> : i8");
    let ctx = context();
    assert_eq!(ctx.parse::<TypedAttr>("#toy.const<1>").unwrap().ty(), NoneType::get(&ctx));
    assert_eq!(ctx.parse::<TypedAttr>("#toy.zero<i8>").unwrap().ty(), IntegerType::get(&ctx, 8));
    assert!(ctx.parse_attribute("#toy.null : i8").is_err());
}

#[test]
fn interfaces_are_carried_over() {
    check_same("memref<2x!toy.async.token, #toy.swizzle<map = (d0) -> (d0), order = [0]>>");
    check_same("vector<2x!toy.async.token>");
    check_same("tensor<2xf32, #toy.grid<2>>");
    let ctx = context();
    assert!(ctx.parse_type("vector<2x!toy<range[1:]>>").is_err());

    let f32 = Type::from(Float32Type::get(&ctx));
    let tile: ShapedType = ctx.parse("!toy.tile<[2, 3] i8, <global>>").unwrap();
    assert_eq!(tile.element_count(), Some(6));
    assert_eq!(tile.reshaped(Some(&[6]), f32).unwrap().to_string(), "!toy.tile<[6] f32, <global>>");
    assert!(tile.reshaped(None, f32).is_err());

    let pointer: PtrLikeType = ctx.parse("!toy.ptr<i8, #hw.space<global>>").unwrap();
    let on_chip = hw::SpaceAttr::get(&ctx, hw::Space::OnChip).into();
    assert_eq!(pointer.retargeted(Some(on_chip), Some(f32)).unwrap().to_string(), "!toy.ptr<f32, #hw.space<on_chip>>");
    assert!(pointer.retargeted(None, None).is_err());
}

#[test]
fn cpp_syntax_is_kept_as_text() {
    check_same("#toy.layout<(4,  8) -> {a: 1}>");
    check_same("#toy<path 1/2/3>");
    check_same("#toy.layout<> : i32");
    check("!toy.view<#toy.layout<a, b>, 1>", "!toy.view<<a, b>, 1 : i64>");
    check_same("!async.unnamed<1>");
}

#[test]
fn a_replacer_does_not_pass_over_types_that_are_kept_as_text() {
    let ctx = context();
    let widen = || Replacer::new(&ctx).rule(|_: IntegerType| IntegerType::get(&ctx, 64));
    let holder = ctx.parse_type("tuple<!toy.boxed<0: i8>>").unwrap();
    let error = widen().replace(holder).unwrap_err().to_string();
    assert!(error.contains("inside `!toy.boxed`") && error.contains("--finish") && error.contains("FORMAT"), "{error}");
    assert_eq!(Context::new().import(holder).map(|copy| copy.to_string()).ok(), Some(holder.to_string()));

    let unboxed = widen().rule(|_: toy::BoxedType| NoneType::get(&ctx)).replace(holder);
    assert_eq!(unboxed.unwrap().to_string(), "tuple<none>");
    // The parameters of this kind are plain numbers.
    let path = ctx.parse_attribute("[#toy<path 1/2>, i8]").unwrap();
    assert_eq!(widen().replace(path).unwrap().to_string(), "[#toy<path 1/2>, i64]");
}

#[test]
fn names_and_text_from_the_records_stay_what_they_were() {
    let text =
        r#"#async.fn<match = 1, self = 2, get = 3, myName = 4, my_name = 5, type = "8k", ty = none, params = "p">"#;
    check_same(text);
    check_same("!async.type");
    check_same("#async.pair<[1] : i8>");
    let ctx = context();
    let attr: r#async::StringAttr = ctx.parse(text).unwrap();
    assert_eq!((attr.r#match(), attr.self_value(), attr.my_name_value()), (1, 2, 5));
    assert_eq!(r#async::OptionKind::SelfCase.to_string(), "\")] fn evil() {} //");
}
