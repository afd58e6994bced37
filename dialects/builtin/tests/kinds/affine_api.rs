//! Affine expressions, maps and sets that are built, evaluated and rewritten through the API.

use irkind::{Aliases, Context, Data, Replacer, Result};
use irkind_builtin::{affine::AffineConstraint, *};

#[track_caller]
fn check_refused<T: std::fmt::Debug>(outcome: Result<T>, message: &str) {
    let error = outcome.unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

/// A random expression, and its value at a point if every step of it has one.
fn random<'c>(
    ctx: &'c Context,
    rng: &mut fastrand::Rng,
    point: &[i64; 4],
    depth: u32,
    symbolic: bool,
) -> (AffineExpr<'c>, Option<i64>) {
    const EXTREMES: [i64; 6] = [i64::MAX, -i64::MAX, i64::MIN, 1 << 62, -1 << 62, 1 << 32];
    if depth == 0 {
        let constant = if rng.u8(..8) == 0 { EXTREMES[rng.usize(..6)] } else { rng.i64(-4..=8) };
        return match rng.u32(if symbolic { 2..8 } else { 0..5 }) {
            index @ 0..2 => (AffineExpr::dim(ctx, index), Some(point[index as usize])),
            index @ 2..4 => (AffineExpr::symbol(ctx, index - 2), Some(point[index as usize])),
            _ => (AffineExpr::constant(ctx, constant), Some(constant)),
        };
    }
    let (choice, right_depth) = (rng.u8(..7), rng.u32(..depth));
    let (x, a) = random(ctx, rng, point, depth - 1, symbolic);
    let (y, b) = random(ctx, rng, point, right_depth, symbolic || choice > 1);
    let value = |op: fn(i128, i128) -> Option<i128>| op(a?.into(), b?.into())?.try_into().ok();
    match choice {
        0 => (x + y, value(|a, b| Some(a + b))),
        1 => (x - y, value(|a, b| Some(a - b))),
        2 => (y * x, value(|a, b| Some(a * b))),
        3 => (x.floor_div(y), value(|a, b| (a * b.signum()).checked_div_euclid(b.abs()))),
        4 => (x.ceil_div(y), value(|a, b| Some(-(-a * b.signum()).checked_div_euclid(b.abs())?))),
        5 => (x.modulo(y), value(|a, b| (b > 0).then(|| a.rem_euclid(b)))),
        _ => (x - x.floor_div(y) * y, value(|a, b| (b > 0).then(|| a.rem_euclid(b)))),
    }
}

