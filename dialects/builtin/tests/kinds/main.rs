//! The builtin kinds other than elements, through the public API.

mod affine_api;
mod affine_limits;
mod affine_text;
mod floats;
mod integers;
mod spellings;

use irkind::Context;

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<irkind_builtin::Builtin>();
    ctx
}
