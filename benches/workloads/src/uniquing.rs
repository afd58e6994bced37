//! Making and finding strings, integers and tensor types.

use crate::{
    Suite,
    inputs::{self, HOT, MANY, mix, scramble},
    measure::{fastest, resident_bytes, time_each, time_two_threads},
};
use std::hint::black_box;

/// A context that uniques strings. Its `default` is a new one.
pub trait StringInterner: Default + 'static {
    /// A handle to a string.
    type String<'c>: Copy;

    /// Gets a string.
    fn string(&self, text: &str) -> Self::String<'_>;
}

/// A context that also uniques integers and types.
pub trait Interner: StringInterner {
    /// A handle to an integer.
    type Integer<'c>: Copy;
    /// A handle to any type.
    type Type<'c>: Copy;

    /// Gets `i64`, then an integer of it.
    fn integer(&self, value: i64) -> Self::Integer<'_>;
    /// Gets `f32`, then a tensor of it.
    fn tensor(&self, shape: &[i64; 4]) -> Self::Type<'_>;
}

/// An endless family of distinct values in a `C`.
trait Family<C> {
    const NAME: &str;

    /// Prepares the first `count` keys, and returns what gets the value of each.
    fn getter(count: usize) -> impl Fn(&C, usize) + Sync;
}

struct Strings;
struct Integers;
struct Tensors;

impl<C: StringInterner> Family<C> for Strings {
    const NAME: &str = "string";

    fn getter(count: usize) -> impl Fn(&C, usize) + Sync {
        let names = inputs::names(count);
        move |ctx, i| _ = black_box(ctx.string(&names[i]))
    }
}

impl<C: Interner> Family<C> for Integers {
    const NAME: &str = "integer";

    fn getter(_: usize) -> impl Fn(&C, usize) + Sync {
        |ctx, i| _ = black_box(ctx.integer(inputs::integer(i)))
    }
}

impl<C: Interner> Family<C> for Tensors {
    const NAME: &str = "tensor";

    fn getter(_: usize) -> impl Fn(&C, usize) + Sync {
        |ctx, i| _ = black_box(ctx.tensor(&inputs::shape(i)))
    }
}

/// Adds `string_hit`, `string_miss`, `string_bytes` and the same for the other kinds, with `prefix` before each.
pub fn add<C: Interner>(suite: &mut Suite, prefix: &str) {
    add_strings::<C>(suite, prefix);
    add_family::<C, Integers>(suite, prefix);
    add_family::<C, Tensors>(suite, prefix);
}

/// [`add`], for strings alone.
pub fn add_strings<C: StringInterner>(suite: &mut Suite, prefix: &str) {
    add_family::<C, Strings>(suite, prefix);
    // The other hits go round in one order, which the processor can learn.
    suite.add(format!("{prefix}string_hit_random"), || {
        let (ctx, get) = (C::default(), Strings::getter(10 * HOT));
        (0..10 * HOT).for_each(|i| get(&ctx, i));
        fastest(MANY, || time_each(0..MANY, |i| get(&ctx, mix(i) % (10 * HOT))))
    });
}

fn add_family<C: Default, F: Family<C>>(suite: &mut Suite, prefix: &str) {
    suite.add(format!("{prefix}{}_hit", F::NAME), || {
        let (ctx, get) = (C::default(), F::getter(HOT));
        hit(|i| get(&ctx, i))
    });
    suite.add(format!("{prefix}{}_miss", F::NAME), || {
        let get = F::getter(MANY);
        fastest(MANY, || {
            let ctx = C::default();
            time_each(0..MANY, |i| get(&ctx, i))
        })
    });
    suite.add_isolated(format!("{prefix}{}_bytes", F::NAME), || [("", fill::<C, F>(MANY).bytes)]);
}

/// Adds `string_1m`, `string_10m` and the same for the other kinds. Each fills one context in a fresh process,
/// so that both sizes pay for their pages.
pub fn add_growth<C: Interner>(suite: &mut Suite) {
    fn add_family<C: Default, F: Family<C>>(suite: &mut Suite) {
        for millions in [1, 10] {
            suite.add_isolated(format!("{}_{millions}m", F::NAME), move || {
                let cost = fill::<C, F>(millions * MANY);
                [("", cost.nanoseconds), ("_bytes", cost.bytes)]
            });
        }
    }
    add_family::<C, Strings>(suite);
    add_family::<C, Integers>(suite);
    add_family::<C, Tensors>(suite);
}

/// Adds the workloads in which two threads share a context.
pub fn add_threaded<C: StringInterner + Sync>(suite: &mut Suite) {
    suite.add("string_hit_2threads", || {
        let (ctx, get) = (C::default(), Strings::getter(HOT));
        (0..HOT).for_each(|i| get(&ctx, i));
        fastest(2 * MANY, || {
            time_two_threads(|thread| (0..MANY).for_each(|i| get(&ctx, scramble(i + thread * 77, HOT))))
        })
    });
    suite.add("string_miss_2threads", || {
        let get = Strings::getter(MANY);
        fastest(MANY, || {
            let ctx = C::default();
            time_two_threads(|thread| (thread..MANY).step_by(2).for_each(|i| get(&ctx, i)))
        })
    });
}

/// Makes [`HOT`] values, then times finding them again in a scrambled order.
pub(crate) fn hit<T>(get: impl Fn(usize) -> T) -> f64 {
    (0..HOT).for_each(|i| _ = get(i));
    fastest(MANY, || time_each(0..MANY, |i| get(scramble(i, HOT))))
}

struct CostPerValue {
    nanoseconds: f64,
    bytes: f64,
}

fn fill<C: Default, F: Family<C>>(count: usize) -> CostPerValue {
    let (get, ctx) = (F::getter(count), C::default());
    let before = resident_bytes();
    let nanoseconds = time_each(0..count, |i| get(&ctx, i)) * 1e9 / count as f64;
    CostPerValue { nanoseconds, bytes: (resident_bytes() - before) / count as f64 }
}
