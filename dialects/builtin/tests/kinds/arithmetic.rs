//! Integer and float arithmetic. `against_mlir` has the broad comparison with LLVM.

use crate::context;
use irkind_builtin::*;

#[test]
fn small_widths_agree_with_exact_arithmetic() {
    for width in 1..=4 {
        let (count, half) = (1i64 << width, 1i64 << (width - 1));
        for (x, y) in (-half..half).flat_map(|x| (-half..half).map(move |y| (x, y))) {
            let [a, b] = [x, y].map(|value| FixedInt::new(width, value).unwrap());
            let (u, v) = (x.rem_euclid(count), y.rem_euclid(count));
            let signed = |exact: i64| Ok((FixedInt::wrapping(width, exact), !(-half..half).contains(&exact)));
            let unsigned = |exact: i64| Ok((FixedInt::wrapping(width, exact), !(0..count).contains(&exact)));
            assert_eq!(a.signed_overflowing_add(&b), signed(x + y));
            assert_eq!(a.signed_overflowing_mul(&b), signed(x * y));
            assert_eq!(a.unsigned_overflowing_sub(&b), unsigned(u - v));
            assert_eq!(a.unsigned_overflowing_mul(&b), unsigned(u * v));
            assert_eq!((a.signed_cmp(&b), a.unsigned_cmp(&b)), (Ok(x.cmp(&y)), Ok(u.cmp(&v))));
            if y != 0 {
                assert_eq!(a.signed_overflowing_div(&b), signed(x / y));
                assert_eq!(a.unsigned_rem(&b).unwrap().to_u64(), Some((u % v) as u64));
            }
        }
    }
}

#[test]
fn wide_integers_wrap_and_extend() {
    let lowest = FixedInt::signed_lowest(200);
    assert_eq!(lowest.to_signed(), (BigInt::from(-1) << 199u32).into());
    assert_eq!(lowest.wrapping_sub(&FixedInt::one(200)), Ok(FixedInt::signed_largest(200)));
    assert_eq!(lowest.signed_overflowing_mul(&FixedInt::all_ones(200)), Ok((lowest.clone(), true)));
    assert_eq!(lowest.arithmetic_shr(198).truncate(8).unwrap().to_i64(), Some(-2));
    assert_eq!(FixedInt::all_ones(8).sign_extend(200), Ok(FixedInt::all_ones(200)));
    assert_eq!(FixedInt::all_ones(8).zero_extend(200).unwrap().to_u64(), Some(255));
    assert_eq!(lowest.extract(196, 4).unwrap().to_u64(), Some(8));
    assert_eq!([199, 0, 200].map(|index| lowest.bit(index)), [Some(true), Some(false), None]);
}

#[test]
fn no_bits_at_all() {
    let none = FixedInt::one(0);
    assert!(none.is_zero() && !none.is_negative() && none.is_all_ones());
    assert_eq!((none.to_i64(), none.leading_zeros(), none.trailing_zeros()), (Some(0), 0, 0));
    assert_eq!(none.signed_overflowing_mul(&none), Ok((none.rotate_right(3), false)));
    assert_eq!(none.sign_extend(8), Ok(FixedInt::zero(8)));
}

#[test]
fn misused_integers_are_errors() {
    let (byte, word) = (FixedInt::one(8), FixedInt::one(200));
    let message = |result: irkind::Result<FixedInt>| result.unwrap_err().to_string();
    assert_eq!(message(byte.signed_div(&FixedInt::zero(8))), "division by zero");
    assert_eq!(message(word.unsigned_rem(&FixedInt::zero(200))), "division by zero");
    assert_eq!(message(byte.xor(&word)), "the widths differ: 8 bits and 200 bits");
    assert!(byte.truncate(9).is_err() && byte.sign_extend(7).is_err() && byte.extract(u32::MAX, 2).is_err());
    assert!(FixedInt::new(8, 256).is_err() && FixedInt::new(8, -129).is_err());
}

#[test]
fn attributes_go_to_bits_and_back() {
    let ctx = context();
    for text in ["true", "-1 : si1", "-1 : i8", "255 : ui8", "-7 : index", "0 : i0", "-3 : i300"] {
        let attr: IntegerAttr = ctx.parse(text).unwrap();
        assert_eq!(IntegerAttr::from_bits(&ctx, attr.ty(), &attr.bits()), Ok(attr));
    }
    let [yes, no] = [true, false].map(|value| BoolAttr::get(&ctx, value));
    assert_eq!(yes.bits().signed_max(&no.bits()), Ok(no.bits()));
    assert!(IntegerAttr::from_bits(&ctx, yes.ty(), &FixedInt::zero(8)).is_err());
    assert_eq!(IntegerAttr::index(&ctx, -3).to_string(), "-3 : index");
}

