//! Folds large constants without keeping the intermediate ones.
//!
//! A context frees nothing until it is dropped, so folding 1,000 additions of 4 MB constants in one context would
//! leave 4 GB behind. Here each addition is folded in a scratch context, and only its result is imported.
//! Importing shares large data and does not copy it.
//!
//! Run it with `cargo run --release --example fold_weights -- [FOLDS [WEIGHTS [ELEMENTS]]]`. The defaults are 1,000
//! folds over 100 weights of 1,000,000 `f32`s each.

use irkind::{Context, Result};
use irkind_builtin::{DenseElementsAttr, Float32Type, RankedTensorType};
use std::{env, error::Error, fs, time::Instant};

/// Folds the sum of `terms` as a balanced tree of additions, and returns it in `ctx`.
fn fold_sum<'c>(ctx: &'c Context, terms: &[DenseElementsAttr<'_>]) -> Result<DenseElementsAttr<'c>> {
    if let [term] = terms {
        return ctx.import(*term);
    }
    let scratch = Context::new();
    let (left, right) = terms.split_at(terms.len() / 2);
    let (left, right) = (fold_sum(&scratch, left)?, fold_sum(&scratch, right)?);
    let sum = left.zip_with(right, left.element_type(), |a: f32, b: f32| a + b)?;
    // `scratch` drops on return and frees the two partial sums. The data of `sum` lives on, since `ctx` shares it.
    ctx.import(sum)
}

/// An element of a made-up weight. It is a small whole number, so sums are exact in any order.
fn element(weight: usize, index: usize) -> f32 {
    ((weight + index) % 1009) as f32
}

/// The most memory that this process has had so far, in megabytes, on a system that tells.
fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}

fn main() -> Result<(), Box<dyn Error>> {
    let size = |place, default| match env::args().nth(place) {
        Some(text) => text.parse().ok().filter(|&size| size > 0).ok_or(format!("`{text}` is not a positive number")),
        None => Ok::<usize, _>(default),
    };
    let (folds, weight_count, len) = (size(1, 1_000)?, size(2, 100)?, size(3, 1_000_000)?);

    // Each attribute takes its vector over, so the weights are in memory once.
    let ctx = Context::new();
    let ty = RankedTensorType::try_get(&ctx, &[len.try_into()?], Float32Type::get(&ctx))?;
    let weight = |weight| DenseElementsAttr::from_vec(&ctx, ty, (0..len).map(|index| element(weight, index)).collect());
    let weights = (0..weight_count).map(weight).collect::<Result<Vec<_>>>()?;

    let terms: Vec<_> = weights.iter().copied().cycle().take(folds + 1).collect();
    let start = Instant::now();
    let sum = fold_sum(&ctx, &terms)?;
    println!("folded {folds} constants of {:.1} MB in {:.1?}", len as f64 * 4e-6, start.elapsed());

    let last = (0..=folds).map(|term| element(term % weight_count, len - 1)).sum();
    assert_eq!(sum.value::<f32>(len as u64 - 1), Some(last));

    let live = weights.iter().chain([&sum]).map(|attr| attr.stored_bytes().len()).sum::<usize>() as f64 / 1e6;
    match peak_megabytes() {
        Some(peak) => println!("live data {live:.0} MB, peak {peak:.0} MB, ratio {:.2}", peak / live),
        None => println!("live data {live:.0} MB; this system does not tell the peak"),
    }
    Ok(())
}
