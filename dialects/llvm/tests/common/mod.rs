//! What the tests share.

use irkind::Context;

pub fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<irkind_llvm::Llvm>();
    ctx
}
