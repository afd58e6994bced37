//! Vectors.

use super::shape::{Shape, parse_scalable_sizes, print_scalable_sizes};
use crate::{Builtin, MemRefElementType, Shaped, ShapedType, VectorElementType};
use irkind::{Context, Error, ParseError, Parser, Printer, Result, Type, ensure};
use smallvec::SmallVec;
use std::iter;

/// A vector: `vector<4x[8]xf32>`. A size in brackets is scalable: the target multiplies it by a constant.
#[irkind::type_def(dialect = Builtin, mnemonic = "vector", build = build, verify = verify,
                   unprefixed, print = print, parse = parse, implements(ShapedType, MemRefElementType))]
pub struct VectorType<'c> {
    /// The size of each dimension, at least 1.
    shape: &'c [i64],
    /// A [`VectorElementType`].
    element_type: Type<'c>,
    /// Whether each dimension is scalable. It is empty if none is.
    #[default(&[])]
    scalable: &'c [bool],
}

impl VectorType<'_> {
    /// Whether any dimension is scalable.
    ///
    /// ```
    /// # let ctx = irkind::Context::new();
    /// # ctx.load::<irkind_builtin::Builtin>();
    /// let is_scalable = |text| ctx.parse::<irkind_builtin::VectorType>(text).unwrap().is_scalable();
    /// assert!(is_scalable("vector<2x[4]xi8>") && !is_scalable("vector<2x4xi8>"));
    /// ```
    pub fn is_scalable(self) -> bool {
        !self.scalable().is_empty()
    }
}

/// Drops flags that are all `false`, so that a fixed vector has one form.
#[inline]
fn build<'c>(
    _: &'c Context,
    vector: VectorTypeParams,
    make: impl FnOnce(VectorTypeParams) -> Result<VectorType<'c>>,
) -> Result<VectorType<'c>> {
    let is_fixed = vector.scalable.len() == vector.shape.len() && !vector.scalable.contains(&true);
    make(VectorTypeParams { scalable: if is_fixed { &[] } else { vector.scalable }, ..vector })
}

fn verify(_: &Context, VectorTypeParams { shape, element_type, scalable }: VectorTypeParams) -> Result<()> {
    ensure!(element_type.isa::<VectorElementType>(), "`{element_type:?}` cannot be the element of a vector");
    ensure!(shape.iter().all(|&size| size > 0), "the sizes of a vector must be static and at least 1");
    let (flags, rank) = (scalable.len(), shape.len());
    ensure!(flags == 0 || flags == rank, "there are {flags} scalable flags for {rank} dimensions");
    ensure!(flags == 0 || scalable.contains(&true), "a vector with no scalable dimension has no flags");
    Ok(())
}

impl<'c> Shaped<'c> for VectorType<'c> {
    #[inline]
    fn element_type(self) -> Type<'c> {
        self.element_type()
    }

    #[inline]
    fn shape(self) -> Option<&'c [i64]> {
        Some(self.shape())
    }

    fn reshaped(self, shape: Option<&[i64]>, element_type: Type<'c>) -> Result<Type<'c>> {
        let shape = shape.ok_or_else(|| Error::new("a vector cannot be unranked"))?;
        Self::try_get_with(self.context(), shape, element_type, self.scalable()).map(Type::from)
    }
}

fn print<'a>(vector: VectorType<'a>, printer: &mut Printer<'a>) {
    printer.write("vector<");
    let flags = vector.scalable().iter().copied().chain(iter::repeat(false));
    print_scalable_sizes(printer, vector.shape().iter().copied().zip(flags));
    printer.print(vector.element_type());
    printer.write(">");
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<VectorType<'a>, ParseError> {
    parser.expect("vector")?;
    parser.expect("<")?;
    let (mut shape, mut scalable) = (Shape::new(), SmallVec::<[bool; 16]>::new());
    parse_scalable_sizes(parser, |size, is_scalable| {
        shape.push(size);
        scalable.push(is_scalable);
    })?;
    let element_type: Type<'a> = parser.parse()?;
    parser.expect(">")?;
    Ok(VectorType::try_get_with(parser.context(), &shape, element_type, &scalable)?)
}
