//! Replacing sub-elements, and importing.

use crate::{support::*, toy::*};
use irkind::*;
use irkind_builtin::*;
use std::cell::Cell;

fn widen(ctx: &Context) -> Replacer<'_, '_> {
    Replacer::new(ctx).rule(|ty: IntegerType| (ty.width() == 32).then(|| IntegerType::get(ctx, 64)))
}

fn renaming(ctx: &Context) -> Replacer<'_, '_> {
    widen(ctx).rename(|old: StructType| StructType::get(ctx, &old.name().to_uppercase()))
}

fn run<'c>(ctx: &'c Context, replacer: &mut Replacer<'c, '_>, text: &str) -> Result<String> {
    replacer.replace(ctx.parse::<AnyHandle>(text).unwrap()).map(|value| value.to_string())
}

#[test]
fn it_reaches_through_every_kind() {
    let ctx = context();
    let text = r#"{a = [-1 : i32, "s" : i32, (!toy.ptr<i32, 3>) -> memref<2xvector<[4]xi32>, 1 : i8>], b = loc(fused<i32>["x"])}"#;
    assert_eq!(run(&ctx, &mut widen(&ctx), text).unwrap(), text.replace("i32", "i64").replace("-1 : i64", "-1"));
    assert_eq!(run(&ctx, &mut widen(&ctx), "tuple<i8>").unwrap(), "tuple<i8>");
}

#[test]
fn the_first_answer_is_final() {
    let ctx = context();
    let (index, none) = (IndexType::get(&ctx), NoneType::get(&ctx));
    let mut swap = Replacer::new(&ctx).rule(|_: IndexType| none).rule(|_: NoneType| index).rule(|_: IndexType| index);
    assert_eq!(run(&ctx, &mut swap, "tuple<index, none>").unwrap(), "tuple<none, index>");
    let mut wrap = Replacer::new(&ctx).rule(|shaped: ShapedType| PointerType::try_get(&ctx, shaped));
    assert_eq!(run(&ctx, &mut wrap, "tuple<vector<i1>>").unwrap(), "tuple<!toy.ptr<vector<i1>>>");
}

