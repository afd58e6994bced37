//! `FixedInt` beside `APInt`.

use crate::{Case, check};
use fastrand::Rng;
use irkind::Result;
use irkind_builtin::{FixedInt, number::BigUint};

const WIDTHS: [u32; 16] = [1, 2, 3, 7, 8, 16, 31, 32, 63, 64, 65, 127, 128, 129, 192, 300];

/// Any bits, with the edges of both ranges and small magnitudes favoured.
pub(crate) fn random(rng: &mut Rng, width: u32) -> FixedInt {
    let any = FixedInt::wrapping(width, BigUint::new((0..10).map(|_| rng.u32(..)).collect()));
    match rng.u8(..8) {
        0 => FixedInt::wrapping(width, rng.i32(-2..3)),
        1 => FixedInt::signed_lowest(width).wrapping_add(&FixedInt::wrapping(width, rng.i32(-1..2))).unwrap(),
        2 => FixedInt::wrapping(width, rng.i32(-1..2)).shl(rng.u32(..width)),
        3..6 => any.arithmetic_shr(rng.u32(..width)),
        _ => any,
    }
}

pub(crate) fn hex(bits: &FixedInt) -> String {
    format!("{:X}", bits.to_unsigned().to_bigint())
}

impl Case {
    fn put_bits(&mut self, results: &[(&str, Result<FixedInt>)]) {
        results.iter().for_each(|(name, bits)| self.put(name, hex(bits.as_ref().unwrap())));
    }

    fn put_flagged(&mut self, name: &str, result: Result<(FixedInt, bool)>) {
        let (bits, flag) = result.unwrap();
        self.put(name, hex(&bits));
        self.put(&format!("{name}_flag"), flag);
    }
}

fn case(rng: &mut Rng) -> Case {
    let [width, other] = [(); 2].map(|()| rng.choice(WIDTHS).unwrap());
    let (a, b, amount) = (&random(rng, width), &random(rng, width), rng.u32(..width + 2));
    let mut case = Case::new(&[&width, &hex(a), &hex(b), &amount, &other]);
    case.put_bits(&[("add", a.wrapping_add(b)), ("sub", a.wrapping_sub(b)), ("mul", a.wrapping_mul(b))]);
    case.put_bits(&[("neg", Ok(a.wrapping_neg())), ("abs", Ok(a.wrapping_abs()))]);
    case.put_bits(&[("and", a.and(b)), ("or", a.or(b)), ("xor", a.xor(b)), ("not", Ok(!a))]);
    case.put_flagged("sadd_ov", a.signed_overflowing_add(b));
    case.put_flagged("uadd_ov", a.unsigned_overflowing_add(b));
    case.put_flagged("ssub_ov", a.signed_overflowing_sub(b));
    case.put_flagged("usub_ov", a.unsigned_overflowing_sub(b));
    case.put_flagged("smul_ov", a.signed_overflowing_mul(b));
    case.put_flagged("umul_ov", a.unsigned_overflowing_mul(b));
    case.put_flagged("sshl_ov", Ok(a.signed_overflowing_shl(amount)));
    case.put_flagged("ushl_ov", Ok(a.unsigned_overflowing_shl(amount)));
    case.put_bits(&[("sadd_sat", a.signed_saturating_add(b)), ("uadd_sat", a.unsigned_saturating_add(b))]);
    case.put_bits(&[("ssub_sat", a.signed_saturating_sub(b)), ("usub_sat", a.unsigned_saturating_sub(b))]);
    case.put_bits(&[("smul_sat", a.signed_saturating_mul(b)), ("umul_sat", a.unsigned_saturating_mul(b))]);
    case.put("slt", a.signed_cmp(b).unwrap().is_lt());
    case.put("ult", a.unsigned_cmp(b).unwrap().is_lt());
    case.put_bits(&[("concat", a.concat(b)), ("smin", a.signed_min(b)), ("smax", a.signed_max(b))]);
    case.put_bits(&[("umin", a.unsigned_min(b)), ("umax", a.unsigned_max(b)), ("shl", Ok(a.shl(amount)))]);
    case.put_bits(&[("lshr", Ok(a.logical_shr(amount))), ("ashr", Ok(a.arithmetic_shr(amount)))]);
    case.put_bits(&[("rotl", Ok(a.rotate_left(amount))), ("rotr", Ok(a.rotate_right(amount)))]);
    case.put_bits(&[("zext", Ok(a.zero_resize(other))), ("sext", Ok(a.sign_resize(other)))]);
    let mut counts = vec![a.count_ones(), a.leading_zeros(), a.leading_ones(), a.trailing_zeros(), a.trailing_ones()];
    counts.extend([a.unsigned_width(), a.signed_width()]);
    counts.extend([a.is_zero(), a.is_one(), a.is_all_ones(), a.is_negative(), a.is_power_of_two()].map(u32::from));
    case.put("counts", format_args!("{counts:?}"));
    case.put("signed", a.to_signed());
    if !b.is_zero() {
        case.put_bits(&[("udiv", a.unsigned_div(b)), ("urem", a.unsigned_rem(b)), ("srem", a.signed_rem(b))]);
        case.put_flagged("sdiv_ov", a.signed_overflowing_div(b));
        case.put_bits(&[("udiv_ceil", a.unsigned_div_ceil(b)), ("sdiv_ceil", a.signed_div_ceil(b))]);
        case.put_bits(&[("sdiv_floor", a.signed_div_floor(b))]);
    }
    case
}

#[test]
#[ignore = "needs MLIR 22 and a C++ compiler"]
fn integers_agree() {
    let mut rng = Rng::with_seed(1);
    check("integers", &(0..5000).map(|_| case(&mut rng)).collect::<Vec<_>>(), |_, _, _| false);
}
