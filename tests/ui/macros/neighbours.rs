//! Formats that would be misread, for the types of their parameters.
use irkind::{Attribute, Param, Type};
use irkind_builtin::StringAttr;

#[derive(Clone, Copy, Param)]
#[param(format = "`<` $name (`:` $ty)? `>`")]
struct ColonAfterString<'c> { name: StringAttr<'c>, ty: Option<Type<'c>> }

#[derive(Clone, Copy, Param)]
#[param(format = "`<` $value `:` `kind` `>`")]
struct ColonAfterAttribute<'c>(Attribute<'c>);

#[derive(Clone, Copy, Param)]
#[param(format = "`<` $a `` $b `>`")]
struct TwoNumbers { a: u8, b: u8 }

#[derive(Clone, Copy, Param)]
#[param(format = "`<` `x` `` $value `>`")]
struct WordThenNumber(u8);

#[derive(Clone, Copy, Param)]
#[param(format = "`<` (`[` $a `]`)? $b `>`")]
struct GroupLikeASlice<'c> { a: Option<u8>, b: &'c [u8] }

#[derive(Clone, Copy, Param)]
#[param(format = "`<` list($value) `(` `)` `>`")]
struct EndLikeAnItem<'c>(&'c [Type<'c>]);

#[irkind::flags]
enum Access { Read }

#[derive(Clone, Copy, Param)]
#[param(format = "`<` $a `|` $b `>`")]
struct BarAfterFlags { a: Access, b: u8 }

#[derive(Clone, Copy, Param)]
#[param(format = "$a (`/` $b)?")]
struct Ratio { a: u8, b: Option<u8> }

#[derive(Clone, Copy, Param)]
#[param(format = "`<` $a `/` $b `>`")]
struct SlashAfterRatio { a: Ratio, b: u8 }

#[derive(Clone, Copy, Param)]
#[param(format = "`<` $value `:` `kind` `>`")]
struct ColonAfterInterface<'c>(irkind_builtin::TypedAttr<'c>);

fn main() {}
