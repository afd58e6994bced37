//! Affine maps, memref layouts and shapes beside MLIR's.

use crate::{Case, check};
use fastrand::Rng;
use irkind::Context;
use irkind_builtin::{AffineMapAttr, Builtin, MemRefType, TypeQueries, broadcast_shapes};

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Builtin>();
    ctx
}

fn list(count: u32, separator: &str, item: impl FnMut(u32) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(separator)
}

/// Writes random affine text.
struct Writer<'r> {
    rng: &'r mut Rng,
    dims: u32,
    symbols: u32,
    operators: &'static [&'static str],
    semi_affine: bool,
}

impl Writer<'_> {
    fn leaf(&mut self) -> String {
        match self.rng.u8(..6) {
            0..4 if self.dims > 0 => format!("d{}", self.rng.u32(..self.dims)),
            4 if self.symbols > 0 => format!("s{}", self.rng.u32(..self.symbols)),
            _ => self.rng.i32(-2..7).max(-2 * i32::from(self.rng.bool())).to_string(),
        }
    }

    fn expr(&mut self, depth: u32) -> String {
        if depth == 0 || self.rng.u8(..8) == 0 {
            return self.leaf();
        }
        let (lhs, op) = (self.expr(depth - 1), *self.rng.choice(self.operators).unwrap());
        let rhs = match op {
            "+" | "-" => self.expr(depth - 1),
            _ if self.semi_affine && self.symbols > 0 && self.rng.bool() => {
                format!("s{}", self.rng.u32(..self.symbols))
            }
            _ => self.rng.choice([1, 2, 2, 3, 4, 4, 6, 8]).unwrap().to_string(),
        };
        format!("({lhs} {op} {rhs})")
    }

    fn map(&mut self, results: u32, depth: u32) -> String {
        let (dims, symbols) = (list(self.dims, ",", |i| format!("d{i}")), list(self.symbols, ",", |i| format!("s{i}")));
        format!("affine_map<({dims})[{symbols}] -> ({})>", list(results, ",", |_| self.expr(depth)))
    }
}

fn writer(rng: &mut Rng, dims: u32) -> Writer<'_> {
    let operators = &["+", "+", "-", "*", "*", "floordiv", "ceildiv", "mod"];
    Writer { dims, symbols: rng.u32(..5).saturating_sub(2), operators, semi_affine: rng.u8(..4) == 0, rng }
}

fn map_case(ctx: &Context, rng: &mut Rng) -> Case {
    let (dims, inner_dims, results, depth) = (rng.u32(..4), rng.u32(..4), rng.u32(..4), rng.u32(..5));
    let (outer, inner) = (writer(rng, dims).map(results, depth), writer(rng, inner_dims).map(dims, 2));
    let (mut case, map) = (Case::new(&[&outer, &inner]), ctx.parse::<AffineMapAttr>(&outer).unwrap());
    let or_none = |map: Option<AffineMapAttr>| map.map_or("none".into(), |map| map.to_string());
    case.put("simplified", map.simplified());
    case.put("composed", map.compose(ctx.parse(&inner).unwrap()).unwrap());
    case.put("without_dims", map.without_unused_dims());
    case.put("without_symbols", map.without_unused_symbols());
    case.put("unused", format_args!("{:?}", map.unused_dims().collect::<Vec<_>>()));
    case.put("pure", map.results().iter().all(|result| result.is_pure_affine()));
    case.put("projected", map.is_projected_permutation());
    case.put("with_zeros", map.is_projected_permutation_with_zeros());
    case.put("projected_inverse", or_none(map.inverse_projected_permutation()));
    if map.symbol_count() == 0 {
        case.put("minor", map.is_minor_identity());
        case.put("permutation", map.is_permutation());
        case.put("inverse", or_none(map.inverse_permutation()));
    }
    case
}

#[test]
#[ignore = "needs MLIR 22 and a C++ compiler"]
fn maps_agree() {
    let (ctx, mut rng) = (context(), Rng::with_seed(3));
    let cases: Vec<_> = (0..6000).map(|_| map_case(&ctx, &mut rng)).collect();
    check("maps", &cases, |question, ours, theirs| {
        let original: AffineMapAttr = ctx.parse(question.split('\t').next().unwrap()).unwrap();
        let simplified = |field: &str| field.strip_prefix("simplified=").map(|text| ctx.parse(text).unwrap());
        // A semi-affine map may be simplified to another form, but must have the same values.
        !original.results().iter().all(|result| result.is_pure_affine())
            && simplified(ours).zip(simplified(theirs)).is_some_and(|(ours, theirs)| have_same_values(ours, theirs))
    });
}

fn have_same_values(left: AffineMapAttr<'_>, right: AffineMapAttr<'_>) -> bool {
    let mut rng = Rng::with_seed(5);
    (0..50).all(|_| {
        let dims: Vec<_> = (0..left.dim_count()).map(|_| rng.i64(-30..30)).collect();
        let symbols: Vec<_> = (0..left.symbol_count()).map(|_| rng.i64(1..9)).collect();
        left.evaluate(&dims, &symbols).unwrap() == right.evaluate(&dims, &symbols).unwrap()
    })
}

fn memref(rng: &mut Rng) -> String {
    let rank = rng.u32(..4);
    let shape = list(rank, "", |_| format!("{}x", rng.choice(["0", "1", "1", "3", "3", "8", "?", "?"]).unwrap()));
    let (kind, mut stride) = (rng.u8(..4), |_| rng.choice(["-2", "1", "5", "?"]).unwrap().to_string());
    let layout = match kind {
        0 => String::new(),
        1 => format!(", strided<[{}], offset: {}>", list(rank, ",", &mut stride), stride(0)),
        2 => format!(", {}", Writer { operators: &["+", "+", "-", "*"], ..writer(rng, rank) }.map(1, 3)),
        _ => {
            let (results, depth) = (rng.u32(1..3), rng.u32(..3));
            format!(", {}", writer(rng, rank).map(results, depth))
        }
    };
    format!("memref<{shape}f32{layout}>")
}

fn memref_case(ctx: &Context, rng: &mut Rng) -> Case {
    let texts = [memref(rng), memref(rng)];
    let (mut case, [a, b]) =
        (Case::new(&[&texts[0], &texts[1]]), texts.map(|text| ctx.parse::<MemRefType>(&text).unwrap()));
    if let Ok((strides, offset)) = a.strides_and_offset() {
        case.put("strides", format_args!("{strides:?}"));
        case.put("offset", offset);
    }
    case.put("map", a.layout_map().unwrap());
    case.put("compatible", a.has_compatible_shape(b));
    if let Ok(shape) = broadcast_shapes(a.shape(), b.shape()) {
        case.put("broadcast", format_args!("{shape:?}"));
    }
    case
}

#[test]
#[ignore = "needs MLIR 22 and a C++ compiler"]
fn memrefs_agree() {
    let (ctx, mut rng) = (context(), Rng::with_seed(4));
    let cases: Vec<_> = (0..4000).map(|_| memref_case(&ctx, &mut rng)).collect();
    // We drop an identity layout even if it has symbols. MLIR keeps that one, though it never prints it.
    let is_identity = |field: &str| {
        field.strip_prefix("map=").is_some_and(|text| ctx.parse::<AffineMapAttr>(text).unwrap().is_identity())
    };
    check("memrefs", &cases, |_, ours, theirs| is_identity(ours) && is_identity(theirs));
}
