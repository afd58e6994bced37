//! Large data is taken over and shared, never copied.

use super::context;
use irkind::Replacer;
use irkind_builtin::{params::DenseElementsAttrParams, *};
use std::sync::Arc;

#[test]
fn a_vector_is_never_copied() {
    let (ctx, other, numbers) = (context(), context(), (0..10_000).collect::<Vec<i64>>());
    let (ty, address) = (ctx.parse_type("tensor<10000xindex>").unwrap(), numbers.as_ptr().cast());
    let attr = DenseElementsAttr::from_vec(&ctx, ty, numbers.clone()).unwrap();
    assert_eq!(DenseElementsAttr::get(&ctx, ty, &numbers), attr);

    let attr = DenseElementsAttr::from_vec(&other, other.import(ty).unwrap(), numbers).unwrap();
    let square = attr.reshape(other.parse_type("tensor<100x100xindex>").unwrap()).unwrap();
    let signless = Replacer::new(&other).rule(|_: IndexType| IntegerType::get(&other, 64)).replace(attr).unwrap();
    for each in [attr, square, signless.cast(), ctx.import(square).unwrap()] {
        assert_eq!(each.stored_bytes().as_ptr(), address);
    }
}

#[test]
fn an_owner_is_dropped_with_the_last_context() {
    let bytes: Arc<[u8]> = (0..8192).map(|index| u8::from(index % 3 == 0)).collect();
    let (first, second) = (context(), context());
    let mask = DenseElementsAttr::from_owner(&first, first.parse_type("tensor<8192xi1>").unwrap(), bytes.clone());
    let array = DenseArrayAttr::from_owner(&first, IntegerType::get(&first, 16), bytes.clone());
    let (mask, array) = (second.import(mask.unwrap()).unwrap(), second.import(array.unwrap()).unwrap());
    drop(first);
    assert_eq!(mask.as_slice::<bool>().unwrap().as_ptr().cast(), bytes.as_ptr());
    assert_eq!((array.as_bytes().as_ptr(), Arc::strong_count(&bytes)), (bytes.as_ptr(), 3));
    drop(second);
    assert_eq!(Arc::strong_count(&bytes), 1);
}

#[test]
fn a_splat_or_an_error_keeps_no_owner() {
    let (ctx, bytes) = (context(), Arc::<[u8]>::from([2; 8192]));
    let make = |ty| DenseElementsAttr::from_owner(&ctx, ctx.parse_type(ty).unwrap(), bytes.clone());
    assert!(make("tensor<8192xi8>").unwrap().is_splat());
    assert!(make("tensor<8192xi1>").is_err() && make("tensor<8193xi8>").is_err());
    assert_eq!(Arc::strong_count(&bytes), 1);
}

#[test]
fn what_is_known_of_shared_data_holds_for_one_format_only() {
    let ctx = context();
    let pairs = DenseElementsAttr::tensor(&ctx, &[8192], &[1i8, 1, 1, 5].repeat(2048)).unwrap();
    let retyped = |ty| {
        let params = DenseElementsAttrParams { ty: ctx.parse(ty).unwrap(), data: pairs.data(), encoding: None };
        DenseElementsAttr::from_params(&ctx, params).map(DenseElementsAttr::is_splat).ok()
    };
    let types = ["tensor<8192xi3>", "tensor<8192xi2>", "tensor<4096xi16>", "tensor<2048xi32>", "tensor<8192xi3>"];
    assert_eq!(types.map(retyped), [Some(false), None, Some(false), Some(true), Some(false)]);
}

#[test]
fn unaligned_data_stays_in_place_and_is_aligned_only_for_a_slice() {
    let (ctx, numbers) = (context(), (0..5000).collect::<Vec<i32>>());
    let aligned = DenseElementsAttr::tensor(&ctx, &[5000], &numbers).unwrap();
    let file = irkind::param::SharedBytes::copy_of(&[&[7], aligned.stored_bytes()].concat());

    let scratch = context();
    let dense =
        DenseElementsAttr::from_owner(&scratch, scratch.import(aligned.ty()).unwrap(), file.slice(1..)).unwrap();
    assert_eq!(dense.to_mlir_bytes().as_ptr(), file[1..].as_ptr());
    assert!(dense.values::<i32>().unwrap().eq(0..5000));
    assert_eq!(dense.as_slice::<i32>(), Some(&numbers[..]));
    assert_eq!(dense.stored_bytes().as_ptr().addr() % 8, 0);
    assert_eq!(ctx.import(dense), Ok(aligned));
}
