//! Parses the attributes that hold many elements. `literal` parses what is between their angle brackets.

use super::{literal, scan::skip_literal, section::Keys};
use crate::{
    DenseArrayAttr, DenseResourceElementsAttr, IntFormat, ScalarFormat, ShapedType, SparseElementsAttr,
    SparseElementsAttrParams,
    elements::{array::format_of, interface::element_count, packer::Packer, sparse::values_type},
};
use irkind::{Attribute, ParseError, Parser, Type};

pub(in crate::elements) fn array<'a>(parser: &mut Parser<'a>) -> Result<DenseArrayAttr<'a>, ParseError> {
    parser.expect("array")?;
    parser.expect("<")?;
    let element_type = parser.parse()?;
    array_values(parser, element_type)
}

/// Parses `: 1, 2>`. It is never inlined, so that its variables take no stack while the element type, which may nest,
/// is parsed.
#[inline(never)]
fn array_values<'a>(parser: &mut Parser<'a>, element_type: Type<'a>) -> Result<DenseArrayAttr<'a>, ParseError> {
    let format = format_of(element_type)?;
    let (mut packer, mut separator) = (Packer::new(format), ":");
    while parser.eat(separator) {
        match format.width() {
            // Unlike dense elements, an array does not take 0 and 1 for booleans.
            1 => packer.push_bool(parser.parse()?)?,
            _ => literal::scalar(parser, &mut packer)?,
        }
        separator = ",";
    }
    if !parser.eat(">") {
        return Err(parser.expected_one_of(&[separator, ">"]));
    }
    Ok(DenseArrayAttr::from_encoded(parser.context(), element_type, packer.into_bytes())?)
}

/// Parses `dense<...> : type`, of numbers or of strings, or `dense<type : ...>`.
pub(crate) fn parse_dense<'a>(parser: &mut Parser<'a>) -> Result<Attribute<'a>, ParseError> {
    parser.expect("dense")?;
    parser.expect("<")?;
    if matches!(parser.peek_word(), "" | "true" | "false") && parser.peek() != Some(b'!') {
        return type_last(parser, literal::dense);
    }
    let ty = static_type(parser)?;
    parser.expect(":")?;
    let attr = literal::attributes(parser, ty)?;
    parser.expect(">").map(|()| attr)
}

pub(in crate::elements) fn sparse<'a>(parser: &mut Parser<'a>) -> Result<SparseElementsAttr<'a>, ParseError> {
    parser.expect("sparse")?;
    parser.expect("<")?;
    type_last(parser, sparse_entries)
}

/// Parses `positions, values`, or nothing.
#[inline(never)]
fn sparse_entries<'a>(parser: &mut Parser<'a>, ty: ShapedType<'a>) -> Result<SparseElementsAttr<'a>, ParseError> {
    let (ctx, rank, start) = (parser.context(), ty.rank().unwrap_or(0), parser.start());
    let (mut indices, mut count, mut flat) = (Vec::new(), 0, false);
    if parser.peek() != Some(b'>') {
        let (bytes, shape) = literal::numbers(parser, ScalarFormat::Int(IntFormat::I64).into())?;
        indices.extend(bytes.as_chunks().0.iter().copied().map(i64::from_le_bytes));
        match shape[..] {
            // A lone index stands for one position, which has that index in every dimension.
            [] => (indices, count) = (indices.repeat(rank), 1),
            [len] if rank == 1 => (count, flat) = (len, true),
            [len, inner] if inner == rank as i64 => count = len,
            _ => {
                let message = format_args!("expected a list of positions of rank {rank}");
                return Err(parser.error_at(start..parser.position(), message));
            }
        }
        parser.expect(",")?;
        if parser.peek() == Some(b'>') {
            return Err(parser.expected("the values"));
        }
    }
    let values = literal::dense(parser, values_type(ctx, ty, count as u64)?)?.require()?;
    let params = SparseElementsAttrParams { ty, indices: &indices, values, flat };
    Ok(SparseElementsAttr::from_params(ctx, params)?)
}

pub(in crate::elements) fn resource<'a>(parser: &mut Parser<'a>) -> Result<DenseResourceElementsAttr<'a>, ParseError> {
    parser.expect("dense_resource")?;
    parser.expect("<")?;
    let key = if parser.peek() == Some(b'"') { parser.parse()? } else { parser.word()? };
    parser.expect(">")?;
    parser.expect(":")?;
    let ty: ShapedType = parser.parse()?;
    Ok(DenseResourceElementsAttr::try_get(parser.context(), ty, parser.state::<Keys>().resource(key))?)
}

/// Parses `contents> : type`.
///
/// What the contents mean depends on the type. So this skips them, parses the type, and then goes back and calls
/// `contents`, which can write each element straight into its final bytes.
#[inline]
fn type_last<'a, T>(
    parser: &mut Parser<'a>,
    contents: fn(&mut Parser<'a>, ShapedType<'a>) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    let start = parser.position();
    if let Err(error) = skip_literal(parser).and_then(|()| parser.expect(">")).and_then(|()| parser.expect(":")) {
        // A mistake in the contents, such as a missing `>`, is the likelier cause, and comes earlier in the text.
        parser.rewind(start);
        return literal::check_syntax(parser).and(Err(error));
    }
    let (ty, end) = (static_type(parser)?, parser.position());
    parser.rewind(start);
    let value = contents(parser, ty).and_then(|value| parser.expect(">").map(|()| value))?;
    parser.rewind(end);
    Ok(value)
}

/// Parses a type that has a number of elements.
///
/// Each value of the type looks at every dimension, and a sparse one may store an index for each. An alias lets a
/// few bytes of text name a type with thousands of dimensions, so the budget pays for them.
#[inline]
fn static_type<'a>(parser: &mut Parser<'a>) -> Result<ShapedType<'a>, ParseError> {
    let ty: ShapedType = parser.parse()?;
    parser.budget().spend(size_of_val(ty.shape().unwrap_or_default()) as u64)?;
    element_count(ty)?;
    Ok(ty)
}
