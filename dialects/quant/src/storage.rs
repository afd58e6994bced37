//! The numbers in which quantized values are held.

use crate::QuantileType;
use irkind::{Context, Error, Param, ParseError, Parser, Printer, Result, Type, ensure};
use irkind_builtin::{FloatFormat, IntegerType, Signedness};
use std::ops::RangeInclusive;

/// A type, how its bits are read, and which of its values are used: `u8`, `i8<-127:127>` or `f8E4M3FN`.
///
/// The fields are not checked until a quantized type is made with this storage.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(print = print, parse = parse)]
pub struct Storage<'c> {
    /// A signless integer, or since MLIR 23 `f4E2M1FN`, `f8E4M3FN`, `f8E5M2` or a [`QuantileType`]. It has from 1 to
    /// [`MAX_WIDTH`](Self::MAX_WIDTH) bits.
    pub ty: Type<'c>,
    /// Whether its bits are read as signed. Only an integer leaves a choice.
    pub is_signed: bool,
    /// The least value that is used.
    pub min: i64,
    /// The greatest value that is used. It is above `min`.
    pub max: i64,
}

impl<'c> Storage<'c> {
    /// The greatest width.
    pub const MAX_WIDTH: u32 = 32;

    /// All the values of a signed integer.
    ///
    /// # Panics
    /// Where [`try_new`](Self::try_new) fails.
    #[track_caller]
    pub fn signed(ctx: &'c Context, width: u32) -> Self {
        Self::try_new(ctx, width, true).expect("the width suits a storage")
    }

    /// All the values of an unsigned integer.
    ///
    /// # Panics
    /// Where [`try_new`](Self::try_new) fails.
    #[track_caller]
    pub fn unsigned(ctx: &'c Context, width: u32) -> Self {
        Self::try_new(ctx, width, false).expect("the width suits a storage")
    }

    /// All the values of an integer.
    ///
    /// # Errors
    /// If the width is 0 or above [`MAX_WIDTH`](Self::MAX_WIDTH).
    pub fn try_new(ctx: &'c Context, width: u32, is_signed: bool) -> Result<Self> {
        let (min, max) = integer_limits(width, is_signed)?.into_inner();
        Ok(Self { ty: IntegerType::try_get(ctx, width)?.into(), is_signed, min, max })
    }

    /// All the values of `ty`. An integer is read as signed unless its type says otherwise.
    ///
    /// # Errors
    /// If `ty` is none of the types that [`Storage::ty`] lists.
    pub fn of(ty: impl Into<Type<'c>>) -> Result<Self> {
        let ty = ty.into();
        if let Some(integer) = ty.dyn_cast::<IntegerType>() {
            return Self::try_new(ty.context(), integer.width(), integer.signedness() != Signedness::Unsigned);
        }
        if let Some(table) = ty.dyn_cast::<QuantileType>() {
            let all = integer_limits(width_of(ty), table.is_signed())?;
            let (min, max) = table.range().unwrap_or(all.into_inner());
            return Ok(Self { ty, is_signed: table.is_signed(), min, max });
        }
        let is_small =
            |format: &_| matches!(format, FloatFormat::F4E2M1FN | FloatFormat::F8E4M3FN | FloatFormat::F8E5M2);
        let format = FloatFormat::of(ty).filter(is_small).ok_or_else(|| {
            let wanted = "an integer, `f4E2M1FN`, `f8E4M3FN`, `f8E5M2` or a quantile type";
            Error::new(format_args!("expected {wanted} as the storage, found `{ty:?}`"))
        })?;
        let max = format.largest().to_f64() as i64;
        Ok(Self { ty, is_signed: true, min: -max, max })
    }

    /// The same type, with only these values used.
    #[must_use]
    pub fn with_range(self, range: RangeInclusive<i64>) -> Self {
        Self { min: *range.start(), max: *range.end(), ..self }
    }

    /// The values that are used.
    pub fn range(self) -> RangeInclusive<i64> {
        self.min..=self.max
    }

    /// The number of bits.
    pub fn width(self) -> u32 {
        width_of(self.ty)
    }

    /// Whether it uses every value of its type.
    pub fn has_full_range(self) -> bool {
        self.limits() == Ok(self.range())
    }

    /// All the values of its type.
    pub(crate) fn limits(self) -> Result<RangeInclusive<i64>> {
        let ty = self.ty;
        if let Some(integer) = ty.dyn_cast::<IntegerType>() {
            ensure!(integer.signedness() == Signedness::Signless, "the storage type `{ty:?}` is not signless");
            return integer_limits(integer.width(), self.is_signed);
        }
        let whole = Self::of(ty)?;
        ensure!(whole.is_signed == self.is_signed, "`is_signed` must be {} for the storage `{ty:?}`", whole.is_signed);
        Ok(whole.range())
    }

    pub(crate) fn verify(self) -> Result<()> {
        let (Self { min, max, .. }, limits) = (self, self.limits()?);
        ensure!(min < max, "the storage minimum {min} is not below the maximum {max}");
        ensure!(limits.contains(&min) && limits.contains(&max), "the storage range {min}..={max} exceeds {limits:?}");
        Ok(())
    }
}

/// The number of bits in an integer, a float or the index of a quantile, and 0 for any other type.
pub(crate) fn width_of(ty: Type<'_>) -> u32 {
    let ty = ty.dyn_cast().map_or(ty, QuantileType::storage_type);
    ty.dyn_cast().map(IntegerType::width).or_else(|| FloatFormat::of(ty).map(FloatFormat::width)).unwrap_or(0)
}

/// The values of an integer of this width.
fn integer_limits(width: u32, is_signed: bool) -> Result<RangeInclusive<i64>> {
    ensure!(
        (1..=Storage::MAX_WIDTH).contains(&width),
        "the storage width {width} is not from 1 to {}",
        Storage::MAX_WIDTH
    );
    let count = 1i64 << width;
    let min = if is_signed { -count / 2 } else { 0 };
    Ok(min..=min + count - 1)
}

fn print<'a>(storage: Storage<'a>, printer: &mut Printer<'a>) {
    if storage.ty.isa::<IntegerType>() {
        printer.write(if storage.is_signed { "i" } else { "u" });
        printer.print(storage.width());
    } else {
        // After an alias, the `<` of a range would be taken for the start of the type's own parameters.
        printer.print_inline(storage.ty, Printer::print_whole);
    }
    if !storage.has_full_range() {
        write!(printer, "<{}:{}>", storage.min, storage.max);
    }
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<Storage<'a>, ParseError> {
    let word = parser.peek_word();
    let storage = if let Some(Ok(width)) = word.strip_prefix('u').map(str::parse) {
        parser.advance(word.len());
        Storage::try_new(parser.context(), width, false)?
    } else {
        Storage::of(parser.parse::<Type>()?)?
    };
    if parser.peek() != Some(b'<') {
        return Ok(storage);
    }
    parse_range(parser).map(|(min, max)| storage.with_range(min..=max))
}

/// Parses `<min:max>`.
pub(crate) fn parse_range(parser: &mut Parser<'_>) -> Result<(i64, i64), ParseError> {
    parser.expect("<")?;
    let min = parser.parse()?;
    parser.expect(":")?;
    let max = parser.parse()?;
    parser.expect(">").map(|()| (min, max))
}
