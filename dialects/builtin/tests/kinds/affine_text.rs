//! How affine maps and integer sets are read, simplified and printed.

use crate::context;
use irkind_builtin::{AffineExpr, AffineMapAttr};

#[track_caller]
fn check(text: &str, expected: &str) {
    let ctx = context();
    let attr = ctx.parse_attribute(text).unwrap();
    assert_eq!(attr.to_string(), expected, "{text}");
    assert_eq!(ctx.parse_attribute(expected), Ok(attr), "{text}");
}

fn map(result: &str) -> String {
    let result = result.replace("MIN", "(-MAX - 1)").replace("MAX", &i64::MAX.to_string());
    format!("affine_map<(d0, d1)[s0, s1] -> ({result})>")
}

#[track_caller]
fn check_results(cases: &[(&str, &str)]) {
    cases.iter().for_each(|(text, expected)| check(&map(text), &map(expected)));
}

#[test]
fn maps_and_sets() {
    for (text, expected) in [
        ("affine_map<()[]->()>", "affine_map<() -> ()>"),
        ("affine_map<(row, a.b$)[n] -> (a.b$, n, 0x1f)>", "affine_map<(d0, d1)[s0] -> (d1, s0, 31)>"),
        ("affine_map<(d1, s0)[d0] -> (d0, d1, s0)>", "affine_map<(d0, d1)[s0] -> (s0, d0, d1)>"),
        ("affine_map<(mod, i8) -> (mod mod 3, i8)>", "affine_map<(d0, d1) -> (d0 mod 3, d1)>"),
        ("affine_set<(x) : ()>", "affine_set<(d0) : (0 == 0)>"),
        ("affine_set<(x)[n] : (x > = 2, 7 <= n)>", "affine_set<(d0)[s0] : (d0 - 2 >= 0, s0 - 7 >= 0)>"),
        ("affine_set<(x)[n] : (x == n, x <= 3)>", "affine_set<(d0)[s0] : (d0 - s0 == 0, -d0 + 3 >= 0)>"),
        ("memref<2x3xi8, affine_map<(x, y)[n] -> (x, y)>>", "memref<2x3xi8>"),
        ("memref<2xi8, affine_map<(x) -> (x, 0)>>", "memref<2xi8, affine_map<(d0) -> (d0, 0)>>"),
        ("#builtin.affine_binary<1 + s3 * d7>", "#builtin.affine_binary<d7 * s3 + 1>"),
        ("#builtin.affine_binary<d0 + (d1 + d2)>", "#builtin.affine_binary<d0 + (d1 + d2)>"),
        ("#builtin.affine_constant<-0x10>", "#builtin.affine_constant<-16>"),
    ] {
        check(text, expected);
    }
}

#[test]
fn sums_and_products() {
    check_results(&[
        ("d1 + d0, s1 * s0, s0 + d1 * 3, 5 * d0", "d0 + d1, s0 * s1, d1 * 3 + s0, d0 * 5"),
        ("d1 * 3 + d0, s1 + s0 * 3", "d1 * 3 + d0, s1 + s0 * 3"),
        ("d0 + 0, d0 * 1, d0 * 0, d0 - d0, - -d0", "d0, d0, 0, 0, d0"),
        ("d0 + 7 + d1 - 9, d0 * 7 * s0 * 3", "d0 + d1 - 2, (d0 * s0) * 21"),
        ("d0 * 7 - d0, d0 + d1 + d0", "d0 * 6, d0 + d1 + d0"),
        ("d0 + d1 * -7, d0 - (d1 + s0), -(d0 mod 7)", "d0 - d1 * 7, d0 - (d1 + s0), -(d0 mod 7)"),
        ("d1 - 7 * (d1 floordiv 7), d1 - d1 floordiv s1 * s1", "d1 mod 7, d1 mod s1"),
        ("d0 + d1 - d1 floordiv 7 * 7, d0 + d1 - d0 floordiv 7 * 7", "d0 + d1 mod 7, d0 + d1 - (d0 floordiv 7) * 7"),
        ("d0 + (d0 floordiv -7) * 7", "d0 + (d0 floordiv -7) * 7"),
    ]);
}

#[test]
fn quotients_and_remainders() {
    check_results(&[
        ("-9 floordiv 2, -9 ceildiv 2, -9 mod 2, 9 floordiv -2, -9 ceildiv -2", "-5, -4, 1, -5, 5"),
        ("9 floordiv 0, 9 mod -2, d0 ceildiv 0", "9 floordiv 0, 9 mod -2, d0 ceildiv 0"),
        ("d0 floordiv 1, d0 mod 1, d0 * 15 ceildiv -5", "d0, 0, d0 * -3"),
        ("(d0 * 6 + d1) floordiv 3, (d0 * 6 + d1) ceildiv 3", "d0 * 2 + d1 floordiv 3, (d0 * 6 + d1) ceildiv 3"),
        ("(d0 * 6 + d1 + 9) mod 3, d0 mod 15 mod 5, d0 mod 5 mod 15", "d1 mod 3, d0 mod 5, (d0 mod 5) mod 15"),
        ("(d0 * 6) * (s0 * 5) mod 15", "0"),
    ]);
}

