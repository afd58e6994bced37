//! Floats: rounding, digits, and the attribute.

use crate::context;
use irkind::{Data, Replacer};
use irkind_builtin::*;
use rustc_apfloat::{Float, FloatConvert, ieee};

/// `literal` prints as `expected` in the type `ty` and reads back, or is refused if that is empty.
#[track_caller]
fn check(literal: &str, ty: &str, expected: &str) {
    let ctx = context();
    let Ok(attr) = ctx.parse::<FloatAttr>(&format!("{literal} : {ty}")) else { return assert_eq!("", expected) };
    assert_eq!(attr.to_string(), format!("{expected} : {ty}"));
    assert_eq!(ctx.parse(&attr.to_string()), Ok(attr));
}

/// Any bits, or those of a number near 1 with few of them set.
fn random(rng: &mut fastrand::Rng, format: FloatFormat) -> FloatValue {
    let ordinary = FloatValue::from(f64::from(rng.u32(..) >> rng.u32(..32)) * 10f64.powi(rng.i32(-30..30)));
    let any = FloatValue::from_bits(format, rng.u128(..) >> (128 - format.width()));
    if rng.u8(..if format.width() > 64 { 150 } else { 4 }) == 0 { any } else { ordinary.convert(format) }.unwrap()
}

#[test]
fn digits_are_six_then_all_then_hex() {
    check("2.75", "f64", "2.750000e+00");
    check("0.2", "f16", "1.999510e-01");
    check("2.7182818", "f32", "2.71828175");
    check("0.00390625001", "f64", "0.00390625001");
    check("7.6543219e-20", "f32", "7.65432161E-20");
    check("7654321.0e10", "f64", "7.654321E+16");
    check("7654321.0", "f32", "0x4AE99762");
    check("0xFFC00123", "f32", "0xFFC00123");
}

#[test]
fn each_format_overflows_in_its_own_way() {
    for literal in ["9.0e99", "9.0e999", "9.0e99999999999999999999"] {
        check(literal, "bf16", "0x7F80");
        check(literal, "f8E4M3FN", "0x7F");
        check(literal, "f8E5M2FNUZ", "0x80");
        check(literal, "f8E8M0FNU", "0xFF");
        check(literal, "f6E3M2FN", "2.800000e+01");
    }
    check("-1.0e-99", "f8E4M3FNUZ", "0.000000e+00");
    check("0.0", "f8E8M0FNU", "5.877470e-39");
    check("-2.0", "f8E8M0FNU", "");
    assert_eq!(FloatValue::from(f64::NAN).convert(FloatFormat::F4E2M1FN), None);
    assert_eq!(FloatValue::from(f64::INFINITY).convert(FloatFormat::F4E2M1FN), None);
}

#[test]
fn wide_formats_are_not_rounded_through_a_double() {
    check("0.3", "f80", "3.000000e-01");
    check("-7.0e-4000", "f128", "-7.000000e-4000");
    check("1.0e5000", "f80", "0x7FFF8000000000000000");
    // The leading bit contradicts the exponent, so no decimal would read back as these.
    check("0x40000000000000000001", "f80", "0x40000000000000000001");
    check("0x8000000000000001", "f80", "0x8000000000000001");
}

#[test]
fn narrow_formats_are_rounded_once() {
    // Each of these is so near a tie that the nearest `f64` is the tie itself.
    check("1.0000000596046448", "f32", "1.00000012");
    check("1.0000001788139343", "f32", "1.00000012");
    check("1.00048828125000000001", "f16", "1.000980e+00");
    check("-1.00146484374999999999", "f16", "-1.000980e+00");
    check("1.00048828125", "f16", "1.000000e+00");
    check("65519.99999999999999999", "f16", "6.550400e+04");
    check("2.98023223876953125000001e-8", "f16", "5.960460e-08");
    check("1.06250000000000000001", "f8E4M3FN", "1.125000e+00");
}

#[test]
fn the_unsigned_format_with_a_fraction() {
    check("1.5", "f8E5M3FNU", "1.500000e+00");
    check("0xFE", "f8E5M3FNU", "1.146880e+05");
    check("0x01", "f8E5M3FNU", "7.629390e-06");
    check("0.0", "f8E5M3FNU", "0.000000e+00");
    check("1.0e6", "f8E5M3FNU", "0xFF");
    check("-1.0", "f8E5M3FNU", "");
}

