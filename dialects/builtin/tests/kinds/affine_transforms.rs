//! Simplifying, composing, inverting and saving affine maps.

use crate::context;
use fastrand::Rng;
use irkind::{Aliases, Context};
use irkind_builtin::*;

fn map<'c>(ctx: &'c Context, text: &str) -> AffineMapAttr<'c> {
    ctx.parse(&format!("affine_map<{text}>")).unwrap()
}

fn random<'c>(ctx: &'c Context, rng: &mut Rng, depth: u32) -> AffineExpr<'c> {
    let symbol = AffineExpr::symbol(ctx, 0);
    if depth == 0 {
        return rng
            .choice([AffineExpr::dim(ctx, 0), AffineExpr::dim(ctx, 1), symbol, AffineExpr::constant(ctx, -3)])
            .unwrap();
    }
    let (lhs, constant) = (random(ctx, rng, depth - 1), AffineExpr::constant(ctx, rng.i64(1..7)));
    match rng
        .choice([AffineOp::Add, AffineOp::Add, AffineOp::Mul, AffineOp::FloorDiv, AffineOp::CeilDiv, AffineOp::Mod])
        .unwrap()
    {
        AffineOp::Add => lhs + random(ctx, rng, depth - 1) * rng.i64(-1..3),
        op => lhs.try_apply(op, if rng.u8(..4) == 0 { symbol } else { constant }).unwrap(),
    }
}

#[test]
fn simplifying_and_composing_keep_the_values() {
    let (ctx, mut rng) = (context(), Rng::with_seed(1));
    for _ in 0..1000 {
        let [outer, inner] =
            [5, 2].map(|depth| AffineMapAttr::get(&ctx, 2, 1, &[depth, 1].map(|depth| random(&ctx, &mut rng, depth))));
        let (point, [n, m]) = ([rng.i64(-50..50), rng.i64(-50..50)], [rng.i64(1..9), rng.i64(1..9)]);
        assert_eq!(outer.simplified().evaluate(&point, &[n]), outer.evaluate(&point, &[n]), "{outer}");
        let between = inner.evaluate(&point, &[m]).unwrap();
        assert_eq!(outer.compose(inner).unwrap().evaluate(&point, &[n, m]), outer.evaluate(&between, &[n]));
    }
}

#[test]
fn what_simplifies() {
    let ctx = context();
    for (expr, simplified) in [
        ("d0 + d1 - (d0 + 1)", "d1 - 1"),
        ("(d0 * 2 + d1 * 4) floordiv 6", "(d0 + d1 * 2) floordiv 3"),
        ("d0 mod 4 + (d0 floordiv 4) * 4", "d0"),
        ("(d0 * s0 + s0 * 2) floordiv s0", "d0 + 2"),
        ("(d0 + d1 - d0) floordiv 0", "(d0 + d1 - d0) floordiv 0"),
        ("(d0 * 4611686018427387904 + d1) * 2", "(d0 * 4611686018427387904 + d1) * 2"),
    ] {
        let text = |expr| format!("(d0, d1)[s0] -> ({expr})");
        assert_eq!(map(&ctx, &text(expr)).simplified(), map(&ctx, &text(simplified)));
    }
    let set: IntegerSetAttr = ctx.parse("affine_set<(i, j) : (i + j >= i + 1)>").unwrap();
    let swapped = set.simplified().substitute(AffineMapAttr::permutation(&ctx, &[1, 0]).results(), &[], 1, 0);
    assert_eq!(swapped.unwrap().to_string(), "affine_set<(d0) : (d0 - 1 >= 0)>");
}

#[test]
fn projections_and_unused_dimensions() {
    let ctx = context();
    let projection = map(&ctx, "(a, b, c) -> (c, a)");
    assert!(projection.is_projected_permutation() && projection.inverse_permutation().is_none());
    assert_eq!(projection.inverse_projected_permutation(), Some(map(&ctx, "(x, y) -> (y, 0, x)")));
    assert_eq!(projection.unused_dims().collect::<Vec<_>>(), [1]);
    assert_eq!(projection.without_unused_dims(), map(&ctx, "(a, c) -> (c, a)"));
    assert_eq!(projection.select_results([1, 1]), Ok(map(&ctx, "(a, b, c) -> (a, a)")));
    assert_eq!(map(&ctx, "()[m, n] -> (n)").unused_symbols().collect::<Vec<_>>(), [0]);
    assert!(AffineMapAttr::projection(&ctx, 4, 2..4).unwrap().is_minor_identity());
}

#[test]
fn misuse_is_an_error() {
    let (ctx, other) = (context(), context());
    let (i, scaled) = (AffineExpr::dim(&ctx, 0), map(&ctx, "(i)[n] -> (i * n)"));
    assert!(scaled.compose(AffineMapAttr::identity(&ctx, 2)).is_err());
    assert!(scaled.compose(AffineMapAttr::identity(&other, 1)).is_err());
    assert!(scaled.substitute(&[], &[i], 1, 0).unwrap_err().to_string().contains("not affine"));
    assert!(i.substitute(&[AffineExpr::dim(&other, 0)], &[]).is_err());
    assert!(scaled.permute(&[1]).is_err() && scaled.select_results([1]).is_err());
}

#[test]
fn a_saved_sum_keeps_its_grouping() {
    let ctx = context();
    let grouped = map(&ctx, "(d0, d1) -> (d0 + (d1 + 1))");
    assert_eq!(grouped.to_string(), "affine_map<(d0, d1) -> (d0 + d1 + 1)>");
    let mut file = Aliases::new(&ctx);
    file.insert("m", grouped).unwrap();
    assert_eq!(file.to_text().unwrap(), "#m = affine_map<(d0, d1) -> (d0 + (d1 + 1))>\n");
}
