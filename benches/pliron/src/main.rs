//! The workloads that pliron can express.
//!
//! Its attributes are boxed and not uniqued. The uniquing workloads therefore put them in its store for any value,
//! `Uniqued`, and the casting workloads read the boxes.

mod shaped;

use pliron::{
    attribute::Attribute,
    builtin::{
        attributes::{IntegerAttr, StringAttr},
        types::{FP32Type, IntegerType, Signedness},
    },
    context::Context,
    r#type::{TypeHandle, type_cast},
    uniqued_any::Uniqued,
    utils::apint::APInt,
};
use shaped::{MemRefType, ShapedType, TensorType, VectorType};
use std::{num::NonZero, process::ExitCode};
use workloads::{
    Suite,
    casting::{self, Casts},
    composite::{self, Composites},
    uniquing::{self, Interner, StringInterner},
};

fn main() -> ExitCode {
    let mut suite = Suite::default();
    uniquing::add::<Pliron>(&mut suite, "");
    composite::add::<Pliron>(&mut suite);
    casting::add::<Pliron>(&mut suite);
    suite.main()
}

#[derive(Default)]
struct Pliron(Context);

impl Pliron {
    #[inline]
    fn integer_attr(&self, value: i64) -> IntegerAttr {
        const WIDTH: NonZero<usize> = NonZero::new(64).unwrap();
        IntegerAttr::new(IntegerType::get(&self.0, 64, Signedness::Signless), APInt::from_i64(value, WIDTH))
    }

    #[inline]
    fn f32(&self) -> TypeHandle {
        FP32Type::get(&self.0).into()
    }
}

impl StringInterner for Pliron {
    type String<'c> = Uniqued<StringAttr>;

    #[inline]
    fn string(&self, text: &str) -> Uniqued<StringAttr> {
        Uniqued::new(&self.0, text.into())
    }
}

impl Interner for Pliron {
    type Integer<'c> = Uniqued<IntegerAttr>;
    type Type<'c> = TypeHandle;

    #[inline]
    fn integer(&self, value: i64) -> Uniqued<IntegerAttr> {
        Uniqued::new(&self.0, self.integer_attr(value))
    }

    #[inline]
    fn tensor(&self, shape: &[i64; 4]) -> TypeHandle {
        TensorType::get(&self.0, shape.to_vec(), self.f32()).into()
    }
}

impl Composites for Pliron {
    #[inline]
    fn integer_type(&self, width: u32) -> TypeHandle {
        IntegerType::get(&self.0, width, Signedness::Signless).into()
    }

    #[inline]
    fn array<'c>(&'c self, values: &[Self::Integer<'c>; 8]) -> impl Copy {
        Uniqued::new(&self.0, values.to_vec())
    }

    #[inline]
    fn dictionary<'c>(&'c self, mut entries: [(Self::String<'c>, Self::Integer<'c>); 4]) -> impl Copy {
        entries.sort_unstable_by_key(|(name, _)| name.get(&self.0).as_str());
        Uniqued::new(&self.0, entries.to_vec())
    }
}

impl Casts for Pliron {
    type Attribute<'c> = &'c dyn Attribute;

    fn string_attribute(&self, text: &str) -> &dyn Attribute {
        Box::leak(Box::new(StringAttr::from(text)))
    }

    fn integer_attribute(&self, value: i64) -> &dyn Attribute {
        Box::leak(Box::new(self.integer_attr(value)))
    }

    fn vector(&self, shape: &[i64; 1]) -> TypeHandle {
        VectorType::get(&self.0, shape.to_vec(), self.f32()).into()
    }

    fn memref(&self, shape: &[i64; 2]) -> TypeHandle {
        MemRefType::get(&self.0, shape.to_vec(), self.f32()).into()
    }

    #[inline]
    fn is_string(attr: Self::Attribute<'_>) -> bool {
        attr.is::<StringAttr>()
    }

    #[inline]
    fn string_len(attr: Self::Attribute<'_>) -> Option<usize> {
        attr.downcast_ref::<StringAttr>().map(|string| string.as_str().len())
    }

    #[inline]
    fn rank<'c>(&'c self, ty: Self::Type<'c>) -> Option<usize> {
        type_cast::<dyn ShapedType>(&*ty.deref(&self.0)).map(|shaped| shaped.shape().len())
    }
}
