//! An enum is listed in place of the kind that holds it.
#[irkind::dialect(name = "d", kinds(Rounding))]
struct D;

#[irkind::attr_def(dialect = D, mnemonic = "rounding")]
enum Rounding { Up, Down }

#[irkind::dialect(name = "e", kinds(Access))]
struct E;

#[irkind::type_def(dialect = E, mnemonic = "access", flags)]
enum Access { Read, Write }

fn main() {
    RoundingAttr::get(&irkind::Context::new(), Rounding::Up).to_string();
}
