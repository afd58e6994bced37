//! An `impl` for the erased lifetime alone could keep a handle for ever, so it does not count.
use irkind::{Owned, Type};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Spy<'c>(Type<'c>);

type Innocent<'c> = Owned<'c, Spy<'c>>;

#[derive(Clone, Copy, irkind::Param)]
#[param(no_text)]
struct Holder<'c>(Innocent<'c>);

fn main() {}
