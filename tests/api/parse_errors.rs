//! What an error says, and embedding our parser in another.

use crate::support::*;
use irkind::*;

#[test]
fn an_error_shows_its_line_with_a_caret() {
    let error = context().parse_attribute("{\r\n  a = \"é\", b = tensor<4xnone>\r\n}").unwrap_err();
    assert_eq!((error.range(), error.line(), error.column()), (19..33, 2, 16));
    let expected = r#"invalid `!builtin.tensor`: `none` cannot be the element of a tensor
  --> text:2:16
  |
2 |   a = "é", b = tensor<4xnone>
  |                ^^^^^^^^^^^^^^"#;
    assert_eq!(error.to_string(), expected);
}

#[test]
fn an_error_says_what_was_expected_and_found() {
    let ctx = context();
    for (text, range, message) in [
        ("", 0..0, "expected an attribute, found the end of the text"),
        ("[1 2]", 3..4, "expected `,` or `]`, found `2`"),
        ("tuple<é>", 6..8, "expected a type, found `é`"),
        ("unit unit", 5..9, "expected the end of the text, found `unit`"),
        ("#missing", 0..8, "there is no alias `#missing`"),
        ("\"a\nb\"", 0..2, "expected `\"` to end this string, found the end of the line"),
        ("tensor<4f32>", 8..11, "expected `x` after a size, found `f32`"),
    ] {
        let error = ctx.parse_attribute(text).unwrap_err();
        assert_eq!((error.range(), error.message()), (range, message));
        assert!(error.to_string().contains('^'), "{error}");
    }
}

#[test]
fn an_error_stays_short_however_long_the_text() {
    let (ctx, long) = (context(), "x".repeat(1 << 20));
    for text in [
        long.clone(),
        format!("\"{long}"),
        format!("!{long}.a"),
        format!("!toy.{long}"),
        format!("{{{long}, {long}}}"),
        format!("[{}oops]", "unit, ".repeat(50_000)),
        format!("i{}", "9".repeat(1 << 20)),
        format!("tensor<{}xi1>", "9".repeat(1 << 20)),
        "\t".repeat(1 << 20),
    ] {
        assert!(ctx.parse_attribute(&text).unwrap_err().to_string().len() < 1200);
    }
}

#[test]
fn a_users_parser_embeds_ours() {
    let ctx = context();
    let text = "!word = i64\n%0 = const distinct[0]<> : !word\n%1 = const distinct[0]<> : tuple<!word>";
    let operations = ctx.parse_with(text, |parser| {
        let mut operations: Vec<(u32, Attribute, Type)> = Vec::new();
        while parser.parse_definition()?.is_some() {}
        while parser.eat("%") {
            let number = parser.parse()?;
            ["=", "const"].into_iter().try_for_each(|token| parser.expect(token))?;
            let value = parser.parse_for(&ctx)?;
            parser.expect(":")?;
            operations.push((number, value, parser.parse_for(&ctx)?));
        }
        Ok(operations)
    });
    let [(0, first, _), (1, second, ty)] = operations.unwrap()[..] else { panic!("expected two operations") };
    assert_eq!((first, ty.to_string()), (second, "tuple<i64>".into()));
    assert_eq!(ctx.parse_prefix::<Attribute>("@f : i1").map(|(_, rest)| rest), Ok(": i1"));
}

#[test]
fn printing_reports_a_writer_that_fails() {
    struct Full;
    impl std::fmt::Write for Full {
        fn write_str(&mut self, _: &str) -> std::fmt::Result {
            Err(std::fmt::Error)
        }
    }
    let ctx = context();
    let ty = ctx.parse_type("i1").unwrap();
    assert!(std::fmt::write(&mut Full, format_args!("{ty}")).is_err());
    assert_eq!(format!("{ty:>4}|{ty:<3}|"), "  i1|i1 |");
}

#[test]
fn a_verifiers_error_is_the_source() {
    let source = |text| {
        let error = context().parse_type(text).unwrap_err();
        std::error::Error::source(&error).map(|source| source.downcast_ref::<irkind::Error>().unwrap().to_string())
    };
    assert_eq!(source("!toy.ptr<() -> ()>").as_deref(), Some("invalid `!toy.ptr`: cannot point to `() -> ()`"));
    assert_eq!(source("!toy.ptr<"), None);
}

#[test]
fn a_verifiers_typed_cause_can_be_taken_back() {
    #[dialect(name = "lang", kinds(DigitType))]
    struct Lang;

    #[type_def(dialect = Lang, mnemonic = "digit", verify = fits_a_byte)]
    struct DigitType {
        value: u32,
    }

    fn fits_a_byte(_: &Context, digit: DigitTypeParams) -> Result<()> {
        u8::try_from(digit.value).map(drop).map_err(Error::from_cause)
    }

    let (ctx, cause) = (context(), u8::try_from(256u32).unwrap_err());
    assert_eq!(DigitType::try_get(&ctx, 256).unwrap_err().downcast_ref(), Some(&cause));
    assert_eq!(ctx.parse_type("tuple<!lang.digit<256>>").unwrap_err().downcast_ref(), Some(&cause));
    assert_eq!(ctx.parse_type("!lang.digit<").unwrap_err().downcast_ref::<std::num::TryFromIntError>(), None);
}

#[test]
fn an_error_in_a_piece_keeps_its_place_in_that_piece() {
    let outcome =
        context().parse_with("", |parser| parser.parse_piece(irkind::Root::Type, "tuple<i1, ?>", &[], false).map(drop));
    assert_eq!(outcome.unwrap_err().range(), 10..11);
}

#[test]
fn a_message_quotes_no_control_character() {
    check_error(context().parse_aliases(r#"{-# dialect_resources: {"\1B[2J": {}} #-}"#), "no loaded dialect `?[2J`");
}
