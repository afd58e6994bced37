//! Arithmetic on integers and floats, and the attributes that hold one number.

use crate::{
    inputs::{FEW, random, real, table, tensor},
    rows::Rows,
};
use irkind::Context;
use irkind_builtin::{
    BoolAttr, DenseArrayAttr, FixedInt, FloatAttr, FloatFormat, FloatOp, FloatRounding, FloatValue, IntegerAttr,
    IntegerType, TypeQueries, number::BigUint,
};

/// Pairs of random integers. The second has half as many bits set, and is odd.
fn integer_pairs(width: u32) -> Vec<(FixedInt, FixedInt)> {
    let value = |i| {
        FixedInt::wrapping(
            width,
            (0..4).fold(BigUint::ZERO, |high, k| high << 64u32 | BigUint::from(random(4 * i + k))),
        )
    };
    table(FEW, |i| (value(2 * i), value(2 * i + 1).logical_shr(width / 2).or(&FixedInt::one(width)).unwrap()))
}

pub fn integers(rows: &Rows, _: &Context) {
    let word = |value: FixedInt| value.to_u64().unwrap();
    let (i32s, i64s) = (integer_pairs(32), integer_pairs(64));
    rows.query("int_add: add two `i32`s", &i32s, |(a, b)| word(a.wrapping_add(b).unwrap()));
    rows.query("int_mul_overflow: multiply two `i64`s, and tell of signed overflow", &i64s, |(a, b)| {
        let (product, overflow) = a.signed_overflowing_mul(b).unwrap();
        word(product) ^ u64::from(overflow)
    });
    rows.query("int_div_signed: divide two `i32`s as signed", &i32s, |(a, b)| word(a.signed_div(b).unwrap()));
    rows.query("int_rem_unsigned: the unsigned remainder of two `i64`s", &i64s, |(a, b)| {
        word(a.unsigned_rem(b).unwrap())
    });
    rows.query("int_shift: shift an `i32` right, keeping its sign", &i32s, |(a, _)| word(a.arithmetic_shr(5)));
    rows.query("int_compare: compare two `i32`s as signed", &i32s, |(a, b)| a.signed_cmp(b).unwrap().is_lt().into());
    rows.query("int_count: count the leading zeros and the ones of an `i64`", &i64s, |(_, b)| {
        (b.leading_zeros() + b.count_ones()).into()
    });
    rows.query("int_extend: sign-extend an `i32` to 48 bits", &i32s, |(a, _)| word(a.sign_extend(48).unwrap()));
    rows.query("int_truncate: truncate an `i64` to 20 bits", &i64s, |(a, _)| word(a.truncate(20).unwrap()));

    let zeros = |value: FixedInt| u64::from(value.trailing_zeros());
    for width in [128, 256] {
        let pairs = integer_pairs(width);
        let row = |name, verb| format!("int_{name}_{width}: {verb} two `i{width}`s");
        rows.query(&row("add", "add"), &pairs, |(a, b)| zeros(a.wrapping_add(b).unwrap()));
        rows.query(&row("mul", "multiply"), &pairs, |(a, b)| zeros(a.wrapping_mul(b).unwrap()));
        rows.query(&row("div", "divide"), &pairs, |(a, b)| zeros(a.unsigned_div(b).unwrap()));
    }
}

