//! Any bit pattern is safe to pass back as a reference.

use crate::support::*;
use irkind::*;
use irkind_builtin::*;

#[test]
fn a_reference_resolves_as_all_that_its_value_is() {
    let ctx = context();
    let tensor: RankedTensorType = ctx.parse("tensor<2xi1>").unwrap();
    let reference = tensor.export();
    assert_eq!(Type::from(tensor).export(), reference);
    assert_eq!(ctx.resolve(reference), Ok(tensor));
    assert_eq!(ctx.resolve(reference), Ok(tensor.cast::<TensorType>()));
    assert_eq!(ctx.resolve(reference), Ok(tensor.cast::<ShapedType>()));
    assert_eq!(ctx.resolve(reference), Ok(tensor.erase()));
    check_error(ctx.resolve::<VectorType>(reference), "expected `VectorType`, found `!builtin.tensor`");
    check_error(ctx.resolve::<StringAttr>(reference), "expected an attribute, found a type");
    assert_eq!(IndexType::get(&ctx).export().index, reference.index + 1);

    let other = context();
    assert_eq!(other.resolve::<Type>(reference), Err(RefError::OtherContext));
    drop(ctx);
    assert_eq!(other.resolve::<Type>(reference), Err(RefError::DroppedContext));
    assert_eq!(other.resolve::<Type>(OpaqueRef::default()), Err(RefError::Null));
}

#[test]
fn random_and_damaged_references_are_garbage() {
    let (ctx, mut rng) = (context(), fastrand::Rng::with_seed(7));
    let references: Vec<_> = (0..64).map(|width| IntegerType::get(&ctx, width).export()).collect();
    let check = |reference| assert_eq!(ctx.resolve::<AnyHandle>(reference), Err(RefError::Garbage), "{reference:?}");
    for &good in &references {
        (0..64).for_each(|bit| check(OpaqueRef { context: good.context ^ 1 << bit, ..good }));
        (0..32).for_each(|bit| check(OpaqueRef { index: good.index ^ 1 << bit, ..good }));
        (0..32).for_each(|bit| check(OpaqueRef { check: good.check ^ 1 << bit, ..good }));
    }
    for _ in 0..5000 {
        let context = if rng.bool() { ctx.number() } else { rng.u64(..) };
        check(OpaqueRef { context, index: rng.u32(..) >> rng.u32(..32), check: rng.u32(..) });
    }
}
