//! The forms that MLIR's encodings give to single parameters, where those are not the standard ones.

use irkind_bytecode::{Decoder, Encoder, Error, Result};

/// An optional constant, as its number or 0.
pub(super) mod number_or_zero {
    use super::*;

    pub(crate) fn write(value: Option<impl Into<u32>>, encoder: &mut Encoder<'_>) {
        encoder.write(value.map_or(0, Into::into));
    }

    pub(crate) fn read<T: TryFrom<u32>>(decoder: &mut Decoder<'_>) -> Result<Option<T>> {
        let unknown = |number| Error::new(format_args!("{number} is no `{}`", std::any::type_name::<T>()));
        let number: Option<u32> = Some(decoder.read()?).filter(|&number| number != 0);
        number.map(|number| T::try_from(number).map_err(|_| unknown(number))).transpose()
    }
}

/// An optional number, with a flag that says whether there is one.
pub(super) mod flagged {
    use super::*;

    pub(crate) fn write(value: Option<u32>, encoder: &mut Encoder<'_>) {
        encoder.write(value.map_or(0, |value| u64::from(value) << 1 | 1));
    }

    pub(crate) fn read(decoder: &mut Decoder<'_>) -> Result<Option<u32>> {
        let (value, is_present) = decoder.cursor().flagged()?;
        is_present.then(|| u32::try_from(value).map_err(Error::new)).transpose()
    }
}

/// A string attribute, as a plain string.
pub(super) mod string {
    use super::*;
    use irkind::Bytes;
    use irkind_builtin::StringAttr;

    pub(crate) fn write<'a>(string: StringAttr<'a>, encoder: &mut Encoder<'a>) {
        encoder.write(Bytes(string.as_bytes()));
    }

    pub(crate) fn read<'a>(decoder: &mut Decoder<'a>) -> Result<StringAttr<'a>> {
        Ok(StringAttr::try_get(decoder.context(), decoder.read::<Bytes<'a>, _>()?.0)?)
    }
}

/// An optional string attribute, as a plain string. It declines if there is none.
pub(super) mod required_string {
    use super::*;
    use irkind_builtin::StringAttr;

    pub(crate) fn write<'a>(value: Option<StringAttr<'a>>, encoder: &mut Encoder<'a>) {
        match value {
            Some(value) => string::write(value, encoder),
            None => encoder.decline(),
        }
    }

    pub(crate) fn read<'a>(decoder: &mut Decoder<'a>) -> Result<Option<StringAttr<'a>>> {
        string::read(decoder).map(Some)
    }
}

/// A source language, as its code. It declines if the code does not say all.
pub(super) mod language_code {
    use super::*;
    use crate::DiSourceLanguageNameAttr;

    pub(crate) fn write(language: Option<DiSourceLanguageNameAttr<'_>>, encoder: &mut Encoder<'_>) {
        irkind_bytecode::present::write(language.and_then(DiSourceLanguageNameAttr::as_language), encoder);
    }

    pub(crate) fn read<'a>(decoder: &mut Decoder<'a>) -> Result<Option<DiSourceLanguageNameAttr<'a>>> {
        Ok(Some(DiSourceLanguageNameAttr::from_language(decoder.context(), decoder.read()?)))
    }
}

/// Whether a list has items, and then the list if it does.
pub(super) mod unless_empty {
    use super::*;
    use irkind_bytecode::Field;

    pub(crate) fn write<'a, Form>(items: &[impl Field<'a, Form>], encoder: &mut Encoder<'a>) {
        encoder.write(!items.is_empty());
        if !items.is_empty() {
            encoder.list(items.iter().copied());
        }
    }

    pub(crate) fn read<'a, T: Field<'a, Form>, Form>(decoder: &mut Decoder<'a>) -> Result<&'a [T]> {
        if decoder.read()? { decoder.read() } else { Ok(&[]) }
    }
}

/// The same for attributes. Each is written as an optional one, but must be there.
pub(super) mod nodes {
    use super::*;
    use irkind::AsHandle;
    use smallvec::SmallVec;

    pub(crate) fn write<'a, H: AsHandle<'a>>(nodes: &[H], encoder: &mut Encoder<'a>) {
        unless_empty::write(&nodes.iter().copied().map(Some).collect::<SmallVec<[_; 8]>>(), encoder);
    }

    pub(crate) fn read<'a, H: AsHandle<'a>>(decoder: &mut Decoder<'a>) -> Result<&'a [H]> {
        let nodes: &[Option<H>] = unless_empty::read(decoder)?;
        let nodes: Option<SmallVec<[H; 8]>> = nodes.iter().copied().collect();
        Ok(decoder.arena().slice(&nodes.ok_or_else(|| Error::new("a list of attributes has a null in it"))?))
    }
}

/// An optional node, as the attribute that it stands for.
pub(super) mod any_attribute {
    use super::*;
    use crate::DiNodeAttr;
    use irkind::Attribute;

    pub(crate) fn write<'a>(node: Option<DiNodeAttr<'a>>, encoder: &mut Encoder<'a>) {
        encoder.write(node.map(DiNodeAttr::to_attribute));
    }

    pub(crate) fn read<'a>(decoder: &mut Decoder<'a>) -> Result<Option<DiNodeAttr<'a>>> {
        Ok(decoder.read::<Option<Attribute<'a>>, _>()?.map(DiNodeAttr::from_attribute))
    }
}

/// The same for a list of [`nodes`].
pub(super) mod any_attributes {
    use super::*;
    use crate::DiNodeAttr;
    use irkind::Attribute;
    use smallvec::SmallVec;

    pub(crate) fn write<'a>(all: &[DiNodeAttr<'a>], encoder: &mut Encoder<'a>) {
        nodes::write(&all.iter().map(|node| node.to_attribute()).collect::<SmallVec<[_; 8]>>(), encoder);
    }

    pub(crate) fn read<'a>(decoder: &mut Decoder<'a>) -> Result<&'a [DiNodeAttr<'a>]> {
        let all = nodes::read::<Attribute<'a>>(decoder)?.iter().copied().map(DiNodeAttr::from_attribute);
        Ok(decoder.arena().slice(&all.collect::<SmallVec<[_; 8]>>()))
    }
}
