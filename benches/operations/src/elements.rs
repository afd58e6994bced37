//! Reading, making and folding constants with many elements.

use crate::{
    inputs::{FEW, LARGE, context, random, real, table},
    rows::{Rows, timed},
};
use half::f16;
use irkind::{Context, Type};
use irkind_builtin::{
    DenseElementsAttr, DenseStringElementsAttr, ElementsAttr, FixedInt, FloatValue, IntegerAttr, SparseElementsAttr,
};

/// A `tensor<4x4xf32>`, which is different for each `i`.
fn matrix(ctx: &Context, i: usize) -> DenseElementsAttr<'_> {
    DenseElementsAttr::tensor(ctx, &[4, 4], &table(16, |k| real(i + k))).unwrap()
}

/// A tensor of [`LARGE`] `f32`s.
fn weights(ctx: &Context, seed: usize) -> DenseElementsAttr<'_> {
    DenseElementsAttr::tensor(ctx, &[LARGE as i64], &table(LARGE, |i| real(seed + i))).unwrap()
}

fn ty<'c>(ctx: &'c Context, text: &str) -> Type<'c> {
    ctx.parse(text).unwrap()
}

fn sum_of_bits(attr: DenseElementsAttr<'_>) -> u64 {
    attr.values::<f32>().unwrap().map(|value| u64::from(value.to_bits())).sum()
}

pub fn reading(rows: &Rows, ctx: &Context) {
    let bits = |value: Option<f32>| u64::from(value.unwrap().to_bits());
    let picks = table(FEW, |i| (matrix(ctx, i), random(i) % 16));
    rows.query("dense_index: one `f32` by its index", &picks, |&(attr, index)| bits(attr.value(index)));
    rows.query("dense_at: one `f32` by its coordinates", &picks, |&(attr, index)| {
        bits(attr.value_at(&[index / 4, index % 4]))
    });
    rows.get("dense_element: one element as an attribute", FEW, |i| picks[i].0.element(picks[i].1).unwrap());
    let splats = table(FEW, |i| DenseElementsAttr::tensor(ctx, &[64, 64], &[real(i)]).unwrap());
    rows.query("dense_splat_value: the value of a splat", &splats, |attr| bits(attr.splat_value()));
    let mask = DenseElementsAttr::tensor(ctx, &[LARGE as i64], &table(LARGE, |i| random(i) % 2 == 1)).unwrap();
    let picks = table(FEW, |i| (mask, random(i) % LARGE as u64));
    rows.query("dense_index_bool: one of a million booleans", &picks, |&(attr, index)| {
        attr.value::<bool>(index).unwrap().into()
    });

    let large = weights(ctx, 0);
    rows.passes("dense_iterate: visit each of a million `f32`s", LARGE, || timed(|| sum_of_bits(large)));
    let halves = DenseElementsAttr::tensor(ctx, &[FEW as i64], &table(FEW, |i| f16::from_f32(real(i)))).unwrap();
    rows.passes("dense_iterate_f16: visit each of 1,000 `f16`s", FEW, || {
        timed(|| halves.values::<f16>().unwrap().map(|value| u64::from(value.to_bits())).sum())
    });
    rows.passes("dense_iterate_floats: the same, as floats of any format", FEW, || {
        timed(|| halves.values::<FloatValue>().unwrap().map(|value| u64::from(value.is_negative()) + 1).sum())
    });
    let numbers = DenseElementsAttr::tensor(ctx, &[FEW as i64], &table(FEW, |i| random(i) as i32)).unwrap();
    rows.passes("dense_iterate_ints: visit each of 1,000 `i32`s, as integers of any width", FEW, || {
        timed(|| numbers.values::<FixedInt>().unwrap().map(|value| value.to_u64().unwrap()).sum())
    });
    rows.passes("dense_iterate_attrs: the same, as attributes", FEW, || {
        timed(|| numbers.attributes().map(|attr| u64::from(attr.isa::<IntegerAttr>())).sum())
    });

    let (positions, square) = (table(2 * FEW, |i| (random(i) % 100) as i64), ty(ctx, "tensor<100x100xi32>"));
    let sparse = || SparseElementsAttr::get(ctx, square, &positions, numbers);
    let elements = sparse().cast::<ElementsAttr>();
    rows.get("sparse_element: one element of a sparse constant of 1,000", FEW, |i| {
        elements.element(random(i) % 10_000).unwrap()
    });
    rows.get("get_sparse: get that constant", 1, |_| sparse());
}

pub fn folding(rows: &Rows, ctx: &Context) {
    let (f32, small) = (ty(ctx, "f32"), table(FEW + 1, |i| matrix(ctx, i)));
    rows.get("dense_map: negate 16 `f32`s", FEW, |i| small[i].map(f32, |x: f32| -x).unwrap());
    rows.get("dense_zip: add two constants of 16 `f32`s", FEW, |i| {
        small[i].zip_with(small[i + 1], f32, |a: f32, b: f32| a + b).unwrap()
    });
    let splats = table(FEW, |i| DenseElementsAttr::tensor(ctx, &[1000, 1000], &[real(i)]).unwrap());
    rows.get("dense_map_splat: negate a splat", FEW, |i| splats[i].map(f32, |x: f32| -x).unwrap());
    let numbers = DenseElementsAttr::tensor(ctx, &[FEW as i64], &table(FEW, |i| random(i) as i32)).unwrap();
    rows.get("dense_map_ints: shift 1,000 `i32`s, as integers of any width", 10, |i| {
        numbers.map(numbers.element_type(), |x: FixedInt| x.logical_shr(i as u32)).unwrap()
    });
    let flat = ty(ctx, "tensor<16xf32>");
    rows.get("dense_reshape: reshape 16 `f32`s", FEW, |i| small[i].reshape(flat).unwrap());

    let attrs = Vec::from_iter(numbers.attributes());
    rows.get("dense_from_attrs: get a constant from 1,000 attributes", 1, |_| {
        DenseElementsAttr::from_attributes(ctx, numbers.ty(), attrs.iter().copied()).unwrap()
    });
    let (labels, strings) = (table(FEW + 8, |i| format!("label {i}")), ty(ctx, "tensor<8x!text.string>"));
    rows.get("get_dense_strings: get a constant of 8 strings", FEW, |i| {
        DenseStringElementsAttr::get(ctx, strings, &labels[i..i + 8])
    });

    let (left, right) = (weights(ctx, 0), weights(ctx, 1));
    let large = |row, make: for<'c> fn([DenseElementsAttr<'c>; 2]) -> DenseElementsAttr<'c>| {
        rows.passes(row, 1, || {
            let scratch = context();
            let operands = [left, right].map(|attr| scratch.import(attr).unwrap());
            let (seconds, result) = timed(|| make(operands));
            (seconds, sum_of_bits(result))
        });
    };
    large("dense_map_large: negate a million `f32`s", |[a, _]| a.map(a.element_type(), |x: f32| -x).unwrap());
    large("dense_zip_large: add two constants of a million `f32`s", |[a, b]| {
        a.zip_with(b, a.element_type(), |a: f32, b: f32| a + b).unwrap()
    });
    large("dense_reshape_large: reshape a million `f32`s", |[a, _]| {
        a.reshape(a.ty().with_shape(&[1000, 1000]).unwrap()).unwrap()
    });
    rows.passes("import_large: take a million `f32`s into another context", 1, || {
        let target = context();
        let (seconds, copy) = timed(|| target.import(left).unwrap());
        (seconds, sum_of_bits(copy))
    });
}