#[test]
fn rebuilt_values_pass_their_builder_and_verifier() {
    let ctx = context();
    let rename = |from: &'static str, to: &'static str| {
        let ctx = &ctx;
        Replacer::new(ctx).rule(move |name: StringAttr| (name.as_str() == Some(from)).then(|| StringAttr::get(ctx, to)))
    };
    assert_eq!(run(&ctx, &mut rename("a", "z"), "{a, b = @a}").unwrap(), "{b = @z, z}");
    assert_eq!(run(&ctx, &mut rename("a", "b"), r#"loc(fused["a", "b"])"#).unwrap(), r#"loc("b")"#);
    check_error(run(&ctx, &mut rename("a", "b"), "{a, b}"), "the name \"b\" is given twice");

    let mut to_unit = Replacer::new(&ctx).rule(|_: StringAttr| UnitAttr::get(&ctx));
    check_error(run(&ctx, &mut to_unit, "{a}"), "invalid `#builtin.dictionary`: expected `StringAttr`, found `unit`");
    assert_eq!(run(&ctx, &mut to_unit, r#"["a"]"#).unwrap(), "[unit]");
    let mut wrong_root = Replacer::new(&ctx).rule(|_: AnyHandle| UnitAttr::get(&ctx));
    check_error(wrong_root.replace(IndexType::get(&ctx)), "expected `Type`");
}

#[test]
fn the_cache_serves_later_values() {
    let (ctx, calls) = (context(), Cell::new(0));
    let mut replacer = Replacer::new(&ctx).rule(|_: IndexType| {
        calls.set(calls.get() + 1);
        NoneType::get(&ctx)
    });
    for text in ["tuple<index, index>", "() -> index", "index"] {
        assert_eq!(run(&ctx, &mut replacer, text).unwrap(), text.replace("index", "none"));
    }
    assert_eq!(calls.get(), 1);
}

const CYCLE: &str =
    r#"!toy.struct<"a", [!toy.struct<"b", [!toy.struct<"a">, !toy.struct<"same", [!toy.struct<"same">]>]>, i32]>"#;

#[test]
fn a_whole_cycle_is_rewritten_under_new_names() {
    let ctx = context();
    let expected = CYCLE.replace("\"a\"", "\"A\"").replace("\"b\"", "\"B\"").replace("i32", "i64");
    assert_eq!(run(&ctx, &mut renaming(&ctx), CYCLE).unwrap(), expected);
    assert_eq!(run(&ctx, &mut renaming(&ctx), CYCLE).unwrap(), expected);
    assert_eq!(StructType::get(&ctx, "a").to_string(), CYCLE);
}

#[test]
fn a_cycle_is_never_skipped_or_half_rewritten() {
    let ctx = context();
    check_error(run(&ctx, &mut widen(&ctx), CYCLE), "needs a new name");
    check_error(run(&ctx, &mut widen(&ctx).rename(|old: StructType| old), CYCLE), "needs a new name");
    check_error(
        run(&ctx, &mut widen(&ctx).rename(|_: StructType| StructType::get(&ctx, "one")), CYCLE),
        "different body",
    );

    StructType::get(&ctx, "B").set_fields(&[]).unwrap();
    let mut replacer = renaming(&ctx);
    for _ in 0..2 {
        check_error(run(&ctx, &mut replacer, CYCLE), "different body");
    }
    assert_eq!(["A", "one"].map(|name| StructType::get(&ctx, name).fields()), [None; 2]);
}

#[test]
fn a_body_that_is_set_after_it_was_cached_is_not_skipped() {
    let ctx = context();
    let (mut replacer, text) = (renaming(&ctx), r#"!toy.ptr<!toy.struct<"late">>"#);
    assert_eq!(run(&ctx, &mut replacer, text).unwrap(), text);
    StructType::get(&ctx, "late").set_fields(&[IntegerType::get(&ctx, 32).into()]).unwrap();
    assert_eq!(run(&ctx, &mut replacer, text).unwrap(), r#"!toy.ptr<!toy.struct<"LATE", [i64]>>"#);
}

#[test]
fn a_body_that_is_set_during_a_call_is_seen_by_the_next() {
    let ctx = context();
    let late = StructType::get(&ctx, "late");
    let mut replacer = renaming(&ctx).rule(|_: IndexType| {
        late.set_fields(&[IntegerType::get(&ctx, 32).into()]).unwrap();
        None::<Type>
    });
    run(&ctx, &mut replacer, r#"!toy.struct<"outer", [!toy.ptr<index>, !toy.struct<"late">]>"#).unwrap();
    assert_eq!(replacer.replace(late).unwrap().to_string(), r#"!toy.struct<"LATE", [i64]>"#);
}

#[test]
fn an_import_outlives_its_source() {
    let (ctx, text) = (Context::new(), format!("[distinct[0]<{CYCLE}>, distinct[1]<>, {{a = distinct[1]<>}}]"));
    let kept = {
        let scratch = context();
        let value = scratch.parse_attribute(&text).unwrap();
        assert_eq!(ctx.import(value), ctx.import(value));
        ctx.import(value).unwrap()
    };
    assert_eq!((kept.to_string(), ctx.import(kept)), (text, Ok(kept)));

    let clashing = context();
    StructType::get(&clashing, "b").set_fields(&[]).unwrap();
    check_error(clashing.import(kept), "different body");
    assert_eq!(StructType::get(&clashing, "a").fields(), None);
}

#[test]
fn a_replacer_works_on_after_a_rule_panics() {
    let ctx = context();
    let mut calls = 0;
    let mut replacer = Replacer::new(&ctx).rule(|_: IndexType| {
        calls += 1;
        assert!(calls > 1, "the rule panics");
        NoneType::get(&ctx)
    });
    let mut replace = |text| catch(|| replacer.replace(ctx.parse_type(text).unwrap()).unwrap().to_string());
    check_error(replace("tuple<i1, tuple<index>, i8>"), "the rule panics");
    assert_eq!(replace("tuple<index>").unwrap(), "tuple<none>");
}

#[test]
fn a_rule_may_have_its_answer_rewritten_in_the_same_pass() {
    let ctx = context();
    let lower = || {
        let to_memref = |tensor: RankedTensorType| MemRefType::try_get(&ctx, tensor.shape(), tensor.element_type());
        renaming(&ctx).rule_then_descend(to_memref).rule_then_descend(|tuple: TupleType| tuple)
    };
    let text = r#"tuple<tensor<2xi32>, !toy.struct<"s", [tensor<i32>, !toy.struct<"s">]>>"#;
    let expected = r#"tuple<memref<2xi64>, !toy.struct<"S", [memref<i64>, !toy.struct<"S">]>>"#;
    assert_eq!(run(&ctx, &mut lower(), text).unwrap(), expected);

    let mut to_struct = lower().rule_then_descend(|_: IndexType| StructType::get(&ctx, "s"));
    assert_eq!(to_struct.replace(IndexType::get(&ctx)), Ok(StructType::get(&ctx, "S").into()));
    let mut wrap = Replacer::new(&ctx).rule_then_descend(|index: IndexType| PointerType::get(&ctx, index));
    check_error(run(&ctx, &mut wrap, "tuple<index>"), "would never end");
}

#[test]
fn bodies_that_are_set_elsewhere_neither_slow_a_replacer_nor_empty_its_cache() {
    let (ctx, calls) = (context(), Cell::new(0));
    let mut replacer = Replacer::new(&ctx).rule(|_: IndexType| {
        calls.set(calls.get() + 1);
        None::<Type>
    });
    for number in 0..50_000 {
        StructType::get(&ctx, &format!("defined{number}")).set_fields(&[]).unwrap();
        let declared = StructType::get(&ctx, &format!("declared{number}"));
        replacer.replace(TupleType::get(&ctx, &[declared.into(), IndexType::get(&ctx).into()])).unwrap();
    }
    assert_eq!(calls.get(), 1);
}

#[test]
fn a_repeating_rule_follows_a_substitution_to_its_end() {
    let ctx = context();
    let (variable, index) = (|number| Type::from(IntegerType::get(&ctx, number)), Type::from(IndexType::get(&ctx)));
    let pointer = |to| Type::from(PointerType::get(&ctx, to));
    let substitute = |last| {
        let bound = |ty: IntegerType| if ty.width() == 20_000 { last } else { variable(ty.width() + 1) };
        Replacer::new(&ctx).rule_then_repeat(bound).replace(pointer(variable(1)))
    };
    assert_eq!(substitute(pointer(index)), Ok(pointer(pointer(index))));
    check_error(substitute(pointer(variable(7))), "would never end");
}

#[irkind::dialect(name = "generic", kinds(InstanceType))]
struct Generic;

#[irkind::type_def(dialect = Generic, mnemonic = "instance")]
struct InstanceType<'c> {
    argument: Type<'c>,
    #[body]
    definition: Type<'c>,
}

#[test]
fn asking_for_a_name_does_not_print_all_of_a_huge_value() {
    let ctx = context();
    let huge = (0..60).fold(Type::from(IndexType::get(&ctx)), |ty, _| TupleType::get(&ctx, &[ty, ty]).into());
    let instance = InstanceType::get(&ctx, huge);
    instance.set_definition(IntegerType::get(&ctx, 32).into()).unwrap();
    check_error(widen(&ctx).replace(instance), "needs a new name");
}
