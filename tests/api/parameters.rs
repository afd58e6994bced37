//! What may be a parameter, and how each is uniqued, printed and parsed.

use crate::support::*;
use irkind::*;
use irkind_builtin::*;

#[irkind::dialect(name = "p", depends(Builtin), kinds(Plain, Floats, Nested, Sorted, Wide, Mixed, FlagsAttr))]
struct P;

#[irkind::attr_def(dialect = P, mnemonic = "plain")]
struct Plain<'c> {
    small: i8,
    large: u128,
    flag: bool,
    text: &'c str,
    bytes: Bytes<'c>,
}

#[irkind::attr_def(dialect = P, mnemonic = "floats")]
struct Floats(f32, f64);

#[derive(Clone, Copy, Param, PartialEq, Debug)]
enum Tree<'c> {
    Empty,
    Leaf(IntegerType<'c>),
    #[param(keyword = "fork", format = "`(` list($branches) `)`")]
    Node {
        branches: &'c [Tree<'c>],
    },
}

#[irkind::attr_def(dialect = P, mnemonic = "nested")]
struct Nested<'c> {
    tree: Tree<'c>,
    maybe: Option<Option<u8>>,
    rows: &'c [&'c [(&'c str, Option<ShapedType<'c>>)]],
}

#[irkind::attr_def(dialect = P, mnemonic = "sorted", build = sort)]
struct Sorted<'c>(&'c [u32]);

fn sort<'c>(
    _: &'c Context,
    set: SortedParams,
    make: impl FnOnce(SortedParams) -> Result<Sorted<'c>>,
) -> Result<Sorted<'c>> {
    ensure!(set.value.len() < 5, "too many");
    let mut sorted = set.value.to_vec();
    sorted.sort();
    make(SortedParams { value: &sorted })
}

#[derive(Clone, Copy, Param)]
#[repr(align(256))]
struct Aligned(u8);

#[irkind::attr_def(dialect = P, mnemonic = "wide")]
struct Wide<'c> {
    odd: &'c str,
    inline: Aligned,
    items: &'c [Aligned],
    #[body]
    later: Aligned,
}

#[irkind::attr_def(dialect = P, mnemonic = "mixed")]
struct Mixed<'c>(&'c [AnyHandle<'c>]);

#[irkind::attr_def(dialect = P, mnemonic = "flags", flags)]
enum Flags {
    A,
    B,
    Both = 3,
    LastOne,
}

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<P>();
    ctx
}

