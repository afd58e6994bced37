//! A context is shared between threads, so it cannot own what is not.
use irkind::{Owned, Param};

fn param<'c, T: Param<'c>>() {}

fn main() {
    param::<Owned<'static, std::rc::Rc<u8>>>();
}
