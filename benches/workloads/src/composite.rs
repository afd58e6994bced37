//! Finding arrays and dictionaries, and making contexts.

use crate::{
    Suite,
    inputs::{self, HOT},
    measure::{fastest, time_each},
    uniquing::{Interner, hit},
};
use std::hint::black_box;

/// A context that also uniques integer types and values made of other values.
pub trait Composites: Interner {
    /// Gets a signless integer type.
    fn integer_type(&self, width: u32) -> Self::Type<'_>;
    /// Gets an array.
    fn array<'c>(&'c self, values: &[Self::Integer<'c>; 8]) -> impl Copy;
    /// Gets a dictionary, whose identity does not depend on the order of `entries`.
    fn dictionary<'c>(&'c self, entries: [(Self::String<'c>, Self::Integer<'c>); 4]) -> impl Copy;
}

/// Adds `array_hit`, `dictionary_hit` and `context_new`.
pub fn add<C: Composites>(suite: &mut Suite) {
    suite.add("array_hit", || {
        let ctx = C::default();
        let values = integers(&ctx);
        hit(|i| _ = black_box(ctx.array(values[i..].first_chunk().expect("there are eight to spare"))))
    });
    suite.add("dictionary_hit", || {
        let ctx = C::default();
        let (keys, values) = (["value", "align", "sym_name", "kind"].map(|key| ctx.string(key)), integers(&ctx));
        hit(|i| ctx.dictionary([0, 1, 2, 3].map(|k| (keys[k], values[i + k]))))
    });
    suite.add("context_new", || {
        const CONTEXTS: usize = 200;
        fastest(CONTEXTS, || time_each(0..CONTEXTS, |_| _ = black_box(C::default().integer_type(32))))
    });
}

fn integers<C: Interner>(ctx: &C) -> Vec<C::Integer<'_>> {
    (0..HOT + 8).map(|i| ctx.integer(inputs::integer(i))).collect()
}
