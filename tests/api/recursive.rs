//! Kinds with a body that is set once.

use crate::{support::*, toy::*};
use irkind::*;
use irkind_builtin::*;

#[test]
fn a_body_is_set_once_and_is_no_part_of_the_identity() {
    let ctx = context();
    let (node, index) = (StructType::get(&ctx, "node"), Type::from(IndexType::get(&ctx)));
    assert_eq!((node.fields(), node.to_string()), (None, r#"!toy.struct<"node">"#.into()));
    check_error(node.set_fields(&[NoneType::get(&ctx).into()]), "invalid `!toy.struct`: a field cannot be `none`");
    node.set_fields(&[index, node.into()]).unwrap();
    node.set_fields(&[index, node.into()]).unwrap();
    check_error(node.set_fields(&[]), "already has a different body");
    assert_eq!(StructType::get(&ctx, "node").fields(), Some(&[index, node.into()][..]));
}

#[test]
fn mutual_recursion_prints_from_either_end() {
    let ctx = context();
    let a = r#"!toy.struct<"a", [!toy.struct<"b", [!toy.struct<"a">, !toy.struct<"b">]>]>"#;
    check(&ctx, a, a);
    check(&ctx, r#"!toy.struct<"b">"#, r#"!toy.struct<"b", [!toy.struct<"a", [!toy.struct<"b">]>, !toy.struct<"b">]>"#);
    check(&ctx, &format!("tuple<{a}, {a}>"), &format!("tuple<{a}, {a}>"));
}

#[test]
fn a_failed_parse_leaves_no_body_behind() {
    let ctx = context();
    for (text, message) in [
        (r#"tuple<!toy.struct<"a", [i1]>, oops>"#, "expected a type"),
        (r#"!toy.struct<"a", [i2]> trailing"#, "expected the end"),
        (r#"tuple<!toy.struct<"a", [i3]>, !toy.struct<"a", [i4]>>"#, "different body"),
        (r#"!toy.struct<"a", [none]>"#, "cannot be `none`"),
    ] {
        check_error(ctx.parse_type(text), message);
        assert_eq!(StructType::get(&ctx, "a").fields(), None);
    }
    check_error(ctx.parse::<TupleType>(r#"!toy.struct<"a", [i5]>"#), "expected `TupleType`");
    check_error(ctx.parse_aliases("!a = !toy.struct<\"a\", [i6]>\n!b = !c"), "there is no alias `!c`");
    check(&ctx, r#"!toy.struct<"a", [i8]>"#, r#"!toy.struct<"a", [i8]>"#);
}
