//! References to memory, ranked and unranked.

use super::shape::{Shape, parse_shape, print_shape, verify_shape};
use crate::{
    BaseMemRefType, Builtin, IntegerAttr, MemRefElementType, MemRefLayoutAttr, MemorySpaceAttr, OpaqueAttr, PtrLike,
    PtrLikeType, Shaped, ShapedType, number::print_elided, syntax::parse_member,
};
use irkind::{Attribute, Context, ParseError, Parser, Printer, Result, Type, ensure};

/// A reference to memory whose rank is known: `memref<4x?xf32, strided<[?, 1]>, 3>`.
#[irkind::type_def(dialect = Builtin, mnemonic = "memref", build = build_ranked, verify = verify_ranked,
                   unprefixed, print = print_ranked, parse = parse_member,
                   supertype = BaseMemRefType, implements(ShapedType, PtrLikeType))]
pub struct MemRefType<'c> {
    /// The size of each dimension, which may be [`DYNAMIC`](crate::DYNAMIC).
    shape: &'c [i64],
    /// A [`MemRefElementType`].
    element_type: Type<'c>,
    /// A [`MemRefLayoutAttr`], or `None` for the identity. An opaque attribute is allowed only if there is a memory
    /// space too, because the text of a lone opaque attribute reads as the memory space.
    #[default(None)]
    layout: Option<Attribute<'c>>,
    /// Any attribute but a layout, or `None` for the default space. The integer zero becomes `None`.
    #[default(None)]
    memory_space: Option<Attribute<'c>>,
}

/// A reference to memory of any rank: `memref<*xf32, 3>`.
#[irkind::type_def(dialect = Builtin, mnemonic = "unranked_memref", build = build_unranked, verify = verify_unranked,
                   unprefixed, print = print_unranked, parse = parse_member,
                   supertype = BaseMemRefType, implements(ShapedType, PtrLikeType))]
pub struct UnrankedMemRefType<'c> {
    /// A [`MemRefElementType`].
    element_type: Type<'c>,
    /// As for [`MemRefType::memory_space`].
    #[default(None)]
    memory_space: Option<Attribute<'c>>,
}

#[inline]
fn unless_default(space: Option<Attribute<'_>>) -> Option<Attribute<'_>> {
    space.filter(|space| !space.dyn_cast::<IntegerAttr>().is_some_and(IntegerAttr::is_zero))
}

/// Turns the identity layout and the default memory space into `None`, so that each has one form.
#[inline]
fn build_ranked<'c>(
    _: &'c Context,
    memref: MemRefTypeParams,
    make: impl FnOnce(MemRefTypeParams) -> Result<MemRefType<'c>>,
) -> Result<MemRefType<'c>> {
    let mut layout = memref.layout;
    if let Some(identity) =
        layout.and_then(Attribute::dyn_cast::<MemRefLayoutAttr>).filter(|layout| layout.is_identity())
    {
        identity.verify_layout(memref.shape)?;
        layout = None;
    }
    make(MemRefTypeParams { layout, memory_space: unless_default(memref.memory_space), ..memref })
}

#[inline]
fn build_unranked<'c>(
    _: &'c Context,
    memref: UnrankedMemRefTypeParams,
    make: impl FnOnce(UnrankedMemRefTypeParams) -> Result<UnrankedMemRefType<'c>>,
) -> Result<UnrankedMemRefType<'c>> {
    make(UnrankedMemRefTypeParams { memory_space: unless_default(memref.memory_space), ..memref })
}

fn verify<'a>(shape: Option<&[i64]>, element_type: Type<'a>, space: Option<Attribute<'a>>) -> Result<()> {
    ensure!(element_type.isa::<MemRefElementType>(), "`{element_type:?}` cannot be the element of a memref");
    let Some(space) = space else { return Ok(()) };
    ensure!(!space.isa::<MemRefLayoutAttr>(), "`{space:?}` is a layout, so it cannot be a memory space");
    ensure!(unless_default(Some(space)).is_some(), "the default memory space is `None`, not `{space:?}`");
    space.dyn_cast::<MemorySpaceAttr>().map_or(Ok(()), |space| space.verify_memref(shape, element_type))
}

fn verify_ranked(_: &Context, memref: MemRefTypeParams) -> Result<()> {
    verify_shape(memref.shape)?;
    if let Some(layout) = memref.layout.filter(|layout| !(layout.isa::<OpaqueAttr>() && memref.memory_space.is_some()))
    {
        let layout = layout.require::<MemRefLayoutAttr>()?;
        layout.verify_layout(memref.shape)?;
        ensure!(!layout.is_identity(), "the identity layout is `None`, not `{layout:?}`");
    }
    verify(Some(memref.shape), memref.element_type, memref.memory_space)
}

