//! Keys whose patterns defeat a weak hash, beside random keys of the same number and length.

use crate::builtin::BuiltinKinds;
use irkind_builtin::{Float64Type, FloatAttr};
use std::hint::black_box;
use workloads::{
    Suite,
    inputs::{mix, scramble},
    measure::{fastest, time_each},
    uniquing::{Interner, StringInterner},
};

/// The number of integers or strings, and about the number of operations in a pass.
const KEYS: usize = 100_000;

/// The number of exponents that a normal `f64` can have.
const EXPONENTS: usize = 2046;

/// Adds `awkward_integer_hit`, `ordinary_integer_hit`, the same for misses, and the same for strings and floats.
pub fn add(suite: &mut Suite) {
    let integer = |ctx: &BuiltinKinds, &key: &i64| _ = black_box(ctx.integer(key));
    add_keys(suite, "awkward_integer", KEYS, |i| (i as i64) << 32, integer);
    add_keys(suite, "ordinary_integer", KEYS, |i| (mix(i) >> 1) as i64, integer);

    let string = |ctx: &BuiltinKinds, key: &String| _ = black_box(ctx.string(key));
    let random_digits = |i| (0..8).map(|word| format!("{:016x}", mix(i * 8 + word))).collect();
    add_keys(suite, "awkward_string", KEYS, |i| format!("{}{i:08}", "common_part/".repeat(10)), string);
    add_keys(suite, "ordinary_string", KEYS, random_digits, string);

    let float = |ctx: &BuiltinKinds, &key: &f64| _ = black_box(FloatAttr::get(&ctx.0, Float64Type::get(&ctx.0), key));
    add_keys(suite, "awkward_float", EXPONENTS, |i| f64::from_bits((i as u64 + 1) << 52), float);
    add_keys(suite, "ordinary_float", EXPONENTS, |i| mix(i) as f64 / 1e18, float);
}

fn add_keys<K>(
    suite: &mut Suite,
    name: &str,
    count: usize,
    key: impl Fn(usize) -> K + Copy + 'static,
    get: impl Fn(&BuiltinKinds, &K) + Copy + 'static,
) {
    let laps = KEYS / count;
    suite.add(format!("{name}_hit"), move || {
        let ctx = BuiltinKinds::default();
        (0..count).for_each(|i| get(&ctx, &key(i)));
        let keys: Vec<_> = (0..count).map(|i| key(scramble(i, count))).collect();
        fastest(laps * count, || (0..laps).map(|_| time_each(&keys, |key| get(&ctx, key))).sum())
    });
    suite.add(format!("{name}_miss"), move || {
        let keys: Vec<_> = (0..count).map(key).collect();
        let lap = |_| {
            let ctx = BuiltinKinds::default();
            time_each(&keys, |key| get(&ctx, key))
        };
        fastest(laps * count, || (0..laps).map(lap).sum())
    });
}
