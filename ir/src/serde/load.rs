//! Loads the definitions, and then the value that uses their names.

use super::{FIELDS, NAME, lend, name_number, tokens};
use crate::{AnyHandle, AsHandle, Context, ParseError};
use ::serde::de::{self, Deserialize, DeserializeSeed, Deserializer, Error as _, MapAccess, SeqAccess, Visitor};
use std::{fmt, marker::PhantomData};

/// Loads a `T` into a context, for a format that takes a [`DeserializeSeed`]. [`Context::seed`] makes one.
pub struct Seed<'c, T> {
    ctx: &'c Context,
    value: PhantomData<T>,
}

impl Context {
    /// Loads what [`serializable`](Self::serializable) saved. The dialects of its handles must be loaded. See
    /// [the module](crate::serde).
    ///
    /// # Errors
    /// If the input is not such a value. No recursive value gets a body then.
    pub fn deserialize<'c, 'de, T: Deserialize<'c>, D: Deserializer<'de>>(&'c self, input: D) -> Result<T, D::Error> {
        self.seed().deserialize(input)
    }

    /// [`deserialize`](Self::deserialize) as a seed.
    pub fn seed<'c, T: Deserialize<'c>>(&'c self) -> Seed<'c, T> {
        Seed { ctx: self, value: PhantomData }
    }
}

impl<'c, T> Seed<'c, T> {
    /// Parses `aliases`, and has `read` load the value while their tokens are lent. It all counts as one parse, so
    /// bodies are set only if `read` succeeds too.
    fn load<E: de::Error>(self, aliases: &str, read: impl FnOnce(lend::Names<'_, 'c>) -> Result<T, E>) -> Result<T, E> {
        let mut failure = None;
        let outcome = self.ctx.parse_with(aliases, |parser| {
            parser.definitions()?;
            let mut named = parser.aliases.take().unwrap_or_default();
            named.retain(|name, _| name_number(name).is_some());
            named.sort_by_cached_key(|name, _| name_number(name));
            let values: Vec<_> = named.values().copied().collect();
            let outcome = tokens::lend(self.ctx, &values, |tokens| {
                read(&|text| {
                    let token = tokens[name_number(text).and_then(|_| named.get_index_of(text))?];
                    // In version 1 a name has no `$`, and may equal a user's string. It is passed on as that string.
                    Some(if token[1..] == *text.as_bytes() { &token[1..] } else { token })
                })
            });
            outcome?.map_err(|error| {
                failure = Some(error);
                ParseError::new("", None)
            })
        });
        outcome.map_err(|error| failure.unwrap_or_else(|| E::custom(format_args!("the aliases do not load: {error}"))))
    }
}

impl<'c, 'de, T: Deserialize<'c>> DeserializeSeed<'de> for Seed<'c, T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_struct(NAME, &FIELDS, Fields(self))
    }
}

struct Fields<'c, T>(Seed<'c, T>);

impl<'c, 'de, T: Deserialize<'c>> Visitor<'de> for Fields<'c, T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the fields `aliases` and `value`, in that order")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<T, A::Error> {
        let aliases: String = fields.next_element()?.ok_or_else(|| A::Error::missing_field(FIELDS[0]))?;
        self.0.load(&aliases, |names| {
            fields.next_element_seed(lend::wrap(names, PhantomData))?.ok_or_else(|| A::Error::missing_field(FIELDS[1]))
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<T, A::Error> {
        let expect = |fields: &mut A, wanted| match fields.next_key::<String>()? {
            Some(key) if key == wanted => Ok(()),
            Some(key) => Err(A::Error::custom(format_args!("expected the field `{wanted}` next, found `{key}`"))),
            None => Err(A::Error::missing_field(wanted)),
        };
        expect(&mut fields, FIELDS[0])?;
        let aliases: String = fields.next_value()?;
        expect(&mut fields, FIELDS[1])?;
        self.0.load(&aliases, |names| {
            let value = fields.next_value_seed(lend::wrap(names, PhantomData))?;
            fields.next_key::<String>()?.map_or(Ok(value), |key| Err(A::Error::unknown_field(&key, &FIELDS)))
        })
    }
}

impl_debug!(<T> for Seed<'_, T>, |it| context: it.ctx);

/// Reads a name, and gives the `H` that it stands for.
pub fn deserialize<'de: 'c, 'c, H: AsHandle<'c>, D: Deserializer<'de>>(deserializer: D) -> Result<H, D::Error> {
    let value: AnyHandle<'c> = deserializer.deserialize_str(NameVisitor)?;
    value.require().map_err(D::Error::custom)
}

struct NameVisitor;

impl<'de> Visitor<'de> for NameVisitor {
    type Value = AnyHandle<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of an alias that `Context::deserialize` has loaded")
    }

    fn visit_borrowed_str<E: de::Error>(self, name: &'de str) -> Result<Self::Value, E> {
        tokens::claim(name.as_bytes()).map_or_else(|| self.visit_str(name), Ok)
    }

    fn visit_borrowed_bytes<E: de::Error>(self, token: &'de [u8]) -> Result<Self::Value, E> {
        tokens::claim(token).map_or_else(|| self.visit_bytes(token), Ok)
    }
}
