//! Whatever is saved loads as the same value, however careless its kind's text is.

use super::save;
use crate::support::*;
use irkind::*;
use irkind_builtin::*;

#[irkind::dialect(name = "r", depends(Builtin), kinds(Careless, Flagged, Angled, Marked, Units, Headless, Curious))]
struct R;

/// Its text forgets the alignment.
#[irkind::type_def(dialect = R, mnemonic = "careless", print = print_careless, parse = parse_careless)]
struct Careless {
    size: u32,
    align: u32,
}

fn print_careless<'a>(ty: Careless<'a>, printer: &mut Printer<'a>) {
    printer.list("<", &[ty.size()], ">");
}

fn parse_careless<'a>(parser: &mut Parser<'a>) -> Result<Careless<'a>, ParseError> {
    Ok(Careless::try_get(parser.context(), parser.list("<", ">", Parser::parse)?[0], 1)?)
}

#[irkind::type_def(dialect = R, mnemonic = "flagged", format = "`<` flag($index) list($types) `>`")]
struct Flagged<'c> {
    index: bool,
    types: &'c [Type<'c>],
}

#[irkind::type_def(dialect = R, mnemonic = "angled", format = "`<` $element `<` $n `>` `>`")]
struct Angled<'c> {
    element: FloatType<'c>,
    n: u8,
}

#[irkind::attr_def(dialect = R, mnemonic = "marked", format = "`<` (`#` $n^)? $a `>`")]
struct Marked<'c> {
    n: Option<u8>,
    a: ArrayAttr<'c>,
}

#[derive(Clone, Copy, Param)]
struct Unit;

#[irkind::attr_def(dialect = R, mnemonic = "units")]
struct Units<'c>(&'c [Unit]);

/// Its parser asks for aliases that no text can define.
#[irkind::type_def(dialect = R, mnemonic = "curious", print = print_curious, parse = parse_curious)]
struct Curious;

fn print_curious(_: Curious, _: &mut Printer) {}

fn parse_curious<'a>(parser: &mut Parser<'a>) -> Result<Curious<'a>, ParseError> {
    assert_eq!(["", "é0"].map(|name| parser.alias(name)), [None; 2]);
    Ok(Curious::get(parser.context()))
}

/// Its text forgets the body.
#[irkind::type_def(dialect = R, mnemonic = "headless", print = print_headless, parse = parse_headless)]
struct Headless<'c> {
    #[body]
    inner: Type<'c>,
}

fn print_headless(_: Headless, _: &mut Printer) {}

fn parse_headless<'a>(parser: &mut Parser<'a>) -> Result<Headless<'a>, ParseError> {
    Ok(Headless::try_get(parser.context())?)
}

#[test]
fn the_error_names_the_kind_at_fault() {
    let ctx = Context::new();
    let nest = |ty: Type<'_>| (0..5).fold(ctx.adopt(ty).unwrap(), |ty, _| TupleType::get(&ctx, &[ty]).into());
    check_error(save(nest(Careless::get(&ctx, 8, 16).into())), "a value of `!r.careless` cannot be saved");
    assert!(save(nest(Careless::get(&ctx, 8, 1).into())).is_ok());
    check_error(save(Units::get(&ctx, &[Unit])), "a value of `#r.units` cannot be saved");

    let headless = Headless::get(&ctx);
    assert!(save(nest(headless.into())).is_ok());
    headless.set_inner(IndexType::get(&ctx).into()).unwrap();
    check_error(save(nest(headless.into())), "`!r.headless` cannot be saved, as its text leaves out its body");
    check_error(irkind::save::PieceWriter::new(&ctx, 22).pieces(headless.erase()), "leaves out its body");
    assert_eq!(irkind::save::PieceWriter::new(&ctx, 22).whole(headless.erase(), 100).map(|piece| piece.text), None);
}

#[test]
fn an_alias_or_a_space_mends_what_it_can() {
    let ctx = Context::new();
    let flagged = Flagged::get(&ctx, false, &[IndexType::get(&ctx).into()]);
    assert_eq!(save(flagged).unwrap(), "!type0 = index\n!it = !r.flagged<!type0>\n");

    let (f32, mut file) = (Float32Type::get(&ctx), Aliases::new(&ctx));
    file.insert("e", f32).and(file.insert("it", Angled::get(&ctx, f32, 3))).unwrap();
    assert_eq!(file.to_text().unwrap(), "!e = f32\n!it = !r.angled<!e <3>>\n");
}

#[test]
fn text_that_only_an_alias_spoils_is_refused() {
    let ctx = Context::new();
    let (empty, mut file) = (ArrayAttr::get(&ctx, &[]), Aliases::new(&ctx));
    let marked = Marked::get(&ctx, None, empty);
    file.insert("it", marked).unwrap();
    assert_eq!(file.to_text().unwrap(), "#it = #r.marked<[]>\n");
    file.insert("a", empty).unwrap();
    check_error(file.to_text(), "`#r.marked` cannot be saved, as its text does not read back");
    check_error(catch(|| assert_round_trip(marked)), "`#r.marked`");
}