#[test]
fn floats_round_once_in_each_mode() {
    use FloatRounding::*;
    for format in [FloatFormat::F8E4M3FN, FloatFormat::F8E5M3FNU, FloatFormat::F32, FloatFormat::F80, FloatFormat::F128]
    {
        // From here on, only even integers can be held. So one more than this is a tie.
        let even = 1i128 << format.precision();
        let [a, b] = [even, 1].map(|value| FloatValue::from_int(format, value, NearestEven).unwrap().exact().unwrap());
        for (rounding, more) in
            [(NearestEven, 0), (NearestAway, 2), (TowardZero, 0), (TowardPositive, 2), (TowardNegative, 0)]
        {
            for sum in [a.apply(FloatOp::Add, b, rounding).unwrap(), a.mul_add(b, b, rounding).unwrap()] {
                assert!(sum.status.inexact);
                assert_eq!(sum.value.to_int(TowardZero).unwrap().exact(), Some((even + more).into()), "{format}");
            }
        }
    }
}

#[test]
fn results_that_a_format_lacks() {
    let value = |format, number: f64| FloatValue::from(number).convert(format).unwrap();
    let divide = |format, a, b| value(format, a).apply(FloatOp::Div, value(format, b), FloatRounding::NearestEven);
    let infinite = divide(FloatFormat::F16, -1.0, 0.0).unwrap();
    assert!(infinite.value.is_infinite() && infinite.value.is_negative() && infinite.status.division_by_zero);
    assert!(divide(FloatFormat::F8E4M3FN, 1.0, 0.0).unwrap().value.is_nan());
    assert_eq!(divide(FloatFormat::F4E2M1FN, 1.0, 0.0).unwrap_err().to_string(), "`f4E2M1FN` has no infinity or NaN");
    assert_eq!(divide(FloatFormat::F8E8M0FNU, 2.0, 8.0).unwrap().exact(), Some(value(FloatFormat::F8E8M0FNU, 0.25)));
    assert!(value(FloatFormat::F8E5M3FNU, 1.0).try_sub(value(FloatFormat::F8E5M3FNU, 2.0)).is_err());
    assert!(FloatValue::from(1f32).try_add(1f64.into()).is_err());
    assert_eq!(value(FloatFormat::F6E2M3FN, 3.25).round_to_integral(FloatRounding::NearestEven).value.to_f64(), 3.0);
    assert!(FloatValue::from(128.0).to_signed(8, FloatRounding::TowardZero).is_err());
    assert_eq!(FloatValue::from(-0.9).to_unsigned(8, FloatRounding::TowardZero).unwrap().value, FixedInt::zero(8));
}

#[test]
fn wide_integers_agree_with_big_ones() {
    let mut rng = fastrand::Rng::with_seed(7);
    for width in [129, 192, 256, 300, 2048, 2100] {
        // Words at the edges of their range are what makes a long division correct its guesses.
        let mut number = || {
            let edges = [0, 1, u64::MAX, u64::MAX - 1, 1 << 63, (1 << 63) - 1];
            let words =
                (0..rng.u32(1..=width / 64 + 1)).map(|_| edges.get(rng.usize(..8)).copied().unwrap_or(rng.u64(..)));
            FixedInt::wrapping(width, words.fold(BigInt::ZERO, |high, word| (high << 64u32) + word))
        };
        for shift in (0..400).map(|round| round * 7 % (width + 70)) {
            let (a, b, wrap) = (number(), number(), |value: BigInt| FixedInt::wrapping(width, value));
            let [x, y, p, q] = [a.to_unsigned(), b.to_unsigned(), a.to_signed(), b.to_signed()].map(BigInt::from);
            let overflowing =
                |exact: BigInt| Ok((wrap(exact.clone()), exact.bits() > width.into() || exact < BigInt::ZERO));
            assert_eq!(a.unsigned_overflowing_add(&b), overflowing(&x + &y));
            assert_eq!(a.unsigned_overflowing_sub(&b), overflowing(&x - &y));
            assert_eq!(a.unsigned_overflowing_mul(&b), overflowing(&x * &y));
            assert_eq!([a.shl(shift), a.logical_shr(shift)], [&x << shift, &x >> shift].map(wrap));
            assert_eq!([a.arithmetic_shr(shift), a.xor(&b).unwrap()], [&p >> shift, &p ^ &q].map(wrap));
            assert_eq!((a.signed_cmp(&b), u64::from(a.unsigned_width())), (Ok(p.cmp(&q)), x.bits()));
            if !b.is_zero() {
                assert_eq!(a.unsigned_div_rem(&b), Ok((wrap(&x / &y), wrap(&x % &y))));
                assert_eq!(a.signed_div_rem(&b), Ok((wrap(&p / &q), wrap(&p % &q))));
            }
        }
    }
}
