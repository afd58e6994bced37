//! Parameters as plain trees, for code that does not know a kind's Rust type.

use super::Param;
use crate::{
    error::{Error, ErrorKind, Result, shortened},
    handle::AnyHandle,
    storage::arena::Arena,
};
use std::{any::Any, fmt};

/// A parameter in reflection.
#[derive(Clone, Debug)]
pub enum Data<'a> {
    /// An option that is not set.
    None,
    /// A `bool`.
    Bool(bool),
    /// An integer.
    Int(i128),
    /// A `u128` too large for `Int`.
    Unsigned(u128),
    /// An `f64` or an `f32`.
    Float(f64),
    /// A `&str`, or the keyword of an enum's variant with no fields.
    Str(&'a str),
    /// [`Bytes`](crate::Bytes).
    Bytes(&'a [u8]),
    /// An attribute or a type.
    Handle(AnyHandle<'a>),
    /// A slice, a tuple, or the keywords of a set of flags. It also stands for a record, by position.
    List(Vec<Data<'a>>),
    /// A struct's fields; or one entry, from a variant's keyword to the record of its fields.
    Record(Vec<(&'a str, Data<'a>)>),
    /// What an [`Owned`](crate::Owned) holds.
    Owned(&'a (dyn Any + Send + Sync)),
}

impl<'a> Data<'a> {
    /// The error for data that is not what a parameter takes.
    pub fn mismatch(&self, wanted: impl fmt::Display) -> Error {
        let found = match self {
            Self::None => "nothing".into(),
            Self::Bool(value) => format!("`{value}`"),
            Self::Int(value) => format!("the integer {value}"),
            Self::Unsigned(value) => format!("the integer {value}"),
            Self::Float(value) => format!("the float {value:?}"),
            Self::Str(text) => format!("the string {:?}", shortened(text, 40)),
            Self::Bytes(bytes) => format!("a string of {} bytes", bytes.len()),
            Self::Handle(handle) => format!("`{handle:?}`"),
            Self::List(items) => format!("a list of {}", items.len()),
            Self::Record(_) => "a record".into(),
            Self::Owned(_) => "an owned value".into(),
        };
        ErrorKind::WrongKind { wanted: wanted.to_string(), found }.into()
    }

    /// The keyword and the fields of an enum's variant.
    #[doc(hidden)]
    pub fn variant(&self) -> Option<(&'a str, &Self)> {
        const NO_FIELDS: &Data<'_> = &Data::List(Vec::new());
        match self {
            Self::Str(keyword) => Some((keyword, NO_FIELDS)),
            Self::Record(entries) if entries.len() == 1 => Some((entries[0].0, &entries[0].1)),
            _ => None,
        }
    }
}

/// Reads a struct's fields from a record, by name, or from a list, by position.
pub struct Fields<'a, 'n> {
    data: &'a Data<'a>,
    names: &'n [&'n str],
    arena: &'a Arena,
}

impl<'a, 'n> Fields<'a, 'n> {
    /// Checks that `data` has nothing but these fields, each at most once.
    pub fn new(data: &'a Data<'a>, names: &'n [&'n str], arena: &'a Arena) -> Result<Self> {
        match data {
            Data::List(items) if items.len() <= names.len() => {}
            Data::Record(entries) => {
                for (index, (name, _)) in entries.iter().enumerate() {
                    crate::ensure!(names.contains(name), "there is no parameter `{name}` among {names:?}");
                    crate::ensure!(entries[..index].iter().all(|entry| entry.0 != *name), "`{name}` is given twice");
                }
            }
            _ => return Err(data.mismatch(format_args!("the parameters {names:?}"))),
        }
        Ok(Self { data, names, arena })
    }

    /// The field at `index`, or `default` if it is left out.
    pub fn get<T: Param<'a>>(&self, index: usize, default: Option<T>) -> Result<T> {
        let name = self.names[index];
        let data = match self.data {
            Data::Record(entries) => entries.iter().find(|entry| entry.0 == name).map(|entry| &entry.1),
            Data::List(items) => items.get(index),
            _ => None,
        };
        match data {
            Some(data) => T::from_data(data, self.arena).map_err(|error| error.in_parameter(name)),
            None => default.ok_or_else(|| Error::new(format_args!("the parameter `{name}` is missing"))),
        }
    }
}
