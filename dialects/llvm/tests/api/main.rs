//! The dialect's tests, in one binary.

#[cfg(feature = "attributes")]
mod attributes;
mod depth;
mod layout;
mod layout_beside_mlir;
mod layout_string;
mod random;
mod structs;
mod text;
#[cfg(feature = "attributes")]
mod versions;

use irkind::Context;

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<irkind_llvm::Llvm>();
    ctx.load::<irkind_dlti::Dlti>();
    ctx
}
