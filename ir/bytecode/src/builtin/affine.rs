//! Reads the encodings that MLIR 24 has for affine maps and integer sets.
//!
//! They are always written as text. Every release reads that, and the encodings refuse deep expressions.

use crate::{Decoder, Encoder, Error, Result, encodings::field::narrow};
use irkind_builtin::{
    AffineDimExpr, AffineExpr, AffineMapAttr, AffineOp, AffineSymbolExpr, IntegerSetAttr, affine::AffineConstraint,
};
use smallvec::SmallVec;

/// About the memory that one expression takes.
const EXPR_COST: u64 = 64;

pub(super) fn as_text<T>(_: T, encoder: &mut Encoder<'_>) {
    encoder.decline();
}

/// A map starts with its number of dimensions, and with one of four forms in two bits below that.
pub(super) fn read_map<'a>(decoder: &mut Decoder<'a>) -> Result<AffineMapAttr<'a>> {
    let (ctx, head): (_, u64) = (decoder.context(), decoder.read()?);
    let dims: u32 = narrow(head >> 2)?;
    let (symbols, results) = match head & 3 {
        0 => {
            return decoder
                .spend(u64::from(dims) * EXPR_COST)
                .and_then(|()| Ok(AffineMapAttr::try_identity(ctx, dims)?));
        }
        // A permutation, and then one that leaves some dimensions out.
        1 => (0, (0..dims).map(|_| read_dim(decoder)).collect::<Result<_>>()?),
        2 => (0, decoder.list(read_dim)?),
        _ => (decoder.read()?, decoder.list(read_expr)?),
    };
    Ok(AffineMapAttr::try_get(ctx, dims, symbols, &results)?)
}

/// The expressions of a set come first, and then a flag for each that says whether it is an equality.
pub(super) fn read_set<'a>(decoder: &mut Decoder<'a>) -> Result<IntegerSetAttr<'a>> {
    let ((dims, symbols), exprs) = (decoder.read()?, decoder.list(read_expr)?);
    let constraint = |&expr| Ok(AffineConstraint { expr, is_equality: decoder.read()? });
    let constraints: Vec<_> = exprs.iter().map(constraint).collect::<Result<_>>()?;
    Ok(IntegerSetAttr::try_get(decoder.context(), dims, symbols, &constraints)?)
}

fn read_dim<'a>(decoder: &mut Decoder<'a>) -> Result<AffineExpr<'a>> {
    Ok(AffineDimExpr::try_get(decoder.context(), decoder.read()?)?.into())
}

/// An expression is in prefix order: a code, and then a leaf's number or an operator's two operands.
fn read_expr<'a>(decoder: &mut Decoder<'a>) -> Result<AffineExpr<'a>> {
    const OPERATORS: [AffineOp; 5] =
        [AffineOp::Add, AffineOp::Mul, AffineOp::Mod, AffineOp::FloorDiv, AffineOp::CeilDiv];
    // The operators that wait for their right operands, each with its offset, and its left one once that is read.
    let (ctx, mut open) = (decoder.context(), SmallVec::<[(AffineOp, usize, Option<AffineExpr<'a>>); 8]>::new());
    loop {
        let mut expr = match decoder.read::<usize, _>()? {
            0 => read_dim(decoder)?,
            1 => AffineSymbolExpr::try_get(ctx, decoder.read()?)?.into(),
            2 => AffineExpr::constant(ctx, decoder.read()?),
            code => {
                let unknown = || Error::new(format_args!("no affine expression has the code {code}"));
                open.push((*OPERATORS.get(code - 3).ok_or_else(unknown)?, decoder.cursor().offset(), None));
                continue;
            }
        };
        while let Some(&(op, start, Some(lhs))) = open.last() {
            // Any operation but an addition may rebuild a whole sum as it simplifies.
            let len = if op == AffineOp::Add { 0 } else { decoder.cursor().offset() - start };
            decoder.spend(len as u64 * EXPR_COST / 4)?;
            expr = lhs.try_apply(op, expr)?;
            open.pop();
        }
        match open.last_mut() {
            Some((.., lhs)) => *lhs = Some(expr),
            None => return Ok(expr),
        }
    }
}