pub fn floats(rows: &Rows, _: &Context) {
    let pairs = |format| {
        let value = |i| FloatValue::from(real(i)).convert(format).unwrap();
        table(FEW, |i| (value(2 * i), value(2 * i + 1)))
    };
    let (nearest, bits) = (FloatRounding::NearestEven, |value: FloatValue| value.to_bits() as u64);
    let [f8s, f16s, f32s, f64s, f128s] =
        [FloatFormat::F8E4M3FN, FloatFormat::F16, FloatFormat::F32, FloatFormat::F64, FloatFormat::F128].map(pairs);
    rows.query("float_add: add two `f32`s", &f32s, |&(a, b)| bits(a.try_add(b).unwrap()));
    rows.query("float_div: divide two `f64`s", &f64s, |&(a, b)| bits(a.try_div(b).unwrap()));
    rows.query("float_mul_f16: multiply two `f16`s", &f16s, |&(a, b)| bits(a.try_mul(b).unwrap()));
    rows.query("float_sub_f8: subtract two `f8E4M3FN`s", &f8s, |&(a, b)| bits(a.try_sub(b).unwrap()));
    rows.query("float_add_f128: add two `f128`s", &f128s, |&(a, b)| bits(a.try_add(b).unwrap()));
    rows.query("float_div_f128: divide two `f128`s", &f128s, |&(a, b)| bits(a.try_div(b).unwrap()));
    rows.query("float_round_up: multiply two `f32`s, rounding up", &f32s, |&(a, b)| {
        bits(a.apply(FloatOp::Mul, b, FloatRounding::TowardPositive).unwrap().value)
    });
    rows.query("float_mul_add: `a * b + a` in `f32`, rounded once", &f32s, |&(a, b)| {
        bits(a.mul_add(b, a, nearest).unwrap().value)
    });
    rows.query("float_compare: compare two `f32`s", &f32s, |&(a, b)| {
        a.compare(b).unwrap().is_some_and(|order| order.is_lt()).into()
    });
    rows.query("float_convert: round an `f32` to `bf16`", &f32s, |&(a, _)| {
        bits(a.convert_with(FloatFormat::BF16, nearest).unwrap().value)
    });
    rows.query("float_to_int: truncate an `f64` to an `i32`", &f64s, |&(a, _)| {
        a.to_signed(32, FloatRounding::TowardZero).unwrap().value.to_u64().unwrap()
    });
    rows.query("float_from_int: round an `i64` to an `f32`", &integer_pairs(64), |(a, _)| {
        bits(FloatValue::from_int(FloatFormat::F32, a.to_signed(), nearest).unwrap().value)
    });
}

pub fn constants(rows: &Rows, ctx: &Context) {
    rows.get("get_i64: get an `i64` attribute", FEW, |i| IntegerAttr::i64(ctx, i as i64));
    rows.get("get_index: get an `index` attribute", FEW, |i| IntegerAttr::index(ctx, i as i64));
    rows.get("get_f32: get an `f32` attribute", FEW, |i| FloatAttr::f32(ctx, real(i)));
    rows.get("get_bool: get `true` or `false`", FEW, |i| BoolAttr::get(ctx, i % 3 == 0));
    let sizes = table(FEW + 4, |i| i as i64);
    rows.get("get_dense_array: get an array of four `i64`s", FEW, |i| {
        DenseArrayAttr::from_slice(ctx, &sizes[i..i + 4])
    });

    let widths = table(FEW, |i| IntegerType::get(ctx, i as u32 % 63 + 2));
    rows.get("get_zero: the zero of an integer type", FEW, |i| widths[i].zero().unwrap());
    let tensors = table(FEW, |i| tensor(ctx, i));
    rows.get("get_zero_tensor: the zero of a tensor type", FEW, |i| tensors[i].zero().unwrap());

    let integers = table(FEW + 1, |i| IntegerAttr::i32(ctx, random(i) as i32));
    rows.get("fold_integers: add two `i32` attributes into a third", FEW, |i| {
        let (a, b) = (integers[i], integers[i + 1]);
        IntegerAttr::from_bits(ctx, a.ty(), &a.bits().wrapping_add(&b.bits()).unwrap()).unwrap()
    });
    let floats = table(FEW + 1, |i| FloatAttr::f32(ctx, real(i)));
    rows.get("fold_floats: multiply two `f32` attributes into a third", FEW, |i| {
        let (a, b) = (floats[i], floats[i + 1]);
        FloatAttr::get(ctx, a.ty(), a.value().try_mul(b.value()).unwrap())
    });
}
