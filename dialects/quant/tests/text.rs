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
    for (storage, min, max) in [("i4", -8, 7), ("u4", 1, 15), ("u32", 1, (1i64 << 32) - 1)] {
        let text = |zero_point| format!("uniform<{storage}:f32:{{}}, {{2.000000e+00:{zero_point}}}>");
        [min, max].map(text).iter().for_each(|text| check(text, text));
        [-(max + 1) - 1, max + 1].map(text).iter().for_each(|text| check_refused(text, "does not fit"));
    }
    // This is how MLIR prints 200 and 128.
    check("uniform<u8:f32:{}, {2.0:-56, 2.0:-128}>", "uniform<u8:f32:{}, {2.000000e+00:200, 2.000000e+00:128}>");
    check_refused("uniform<u8:f32:{}, {2.0:-129}>", "does not fit");
}

#[test]
fn a_storage_may_be_a_small_float_or_a_table() {
    check("any<f8E4M3FN<-448:448>>", "any<f8E4M3FN>");
    check("any<f4E2M1FN<0:6>:f32>", "any<f4E2M1FN<0:6>:f32>");
    check_refused("any<f8E5M2<0:57345>>", "exceeds -57344..=57344");
    check_refused("uniform<f8E5M2:f32:{}, {1.0}>", "is not an integer");

    let table = "!quant.quantile<si2:f16, {-1.000000e+00,0.123456789123,1.000000e+00}, <-1:1>>";
    check(&format!("any<{table}<-1:1>>"), &format!("any<{table}>"));
    check(&format!("any<{table}<0:1>:f32>"), &format!("any<{table}<0:1>:f32>"));
    check_refused(&format!("any<{table}<-2:1>>"), "exceeds -1..=1");
    check_refused("any<!quant.quantile<i1:f16, {0.0,1.0}><-1:0>>", "exceeds 0..=1");
}

#[test]
fn a_table_has_a_finite_number_for_each_stored_value() {
    check_refused("quantile<i2:f16, {0.0,1.0}>", "2 quantiles for 2^2 stored values");
    check_refused("quantile<i64:f16, {0.0}>", "1 quantiles for 2^64 stored values");
    check_refused("quantile<i2:f16, {0.0,1.0}, <0:2>>", "2 quantiles for 0..=2");
    check_refused("quantile<i2:f16, {0.0}, <1:1>>", "not below the maximum");
    check_refused("quantile<i1:f16, {0.0,0x7FF0000000000000}>", "not finite");
    check_refused("quantile<i1:index, {0.0,1.0}>", "expected an integer or a float type");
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
    check_refused("uniform<i3:f8E5M3FNU, 0.0>", "outside the positive range");
    check_refused("uniform<i3:f16:2, {}>", "at least one scale");
    check_refused("uniform<i3:f16:3000000000, {1.}>", "the dimension");
    check_refused("uniform<i3:f16:{2:0}, {1.}>", "the block size");
}

#[test]
fn bad_text_is_refused() {
    check_refused("any<i3:?>", "expected a type");
    check_refused("any<f16:f16>", "as the storage, found `f16`");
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
