//! Each declaration derives what its macro implements.
#[irkind::dialect(name = "d", kinds(WordType, RoundingAttr))]
struct D;

#[irkind::type_def(dialect = D, mnemonic = "word")]
#[derive(Clone, Debug, PartialEq)]
struct WordType { bits: u32 }

#[irkind::attr_def(dialect = D, mnemonic = "rounding")]
#[derive(std::fmt::Debug, PartialOrd, irkind::Param)]
enum Rounding { Up, Down }

#[irkind::flags]
#[derive(Clone, Copy)]
enum Access { Read, Write }

#[irkind::view(WordType, when = is_byte)]
#[derive(Hash)]
struct ByteType;

#[irkind::type_interface]
#[derive(Debug)]
struct ScalarType;

fn is_byte(word: WordType) -> bool {
    word.bits() == 8
}

fn main() {
    assert!(Rounding::Up < Rounding::Down);
}
