//! The syntax that a declaration gives a kind.

mod tablegen;

use crate::support::*;
use irkind::*;

#[irkind::dialect(
    name = "f",
    depends(irkind_builtin::Builtin),
    kinds(
        Bare, Two, Keyed, Entries, Array, Spaced, ColorAttr, Custom, Whole, Typed, Range, Modes, Trailing, Maybe, Tail,
        Ping, Pong
    )
)]
struct F;

#[irkind::type_def(dialect = F, mnemonic = "bare", format = "(`<` $space^ `>`)?")]
struct Bare {
    #[default(0)]
    space: u32,
}

#[irkind::type_def(dialect = F, mnemonic = "two")]
struct Two(Option<u8>, Option<u8>);

#[irkind::type_def(dialect = F, mnemonic = "keyed",
                   format = "`<` flag($packed) $size (`,` `low` `=` $low)? (`,` `lower` `=` $lower)? `>`")]
struct Keyed {
    packed: bool,
    size: u8,
    low: Option<u8>,
    lower: Option<u8>,
}

#[irkind::attr_def(dialect = F, mnemonic = "entries", format = "`<` struct(params) `>`")]
struct Entries<'c> {
    r#type: Type<'c>,
    #[default(1)]
    step: i32,
    name: Option<&'c str>,
    dims: &'c [u8],
}

#[irkind::type_def(dialect = F, mnemonic = "array", format = "`<` $size `x` $element `(` list($tags) `)` `>`")]
struct Array<'c> {
    size: u64,
    element: Type<'c>,
    tags: &'c [&'c str],
}

#[irkind::type_def(dialect = F, mnemonic = "spaced", format = "`<` $a `` `:` `` $b `:` $c ` * ` $d `>`")]
struct Spaced {
    a: u8,
    b: u8,
    c: u8,
    d: u8,
}

#[irkind::attr_def(dialect = F, mnemonic = "color", format = "$value")]
enum Color {
    Red,
    #[param(keyword = "GREEN")]
    Green,
}

#[irkind::attr_def(dialect = F, mnemonic = "custom")]
struct Custom {
    #[text(with = hex)]
    mask: u32,
}

mod hex {
    pub fn print(mask: u32, printer: &mut irkind::Printer) {
        write!(printer, "{mask:#x}");
    }

    pub fn parse(parser: &mut irkind::Parser) -> Result<u32, irkind::ParseError> {
        parser.parse()
    }
}

#[irkind::attr_def(dialect = F, mnemonic = "whole", wrapped, print = print_whole, parse = parse_whole)]
struct Whole(u8);

fn print_whole(whole: Whole, printer: &mut Printer) {
    printer.write(&"*".repeat(whole.value().into()));
}

fn parse_whole<'a>(parser: &mut Parser<'a>) -> Result<Whole<'a>, ParseError> {
    let stars = std::iter::from_fn(|| parser.eat("*").then_some(())).count();
    Ok(Whole::try_get(parser.context(), stars.try_into().map_err(Error::new)?)?)
}

#[irkind::attr_def(dialect = F, mnemonic = "typed", format = "`<` $value `>` `:` $ty")]
struct Typed<'c> {
    value: i64,
    ty: Type<'c>,
}

#[irkind::attr_def(dialect = F, mnemonic = "range", format = "`<` $major `.` $minor `,` $low `..` $high `>`")]
struct Range {
    major: u8,
    minor: u8,
    low: i8,
    high: i8,
}

#[irkind::flags(separator = ",")]
enum Mode {
    Read,
    Write,
}

#[irkind::attr_def(dialect = F, mnemonic = "modes")]
struct Modes<'c> {
    first: Mode,
    name: &'c str,
    each: &'c [Mode],
    pair: (Mode, Option<Mode>),
    last: Mode,
}

#[irkind::attr_def(dialect = F, mnemonic = "trailing", format = "`<` struct($mode, $read) `>` $last")]
struct Trailing {
    mode: Mode,
    read: u8,
    last: Mode,
}

#[derive(Clone, Copy, Param)]
#[param(format = "$value")]
struct Size(Option<u8>);

#[irkind::attr_def(dialect = F, mnemonic = "maybe")]
struct Maybe(Option<Size>);

#[irkind::attr_def(dialect = F, mnemonic = "tail", format = "`<` $a (`,` list($rest))? `;` $b (`,` struct($c, $d))? `>`")]
struct Tail<'c> {
    a: u8,
    rest: &'c [u8],
    b: u8,
    c: Option<u8>,
    d: Option<u8>,
}

#[irkind::attr_def(dialect = F, mnemonic = "ping", format = "`<` $terms `>` `:` $pong")]
struct Ping<'c> {
    terms: Terms<'c>,
    pong: Pong<'c>,
}

