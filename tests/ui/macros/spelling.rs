//! Each declaration has one option, or one name, in the wrong form.
#[irkind::dialect(name = "d", kinds(Quoted, Bare, NoList, WrongDefault, OtherLifetime, Static))]
struct D;

#[irkind::type_def(dialect = "D", mnemonic = "quoted")]
struct Quoted;

#[irkind::type_def(dialect = D, mnemonic = bare)]
struct Bare;

#[irkind::type_def(dialect = D, mnemonic = "no_list", implements = irkind_builtin::ShapedType)]
struct NoList;

#[irkind::type_def(dialect = D, mnemonic = "wrong_default")]
struct WrongDefault { #[default("one")] align: u8 }

#[irkind::type_def(dialect = D, mnemonic = "other_lifetime")]
struct OtherLifetime<'c> { pointee: irkind::Type<'a> }

#[irkind::type_def(dialect = D, mnemonic = "static")]
struct Static { name: &'static str }

#[irkind::dialect(name = "twice", kinds(Static, Static))]
struct Twice;

#[irkind::dialect(name = "generic", kinds(Static<'c>))]
struct Generic;

#[derive(Clone, Copy, irkind::Param)]
#[param(keywords = "upper")]
enum Case { A }

#[irkind::attr_def(dialect = D, mnemonic = "open", format = "struct($first,) $last")]
struct Open { first: u8, last: u8 }

fn main() {}
