//! What is never registered does not compile.
use irkind_builtin::Typed;

#[irkind::dialect(name = "d", kinds(Listed))]
struct D;

#[irkind::attr_def(dialect = D, mnemonic = "listed")]
struct Listed;

#[irkind::attr_def(dialect = D, mnemonic = "forgotten")]
struct Forgotten;

impl<'c> Typed<'c> for Listed<'c> {
    fn ty(self) -> irkind::Type<'c> {
        irkind_builtin::NoneType::get(self.context()).into()
    }
}

fn main() {}