#[irkind::type_def(dialect = F, mnemonic = "pong", format = "`<` `>` (`of` $value)?")]
struct Pong<'c>(Option<Ping<'c>>);

#[derive(Clone, Copy, Param)]
#[param(format = "list($value) `;`")]
struct Terms<'c>(&'c [Term<'c>]);

#[derive(Clone, Copy, Param)]
enum Term<'c> {
    #[param(format = "$value")]
    Sum(Terms<'c>),
    Product(&'c [Self]),
}

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<F>();
    ctx
}

#[test]
fn canonical_text_prints_as_it_was_written() {
    let ctx = context();
    for text in [
        "!f.bare",
        "!f.bare<3>",
        "!f.two<?, 2>",
        "!f.two<1, ?>",
        "!f.keyed<4>",
        "!f.keyed<packed 4, lower = 2>",
        "!f.keyed<4, low = 1, lower = 2>",
        "#f.entries<type = i1>",
        r#"#f.entries<type = i1, step = -2, name = "", dims = [1]>"#,
        "!f.array<4 x i8()>",
        r#"!f.array<4 x !f.bare("a", "b")>"#,
        "!f.spaced<1:2 : 3 * 4>",
        "#f<color GREEN>",
        "#f.custom<0xff>",
        "#f<whole ***>",
        "[#f.typed<1> : i8]",
        "#f.ping<sum product<[]>;;> : !f.pong<>of #f.ping<;> : !f.pong<>",
        "#f.tail<1;2>",
        "#f.tail<1, 2, 3;4, d = 5>",
        "#f.range<1.20, -3..4>",
    ] {
        check(&ctx, text, text);
    }
}

#[test]
fn other_spellings_read_the_same() {
    let ctx = context();
    check(&ctx, "!f.bare<0>", "!f.bare");
    check(&ctx, "!f<bare < 3 >>", "!f.bare<3>");
    check(&ctx, "#f.entries<dims=[],step=1,\r\n\ttype = i1 // why\n>", "#f.entries<type = i1>");
    check(&ctx, "#f.entries<step = 2, type = i1>", "#f.entries<type = i1, step = 2>");
    check(&ctx, "#f.custom<255>", "#f.custom<0xff>");
}

#[test]
fn only_the_second_of_two_options_comes_back_that_way() {
    let ctx = context();
    let keyed: Keyed = ctx.parse(&Keyed::get(&ctx, false, 1, None, Some(2)).to_string()).unwrap();
    let two: Two = ctx.parse(&Two::get(&ctx, None, Some(2)).to_string()).unwrap();
    assert_eq!([(keyed.low(), keyed.lower()), (two.value0(), two.value1())], [(None, Some(2)); 2]);
}

#[test]
fn no_parameter_reads_on_into_its_neighbour() {
    let ctx = context();
    let (read, write, both) = (Mode::READ, Mode::WRITE, Mode::all());
    let trailing = Trailing::get(&ctx, write, 1, write).into();
    let cases: [(Attribute, _); 4] = [
        (
            Modes::get(&ctx, read, "write", &[read, write, both], (read, Some(write)), both).into(),
            r#"#f.modes<(read), "write", [(read), (write), (read,write)], ((read), (write)), read,write>"#,
        ),
        (
            irkind_builtin::ArrayAttr::get(&ctx, &[trailing, irkind_builtin::StringAttr::get(&ctx, "read").into()])
                .into(),
            r#"[#f.trailing<mode = (write), read = 1>(write), "read"]"#,
        ),
        (Maybe::get(&ctx, Some(Size(None))).into(), "#f.maybe<(?)>"),
        (Maybe::get(&ctx, None).into(), "#f.maybe<?>"),
    ];
    for (value, text) in cases {
        assert_eq!((&*value.to_string(), ctx.parse_attribute(text)), (text, Ok(value)));
    }
}

#[test]
fn mistakes_are_named() {
    let ctx = context();
    for (text, message) in [
        ("#f.entries<step = 2>", "expected `type = ...`"),
        ("#f.entries<type = i1, type = i1>", "`type` is given twice"),
        ("#f.entries<size = 1>", "expected `type`, `step`, `name` or `dims`, found `size`"),
        ("!f.keyed<4, lower = 2, low = 1>", "expected `>`, found `,`"),
        ("!f.bare<1.5>", "expected `>`, found `.5`"),
        ("!f.two <1, 2>", "found `<` after a space"),
        ("!f.bare <1>", "expected the end of the text"),
        ("!f.nothing", "the dialect has no kind `!f.nothing`"),
        ("#f.bare", "the dialect has no kind `#f.bare`"),
        ("!g.bare", "the context has not loaded the dialect `g`"),
        ("!builtin.index", "no dialect prefix is written"),
        ("!builtin.float", "abstract"),
    ] {
        check_error(ctx.parse::<AnyHandle>(text), message);
    }
}
