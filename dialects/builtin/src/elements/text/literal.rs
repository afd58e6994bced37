//! Parses the elements between the angle brackets of `dense<...>` and `sparse<...>`, once their type is known.

use super::{
    hex,
    lists::{self, Shape},
};
use crate::{
    DenseElementsAttr, DenseStringElementsAttr, DenseStringElementsAttrParams, ElementFormat, ShapedType,
    elements::{format::attribute_type, packer::Packer, stored},
};
use irkind::{Attribute, Bytes, ParseError, Parser};

/// Parses the elements of `ty`, as numbers, strings or a hex string. There are none if a `>` comes next.
#[inline(never)]
pub(super) fn dense<'a>(parser: &mut Parser<'a>, ty: ShapedType<'a>) -> Result<Attribute<'a>, ParseError> {
    let (ctx, start) = (parser.context(), parser.start());
    let Some(format) = ElementFormat::of(ty.element_type()) else { return strings(parser, ty) };
    let attr = match parser.peek() {
        Some(b'>') => DenseElementsAttr::from_bytes(ctx, ty, &[]),
        Some(b'"') => {
            let pairs = hex::parse_digits(parser)?;
            let mut bytes = vec![0; pairs.len()];
            hex::decode(pairs, &mut bytes)
                .and_then(|()| stored::lend(bytes, |data| DenseElementsAttr::from_mlir_buffer(ctx, ty.into(), data)))
        }
        _ => {
            let (bytes, shape) = numbers(parser, format)?;
            check_shape(parser, start, &shape, ty)?;
            DenseElementsAttr::from_encoded(ctx, ty, bytes)
        }
    };
    attr.map(Attribute::from).map_err(|error| parser.error_at(start..parser.position(), error))
}

/// Parses one number or lists of them, and returns their bytes in `format`.
pub(super) fn numbers(parser: &mut Parser<'_>, format: ElementFormat) -> Result<(Vec<u8>, Shape), ParseError> {
    let mut packer = Packer::new(format.scalar);
    let shape = lists::parse(parser, usize::MAX, |parser| match format.is_complex {
        false => scalar(parser, &mut packer),
        true if parser.peek() == Some(b'(') => pair(parser, |parser| scalar(parser, &mut packer)),
        true => Err(parser.expected(format_args!("a pair such as `(1, 2)` for `{format}`"))),
    })?;
    Ok((packer.into_bytes(), shape))
}

/// Parses a number, `true` or `false`, and adds it to `packer`.
#[inline]
pub(super) fn scalar(parser: &mut Parser<'_>, packer: &mut Packer) -> Result<(), ParseError> {
    let start = parser.start();
    let pushed = match parser.peek() {
        Some(b't') if parser.eat("true") => packer.push_bool(true),
        Some(b'f') if parser.eat("false") => packer.push_bool(false),
        _ => packer.push_literal(parser.number()?, parser.budget()),
    };
    pushed.map_err(|error| parser.error_at(start..parser.position(), error))
}

/// Parses the `(real, imaginary)` of a complex number.
fn pair<'a>(
    parser: &mut Parser<'a>,
    mut part: impl FnMut(&mut Parser<'a>) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    for before in ["(", ","] {
        parser.expect(before)?;
        part(parser)?;
    }
    parser.expect(")")
}

fn strings<'a>(parser: &mut Parser<'a>, ty: ShapedType<'a>) -> Result<Attribute<'a>, ParseError> {
    let (start, mut strings) = (parser.start(), Vec::new());
    if parser.peek() != Some(b'>') {
        let shape = lists::parse(parser, usize::MAX, |parser| match parser.peek() {
            Some(b'"') => parser.string().map(|string| strings.push(Bytes(string))),
            _ => Err(parser.expected("a string, as the element type is not numeric")),
        })?;
        check_shape(parser, start, &shape, ty)?;
    }
    let params = DenseStringElementsAttrParams { ty, stored_strings: &strings };
    Ok(DenseStringElementsAttr::from_params(parser.context(), params)?.into())
}

/// Parses the elements of the type-first form, which are whole attributes: `[1 : i32, 2 : i32]`.
#[inline(never)]
pub(super) fn attributes<'a>(parser: &mut Parser<'a>, ty: ShapedType<'a>) -> Result<Attribute<'a>, ParseError> {
    let (start, format) = (parser.start(), ElementFormat::require(ty.element_type())?);
    if parser.peek() == Some(b'>') {
        return Ok(DenseElementsAttr::from_bytes(parser.context(), ty, &[])?.into());
    }
    let mut packer = Packer::new(format.scalar);
    // A list deeper than the rank is an element: the two parts of a complex number.
    let shape = lists::parse(parser, ty.rank().unwrap_or(0), |parser| {
        let (start, element) = (parser.start(), parser.parse()?);
        let paid = parser.budget().spend(format.size() as u64);
        let pushed = paid.and_then(|()| packer.push_attribute(attribute_type(ty.element_type()), element));
        pushed.map_err(|error| parser.error_at(start..parser.position(), error))
    })?;
    check_shape(parser, start, &shape, ty)?;
    Ok(DenseElementsAttr::from_encoded(parser.context(), ty, packer.into_bytes())?.into())
}

/// Checks that the literal from `start` on, whose lists have `shape`, is a splat or has the shape of `ty`.
#[inline]
fn check_shape(parser: &Parser<'_>, start: usize, shape: &[i64], ty: ShapedType<'_>) -> Result<(), ParseError> {
    if shape.is_empty() || Some(shape) == ty.shape() {
        return Ok(());
    }
    let found = &shape[..shape.len().min(16)];
    let message = format_args!("expected the shape of `{ty:?}`, found lists of {found:?}");
    Err(parser.error_at(start..parser.position(), message))
}

/// Finds the first mistake in literals whose type is not known, up to and including their `>`.
#[cold]
pub(super) fn check_syntax(parser: &mut Parser<'_>) -> Result<(), ParseError> {
    fn token(parser: &mut Parser<'_>) -> Result<(), ParseError> {
        match parser.peek() {
            Some(b'0'..=b'9' | b'-') => parser.number().map(drop),
            Some(b'"') => parser.string().map(drop),
            _ if parser.eat("true") || parser.eat("false") => Ok(()),
            _ => Err(parser.expected("a number, a string, `true` or `false`")),
        }
    }
    let element =
        |parser: &mut Parser<'_>| if parser.peek() == Some(b'(') { pair(parser, token) } else { token(parser) };
    parser.each_until(">", |parser| lists::parse(parser, usize::MAX, element).map(drop))
}
