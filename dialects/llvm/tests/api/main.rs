//! The dialect's tests, in one binary.

#[cfg(feature = "attributes")]
mod attributes;
mod depth;
mod layout;
mod layout_beside_mlir;
mod random;
mod structs;
mod text;

use irkind::Context;

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<irkind_llvm::Llvm>();
    ctx.load::<irkind_dlti::Dlti>();
    ctx
}
