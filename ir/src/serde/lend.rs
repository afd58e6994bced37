//! Wraps a deserializer so that it passes on a token of the context in place of each handle's name.
//!
//! A handle's `Deserialize` must show that token to get the handle: see `tokens`. Since every string is looked at,
//! whoever asks for it, this also works where serde buffers data before it knows the type, as for tagged enums and
//! flattened structs. A token is not UTF-8, so an untagged enum cannot take a handle for a string.

use ::serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};
use std::{fmt, marker::PhantomData};

/// Finds the token for a string that is a handle's name.
pub(super) type Names<'n, 'c> = &'n dyn Fn(&str) -> Option<&'c [u8]>;

/// Stands between a format, whose input lives for `'de`, and a value that borrows for `'c`. `inner` is a
/// deserializer, a visitor, a seed or an access object. Each of those that it is handed is wrapped in turn.
pub(super) struct Lending<'n, 'c, 'de, T> {
    inner: T,
    names: Names<'n, 'c>,
    input: PhantomData<&'de ()>,
}

pub(super) fn wrap<'n, 'c, 'de, T>(names: Names<'n, 'c>, inner: T) -> Lending<'n, 'c, 'de, T> {
    Lending { inner, names, input: PhantomData }
}

macro_rules! forward {
    (requests: $($name:ident($($argument:ident: $ty:ty),*))*) => {
        $(fn $name<V: Visitor<'c>>(self, $($argument: $ty,)* visitor: V) -> Result<V::Value, Self::Error> {
            self.inner.$name($($argument,)* wrap(self.names, visitor))
        })*
    };
    (leaves: $($name:ident($($value:ident: $ty:ty)?))*) => {
        $(fn $name<E: de::Error>(self, $($value: $ty)?) -> Result<V::Value, E> { self.inner.$name($($value)?) })*
    };
    (compounds: $($name:ident($access:ident))*) => {
        $(fn $name<A: $access<'de>>(self, access: A) -> Result<V::Value, A::Error> {
            self.inner.$name(wrap(self.names, access))
        })*
    };
    (parts: $($name:ident -> $value:ty;)*) => {
        $(fn $name<S: DeserializeSeed<'c>>(&mut self, seed: S) -> Result<$value, A::Error> {
            self.inner.$name(wrap(self.names, seed))
        })*

        fn size_hint(&self) -> Option<usize> {
            self.inner.size_hint()
        }
    };
}

type Name = &'static str;

impl<'c, 'de, D: Deserializer<'de>> Deserializer<'c> for Lending<'_, 'c, 'de, D> {
    type Error = D::Error;

    forward! { requests:
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() deserialize_i128() deserialize_f32()
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() deserialize_u128() deserialize_f64()
        deserialize_bool() deserialize_char() deserialize_str() deserialize_string() deserialize_identifier()
        deserialize_bytes() deserialize_byte_buf() deserialize_any() deserialize_ignored_any()
        deserialize_option() deserialize_unit() deserialize_seq() deserialize_map() deserialize_tuple(len: usize)
        deserialize_unit_struct(name: Name) deserialize_newtype_struct(name: Name)
        deserialize_tuple_struct(name: Name, len: usize) deserialize_struct(name: Name, fields: &'static [Name])
        deserialize_enum(name: Name, variants: &'static [Name])
    }

    fn is_human_readable(&self) -> bool {
        self.inner.is_human_readable()
    }
}

// What the format lends for `'de` comes to `visit_str` and `visit_bytes`, by serde's defaults.
impl<'c, 'de, V: Visitor<'c>> Visitor<'de> for Lending<'_, 'c, 'de, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<V::Value, E> {
        match (self.names)(text).map(|token| str::from_utf8(token).map_err(|_| token)) {
            Some(Ok(name)) => self.inner.visit_borrowed_str(name),
            Some(Err(token)) => self.inner.visit_borrowed_bytes(token),
            None => self.inner.visit_str(text),
        }
    }

    fn visit_string<E: de::Error>(self, text: String) -> Result<V::Value, E> {
        if (self.names)(&text).is_some() { self.visit_str(&text) } else { self.inner.visit_string(text) }
    }

    forward! { leaves:
        visit_i8(value: i8) visit_i16(value: i16) visit_i32(value: i32) visit_i64(value: i64) visit_i128(value: i128)
        visit_u8(value: u8) visit_u16(value: u16) visit_u32(value: u32) visit_u64(value: u64) visit_u128(value: u128)
        visit_bool(value: bool) visit_f32(value: f32) visit_f64(value: f64) visit_char(value: char)
        visit_bytes(value: &[u8]) visit_byte_buf(value: Vec<u8>) visit_none() visit_unit()
    }
    forward! { compounds:
        visit_some(Deserializer) visit_newtype_struct(Deserializer)
        visit_seq(SeqAccess) visit_map(MapAccess) visit_enum(EnumAccess)
    }
}

impl<'c, 'de, S: DeserializeSeed<'c>> DeserializeSeed<'de> for Lending<'_, 'c, 'de, S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<S::Value, D::Error> {
        self.inner.deserialize(wrap(self.names, deserializer))
    }
}

impl<'c, 'de, A: SeqAccess<'de>> SeqAccess<'c> for Lending<'_, 'c, 'de, A> {
    type Error = A::Error;
    forward! { parts: next_element_seed -> Option<S::Value>; }
}

impl<'c, 'de, A: MapAccess<'de>> MapAccess<'c> for Lending<'_, 'c, 'de, A> {
    type Error = A::Error;
    forward! { parts: next_key_seed -> Option<S::Value>; next_value_seed -> S::Value; }
}

impl<'n, 'c, 'de, A: EnumAccess<'de>> EnumAccess<'c> for Lending<'n, 'c, 'de, A> {
    type Error = A::Error;
    type Variant = Lending<'n, 'c, 'de, A::Variant>;

    fn variant_seed<S: DeserializeSeed<'c>>(self, seed: S) -> Result<(S::Value, Self::Variant), A::Error> {
        let (value, variant) = self.inner.variant_seed(wrap(self.names, seed))?;
        Ok((value, wrap(self.names, variant)))
    }
}

impl<'c, 'de, A: VariantAccess<'de>> VariantAccess<'c> for Lending<'_, 'c, 'de, A> {
    type Error = A::Error;

    fn unit_variant(self) -> Result<(), A::Error> {
        self.inner.unit_variant()
    }

    fn newtype_variant_seed<S: DeserializeSeed<'c>>(self, seed: S) -> Result<S::Value, A::Error> {
        self.inner.newtype_variant_seed(wrap(self.names, seed))
    }

    forward! { requests: tuple_variant(len: usize) struct_variant(fields: &'static [Name]) }
}
