//! What the tests share.

use irkind::{AnyHandle, Context};
use std::{
    fmt::Display,
    panic::{AssertUnwindSafe, catch_unwind},
};

/// A context with `builtin` and `toy` loaded.
pub fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<crate::toy::Toy>();
    ctx
}

/// `text` prints as `expected`, and that parses back to the same handle.
#[track_caller]
pub fn check(ctx: &Context, text: &str, expected: &str) {
    let value: AnyHandle = ctx.parse(text).unwrap();
    assert_eq!(value.to_string(), expected);
    assert_eq!(ctx.parse(expected), Ok(value));
}

/// `outcome` is an error whose message has `part` in it.
#[track_caller]
pub fn check_error<T>(outcome: Result<T, impl Display>, part: &str) {
    let message = outcome.err().expect("it should have failed").to_string();
    assert!(message.contains(part), "`{part}` is not in: {message}");
}

/// The message that `work` panics with, as an error.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| match payload.downcast::<String>() {
        Ok(message) => *message,
        Err(payload) => payload.downcast_ref::<&str>().unwrap().to_string(),
    })
}

/// Runs `work` on the 2 MiB stack that the limits are stated for.
pub fn on_small_stack(work: impl FnOnce() + Send) {
    std::thread::scope(|scope| {
        std::thread::Builder::new().stack_size(2 << 20).spawn_scoped(scope, work).unwrap();
    });
}
