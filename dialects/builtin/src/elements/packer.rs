//! Turns numbers into the bytes of elements, and checks bytes that come ready-made.

use super::{ElementFormat, Scalar, ScalarFormat};
use crate::{FloatValue, IntFormat, IntValue};
use irkind::{Error, Number, Result, ensure};

/// A scalar of more bytes than this is wide: its text can be a tiny fraction of its size.
const WIDE: usize = 128;

/// The most bytes that the wide scalars of one attribute may take.
const MAX_WIDE_BYTES: usize = 64 << 20;

/// Collects the bytes of scalars of one format.
pub(super) struct Packer {
    format: ScalarFormat,
    bytes: Vec<u8>,
}

impl Packer {
    #[inline]
    pub(super) fn new(format: ScalarFormat) -> Self {
        Self { format, bytes: Vec::with_capacity(256) }
    }

    /// Packs `scalars`, each as [`push`](Self::push) does.
    pub(super) fn collect(format: ScalarFormat, scalars: impl IntoIterator<Item: Into<Scalar>>) -> Result<Self> {
        let mut packer = Self::new(format);
        scalars.into_iter().try_for_each(|scalar| packer.push(scalar.into()))?;
        Ok(packer)
    }

    #[inline]
    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Adds the value that an attribute of this format would take `scalar` for.
    #[inline]
    pub(super) fn push(&mut self, scalar: Scalar) -> Result<()> {
        match (self.format, scalar) {
            (ScalarFormat::Int(format), Scalar::Int(value)) => self.push_int(format, &format.fit(value)?),
            (ScalarFormat::Float(format), Scalar::Float(value)) => self.push_float(format.fit(value)?),
            (format, Scalar::Int(_)) => {
                Err(Error::new(format_args!("expected floats for `{format}`, found an integer")))
            }
            (format, Scalar::Float(_)) => {
                Err(Error::new(format_args!("expected integers for `{format}`, found a float")))
            }
        }
    }

    /// Adds `scalar` if this format holds that very value.
    fn push_exact(&mut self, scalar: Scalar) -> Result<()> {
        match (self.format, scalar) {
            (ScalarFormat::Int(format), Scalar::Int(value)) if !format.holds(&value) => {
                Err(format.out_of_range(&value))
            }
            (ScalarFormat::Float(format), Scalar::Float(value)) => self.push_float(format.fit_exact(value)?),
            (_, scalar) => self.push(scalar),
        }
    }

    #[inline]
    pub(super) fn push_literal(&mut self, number: Number<'_>) -> Result<()> {
        match self.format {
            ScalarFormat::Int(format) => match format.short_literal(number) {
                Some(word) if format.width() <= 64 => {
                    self.push_low((word.cast_unsigned() & !u64::MAX.unbounded_shl(format.width())).to_le_bytes())
                }
                _ => self.push_int(format, &format.literal(number)?),
            },
            ScalarFormat::Float(format) => self.push_float(format.literal(number)?),
        }
    }

    pub(super) fn push_bool(&mut self, value: bool) -> Result<()> {
        ensure!(self.format.width() == 1, "expected a number for `{}`, found `{value}`", self.format);
        self.bytes.push(value.into());
        Ok(())
    }

    fn push_int(&mut self, format: IntFormat, value: &IntValue) -> Result<()> {
        let (start, end) = (self.bytes.len(), self.bytes.len() + self.format.size());
        check_size(self.format, end)?;
        self.bytes.resize(end, 0);
        format.write(value, &mut self.bytes[start..]);
        Ok(())
    }

    #[inline]
    fn push_float(&mut self, value: FloatValue) -> Result<()> {
        self.push_low(value.to_bits().to_le_bytes())
    }

    /// Adds the first bytes of `bytes`. Copying them all and cutting back is quicker than a copy of any length.
    #[inline]
    fn push_low<const N: usize>(&mut self, bytes: [u8; N]) -> Result<()> {
        let end = self.bytes.len() + self.format.size();
        self.bytes.extend_from_slice(&bytes);
        self.bytes.truncate(end);
        Ok(())
    }
}

#[inline]
fn check_size(format: ScalarFormat, len: usize) -> Result<()> {
    ensure!(
        format.size() <= WIDE || len <= MAX_WIDE_BYTES,
        "elements of more than {} bits may take at most {} MiB together",
        WIDE * 8,
        MAX_WIDE_BYTES >> 20
    );
    Ok(())
}

/// Checks that `data` is whole elements of `format`, and returns how many.
#[inline]
pub(super) fn check_data(format: ElementFormat, data: &[u8]) -> Result<usize> {
    let (len, size, padding) = (data.len(), format.size(), format.scalar.padding());
    ensure!(len.is_multiple_of(size), "{len} bytes are not a whole number of `{format}` elements");
    check_size(format.scalar, len)?;
    let mut last_bytes = data.iter().rev().step_by(format.scalar.size());
    ensure!(padding == 0 || last_bytes.all(|byte| byte & padding == 0), "bits are set beyond the width of `{format}`");
    Ok(len / size)
}

/// The same values in another format.
#[cold]
pub(super) fn convert(data: &[u8], from: ElementFormat, to: ElementFormat) -> Result<Packer> {
    ensure!(from.is_complex == to.is_complex, "`{from}` elements cannot become `{to}` ones");
    check_data(from, data)?;
    let mut packer = Packer::new(to.scalar);
    from.scalar.read_all(data).try_for_each(|scalar| packer.push_exact(scalar))?;
    Ok(packer)
}
