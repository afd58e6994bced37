//! Binary forms of parameters that several of the dialects use, for `field as module` in their encodings.

use irkind_bytecode::{Decoder, Encoder, Field, Result};

/// A `bool` as a varint, where the standard form is a byte.
pub(crate) mod varint_bool {
    use super::*;

    pub(crate) fn write(value: bool, encoder: &mut Encoder<'_>) {
        encoder.write(u64::from(value));
    }

    pub(crate) fn read(decoder: &mut Decoder<'_>) -> Result<bool> {
        let number: u64 = decoder.read()?;
        irkind::ensure!(number <= 1, "expected 0 or 1 for a boolean, found {number}");
        Ok(number == 1)
    }
}

/// An `Option` as a byte that says whether it is set, and then what it holds.
pub(crate) mod byte_option {
    use super::*;

    pub(crate) fn write<'a, Form>(value: Option<impl Field<'a, Form>>, encoder: &mut Encoder<'a>) {
        encoder.write(value.is_some());
        value.into_iter().for_each(|value| encoder.write(value));
    }

    pub(crate) fn read<'a, T: Field<'a, Form>, Form>(decoder: &mut Decoder<'a>) -> Result<Option<T>> {
        decoder.read::<bool, _>()?.then(|| decoder.read()).transpose()
    }
}

/// An `Option` as a varint that says whether it is set, and then what it holds.
pub(crate) mod varint_option {
    use super::*;

    pub(crate) fn write<'a, Form>(value: Option<impl Field<'a, Form>>, encoder: &mut Encoder<'a>) {
        varint_bool::write(value.is_some(), encoder);
        value.into_iter().for_each(|value| encoder.write(value));
    }

    pub(crate) fn read<'a, T: Field<'a, Form>, Form>(decoder: &mut Decoder<'a>) -> Result<Option<T>> {
        varint_bool::read(decoder)?.then(|| decoder.read()).transpose()
    }
}
