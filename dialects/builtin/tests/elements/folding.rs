//! Making new constants out of existing ones.

use super::context;
use irkind::{Context, Replacer, Type};
use irkind_builtin::*;

fn dense<'c>(ctx: &'c Context, literal: &str, ty: &str) -> DenseElementsAttr<'c> {
    ctx.parse(&format!("dense<{literal}> : {ty}")).unwrap()
}

#[test]
fn integers_of_every_width_wrap() {
    let ctx = context();
    for width in [2, 7, 8, 33, 64, 65, 128, 129, 1000] {
        let (ty, top) = (format!("tensor<2xui{width}>"), (BigInt::from(1) << width) - 1);
        let left = dense(&ctx, &format!("[{top}, 1]"), &ty);
        let sum = left.try_zip_with(left, left.element_type(), |a: FixedInt, b| a.wrapping_add(&b));
        assert_eq!(sum, Ok(dense(&ctx, &format!("[{}, 2]", top - 1), &ty)));
        let bits: Vec<FixedInt> = left.values().unwrap().collect();
        assert_eq!(DenseElementsAttr::from_values(&ctx, left.ty(), &bits), Ok(left));
    }
}

#[test]
fn floats_of_every_format_add() {
    let ctx = context();
    for name in ["f4E2M1FN", "f8E4M3FN", "bf16", "f16", "tf32", "f32", "f64", "f80", "f128"] {
        let ty = format!("vector<2x{name}>");
        let (left, right) = (dense(&ctx, "[0.5, 2.0]", &ty), dense(&ctx, "1.0", &ty));
        assert_eq!(
            left.try_zip_with(right, left.element_type(), FloatValue::try_add),
            Ok(dense(&ctx, "[1.5, 3.0]", &ty))
        );
    }
}

#[test]
fn a_splat_may_be_on_either_side() {
    let ctx = context();
    let int = |literal| dense(&ctx, literal, "tensor<2xi32>");
    for (left, right, difference) in [
        ("[5, 7]", "[1, 2]", "[4, 5]"),
        ("9", "[1, 2]", "[8, 7]"),
        ("[5, 7]", "1", "[4, 6]"),
        ("[5, 7]", "[4, 6]", "1"),
    ] {
        let result = int(left).zip_with(int(right), IntegerType::get(&ctx, 32), |a: i32, b: i32| a - b);
        assert_eq!(result, Ok(int(difference)));
    }
}

#[test]
fn a_splat_takes_one_call_and_an_empty_shape_none() {
    let ctx = context();
    for (ty, expected_calls) in [("tensor<1000000x1000000xi8>", 2), ("tensor<0xi8>", 0)] {
        let (three, mut calls) = (dense(&ctx, "3", ty), 0);
        let mut count = |value: i8| (calls += 1, value).1;
        let six = three.map(three.element_type(), |a: i8| count(2 * a)).unwrap();
        let nine = six.zip_with(three, three.element_type(), |a: i8, b: i8| count(a + b)).unwrap();
        assert_eq!((calls, nine.value::<i8>(999)), (expected_calls, (expected_calls > 0).then_some(9)));
    }
}

#[test]
fn results_are_converted_to_the_element_type() {
    let ctx = context();
    let pairs = dense(&ctx, "[(3.0, 4.0), (0.0, 1.0)]", "tensor<2xcomplex<f32>, \"layout\">");
    let lengths = pairs.map(Float16Type::get(&ctx), |[re, im]: [f32; 2]| re.hypot(im));
    assert_eq!(lengths, Ok(dense(&ctx, "[5.0, 1.0]", "tensor<2xf16, \"layout\">")));
    let swapped = pairs.map(ComplexType::get(&ctx, Float64Type::get(&ctx)), |[re, im]: [FloatValue; 2]| [im, re]);
    assert_eq!(swapped.unwrap().value(0), Some([4.0, 3.0]));
}

#[test]
fn mistakes_are_errors() {
    let ctx = context();
    let attr = dense(&ctx, "[100, 0]", "tensor<2xi8>");
    let (i8, message) = (attr.element_type(), |result: irkind::Result<_>| result.map(drop).unwrap_err().to_string());
    assert!(message(attr.map(i8, |a: f32| a)).contains("cannot be read as `f32`"));
    assert!(message(attr.map(i8, |a: i8| i32::from(a) * 3)).contains("out of range"));
    assert!(message(attr.map(i8, |a: i8| [a, a])).contains("no element of `i8`"));
    assert!(message(attr.zip_with(dense(&ctx, "1", "tensor<1x2xi8>"), i8, |a: i8, _: i8| a)).contains("shape"));
    assert!(message(attr.try_map(i8, |a: FixedInt| a.signed_div(&a))).contains("zero"));
    assert!(attr.try_map(i8, |a: FixedInt| a.sign_extend(9)).is_err());
    assert!(attr.map(Float32Type::get(&ctx), |a: FixedInt| a).is_err());
}

#[test]
fn reshaping_keeps_the_count_and_the_element_type() {
    let ctx = context();
    for (literal, reshaped) in [("[1, 2]", "[[1], [2]]"), ("1", "1")] {
        let reshape = |ty| dense(&ctx, literal, "tensor<2xi8>").reshape(ctx.parse_type(ty).unwrap()).ok();
        assert_eq!(reshape("vector<2x1xi8>"), Some(dense(&ctx, reshaped, "vector<2x1xi8>")));
        assert_eq!(["tensor<3xi8>", "tensor<?xi8>", "tensor<2xui8>", "i8"].map(reshape), [None; 4]);
    }
}

#[test]
fn replacing_the_element_type_keeps_the_values_or_fails() {
    let ctx = context();
    let check = |text: &str, from: &str, to: &str, succeeds: bool| {
        let [old, new]: [Type; 2] = [from, to].map(|ty| ctx.parse(ty).unwrap());
        let attr = ctx.parse_attribute(&text.replace('T', from)).unwrap();
        let replaced = Replacer::new(&ctx).rule(|ty: Type| (ty == old).then_some(new)).replace(attr);
        assert_eq!(replaced.ok(), succeeds.then(|| ctx.parse(&text.replace('T', to)).unwrap()), "{text} to {to}");
    };
    for text in ["array<T: -2, 200>", "dense<[-2, 200]> : tensor<2xT>", "sparse<[0, 2], [-2, 200]> : tensor<3xT>"] {
        check(text, "i64", "i16", true);
        check(text, "i16", "i136", true);
        for to in ["i8", "ui32", "f32", "!a.b"] {
            check(text, "i32", to, false);
        }
    }
    check("dense<(0.5, 3.0)> : tensor<9xcomplex<T>>", "f32", "f16", true);
    check("dense<[0.5, 0.1]> : tensor<2xT>", "f32", "f16", false);
    check("dense<[1, 127]> : tensor<2xT>", "ui8", "i8", true);
    check("dense<[1, 128]> : tensor<2xT>", "ui8", "i8", false);
    check("dense<1> : tensor<4xT>", "i8", "i32", true);
    check("dense<[1, 2]> : tensor<2xT>", "i8", "complex<i8>", false);
    check(r#"dense<"x"> : tensor<2xT>"#, "!a.b", "i8", false);
}
