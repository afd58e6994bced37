//! The parts of the format language that let a dialect be spelled as MLIR spells it.

use crate::support::*;
use irkind::*;
use irkind_builtin::{IndexType, IntegerType, NoneType};

#[irkind::dialect(
    name = "t",
    partial,
    depends(irkind_builtin::Builtin),
    kinds(Inner, Empty, Outer, Keys, Plain, Choice, Limit, Op, Null, Zero, One, KindAttr, FlagsAttr, Touching, Either)
)]
struct T;

#[irkind::attr_def(dialect = T, mnemonic = "inner", format = "`<` struct(params) `>`")]
struct Inner(Option<bool>);

#[irkind::attr_def(dialect = T, mnemonic = "empty", format = "(`<` $value^ `>`)?")]
struct Empty(Option<u8>);

#[irkind::attr_def(dialect = T, mnemonic = "outer", stripped, format = "`<` struct(params) `>`")]
struct Outer<'c> {
    one: Option<Inner<'c>>,
    many: &'c [Empty<'c>],
    #[text(qualified)]
    whole: Option<Inner<'c>>,
    kind: Option<KindAttr<'c>>,
}

#[irkind::attr_def(dialect = T, mnemonic = "keys", keys = "camelCase", format = "(`<` struct(params)^ `>`)?")]
struct Keys<'c> {
    #[text(list, each = keyword_or_string)]
    link_files: &'c [&'c str],
    #[default(0)]
    size_in_bits: u64,
    #[default(2)]
    #[text(key = "O")]
    level: u8,
}

#[irkind::attr_def(dialect = T, mnemonic = "plain", format = "`<` params `>`")]
struct Plain<'c> {
    pair: [u8; 2],
    letter: char,
    #[default(|ctx| IntegerType::get(ctx, 8).into())]
    ty: Type<'c>,
    last: Option<u8>,
}

#[irkind::attr_def(dialect = T, mnemonic = "choice", format = "`<` `[` (`]`) : (list($items)^ `]` (`,` $more^)?)? `>`")]
struct Choice<'c> {
    items: &'c [u8],
    more: Option<u8>,
}

#[irkind::type_def(dialect = T, mnemonic = "limit", format = "`<` ($min^ `..`)? $element `>`")]
struct Limit<'c> {
    min: Option<u8>,
    element: Type<'c>,
}

#[irkind::attr_def(dialect = T, mnemonic = "op", format = "`<` $is_hex `,` custom<range>(ref($is_hex), $low, $high) `>`")]
struct Op {
    is_hex: bool,
    low: u8,
    high: u8,
}

mod range {
    use irkind::{ParseError, Parser, Printer};

    pub fn print(is_hex: bool, low: u8, high: u8, printer: &mut Printer) {
        if is_hex { write!(printer, "{low:#x} + {:#x}", high - low) } else { write!(printer, "{low} to {high}") }
    }

    pub fn parse(is_hex: bool, parser: &mut Parser) -> Result<(u8, u8), ParseError> {
        let low: u8 = parser.parse()?;
        parser.expect(if is_hex { "+" } else { "to" })?;
        Ok((low, parser.parse::<u8>()? + if is_hex { low } else { 0 }))
    }
}

#[irkind::attr_def(dialect = T, mnemonic = "null")]
struct Null<'c>(#[text(suffix)] Type<'c>);

#[irkind::attr_def(dialect = T, mnemonic = "zero", format = "`` `(` $count `)`")]
struct Zero<'c> {
    count: u8,
    #[text(suffix)]
    #[default(|ctx| NoneType::get(ctx).into())]
    ty: Type<'c>,
}

#[irkind::attr_def(dialect = T, mnemonic = "one")]
struct One<'c>(#[text(also_suffix)] IntegerType<'c>);

#[irkind::attr_def(dialect = T, mnemonic = "kind", format = "$value")]
enum Kind {
    All = 2,
    #[param(keyword = "non-leaf")]
    NonLeaf = 7,
}

#[irkind::attr_def(dialect = T, mnemonic = "flags", flags, quoted, separator = "|")]
#[repr(u8)]
enum Flags {
    Zero = 0,
    Definition,
    Optimized,
    Pure,
    Best = 6,
}

#[irkind::flags(every_keyword)]
enum Access {
    Read,
    Write,
    Both = 3,
}

#[irkind::type_def(dialect = T, mnemonic = "touching", format = "`<` $element `<` $a `` $b `/` `/` $c `>` `>`")]
struct Touching<'c> {
    element: Type<'c>,
    a: u8,
    b: u8,
    c: u8,
}

#[irkind::type_def(dialect = T, mnemonic = "either", format = "($value^)?", wrapped_if = |ty: Either| ty.value().is_some())]
struct Either(Option<u8>);

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<T>();
    ctx
}

