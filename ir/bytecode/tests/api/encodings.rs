//! A user's dialect declares its encodings.

use crate::support::{contains, context, load, named, save};
use irkind::{AnyHandle, Attribute, Bytes, Context, Param, Type};
use irkind_builtin::{DistinctAttr, IndexType, UnitAttr};
use irkind_bytecode::{Decoder, Encoder, Reader, present};

#[irkind::dialect(
    name = "toy",
    kinds(EveryType, TreeAttr, ModeAttr, LossyAttr, NodeType),
    interfaces(irkind_bytecode::Encodings)
)]
struct Toy;

#[irkind::type_def(dialect = Toy, mnemonic = "every")]
struct EveryType<'c> {
    small: u8,
    signed: i64,
    floats: (f32, f64),
    flag: bool,
    names: (&'c str, Bytes<'c>),
    either: AnyHandle<'c>,
    parts: &'c [Option<Type<'c>>],
    limit: Option<u32>,
}

#[derive(Clone, Copy, Param)]
enum Choice<'c> {
    Nothing,
    Wide(i128, u128),
    Holds(Attribute<'c>, Option<f64>, Bytes<'c>, bool),
}

#[irkind::attr_def(dialect = Toy, mnemonic = "tree")]
struct TreeAttr<'c> {
    choices: &'c [Choice<'c>],
}

#[derive(Clone, Copy, Param)]
#[repr(i8)]
enum Direction {
    Down = -1,
    Up = 1,
}

#[irkind::flags]
enum Access {
    Read,
    Write,
}

#[irkind::attr_def(dialect = Toy, mnemonic = "mode")]
struct ModeAttr<'c> {
    directions: &'c [Direction],
    access: Access,
}

#[irkind::attr_def(dialect = Toy, mnemonic = "lossy")]
struct LossyAttr {
    value: u32,
}

#[irkind::type_def(dialect = Toy, mnemonic = "node")]
struct NodeType<'c> {
    name: &'c str,
    #[body]
    fields: &'c [Type<'c>],
}

irkind_bytecode::encodings! { Toy:
    0 => EveryType { limit = None, small, signed, floats, flag, names, either, parts },
    1 => EveryType { limit as present, small, signed, floats, flag, names, either, parts },
    2 => NodeType { name },
    0 => TreeAttr { .. },
    1 => LossyAttr(write_low_byte, read_low_byte),
    2 => ModeAttr { directions = &[], access },
    3 => ModeAttr { directions, access = Access::READ },
    4 => ModeAttr { directions as irkind_bytecode::varint, access as irkind_bytecode::signed },
}

fn write_low_byte(attr: LossyAttr<'_>, encoder: &mut Encoder<'_>) {
    encoder.byte(attr.value() as u8);
}

fn read_low_byte<'a>(decoder: &mut Decoder<'a>) -> irkind_bytecode::Result<LossyAttr<'a>> {
    Ok(LossyAttr::try_get(decoder.context(), decoder.cursor().byte()?.into())?)
}

fn with_toy() -> Context {
    let ctx = context();
    ctx.load::<Toy>();
    ctx
}

/// Checks that `value` loads in another context as itself, and whether it was written as text.
#[track_caller]
fn check<'c>(value: impl Into<AnyHandle<'c>>, is_text: bool) {
    let (value, other) = (value.into(), with_toy());
    let file = save(&named(value.context(), [value]));
    assert_eq!(load(&other, &file).iter().next().unwrap().1.to_string(), value.to_string());
    assert_eq!(contains(&file, "toy."), is_text);
}

#[test]
fn listed_fields_are_encoded() {
    let ctx = with_toy();
    let (parts, unit) = ([None, Some(IndexType::get(&ctx).into())], UnitAttr::get(&ctx));
    for (limit, either) in [(None, unit.erase()), (Some(7), IndexType::get(&ctx).erase())] {
        let (floats, names) = ((-1.5, f64::MAX), ("é", Bytes(b"\xFF\0")));
        let params =
            EveryTypeParams { small: 255, signed: i64::MIN, floats, flag: true, names, either, parts: &parts, limit };
        check(EveryType::from_params(&ctx, params).unwrap(), false);
    }
}

#[test]
fn enums_and_flags_are_fields() {
    let both = [Direction::Up, Direction::Down];
    for (directions, access) in [(&[][..], Access::all()), (&both, Access::READ), (&both, Access::WRITE)] {
        check(ModeAttr::get(&with_toy(), directions, access), false);
    }
}

#[test]
fn reflection_encodes_any_parameters() {
    let ctx = with_toy();
    let distinct = DistinctAttr::new(&ctx, UnitAttr::get(&ctx)).unwrap().into();
    let holds = |float| Choice::Holds(distinct, float, Bytes(b"\xFF"), true);
    let choices =
        [Choice::Nothing, Choice::Wide(i128::MIN, u128::MAX), Choice::Wide(-1, 1), holds(None), holds(Some(0.5))];
    check(TreeAttr::get(&ctx, &choices), false);
}

#[test]
fn what_an_encoding_would_lose_is_written_as_text() {
    let ctx = with_toy();
    check(LossyAttr::get(&ctx, 255), false);
    check(LossyAttr::get(&ctx, 256), true);
    let node = NodeType::get(&ctx, "node");
    node.set_fields(&[node.into()]).unwrap();
    check(node, true);
}

#[test]
fn an_encoding_of_a_dialect_that_is_not_loaded_fails_alone() {
    let (ctx, other) = (with_toy(), context());
    let file = save(&named(&ctx, [LossyAttr::get(&ctx, 1).erase(), UnitAttr::get(&ctx).erase()]));
    let mut reader = Reader::new(&other, file).unwrap();
    let error = reader.aliases().unwrap_err();
    assert_eq!(error.message(), "the entry is in an encoding of the dialect `toy`, which is not loaded");
    let unit = Attribute::from(UnitAttr::get(&other));
    assert!((0..reader.attribute_count()).any(|index| reader.attribute(index).ok() == Some(unit)));
}