#[test]
fn random_expressions_keep_their_value_and_read_back() {
    let (ctx, other, mut rng) = (Context::new(), Context::new(), fastrand::Rng::with_seed(7));
    let mut compared = 0;
    for round in 0..4000 {
        let point = [rng.i64(-20..20), rng.i64(-20..20), rng.i64(1..9), rng.i64(-9..9)];
        let (expr, expected) = random(&ctx, &mut rng, &point, 1 + round % 4, false);
        assert_eq!(ctx.parse(&expr.to_string()), Ok(expr));
        assert_eq!(other.import(expr).unwrap().to_string(), expr.to_string());

        let reread: AffineMapAttr = ctx.parse(&AffineMapAttr::get(&ctx, 2, 2, &[expr]).to_string()).unwrap();
        for expr in [expr, reread.results()[0]] {
            if let (Ok(value), Some(expected)) = (expr.evaluate(&point[..2], &point[2..]), expected) {
                assert_eq!(value, expected, "{expr} at {point:?}");
                assert!(value.unsigned_abs().is_multiple_of(expr.known_divisor()), "{expr} at {point:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 4000, "{compared}");
}

#[test]
fn replacing_simplifies_and_verifies() {
    let ctx = Context::new();
    let (i, j) = (AffineExpr::dim(&ctx, 0), AffineExpr::dim(&ctx, 1));
    let map: AffineMapAttr = ctx.parse("affine_map<(i)[n] -> ((i * n + 9) floordiv 4, n + 1)>").unwrap();
    let with_symbol = |new| Replacer::new(&ctx).rule(move |_: AffineSymbolExpr| -> AffineExpr { new }).replace(map);

    let expected = AffineMapAttr::get(&ctx, 1, 1, &[i * 3 + 2, AffineExpr::constant(&ctx, 13)]);
    assert_eq!(with_symbol(AffineExpr::constant(&ctx, 12)), Ok(expected.into()));
    check_refused(with_symbol(i), "not affine");
    check_refused(Replacer::new(&ctx).rule(|_: AffineDimExpr| j).replace(map), "it uses `d1`");
    check_refused(Replacer::new(&ctx).rule(|_: AffineDimExpr| UnitAttr::get(&ctx)).replace(map), "`AffineExpr`");
}

#[test]
fn reflection_builds_only_what_the_operators_do() {
    let ctx = Context::new();
    let (i, j) = (AffineExpr::dim(&ctx, 0), AffineExpr::dim(&ctx, 1));
    let kind = (i + j).descriptor();
    let construct = |op, lhs: AffineExpr, rhs: AffineExpr| {
        kind.construct(&Data::List(vec![Data::Str(op), Data::Handle(lhs.into()), Data::Handle(rhs.into())]))
    };
    assert_eq!(kind.construct(&Data::Record((i + j).reflect())), Ok((i + j).into()));
    assert_eq!(construct("add", j * 4, i * 6).unwrap().cast::<AffineExpr>().known_divisor(), 2);
    check_refused(construct("add", j, i), "simplifies");
    check_refused(construct("mul", i, j), "not affine");
}

#[irkind::dialect(name = "toy", kinds(GuestExpr), depends(Builtin))]
struct Toy;

#[irkind::attr_def(dialect = Toy, mnemonic = "guest", supertype = AffineExpr)]
struct GuestExpr;

#[test]
fn refusals() {
    let (ctx, other) = (Context::new(), Context::new());
    let (i, n) = (AffineExpr::dim(&ctx, 0), AffineExpr::symbol(&ctx, 0));
    let guest: AffineExpr = GuestExpr::get(&ctx).cast();
    check_refused(AffineMapAttr::try_get(&ctx, 1, 0, &[i + n]), "it uses `s0`");
    check_refused(IntegerSetAttr::try_get(&ctx, 0, 1, &[AffineConstraint::zero(i + n)]), "it uses `d0`");
    check_refused(AffineMapAttr::try_permutation(&ctx, &[0, 0]), "each position");
    check_refused(AffineMapAttr::try_permutation(&ctx, &[1, 2]), "each position");
    check_refused(i.try_apply(AffineOp::Mul, AffineExpr::constant(&other, 1)), "another context");
    check_refused(guest.try_apply(AffineOp::Add, 0), "builtin kinds");
    check_refused(guest.evaluate(&[], &[]), "builtin kinds");
    check_refused(AffineMapAttr::try_get(&ctx, 0, 0, &[guest]), "builtin kinds");
    check_refused((i + n).evaluate(&[1], &[]), "no value for `s0`");
    check_refused((i + n).evaluate(&[1], &[i64::MAX]), "does not fit");
    check_refused(i.modulo(n).evaluate(&[1], &[-2]), "`1 mod -2` is undefined");
    check_refused(AffineMapAttr::identity(&ctx, 1).evaluate(&[1, 2], &[]), "expected (1, 0) values");
}

#[test]
fn identities_and_permutations() {
    let ctx = Context::new();
    ctx.load::<Builtin>();
    for (text, is_identity, is_permutation) in [
        ("() -> ()", true, true),
        ("(i, j)[n] -> (i, j)", true, false),
        ("(i, j) -> (j, i)", false, true),
        ("(i, j) -> (i)", false, false),
        ("(i, j) -> (j, j)", false, false),
        ("(i) -> (0)", false, false),
    ] {
        let map: AffineMapAttr = ctx.parse(&format!("affine_map<{text}>")).unwrap();
        assert_eq!((map.is_identity(), map.is_permutation()), (is_identity, is_permutation), "{text}");
    }
    assert_eq!(AffineMapAttr::identity(&ctx, 2), AffineMapAttr::permutation(&ctx, &[0, 1]));
}

#[test]
fn maps_of_strided_layouts() {
    let ctx = Context::new();
    for (strides, offset, expected) in [
        (&[][..], 5, "() -> (5)"),
        (&[6, 1], 5, "(d0, d1) -> (d0 * 6 + d1 + 5)"),
        (&[DYNAMIC, 0, DYNAMIC], 0, "(d0, d1, d2)[s0, s1] -> (d0 * s0 + d2 * s1)"),
    ] {
        let map = StridedLayoutAttr::get_with(&ctx, strides, offset).to_affine_map().unwrap();
        assert_eq!(map.to_string(), format!("affine_map<{expected}>"));
    }
}

#[test]
fn operands_never_become_aliases() {
    let ctx = Context::new();
    let shared = (0..40).fold(AffineExpr::dim(&ctx, 0), |expr, _| expr.ceil_div(3));
    let map = AffineMapAttr::get(&ctx, 1, 0, &[shared, shared + 1]);
    let mut aliases = Aliases::new(&ctx);
    aliases.insert("shared", shared).unwrap();
    aliases.insert("map", map).unwrap();
    assert!(aliases.to_text().unwrap().contains(&format!("#map = {map}")));
}
