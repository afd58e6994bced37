//! A serializer that visits all of a value and writes nothing, so that each handle and string in it can be noted.

use super::name_number;
use ::serde::{Serialize, Serializer, ser};
use std::{cell::RefCell, collections::HashSet, marker::PhantomData};

/// `E` is the error of the real serializer.
pub(super) struct Gatherer<'g, E> {
    /// The numbers in the user's strings that look like names of handles.
    pub(super) taken: &'g RefCell<HashSet<usize>>,
    pub(super) is_human_readable: bool,
    pub(super) error: PhantomData<E>,
}

/// Writes methods that ignore their arguments, apart from a last one that holds more to visit.
macro_rules! methods {
    (leaves: $($name:ident($($ty:ty),*))*) => {
        $(fn $name(self, $(_: $ty),*) -> Result<(), E> { Ok(()) })*
    };
    (wrappers: $($name:ident($($ty:ty),*))*) => {
        $(fn $name<T: Serialize + ?Sized>(self, $(_: $ty,)* value: &T) -> Result<(), E> { value.serialize(self) })*
    };
    (compounds: $($compound:ident = $name:ident($($ty:ty),*))*) => {
        $(type $compound = Self;
        fn $name(self, $(_: $ty),*) -> Result<Self, E> { Ok(self) })*
    };
    (parts: $($compound:ident { $($name:ident($($ty:ty),*))* })*) => {
        $(impl<E: ser::Error> ser::$compound for Gatherer<'_, E> {
            type Ok = ();
            type Error = E;
            $(fn $name<T: Serialize + ?Sized>(&mut self, $(_: $ty,)* value: &T) -> Result<(), E> {
                value.serialize(Self { ..*self })
            })*
            methods!(leaves: end());
        })*
    };
}

type Name = &'static str;

impl<E: ser::Error> Serializer for Gatherer<'_, E> {
    type Ok = ();
    type Error = E;

    methods! { leaves:
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_i128(i128)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) serialize_u128(u128)
        serialize_bool(bool) serialize_f32(f32) serialize_f64(f64) serialize_char(char)
        serialize_bytes(&[u8]) serialize_none() serialize_unit()
        serialize_unit_struct(Name) serialize_unit_variant(Name, u32, Name)
    }
    methods! { wrappers: serialize_some() serialize_newtype_struct(Name) serialize_newtype_variant(Name, u32, Name) }
    methods! { compounds:
        SerializeSeq = serialize_seq(Option<usize>)
        SerializeMap = serialize_map(Option<usize>)
        SerializeTuple = serialize_tuple(usize)
        SerializeStruct = serialize_struct(Name, usize)
        SerializeTupleStruct = serialize_tuple_struct(Name, usize)
        SerializeTupleVariant = serialize_tuple_variant(Name, u32, Name, usize)
        SerializeStructVariant = serialize_struct_variant(Name, u32, Name, usize)
    }

    fn serialize_str(self, text: &str) -> Result<(), E> {
        self.taken.borrow_mut().extend(name_number(text));
        Ok(())
    }

    fn is_human_readable(&self) -> bool {
        self.is_human_readable
    }
}

methods! { parts:
    SerializeSeq { serialize_element() }
    SerializeMap { serialize_key() serialize_value() }
    SerializeTuple { serialize_element() }
    SerializeStruct { serialize_field(Name) }
    SerializeTupleStruct { serialize_field() }
    SerializeTupleVariant { serialize_field() }
    SerializeStructVariant { serialize_field(Name) }
}
