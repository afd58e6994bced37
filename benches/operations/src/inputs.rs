//! The values that several groups work on.

use irkind::{Attribute, Context, Type};
use irkind_builtin::{
    Builtin, DictionaryAttr, Float32Type, FunctionType, IntegerAttr, RankedTensorType, StringAttr, TypeAttr,
};
use workloads::inputs::{mix, shape};

/// The number of items in a table that stays in the cache.
pub const FEW: usize = 1000;

/// The number of elements in a large constant.
pub const LARGE: usize = 1_000_000;

pub fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<Builtin>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

pub fn table<T>(count: usize, item: impl FnMut(usize) -> T) -> Vec<T> {
    (0..count).map(item).collect()
}

/// A word that looks random.
pub fn random(i: usize) -> u64 {
    mix(i + 1) as u64
}

/// A number from 0.5 to 4.5 that uses all the precision of an `f32`.
pub fn real(i: usize) -> f32 {
    (random(i) >> 40) as f32 / 4_194_304.0 + 0.5
}

pub fn integer(ctx: &Context, value: usize) -> Attribute<'_> {
    IntegerAttr::i64(ctx, value as i64).into()
}

pub fn tensor(ctx: &Context, i: usize) -> Type<'_> {
    RankedTensorType::get(ctx, &shape(i), Float32Type::get(ctx)).into()
}

/// `(tensor<..>, f32) -> tensor<..>`
pub fn signature(ctx: &Context, i: usize) -> Type<'_> {
    FunctionType::get(ctx, &[tensor(ctx, i), Float32Type::get(ctx).into()], &[tensor(ctx, i + 1)]).into()
}

/// The attributes of an operation: a number, a name and one of [`FEW`] signatures.
pub fn properties(ctx: &Context, i: usize) -> DictionaryAttr<'_> {
    let entries = [
        ("id", integer(ctx, i)),
        ("name", StringAttr::get(ctx, &format!("f{i}")).into()),
        ("type", TypeAttr::get(ctx, signature(ctx, random(i) as usize % FEW)).into()),
    ];
    DictionaryAttr::from_entries(ctx, entries).unwrap()
}

/// [`FEW`] types, each picked at random from `texts`, with a number from 1 to 50 for each `N`.
pub fn mixed_types<'c>(ctx: &'c Context, texts: &[&str]) -> Vec<Type<'c>> {
    table(FEW, |i| ctx.parse(&numbered(texts[random(i) as usize % texts.len()], i % 50)).unwrap())
}

/// `text` with `i + 1` for each `N`.
pub fn numbered(text: &str, i: usize) -> String {
    text.replace('N', &(i + 1).to_string())
}
