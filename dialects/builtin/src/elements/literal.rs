//! Parses the elements in `dense<...>` and `sparse<...>`.
//!
//! Their type comes after them, so they are first read as tokens and given values later.

use super::{
    DenseElementsAttr, DenseStringElementsAttr, DenseStringElementsAttrParams, ElementFormat, hex,
    interface::element_count, packer::Packer,
};
use crate::ShapedType;
use irkind::{AsHandle, Attribute, Bytes, Error, Number, ParseError, Parser, Result};
use smallvec::SmallVec;
use std::ops::Range;

/// One element, or lists of them within lists, with no type yet.
#[derive(Default)]
pub(super) struct Literal<'a> {
    /// The scalars and strings, each with its place. A complex number is two.
    tokens: Vec<(Token<'a>, Range<usize>)>,
    /// The length of the lists at each depth.
    shape: SmallVec<[Option<i64>; 4]>,
    /// The depth of the elements, once one or an empty list has shown it.
    rank: Option<usize>,
    pairs: usize,
    place: Range<usize>,
}

#[derive(Clone, Copy)]
enum Token<'a> {
    Number(Number<'a>),
    Bool(bool),
    String(&'a [u8]),
}

/// Parses `dense<...> : type`, of numbers or of strings.
pub(crate) fn parse_dense<'a>(parser: &mut Parser<'a>) -> Result<Attribute<'a>, ParseError> {
    parser.expect("dense")?;
    parser.expect("<")?;
    let mut literal = Literal::default();
    if parser.peek() != Some(b'>') {
        literal.parse(parser)?;
    }
    let ty = parse_close(parser)?;
    literal.to_attribute(parser, ty)
}

pub(super) fn parse_kind<'a, K: AsHandle<'a>>(parser: &mut Parser<'a>) -> Result<K, ParseError> {
    Ok(parse_dense(parser)?.require()?)
}

/// Parses the `> : type` that ends every elements attribute.
pub(super) fn parse_close<'a>(parser: &mut Parser<'a>) -> Result<ShapedType<'a>, ParseError> {
    parser.expect(">")?;
    parser.expect(":")?;
    parser.parse()
}

impl<'a> Literal<'a> {
    /// Reads the text into this literal, which is empty.
    pub(super) fn parse(&mut self, parser: &mut Parser<'a>) -> Result<(), ParseError> {
        let start = parser.start();
        if parser.peek() == Some(b'[') {
            self.tokens.reserve(16);
        }
        self.item(parser, 0)?;
        self.place = start..parser.position();
        Ok(())
    }

    #[inline]
    fn item(&mut self, parser: &mut Parser<'a>, depth: usize) -> Result<(), ParseError> {
        if parser.peek() == Some(b'[') {
            parser.nested(|parser| self.list(parser, depth))
        } else {
            self.element(parser, depth)
        }
    }

    fn list(&mut self, parser: &mut Parser<'a>, depth: usize) -> Result<(), ParseError> {
        parser.advance(1);
        if self.shape.len() == depth {
            self.shape.push(None);
        }
        let mut len = 0;
        parser.each_until("]", |parser| {
            len += 1;
            self.item(parser, depth + 1)
        })?;
        let expected = *self.shape[depth].get_or_insert(len);
        if len != expected {
            return Err(Error::new(format_args!(
                "expected a list of {expected} like those before it, found one of {len}"
            ))
            .into());
        }
        if len == 0 && *self.rank.get_or_insert(depth + 1) != depth + 1 {
            return Err(Error::new("expected elements at the same depth as those before, found an empty list").into());
        }
        Ok(())
    }

    #[inline]
    fn element(&mut self, parser: &mut Parser<'a>, depth: usize) -> Result<(), ParseError> {
        if *self.rank.get_or_insert(depth) != depth {
            return Err(parser.expected("elements at the same depth as those before"));
        }
        if !parser.eat("(") {
            return self.token(parser);
        }
        self.pairs += 1;
        self.token(parser)?;
        parser.expect(",")?;
        self.token(parser)?;
        parser.expect(")")
    }

    #[inline]
    fn token(&mut self, parser: &mut Parser<'a>) -> Result<(), ParseError> {
        let start = parser.start();
        let token = match parser.peek() {
            Some(b'0'..=b'9' | b'-') => Token::Number(parser.number()?),
            Some(b'"') => Token::String(parser.string()?),
            _ if parser.eat("true") => Token::Bool(true),
            _ if parser.eat("false") => Token::Bool(false),
            _ => return Err(parser.expected("a number, a string, `true` or `false`")),
        };
        self.tokens.push((token, start..parser.position()));
        Ok(())
    }

    /// The lengths of the lists, outermost first. A lone element has none.
    pub(super) fn shape(&self) -> impl Iterator<Item = i64> + Clone {
        self.shape.iter().flatten().copied()
    }

    #[cold]
    pub(super) fn error(&self, parser: &Parser<'_>, message: impl std::fmt::Display) -> ParseError {
        parser.error_at(self.place.clone(), message)
    }

    /// The dense attribute of `ty` with these elements.
    #[inline(never)]
    pub(super) fn to_attribute(&self, parser: &Parser<'a>, ty: ShapedType<'a>) -> Result<Attribute<'a>, ParseError> {
        let (ctx, count, shape) = (parser.context(), element_count(ty)?, ty.shape().unwrap_or_default());
        if !self.shape.is_empty() && !self.shape().eq(shape.iter().copied()) {
            let found: Vec<_> = self.shape().take(16).collect();
            return Err(self.error(parser, format_args!("expected the shape of `{ty:?}`, found lists of {found:?}")));
        }
        let Some(format) = ElementFormat::of(ty.element_type()) else {
            let strings = &self.strings(parser)?;
            return Ok(DenseStringElementsAttr::from_params(ctx, DenseStringElementsAttrParams { ty, strings })?.into());
        };
        let attr = match self.tokens[..] {
            [(Token::String(text), _)] if self.shape.is_empty() => {
                let data = hex::decode_elements(format, count, text).map_err(|error| self.error(parser, error))?;
                DenseElementsAttr::packed(ctx, ty, &data)
            }
            _ => DenseElementsAttr::packed(ctx, ty, self.numbers(parser, format)?.bytes()),
        };
        Ok(attr?.into())
    }

    /// The bytes of its elements in `format`.
    pub(super) fn numbers(&self, parser: &Parser<'_>, format: ElementFormat) -> Result<Packer, ParseError> {
        if 2 * self.pairs != if format.is_complex { self.tokens.len() } else { 0 } {
            let wanted = if format.is_complex { "pairs such as `(1, 2)`" } else { "no complex numbers" };
            return Err(self.error(parser, format_args!("expected {wanted} for `{format}`")));
        }
        let mut packer = Packer::new(format.scalar);
        for (token, place) in &self.tokens {
            let pushed = match *token {
                Token::Number(number) => packer.push_literal(number),
                Token::Bool(value) => packer.push_bool(value),
                Token::String(_) => Err(Error::new(format_args!("expected a number for `{format}`, found a string"))),
            };
            pushed.map_err(|error| parser.error_at(place.clone(), error))?;
        }
        Ok(packer)
    }

    fn strings(&self, parser: &Parser<'_>) -> Result<Vec<Bytes<'a>>, ParseError> {
        let string = |(token, place): &(Token<'a>, Range<usize>)| match *token {
            Token::String(string) if self.pairs == 0 => Ok(Bytes(string)),
            _ => Err(parser.error_at(place.clone(), "expected plain strings, as the element type is not numeric")),
        };
        self.tokens.iter().map(string).collect()
    }
}
