//! Affine expressions that are very long, very deep or shared many times over.

use irkind::{Context, Result};
use irkind_builtin::{affine::MAX_AFFINE_SIZE, *};
use std::iter::successors;

/// Runs `test` on a stack that reads the deepest text.
fn on_small_stack(test: fn(&Context)) {
    on_stack(2 << 20, test);
}

fn on_stack(size: usize, test: fn(&Context)) {
    let run = move || {
        let ctx = Context::new();
        ctx.load::<Builtin>();
        test(&ctx);
    };
    std::thread::Builder::new().stack_size(size).spawn(run).unwrap().join().unwrap();
}

fn map(result: &str) -> String {
    format!("affine_map<(d0, d1)[s0] -> ({result})>")
}

#[track_caller]
fn check_past_limit<T>(outcome: Result<T, impl ToString>) {
    let error = outcome.err().expect("it is refused").to_string();
    assert!(error.contains("limit"), "{error}");
}

#[test]
fn nesting_in_text() {
    on_small_stack(|ctx| {
        for (open, close) in [
            ("(", ")"),
            ("-", ""),
            ("-(", ")"),
            ("d1 + (", ")"),
            ("d1 - (", ") mod 7"),
            ("(", " + 1) ceildiv 3"),
            ("", " floordiv s0"),
        ] {
            let nest = |levels| map(&format!("{}d0{}", open.repeat(levels), close.repeat(levels)));
            let deep = ctx.parse_attribute(&nest(256)).unwrap();
            ctx.parse_attribute(&deep.to_string()).unwrap();
            check_past_limit(ctx.parse_attribute(&nest(10_000)));
        }
    });
}

#[test]
fn simplifying_a_deep_sum_deep_in_a_text() {
    on_small_stack(|ctx| {
        let sum = format!("{}s0 * 2{}", "d1 * 2 + (".repeat(258), ")".repeat(258));
        let nested = format!("{}({sum}) floordiv 2 - d0 floordiv 3{}", "(".repeat(38), ")".repeat(38));
        ctx.parse_attribute(&map(&nested)).unwrap();
    });
}

#[test]
fn the_deepest_expressions_work_everywhere() {
    type Step = for<'c> fn(AffineExpr<'c>, AffineExpr<'c>) -> Result<AffineExpr<'c>>;
    on_small_stack(|ctx| {
        let steps: [Step; 4] = [
            |expr, n| (n * 2).try_apply(AffineOp::Add, expr),
            |expr, n| n.try_sub(expr.try_apply(AffineOp::Mod, 7)?),
            |expr, n| n.try_apply(AffineOp::Add, expr)?.try_apply(AffineOp::Mul, -1),
            |expr, n| expr.try_apply(AffineOp::CeilDiv, n),
        ];
        for step in steps {
            let (n, seed) = (AffineExpr::symbol(ctx, 0), AffineExpr::symbol(ctx, 1) * i64::MIN);
            let all: Vec<_> = successors(Some(seed), |&expr| step(expr, n).ok()).take(1000).collect();
            assert!((256..300).contains(&all.len()), "{}", all.len());
            let deepest = all[all.len() - 1];
            check_past_limit(step(deepest, n));
            assert_eq!(ctx.parse(&deepest.to_string()), Ok(deepest));
            let text = AffineMapAttr::get(ctx, 0, 2, &[deepest]).to_string();
            ctx.parse_attribute(&format!("{}{text}{}", "[".repeat(36), "]".repeat(36))).unwrap();
            let value = deepest.evaluate(&[], &[1, 0]).unwrap();
            assert_eq!(deepest.simplified().evaluate(&[], &[1, 0]), Ok(value));
            assert_eq!(
                deepest.substitute(&[], &[1, 0].map(|it| AffineExpr::constant(ctx, it))).unwrap().as_constant(),
                Some(value)
            );
            assert!(deepest.uses_symbol(1));
        }
    });
}