#[test]
fn the_last_digit_of_a_long_literal_breaks_a_tie() {
    let zeros = "0".repeat(12_000);
    for (format, bits) in [(FloatFormat::F64, 53), (FloatFormat::F80, 64), (FloatFormat::F128, 113)] {
        let value = |text: String| FloatValue::from_decimal(format, &text).unwrap().to_bits();
        let (even, tie) = (value(format!("{}.", 1u128 << bits)), (1u128 << bits) + 1);
        assert_eq!(value(format!("{tie}.{zeros}")), even);
        assert_eq!(value(format!("{tie}.{zeros}1")), even + 1);
        assert_eq!(value(format!("0.{zeros}1e12001")), value("1.0".into()));
    }
}

#[test]
fn malformed_literals_are_refused() {
    for text in ["", "1", ".5", "1.e", "1.0e+-1", "--1.0", "+1.0", "1.0.0", "inf", "1e5.", "1.é"] {
        assert_eq!(FloatValue::from_decimal(FloatFormat::F32, text), None, "{text}");
    }
    check("7", "f32", "");
    check("-0x1", "f32", "");
    check("0x1FF", "f8E5M2", "");
}

#[test]
fn every_value_reads_back_from_text_and_reflection() {
    let (ctx, mut rng) = (context(), fastrand::Rng::with_seed(1));
    for &format in FloatFormat::ALL {
        let ty = FloatType::get(&ctx, format);
        assert_eq!((ty.to_string().as_str(), ty.format()), (format.keyword(), Some(format)));
        let values = (0..256).filter_map(|bits| FloatValue::from_bits(format, bits));
        let values = values.take(if format.width() > 64 { 3 } else { 256 }).chain([format.largest(), format.lowest()]);
        for value in values.chain((0..400).map(|_| random(&mut rng, format))) {
            let attr = FloatAttr::get(&ctx, ty, value);
            assert_eq!(ctx.parse(&attr.to_string()), Ok(attr));
            assert_eq!(attr.descriptor().construct(&Data::Record(attr.reflect())), Ok(attr.into()));
        }
    }
}

/// Compares digits and rounding with those of the port of LLVM's soft floats.
fn compare<F: Float + std::fmt::Display>(format: FloatFormat)
where
    ieee::Double: FloatConvert<F>,
{
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..if format.width() > 64 { 300 } else { 1500 } {
        let value = random(&mut rng, format);
        if value.is_finite() {
            let theirs = F::from_bits(value.to_bits());
            let (short, full) = (format!("{theirs:#0$.6}", 0), theirs.to_string());
            let expected = match F::from_str(&short).unwrap().bitwise_eq(theirs) {
                true => short,
                false if full.contains('.') => full,
                false => format!("0x{:X}", value.to_bits()),
            };
            assert_eq!(value.to_string(), expected);
        }
        let double = random(&mut rng, FloatFormat::F64);
        if double.is_finite() {
            let theirs: F = ieee::Double::from_bits(double.to_bits()).convert(&mut false).value;
            assert_eq!(double.convert(format).unwrap().to_bits(), theirs.to_bits(), "{double:?}");
        }
    }
}

#[test]
fn it_agrees_with_soft_floats() {
    compare::<ieee::Float8E5M2>(FloatFormat::F8E5M2);
    compare::<ieee::BFloat>(FloatFormat::BF16);
    compare::<ieee::Half>(FloatFormat::F16);
    compare::<ieee::Single>(FloatFormat::F32);
    compare::<ieee::Double>(FloatFormat::F64);
    compare::<ieee::X87DoubleExtended>(FloatFormat::F80);
    compare::<ieee::Quad>(FloatFormat::F128);
}

#[test]
fn replacing_the_type_keeps_the_value_or_fails() {
    let ctx = context();
    let mut narrow = Replacer::new(&ctx).rule(|_: Float32Type| Float16Type::get(&ctx));
    let mut replace = |text| narrow.replace(ctx.parse_attribute(text).unwrap()).ok();
    assert_eq!(replace("1.5 : f32"), ctx.parse("1.5 : f16").ok());
    assert_eq!(replace("0x7FC00000 : f32"), ctx.parse("0x7E00 : f16").ok());
    assert_eq!(replace("0.1 : f32"), None);
    assert_eq!(replace("1.0e10 : f32"), None);
}

#[test]
fn reflection_shows_a_plain_float() {
    let ctx = context();
    assert!(matches!(FloatAttr::get(&ctx, Float16Type::get(&ctx), 1.5).reflect()[1], ("value", Data::Float(1.5))));
}
