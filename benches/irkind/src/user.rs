//! Twins of three builtin kinds, declared as a user would declare them.

use irkind::{Attribute, Context, Result, Type, ensure};
use irkind_builtin::{Builtin, DYNAMIC, Float32Type, IntegerType, VectorElementType};
use workloads::uniquing::{Interner, StringInterner};

/// A context in which the twins are made.
#[derive(Default)]
pub struct UserKinds(Context);

#[irkind::dialect(name = "user", kinds(NameAttr, CountAttr, GridType), depends(Builtin))]
pub struct User;

#[irkind::attr_def(dialect = User, mnemonic = "name")]
pub struct NameAttr<'c> {
    value: &'c str,
}

#[irkind::attr_def(dialect = User, mnemonic = "count", verify = verify_count)]
pub struct CountAttr<'c> {
    ty: Type<'c>,
    value: i64,
}

#[irkind::type_def(dialect = User, mnemonic = "grid", verify = verify_grid)]
pub struct GridType<'c> {
    shape: &'c [i64],
    element_type: Type<'c>,
    #[default(None)]
    encoding: Option<Attribute<'c>>,
}

fn verify_count(_: &Context, count: CountAttrParams) -> Result<()> {
    ensure!(count.ty.isa::<IntegerType>(), "a count's type must be an integer");
    Ok(())
}

fn verify_grid(_: &Context, grid: GridTypeParams) -> Result<()> {
    ensure!(grid.shape.iter().all(|&size| size >= 0 || size == DYNAMIC), "a size cannot be negative");
    ensure!(grid.element_type.isa::<VectorElementType>(), "a grid's elements must be scalars");
    Ok(())
}

impl StringInterner for UserKinds {
    type String<'c> = NameAttr<'c>;

    #[inline]
    fn string(&self, text: &str) -> NameAttr<'_> {
        NameAttr::get(&self.0, text)
    }
}

impl Interner for UserKinds {
    type Integer<'c> = Attribute<'c>;
    type Type<'c> = Type<'c>;

    #[inline]
    fn integer(&self, value: i64) -> Attribute<'_> {
        CountAttr::get(&self.0, IntegerType::get(&self.0, 64), value).into()
    }

    #[inline]
    fn tensor(&self, shape: &[i64; 4]) -> Type<'_> {
        GridType::get(&self.0, shape, Float32Type::get(&self.0)).into()
    }
}
