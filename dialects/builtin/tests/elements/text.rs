//! The text of dense and sparse elements.

use super::{check, context, reads_back};
use irkind_builtin::*;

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
fn boolean_hex_has_two_layouts() {
    check(r#"dense<"0x000101">"#, "tensor<3xi1>", "dense<[false, true, true]>");
    check(r#"dense<"0x0100">"#, "tensor<2xi1>", "dense<[true, false]>");
    check(r#"dense<"0x000201">"#, "tensor<3xi1>", "");
    check(r#"dense<"0x0001">"#, "tensor<3xi1>", "");
    // One byte is packed wherever it can be, and otherwise is a splat.
    check(r#"dense<"0x01">"#, "tensor<2xi1>", "dense<[true, false]>");
    check(r#"dense<"0x01">"#, "tensor<9xi1>", "dense<true>");
    check(r#"dense<"0xFF">"#, "tensor<9xi1>", "dense<true>");
}

#[test]
fn booleans_print_as_lists_unless_brackets_would_swamp_them() {
    let (ctx, mut rng) = (context(), fastrand::Rng::with_seed(1));
    let bits: Vec<_> = (0..1001).map(|_| rng.bool()).collect();
    for (ones, start) in [(0, "dense<["), (3, "dense<[[[["), (200, "dense<\"0x")] {
        let mask = DenseElementsAttr::tensor(&ctx, &[vec![1001], vec![1; ones]].concat(), &bits).unwrap();
        assert!(mask.to_string().starts_with(start));
        reads_back(mask);
        assert_eq!(mask.to_mlir_bytes().len(), 126);
        assert_eq!(DenseElementsAttr::from_mlir_bytes(&ctx, mask.ty(), &mask.to_mlir_bytes()), Ok(mask));
        assert_eq!(DenseElementsAttr::from_mlir_bytes(&ctx, mask.ty(), mask.stored_bytes()), Ok(mask));
    }
    assert_eq!(*DenseElementsAttr::tensor(&ctx, &[3], &[true]).unwrap().to_mlir_bytes(), [0xFF]);
}

#[test]
fn only_hex_digits_are_taken() {
    let ctx = context();
    for byte in (b' '..=b'~').chain(*b"\n\t") {
        let digit = char::from(byte);
        let text = format!(r#"dense<"0x{}{digit}0"> : tensor<100xui8>"#, "11".repeat(99));
        let last = ctx.parse::<DenseElementsAttr>(&text).ok().and_then(|attr| attr.value::<u8>(99));
        assert_eq!(last.map(u32::from), digit.to_digit(16).map(|value| value << 4), "{digit:?}");
    }
    reads_back(DenseElementsAttr::tensor(&ctx, &[5000], &(0..=255u8).cycle().take(5000).collect::<Vec<_>>()).unwrap());
}

#[test]
fn the_type_may_come_first() {
    let ctx = context();
    for (first, last) in [
        ("dense<tensor<2x1xi8> : [[1 : i8], [2 : i8]]>", "dense<[[1], [2]]> : tensor<2x1xi8>"),
        ("dense<vector<2xi1> : [true, false]>", "dense<[true, false]> : vector<2xi1>"),
        ("dense< tensor<9xf64> : 0.5 >", "dense<0.5> : tensor<9xf64>"),
        ("dense<tensor<0xi8> : []>", "dense<> : tensor<0xi8>"),
        ("dense<tensor<2xcomplex<i64>> : [[1, 2], [3, 4]]>", "dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i64>>"),
        ("dense<tensor<complex<i64>> : [1, 2]>", "dense<(1, 2)> : tensor<complex<i64>>"),
    ] {
        assert_eq!(ctx.parse_attribute(first).unwrap(), ctx.parse_attribute(last).unwrap());
    }
    let file = ctx.parse_aliases("!t = tensor<2xi64>\n#one = 1\n#a = dense<!t : [#one, 2]>").unwrap();
    assert_eq!(file.attribute("a").unwrap().to_string(), "dense<[1, 2]> : tensor<2xi64>");
    for wrong in ["tensor<2xi8> : [1, 2]", "tensor<2xi64> : [1]", "tensor<?xi64> : 1", "i64 : 1", "tensor<1x!a.b> : 1"]
    {
        assert!(ctx.parse_attribute(&format!("dense<{wrong}>")).is_err(), "{wrong}");
    }
}

#[test]
fn strings_and_comments_may_hold_a_closing_bracket() {
    check("dense<[1, // > \"\r\n\t2] // >\n>", "tensor<2xi8>", "dense<[1, 2]>");
    check(r#"dense<["a>//", "\">"]>"#, "tensor<2x!a.b>", r#"dense<["a>//", "\22>"]>"#);
    check("dense<\"a\nb\">", "tensor<2x!a.b>", "");
    check("dense<[1 / 2]>", "tensor<2xi8>", "");
}

#[test]
fn the_first_mistake_is_reported() {
    let message = |text| context().parse_attribute(text).unwrap_err().message().to_owned();
    assert!(message("dense<[1, 2] : tensor<2xi8>").contains("`>`, found `:`"));
    assert!(message("dense<[1, 2> : tensor<2xi8>").contains("`]`, found `>`"));
    assert!(message("dense<[1, 2]>").contains("expected `:`"));
    assert!(message("dense<[1, 300]> : tensor<2xi8>").contains("300 is out of range"));
}

#[test]
fn lists_of_the_highest_rank_print_on_a_small_stack() {
    let ctx = context();
    let shape = [[1; 255].as_slice(), &[2]].concat();
    let attr = DenseElementsAttr::tensor(&ctx, &shape, &[1i8, 2]).unwrap();
    let small = std::thread::Builder::new().stack_size(128 << 10);
    let text = std::thread::scope(|scope| small.spawn_scoped(scope, || attr.to_string()).unwrap().join().unwrap());
    assert_eq!(ctx.parse(&text), Ok(attr));
}

#[test]
fn mxi8_elements_are_bytes_and_print_after_their_type() {
    let ctx = context();
    for (text, printed) in [
        ("dense<1> : tensor<2xmxi8>", "dense<tensor<2xmxi8> : 1 : i8>"),
        ("dense<[255, 128]> : tensor<2xmxi8>", "dense<tensor<2xmxi8> : [-1 : i8, -128 : i8]>"),
        (r#"dense<"0x0102"> : vector<2x1xmxi8>"#, "dense<vector<2x1xmxi8> : [[1 : i8], [2 : i8]]>"),
        ("dense<> : tensor<0xmxi8>", "dense<tensor<0xmxi8> : >"),
        ("sparse<[[0]], [1]> : tensor<2xmxi8>", "sparse<0, 1> : tensor<2xmxi8>"),
    ] {
        let attr = ctx.parse_attribute(text).unwrap();
        assert_eq!((attr.to_string(), ctx.parse(printed)), (printed.into(), Ok(attr)));
        irkind::assert_round_trip(attr);
    }
    let attr: DenseElementsAttr = ctx.parse("dense<[3, -4]> : tensor<2xmxi8>").unwrap();
    assert_eq!((attr.as_slice::<i8>(), attr.element(1)), (Some(&[3, -4][..]), ctx.parse("-4 : i8").ok()));
    for text in ["1 : mxi8", "array<mxi8: 1>", "memref<2xmxi8>", "complex<mxi8>", "dense<256> : tensor<2xmxi8>"] {
        assert!(ctx.parse_attribute(text).is_err(), "{text}");
    }
}

#[test]
fn booleans_in_hex_have_the_layout_of_the_version_that_is_written_for() {
    let ctx = context();
    let shape = [[2].as_slice(), &[1; 300]].concat();
    let mask = DenseElementsAttr::tensor(&ctx, &shape, &[false, true]).unwrap();
    for (version, digits) in [(22, r#""0x02""#), (24, r#""0x0001""#)] {
        let mut text = String::new();
        let mut printer = irkind::Printer::new(&mut text);
        printer.set_mlir_version(version);
        printer.print(mask);
        printer.finish().unwrap();
        assert!(text.contains(digits), "{text}");
        assert_eq!(ctx.parse(&text), Ok(mask));
    }
}
