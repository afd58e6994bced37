//! Declarations whose names shadow others, which the macros must not mistake for them.

use irkind::{Context, Type};
use irkind_builtin::*;

#[irkind::dialect(name = "toy", kinds(FunctionType, Option), attach(Typed for IndexType))]
struct Toy;

#[irkind::type_def(dialect = Toy, mnemonic = "fn", implements(Typed, ShapedType))]
struct FunctionType;

#[irkind::type_def(dialect = Toy, mnemonic = "option")]
struct Option<'c> {
    nested: &'c [Self],
}

/// `irkind_builtin::Typed` is the trait of an interface.
#[irkind::type_interface]
struct Typed;

#[irkind::type_interface]
struct ShapedType;

#[test]
fn a_declaration_may_shadow_a_glob_or_the_prelude() {
    let ctx = Context::new();
    let ty: Type = FunctionType::get(&ctx).into();
    assert!(ty.isa::<Typed>() && ty.isa::<ShapedType>() && !ty.isa::<irkind_builtin::ShapedType>());
    assert!(IndexType::get(&ctx).isa::<Typed>());
    assert_eq!(Option::get(&ctx, &[Option::get(&ctx, &[])]).to_string(), "!toy.option<[!toy.option<[]>]>");
}
