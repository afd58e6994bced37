//! A binding holds plain data in place of handles. Whatever it passes back gives a value or an error.

use irkind::{Attribute, Context, OpaqueRef, RefError, Type, TypeId};
use irkind_builtin::{ArrayAttr, IndexType, LocationAttr, StringAttr, TypedAttr, UnknownLoc};

fn main() -> Result<(), RefError> {
    let ctx = Context::new();
    let name = StringAttr::get(&ctx, "main");
    let reference = name.export();
    assert_eq!(name.export(), reference);

    println!("as its kind:      {}", ctx.resolve::<StringAttr>(reference)?);
    println!("as its root:      {}", ctx.resolve::<Attribute>(reference)?);
    println!("as an interface:  {}", ctx.resolve::<TypedAttr>(reference)?);
    println!("as a supertype:   {}", ctx.resolve::<LocationAttr>(UnknownLoc::get(&ctx).export())?);

    let other = Context::new();
    let foreign = StringAttr::get(&other, "main").export();
    let stale = StringAttr::get(&Context::new(), "main").export();
    let as_attribute = |reference| ctx.resolve::<Attribute>(reference).unwrap_err();
    let errors = [
        ctx.resolve::<ArrayAttr>(reference).unwrap_err(),
        as_attribute(IndexType::get(&ctx).export()),
        as_attribute(foreign),
        as_attribute(stale),
        as_attribute(OpaqueRef::NULL),
        as_attribute(OpaqueRef { index: reference.index + 1, ..reference }),
    ];
    errors.iter().for_each(|error| println!("refused:          {error}"));
    use RefError::*;
    assert!(matches!(errors, [WrongKind { .. }, WrongRoot { .. }, OtherContext, DroppedContext, Null, Garbage]));

    // A binding can check a call before it has a value, from two ids.
    let string = TypeId::of::<StringAttr>();
    assert!(ctx.is_subtype(string, TypeId::of::<Attribute>()) && ctx.is_subtype(string, TypeId::of::<TypedAttr>()));
    assert!(!ctx.is_subtype(string, TypeId::of::<Type>()));
    Ok(())
}
