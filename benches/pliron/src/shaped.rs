//! Shaped types and their interface, which pliron's builtin dialect lacks.

use pliron::{
    context::Context,
    derive::{pliron_type, type_interface, type_interface_impl},
    result::Result,
    r#type::{Type, TypeHandle},
};

/// A type with a shape.
#[type_interface]
pub trait ShapedType {
    /// The size of each dimension.
    fn shape(&self) -> &[i64];

    /// Accepts every type.
    fn verify(_: &dyn Type, _: &Context) -> Result<()>
    where
        Self: Sized,
    {
        Ok(())
    }
}

macro_rules! shaped_type {
    ($name:ident, $text:literal) => {
        #[pliron_type(name = $text, format = "vec($shape, Char(`x`)) $element", generate_get = true, verifier = "succ")]
        #[derive(Debug, PartialEq, Eq, Hash)]
        pub struct $name {
            shape: Vec<i64>,
            element: TypeHandle,
        }

        #[type_interface_impl]
        impl ShapedType for $name {
            fn shape(&self) -> &[i64] {
                &self.shape
            }
        }
    };
}

shaped_type!(TensorType, "bench.tensor");
shaped_type!(VectorType, "bench.vector");
shaped_type!(MemRefType, "bench.memref");
