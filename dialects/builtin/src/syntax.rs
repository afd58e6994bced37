//! Tells from the start of a text which builtin kind it is.

use crate::*;
use irkind::{
    AnyHandle, AsHandle, Attribute, Handle, ParseError, Parser, Root, Type,
    handle::{AttrRoot, TypeRoot},
    syntax::Syntax,
};

pub(crate) struct BuiltinSyntax;

impl Syntax for BuiltinSyntax {
    fn parse<'a>(&self, root: Root, parser: &mut Parser<'a>) -> Result<Option<AnyHandle<'a>>, ParseError> {
        let (first, word) = (parser.peek(), parser.peek_word());
        match root {
            Root::Attribute => Ok(attribute(parser, first, word)?.map(AnyHandle::from)),
            Root::Type => Ok(ty(parser, first, word)?.map(AnyHandle::from)),
        }
    }

    fn type_as_attribute<'a>(&self, ty: Type<'a>) -> Option<Attribute<'a>> {
        Some(TypeAttr::get(ty.context(), ty).into())
    }

    fn parse_unknown<'a>(
        &self,
        root: Root,
        dialect: &'a str,
        body: &'a str,
        parser: &mut Parser<'a>,
    ) -> Result<Option<AnyHandle<'a>>, ParseError> {
        opaque::kinds::parse_unknown(root, dialect, body, parser).map(Some)
    }

    fn undefined_alias<'a>(&self, value: AnyHandle<'a>) -> Option<&'a str> {
        value.dyn_cast().map(UndefinedAliasAttr::name)
    }
}

/// Parses one kind or family of kinds. The functions below are on the stack once for each level of nesting, so they
/// choose one of these and then call it: a `match` with a call in every arm would need a far larger frame.
type Parse<R> = for<'a> fn(&mut Parser<'a>) -> Result<Handle<'a, R>, ParseError>;

/// The function that parses the kind `$kind`.
macro_rules! kind {
    ($kind:ident) => {
        |parser| parser.parse_kind::<$kind>().map(AsHandle::as_handle)
    };
}

fn attribute<'a>(
    parser: &mut Parser<'a>,
    first: Option<u8>,
    word: &'a str,
) -> Result<Option<Attribute<'a>>, ParseError> {
    let parse: Parse<AttrRoot> = match (first, word) {
        (Some(b'0'..=b'9' | b'-'), _) | (_, "true" | "false") => number::parse_attribute,
        (Some(b'"'), _) => kind!(StringAttr),
        (Some(b'['), _) => kind!(ArrayAttr),
        (Some(b'{'), _) => kind!(DictionaryAttr),
        (Some(b'@'), _) => kind!(SymbolRefAttr),
        (_, "dense") => elements::parse_dense,
        (_, "array") => kind!(DenseArrayAttr),
        (_, "sparse") => kind!(SparseElementsAttr),
        (_, "dense_resource") => kind!(DenseResourceElementsAttr),
        (_, "unit") => kind!(UnitAttr),
        (_, "distinct") => kind!(DistinctAttr),
        (_, "loc") => location::parse_attribute,
        (_, "strided") => kind!(StridedLayoutAttr),
        (_, "affine_map") => kind!(AffineMapAttr),
        (_, "affine_set") => kind!(IntegerSetAttr),
        _ => return Ok(None),
    };
    parse(parser).map(Some)
}

fn ty<'a>(parser: &mut Parser<'a>, first: Option<u8>, word: &'a str) -> Result<Option<Type<'a>>, ParseError> {
    let parse: Parse<TypeRoot> = match word {
        "" if first == Some(b'(') => kind!(FunctionType),
        "tensor" => types::tensor::parse_tensor,
        "memref" => types::memref::parse_memref,
        "vector" => kind!(VectorType),
        "index" => kind!(IndexType),
        "none" => kind!(NoneType),
        "token" => kind!(TokenType),
        "mxi8" => kind!(MXInt8Type),
        "complex" => kind!(ComplexType),
        "tuple" => kind!(TupleType),
        _ if types::scalar::is_integer_keyword(word) => kind!(IntegerType),
        _ => return Ok(number::float::types::parse_float_type(parser, word)),
    };
    parse(parser).map(Some)
}

/// The `parse` function of a kind that shares its syntax with others, as the ranked and the unranked tensor do.
/// It reads whichever value comes next, and checks that it is a `K`.
pub(crate) fn parse_member<'a, K: AsHandle<'a>>(parser: &mut Parser<'a>) -> Result<K, ParseError> {
    parser.parse_for(parser.context())
}

/// Parses an integer that has no `-` before it. The core's unsigned integers would take `-0`.
pub(crate) fn parse_unsigned<'a, T: irkind::syntax::Text<'a>>(parser: &mut Parser<'a>) -> Result<T, ParseError> {
    if parser.peek() == Some(b'-') { Err(parser.expected("an integer with no sign")) } else { parser.parse() }
}
