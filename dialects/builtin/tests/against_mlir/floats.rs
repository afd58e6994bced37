//! `FloatValue` beside `APFloat`.

use crate::{Case, check, integers};
use fastrand::Rng;
use irkind::Result;
use irkind_builtin::{
    FloatFormat, FloatOp, FloatRounding, FloatValue,
    number::{FloatStatus, Rounded},
};
use std::cmp::Ordering;

const MODES: [FloatRounding; 5] = [
    FloatRounding::NearestEven,
    FloatRounding::NearestAway,
    FloatRounding::TowardZero,
    FloatRounding::TowardPositive,
    FloatRounding::TowardNegative,
];

/// A format that MLIR 22 has. It has `f8E8M0FNU` too, but no arithmetic on it that stays within the format.
fn format(rng: &mut Rng) -> FloatFormat {
    let formats: Vec<_> = FloatFormat::ALL.iter().filter(|format| format.has_sign()).collect();
    *rng.choice(formats).unwrap()
}

/// Any value, with special ones, ordinary ones and those of a magnitude like `near` favoured.
fn random(rng: &mut Rng, format: FloatFormat, near: Option<FloatValue>) -> FloatValue {
    let mut any = rng.u128(..) >> (128 - format.width());
    let value = match rng.u8(..10) {
        0 => rng.choice([format.zero(), format.infinity(), format.nan(), Some(format.largest())]).unwrap(),
        1 => format.infinity().and_then(|infinity| FloatValue::from_bits(format, infinity.to_bits() + 1)),
        2 => FloatValue::from_bits(format, any & ((1 << rng.u32(1..format.precision())) - 1)),
        3..5 => FloatValue::from(f64::from(rng.i32(-40..40)) / 8.0).convert(format),
        5..8 => near.and_then(|near| FloatValue::from_bits(format, near.to_bits() ^ any >> rng.u32(..format.width()))),
        _ => None,
    };
    any = value.map_or(any, FloatValue::to_bits) ^ u128::from(rng.bool()) << (format.width() - 1);
    if format == FloatFormat::F80 {
        // LLVM changes the bits of an `f80` whose leading bit contradicts its exponent.
        any = any & !(1 << 63) | u128::from(any >> 64 & 0x7FFF != 0) << 63;
    }
    FloatValue::from_bits(format, any).unwrap()
}

fn hex(value: FloatValue) -> String {
    format!("{:X}", value.to_bits())
}

/// The bits of LLVM's `opStatus`.
fn status_bits(status: FloatStatus) -> u8 {
    let flags = [status.invalid, status.division_by_zero, status.overflow, status.underflow, status.inexact];
    flags.into_iter().rev().fold(0, |bits, flag| bits << 1 | u8::from(flag))
}

