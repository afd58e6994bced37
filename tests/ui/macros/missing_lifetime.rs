//! Each declaration lacks the context's lifetime somewhere.
use irkind::{Context, Param, Type};

#[irkind::dialect(name = "d", kinds(Undeclared, Unused, Neither, Itself, EitherAttr))]
struct D;

#[irkind::type_def(dialect = D, mnemonic = "undeclared")]
struct Undeclared { pointee: Type<'c>, name: &'c str }

#[irkind::type_def(dialect = D, mnemonic = "unused")]
struct Unused<'c> { types: &'c [Type] }

#[irkind::type_def(dialect = D, mnemonic = "neither")]
struct Neither { pointee: Type }

#[irkind::type_def(dialect = D, mnemonic = "itself")]
struct Itself { next: Option<Itself> }

#[irkind::attr_def(dialect = D, mnemonic = "either")]
enum Either { Some(Type<'c>), None }

#[derive(Clone, Copy, Param)]
struct DerivedUnused<'c>(&'c [Type]);

#[derive(Clone, Copy, Param)]
struct DerivedNeither(Type);

fn main() {
    let ctx = Context::new();
    let ty: Type = irkind_builtin::IndexType::get(&ctx).into();
    Undeclared::get(&ctx, ty, "").pointee();
    Unused::get(&ctx, &[ty]).types();
    Neither::get(&ctx, ty).pointee();
}
