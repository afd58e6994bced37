//! Walking sub-elements.

use crate::support::*;
use irkind::{AnyHandle, Order, Walk};

#[track_caller]
fn check(text: &str, order: Order, (at, step): (&str, Walk), expected: &[&str]) {
    let (ctx, mut seen) = (context(), Vec::new());
    let outcome = ctx.parse::<AnyHandle>(text).unwrap().walk(order, |value| {
        seen.push(value.descriptor().mnemonic());
        if value.descriptor().mnemonic() == at { step } else { Walk::Advance }
    });
    assert_eq!(seen, expected);
    assert_eq!(outcome == Walk::Stop, step == Walk::Stop);
}

const TEXT: &str = "{a = !toy.pair<!toy.ptr<index>, tuple<none, index>>}";
const ALL: (&str, Walk) = ("", Walk::Advance);

#[test]
fn shared_values_are_visited_once_in_either_order() {
    check(TEXT, Order::Pre, ALL, &["dictionary", "string", "type", "pair", "ptr", "index", "tuple", "none"]);
    check(TEXT, Order::Post, ALL, &["string", "index", "ptr", "none", "tuple", "pair", "type", "dictionary"]);
}

#[test]
fn a_walk_skips_and_stops() {
    let skipped = ["dictionary", "string", "type", "pair", "ptr", "tuple", "none", "index"];
    check(TEXT, Order::Pre, ("ptr", Walk::Skip), &skipped);
    check(TEXT, Order::Pre, ("type", Walk::Stop), &["dictionary", "string", "type"]);
    check(TEXT, Order::Post, ("ptr", Walk::Stop), &["string", "index", "ptr"]);
}

#[test]
fn a_walk_goes_round_a_cycle_once() {
    let text = r#"!toy.struct<"a", [!toy.ptr<!toy.struct<"a">>, index]>"#;
    check(text, Order::Pre, ALL, &["struct", "ptr", "index"]);
    check(text, Order::Post, ALL, &["ptr", "index", "struct"]);
}
