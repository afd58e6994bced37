//! Parses expressions, maps and sets.

use super::{names::Names, rewrite::Simplifier};
use crate::{AffineBinaryExpr, AffineConstraint, AffineExpr, AffineMapAttr, AffineOp, IntegerSetAttr};
use irkind::{ParseError, Parser};
use std::mem;

type Parsed<'a> = Result<AffineExpr<'a>, ParseError>;

pub(super) fn parse_map<'a>(parser: &mut Parser<'a>) -> Result<AffineMapAttr<'a>, ParseError> {
    parser.expect("affine_map")?;
    in_angle_brackets(parser, parse_bare_map)
}

pub(super) fn parse_set<'a>(parser: &mut Parser<'a>) -> Result<IntegerSetAttr<'a>, ParseError> {
    parser.expect("affine_set")?;
    in_angle_brackets(parser, parse_bare_set)
}

pub(super) fn parse_binary<'a>(parser: &mut Parser<'a>) -> Result<AffineBinaryExpr<'a>, ParseError> {
    Ok(in_angle_brackets(parser, parse_bare_expr)?.require()?)
}

#[inline]
fn in_angle_brackets<'a, T>(
    parser: &mut Parser<'a>,
    parse: impl FnOnce(&mut Parser<'a>) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    parser.expect("<")?;
    let value = parse(parser)?;
    parser.expect(">").map(|()| value)
}

/// Parses `(i)[n] -> (i + n)`.
pub(crate) fn parse_bare_map<'a>(parser: &mut Parser<'a>) -> Result<AffineMapAttr<'a>, ParseError> {
    let mut reader = Reader::new(parser);
    let (dim_count, symbol_count) = reader.names.declare(parser)?;
    parser.expect("->")?;
    let results = parser.list("(", ")", |parser| reader.sum(parser))?;
    Ok(AffineMapAttr::try_get(parser.context(), dim_count, symbol_count, &results)?)
}

/// Parses `(i)[n] : (i <= n)`.
pub(crate) fn parse_bare_set<'a>(parser: &mut Parser<'a>) -> Result<IntegerSetAttr<'a>, ParseError> {
    let mut reader = Reader::new(parser);
    let (dim_count, symbol_count) = reader.names.declare(parser)?;
    parser.expect(":")?;
    let constraints = parser.list("(", ")", |parser| reader.constraint(parser))?;
    Ok(IntegerSetAttr::try_get(parser.context(), dim_count, symbol_count, &constraints)?)
}

/// Parses `d0 + s0`.
pub(crate) fn parse_bare_expr<'a>(parser: &mut Parser<'a>) -> Parsed<'a> {
    Reader::new(parser).sum(parser)
}

/// What rebuilding one term of a sum takes from the parser's budget: about the bytes of the nodes that it makes. One
/// short operation can rebuild a whole long sum, so a text that repeats it would otherwise cause quadratic work.
const REBUILT_TERM_COST: u64 = 256;

/// Reads the expressions of one map or set.
struct Reader<'a> {
    names: Names<'a>,
    simplifier: Simplifier<'a>,
}

impl<'a> Reader<'a> {
    #[inline]
    fn new(parser: &Parser<'a>) -> Self {
        Self { names: Names::default(), simplifier: Simplifier::new(parser.context()) }
    }

