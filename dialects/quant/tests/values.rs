//! Types built through the API: their accessors, and every way of copying them.

use fastrand::Rng;
use irkind::{Aliases, Context, Replacer, Result, Type};
use irkind_builtin::{Float32Type, Float64Type, FloatFormat, FloatType, FloatValue, IntegerType, Signedness};
use irkind_quant::*;

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Quant>();
    ctx
}

/// Any `f64`, but mostly one that `format` holds, and often one of its extremes.
fn float(rng: &mut Rng, format: FloatFormat) -> f64 {
    let bits = match rng.u8(..8) {
        0 => return f64::from_bits(rng.u64(..)),
        1 => return format.largest().to_f64(),
        2 => rng.u128(..2),
        _ => rng.u128(..) >> (129 - format.width()),
    };
    FloatValue::from_bits(format, bits).unwrap().to_f64()
}

fn random<'c>(ctx: &'c Context, rng: &mut Rng) -> Result<Type<'c>> {
    let mut storage = Storage::try_new(ctx, rng.u32(..34), rng.bool())?;
    storage.max -= rng.i64(-1..3).max(0);
    let format = *rng.choice(FloatFormat::ALL.iter()).unwrap();
    let expressed = FloatType::get(ctx, format);
    let shape: Vec<_> = (0..rng.usize(1..4)).map(|_| rng.usize(1..3)).collect();
    let count = shape.iter().product();
    let scalings: Vec<_> = (0..count).map(|_| Scaling::new(float(rng, format), rng.i64(-3..4))).collect();
    let blocks: Vec<_> = (0..rng.u32(..3)).map(|dimension| Block { dimension, size: rng.u64(..40) }).collect();
    let Scaling { scale, zero_point } = scalings[0];
    Ok(match rng.u8(..6) {
        0 => AnyType::try_get_with(ctx, storage, rng.bool().then_some(expressed))?.into(),
        1 => CalibratedType::try_get(ctx, expressed, -scale, float(rng, format))?.into(),
        2 => UniformType::try_get_with(ctx, storage, expressed, scale, zero_point)?.into(),
        3 => PerAxisType::try_get(ctx, storage, expressed, rng.u32(..4), &scalings)?.into(),
        _ => SubChannelType::try_get(ctx, storage, expressed, &blocks, &shape, &scalings)?.into(),
    })
}

#[test]
fn whatever_is_built_is_printed_saved_and_imported() {
    let (ctx, other, mut rng) = (context(), context(), Rng::with_seed(1));
    let mut aliases = Aliases::new(&ctx);
    aliases.insert("f", Float32Type::get(&ctx)).unwrap();
    for index in 0..4000 {
        let Ok(ty) = random(&ctx, &mut rng) else { continue };
        assert_eq!(ctx.parse_type(&ty.to_string()), Ok(ty));
        aliases.insert(&format!("t{index}"), ty).unwrap();
    }
    assert!(aliases.iter().len() > 1000);
    let loaded = other.parse_aliases(&aliases.to_text().unwrap()).unwrap();
    for (name, ty) in aliases.iter() {
        assert_eq!(loaded.ty(name).map(Into::into), other.import(ty).ok());
    }
}

const KINDS: [&str; 5] = [
    "!quant.calibrated<f32<0.0:1.0>>",
    "!quant.any<u8<0:9>:f32>",
    "!quant.uniform<u8<0:9>:f32, 0.5>",
    "!quant.uniform<u8<0:9>:f32:0, {0.5}>",
    "!quant.uniform<u8<0:9>:f32:{0:1}, {0.5}>",
];

#[test]
fn the_abstract_kind_reads_every_kind() {
    let ctx = context();
    for (index, text) in KINDS.iter().enumerate() {
        let ty: QuantizedType = ctx.parse(text).unwrap();
        assert_eq!(ty.expressed_type(), Some(Float32Type::get(&ctx).into()));
        assert_eq!(ty.storage(), (index > 0).then(|| Storage::unsigned(&ctx, 8).with_range(0..=9)));
    }
}

#[test]
fn replacing_reaches_the_storage_and_the_expressed_type() {
    let ctx = context();
    let mut widen = Replacer::new(&ctx)
        .rule(|_: Float32Type| Float64Type::get(&ctx))
        .rule(|_: IntegerType| IntegerType::get(&ctx, 16));
    let mut spoil = Replacer::new(&ctx).rule(|_: Float32Type| IntegerType::get(&ctx, 32));
    for text in KINDS {
        let ty = ctx.parse_type(text).unwrap();
        assert_eq!(widen.replace(ty).ok(), ctx.parse_type(&text.replace("f32", "f64").replace("u8", "u16")).ok());
        assert!(spoil.replace(ty).is_err());
    }
}

#[test]
fn replacing_rounds_no_scale() {
    let ctx = context();
    let mut narrow = Replacer::new(&ctx).rule(|_: Float32Type| irkind_builtin::Float16Type::get(&ctx));
    let mut replace = |text: &str| narrow.replace(ctx.parse_type(text).unwrap());
    assert_eq!(replace(KINDS[4]).ok(), ctx.parse_type(&KINDS[4].replace("f32", "f16")).ok());
    assert!(replace(&KINDS[4].replace("0.5", "0.1")).unwrap_err().to_string().contains("would round the scale"));
}

#[test]
fn what_has_no_text_is_refused() {
    let ctx = context();
    let (storage, one) = (Storage::signed(&ctx, 8), [Scaling::new(1.0, 0)]);
    let ty = IntegerType::get_with(&ctx, 8, Signedness::Signed);
    assert!(AnyType::try_get(&ctx, Storage { ty: ty.into(), ..storage }).is_err());
    for shape in [&[][..], &[0], &[1, 2], &[usize::MAX, usize::MAX]] {
        assert!(SubChannelType::try_get(&ctx, storage, Float32Type::get(&ctx), &[], shape, &one).is_err());
    }
}
