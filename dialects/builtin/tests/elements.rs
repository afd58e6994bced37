//! Dense arrays, and dense and sparse elements.

use irkind::{Attribute, Context, Data, MAX_NESTING, Replacer, Type};
use irkind_builtin::*;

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

#[test]
fn lists_must_have_the_shape_of_the_type() {
    check("dense<[[4,5,6],[7,8,9]]>", "tensor<2x3xi8>", "dense<[[4, 5, 6], [7, 8, 9]]>");
    check("dense<[[4], [4]]>", "tensor<2x1xi8>", "dense<4>");
    check("dense<[[], [], []]>", "tensor<3x0xi8>", "dense<>");
    for literal in ["[4, 5]", "[[4], 5]", "[4, [5]]", "[[4], []]", "[[], [5]]", "[[4, 5]]", "[[[4]], [[5]]]", ""] {
        check(&format!("dense<{literal}>"), "tensor<2x1xi8>", "");
    }
}

#[test]
fn pairs_are_for_complex_types_alone() {
    check("dense<[(0, 1), (1, 0)]>", "tensor<2xcomplex<i1>>", "dense<[(false,true), (true,false)]>");
    check("dense<(5, 6)>", "tensor<2xi8>", "");
    check("dense<[(5, 6), 7]>", "tensor<2xcomplex<i8>>", "");
    check(r#"dense<("x", "y")>"#, "tensor<2x!a.b>", "");
}

#[test]
fn hex_holds_all_elements_or_one() {
    check(r#"dense<"0x0900F7ff">"#, "tensor<2xi16>", "dense<[9, -9]>");
    check(r#"dense<"0x0900">"#, "tensor<5xi16>", "dense<9>");
    check(r#"dense<"0x06">"#, "tensor<3xi1>", "dense<[false, true, true]>");
    check(r#"dense<"0xFE0D">"#, "tensor<2xi4>", "dense<[-2, -3]>");
    check(r#"dense<"0x2E0D">"#, "tensor<2xi4>", "");
    check(r#"dense<"0xFE0D">"#, "tensor<2xui4>", "");
    check(r#"dense<"0x090909">"#, "tensor<2xi8>", "");
    check(r#"dense<"0x09">"#, "tensor<1000000000000xi1>", "");
}

#[test]
fn sparse_text_loses_nothing() {
    check("sparse<[[1], [1]], [5, 6]>", "tensor<2xi8>", "sparse<[[1], [1]], [5, 6]>");
    check("sparse<[[1], [1]], [5, 5]>", "tensor<2xi8>", "sparse<1, 5>");
    check("sparse<[[]], [5]>", "tensor<i8>", "sparse<[[]], 5>");
    check("sparse<[], 5>", "tensor<2xi8>", "sparse<>");
    check("sparse<[[0, 2]], [5]>", "tensor<3x2xi8>", "");
    check("sparse<[[0, 1]], [5, 6]>", "tensor<3x2xi8>", "");
}

#[test]
fn extreme_sizes_are_cheap_or_refused() {
    check("dense<3>", "tensor<1000000000x1000000000xi64>", "dense<3>");
    check("dense<0>", "tensor<1000000000x1000000000xi0>", r#"dense<"0x">"#);
    for literal in ["dense<>", "dense<3>", "sparse<>"] {
        check(literal, "tensor<4294967296x4294967296xi8>", "");
    }
    check(&format!("dense<[{}1]>", "0, ".repeat(39)), "tensor<40xi16777215>", "");

    let ctx = context();
    let splat: ElementsAttr = ctx.parse("dense<3> : tensor<1000000000x1000000000xi64>").unwrap();
    assert_eq!(splat.element_at(&[999_999_999; 2]), ctx.parse("3").ok());
    assert_eq!(splat.element_at(&[0, 1_000_000_000]), None);
}

#[test]
fn lists_obey_the_nesting_limit() {
    let ctx = context();
    let error = ctx.parse_attribute(&format!("dense<{}", "[".repeat(100_000))).unwrap_err();
    assert!(error.message().contains("limit"));
    for rank in [256, 257, 2 * MAX_NESTING] {
        let ty = |element| ctx.parse_type(&format!("tensor<{}2x{element}>", "1x".repeat(rank - 1))).unwrap();
        reads_back(DenseElementsAttr::get(&ctx, ty("i8"), &[1, 2]));
        assert_eq!(
            DenseStringElementsAttr::try_get(&ctx, ty("!a.b"), &["x", "y"]).map(reads_back).is_ok(),
            rank == 256
        );
    }
}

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
    check("dense<1> : tensor<4xT>", "i8", "i32", true);
    check("dense<[1, 2]> : tensor<2xT>", "i8", "complex<i8>", false);
    check(r#"dense<"x"> : tensor<2xT>"#, "!a.b", "i8", false);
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

#[test]
fn the_deepest_text_fits_a_small_stack() {
    let parse_all = || {
        let ctx = context();
        let lists = format!("dense<{}", "[".repeat(MAX_NESTING));
        for open in
            ["dense<1> : tensor<i8, ", "sparse<> : tensor<i8, ", "array<tensor<i8, (", "1 : tensor<i8, ", &lists]
        {
            assert!(ctx.parse_attribute(&open.repeat(MAX_NESTING)).unwrap_err().message().contains("limit"));
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(parse_all).unwrap().join().unwrap();
}
