//! The C ABI with a dialect of your own. In your own package this file is `src/lib.rs`, with
//! `crate-type = ["cdylib"]` and dependencies on `irkind` and `irkind-c`. `toy.c` calls it.

use irkind::Type;

/// The dialect.
#[irkind::dialect(name = "toy", kinds(PointerType))]
pub struct Toy;

/// `!toy.ptr<i8>`
#[irkind::type_def(dialect = Toy, mnemonic = "ptr")]
pub struct PointerType<'c> {
    pointee: Type<'c>,
}

irkind_c::export_dialects!(toy: Toy);
