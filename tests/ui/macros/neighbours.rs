//! Formats that would be misread, for the types of their parameters.
use irkind::{Attribute, Param, Type};
use irkind_builtin::StringAttr;

#[derive(Clone, Copy, Param)]
#[param(format = "`<` $name (`:` $ty)? `>`")]
struct ColonAfterString<'c> { name: StringAttr<'c>, ty: Option<Type<'c>> }

#[derive(Clone, Copy, Param)]
#[param(format = "`<` $value `:` `kind` `>`")]
struct ColonAfterAttribute<'c>(Attribute<'c>);

#[irkind::flags]
enum Access { Read }

#[derive(Clone, Copy, Param)]
#[param(format = "`<` $a `|` $b `>`")]
struct BarAfterFlags { a: Access, b: u8 }

#[derive(Clone, Copy, Param)]
#[param(format = "`<` $value `:` `kind` `>`")]
struct ColonAfterInterface<'c>(irkind_builtin::TypedAttr<'c>);

#[derive(Clone, Copy, Param)]
#[param(format = "`<` (`x` $value^)? `>`")]
struct GroupWithoutDefault(u8);

fn main() {}