#[test]
fn only_parsing_takes_stack_for_depth() {
    type Step = for<'c> fn(AffineExpr<'c>, AffineExpr<'c>) -> AffineExpr<'c>;
    on_stack(128 << 10, |ctx| {
        let steps: [Step; 5] = [
            |expr, n| n * 2 + expr,
            |expr, n| (expr + n).floor_div(3),
            |expr, n| n - expr.modulo(7),
            |expr, n| expr * n,
            |expr, n| (expr * n + n).ceil_div(n + 1),
        ];
        for (step, levels) in steps.into_iter().zip([250, 120, 120, 250, 80]) {
            let (i, n) = (AffineExpr::dim(ctx, 1), AffineExpr::symbol(ctx, 0));
            let deep = (0..levels).fold(i * 2, |expr, _| step(expr, n));
            let map = AffineMapAttr::get(ctx, 2, 1, &[deep, deep.floor_div(2), deep - i.floor_div(3) * 2]);
            let values = map.evaluate(&[0, 5], &[1]).unwrap();
            assert_eq!(map.simplified().evaluate(&[0, 5], &[1]).unwrap(), values);
            assert_eq!(map.without_unused_dims().evaluate(&[5], &[1]).unwrap(), values);

            let layout = map.select_results([0]).unwrap();
            let memref = MemRefType::get_with(ctx, &[1, 1], IndexType::get(ctx), Some(layout.into()), None);
            let divides = ["div", "mod"].iter().any(|word| layout.to_string().contains(word));
            assert_eq!(memref.strides_and_offset().is_ok(), !divides);
            match ctx.parse::<AffineBinaryExpr>(&deep.to_string()) {
                Ok(parsed) => assert_eq!(AffineExpr::from(parsed), deep),
                Err(error) => assert!(error.message().contains("stack"), "{error}"),
            }
        }
    });
}

#[test]
fn long_sums() {
    on_small_stack(|ctx| {
        let sum = |a: &str, b: &str| vec![format!("d0{a} + d1{b}"); 20_000].join(" + ");
        let halved: AffineMapAttr = ctx.parse(&map(&format!("({}) floordiv 2", sum(" * 2", " * 6")))).unwrap();
        assert!(halved.to_string() == map(&sum("", " * 3")));
        assert_eq!(halved.evaluate(&[1, 1], &[0]), Ok(vec![80_000]));
        assert_eq!(halved.simplified().to_string(), map("d0 * 20000 + d1 * 60000"));
        assert_eq!(
            halved
                .without_unused_symbols()
                .compose(AffineMapAttr::permutation(ctx, &[1, 0]))
                .unwrap()
                .evaluate(&[1, 0], &[]),
            Ok(vec![60_000])
        );
        assert_eq!((halved.results()[0] * 3 + 1).modulo(3).as_constant(), Some(1));

        let unfoldable = format!(" + {}", i64::MAX).repeat(10_000);
        ctx.parse_attribute(&map(&format!("d0{unfoldable}{}", " + d1".repeat(10_000)))).unwrap();
    });
}

#[test]
fn dividing_a_long_sum_over_and_over_is_refused() {
    on_small_stack(|ctx| {
        let sum = vec!["d0 * 2 + d1 * 3"; 500].join(" + ");
        let error = ctx.parse_attribute(&map(&format!("({sum}){}", " floordiv -1".repeat(2000)))).unwrap_err();
        assert!(error.to_string().contains("too much work"), "{error}");
    });
}

#[test]
fn many_dimensions() {
    on_small_stack(|ctx| {
        let identity = AffineMapAttr::identity(ctx, 30_000);
        assert_eq!(ctx.parse(&identity.to_string()), Ok(identity));
        check_past_limit(AffineMapAttr::try_identity(ctx, u32::MAX));
        check_past_limit(AffineMapAttr::try_get(ctx, 0, MAX_AFFINE_SIZE + 1, &[]));
        check_past_limit(AffineDimExpr::try_get(ctx, MAX_AFFINE_SIZE));
    });
}

#[test]
fn sharing_counts_at_each_use() {
    fn double(expr: AffineExpr<'_>) -> Result<AffineExpr<'_>> {
        expr.try_apply(AffineOp::CeilDiv, 3)?.try_apply(AffineOp::Add, expr)
    }
    on_small_stack(|ctx| {
        let largest = successors(Some(AffineExpr::dim(ctx, 0)), |&expr| double(expr).ok()).take(64).last().unwrap();
        check_past_limit(double(largest));
        check_past_limit(AffineMapAttr::try_get(ctx, 1, 0, &[largest; 2]));
    });
}
