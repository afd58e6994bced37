//! Binary forms of parameters that several of the dialects use, for `field as module` in their encodings.

use irkind_bytecode::{Decoder, Encoder, Field, Result, varint};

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
        varint::write(value.is_some(), encoder);
        value.into_iter().for_each(|value| encoder.write(value));
    }

    pub(crate) fn read<'a, T: Field<'a, Form>, Form>(decoder: &mut Decoder<'a>) -> Result<Option<T>> {
        varint::read::<bool, _>(decoder)?.then(|| decoder.read()).transpose()
    }
}
