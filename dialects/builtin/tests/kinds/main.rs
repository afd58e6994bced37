//! The builtin kinds other than elements, through the public API.

mod affine_api;
mod affine_limits;
mod affine_text;
mod affine_transforms;
mod arithmetic;
mod collections;
mod floats;
mod integers;
mod locations;
mod spellings;
mod types;

use irkind::Context;

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<irkind_builtin::Builtin>();
    ctx
}