#[test]
fn nothing_wraps() {
    check_results(&[
        ("MAX + 1, MAX * 3, d0 + MAX + 1", "MAX + 1, MAX * 3, d0 + MAX + 1"),
        ("d0 * MAX * 3, d0 * MAX + d0", "(d0 * MAX) * 3, d0 * MAX + d0"),
        ("d0 + MAX + 1 - 3", "d0 + 9223372036854775805"),
        ("MIN, d0 + MIN, d0 * MIN, d0 + d1 * MIN", "-MAX - 1, d0 + MIN, d0 * MIN, d0 + d1 * MIN"),
        ("-MIN, d0 - MIN, MIN floordiv -1", "-MIN, d0 - MIN, MIN floordiv -1"),
        ("d0 - d0 floordiv MIN * MIN", "d0 - (d0 floordiv MIN) * MIN"),
        ("d0 * MAX * 16 mod 8, MAX * 2 + MAX", "0, MAX * 3"),
        ("d0 * MIN ceildiv -1", "(d0 * MIN) ceildiv -1"),
        ("d0 * 4294967296 * (s0 * 4294967296) mod 7", "((d0 * (s0 * 4294967296)) * 4294967296) mod 7"),
    ]);
}

#[test]
fn a_sum_on_the_right_prints_bare() {
    let ctx = context();
    for (text, expected) in [
        ("d0 + (d1 + s0)", "d0 + d1 + s0"),
        ("d0 + s0 - d1 floordiv 3", "d0 + -(d1 floordiv 3) + s0"),
        ("d0 + ((d0 floordiv s0) * s0 - 1)", "d0 + (d0 floordiv s0) * s0 - 1"),
    ] {
        assert_eq!(ctx.parse_attribute(&map(text)).unwrap().to_string(), map(expected));
    }
}

#[test]
fn refusals() {
    let ctx = context();
    for (text, message) in [
        (map("d0 * (d1 + 1)"), "both operands of `*` have a dimension"),
        (map("0 mod d1"), "the right operand of `mod` has a dimension"),
        (map("d2"), "expected a declared dimension or symbol, found `d2`"),
        (map("d0 +"), "expected an affine expression, found `)`"),
        (map("d0 mod2"), "expected `,` or `)`"),
        (map("0.5"), "found `.5`"),
        (map("-9223372036854775808"), "expected an integer"),
        ("affine_map<(x)[x] -> ()>".into(), "expected a name that is not yet declared, found `x`"),
        ("affine_map<(a, b, c, d, e, f, g, h, i, j, k, l, m, m) -> ()>".into(), "not yet declared"),
        ("affine_map<(symbol) -> (symbol)>".into(), "not reserved"),
        ("affine_map<(x) : (x >= 0)>".into(), "expected `->`"),
        ("affine_set<(x) : (x)>".into(), "expected `>=`, `<=` or `==`"),
        ("affine_set<(x) : (x > 0)>".into(), "expected `=`"),
        ("memref<2xi8, affine_map<(x, y) -> (x, y)>>".into(), "takes 2 dimensions, but the rank is 1"),
        ("#builtin.affine_binary<d0 + 0>".into(), "expected `AffineBinaryExpr`"),
        ("#builtin.affine_binary<d0 + d1048576>".into(), "limit"),
    ] {
        let error = ctx.parse_attribute(&text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn the_lowest_constant_reads_as_mlir_24_prints_it() {
    let ctx = context();
    let parse = |result: &str| ctx.parse::<AffineMapAttr>(&format!("affine_map<(i)[n] -> ({result})>"));
    let (i, n) = (AffineExpr::dim(&ctx, 0), AffineExpr::symbol(&ctx, 0));
    assert_eq!(parse("n * 5 - 9223372036854775808").unwrap().results(), [n * 5 + i64::MIN]);
    assert_eq!(parse("i - n * 9223372036854775808 + 1").unwrap().results(), [i + n * i64::MIN + 1]);
    for result in ["i + 9223372036854775808", "i - 92233720368547758080", "i - 9223372036854775808 mod 3"] {
        assert!(parse(result).is_err(), "{result}");
    }
    assert!(parse("i - n floordiv 9223372036854775808").is_err());
}
