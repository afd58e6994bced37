//! Traits decide what is a parameter, whatever it is called.
#[irkind::dialect(name = "d", kinds(Kind))]
struct D;

#[allow(non_camel_case_types)]
type u128 = Vec<u8>;

#[irkind::type_def(dialect = D, mnemonic = "kind")]
struct Kind {
    width: u128,
}

fn main() {}
