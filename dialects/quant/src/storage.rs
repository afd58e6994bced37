//! The integers in which quantized values are held.

use irkind::{Context, Param, ParseError, Parser, Printer, Result, ensure};
use irkind_builtin::{IntegerType, Signedness};
use std::ops::RangeInclusive;

/// An integer type, how its bits are read, and which of its values are used: `u8` or `i8<-127:127>`.
///
/// The fields are not checked until a quantized type is made with this storage.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(print = print, parse = parse)]
pub struct Storage<'c> {
    /// A signless integer of 1 to [`MAX_WIDTH`](Self::MAX_WIDTH) bits.
    pub ty: IntegerType<'c>,
    /// Whether its bits are read as signed.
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
        let (min, max) = limits(width, is_signed)?.into_inner();
        Ok(Self { ty: IntegerType::try_get(ctx, width)?, is_signed, min, max })
    }

    /// The same integer, with only these values used.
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
        self.ty.width()
    }

    /// Whether it uses every value of its integer.
    pub fn has_full_range(self) -> bool {
        limits(self.width(), self.is_signed) == Ok(self.range())
    }

    pub(crate) fn verify(self) -> Result<()> {
        let (Self { ty, min, max, .. }, limits) = (self, limits(self.width(), self.is_signed)?);
        ensure!(ty.signedness() == Signedness::Signless, "the storage type `{ty:?}` is not signless");
        ensure!(min < max, "the storage minimum {min} is not below the maximum {max}");
        ensure!(limits.contains(&min) && limits.contains(&max), "the storage range {min}..={max} exceeds {limits:?}");
        Ok(())
    }
}

/// The values of an integer of this width.
pub(crate) fn limits(width: u32, is_signed: bool) -> Result<RangeInclusive<i64>> {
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
    printer.write(if storage.is_signed { "i" } else { "u" });
    printer.print(storage.width());
    if !storage.has_full_range() {
        write!(printer, "<{}:{}>", storage.min, storage.max);
    }
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<Storage<'a>, ParseError> {
    let word = parser.peek_word();
    let (width, is_signed) = if let Some(Ok(width)) = word.strip_prefix('u').map(str::parse) {
        parser.advance(word.len());
        (width, false)
    } else {
        let ty: IntegerType = parser.parse()?;
        (ty.width(), ty.signedness() != Signedness::Unsigned)
    };
    let mut storage = Storage::try_new(parser.context(), width, is_signed)?;
    if parser.eat("<") {
        storage.min = parser.parse()?;
        parser.expect(":")?;
        storage.max = parser.parse()?;
        parser.expect(">")?;
    }
    Ok(storage)
}
