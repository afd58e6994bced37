//! One kind cannot pass off another's number as its own.
use irkind::{__private::*, AttrRoot};
use irkind_builtin::StringAttr;

struct Forger;

impl Declared for Forger {
    type Root = AttrRoot;

    fn slot() -> &'static Slot<Self, std::sync::Arc<Definition>> {
        <StringAttr<'static> as Declared>::slot()
    }

    fn declare() -> Declaration {
        <StringAttr<'static> as Declared>::declare()
    }
}

fn main() {}
