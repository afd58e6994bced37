//! Float types, and the attributes that hold one number.

use crate::{Builtin, IntegerType, MemRefElementType, Typed, TypedAttr, VectorElementType, syntax::parse_type_suffix};
use irkind::{AnyHandle, Attribute, ParseError, Parser, Printer, Type};

/// A float type of any format.
#[irkind::type_def(dialect = Builtin, mnemonic = "float", abstract, implements(MemRefElementType, VectorElementType))]
pub struct FloatType;

/// `f32`
#[irkind::type_def(dialect = Builtin, mnemonic = "f32", supertype = FloatType, unprefixed, format = "`f32`")]
pub struct Float32Type;

/// An integer and its type.
#[irkind::attr_def(dialect = Builtin, mnemonic = "integer", implements(TypedAttr), unprefixed, format = "$value `:` $ty")]
pub struct IntegerAttr<'c> {
    /// The type.
    ty: Type<'c>,
    /// The value.
    value: i64,
}

impl IntegerAttr<'_> {
    /// Whether it is zero.
    pub fn is_zero(self) -> bool {
        self.value() == 0
    }
}

impl<'c> Typed<'c> for IntegerAttr<'c> {
    fn ty(self) -> Type<'c> {
        self.ty()
    }
}

/// Parses a number with any type after it, `true` or `false`.
pub(crate) fn parse_attribute<'a>(parser: &mut Parser<'a>) -> Result<Attribute<'a>, ParseError> {
    let (ctx, value) = (parser.context(), parser.parse()?);
    let ty = parse_type_suffix(parser)?.unwrap_or_else(|| IntegerType::get(ctx, 64).into());
    Ok(IntegerAttr::try_get(ctx, ty, value)?.into())
}

/// Reads `word`, which comes next, if it names a float type.
pub(crate) fn parse_float_type<'a>(parser: &mut Parser<'a>, word: &str) -> Option<Type<'a>> {
    (word == "f32" && parser.eat(word)).then(|| Float32Type::get(parser.context()).into())
}

/// Prints any attribute as an array does: with no type if it is a number of the type that is assumed.
pub(crate) fn print_elided<'a>(attr: AnyHandle<'a>, printer: &mut Printer<'a>) {
    match attr.dyn_cast::<IntegerAttr>() {
        Some(integer) if integer.ty() == IntegerType::get(attr.context(), 64).into() => printer.print(integer.value()),
        _ => Printer::print_whole(attr, printer),
    }
}