/// `None` if the format has no value like the result. LLVM gives arbitrary bits there.
fn case(rng: &mut Rng) -> Option<Case> {
    let (format, target, mode) = (format(rng), format(rng), rng.usize(..MODES.len()));
    let (a, rounding) = (random(rng, format, None), MODES[mode]);
    let (b, c) = (random(rng, format, Some(a)), random(rng, format, Some(a)));
    let ask = |op: &str, operands: &str, answer: String| {
        let mut case = Case::new(&[&op, &format, &mode, &operands]);
        case.put(op, answer);
        Some(case)
    };
    let all = [a, b, c].map(hex).join("\t");
    let rounded = |op, operands: &str, result: Result<Rounded<FloatValue>>| {
        let result = result.ok()?;
        ask(op, operands, format!("{} {}", hex(result.value), status_bits(result.status)))
    };
    let plain = |op, result: Result<FloatValue>| ask(op, &all, format!("{} 0", hex(result.unwrap())));
    let binary = |name, op, nearest: fn(_, _) -> Result<FloatValue>| {
        assert_eq!(nearest(a, b), a.apply(op, b, FloatRounding::NearestEven).map(|result| result.value));
        rounded(name, &all, a.apply(op, b, rounding))
    };
    match rng.u8(..26) {
        0..3 => binary("add", FloatOp::Add, FloatValue::try_add),
        3..5 => binary("sub", FloatOp::Sub, FloatValue::try_sub),
        5..7 => binary("mul", FloatOp::Mul, FloatValue::try_mul),
        7..9 => binary("div", FloatOp::Div, FloatValue::try_div),
        9 => binary("rem", FloatOp::Rem, FloatValue::try_rem),
        10 => rounded("nearest_rem", &all, a.apply(FloatOp::NearestRem, b, rounding)),
        11..13 => rounded("mul_add", &all, a.mul_add(b, c, rounding)),
        13 => rounded("integral", &all, Ok(a.round_to_integral(rounding))),
        14..16 => rounded("convert", &format!("{}\t{target}", hex(a)), a.convert_with(target, rounding)),
        16 => {
            let width = rng.u32(2..200);
            let value = integers::random(rng, width).to_signed();
            rounded("from_int", &value.to_string(), FloatValue::from_int(format, value, rounding))
        }
        17 => {
            let width = rng.choice([1, 2, 8, 32, 64, 128, 200]).unwrap();
            let (op, result) = match rng.bool() {
                true => ("to_signed", a.to_signed(width, rounding)),
                false => ("to_unsigned", a.to_unsigned(width, rounding)),
            };
            let answer = result.map(|whole| format!("{} {}", integers::hex(&whole.value), status_bits(whole.status)));
            ask(op, &format!("{}\t{width}", hex(a)), answer.unwrap_or("error".into()))
        }
        18 => {
            let order = a.compare(b).unwrap().map_or(3, |order| (order as i8 - Ordering::Less as i8).unsigned_abs());
            let classes = [a.is_zero(), a.is_subnormal(), a.is_infinite(), a.is_nan(), a.is_signaling()].map(u8::from);
            ask("compare", &all, format!("{:?}", [&[order][..], &classes].concat()))
        }
        19 => plain("neg", a.negated()),
        20 => plain("minimum", a.minimum(b)),
        21 => plain("maximum", a.maximum(b)),
        22 => plain("min_num", a.min_num(b)),
        23 => plain("max_num", a.max_num(b)),
        _ => {
            let literal = near_a_tie(rng, a.abs())?;
            let mut case = Case::new(&[&"decimal", &format, &0, &literal]);
            case.put("decimal", format_args!("{} 0", hex(FloatValue::from_decimal(format, &literal).unwrap())));
            Some(case)
        }
    }
}

/// A decimal at or just beside the point halfway between `low` and the next value of its format.
fn near_a_tie(rng: &mut Rng, low: FloatValue) -> Option<String> {
    let high = FloatValue::from_bits(low.format(), low.to_bits() + 1)?;
    let halfway = Some(low.to_f64().midpoint(high.to_f64())).filter(|halfway| halfway.is_finite())?;
    Some(match rng.u8(..3) {
        0 => format!("{halfway:.150e}"),
        1 => format!("{halfway:.150e}").replace('e', "1e"),
        _ => format!("{halfway:.*e}", rng.usize(15..25)),
    })
}

#[test]
#[ignore = "needs MLIR 22 and a C++ compiler"]
fn floats_agree() {
    let mut rng = Rng::with_seed(2);
    check("floats", &(0..60_000).filter_map(|_| case(&mut rng)).collect::<Vec<_>>(), differs_on_purpose);
}

/// Where we follow IEEE 754 and LLVM 22 does not.
fn differs_on_purpose(question: &str, ours: &str, theirs: &str) -> bool {
    let fields: Vec<_> = question.split('\t').collect();
    let (Some((our_bits, our_status)), Some((their_bits, their_status))) =
        (ours.split_once(' '), theirs.split_once(' '))
    else {
        return false;
    };
    match (fields[0], fields[1], (our_status, their_status)) {
        // LLVM rounds by adding a large number, which overflows in these two: it makes 3.25 in `f6E2M3FN` zero.
        ("integral", "f6E2M3FN" | "f8E3M4", _) => true,
        // LLVM reports no overflow if the result is the largest finite value.
        (_, _, ("20", "16")) => our_bits == their_bits,
        // LLVM calls it inexact that a negative zero loses its sign.
        ("convert", _, ("0", "16")) => our_bits == "convert=0" && our_bits == their_bits,
        // LLVM takes the one NaN of a format with no negative zero to be negative, but only in this conversion.
        ("convert", from, _) => {
            from.ends_with("UZ") && fields[4] == "f8E4M3FN" && our_bits == "convert=7F" && fields[3] == "80"
        }
        _ => false,
    }
}
