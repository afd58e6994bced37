//! Reading and building values with no knowledge of their Rust types.

use crate::support::*;
use irkind::*;

#[test]
fn a_value_is_built_by_kind_name_and_read_back() {
    let ctx = context();
    let (kind, i8) = (ctx.descriptor_named(Root::Type, "toy.ptr").unwrap(), ctx.parse::<AnyHandle>("i8").unwrap());
    assert!(kind.param_names().eq(["pointee", "space"]));
    assert_eq!(kind.construct(&Data::List(vec![Data::Handle(i8)])).unwrap().to_string(), "!toy.ptr<i8>");
    let value = kind.construct(&Data::Record(vec![("space", Data::Int(3)), ("pointee", Data::Handle(i8))])).unwrap();
    assert!(
        matches!(value.reflect()[..], [("pointee", Data::Handle(pointee)), ("space", Data::Int(3))] if pointee == i8)
    );
}

#[test]
fn data_that_does_not_fit_is_refused() {
    let ctx = context();
    let kind = ctx.descriptor_named(Root::Type, "toy.ptr").unwrap();
    let handle = |text| Data::Handle(ctx.parse(text).unwrap());
    for (data, message) in [
        (Data::List(vec![]), "invalid `!toy.ptr`: the parameter `pointee` is missing"),
        (Data::List(vec![handle("unit")]), "expected `Type` for `pointee`, found `unit`"),
        (Data::List(vec![handle("i8"), Data::Int(-1)]), "an integer that fits `u32` for `space`, found the integer -1"),
        (Data::List(vec![handle("() -> ()")]), "cannot point to"),
        (Data::List(vec![Data::None; 3]), "found a list of 3"),
        (Data::Record(vec![("size", Data::None)]), "there is no parameter `size`"),
        (Data::Record(vec![("pointee", handle("i8")); 2]), "`pointee` is given twice"),
    ] {
        check_error(kind.construct(&data), message);
    }
    check_error(ctx.descriptor_named(Root::Type, "builtin.float").unwrap().construct(&Data::List(vec![])), "abstract");
}

#[test]
fn a_body_is_set_and_read_as_data() {
    let ctx = context();
    let kind = ctx.descriptor_named(Root::Type, "toy.struct").unwrap();
    let node = kind.construct(&Data::List(vec![Data::Str("node")])).unwrap();
    assert!(kind.body_name() == Some("fields") && node.reflect_body().is_none());
    node.construct_body(&Data::List(vec![Data::Handle(node)])).unwrap();
    assert!(
        matches!(node.reflect_body(), Some(Data::List(fields)) if matches!(fields[..], [Data::Handle(only)] if only == node))
    );
    check_error(ctx.parse_type("i1").unwrap().construct_body(&Data::None), "has no body");
}
