//! Short texts that stand for much work, much memory or deep nesting.

use super::{check, context, reads_back};
use irkind::{Aliases, Attribute, syntax::MAX_NESTING};
use irkind_builtin::*;

#[test]
fn extreme_sizes_are_cheap_or_refused() {
    check("dense<3>", "tensor<1000000000x1000000000xi64>", "dense<3>");
    check("dense<0>", "tensor<1000000000x1000000000xi0>", r#"dense<"0x">"#);
    for literal in ["dense<>", "dense<3>", "sparse<>"] {
        check(literal, "tensor<4294967296x4294967296xi8>", "");
    }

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

/// A file with a few definitions of `value` after `start` loads, and one with `count` of them runs out of budget.
/// To keep the test quick, all but 1 MiB of the budget that any text gets is spent first.
#[track_caller]
fn check_budget(start: &str, count: usize, value: impl Fn(usize) -> String) {
    let file = |count| (0..count).fold(start.to_owned(), |file, index| format!("{file}\n#a{index} = {}", value(index)));
    let load = |count| {
        context().parse_with(&file(count), |parser| {
            parser.budget().spend(127 << 20)?;
            while parser.peek().is_some() {
                parser.parse_definition()?;
            }
            Ok(())
        })
    };
    load(2).unwrap();
    assert!(load(count).unwrap_err().message().contains("too much work"));
}

#[test]
fn wide_elements_spend_the_budget() {
    check_budget("", 40, |index| format!("array<i262144: 0, {index}>"));
    check_budget("", 40, |index| format!("dense<[0, {index}]> : tensor<2xi262144>"));
    check_budget("", 80, |index| format!("sparse<0, {index}> : tensor<2xi262144>"));
    check_budget("#one = 1 : i262144", 80, |index| format!("dense<tensor<{index}xi262144> : #one>"));
}

#[test]
fn a_high_rank_spends_the_budget() {
    let ty = format!("!t = tensor<{}i32>", "1x".repeat(2000));
    check_budget(&ty, 200, |index| format!("dense<{index}> : !t"));
}

#[test]
fn converting_to_a_huge_type_is_an_error() {
    let ctx = context();
    let bytes = DenseElementsAttr::tensor(&ctx, &[1 << 26], &[1u8]).unwrap();
    let wide = IntegerType::get(&ctx, 16_777_208);
    assert!(bytes.map(wide, |byte: u8| byte).unwrap().is_splat());
    let ty = RankedTensorType::get(&ctx, &[1 << 27], wide);
    let error = DenseElementsAttr::try_get(&ctx, ty, &vec![0u8; 1 << 27]).unwrap_err();
    assert!(error.to_string().contains("not enough memory"));
}

#[test]
fn lists_count_towards_the_depth_of_a_saved_value() {
    let ctx = context();
    let mut value: Attribute =
        DenseElementsAttr::tensor(&ctx, &[vec![1; 255], vec![2]].concat(), &[1, 2]).unwrap().into();
    for _ in 0..60 {
        value = ArrayAttr::get(&ctx, &[value]).into();
        let mut file = Aliases::new(&ctx);
        file.insert("deep", value).unwrap();
        assert_eq!(ctx.parse_aliases(&file.to_text().unwrap()).unwrap().attribute("deep"), Some(value));
    }
}
