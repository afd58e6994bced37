//! Saving and loading values as alias files.

mod cycles;
mod hosts;
mod opaque;
mod read_back;

use crate::{support::*, toy::*};
use irkind::*;
use irkind_builtin::*;

/// A file as this version saves it. Later versions must read it whole, so add to it and never change it.
const SAVED: &str = include_str!("../saved.mlir");

fn open(text: &str) -> String {
    let ctx = context();
    ctx.allow_unregistered_dialects(true);
    ctx.parse_aliases(text).unwrap().to_text().unwrap()
}

fn save<'c>(value: impl AsHandle<'c>) -> Result<String> {
    let mut aliases = Aliases::new(value.as_handle().context());
    aliases.insert("it", value).and_then(|()| aliases.to_text())
}

#[test]
fn a_saved_file_opens_and_saves_the_same() {
    assert_eq!(open(SAVED), SAVED);
}

#[test]
fn a_file_as_people_keep_it_reads_as_a_clean_one() {
    for messy in [
        SAVED.replace('\n', "\r\n"),
        format!("\u{feff}{SAVED}"),
        SAVED.replace(" = ", "\t=\t"),
        SAVED.replace("\n#", " // naïve \"comment\n\n#"),
        SAVED.replace(r"\C3\A9", "é"),
        SAVED.trim_end().into(),
    ] {
        assert_ne!(messy, SAVED);
        assert_eq!(open(&messy), SAVED);
    }
}

#[test]
fn shared_values_get_names_that_are_free() {
    let ctx = context();
    let long = Attribute::from(StringAttr::get(&ctx, &"x".repeat(60)));
    let (short, mut aliases) = (UnitAttr::get(&ctx).into(), Aliases::new(&ctx));
    for name in ["attr0", "again"] {
        aliases.insert(name, ArrayAttr::get(&ctx, &[long, short, long, short])).unwrap();
    }
    let expected = format!("#attr1 = {long}\n#attr0 = [#attr1, unit, #attr1, unit]\n#again = #attr0\n");
    assert_eq!(aliases.to_text().unwrap(), expected);
    assert_eq!(ctx.parse_aliases(&expected).unwrap().attribute("again"), aliases.attribute("attr0"));
}

#[test]
fn named_structs_that_share_are_saved_once_each() {
    let (ctx, other) = (context(), context());
    let mut top = Type::from(IndexType::get(&ctx));
    for level in 0..64 {
        let [a, b] = ["a", "b"].map(|name| StructType::get(&ctx, &format!("{name}{level}")));
        a.set_fields(&[b.into(), top, top]).unwrap();
        b.set_fields(&[a.into(), top]).unwrap();
        top = PairType::get(&ctx, a, b).into();
    }
    let mut aliases = Aliases::new(&ctx);
    aliases.insert("top", top).unwrap();
    let text = aliases.to_text().unwrap();
    assert!(text.len() < 64 * 500, "{}", text.len());
    let loaded = other.parse_aliases(&text).unwrap().ty("top").unwrap();
    assert_eq!(Context::new().import(loaded).map(drop).and(ctx.import(loaded)), Ok(top));
}

#[test]
fn an_encoding_that_mlir_reads_only_as_an_alias_gets_one() {
    let expected = "#attr0 = distinct[0]<>\n!it = tensor<2xi1, #attr0>\n";
    assert_eq!(open("!it = tensor<2xi1, (distinct[7]<>)>"), expected);
    assert_eq!(open(expected), expected);
}

#[test]
fn a_kind_names_its_aliases() {
    let maps: Vec<_> =
        (2..5).map(|by| format!("affine_map<(d0, d1) -> (d0 floordiv {by}, d1 floordiv {by})>")).collect();
    let file = format!("#map1 = unit\n#it = [{0}, {0}]", maps.join(", "));
    let [a, b, c] = &maps[..] else { unreachable!() };
    let uses = "#map, #map2, #map3";
    assert_eq!(open(&file), format!("#map1 = unit\n#map = {a}\n#map2 = {b}\n#map3 = {c}\n#it = [{uses}, {uses}]\n"));
}

#[test]
fn mistakes_are_refused() {
    let ctx = context();
    for (text, message) in [
        ("#a = 1\n#a = 1", "`#a` is defined twice"),
        ("#a = #b\n#b = 1", "there is no alias `#b`"),
        ("!a = !a", "there is no alias `!a`"),
        ("!a = 1", "expected a type"),
        ("#a.b = 1", "has no `.`"),
        ("!a = i1\n!a = define i8", "`!a` must be declared as this value"),
        ("#a 1", "expected `=`"),
        ("func.func @f()", "expected `#name = ...`"),
        ("{-# dialect_resources: { toy: { a: \"\" } } #-}", "no loaded dialect `toy` has resources"),
    ] {
        check_error(ctx.parse_aliases(text), message);
    }
    let (mut aliases, index) = (Aliases::new(&ctx), IndexType::get(&ctx));
    for name in ["", "a.b", "1a", "a b", "é"] {
        check_error(aliases.insert(name, index), "not a valid alias name");
    }
    aliases.insert("a", index).and(aliases.insert("a", UnitAttr::get(&ctx))).unwrap();
    check_error(aliases.insert("a", NoneType::get(&ctx)), "`!a` is claimed by both `index` and `none`");
}

#[test]
fn a_set_gets_a_name_since_mlir_cannot_read_one_in_a_dialects_brackets() {
    let set = "affine_set<(d0) : (d0 >= 0)>";
    let expected = format!("#set = {set}\n!ptr = !toy.ptr<tensor<2xf32, #set>>\n");
    assert_eq!(open(&format!("!ptr = !toy.ptr<tensor<2xf32, {set}>>")), expected);
}

#[test]
fn a_payload_with_no_parser_is_not_saved() {
    let ctx = context();
    let kind = ctx.define(RuntimeKind::new(Root::Type, "host.object").payload()).unwrap();
    let mut aliases = Aliases::new(&ctx);
    aliases.insert("it", kind.get(&[], Some(&Payload::new(1)))).unwrap();
    check_error(aliases.to_text(), "no parser for its payload");
}
