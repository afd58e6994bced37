//! A storage type whose values are indices into a table of real numbers. MLIR has it since 23.

use crate::{
    Quant,
    storage::{parse_range, width_of},
};
use irkind::{Context, ParseError, Parser, Printer, Result, Type, ensure};
use irkind_builtin::{FloatType, IntegerType, Signedness, text::f64 as f64_text};

/// A table that gives each stored value a real number: `!quant.quantile<ui2:f16, {-1.0,0.0,0.5,1.0}>`.
///
/// It is not a [`QuantizedType`](crate::QuantizedType), but can be the [`Storage`](crate::Storage) of one.
///
/// ```
/// use irkind_builtin::{Float16Type, Float32Type, IntegerType};
/// use irkind_quant::{QuantileType, Storage, UniformType};
///
/// let ctx = irkind::Context::new();
/// let signs = QuantileType::get(&ctx, IntegerType::get(&ctx, 1), Float16Type::get(&ctx), &[-1.0, 1.0]);
/// let weights = UniformType::get(&ctx, Storage::of(signs)?, Float32Type::get(&ctx), 0.5);
/// assert_eq!(weights.storage().range(), 0..=1);
/// # Ok::<(), irkind::Error>(())
/// ```
#[irkind::type_def(dialect = Quant, mnemonic = "quantile", verify = verify, print = print, parse = parse)]
pub struct QuantileType<'c> {
    /// The integer or float type of what is stored.
    storage_type: Type<'c>,
    /// The integer or float type of the table's numbers. They are not rounded to it.
    quantile_type: Type<'c>,
    /// A finite number for each stored value, from the least to the greatest.
    quantiles: &'c [f64],
    /// The least and the greatest stored value, unless every pattern of bits is used.
    #[default(None)]
    range: Option<(i64, i64)>,
}

impl QuantileType<'_> {
    /// Whether the stored bits are read as signed. Those of a signless integer are not.
    pub fn is_signed(self) -> bool {
        self.storage_type().dyn_cast::<IntegerType>().is_none_or(|integer| integer.signedness() == Signedness::Signed)
    }
}

fn verify(_: &Context, ty: QuantileTypeParams) -> Result<()> {
    let QuantileTypeParams { storage_type, quantile_type, quantiles, range } = ty;
    for ty in [storage_type, quantile_type] {
        ensure!(ty.isa::<(IntegerType, FloatType)>(), "expected an integer or a float type, found `{ty:?}`");
    }
    let count = quantiles.len() as u64;
    if let Some((min, max)) = range {
        ensure!(min < max, "the storage minimum {min} is not below the maximum {max}");
        ensure!(count.checked_sub(1) == Some(max.abs_diff(min)), "there are {count} quantiles for {min}..={max}");
    } else {
        let width = width_of(storage_type);
        ensure!(1u64.checked_shl(width) == Some(count), "there are {count} quantiles for 2^{width} stored values");
    }
    ensure!(quantiles.iter().all(|quantile| quantile.is_finite()), "a quantile is not finite");
    Ok(())
}

fn print<'a>(ty: QuantileType<'a>, printer: &mut Printer<'a>) {
    printer.write("<");
    printer.print(ty.storage_type());
    printer.write(":");
    printer.print(ty.quantile_type());
    printer.write(", {");
    printer.separated(ty.quantiles(), ",", |printer, &quantile| f64_text::print(quantile, printer));
    match ty.range() {
        Some((min, max)) => write!(printer, "}}, <{min}:{max}>>"),
        None => printer.write("}>"),
    }
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<QuantileType<'a>, ParseError> {
    parser.expect("<")?;
    let storage_type: Type = parser.parse()?;
    parser.expect(":")?;
    let quantile_type: Type = parser.parse()?;
    parser.expect(",")?;
    let quantiles = parser.list("{", "}", f64_text::parse)?;
    let range = parser.eat(",").then(|| parse_range(parser)).transpose()?;
    parser.expect(">")?;
    Ok(QuantileType::try_get_with(parser.context(), storage_type, quantile_type, &quantiles, range)?)
}
