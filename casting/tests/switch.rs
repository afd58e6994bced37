//! The arms of `switch!`.

mod mock;

use irkind_casting::{cast_variants, switch};
use mock::*;

#[test]
fn the_first_matching_arm_wins() {
    let name = |attr| {
        switch!(attr, {
            _: IntAttr => "kind",
            _valued: Valued => "interface",
            _: TextAttr => "shadowed",
            _ => "other",
        })
    };
    assert_eq!([INT, TEXT, UNIT].map(name), ["kind", "interface", "other"]);
}

#[test]
fn a_failed_guard_moves_on() {
    let name = |attr| {
        switch!(attr, {
            int: IntAttr where *int.0.0 == Storage::Int(0) => "zero",
            _: Valued where attr == TEXT => "text",
            any: IntAttr | UnitAttr where any.0 != UNIT.0 => "int",
            _ => "other"
        })
    };
    assert_eq!([Attr(AnyHandle(&Storage::Int(0))), TEXT, INT, UNIT].map(name), ["zero", "text", "int", "other"]);
}

#[test]
fn one_arm_serves_several_kinds() {
    let handle = |attr| switch!(attr, { kind: IntAttr | TextAttr => Some(kind.handle()), _ => None });
    assert_eq!([INT, TEXT, UNIT].map(handle), [Some(INT.0), Some(TEXT.0), None]);
    assert!(switch!(UNIT, { _: (IntAttr, TextAttr) | UnitAttr => true, _ => false }));
}

#[test]
fn arms_control_the_enclosing_loop() {
    let mut attrs = [TEXT, INT, UNIT, INT].into_iter();
    let mut seen = Vec::new();
    loop {
        switch!(attrs.next().unwrap(), {
            _: TextAttr => continue,
            source: IntAttr => {
                seen.push(source.0);
            }
            _ => break,
        });
    }
    assert_eq!(seen, [INT.0]);
    assert_eq!(attrs.len(), 1);
}

#[derive(Debug, PartialEq)]
enum Value {
    Int(i64),
    Text(String),
    Unit,
}
cast_variants!(Value => Int(i64), Text(String));

#[test]
fn a_source_that_is_not_copy_is_handed_on() {
    let mut value = Value::Text("a".into());
    switch!(&mut value, { int: &mut i64 => *int += 1, text: &mut String => text.push('b'), _ => {} });

    let unbox = |value| {
        switch!(Box::new(value), {
            _: Box<i64> => Ok(String::new()),
            text: Box<String> => Ok(*text),
            other => Err(*other),
        })
    };
    assert_eq!([Value::Int(1), value, Value::Unit].map(unbox), [Ok("".into()), Ok("ab".into()), Err(Value::Unit)]);
}
