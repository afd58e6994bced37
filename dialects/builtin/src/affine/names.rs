//! The names that a text gives to dimensions and symbols.

use super::summary::checked_count;
use crate::{AffineDimExpr, AffineExpr, AffineSymbolExpr};
use irkind::{ParseError, Parser};
use smallvec::SmallVec;
use std::collections::HashMap;

/// How many names are kept in a list and searched one by one. Any more go in a hash map.
const FEW: usize = 12;

/// What the dimensions and symbols are called. They are numbered together, the dimensions first.
#[derive(Default)]
pub(super) struct Names<'a> {
    first: SmallVec<[&'a str; FEW]>,
    others: Option<HashMap<&'a str, usize>>,
    count: usize,
    /// How many of the names are dimensions. It is `None` if nothing was declared: the names are then `d0`, `s0`, ...
    dim_count: Option<usize>,
}

impl<'a> Names<'a> {
    /// Reads `(i, j)[n]`, and returns how many dimensions and symbols that is.
    pub(super) fn declare(&mut self, parser: &mut Parser<'a>) -> Result<(u32, u32), ParseError> {
        parser.expect("(")?;
        parser.each_until(")", |parser| self.declare_one(parser))?;
        let dim_count = *self.dim_count.insert(self.count);
        if parser.eat("[") {
            parser.each_until("]", |parser| self.declare_one(parser))?;
        }
        Ok((checked_count(dim_count, "dimensions")?, checked_count(self.count - dim_count, "symbols")?))
    }

    #[inline]
    fn declare_one(&mut self, parser: &mut Parser<'a>) -> Result<(), ParseError> {
        let name = parser.word()?;
        if self.number_of(name).is_some() {
            parser.rewind(parser.position() - name.len());
            return Err(parser.expected("a name that is not yet declared"));
        }
        if self.count < FEW {
            self.first.push(name);
        } else {
            self.others.get_or_insert_default().insert(name, self.count);
        }
        self.count += 1;
        Ok(())
    }

    #[inline(always)]
    fn number_of(&self, name: &str) -> Option<usize> {
        // Names are so short that a loop beats a call to `memcmp`. It runs backwards, since `d0` and `d1` differ last.
        let matches = |known: &&str| {
            known.len() == name.len() && known.bytes().rev().zip(name.bytes().rev()).all(|(a, b)| a == b)
        };
        self.first.iter().position(matches).or_else(|| self.others.as_ref().and_then(|others| look_up(others, name)))
    }

    /// Whether `name` is a dimension, and its position.
    #[inline]
    fn resolve(&self, name: &str) -> Option<(bool, u32)> {
        let Some(dim_count) = self.dim_count else {
            return Some((name.starts_with('d'), name.strip_prefix(['d', 's'])?.parse().ok()?));
        };
        let number = self.number_of(name)?;
        Some((number < dim_count, number.checked_sub(dim_count).unwrap_or(number) as u32))
    }

    /// Reads the name of a dimension or a symbol.
    pub(super) fn variable(&self, parser: &mut Parser<'a>) -> Result<AffineExpr<'a>, ParseError> {
        let name = parser.peek_word();
        // MLIR lets `symbol` be declared, but in an expression takes it for the start of `symbol(%value)`.
        let Some((is_dim, position)) = self.resolve(name).filter(|_| name != "symbol") else {
            return Err(parser.expected(match name {
                "" => "an affine expression",
                "symbol" => "a name that is not reserved",
                _ => "a declared dimension or symbol",
            }));
        };
        parser.advance(name.len());
        Ok(match is_dim {
            true => AffineDimExpr::try_get(parser.context(), position)?.into(),
            false => AffineSymbolExpr::try_get(parser.context(), position)?.into(),
        })
    }
}

#[cold]
fn look_up(names: &HashMap<&str, usize>, name: &str) -> Option<usize> {
    names.get(name).copied()
}
