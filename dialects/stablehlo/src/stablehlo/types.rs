//! The dialect's two types, and the encoding that it adds to builtin tensors.

use super::Stablehlo;
use irkind::{Attribute, ParseError, Parser, Result, Type, ensure};
use irkind_builtin::{DYNAMIC, RankedTensorType, TensorEncodingAttr, interfaces::TensorEncoding, text::dynamic_size};

/// `!stablehlo.token`: a value with no data, which puts operations that have side effects in order.
#[irkind::type_def(dialect = Stablehlo, mnemonic = "token")]
pub struct TokenType;

/// The results of an asynchronous operation that may not have finished: `!stablehlo.future<tensor<4xf32>>`.
#[irkind::type_def(dialect = Stablehlo, mnemonic = "future", format = "`<` list($types) `>`")]
pub struct FutureType<'c> {
    /// The type of each result.
    types: &'c [RankedTensorType<'c>],
}

/// Upper limits on a tensor's dynamic sizes, as its encoding: `tensor<?x4xf32, #stablehlo.bounds<16, ?>>`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "bounds", format = "`<` list($bounds) `>`",
                   implements(TensorEncodingAttr))]
pub struct TypeExtensionsAttr<'c> {
    /// The limit for each dimension, or [`DYNAMIC`] for one that is static or has no limit.
    #[text(each = dynamic_size)]
    bounds: &'c [i64],
}

impl<'c> TensorEncoding<'c> for TypeExtensionsAttr<'c> {
    fn verify_encoding(self, shape: &[i64], _: Type<'c>) -> Result<()> {
        let (count, rank) = (self.bounds().len(), shape.len());
        ensure!(count == rank, "a tensor of rank {rank} has {count} bounds");
        for (dim, (&size, &bound)) in shape.iter().zip(self.bounds()).enumerate() {
            ensure!(size == DYNAMIC || bound == DYNAMIC, "dimension {dim} is static, so its bound must be `?`");
        }
        Ok(())
    }
}

/// Has no values. It reads `#stablehlo.type_extensions<bounds = [16, ?]>` as a [`TypeExtensionsAttr`].
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "type_extensions", abstract, dispatch = parse_long_form)]
pub struct LongTypeExtensionsAttr;

fn parse_long_form<'a>(parser: &mut Parser<'a>) -> Result<Attribute<'a>, ParseError> {
    ["<", "bounds", "="].into_iter().try_for_each(|token| parser.expect(token))?;
    let bounds = parser.list("[", "]", dynamic_size::parse)?;
    parser.expect(">")?;
    Ok(TypeExtensionsAttr::try_get(parser.context(), &bounds)?.into())
}
