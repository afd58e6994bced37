//! Integer attributes of any width.

use crate::context;
use irkind::{Data, Replacer, Type};
use irkind_builtin::{params::IntegerAttrParams, *};

#[test]
fn each_type_takes_its_range_and_no_more() {
    let ctx = context();
    for width in (2..140).chain([255, 256, 1000]) {
        let half = BigInt::from(1) << (width - 1);
        let (full, lowest) = (&half * 2u8, -&half);
        for (signedness, start, end) in [
            (Signedness::Signless, &lowest, &full),
            (Signedness::Signed, &lowest, &half),
            (Signedness::Unsigned, &BigInt::ZERO, &full),
        ] {
            let ty = IntegerType::get_with(&ctx, width, signedness);
            for edge in [&lowest, &BigInt::ZERO, &half, &full] {
                for value in [edge - 1u8, edge.clone(), edge + 1u8] {
                    let attr = IntegerAttr::try_get(&ctx, ty, &value).ok();
                    let wraps = signedness == Signedness::Signless && value >= half;
                    let expected =
                        (start..end).contains(&&value).then(|| if wraps { &value - &full } else { value.clone() });
                    assert_eq!(attr.map(|attr| attr.value().to_bigint()), expected, "{value} : {ty}");
                    assert_eq!(ctx.parse(&format!("{value} : {ty}")).ok(), attr);
                    assert_eq!(ctx.parse(&format!("{value:#x} : {ty}")).ok(), attr);
                    let Some(attr) = attr else { continue };
                    assert_eq!(ctx.parse(&attr.to_string()), Ok(attr));
                    assert_eq!(attr.descriptor().construct(&Data::Record(attr.reflect())), Ok(attr.into()));
                }
            }
        }
    }
}

#[test]
fn the_narrowest_types_and_index() {
    let ctx = context();
    let taken = |ty: &str| -> Vec<String> {
        let ty = ctx.parse_type(ty).unwrap();
        (-2..=2).filter_map(|value| IntegerAttr::try_get(&ctx, ty, value).ok()).map(|attr| attr.to_string()).collect()
    };
    assert_eq!(taken("i0"), ["0 : i0"]);
    assert_eq!(taken("si0"), ["0 : si0"]);
    assert_eq!(taken("i1"), ["true", "false", "true"]);
    assert_eq!(taken("si1"), ["-1 : si1", "0 : si1"]);
    assert_eq!(taken("ui1"), ["0 : ui1", "1 : ui1"]);
    assert!(taken("f32").is_empty());
    assert!(IntegerAttr::try_get(&ctx, IndexType::get(&ctx), 1u64 << 63).is_err());
    assert!(!ctx.parse_attribute("1 : ui1").unwrap().isa::<BoolAttr>());
}

#[test]
fn long_literals_are_refused_or_read_back() {
    let ctx = context();
    let parse = |digits: String, ty| ctx.parse::<IntegerAttr>(&format!("{digits} : {ty}"));
    assert!(parse("9".repeat(2_000_000), "i64").is_err());
    assert!(parse("9".repeat(2_000_000), "i16777215").unwrap_err().message().contains("too much work"));
    assert_eq!(parse("0".repeat(2_000_000) + "7", "i8").unwrap().value(), 7);

    let huge = parse(format!("-0x{}", "F".repeat(100_000)), "i16777215").unwrap();
    assert!(huge.to_string().starts_with("-0xFFF"));
    assert_eq!(ctx.parse(&huge.to_string()), Ok(huge));
}

#[test]
fn storage_follows_the_value() {
    let ctx = context();
    assert!(size_of::<IntegerAttrParams>() <= 24);
    let small = IntegerAttr::get(&ctx, IntegerType::get(&ctx, IntegerType::MAX_WIDTH), -1);
    assert!(matches!(small.reflect()[1], ("value", Data::Int(-1))));
}

#[test]
fn replacing_the_type_keeps_the_value_or_fails() {
    let ctx = context();
    let replace = |text, to| {
        let to: Type = ctx.parse(to).unwrap();
        let attr = Replacer::new(&ctx).rule(|_: IntegerType| to).replace(ctx.parse_attribute(text).unwrap());
        attr.map(|attr| attr.to_string()).unwrap_or_default()
    };
    assert_eq!(replace("-3 : i8", "i32"), "-3 : i32");
    assert_eq!(replace("true", "i32"), "1 : i32");
    assert_eq!(replace("200 : i32", "ui8"), "200 : ui8");
    assert_eq!(replace("200 : i32", "i8"), "");
    assert_eq!(replace("-3 : i8", "ui8"), "");
    assert_eq!(replace("3 : i8", "f32"), "");
}
