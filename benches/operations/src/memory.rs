//! The memory that constant folding takes, as in `examples/fold_weights.rs`.

use crate::{
    inputs::{LARGE, random},
    rows::Rows,
};
use irkind::Context;
use irkind_builtin::{DenseElementsAttr, Float32Type, RankedTensorType};
use workloads::measure::peak_bytes;

const WEIGHTS: usize = 100;
const FOLDS: usize = 1000;

/// The sum of `terms` in `ctx`. The partial sums are made in scratch contexts.
fn fold_sum<'c>(ctx: &'c Context, terms: &[DenseElementsAttr<'_>]) -> DenseElementsAttr<'c> {
    if let [term] = terms {
        return ctx.import(*term).unwrap();
    }
    let (scratch, (left, right)) = (Context::new(), terms.split_at(terms.len() / 2));
    let (left, right) = (fold_sum(&scratch, left), fold_sum(&scratch, right));
    ctx.import(left.zip_with(right, left.element_type(), |a: f32, b: f32| a + b).unwrap()).unwrap()
}

pub fn memory(rows: &Rows, ctx: &Context) {
    rows.report("fold_peak_bytes: the peak memory of 1,000 folds of 4 MB, beside 400 MB of weights", || {
        let ty = RankedTensorType::get(ctx, &[LARGE as i64], Float32Type::get(ctx));
        let weight = |seed| Vec::from_iter((0..LARGE).map(|i| ((seed + i) % 1009) as f32));
        let weights =
            Vec::from_iter((0..WEIGHTS).map(|seed| DenseElementsAttr::from_vec(ctx, ty, weight(seed)).unwrap()));
        // The order has no period, so that no two partial sums are the same constant.
        let terms = Vec::from_iter((0..=FOLDS).map(|i| weights[random(i) as usize % WEIGHTS]));
        let last: f32 = fold_sum(ctx, &terms).value(LARGE as u64 - 1).unwrap();
        (peak_bytes(), last as u64)
    });
}
