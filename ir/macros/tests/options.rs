//! Options of the macros that change the text of a declaration, or how it is shown.

use irkind::{Context, Param};

#[irkind::dialect(name = "toy", kinds(WindowAttr, AlgorithmAttr))]
struct Toy;

#[irkind::attr_def(dialect = Toy, mnemonic = "window", format = "`<` struct(params,) `>`")]
struct WindowAttr<'c> {
    #[default(1)]
    stride: u32,
    sizes: &'c [u32],
}

#[irkind::attr_def(dialect = Toy, mnemonic = "algorithm")]
#[param(keywords = "UPPER_CASE")]
enum Algorithm {
    ThreeFry,
    #[param(keyword = "other")]
    Philox,
}

#[test]
fn a_trailing_comma_is_read_and_not_printed() {
    let ctx = Context::new();
    let window = WindowAttr::get(&ctx, &[2]);
    assert_eq!(window.to_string(), "#toy.window<sizes = [2]>");
    for text in ["#toy.window<sizes = [2],>", "#toy.window<sizes = [2], stride = 1 ,\r\n // last\n>"] {
        assert_eq!(ctx.parse(text), Ok(window));
    }
    for text in ["#toy.window<,>", "#toy.window<sizes = [2],,>", "#toy.window<sizes = [2],"] {
        assert!(ctx.parse_attribute(text).is_err(), "{text}");
    }
}

#[test]
fn keywords_take_the_case_of_their_enum() {
    #[derive(Clone, Copy, Param)]
    #[param(keywords = "camelCase")]
    enum Camel {
        NoWrap,
    }
    #[derive(Clone, Copy, Param)]
    #[param(keywords = "PascalCase")]
    enum Pascal {
        NoWrap,
    }
    #[irkind::flags]
    #[param(keywords = "lowercase")]
    enum Lower {
        NoWrap,
    }

    assert_eq!(format!("{} {} {}", Camel::NoWrap, Pascal::NoWrap, Lower::NO_WRAP), "noWrap NoWrap nowrap");
    assert_eq!("other".parse::<Algorithm>().ok(), Some(Algorithm::Philox));
    assert_eq!(AlgorithmAttr::get(&Context::new(), Algorithm::ThreeFry).to_string(), "#toy.algorithm<THREE_FRY>");
}

#[test]
fn parameters_are_debugged_as_plain_values() {
    #[derive(Clone, Copy, Param)]
    struct Range(i8, Option<f64>);

    #[irkind::dialect(name = "shown", kinds(AllAttr))]
    struct Shown;

    #[irkind::attr_def(dialect = Shown, mnemonic = "all")]
    struct AllAttr<'c> {
        number: u32,
        name: &'c str,
        flags: &'c [bool],
        bytes: irkind::Bytes<'c>,
        range: Range,
        window: WindowAttr<'c>,
    }

    let ctx = Context::new();
    let (window, bytes) = (WindowAttr::get(&ctx, &[]), irkind::Bytes(b"a\"\xff"));
    let params = AllAttrParams { number: 7, name: "a\n", flags: &[true], bytes, range: Range(-1, None), window };
    let expected = r#"AllAttrParams { number: 7, name: "a\n", flags: [true], bytes: "a\"\xff", range: {value0: -1, value1: None}, window: #toy.window<> }"#;
    assert_eq!(format!("{params:?}"), expected);
}

#[test]
fn a_verifier_may_be_a_closure_and_a_cached_field_static() {
    #[irkind::dialect(name = "sized", kinds(ListAttr))]
    struct Sized;

    #[irkind::attr_def(dialect = Sized, mnemonic = "list", verify = |_, list| has_items(list.items))]
    struct ListAttr<'c> {
        items: &'c [u8],
        #[cached(|_, _| "bytes")]
        unit: &'static str,
    }

    fn has_items(items: &[u8]) -> irkind::Result<()> {
        irkind::ensure!(!items.is_empty(), "it is empty");
        Ok(())
    }

    let ctx = Context::new();
    assert_eq!(*ListAttr::get(&ctx, &[1]).unit(), "bytes");
    assert!(ListAttr::try_get(&ctx, &[]).is_err_and(|error| error.to_string().contains("it is empty")));
}
