//! Making elements from Rust values, and reading them back.

use super::context;
use irkind_builtin::*;

#[test]
fn slices_are_read_in_place_as_their_own_type() {
    let ctx = context();
    let ty = |text| ctx.parse_type(text).unwrap();
    let words = DenseElementsAttr::get(&ctx, ty("tensor<2xi64>"), &[7i64, -1]);
    assert_eq!(words.as_slice::<i64>().unwrap().as_ptr().cast(), words.data().as_ptr());
    assert_eq!(words.as_slice::<u64>(), Some(&[7, u64::MAX][..]));
    assert_eq!((words.as_slice::<f64>(), words.as_slice::<i32>()), (None, None));
    assert_eq!(words, DenseElementsAttr::get(&ctx, ty("tensor<2xi64>"), &[7i8, -1]));

    let pairs = DenseElementsAttr::get(&ctx, ty("tensor<2xcomplex<f32>>"), &[[0.5, 1.0], [2.0, 3.0]]);
    assert_eq!(pairs.as_slice::<[f32; 2]>(), Some(&[[0.5, 1.0], [2.0, 3.0]][..]));
    assert_eq!(pairs.element(1), ctx.parse("[2.0 : f32, 3.0 : f32]").ok());
    assert_eq!(DenseArrayAttr::get(&ctx, ty("i1"), &[true, false]).as_slice(), Some(&[true, false][..]));

    assert!(DenseElementsAttr::try_get(&ctx, ty("tensor<2xui8>"), &[-1i8, 0]).is_err());
    assert!(DenseElementsAttr::try_get(&ctx, ty("tensor<2xi32>"), &[1f32, 0.0]).is_err());
    assert!(DenseElementsAttr::try_get(&ctx, ty("tensor<3xi32>"), &[1, 1]).is_err());
    assert!(DenseElementsAttr::try_get(&ctx, ty("tensor<2xi32>"), &[[1, 2]]).is_err());
    assert!(DenseElementsAttr::from_bytes(&ctx, ty("tensor<2xi1>"), &[0, 2]).is_err());
    assert!(DenseArrayAttr::from_bytes(&ctx, ty("i16"), &[0, 0, 0]).is_err());
}

#[test]
fn a_slice_has_every_element_or_is_none() {
    let ctx = context();
    for (len, all) in [(0, Some(&[][..])), (1, Some(&[7i8])), (2, None)] {
        let sevens = DenseElementsAttr::tensor(&ctx, &[len], &[7i8]).unwrap();
        assert_eq!((sevens.as_slice(), sevens.stored_slice()), (all, Some(&[7i8][..])));
        assert_eq!(sevens.as_bytes().map(<[u8]>::len), all.map(<[i8]>::len));

        let ty = ctx.parse_type(&format!("tensor<{len}x!a.b>")).unwrap();
        let strings = DenseStringElementsAttr::get(&ctx, ty, &["x"]);
        assert_eq!(strings.as_slice().map(<[_]>::len), all.map(<[i8]>::len));
        assert_eq!((strings.splat_value(), strings.value(len as u64)), (Some(&b"x"[..]), None));
    }
}

#[test]
fn every_way_of_reading_agrees() {
    let ctx = context();
    for numbers in [[1i16, -2, 3, 4, 5, 6], [-9; 6]] {
        let attr = DenseElementsAttr::tensor(&ctx, &[2, 3], &numbers).unwrap();
        let values = attr.values::<i16>().unwrap();
        assert!(values.clone().eq(numbers) && values.clone().rev().eq(numbers.into_iter().rev()));
        assert_eq!((values.len(), values.clone().sum::<i16>()), (6, numbers.iter().sum()));
        assert_eq!((values.clone().nth(4), values.clone().nth(usize::MAX)), (Some(numbers[4]), None));
        assert!(attr.values::<IntValue>().unwrap().eq(numbers.map(IntValue::from)));
        assert!(attr.values::<f32>().is_none() && attr.values::<[i16; 2]>().is_none());

        let attributes = numbers.map(|number| IntegerAttr::get(&ctx, attr.element_type(), number).into());
        assert!(attr.attributes().eq(attributes) && ElementsAttr::from(attr).attributes().unwrap().eq(attributes));
        assert_eq!(DenseElementsAttr::from_attributes(&ctx, attr.ty(), attributes), Ok(attr));
        assert_eq!((attr.value(5), attr.value_at(&[1, 0])), (Some(numbers[5]), Some(numbers[3])));
        assert_eq!(attr.element_at(&[0, 1]), Some(attributes[1]));
        assert_eq!(
            [attr.value::<i16>(6), attr.value(u64::MAX), attr.value_at(&[0, 3]), attr.value_at(&[0])],
            [None; 4]
        );
        assert_eq!(attr.splat_value(), attr.is_splat().then_some(-9i16));
        assert_eq!(attr.splat_element(), attr.is_splat().then_some(attributes[0]));
    }
}

#[test]
fn a_rust_type_stands_for_an_element_type() {
    let ctx = context();
    assert_eq!(DenseArrayAttr::from_slice(&ctx, &[true]).to_string(), "array<i1: true>");
    assert_eq!(DenseArrayAttr::from_slice(&ctx, &[200u8]).to_string(), "array<ui8: 200>");
    assert_eq!(DenseArrayAttr::from_slice::<f32>(&ctx, &[]).to_string(), "array<f32>");
    assert!(DenseArrayAttr::from_slice(&ctx, &[3i32, 3]).values::<i32>().unwrap().eq([3, 3]));
    let pair = DenseElementsAttr::tensor(&ctx, &[], &[[1i8, 2]]).unwrap();
    assert_eq!(pair.to_string(), "dense<(1,2)> : tensor<complex<i8>>");
}

#[cfg(feature = "half")]
#[test]
fn half_floats_are_read_in_place() {
    use half::{bf16, f16};
    let (ctx, values) = (context(), [f16::ONE, f16::NEG_ONE]);
    let attr = DenseElementsAttr::tensor(&ctx, &[2], &values).unwrap();
    assert_eq!(Ok(attr), ctx.parse("dense<[1.0, -1.0]> : tensor<2xf16>"));
    assert_eq!((attr.as_slice(), attr.as_slice::<bf16>()), (Some(&values[..]), None));
    let converted = attr.map(BFloat16Type::get(&ctx), |value: f16| value).unwrap();
    assert_eq!(converted.as_slice(), Some(&[bf16::ONE, bf16::NEG_ONE][..]));
}

#[test]
fn a_sparse_element_is_the_first_at_its_position() {
    let (ctx, mut rng) = (context(), fastrand::Rng::with_seed(5));
    let ty = ctx.parse_type("tensor<3x5xi64>").unwrap();
    for count in 0..40 {
        let mut places: Vec<_> = (0..count).map(|_| rng.i64(0..15)).collect();
        if count % 2 == 0 {
            places.sort_unstable();
        }
        let indices: Vec<_> = places.iter().flat_map(|place| [place / 5, place % 5]).collect();
        let values = DenseElementsAttr::tensor(&ctx, &[count], &(1..=count).collect::<Vec<_>>()).unwrap();
        let sparse = SparseElementsAttr::get(&ctx, ty, &indices, values);
        for index in 0..15 {
            let expected = places.iter().position(|&place| place == index).map_or(0, |entry| entry + 1);
            assert_eq!(sparse.element(index as u64), ctx.parse(&expected.to_string()).ok());
        }
        assert_eq!((sparse.element(15), sparse.element(u64::MAX)), (None, None));
    }
}
