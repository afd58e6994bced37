//! The ready-made text for the parameters of users' kinds.

use irkind::{Context, Param, Type};
use irkind_builtin::{AffineExpr, AffineMapAttr, Builtin, FloatValue, IntRef, IntegerSetAttr, text};

#[irkind::dialect(name = "toy", kinds(HolderAttr), depends(Builtin))]
struct Toy;

#[irkind::attr_def(dialect = Toy, mnemonic = "of")]
struct HolderAttr<'c> {
    value: Spelled<'c>,
}

#[derive(Clone, Copy, Param)]
enum Spelled<'c> {
    Sizes(#[text(with = text::dimensions)] &'c [i64]),
    #[param(format = "`<` $value0 `` $value1 `>`")]
    Ranked(#[text(with = text::dimensions_x)] &'c [i64], Type<'c>),
    #[param(format = "`<` $value0 `` $value1 `>`")]
    Any(#[text(with = text::optional_dimensions_x)] Option<&'c [i64]>, Type<'c>),
    #[param(format = "`<` $value0 `` $value1 `>`")]
    Scalable(#[text(with = text::scalable_dimensions_x)] &'c [(i64, bool)], Type<'c>),
    Stride(#[text(with = text::dynamic_size)] i64),
    Int(#[text(with = text::integer)] IntRef<'c>),
    Float(#[text(with = text::float)] FloatValue),
    Native(#[text(with = text::f32)] f32, #[text(with = text::f64)] f64),
    #[param(format = "`<` $value0 `->` $value1 `>`")]
    Expr(#[text(with = text::affine_expr)] AffineExpr<'c>, u32),
    Map(#[text(with = text::affine_map)] AffineMapAttr<'c>),
    Set(#[text(with = text::integer_set)] IntegerSetAttr<'c>),
}

/// `text` prints as `expected` and reads back, or is refused if `expected` is empty.
#[track_caller]
fn check(text: &str, expected: &str) {
    let ctx = Context::new();
    ctx.load::<Toy>();
    let Ok(attr) = ctx.parse_attribute(&format!("#toy.of<{text}>")) else { return assert_eq!("", expected) };
    assert_eq!(attr.to_string(), format!("#toy.of<{expected}>"));
    assert_eq!(ctx.parse_attribute(&attr.to_string()), Ok(attr));
}

#[test]
fn dimensions() {
    check("sizes<4 x ? x0x10>", "sizes<4x?x0x10>");
    check("sizes<[ ]>", "sizes<[]>");
    check("sizes<4x>", "");
    check("sizes<>", "");
    check("ranked<2 x ?xf32>", "ranked<2x?xf32>");
    check("ranked<f32>", "ranked<f32>");
    check("ranked<*xf32>", "");
    check("any<* x i8>", "any<*xi8>");
    check("any<i8>", "any<i8>");
    check("scalable<2x[ 4 ]xi1>", "scalable<2x[4]xi1>");
    check("scalable<[?]xi1>", "");
    check("stride<?>", "stride<?>");
    check("stride<-3>", "stride<-3>");
}

#[test]
fn numbers() {
    check("int<-0x100000000000000000000000000000000>", "int<-340282366920938463463374607431768211456>");
    check("int<1.5>", "");
    check("float<0.5>", "float<5.000000e-01>");
    check("float<0.1 : f128>", "float<1.000000e-01 : f128>");
    check("float<0x7C00:f16>", "float<0x7C00 : f16>");
    check("float<1.0 : i8>", "");
    check("native<0.7, 0.25>", "native<0.699999988, 2.500000e-01>");
    check("native<0x7F800001, 0x7FF0000000000001>", "native<0x7F800001, 0x7FF0000000000001>");
}

#[test]
fn affine() {
    check("expr<s0 + 2*d1 - 1 -> 7>", "expr<d1 * 2 + s0 - 1 -> 7>");
    check("expr<i -> 7>", "");
    check("map<(i)[n] -> (n + i)>", "map<(d0)[s0] -> (d0 + s0)>");
    check("map<affine_map<() -> ()>>", "map<() -> ()>");
    check("set<(i) : (i >= 1)>", "set<(d0) : (d0 - 1 >= 0)>");
}
