//! The flags' text, their bits, and their way through aliases and into another context.

use irkind::{Aliases, Attribute, Context};
use irkind_arith::{Arith, FastMath, FastMathAttr, Overflow, OverflowAttr};
use irkind_builtin::Builtin;

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Builtin>();
    ctx.load::<Arith>();
    ctx
}

#[track_caller]
fn check(text: &str, expected: Option<&str>) {
    assert_eq!(context().parse_attribute(text).ok().map(|attr| attr.to_string()).as_deref(), expected, "{text}");
}

#[test]
fn text_is_made_canonical() {
    check("#arith.fastmath<afn , nsz, none,nsz>", Some("#arith.fastmath<nsz,afn>"));
    check("#arith.fastmath<arcp, fast>", Some("#arith.fastmath<fast>"));
    check(r#"#arith.fastmath<"afn, arcp", "nnan">"#, Some("#arith.fastmath<nnan,arcp,afn>"));
    check("#arith<overflow <nuw,nuw,nsw>>", Some("#arith.overflow<nsw, nuw>"));
}

#[test]
fn bad_text_is_refused() {
    for body in ["<nuw>", "<afn,>", "<afn | nsz>", "<64>", r#"<"">"#, r#"<"afn,none">"#, "<afn> : f32", "<afn> : none"]
    {
        check(&format!("#arith.fastmath{body}"), None);
    }
}

#[test]
fn only_known_bits_make_a_value() {
    let ctx = context();
    for bits in 0..256 {
        let (fast, overflow) = (FastMath::from_bits_retain(bits), Overflow::from_bits_retain(bits));
        assert_eq!(FastMathAttr::try_get(&ctx, fast).ok().map(FastMathAttr::value), (bits < 128).then_some(fast));
        assert_eq!(OverflowAttr::try_get(&ctx, overflow).is_ok(), bits < 4);
    }
}

#[test]
fn every_value_is_printed_saved_and_imported() {
    let (ctx, other) = (context(), Context::new());
    let fast = (0..128).map(|bits| FastMathAttr::get(&ctx, FastMath::from_bits_retain(bits)).into());
    let overflow = (0..4).map(|bits| OverflowAttr::get(&ctx, Overflow::from_bits_retain(bits)).into());
    for attr in fast.chain(overflow).collect::<Vec<Attribute>>() {
        assert_eq!(ctx.parse_attribute(&attr.to_string()), Ok(attr));
        assert_eq!(ctx.import(other.import(attr).unwrap()), Ok(attr));
        let mut aliases = Aliases::new(&ctx);
        aliases.insert("flags", attr).unwrap();
        assert_eq!(ctx.parse_aliases(&aliases.to_text().unwrap()).unwrap().attribute("flags"), Some(attr));
    }
}
