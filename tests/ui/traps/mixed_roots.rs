//! Attributes and types do not mix.
use irkind::{Context, dyn_cast};
use irkind_builtin::{IndexType, StringAttr};

fn main() {
    let ctx = Context::new();
    let _ = dyn_cast::<StringAttr>(IndexType::get(&ctx));
}
