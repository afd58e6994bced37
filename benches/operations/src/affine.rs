//! Affine maps and integer sets.

use crate::{
    inputs::{FEW, numbered, table},
    rows::Rows,
};
use irkind::Context;
use irkind_builtin::{AffineExpr, AffineMapAttr, IntegerSetAttr, affine::AffineConstraint};

pub fn affine(rows: &Rows, ctx: &Context) {
    let maps = |text| table(FEW, |i| ctx.parse::<AffineMapAttr>(&numbered(text, i)).unwrap());
    let tiles = maps("affine_map<(i, j, k) -> (i floordiv 8, i mod 8 + N, k * N + i)>");
    let offsets = maps("affine_map<(i, j, k)[n] -> (i * 64 + j * N + k + n)>");
    let sums = maps("affine_map<(i, j) -> ((i + j * N) * 3 - (i + 1), (i * 4 + j) mod 4 + j floordiv 4 * 4)>");
    let [i, j, k] = [0, 1, 2].map(|position| AffineExpr::dim(ctx, position));

    rows.get("affine_compose: compose two maps of three dimensions", FEW, |n| offsets[n].compose(tiles[n]).unwrap());
    let (dims, symbols) = ([j, i + 1, k], [AffineExpr::constant(ctx, 16)]);
    rows.get("affine_substitute: replace the dimensions and the symbol of a map", FEW, |n| {
        offsets[n].substitute(&dims, &symbols, 3, 0).unwrap()
    });
    rows.get("affine_simplify: simplify a map of two results", FEW, |n| sums[n].simplified());
    let long = (0..200).fold(i, |sum, n| sum + AffineExpr::dim(ctx, n % 50) * i64::from(n + 2));
    let long = AffineMapAttr::get(ctx, 50, 0, &[long]);
    rows.get("affine_simplify_large: simplify a sum of 200 terms", 10, |_| long.simplified());
    rows.query("affine_evaluate: the results of a map at a point", &tiles, |map| {
        map.evaluate(&[21, 2, 3], &[]).unwrap().iter().sum::<i64>() as u64
    });
    rows.query("affine_unused: count the dimensions that a map does not use", &tiles, |map| {
        map.unused_dims().count() as u64
    });
    rows.get("affine_compress: drop those dimensions", FEW, |n| tiles[n].without_unused_dims());

    let orders = table(FEW, |n| [0, 1, 2, 3, 4].map(|place| ((place * (n % 4 + 1) + n) % 5) as u32));
    let permutation = |n: usize| AffineMapAttr::permutation(ctx, &orders[n]);
    rows.get("affine_permutation: get a permutation of five", FEW, permutation);
    let permutations = table(FEW, permutation);
    rows.get("affine_inverse: invert it", FEW, |n| permutations[n].inverse_permutation().unwrap());
    let mixed = table(FEW, |n| if n % 4 == 0 { tiles[n] } else { permutations[n] });
    rows.query("affine_is_projected: whether a map is a projected permutation", &mixed, |map| {
        map.is_projected_permutation().into()
    });
    rows.get("affine_identity: get the identity of up to six dimensions", FEW, |n| {
        AffineMapAttr::identity(ctx, n as u32 % 6 + 1)
    });
    rows.get("get_integer_set: build a set of two constraints", FEW, |n| {
        let constraints = [AffineConstraint::non_negative(i - n as i64), AffineConstraint::zero(j.modulo(4))];
        IntegerSetAttr::get(ctx, 2, 0, &constraints)
    });
}
