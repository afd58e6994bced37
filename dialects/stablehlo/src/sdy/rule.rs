//! Sharding rules, which say in the manner of `einsum` which dimensions of an operation's tensors are split alike.

use super::{Sdy, decimal};
use irkind::{Context, ParseError, Parser, Printer, Result, ensure};

/// How an operation can be split. For a product of matrices it is
/// `#sdy.op_sharding_rule<([i, k], [k, j])->([i, j]) {i=8, j=16, k=4} reduction={k}>`.
///
/// A letter is a *factor*: a size that dimensions share. The factors 0 to 17 are `i` to `z`, and the next is `z_1`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "op_sharding_rule", verify = verify_rule, stripped,
                   format = "`<` `(` list($operand_mappings) `)` `` `->` `` `(` list($result_mappings) `)`
                             (` ` $factor_sizes^)?
                             (` ` `reduction` `` `=` `` `{` list($reduction_factors)^ `}`)?
                             (` ` `need_replication` `` `=` `` `{` list($need_replication_factors)^ `}`)?
                             (` ` `permutation` `` `=` `` `{` list($permutation_factors)^ `}`)?
                             (` ` `blocked_propagation` `` `=` `` `{` list($blocked_propagation_factors)^ `}`)?
                             (`,` flag($is_custom_rule)^)? `>`")]
pub struct OpShardingRuleAttr<'c> {
    /// The size of each factor.
    #[text(with = sizes)]
    factor_sizes: &'c [i64],
    /// The factors of each operand.
    operand_mappings: &'c [TensorMappingAttr<'c>],
    /// The factors of each result.
    result_mappings: &'c [TensorMappingAttr<'c>],
    /// Factors that are summed over, so that splitting one leaves partial results.
    #[default(&[])]
    #[text(each = factor)]
    reduction_factors: &'c [i64],
    /// Factors of which each device needs the whole.
    #[default(&[])]
    #[text(each = factor)]
    need_replication_factors: &'c [i64],
    /// Factors whose splitting makes devices exchange elements.
    #[default(&[])]
    #[text(each = factor)]
    permutation_factors: &'c [i64],
    /// Factors along which no sharding passes from one tensor to another.
    #[default(&[])]
    #[text(each = factor)]
    blocked_propagation_factors: &'c [i64],
    /// Whether a user wrote the rule, so that the compiler keeps it.
    #[default(false)]
    #[text(key = "custom")]
    is_custom_rule: bool,
}

fn verify_rule(_: &Context, rule: OpShardingRuleAttrParams) -> Result<()> {
    let (reduction, replication) = (rule.reduction_factors, rule.need_replication_factors);
    [reduction, replication, rule.permutation_factors, rule.blocked_propagation_factors]
        .into_iter()
        .try_for_each(verify_factors)
}

fn verify_factors(factors: &[i64]) -> Result<()> {
    ensure!(factors.iter().all(|&factor| factor >= 0), "the index of a factor is negative");
    Ok(())
}

/// The factors of each dimension of one tensor: `[ij, k]`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "tensor_mapping", stripped, format = "`` $dim_mappings")]
pub struct TensorMappingAttr<'c> {
    /// The mapping of each dimension.
    dim_mappings: &'c [DimMappingAttr<'c>],
}

/// The factors whose product is the size of one dimension: `ij`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "dim_mapping", verify = verify_mapping, format = "$factor_indices")]
pub struct DimMappingAttr<'c> {
    /// The factors, outermost first. There is at least one.
    #[text(with = factors)]
    factor_indices: &'c [i64],
}

fn verify_mapping(_: &Context, mapping: DimMappingAttrParams) -> Result<()> {
    ensure!(!mapping.factor_indices.is_empty(), "a dimension needs at least one factor");
    verify_factors(mapping.factor_indices)
}

/// The symbol of one factor.
mod factor {
    use super::*;

    /// The factor that `z` stands for.
    const Z: i64 = (b'z' - b'i') as i64;

    pub(super) fn print(factor: i64, printer: &mut Printer<'_>) {
        match factor {
            ..=Z => write!(printer, "{}", char::from(b'i' + factor as u8)),
            _ => write!(printer, "z_{}", factor - Z),
        }
    }

    /// Symbols have no space between them, so this may read only the start of a word.
    pub(super) fn parse(parser: &mut Parser<'_>) -> Result<i64, ParseError> {
        let first = parser.peek();
        let (len, factor) = match (parser.rest().strip_prefix("z_"), first) {
            (Some(rest), _) => {
                let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
                (2 + digits, decimal(&rest[..digits]).filter(|&number| number > 0).and_then(|n| n.checked_add(Z)))
            }
            (None, Some(letter @ b'i'..=b'z')) => (1, Some((letter - b'i').into())),
            _ => (0, None),
        };
        let factor = factor.ok_or_else(|| parser.expected("a factor: a letter from `i` to `z`, or `z_1` and so on"))?;
        parser.advance(len);
        Ok(factor)
    }
}

/// Several factors as one word.
mod factors {
    use super::*;

    pub(super) fn print(factors: &[i64], printer: &mut Printer<'_>) {
        factors.iter().for_each(|&each| factor::print(each, printer));
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<&'a [i64], ParseError> {
        let (end, mut factors) = (parser.start() + parser.peek_word().len(), vec![factor::parse(parser)?]);
        while parser.position() < end {
            factors.push(factor::parse(parser)?);
        }
        Ok(parser.arena().slice(&factors))
    }
}

/// `{i=8, j=16}`, with every factor in its order.
mod sizes {
    use super::*;

    pub(super) fn print(sizes: &[i64], printer: &mut Printer<'_>) {
        printer.write("{");
        printer.separated((0..).zip(sizes), ", ", |printer, (index, size)| {
            factor::print(index, printer);
            write!(printer, "={size}");
        });
        printer.write("}");
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<&'a [i64], ParseError> {
        let mut indices = 0..;
        let sizes = parser.list("{", "}", |parser| {
            let start = parser.start();
            if Some(factor::parse(parser)?) != indices.next() {
                return Err(parser.error_at(start..parser.position(), "expected the factors in order, from `i`"));
            }
            parser.expect("=").and_then(|()| parser.parse())
        })?;
        Ok(parser.arena().slice(&sizes))
    }
}