fn verify_unranked(_: &Context, memref: UnrankedMemRefTypeParams) -> Result<()> {
    verify(None, memref.element_type, memref.memory_space)
}

/// The ranked memref of these parameters, or with no `shape` the unranked one.
fn memref<'c>(
    ctx: &'c Context,
    shape: Option<&[i64]>,
    element_type: Type<'c>,
    [layout, space]: [Option<Attribute<'c>>; 2],
) -> Result<Type<'c>> {
    let Some(shape) = shape else {
        ensure!(layout.is_none(), "an unranked memref cannot have a layout");
        return UnrankedMemRefType::try_get_with(ctx, element_type, space).map(Type::from);
    };
    MemRefType::try_get_with(ctx, shape, element_type, layout, space).map(Type::from)
}

impl<'c> Shaped<'c> for MemRefType<'c> {
    #[inline]
    fn element_type(self) -> Type<'c> {
        self.element_type()
    }

    #[inline]
    fn shape(self) -> Option<&'c [i64]> {
        Some(self.shape())
    }

    fn reshaped(self, shape: Option<&[i64]>, element_type: Type<'c>) -> Result<Type<'c>> {
        memref(self.context(), shape, element_type, [self.layout(), self.memory_space()])
    }
}

impl<'c> Shaped<'c> for UnrankedMemRefType<'c> {
    fn element_type(self) -> Type<'c> {
        self.element_type()
    }

    fn shape(self) -> Option<&'c [i64]> {
        None
    }

    fn reshaped(self, shape: Option<&[i64]>, element_type: Type<'c>) -> Result<Type<'c>> {
        memref(self.context(), shape, element_type, [None, self.memory_space()])
    }
}

impl<'c> PtrLike<'c> for MemRefType<'c> {
    fn memory_space(self) -> Option<Attribute<'c>> {
        self.memory_space()
    }

    fn pointee_type(self) -> Option<Type<'c>> {
        Some(self.element_type())
    }

    fn has_ptr_metadata(self) -> bool {
        true
    }

    fn retargeted(self, space: Option<Attribute<'c>>, pointee: Option<Type<'c>>) -> Result<Type<'c>> {
        memref(self.context(), Some(self.shape()), pointee.unwrap_or(self.element_type()), [self.layout(), space])
    }
}

impl<'c> PtrLike<'c> for UnrankedMemRefType<'c> {
    fn memory_space(self) -> Option<Attribute<'c>> {
        self.memory_space()
    }

    fn pointee_type(self) -> Option<Type<'c>> {
        Some(self.element_type())
    }

    fn has_ptr_metadata(self) -> bool {
        true
    }

    fn retargeted(self, space: Option<Attribute<'c>>, pointee: Option<Type<'c>>) -> Result<Type<'c>> {
        memref(self.context(), None, pointee.unwrap_or(self.element_type()), [None, space])
    }
}

fn print<'a>(
    printer: &mut Printer<'a>,
    shape: Option<&[i64]>,
    element_type: Type<'a>,
    more: [Option<Attribute<'a>>; 2],
) {
    printer.write("memref<");
    print_shape(printer, shape);
    printer.print(element_type);
    for attr in more.into_iter().flatten() {
        printer.write(", ");
        printer.print_as(attr, print_elided);
    }
    printer.write(">");
}

fn print_ranked<'a>(memref: MemRefType<'a>, printer: &mut Printer<'a>) {
    print(printer, Some(memref.shape()), memref.element_type(), [memref.layout(), memref.memory_space()]);
}

fn print_unranked<'a>(memref: UnrankedMemRefType<'a>, printer: &mut Printer<'a>) {
    print(printer, None, memref.element_type(), [None, memref.memory_space()]);
}

pub(crate) fn parse_memref<'a>(parser: &mut Parser<'a>) -> Result<Type<'a>, ParseError> {
    parser.expect("memref")?;
    parser.expect("<")?;
    let mut shape = Shape::new();
    let is_ranked = parse_shape(parser, &mut shape)?;
    let element_type = parser.parse()?;
    let mut more: [Option<Attribute<'a>>; 2] = [None; 2];
    for attr in &mut more {
        if parser.eat(",") {
            *attr = Some(parser.parse()?);
        }
    }
    parser.expect(">")?;
    // A lone attribute is the layout if it can be one, and otherwise the memory space.
    if more[1].is_none() && !more[0].is_some_and(Attribute::isa::<MemRefLayoutAttr>) {
        more.reverse();
    }
    Ok(memref(parser.context(), is_ranked.then_some(&shape), element_type, more)?)
}