    fn constraint(&mut self, parser: &mut Parser<'a>) -> Result<AffineConstraint<'a>, ParseError> {
        let start = parser.start();
        let lhs = self.sum(parser)?;
        let Some(relation @ (b'>' | b'<' | b'=')) = parser.peek() else {
            return Err(parser.expected_one_of(&[">=", "<=", "=="]));
        };
        parser.advance(1);
        parser.expect("=")?;
        let rhs = self.sum(parser)?;
        let (greater, lesser) = if relation == b'<' { (rhs, lhs) } else { (lhs, rhs) };
        let negated = self.simplifier.negate(lesser)?;
        let expr = self.apply(parser, start, AffineOp::Add, greater, negated)?;
        Ok(AffineConstraint { expr, is_equality: relation == b'=' })
    }

    fn sum(&mut self, parser: &mut Parser<'a>) -> Parsed<'a> {
        let start = parser.start();
        let mut sum = self.product(parser, false)?;
        // In a user's format, an arrow may follow a bare expression.
        while let Some(sign @ (b'+' | b'-')) = parser.peek().filter(|_| !parser.rest().starts_with("->")) {
            parser.advance(1);
            let term = self.product(parser, sign == b'-')?;
            sum = self.apply(parser, start, AffineOp::Add, sum, term)?;
        }
        Ok(sum)
    }

    /// A term of a sum, negated if it is subtracted.
    fn product(&mut self, parser: &mut Parser<'a>, is_subtracted: bool) -> Parsed<'a> {
        // MLIR 24 prints a term that is or ends in the factor `i64::MIN` by subtracting its magnitude.
        let eat_lowest = |parser: &mut Parser<'a>| is_subtracted && parser.eat("9223372036854775808");
        let start = parser.start();
        if eat_lowest(parser) {
            return Ok(self.simplifier.constant(i64::MIN)?);
        }
        let mut product = self.signed(parser)?;
        while let Some(op) = product_operator(parser) {
            if op == AffineOp::Mul && eat_lowest(parser) {
                return self.apply(parser, start, op, product, self.simplifier.constant(i64::MIN)?);
            }
            let rhs = self.signed(parser)?;
            product = self.apply(parser, start, op, product, rhs)?;
        }
        Ok(if is_subtracted { self.simplifier.negate(product)? } else { product })
    }

    /// An operand with any number of `-` before it. The first `-` is not a level of nesting, so that `-(..)`
    /// takes only the level of its parentheses, as [`MAX_AFFINE_DEPTH`](crate::affine::MAX_AFFINE_DEPTH) assumes.
    fn signed(&mut self, parser: &mut Parser<'a>) -> Parsed<'a> {
        if !parser.eat("-") {
            return self.operand(parser);
        }
        let operand = match parser.peek() {
            Some(b'-') => parser.nested(|parser| self.signed(parser)),
            _ => self.operand(parser),
        }?;
        Ok(self.simplifier.negate(operand)?)
    }

    fn operand(&mut self, parser: &mut Parser<'a>) -> Parsed<'a> {
        match parser.peek() {
            Some(b'(') => parser.nested(|parser| {
                parser.advance(1);
                let inner = self.sum(parser)?;
                parser.expect(")").map(|()| inner)
            }),
            Some(b'0'..=b'9') => Ok(self.simplifier.constant(literal(parser)?)?),
            _ => self.names.variable(parser),
        }
    }

    /// `lhs op rhs`, whose text began at `start`.
    #[inline]
    fn apply(
        &mut self,
        parser: &mut Parser<'a>,
        start: usize,
        op: AffineOp,
        lhs: AffineExpr<'a>,
        rhs: AffineExpr<'a>,
    ) -> Parsed<'a> {
        let (place, outcome) = (start..parser.position(), self.simplifier.apply(op, lhs, rhs));
        let cost = REBUILT_TERM_COST * mem::take(&mut self.simplifier.rebuilt_terms) as u64;
        parser.budget().spend(cost).and(outcome).map_err(|error| parser.error_at(place, error))
    }
}

/// Reads an integer. A decimal of under 18 digits cannot overflow, so it is converted in the same pass that finds its
/// end.
#[inline]
fn literal(parser: &mut Parser<'_>) -> Result<i64, ParseError> {
    let mut value = 0;
    for (len, byte) in parser.rest().bytes().enumerate().take(18) {
        match byte {
            b'0'..=b'9' => value = value * 10 + i64::from(byte - b'0'),
            b'x' | b'.' => break,
            _ => {
                parser.advance(len);
                return Ok(value);
            }
        }
    }
    parser.parse()
}

#[inline(always)]
fn product_operator(parser: &mut Parser<'_>) -> Option<AffineOp> {
    match parser.peek()? {
        b'*' => parser.eat("*").then_some(AffineOp::Mul),
        b'f' => parser.eat("floordiv").then_some(AffineOp::FloorDiv),
        b'c' => parser.eat("ceildiv").then_some(AffineOp::CeilDiv),
        b'm' => parser.eat("mod").then_some(AffineOp::Mod),
        _ => None,
    }
}
