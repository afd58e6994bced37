//! The encodings of integer and float attributes: a type, and then the value's bits.
//!
//! Up to 8 bits are a byte, and up to 64 a signed varint. More are a list of such varints, one for each word, with
//! the least significant first and no zeros at the end.

use crate::{Decoder, Encoder, Error, Result};
use irkind::{Type, ensure};
use irkind_builtin::{BigInt, FloatAttr, FloatFormat, FloatValue, IntegerAttr, Signedness, number::IntFormat};

/// A negative integer fills its whole width with ones. Past this width, its text is written instead.
const MAX_NEGATIVE_WIDTH: u32 = 1024;

#[inline]
fn write_words(width: u32, words: &[u64], encoder: &mut Encoder<'_>) {
    let len = words.iter().rposition(|&word| word != 0).map_or(1, |last| last + 1);
    let word = |index| words.get(index).map_or(0, |&word: &u64| word.cast_signed());
    match width {
        0..=8 => encoder.byte(word(0) as u8),
        9..=64 => encoder.write(word(0)),
        _ => encoder.list((0..len).map(word)),
    }
}

/// Reads a number of at most 64 bits.
#[inline(always)]
fn read_word(width: u32, decoder: &mut Decoder<'_>) -> Result<u64> {
    let word = if width <= 8 { decoder.cursor().byte()?.into() } else { decoder.cursor().signed()?.cast_unsigned() };
    check_width(u64::from(u64::BITS - word.leading_zeros()), width).map(|()| word)
}

/// Reads a number of more than 64 bits.
fn read_words(width: u32, decoder: &mut Decoder<'_>) -> Result<BigInt> {
    let words = decoder.list(|decoder| decoder.cursor().signed())?;
    let value =
        BigInt::from_signed_bytes_le(&Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()).chain([0])));
    check_width(value.bits(), width).map(|()| value)
}

#[inline]
fn check_width(used: u64, width: u32) -> Result<()> {
    ensure!(used <= width.into(), "a number has {used} bits, and its type only {width}");
    Ok(())
}

pub(super) fn write_integer<'a>(attr: IntegerAttr<'a>, encoder: &mut Encoder<'a>) {
    encoder.write(attr.ty());
    encoder.integer_bits(attr);
}

pub(super) fn read_integer<'a>(decoder: &mut Decoder<'a>) -> Result<IntegerAttr<'a>> {
    decoder.read().and_then(|ty| decoder.integer_bits(ty))
}

pub(super) fn write_float<'a>(attr: FloatAttr<'a>, encoder: &mut Encoder<'a>) {
    encoder.write(attr.ty());
    encoder.float_bits(attr);
}

pub(super) fn read_float<'a>(decoder: &mut Decoder<'a>) -> Result<FloatAttr<'a>> {
    decoder.read().and_then(|ty| decoder.float_bits(ty))
}

impl Encoder<'_> {
    /// Writes the value of `attr` without its type, as MLIR writes an `APInt` of a known width.
    #[inline]
    pub fn integer_bits(&mut self, attr: IntegerAttr<'_>) {
        let width = IntFormat::of(attr.ty()).map_or(0, IntFormat::width);
        match attr.value().to_i64() {
            Some(value) if width <= 64 => {
                write_words(width, &[value.cast_unsigned() & u64::MAX.unbounded_shr(64 - width)], self);
            }
            _ => match attr.value().to_bigint() {
                value if value >= BigInt::ZERO => write_words(width, &value.to_u64_digits().1, self),
                _ if width > MAX_NEGATIVE_WIDTH => self.decline(),
                value => write_words(width, &(value + (BigInt::from(1) << width)).to_u64_digits().1, self),
            },
        }
    }

    /// Writes the value of `attr` without its type, as MLIR writes an `APFloat` of a known format.
    #[inline]
    pub fn float_bits(&mut self, attr: FloatAttr<'_>) {
        let bits = attr.value().to_bits();
        write_words(attr.value().format().width(), &[bits as u64, (bits >> 64) as u64], self);
    }
}

impl<'a> Decoder<'a> {
    /// Reads what [`Encoder::integer_bits`] wrote, as a value of the builtin type `ty`.
    #[inline]
    pub fn integer_bits(&mut self, ty: Type<'a>) -> Result<IntegerAttr<'a>> {
        let format =
            IntFormat::of(ty).ok_or_else(|| Error::new(format_args!("expected an integer type, found `{ty:?}`")))?;
        // A signless type takes its bits as an unsigned number, so only a signed one needs the sign worked out.
        let (ctx, width, is_signed) = (self.context(), format.width(), format.signedness() == Signedness::Signed);
        Ok(match width {
            1..=64 if is_signed => {
                IntegerAttr::try_get(ctx, ty, (read_word(width, self)? << (64 - width)).cast_signed() >> (64 - width))
            }
            0..=64 => IntegerAttr::try_get(ctx, ty, read_word(width, self)?),
            _ => {
                let value = read_words(width, self)?;
                let is_negative = is_signed && value.bits() == width.into();
                IntegerAttr::try_get(ctx, ty, if is_negative { value - (BigInt::from(1) << width) } else { value })
            }
        }?)
    }

    /// Reads what [`Encoder::float_bits`] wrote, as a value of the builtin type `ty`.
    #[inline]
    pub fn float_bits(&mut self, ty: Type<'a>) -> Result<FloatAttr<'a>> {
        let format =
            FloatFormat::of(ty).ok_or_else(|| Error::new(format_args!("expected a float type, found `{ty:?}`")))?;
        let bits = match format.width() {
            width @ ..=64 => read_word(width, self)?.into(),
            width => read_words(width, self)?.try_into().map_err(Error::new)?,
        };
        let value =
            FloatValue::from_bits(format, bits).ok_or_else(|| Error::new("the bits are no value of their type"))?;
        Ok(FloatAttr::try_get(self.context(), ty, value)?)
    }
}
