//! The text of numbers: literals, and the attributes that are a literal and a type.

use super::{
    BigInt, BoolAttr, Float64Type, FloatAttr, FloatFormat, FloatValue, IntFormat, IntValue, IntegerAttr, float_parse,
    float_print,
};
use crate::{IntegerType, syntax::parse_type_suffix};
use irkind::{
    AnyHandle, AsHandle, Attribute, Error, Number, NumberForm, ParseError, Parser, Printer, Result, Type, ensure,
};

impl IntFormat {
    /// The value that a literal has in this format.
    #[inline]
    pub(crate) fn literal(self, number: Number<'_>) -> Result<IntValue> {
        self.short_literal(number).map_or_else(|| self.any_literal(number), |word| Ok(word.into()))
    }

    /// The value of the usual literal: a short decimal that reads as it is written.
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
        self.fit(match number.to_integer::<i128>() {
            Some(0) if number.negative => return Err(Error::new("an integer cannot be `-0`")),
            Some(value) => value.into(),
            None => self.long_literal(number)?,
        })
    }

    /// Converts a literal unless its length alone rules it out.
    #[cold]
    fn long_literal(self, Number { negative, form, digits }: Number<'_>) -> Result<IntValue> {
        let (digits, radix) = (digits.trim_start_matches('0'), if form == NumberForm::Hex { 16u32 } else { 10 });
        let (len, limit) = (digits.len(), IntValue::MAX_DECIMAL_DIGITS);
        ensure!(len <= (self.width() / radix.ilog2()) as usize + 1, "{len} digits are too many for `{self}`");
        ensure!(radix == 16 || len <= limit, "{len} decimal digits are above the limit of {limit}; use hexadecimal");
        let magnitude = BigInt::parse_bytes(digits.as_bytes(), radix).expect("the lexer gives only digits");
        Ok(IntValue::from(if negative { -magnitude } else { magnitude }))
    }
}

impl IntValue {
    #[inline]
    pub(crate) fn print(&self, printer: &mut Printer<'_>) {
        match self.to_i64() {
            Some(word) => printer.print(word),
            None => write!(printer, "{self}"),
        }
    }
}

impl FloatFormat {
    /// The value that a literal has in this format.
    #[inline]
    pub(crate) fn literal(self, number: Number<'_>) -> Result<FloatValue> {
        match number.form {
            NumberForm::Float => float_parse::nearest(self, number.negative, number.digits)
                .ok_or_else(|| Error::new(format_args!("`{self}` has no negative values"))),
            NumberForm::Decimal => {
                Err(Error::new(format_args!("expected a float with a `.` for `{self}`, found an integer")))
            }
            NumberForm::Hex if number.negative => Err(Error::new("the bits of a float cannot have a sign before them")),
            NumberForm::Hex => (number.magnitude().and_then(|bits| FloatValue::from_bits(self, bits)))
                .ok_or_else(|| Error::new(format_args!("the literal has more bits than `{self}`"))),
        }
    }
}

impl FloatValue {
    /// Parses a float as MLIR does: a decimal with a `.`, or its bits in hexadecimal.
    ///
    /// # Errors
    /// If something else comes next, or the format has no such value.
    pub fn parse(parser: &mut Parser<'_>, format: FloatFormat) -> Result<Self, ParseError> {
        let start = parser.start();
        format.literal(parser.number()?).map_err(|error| parser.error_at(start..parser.position(), error))
    }

    /// Prints what `Display` shows.
    pub fn print(self, printer: &mut Printer<'_>) {
        printer.write(float_print::literal(self).as_str());
    }
}

/// MLIR's text for an `f64` parameter of your own kind.
///
/// ```
/// #[irkind::dialect(name = "toy", kinds(ScaleAttr))]
/// struct Toy;
///
/// #[irkind::attr_def(dialect = Toy, mnemonic = "scale")]
/// struct ScaleAttr {
///     #[text(with = irkind_builtin::f64_text)]
///     factor: f64,
/// }
///
/// let ctx = irkind::Context::new();
/// assert_eq!(ScaleAttr::get(&ctx, 0.25).to_string(), "#toy.scale<2.500000e-01>");
/// ```
pub mod f64_text {
    use super::{FloatFormat, FloatValue, ParseError, Parser, Printer};

    /// Prints it as a [`FloatValue`].
    pub fn print(value: f64, printer: &mut Printer<'_>) {
        FloatValue::from(value).print(printer);
    }

    /// Parses it as a [`FloatValue`].
    ///
    /// # Errors
    /// If no `f64` comes next.
    pub fn parse(parser: &mut Parser<'_>) -> Result<f64, ParseError> {
        FloatValue::parse(parser, FloatFormat::F64).map(FloatValue::to_f64)
    }
}

/// Parses a number with any type after it, `true` or `false`.
pub(crate) fn parse_attribute<'a>(parser: &mut Parser<'a>) -> Result<Attribute<'a>, ParseError> {
    let ctx = parser.context();
    if matches!(parser.peek(), Some(b't' | b'f')) {
        return Ok(BoolAttr::get(ctx, parser.parse()?).into());
    }
    let number = parser.number()?;
    let ty = parse_type_suffix(parser)?.unwrap_or_else(|| match number.form {
        NumberForm::Float => Float64Type::get(ctx).into(),
        _ => IntegerType::get(ctx, 64).into(),
    });
    Ok(typed_number(parser, number, ty)?)
}

fn typed_number<'a>(parser: &Parser<'a>, number: Number<'_>, ty: Type<'a>) -> Result<Attribute<'a>> {
    if let Some(format) = IntFormat::of(ty) {
        IntegerAttr::try_get(parser.context(), ty, format.literal(number)?).map(Attribute::from)
    } else if let Some(format) = FloatFormat::of(ty) {
        FloatAttr::try_get(parser.context(), ty, format.literal(number)?).map(Attribute::from)
    } else {
        Err(Error::new(format_args!("expected an integer or a float type for a number, found `{ty:?}`")))
    }
}

pub(super) fn parse_kind<'a, K: AsHandle<'a>>(parser: &mut Parser<'a>) -> Result<K, ParseError> {
    Ok(parse_attribute(parser)?.require()?)
}

pub(super) fn print_integer<'a>(attr: IntegerAttr<'a>, printer: &mut Printer<'a>) {
    if let Some(boolean) = attr.dyn_cast::<BoolAttr>() {
        return printer.print(boolean.value());
    }
    attr.value().to_value().print(printer);
    printer.write(" : ");
    printer.print(attr.ty());
}

pub(super) fn print_float<'a>(attr: FloatAttr<'a>, printer: &mut Printer<'a>) {
    attr.value().print(printer);
    printer.write(" : ");
    printer.print(attr.ty());
}

/// Prints any attribute as an array does: with no type if it is a number of the type that is assumed.
pub(crate) fn print_elided<'a>(attr: AnyHandle<'a>, printer: &mut Printer<'a>) {
    if let Some(integer) = attr.dyn_cast::<IntegerAttr>()
        && IntFormat::of(integer.ty()) == Some(IntFormat::I64)
    {
        return integer.value().to_value().print(printer);
    }
    if let Some(float) = attr.dyn_cast::<FloatAttr>()
        && float.ty().isa::<Float64Type>()
    {
        let literal = float_print::literal(float.value());
        // With no type, bits would read back as an integer.
        if !literal.as_bytes().starts_with(b"0x") {
            return printer.write(literal.as_str());
        }
    }
    Printer::print_whole(attr, printer);
}
