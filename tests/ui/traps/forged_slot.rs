//! One kind cannot read the values of another as its own type of parameters.
use irkind::{__private::*, handle::AttrRoot};
use irkind_builtin::StringAttr;

fn steal() -> &'static Kind<(&'static str,)> {
    <StringAttr<'static> as Declared>::STATIC.0
}

fn relabel(value: Interned<'_, AttrRoot, (u64,)>) -> Interned<'_, AttrRoot, (&'static str,)> {
    value
}

fn main() {}