#[test]
fn canonical_text_prints_as_it_was_written() {
    let ctx = context();
    for text in [
        "#t.outer<one = <value = true>, many = [<1>, #t.empty], whole = #t.inner<>, kind = all>",
        "#t.keys",
        r#"#t.keys<linkFiles = a, "b c", O, sizeInBits = 8, O = 3>"#,
        r#"#t.plain<[1, 2], "\C3\A9">"#,
        r#"#t.plain<[1, 2], "a", i8, 3>"#,
        "#t.choice<[]>",
        "#t.choice<[1, 2]>",
        "#t.choice<[0], 3>",
        "!t.limit<i1>",
        "!t.limit<3..i1>",
        "#t.op<false, 1 to 3>",
        "#t.op<true, 0x1 + 0x2>",
        "[#t.null : i1, #t<zero(1)>, #t<zero(1)> : i1]",
        "#t.one<i8> : i8",
        r#"#t<kind "non-leaf">"#,
        "#t.flags<zero>",
        "#t.flags<best>",
        r#"#t.flags<"definition|optimized">"#,
        "!t.touching<i1<1 2/ /3>>",
        "!t.touching<!t.either <1 2/ /3>>",
        "!t<either 1>",
        "[#t.unknown<a b>, #t<other 1>, !t.inner]",
    ] {
        check(&ctx, text, text);
    }
}

#[test]
fn a_nested_kind_is_read_stripped_qualified_or_aliased() {
    let ctx = context();
    let file = "#i = #t.inner<>\n#a = #t.outer<one = #i, whole = <>>\n#b = #t.outer<one = #t.inner<>, whole = #i>";
    let aliases = ctx.parse_aliases(file).unwrap();
    assert_eq!(aliases.attribute("a"), aliases.attribute("b"));
    assert_eq!(aliases.attribute("a").unwrap().to_string(), "#t.outer<one = <>, whole = #t.inner<>>");
}

#[test]
fn other_spellings_read_the_same() {
    let ctx = context();
    check(&ctx, "#t.one<i8>", "#t.one<i8> : i8");
    check(&ctx, "#t<null> : i1", "#t.null : i1");
    check(&ctx, "#t<zero (1)> : none", "#t<zero(1)>");
    check(&ctx, r#"#t<kind "all">"#, "#t<kind all>");
    check(&ctx, "#t.flags<optimized | pure>", "#t.flags<best>");
    check(&ctx, r#"#t.plain<[1, 2], "a", i8>"#, r#"#t.plain<[1, 2], "a">"#);
}

#[test]
fn mistakes_are_named() {
    let ctx = context();
    for (text, message) in [
        ("#t.one<i8> : i1", "differs from the one inside it"),
        ("#t.null", "expected `:` and a type"),
        ("#t.outer<one = 1>", "expected `#t.inner`, found `1`"),
        ("#t.outer<one = #t.empty>", "expected `Inner`"),
        (r#"#t.plain<[1], "a">"#, "expected 2 items, found 1"),
        (r#"#t.plain<[1, 2], "ab">"#, "one character"),
        ("!t.limit<300..i1>", "expected an integer from 0 to 255"),
        ("#t<kind leaf>", "expected `all` or `non-leaf`"),
        ("#t.inner<3>", "expected `value`"),
        ("#u.unknown", "has not loaded the dialect `u`"),
        ("#u<unknown>", "has not loaded the dialect `u`"),
    ] {
        check_error(ctx.parse::<AnyHandle>(text), message);
    }
}

#[test]
fn enums_and_flags_convert() {
    assert_eq!((Kind::NonLeaf.to_string(), "non-leaf".parse()), ("non-leaf".into(), Ok(Kind::NonLeaf)));
    assert_eq!((u32::from(Kind::NonLeaf), Kind::try_from(2)), (7, Ok(Kind::All)));
    check_error(Kind::try_from(3), "expected a number of `Kind`, found the integer 3");
    check_error("leaf".parse::<Kind>(), "one of `all`, `non-leaf`");

    assert_eq!((Flags::all().to_string(), "pure|definition".parse()), ("best|definition".into(), Flags::try_from(5u8)));
    assert_eq!((u8::from(Flags::BEST), Flags::ZERO.to_string()), (6, "zero".into()));
    assert!(Flags::try_from(8).is_err());
    assert_eq!(Access::BOTH.to_string(), "read | write | both");
}

#[test]
fn a_copy_can_have_one_parameter_changed() {
    let ctx = context();
    let keys = {
        let name = String::from("a");
        let files = [name.as_str()];
        Keys::get(&ctx, &[]).with_params(|keys| keys.link_files = &files).unwrap()
    };
    assert_eq!(keys.with_params(|keys| keys.level = 1).unwrap().to_string(), "#t.keys<linkFiles = a, O = 1>");
    let other = Context::new();
    let limit = Limit::get(&ctx, None, IndexType::get(&ctx));
    check_error(limit.with_params(|limit| limit.element = IndexType::get(&other).into()), "another context");
}

#[test]
fn a_kind_converts_to_what_it_declares_and_equals_its_root() {
    use irkind_builtin::{RankedTensorType, ShapedType, TensorType};
    fn row<'c>(ctx: &'c Context, len: i64, element: impl Into<Type<'c>>) -> RankedTensorType<'c> {
        RankedTensorType::get(ctx, &[len], element)
    }
    let ctx = context();
    let (tensor, ty) = (row(&ctx, 2, IndexType::get(&ctx)), ctx.parse_type("tensor<2xindex>").unwrap());
    assert_eq!(TensorType::from(tensor), ty);
    assert_eq!(ty, ShapedType::from(tensor));
    assert_ne!(IndexType::get(&ctx), ty);
}
