//! The verifiers refuse invalid parameters even where no builder has seen them.

use super::{array, dense, resource, sparse, strings};
use crate::*;
use irkind::{Bytes, Context, Owned};

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Builtin>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

#[test]
fn dense_data_is_whole_shortest_and_in_its_format() {
    let ctx = context();
    let ty: ShapedType = ctx.parse("tensor<2xi8>").unwrap();
    let (own, other) = (ElementFormat::of(ty.element_type()), ElementFormat::of(IndexType::get(&ctx).into()));
    for (data, encoding, is_valid) in [
        (&[1, 2][..], own, true),
        (&[1, 1], own, false),
        (&[1, 2, 3], own, false),
        (&[1, 2], None, false),
        (&[1], other, false),
    ] {
        let params = DenseElementsAttrParams { ty, data: data.into(), encoding };
        assert_eq!(dense::verify(&ctx, params).is_ok(), is_valid, "{data:?}");
    }
    let resource = Resource::new("w", None);
    for encoding in [own, other, None] {
        let (element_type, data) = (ty.element_type(), (&[1]).into());
        let array = DenseArrayAttrParams { element_type, data, encoding: encoding.map(|format| format.scalar) };
        assert_eq!(array::verify(&ctx, array).is_ok(), encoding == own);
        let params = DenseResourceElementsAttrParams { ty, resource: Owned(&resource), encoding };
        assert_eq!(resource::verify(&ctx, params).is_ok(), encoding == own);
    }
}

#[test]
fn strings_are_all_there_or_a_splat() {
    let ctx = context();
    let (ty, [a, b]) = (ctx.parse("tensor<2x!a.b>").unwrap(), ["a", "b"].map(Bytes::from));
    for (stored_strings, is_valid) in [(&[a, b][..], true), (&[a, a], false), (&[a, b, a], false), (&[], false)] {
        let params = DenseStringElementsAttrParams { ty, stored_strings };
        assert_eq!(strings::verify(&ctx, params).is_ok(), is_valid);
    }
}

#[test]
fn sparse_positions_are_in_range() {
    let ctx = context();
    let ty = ctx.parse("tensor<4xi8>").unwrap();
    let is_valid = |indices: &[i64], values: &[i8]| {
        let values = DenseElementsAttr::tensor(&ctx, &[2], values).unwrap().into();
        sparse::verify(&ctx, SparseElementsAttrParams { ty, indices, values, flat: false }).is_ok()
    };
    assert!(is_valid(&[0, 3], &[1, 2]) && is_valid(&[3, 0], &[1, 2]));
    assert!(!is_valid(&[0, 4], &[1, 2]) && !is_valid(&[0], &[1, 2]));
    assert!(!is_valid(&[1, 1], &[5]));
}
