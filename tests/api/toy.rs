//! A dialect for the tests to use.

use irkind::{Context, Result, Type, ensure};
use irkind_builtin::{Builtin, FunctionType, NoneType};

#[irkind::dialect(name = "toy", depends(Builtin), kinds(PointerType, PairType, StructType))]
pub struct Toy;

#[irkind::type_def(dialect = Toy, mnemonic = "ptr", verify = verify_pointer, format = "`<` $pointee (`,` $space^)? `>`")]
pub struct PointerType<'c> {
    pointee: Type<'c>,
    #[default(0)]
    space: u32,
}

fn verify_pointer(_: &Context, ptr: PointerTypeParams) -> Result<()> {
    ensure!(!ptr.pointee.isa::<FunctionType>(), "cannot point to `{:?}`", ptr.pointee);
    Ok(())
}

#[irkind::type_def(dialect = Toy, mnemonic = "pair")]
pub struct PairType<'c>(Type<'c>, Type<'c>);

#[irkind::type_def(dialect = Toy, mnemonic = "struct", verify_body = verify_fields)]
pub struct StructType<'c> {
    name: &'c str,
    #[body]
    fields: &'c [Type<'c>],
}

fn verify_fields(_: StructType, fields: &[Type]) -> Result<()> {
    ensure!(!fields.iter().any(|field| field.isa::<NoneType>()), "a field cannot be `none`");
    Ok(())
}