#[test]
fn a_dialect_can_assert_the_round_trip() {
    let ctx = Context::new();
    assert_round_trip(Careless::get(&ctx, 8, 1));
    assert_round_trip(DistinctAttr::new(&ctx, UnitAttr::get(&ctx)).unwrap());
    check_error(catch(|| assert_round_trip(Careless::get(&ctx, 8, 2))), "`!r.careless`");
    check_error(catch(|| assert_round_trip(Flagged::get(&ctx, false, &[IndexType::get(&ctx).into()]))), "`!r.flagged`");
}

#[test]
fn checked_text_has_a_limit() {
    let ctx = context();
    let ty = ctx.parse_type("tuple<i1, i1>").unwrap();
    assert_eq!(
        [13, 12].map(|limit| irkind::save::PieceWriter::new(&ctx, 22).whole(ty.erase(), limit).map(|piece| piece.text)),
        [Some("tuple<i1, i1>".into()), None]
    );
    assert_eq!(
        irkind::save::PieceWriter::new(&ctx, 22).whole(Careless::get(&ctx, 8, 2).erase(), 100).map(|piece| piece.text),
        None
    );
    let ends_in_digits = IntegerType::get(&ctx, 64).erase();
    assert!(irkind::save::PieceWriter::new(&ctx, 22).whole(ends_in_digits, 2).is_none());
}

#[test]
fn pieces_keep_their_numbers_after_an_error() {
    let ctx = context();
    let [first, second] = [(); 2].map(|()| DistinctAttr::new(&ctx, UnitAttr::get(&ctx)).unwrap().erase());
    let mut writer = irkind::save::PieceWriter::new(&ctx, 22);
    assert_eq!(writer.pieces(first).unwrap().0.text, "distinct[0]<>");
    assert!(writer.pieces(Careless::get(&ctx, 8, 2).erase()).is_err());
    assert_eq!(writer.pieces(second).unwrap().0.text, "distinct[1]<>");
}

#[test]
fn a_piece_has_no_alias_with_an_odd_name() {
    let ctx = context();
    ctx.load::<R>();
    let read = ctx.parse_with("", |parser| parser.parse_piece(Root::Type, "!r.curious", &[], false).map(drop));
    assert_eq!(read, Ok(()));
}

#[test]
fn a_parse_goes_on_after_a_piece_has_panicked() {
    let ctx = context();
    ctx.load::<R>();
    let read = ctx.parse_with("", |parser| {
        *parser.state() = 7u8;
        // The parser of this kind takes the first item of its list.
        assert!(catch(|| parser.parse_piece(Root::Type, "!r.careless<>", &[], false).map(drop)).is_err());
        Ok(*parser.state::<u8>())
    });
    assert_eq!(read, Ok(7));
}

#[test]
fn a_precision_stops_the_printer() {
    let ctx = context();
    let shared = (0..60).fold(ArrayAttr::get(&ctx, &[]), |inner, _| ArrayAttr::get(&ctx, &[inner.into(); 2]));
    assert_eq!(format!("{shared:>22.20}"), format!("  {}", "[".repeat(20)));
}

#[test]
fn a_bracket_in_a_comment_does_not_end_a_hosts_item() {
    let ctx = context();
    let text = "op(!toy.pair<i1, // 1) first\n i8>, #key = 1)\n!late = index";
    let read = ctx.parse_with(text, |parser| {
        parser.parse_file(|parser| {
            parser.expect("op").and_then(|()| parser.expect("("))?;
            assert_eq!(parser.parse::<Type>()?.to_string(), "!toy.pair<i1, i8>");
            [",", "#key", "=", "1", ")"].into_iter().try_for_each(|token| parser.expect(token))
        })?;
        Ok(["#key", "!late"].map(|name| parser.alias(name).is_some()))
    });
    assert_eq!(read, Ok([false, true]));
}

#[test]
fn a_section_can_be_read_early_only_if_it_ends_the_text_and_mentions_no_value() {
    for (section, is_independent) in [
        (r##"dialect_resources: {a: {k: "#0 // \" !0 \\", l: "external_resources"}}"##, true),
        (r#"dialect_resources: {a: {k: "\"" : !0}}"#, false),
        (r#"dialect_resources: {a: {k: "\\" : #0}}"#, false),
        (r#"dialect_resources: {a: {k: "\""}}, external_resources: {m: {p: "x"}}"#, false),
        ("dialect_resources: {a: {k: \"\\\"\"}} #-}\n!b = i8\n// {-# dialect_resources: {a: {k: \"x\"}}", false),
    ] {
        let text = format!("!a = i1\n{{-# {section} #-}}\r\n");
        assert_eq!(irkind::save::independent_section(&text), is_independent.then_some(7), "{text}");
    }
}
