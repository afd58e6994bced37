//! Two types have one mnemonic. An attribute may share it with a type.
#[irkind::dialect(name = "d", kinds(PointerAttr, PointerType, ReferenceType))]
struct D;

#[irkind::attr_def(dialect = D, mnemonic = "ptr")]
struct PointerAttr;

#[irkind::type_def(dialect = D, mnemonic = "ptr")]
struct PointerType;

#[irkind::type_def(dialect = D, mnemonic = "ptr", abstract)]
struct ReferenceType;

fn main() {}
