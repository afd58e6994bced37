//! Parses expressions, maps and sets.

use super::{
    AffineBinaryExpr, AffineConstraint, AffineExpr, AffineMapAttr, AffineOp, IntegerSetAttr, names::Names,
    simplify::Simplifier,
};
use irkind::{ParseError, Parser};

type Parsed<'a> = Result<AffineExpr<'a>, ParseError>;

pub(super) fn parse_map<'a>(parser: &mut Parser<'a>) -> Result<AffineMapAttr<'a>, ParseError> {
    parser.expect("affine_map")?;
    let mut reader = Reader::open(parser)?;
    let (dim_count, symbol_count) = reader.names.declare(parser)?;
    parser.expect("->")?;
    let results = parser.list("(", ")", |parser| reader.sum(parser))?;
    parser.expect(">")?;
    Ok(AffineMapAttr::try_get(parser.context(), dim_count, symbol_count, &results)?)
}

pub(super) fn parse_set<'a>(parser: &mut Parser<'a>) -> Result<IntegerSetAttr<'a>, ParseError> {
    parser.expect("affine_set")?;
    let mut reader = Reader::open(parser)?;
    let (dim_count, symbol_count) = reader.names.declare(parser)?;
    parser.expect(":")?;
    let constraints = parser.list("(", ")", |parser| reader.constraint(parser))?;
    parser.expect(">")?;
    Ok(IntegerSetAttr::try_get(parser.context(), dim_count, symbol_count, &constraints)?)
}

pub(super) fn parse_binary<'a>(parser: &mut Parser<'a>) -> Result<AffineBinaryExpr<'a>, ParseError> {
    let expr = Reader::open(parser)?.sum(parser)?;
    parser.expect(">")?;
    Ok(expr.require()?)
}

/// One short operation may rebuild a whole sum, so a text could ask for quadratic work. A map or a set may have
/// this many terms rebuilt, and [`REBUILT_TERMS_PER_BYTE`] more for each byte of it.
const REBUILT_TERMS: usize = 1 << 16;
const REBUILT_TERMS_PER_BYTE: usize = 2;

/// Reads the expressions between one `<` and its `>`.
struct Reader<'a> {
    names: Names<'a>,
    simplifier: Simplifier<'a>,
    start: usize,
}

impl<'a> Reader<'a> {
    #[inline]
    fn open(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        parser.expect("<")?;
        Ok(Self { names: Names::default(), simplifier: Simplifier::new(parser.context()), start: parser.position() })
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
        let mut sum = self.product(parser)?;
        while let Some(sign @ (b'+' | b'-')) = parser.peek() {
            parser.advance(1);
            let term = self.product(parser)?;
            let term = if sign == b'-' { self.simplifier.negate(term)? } else { term };
            sum = self.apply(parser, start, AffineOp::Add, sum, term)?;
        }
        Ok(sum)
    }

    fn product(&mut self, parser: &mut Parser<'a>) -> Parsed<'a> {
        let start = parser.start();
        let mut product = self.signed(parser)?;
        while let Some(op) = product_operator(parser) {
            let rhs = self.signed(parser)?;
            product = self.apply(parser, start, op, product, rhs)?;
        }
        Ok(product)
    }

    /// An operand with any number of `-` before it. Each but the first is a level of nesting, so that `-(..)`
    /// takes one level, as [`MAX_AFFINE_DEPTH`](super::MAX_AFFINE_DEPTH) assumes.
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
        parser: &Parser<'a>,
        start: usize,
        op: AffineOp,
        lhs: AffineExpr<'a>,
        rhs: AffineExpr<'a>,
    ) -> Parsed<'a> {
        let (place, outcome) = (start..parser.position(), self.simplifier.apply(op, lhs, rhs));
        let limit = REBUILT_TERMS + REBUILT_TERMS_PER_BYTE * (place.end - self.start);
        if self.simplifier.rebuilt_terms > limit {
            let message = format_args!("simplifying this rebuilds more terms than the limit of {limit} for its length");
            return Err(parser.error_at(place, message));
        }
        outcome.map_err(|error| parser.error_at(place, error))
    }
}

/// Reads an integer, with a short cut for the usual few decimal digits.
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
