//! A derive above the macro, which the compiler expands first, gives one error for each declaration too.
#[irkind::dialect(name = "d", kinds(WordType, BoxType, FineType, RoundingAttr))]
struct D;

/// A word.
#[derive(Clone, Debug, PartialEq)]
// A comment.
#[irkind::type_def(dialect = D, mnemonic = "word")]
struct WordType { bits: u32 }

#[derive(std::hash::Hash)]
#[allow(dead_code)]
#[irkind::type_def(dialect = D, mnemonic = "box")]
struct BoxType<'c> { inner: irkind::Type<'c> }

#[derive(Clone, Copy, Debug, PartialOrd)]
#[irkind::attr_def(dialect = D, mnemonic = "rounding")]
enum Rounding { Up, Down }

// This derive is another item's, so it is no mistake.
#[derive(Clone)] struct Other; #[allow(dead_code)]
#[irkind::type_def(dialect = D, mnemonic = "fine")]
struct FineType;

fn main() {
    let ctx = irkind::Context::new();
    assert_eq!(WordType::get(&ctx, 8).bits(), 8);
    assert!(Rounding::Up < Rounding::Down);
}
