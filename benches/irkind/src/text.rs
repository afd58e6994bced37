//! Parsing and printing.

use irkind::{Attribute, Context, Type};
use irkind_builtin::Builtin;
use std::fmt::{Display, Write};
use workloads::{
    measure::{fastest, time_each},
    texts,
};

/// Nanoseconds per text, all parsed into one fresh context.
pub fn parse() -> f64 {
    let (types, attrs) = (texts::types(), texts::attributes());
    fastest(types.len() + attrs.len(), || {
        let ctx = loaded();
        time_each(&types, |text| parse_type(&ctx, text)) + time_each(&attrs, |text| parse_attribute(&ctx, text))
    })
}

/// Nanoseconds per value, each printed into the same string.
pub fn print() -> f64 {
    let ctx = loaded();
    let types: Vec<_> = texts::types().iter().map(|text| parse_type(&ctx, text)).collect();
    let attrs: Vec<_> = texts::attributes().iter().map(|text| parse_attribute(&ctx, text)).collect();
    let mut printed = String::new();
    let mut print = |value: &dyn Display| {
        printed.clear();
        write!(printed, "{value}").expect("a string takes any text");
    };
    fastest(types.len() + attrs.len(), || time_each(&types, |ty| print(ty)) + time_each(&attrs, |attr| print(attr)))
}

fn loaded() -> Context {
    let ctx = Context::new();
    ctx.load::<Builtin>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

fn parse_type<'c>(ctx: &'c Context, text: &str) -> Type<'c> {
    ctx.parse_type(text).unwrap_or_else(|error| panic!("`{text}` does not parse: {error}"))
}

fn parse_attribute<'c>(ctx: &'c Context, text: &str) -> Attribute<'c> {
    ctx.parse_attribute(text).unwrap_or_else(|error| panic!("`{text}` does not parse: {error}"))
}
