//! A field whose type is no parameter gives one error, at that type.
use irkind::Param;

#[irkind::dialect(name = "d", kinds(Kind))]
struct D;

#[derive(Clone, Copy)]
struct Plain;

#[irkind::attr_def(dialect = D, mnemonic = "kind", format = "`<` struct(params) `>`")]
struct Kind { number: u8, plain: Plain }

#[derive(Clone, Copy, Param)]
struct Derived(Plain, u8);

fn main() {
    Kind::get(&irkind::Context::new(), 1, Plain).plain();
}
