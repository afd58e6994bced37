//! A supertype is abstract, and a parameter in an optional group can be left out.
#[irkind::dialect(name = "d", kinds(Child, Required))]
struct D;

#[irkind::type_def(dialect = D, mnemonic = "child", supertype = irkind_builtin::IndexType)]
struct Child;

#[irkind::type_def(dialect = D, mnemonic = "required", format = "(`<` $value^ `>`)?")]
struct Required(u8);

fn main() {}
