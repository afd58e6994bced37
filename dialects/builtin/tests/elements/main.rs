//! Dense arrays, and dense, sparse and resource elements.

mod costs;
mod folding;
mod reading;
mod resources;
mod sharing;
mod text;

use irkind::{Attribute, Context, Data};
use irkind_builtin::{
    elements::{ElementFormat, ScalarFormat},
    *,
};

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Builtin>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

#[track_caller]
fn reads_back<'c>(attr: impl Into<Attribute<'c>>) {
    let attr = attr.into();
    assert_eq!(attr.context().parse(&attr.to_string()), Ok(attr));
    assert_eq!(attr.descriptor().construct(&Data::Record(attr.reflect())), Ok(attr.into()));
}

/// `literal : ty` prints with `expected` for its literal and reads back, or is refused if that is empty.
#[track_caller]
fn check(literal: &str, ty: &str, expected: &str) {
    let ctx = context();
    let Ok(attr) = ctx.parse_attribute(&format!("{literal} : {ty}")) else { return assert_eq!("", expected) };
    assert_eq!(attr.to_string(), format!("{expected} : {ty}"));
    reads_back(attr);
}

fn random_scalar(rng: &mut fastrand::Rng, format: ScalarFormat) -> Scalar {
    let bits = rng.u128(..).unbounded_shr(128u32.saturating_sub(format.width()));
    match format {
        ScalarFormat::Float(format) => FloatValue::from_bits(format, bits).unwrap().into(),
        ScalarFormat::Int(int) if int.signedness() == Signedness::Unsigned || int.width() == 1 => bits.into(),
        ScalarFormat::Int(int) => (BigInt::from(bits) - (BigInt::from(1) << int.width() >> 1u8)).into(),
    }
}

#[test]
fn random_values_read_back() {
    let (ctx, mut rng) = (context(), fastrand::Rng::with_seed(3));
    let names = "i0 i1 ui1 i3 si8 ui13 i32 ui64 i65 i128 ui128 si131 i200 f4E2M1FN f8E8M0FNU bf16 tf32 f32 f64";
    for scalar_type in names.split(' ').map(|name| ctx.parse_type(name).unwrap()).cycle().take(380) {
        let element_type = if rng.u8(..4) == 0 { ComplexType::get(&ctx, scalar_type).into() } else { scalar_type };
        let format = ElementFormat::of(element_type).unwrap();
        let pool = [(); 3].map(|()| random_scalar(&mut rng, format.scalar));
        let shape: Vec<i64> = (0..rng.u8(..4)).map(|_| rng.i64(0..8)).collect();
        let mut dense = |shape: &[i64]| {
            let count = shape.iter().product::<i64>() << u8::from(format.is_complex);
            let scalars: Vec<_> = (0..count).map(|_| pool[rng.usize(..3)].clone()).collect();
            let ty = RankedTensorType::get(&ctx, shape, element_type);
            let attr = DenseElementsAttr::from_scalars(&ctx, ty, scalars.clone()).unwrap();
            assert!(attr.scalars().eq(scalars));
            attr
        };
        let (whole, count) = (dense(&shape), if shape.contains(&0) { 0 } else { shape.len() as i64 + 1 });
        reads_back(whole);

        let values = dense(&[count]);
        let indices: Vec<_> = (0..count).flat_map(|_| &shape).map(|&size| rng.i64(0..size)).collect();
        let sparse = SparseElementsAttr::get(&ctx, whole.ty(), &indices, values);
        reads_back(sparse);
        let first: Vec<_> = indices.iter().take(shape.len()).map(|&index| index as u64).collect();
        assert_eq!(sparse.element_at(&first), values.element(0));

        if let Ok(array) = DenseArrayAttr::from_scalars(&ctx, scalar_type, pool.clone()) {
            assert!(array.scalars().eq(pool));
            reads_back(array);
        }
    }
}
