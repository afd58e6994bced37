//! Builds the attributes of a convolution, prints them, and casts down and back.

use irkind::{Attribute, Context, Type, dyn_cast, isa};
use irkind_builtin::{
    ArrayAttr, DYNAMIC, DictionaryAttr, Float32Type, FunctionType, IntegerAttr, IntegerType, RankedTensorType,
    ShapedType, StringAttr, TypeAttr,
};

fn main() {
    // The context owns every value. Handles are one word, and borrow from it.
    let ctx = Context::new();

    let tensor = |shape: &[i64]| -> Type { RankedTensorType::get(&ctx, shape, Float32Type::get(&ctx)).into() };
    let (image, filter) = (tensor(&[DYNAMIC, 224, 224, 3]), tensor(&[7, 7, 3, 64]));
    let signature = FunctionType::get(&ctx, &[image, filter], &[tensor(&[DYNAMIC, 112, 112, 64])]);

    let integer = |value: i64| -> Attribute { IntegerAttr::get(&ctx, IntegerType::get(&ctx, 64), value).into() };
    let entry = |name, value| (StringAttr::get(&ctx, name), value);
    let conv = DictionaryAttr::get(
        &ctx,
        &[
            entry("name", StringAttr::get(&ctx, "conv1").into()),
            entry("strides", ArrayAttr::get(&ctx, &[2, 2].map(integer)).into()),
            entry("padding", ArrayAttr::get(&ctx, &[3, 3, 3, 3].map(integer)).into()),
            entry("signature", TypeAttr::get(&ctx, signature).into()),
        ],
    );
    println!("{conv}");

    // Down from `Attribute` to a kind, and back.
    let attr: Attribute = conv.lookup("name").expect("it was put there above");
    let name = dyn_cast::<StringAttr>(attr).expect("a name is a string");
    assert_eq!(name.as_str(), Some("conv1"));
    assert_eq!(Attribute::from(name), attr);
    assert!(!isa::<IntegerAttr>(attr));
    println!("{attr} is a {}", attr.descriptor().name());

    // Sideways, to an interface that several kinds have.
    let shaped = image.cast::<ShapedType>();
    assert_eq!(shaped.rank(), Some(4));
    println!("{image} holds {}", shaped.element_type());

    // Equal values are one value, however they were made, so comparing them is comparing words.
    assert_eq!(ctx.parse_attribute(&conv.to_string()), Ok(conv.into()));

    // No invalid value can exist.
    let error = IntegerAttr::try_get(&ctx, IntegerType::get(&ctx, 8), 300).unwrap_err();
    println!("{error}");
}
