//! The text of the builtin kinds that hold no numbers.

use crate::support::*;
use irkind::*;
use irkind_builtin::*;

fn context() -> Context {
    let ctx = crate::support::context();
    ctx.allow_unregistered_dialects(true);
    ctx
}

#[test]
fn text_is_made_canonical() {
    let ctx = context();
    for (text, expected) in [
        ("si008", "si8"),
        ("tensor < 0x10 x ? x f16 >", "tensor<0x10x?xf16>"),
        ("vector<[ 2 ]x3xindex>", "vector<[2]x3xindex>"),
        ("memref<2xi1, [1.5]>", "memref<2xi1, [1.500000e+00]>"),
        ("memref<*xi1, i8>", "memref<*xi1, i8>"),
        ("( token )->token", "(token) -> token"),
        ("memref<*xi1, 0 : i8>", "memref<*xi1>"),
        ("memref<2xi1, strided<[-1], offset: 0>, 7 : i64>", "memref<2xi1, strided<[-1]>, 7>"),
        ("() -> (i1)", "() -> i1"),
        ("() -> (() -> ())", "() -> (() -> ())"),
        (r#""\41\n\\" : none"#, r#""A\0A\\""#),
        (r#"{"b" = unit, "a b" = [2 : i64]}"#, r#"{"a b" = [2], b}"#),
        (r#"@"a" :: @"0""#, r#"@a::@"0""#),
        ("#x<y<1>> : none", "#x.y<1>"),
        ("!x.y-z", "!x<y-z>"),
        (r#"loc("n"(unknown))"#, r#"loc("n")"#),
        (r#"loc(fused[unknown, fused["p", "q"], "p"])"#, r#"loc(fused["p", "q"])"#),
        (r#"loc(fused<unit>[])"#, "loc(fused<unit>[unknown])"),
    ] {
        check(&ctx, text, expected);
    }
}

#[test]
fn where_mlir_would_not_read_its_own_text_back_we_do() {
    let ctx = context();
    for (text, expected) in [
        (r#"loc("f":9)"#, r#"loc("f":9:0)"#),
        (r#"loc("f":2:3 to 2:5)"#, r#"loc("f":2:3 to :5)"#),
        (r#"loc("f":2:3 to :3)"#, r#"loc("f":2:3)"#),
        (r#"loc(fused<1>[fused<1>[], "p"])"#, r#"loc(fused<1 : i64>["p"])"#),
        (r#"@"""#, r#"@"""#),
        ("tensor<2xi1, ( strided<[1]> )>", "tensor<2xi1, (strided<[1]>)>"),
        ("#x<a<b>c<d>>", "#x<a<b>c<d>>"),
        ("#x.y<a\r\nb>", "#x.y<a\nb>"),
        ("!builtin.graph<(i1) -> (i2)>", "!builtin.graph<(i1) -> i2>"),
        ("memref<2xvector<2x!x.y>, #x.layout, #x.space>", "memref<2xvector<2x!x.y>, #x.layout, #x.space>"),
    ] {
        check(&ctx, text, expected);
    }
}

#[test]
fn invalid_values_are_refused() {
    let ctx = context();
    for (text, message) in [
        ("i16777216", "above the limit of 16777215"),
        ("complex<index>", "expected an integer or a float type"),
        ("vector<0xi1>", "at least 1"),
        ("tensor<2xi1, array<i8>>", "as an alias or in parentheses"),
        ("tensor<*xi1, 1>", "cannot have an encoding"),
        ("tensor<9223372036854775808xi1>", "below 2^63"),
        ("memref<2xi1, strided<[]>>", "0 strides for 1 dimensions"),
        ("memref<2xi1, strided<[2]>, strided<[1]>>", "cannot be a memory space"),
        ("memref<2xi1, 1, 2>", "expected `MemRefLayoutAttr`"),
        (r#"{"" = 1}"#, "a name is empty"),
        ("[distinct[3]<1>, distinct[3]<2>]", "held `1 : i64` before"),
        ("#x.y<(>", "expected `)`, found `>`"),
        (r#"loc("f":-0)"#, "with no sign"),
    ] {
        check_error(ctx.parse::<AnyHandle>(text), message);
    }
}

#[test]
fn the_api_cannot_make_what_would_not_read_back() {
    let ctx = context();
    let (index, typed) = (IndexType::get(&ctx), StringAttr::get_with(&ctx, "a", Type::from(IndexType::get(&ctx))));
    for data in ["a>, !b<c", "\"", "a-", "<"] {
        check_error(OpaqueType::try_get(&ctx, "x", data), "would not read back");
    }
    check_error(OpaqueType::try_get(&ctx, "toy", "ptr"), "is loaded");
    check_error(OpaqueType::try_get(&Context::new(), "x", "y"), "does not allow");
    check_error(SymbolRefAttr::try_get(&ctx, typed), "cannot have a type");
    check_error(RankedTensorType::try_get(&ctx, &[-1], index), "a dynamic one is `DYNAMIC`");
    check_error(VectorType::try_get_with(&ctx, &[1, 2], index, &[true]), "1 scalable flags for 2 dimensions");
    check_error(MemRefType::try_get_with(&ctx, &[], index, ctx.parse_attribute("#x.y").ok(), None), "MemRefLayoutAttr");
    assert_eq!(VectorType::get_with(&ctx, &[1], index, &[false]), VectorType::get(&ctx, &[1], index));
}

#[test]
fn shaped_types_count_and_reshape() {
    let ctx = context();
    let shaped = |text| ctx.parse::<ShapedType>(text).unwrap();
    let counts =
        ["tensor<i1>", "tensor<?x0xi1>", "tensor<4294967296x4294967296xi1>", "tensor<4294967296x4294967296x0xi1>"];
    assert_eq!(counts.map(|text| shaped(text).element_count()), [Some(1), None, None, Some(0)]);
    let reshaped = |text, shape| shaped(text).reshaped(shape, IndexType::get(&ctx).into()).map(|ty| ty.to_string());
    assert_eq!(reshaped("memref<2xi1, 3>", None).unwrap(), "memref<*xindex, 3>");
    assert_eq!(reshaped("tensor<*xi1>", Some(&[5])).unwrap(), "tensor<5xindex>");
    check_error(reshaped("vector<2xi1>", None), "cannot be unranked");
}
