//! A kind is listed under a misspelled name.
#[irkind::dialect(name = "d", kinds(WordTyp))]
struct D;

#[irkind::type_def(dialect = D, mnemonic = "word")]
struct WordType;

fn main() {}
