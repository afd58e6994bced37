//! What each text reads as, and which are refused. The tables leave out `!quant.`.

use irkind::{Context, syntax::MAX_NESTING};

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<irkind_quant::Quant>();
    ctx.load::<irkind_llvm::Llvm>();
    ctx
}

#[track_caller]
fn check(text: &str, expected: &str) {
    let ctx = context();
    let ty = ctx.parse_type(&format!("!quant.{text}")).unwrap();
    assert_eq!(ty.to_string(), format!("!quant.{expected}"));
    assert_eq!(ctx.parse_type(&ty.to_string()), Ok(ty));
}

#[track_caller]
fn check_refused(text: &str, reason: &str) {
    let error = context().parse_type(&format!("!quant.{text}")).unwrap_err();
    assert!(error.message().contains(reason), "{error}");
}

#[test]
fn storage_is_made_canonical() {
    check("any<si3 <-4:3>>", "any<i3>");
    check("any<ui5<1:0x1f> : tf32>", "any<u5<1:31>:tf32>");
    check("any<u032>", "any<u32>");
}

#[test]
fn each_kind_has_its_text() {
    check("calibrated<f16 <-2. : 8.5>>", "calibrated<f16<-2.000000e+00:8.500000e+00>>");
    check("uniform<i2:f80,3.:-900>", "uniform<i2:f80, 3.000000e+00:-900>");
    check("uniform<i2:f80:4,{3.:0, 5.:1}>", "uniform<i2:f80:4, {3.000000e+00,5.000000e+00:1}>");
    check("uniform<i2:f80:{},{3.:0,5.:1}>", "uniform<i2:f80:{}, {3.000000e+00, 5.000000e+00:1}>");
    check(
        "uniform<u2:bf16:{2:8,0:3},{{{0.3},{5.}},{{6.},{7.:3}}}>",
        "uniform<u2:bf16:{2:8, 0:3}, {{{3.007810e-01}, {5.000000e+00}}, {{6.000000e+00}, {7.000000e+00:3}}}>",
    );
}

#[test]
fn text_that_mlir_could_not_read_back_is_avoided() {
    check("uniform<i8:f32:{}, {7654321.0}>", "uniform<i8:f32:{}, {0x415D32EC40000000}>");
    check("uniform<i8:f16:{}, {6.0e-8}>", "uniform<i8:f16:{}, {5.9604644775390625E-8}>");
    check("calibrated<!llvm.ppc_fp128 <1.:2.>>", "calibrated<!llvm.ppc_fp128 <1.000000e+00:2.000000e+00>>");
}

#[test]
fn a_sub_channel_zero_point_is_never_wrapped() {
    for (storage, min, max) in [("i4", -8, 7), ("u4", -8, 15), ("u32", -(1i64 << 31), (1 << 32) - 1)] {
        let text = |zero_point| format!("uniform<{storage}:f32:{{}}, {{2.000000e+00:{zero_point}}}>");
        [min, max].map(text).iter().for_each(|text| check(text, text));
        [min - 1, max + 1].map(text).iter().for_each(|text| check_refused(text, "does not fit"));
    }
}

#[test]
fn verifiers_refuse_parameters() {
    check_refused("any<u33>", "the storage width 33");
    check_refused("any<i3<2:2>>", "not below the maximum");
    check_refused("any<u3<0:8>>", "exceeds 0..=7");
    check_refused("calibrated<f64<0.0:-0.0>>", "not below the maximum");
    for scales in [", 65505.0", ", -2.0", ":0, {1.0, 0.0}", ":{}, {65505.0}", ":{}, {5.9e-8}"] {
        check_refused(&format!("uniform<i3:f16{scales}>"), "outside the positive range");
    }
    check_refused("uniform<i3:f16:2, {}>", "at least one scale");
    check_refused("uniform<i3:f16:3000000000, {1.}>", "the dimension");
    check_refused("uniform<i3:f16:{2:0}, {1.}>", "the block size");
}

#[test]
fn bad_text_is_refused() {
    check_refused("any<i3:?>", "expected a type");
    check_refused("any<f16:f16>", "IntegerType");
    check_refused("uniform<i3:i3, 1.>", "FloatType");
    check_refused("uniform<i3:f16:{}, {{1.}, {1., 2.}}>", "this list has 2 items");
    check_refused("uniform<i3:f16:{}, {{1.}, 2.}>", "expected `{`");
    check_refused("uniform<i3:f16:{}, {1., {2.}}>", "expected a number");
    check_refused("uniform_per_axis<i3:f16:0, {1.}>", "another name");
}

#[test]
fn deep_text_is_refused_on_a_small_stack() {
    let test = || {
        let grid = |rank| format!("uniform<i3:f16:{{}}, {}1.000000e+00{}>", "{".repeat(rank), "}".repeat(rank));
        check(&grid(MAX_NESTING), &grid(MAX_NESTING));
        check_refused(&grid(100_000), "dimensions");
        for start in ["uniform<i3:!quant.", "uniform<!quant.", "any<i3:!quant.", "calibrated<!quant."] {
            check_refused(&start.repeat(10_000), "nests deeper");
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(test).unwrap().join().unwrap();
}