#[test]
fn a_value_keeps_its_own_copy() {
    let ctx = context();
    let value = Plain::get(&ctx, -128, u128::MAX, true, &String::from("é\""), &vec![0, 255]);
    assert_eq!((value.small(), value.large(), value.flag()), (-128, u128::MAX, true));
    assert_eq!((value.text(), value.bytes().0), ("é\"", &[0, 255][..]));
    let text = format!(r#"#p.plain<-128, {}, true, "\C3\A9\22", "\00\FF">"#, u128::MAX);
    assert_eq!(value.to_string(), text);
    assert_eq!(ctx.parse(&text), Ok(value));
    assert_ne!(value, Plain::get(&ctx, -128, u64::MAX.into(), true, "é\"", &[0, 255]));
    check_error(ctx.parse_attribute(r#"#p.plain<128, 0, true, "", "">"#), "from -128 to 127, found `128`");
    check_error(ctx.parse_attribute(r#"#p.plain<0, -1, true, "", "">"#), "found `-1`");
    check_error(ctx.parse_attribute(r#"#p.plain<0, 0, true, "\FF", "">"#), "expected a UTF-8 string");
}

#[test]
fn floats_are_uniqued_by_their_bits() {
    let ctx = context();
    assert_eq!(Floats::get(&ctx, f32::NAN, f64::NAN), Floats::get(&ctx, f32::NAN, f64::NAN));
    assert_ne!(Floats::get(&ctx, 0.0, 0.0), Floats::get(&ctx, 0.0, -0.0));
    check(&ctx, "#p.floats<1, -1.0e-300>", "#p.floats<1.0, -1.0e-300>");
    check_error(ctx.parse_attribute("#p.floats<1.0e39, 0>"), "in the range of `f32`");

    let mut rng = fastrand::Rng::with_seed(1);
    for nan in [0, 0x7f80_0001].repeat(300) {
        let value = Floats::get(&ctx, f32::from_bits(rng.u32(..) | nan), f64::from_bits(rng.u64(..)));
        assert_eq!(ctx.parse(&value.to_string()), Ok(value));
        assert_eq!(value.descriptor().construct(&Data::Record(value.reflect())), Ok(value.into()));
    }
}

#[test]
fn structs_enums_options_and_slices_nest() {
    let ctx = context();
    for rest in ["?, []", "(?), [[]]", r#"(7), [[("a", ?), ("b", vector<2xi1>)], []]"#] {
        let text = format!("#p.nested<fork (leaf<i8>, fork (), empty), {rest}>");
        check(&ctx, &text, &text);
        let value: Nested = ctx.parse(&text).unwrap();
        assert_eq!(value.sub_elements()[0], IntegerType::get(&ctx, 8).into());
        assert_eq!(value.descriptor().construct(&Data::Record(value.reflect())), Ok(value.into()));
    }
    check_error(ctx.parse_attribute("#p.nested<leaf<index>, ?, []>"), "expected `IntegerType`, found `index`");
    check_error(ctx.parse_attribute("#p.nested<twig, ?, []>"), "expected `empty`, `leaf` or `fork`, found `twig`");
    on_small_stack(|| check_error(ctx.parse_attribute(&format!("#p.nested<{}", "fork(".repeat(9999))), "nests deeper"));
    check(&ctx, "#p.mixed<[i1, attr i1, attr unit]>", "#p.mixed<[i1, attr i1, attr unit]>");
}

#[test]
fn a_builder_runs_however_a_value_is_made() {
    let ctx = context();
    let value = Sorted::get(&ctx, &[3, 1, 2]);
    assert_eq!(value.value(), [1, 2, 3]);
    assert_eq!(ctx.parse("#p.sorted<[2, 3, 1]>"), Ok(value));
    let data = Data::List(vec![Data::List([3, 2, 1].map(Data::Int).into())]);
    assert_eq!(value.descriptor().construct(&data), Ok(value.into()));
    check_error(Sorted::try_get(&ctx, &[0; 5]), "invalid `#p.sorted`: too many");
}

#[test]
fn every_alignment_is_respected() {
    let ctx = context();
    for len in 0..40 {
        let value = Wide::get(&ctx, &"x".repeat(len), Aligned(1), &vec![Aligned(2); len % 3]);
        value.set_later(Aligned(len as u8)).unwrap();
        assert!(value.items().as_ptr().is_aligned() && value.odd().as_ptr().addr().is_multiple_of(8));
        assert_eq!((value.inline().0, value.later().map(|later| later.0)), (1, Some(len as u8)));
    }
}

#[test]
fn flags_print_their_widest_names_and_refuse_unnamed_bits() {
    let ctx = context();
    check(&ctx, "#p.flags<last_one|b|a>", "#p.flags<both | last_one>");
    check(&ctx, "#p.flags<none | b>", "#p.flags<b>");
    assert_eq!(FlagsAttr::get(&ctx, Flags::empty()).to_string(), "#p.flags<none>");
    assert_eq!(Flags::LAST_ONE.bits(), 4);
    check_error(
        ctx.parse_attribute("#p.flags<a | c>"),
        "expected one of `none`, `both`, `a`, `b`, `last_one`, found `c`",
    );
    check_error(FlagsAttr::try_get(&ctx, Flags::from_bits_retain(8)), "have no flag");
}

#[test]
fn parameters_are_shown_by_their_own_debug() {
    let params = NestedParams { tree: Tree::Node { branches: &[Tree::Empty] }, maybe: Some(None), rows: &[] };
    assert_eq!(format!("{params:?}"), "NestedParams { tree: Node { branches: [Empty] }, maybe: Some(None), rows: [] }");
    let ctx = context();
    assert!(format!("{:?}", Floats::get(&ctx, 0.1, 0.1).params()).ends_with("{ value0: 0.1, value1: 0.1 }"));
}
