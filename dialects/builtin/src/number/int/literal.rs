//! Turns integer literals into values, and back.

use crate::{IntFormat, IntRef, IntValue};
use irkind::{
    Error, ParseError, Parser, Printer, Result, ensure,
    syntax::{Budget, Number, NumberForm, Text},
};
use num_bigint::BigInt;

/// Pays for converting an integer literal, which for a decimal takes time quadratic in its length.
///
/// A decimal of [`IntValue::MAX_DECIMAL_DIGITS`] costs less than its own text adds to the budget, so a file may
/// hold any number of the longest decimals that are printed.
#[inline]
pub(crate) fn spend_on_literal(budget: &mut Budget, number: Number<'_>) -> Result<()> {
    if number.form != NumberForm::Decimal || number.digits.len() <= 64 {
        return Ok(());
    }
    let len = number.digits.trim_start_matches('0').len() as u64;
    budget.spend(len.saturating_mul(len) / 2048)
}

impl IntFormat {
    /// The value that a literal has in this format. Call [`spend_on_literal`] first.
    #[inline]
    pub(crate) fn literal(self, number: Number<'_>) -> Result<IntValue> {
        self.short_literal(number).map_or_else(|| self.any_literal(number), |word| Ok(word.into()))
    }

    /// A fast path for the usual literal: a decimal of up to 18 digits that is in range as it is written.
    /// `None` means only that [`literal`](Self::literal) must decide.
    #[inline]
    pub(crate) fn short_literal(self, Number { negative, form, digits }: Number<'_>) -> Option<i64> {
        if form != NumberForm::Decimal || digits.len() > 18 {
            return None;
        }
        let magnitude = digits.bytes().fold(0, |value, digit| value * 10 + i64::from(digit & 15));
        let signed = self.reads_signed();
        let fits = magnitude.unbounded_shr(self.width() - u32::from(signed)) == 0;
        (fits && (!negative || (signed && magnitude != 0))).then_some(if negative { -magnitude } else { magnitude })
    }

    fn any_literal(self, number: Number<'_>) -> Result<IntValue> {
        ensure!(number.form != NumberForm::Float, "expected an integer for `{self}`, found a float");
        // A literal that is far too long is refused before the time to convert it is spent.
        let len = number.digits.trim_start_matches('0').len();
        let most = (self.width().max(128) / radix(number).ilog2()) as usize + 1;
        ensure!(len <= most, "{len} digits are too many for `{self}`");
        self.fit(value_of(number)?)
    }
}

fn radix(number: Number<'_>) -> u32 {
    if number.form == NumberForm::Hex { 16 } else { 10 }
}

/// The value of a decimal or hexadecimal literal of any length.
fn value_of(number: Number<'_>) -> Result<IntValue> {
    match number.to_integer::<i128>() {
        Some(0) if number.negative => Err(Error::new("an integer cannot be `-0`")),
        Some(value) => Ok(value.into()),
        None => {
            let magnitude = BigInt::parse_bytes(number.digits.as_bytes(), radix(number))
                .ok_or_else(|| Error::new("expected an integer, found a float"))?;
            Ok(IntValue::from(if number.negative { -magnitude } else { magnitude }))
        }
    }
}

impl IntValue {
    /// Prints what `Display` shows.
    #[inline]
    pub fn print(&self, printer: &mut Printer<'_>) {
        match self.to_i64() {
            Some(word) => printer.print(word),
            None => write!(printer, "{self}"),
        }
    }

    /// Parses a decimal or hexadecimal integer of any size.
    ///
    /// # Errors
    /// If something else comes next, or converting it would overspend the parser's budget.
    pub fn parse(parser: &mut Parser<'_>) -> Result<Self, ParseError> {
        let (start, number) = (parser.start(), parser.number()?);
        let value = spend_on_literal(parser.budget(), number).and_then(|()| value_of(number));
        value.map_err(|error| parser.error_at(start..parser.position(), error))
    }
}

impl<'a> Text<'a> for IntRef<'a> {
    fn print(this: Self, printer: &mut Printer<'a>) {
        this.to_value().print(printer);
    }

    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        Ok(IntValue::parse(parser)?.to_ref(parser.arena()))
    }
}
