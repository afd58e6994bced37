//! Recursive values take room in proportion to their number.

use super::save;
use crate::{support::*, toy::*};
use irkind::*;
use irkind_builtin::*;

/// Structs that each point to the ones that are `steps` further round a ring.
fn records<'c>(ctx: &'c Context, count: usize, steps: &[usize]) -> Vec<StructType<'c>> {
    let all: Vec<_> = (0..count).map(|index| StructType::get(ctx, &format!("s{index}"))).collect();
    for (index, record) in all.iter().enumerate() {
        let links: Vec<_> =
            steps.iter().map(|step| PointerType::get(ctx, all[(index + step) % count]).into()).collect();
        record.set_fields(&links).unwrap();
    }
    all
}

/// Importing fails if any body differs, and sets any that is missing, so the counts are compared first.
fn check_same(original: Type<'_>, loaded: Type<'_>) {
    let count = |ty: Type<'_>| {
        let mut count = 0;
        ty.walk(Order::Pre, |_| (count += 1, Walk::Advance).1);
        count
    };
    assert_eq!(count(original), count(loaded));
    assert_eq!(original.context().import(loaded), Ok(original));
}

#[test]
fn a_small_cycle_keeps_mlirs_text() {
    let ctx = context();
    let text = r#"!toy.struct<"s0", [!toy.ptr<!toy.struct<"s1", [!toy.ptr<!toy.struct<"s0">>]>>]>"#;
    let first = records(&ctx, 2, &[1])[0];
    assert_eq!((first.to_string(), save(first).unwrap()), (text.into(), format!("!it = {text}\n")));
}

#[test]
fn dense_and_long_cycles_are_saved_and_printed() {
    for (count, steps) in [(30, &[1, 7, 29][..]), (1000, &[1, 7, 999, 3]), (1000, &[1])] {
        let ctx = context();
        let all = records(&ctx, count, steps);
        let (first, tuple) =
            (all[0].into(), TupleType::get(&ctx, &all.iter().map(|&each| each.into()).collect::<Vec<_>>()));
        let mut named = Aliases::new(&ctx);
        all.iter().for_each(|each| named.insert(each.name(), *each).unwrap());

        for (file, name) in [(save(first).unwrap(), "it"), (named.to_text().unwrap(), "s0")] {
            assert!(file.len() < 250 * count, "{count}: {}", file.len());
            check_same(first, context().parse_aliases(&file).unwrap().ty(name).unwrap());
        }
        for value in [first, tuple.into()] {
            let text = value.to_string();
            assert!(text.len() < 250 * count, "{count}: {}", text.len());
            check_same(value, context().parse_type(&text).unwrap());
        }
        assert!(format!("{first:?}").len() < 250);
    }
}

#[test]
fn structs_that_share_with_no_cycle_print_once_each() {
    let ctx = context();
    let top = (0..64).fold(IndexType::get(&ctx).into(), |inner: Type, level| {
        let outer = StructType::get(&ctx, &format!("s{level}"));
        outer.set_fields(&[inner, inner]).map(|()| outer.into()).unwrap()
    });
    let deep = (0..100).fold(top, |inner, _| TupleType::get(&ctx, &[inner]).into());
    check_same(deep, context().parse_type(&deep.to_string()).unwrap());
}

#[test]
fn one_large_struct_keeps_mlirs_text() {
    let ctx = context();
    let wide = StructType::get(&ctx, "wide");
    wide.set_fields(&vec![wide.into(); 20_000]).unwrap();
    assert!(wide.to_string().starts_with(r#"!toy.struct<"wide", [!toy.struct<"wide">, "#));
    assert_eq!(save(wide).unwrap(), format!("!it = {wide}\n"));
}

#[test]
fn a_deep_value_in_a_cycle_loads() {
    let ctx = context();
    let dense = ctx.parse_attribute(&format!("dense<\"0x0102\"> : tensor<{}2xi8>", "1x".repeat(255))).unwrap();
    let leaf = RankedTensorType::get_with(&ctx, &[1], IntegerType::get(&ctx, 8), Some(dense));
    let ring: Vec<_> = (0..50).map(|index| StructType::get(&ctx, &format!("s{index}"))).collect();
    ring.windows(2).for_each(|pair| pair[0].set_fields(&[pair[1].into()]).unwrap());
    ring[49].set_fields(&[ring[0].into(), leaf.into()]).unwrap();
    check_same(ring[0].into(), context().parse_aliases(&save(ring[0]).unwrap()).unwrap().ty("it").unwrap());
}

/// This text is a stored format, so later versions must read it.
#[test]
fn a_value_can_be_declared_before_its_body() {
    let definitions = r#"!a = declare !toy.struct<"s0">
                         !b = declare !toy.struct<"s1">
                         !a = define !toy.struct<"s0", [!toy.ptr<!b>]>
                         !b = define !toy.struct<"s1", [!toy.ptr<!a>]>"#;
    let ctx = context();
    let first = records(&ctx, 2, &[1])[0].into();
    check_same(first, context().parse_aliases(definitions).unwrap().ty("a").unwrap());
    check_same(first, context().parse_type(&format!("!{{{definitions} in !a}}")).unwrap());
}

#[test]
fn pieces_rebuild_a_cycle() {
    let (ctx, other) = (context(), context());
    let node = StructType::get(&ctx, "node");
    node.set_fields(&[node.into()]).unwrap();
    let (name, body) = irkind::save::PieceWriter::new(&ctx, 22).pieces(node.erase()).unwrap();
    let read = |parser: &mut Parser<'_>| {
        let declared = parser.parse_piece(Root::Type, &name.text, &[], false)?;
        Ok(other.adopt(parser.parse_piece(Root::Type, &body.unwrap().text, &[declared], false)?)?)
    };
    check_same(node.into(), other.parse_with("", read).unwrap().cast());
}
