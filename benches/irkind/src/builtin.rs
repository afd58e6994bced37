//! The shared workloads' operations on the builtin dialect.

use irkind::{Attribute, Context, Type, dyn_cast, isa};
use irkind_builtin::{
    ArrayAttr, DictionaryAttr, Float32Type, IntegerAttr, IntegerType, MemRefType, RankedTensorType, ShapedType,
    StringAttr, VectorType,
};
use workloads::{
    casting::Casts,
    composite::Composites,
    uniquing::{Interner, StringInterner},
};

/// A context in which builtin kinds are made.
#[derive(Default)]
pub struct BuiltinKinds(pub Context);

impl StringInterner for BuiltinKinds {
    type String<'c> = StringAttr<'c>;

    #[inline]
    fn string(&self, text: &str) -> StringAttr<'_> {
        StringAttr::get(&self.0, text)
    }
}

impl Interner for BuiltinKinds {
    type Integer<'c> = Attribute<'c>;
    type Type<'c> = Type<'c>;

    #[inline]
    fn integer(&self, value: i64) -> Attribute<'_> {
        IntegerAttr::get(&self.0, IntegerType::get(&self.0, 64), value).into()
    }

    #[inline]
    fn tensor(&self, shape: &[i64; 4]) -> Type<'_> {
        RankedTensorType::get(&self.0, shape, Float32Type::get(&self.0)).into()
    }
}

impl Composites for BuiltinKinds {
    #[inline]
    fn integer_type(&self, width: u32) -> Type<'_> {
        IntegerType::get(&self.0, width).into()
    }

    #[inline]
    fn array<'c>(&'c self, values: &[Attribute<'c>; 8]) -> impl Copy {
        ArrayAttr::get(&self.0, values)
    }

    #[inline]
    fn dictionary<'c>(&'c self, entries: [(StringAttr<'c>, Attribute<'c>); 4]) -> impl Copy {
        DictionaryAttr::get(&self.0, &entries)
    }
}

impl Casts for BuiltinKinds {
    type Attribute<'c> = Attribute<'c>;

    fn string_attribute(&self, text: &str) -> Attribute<'_> {
        self.string(text).into()
    }

    fn integer_attribute(&self, value: i64) -> Attribute<'_> {
        self.integer(value)
    }

    fn vector(&self, shape: &[i64; 1]) -> Type<'_> {
        VectorType::get(&self.0, shape, Float32Type::get(&self.0)).into()
    }

    fn memref(&self, shape: &[i64; 2]) -> Type<'_> {
        MemRefType::get(&self.0, shape, Float32Type::get(&self.0)).into()
    }

    #[inline]
    fn is_string(attr: Attribute<'_>) -> bool {
        isa::<StringAttr>(attr)
    }

    #[inline]
    fn string_len(attr: Attribute<'_>) -> Option<usize> {
        dyn_cast::<StringAttr>(attr).map(|string| string.as_bytes().len())
    }

    #[inline]
    fn rank<'c>(&'c self, ty: Type<'c>) -> Option<usize> {
        dyn_cast::<ShapedType>(ty)?.shape().map(<[_]>::len)
    }
}
