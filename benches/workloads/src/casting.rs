//! Testing kinds, casting, and calling through an interface.

use crate::{
    Suite,
    composite::Composites,
    inputs::{self, MANY, mix},
    measure::{fastest, time_each},
};
use std::hint::black_box;

/// A context whose values can be held with their kinds erased.
pub trait Casts: Composites {
    /// A handle to any attribute.
    type Attribute<'c>: Copy;

    /// A string as an attribute.
    fn string_attribute(&self, text: &str) -> Self::Attribute<'_>;
    /// An integer as an attribute.
    fn integer_attribute(&self, value: i64) -> Self::Attribute<'_>;
    /// Gets a vector of `f32`.
    fn vector(&self, shape: &[i64; 1]) -> Self::Type<'_>;
    /// Gets a memref of `f32`.
    fn memref(&self, shape: &[i64; 2]) -> Self::Type<'_>;

    /// Whether `attr` is a string.
    fn is_string(attr: Self::Attribute<'_>) -> bool;
    /// The length of `attr`, if it is a string.
    fn string_len(attr: Self::Attribute<'_>) -> Option<usize>;
    /// The length of the shape of `ty`, if it is a shaped type.
    fn rank<'c>(&'c self, ty: Self::Type<'c>) -> Option<usize>;
}

/// The number of handles in a scan that stays in the cache.
const FEW: usize = 1024;

/// Adds `isa_hot`, `isa_cold`, `dyn_cast_hot` and `interface_call`.
pub fn add<C: Casts>(suite: &mut Suite) {
    suite.add("isa_hot", || scan(&attributes(&C::default(), FEW, 256), |attr| C::is_string(attr).into()));
    suite.add("isa_cold", || scan(&attributes(&C::default(), MANY, MANY), |attr| C::is_string(attr).into()));
    suite.add("dyn_cast_hot", || scan(&attributes(&C::default(), FEW, 256), |attr| C::string_len(attr).unwrap_or(0)));
    suite.add("interface_call", || {
        let ctx = C::default();
        scan(&shaped_and_other_types(&ctx), |ty| ctx.rank(ty).unwrap_or(0))
    });
}

/// Tensors, vectors, memrefs and integer types in a random order.
pub fn shaped_and_other_types<C: Casts>(ctx: &C) -> Vec<C::Type<'_>> {
    (0..FEW)
        .map(|i| match (mix(i) % 4, i % 64 + 1) {
            (0, n) => ctx.tensor(&inputs::shape(n)),
            (1, n) => ctx.vector(&[n as i64]),
            (2, n) => ctx.memref(&[n as i64; 2]),
            (_, n) => ctx.integer_type(n as u32),
        })
        .collect()
}

/// `count` attributes, drawn at random from `distinct` of which half are strings.
fn attributes<C: Casts>(ctx: &C, count: usize, distinct: usize) -> Vec<C::Attribute<'_>> {
    let names = inputs::names(distinct);
    let make = |i: usize| if i % 2 == 1 { ctx.string_attribute(&names[i]) } else { ctx.integer_attribute(i as i64) };
    let made: Vec<_> = (0..distinct).map(make).collect();
    (0..count).map(|i| made[mix(i) % distinct]).collect()
}

/// Nanoseconds per call of `visit`, which is 0 for an item that is not what it looks for.
pub fn scan<T: Copy>(items: &[T], visit: impl Fn(T) -> usize) -> f64 {
    let laps = 4 * MANY / items.len();
    let lap = |_| black_box(items).iter().map(|&item| visit(item)).sum::<usize>();
    assert_ne!(lap(0), 0, "no cast succeeds");
    fastest(laps * items.len(), || time_each(0..laps, lap))
}
