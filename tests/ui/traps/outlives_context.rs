//! A handle borrows its context, and so does all that is read from it.
use irkind::Context;
use irkind_builtin::StringAttr;

fn main() {
    let ctx = Context::new();
    let bytes = StringAttr::get(&ctx, "a").as_bytes();
    drop(ctx);
    println!("{bytes:?}");
}
