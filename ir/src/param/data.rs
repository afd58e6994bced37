//! Parameters as plain trees, for code that does not know a kind's Rust type.

use super::Comparison;
use crate::{AnyHandle, Arena, Error, ErrorKind, OwnedValue, Param, Result, error::shortened};
use smallvec::SmallVec;
use std::{cell::LazyCell, collections::HashMap, fmt};

/// A parameter in reflection.
///
/// Two are equal if they are the same variant with equal contents. Floats are compared by their bits, as uniquing
/// compares them.
#[derive(Clone, Debug)]
pub enum Data<'a> {
    /// An option that is not set.
    None,
    /// A `bool`.
    Bool(bool),
    /// An integer, or the code point of a `char`.
    Int(i128),
    /// A `u128` too large for `Int`.
    Unsigned(u128),
    /// An `f64` or an `f32`.
    Float(f64),
    /// A `&str`, or the keyword of an enum's variant with no fields.
    Str(&'a str),
    /// [`Bytes`](crate::Bytes) or a [`Buffer`](crate::Buffer).
    Bytes(&'a [u8]),
    /// An attribute or a type.
    Handle(AnyHandle<'a>),
    /// A slice, an array, a tuple, or the keywords of a set of flags. Where a record is wanted, a list gives its fields
    /// by position.
    List(Vec<Data<'a>>),
    /// A struct's fields. An enum's variant with fields is a record of one entry: its keyword, and their record.
    Record(Vec<(&'a str, Data<'a>)>),
    /// What an [`Owned`](crate::Owned) holds.
    Owned(&'a dyn OwnedValue),
}

impl PartialEq for Data<'_> {
    fn eq(&self, other: &Self) -> bool {
        let mut comparison = Comparison::default();
        comparison.data(self, other).is_eq() && !comparison.has_unequal_owned
    }
}

impl Eq for Data<'_> {}

impl<'a> Data<'a> {
    /// The error for data that is not what a parameter takes.
    pub fn mismatch(&self, wanted: impl fmt::Display) -> Error {
        let found = match self {
            Self::None => "nothing".into(),
            Self::Bool(value) => format!("`{value}`"),
            Self::Int(value) => format!("the integer {value}"),
            Self::Unsigned(value) => format!("the integer {value}"),
            Self::Float(value) => format!("the float {value:?}"),
            Self::Str(text) => format!("the string {:?}", shortened(text, 40).to_string()),
            Self::Bytes(bytes) => format!("a string of {} bytes", bytes.len()),
            Self::Handle(handle) => format!("`{handle:?}`"),
            Self::List(items) => format!("a list of {}", items.len()),
            Self::Record(_) => "a record".into(),
            Self::Owned(_) => "an owned value".into(),
        };
        ErrorKind::WrongKind { wanted: wanted.to_string(), found }.into()
    }

    /// The items, if it is a list of exactly `len`.
    pub(crate) fn list_of(&self, len: usize) -> Result<&[Self]> {
        match self {
            Self::List(items) if items.len() == len => Ok(items),
            _ => Err(self.mismatch(format_args!("a list of {len}"))),
        }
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
    /// What was given for each of `names`.
    pub(crate) given: SmallVec<[Option<&'a Data<'a>>; 8]>,
    names: &'n [&'n str],
    arena: &'a Arena,
}

impl<'a, 'n> Fields<'a, 'n> {
    /// Checks that `data` has nothing but these fields, each at most once.
    pub fn new(data: &'a Data<'a>, names: &'n [&'n str], arena: &'a Arena) -> Result<Self> {
        let mut given = SmallVec::<[_; 8]>::from_elem(None, names.len());
        match data {
            Data::List(items) if items.len() <= names.len() => {
                given.iter_mut().zip(items).for_each(|(field, item)| *field = Some(item));
            }
            Data::Record(entries) => {
                // Entries mostly come in the order of the fields. The map is made only when one does not.
                let positions = LazyCell::new(|| names.iter().copied().zip(0..).collect::<HashMap<_, usize>>());
                for (index, (name, value)) in entries.iter().enumerate() {
                    let position = if names.get(index) == Some(name) { Some(&index) } else { (*positions).get(name) };
                    let unknown = || Error::new(format_args!("there is no parameter `{name}` among {names:?}"));
                    let field = &mut given[*position.ok_or_else(unknown)?];
                    crate::ensure!(field.replace(value).is_none(), "`{name}` is given twice");
                }
            }
            _ => return Err(data.mismatch(format_args!("the parameters {names:?}"))),
        }
        Ok(Self { given, names, arena })
    }

    /// The field at `index`, or `default` if it is left out.
    pub fn get<T: Param<'a>>(&self, index: usize, default: Option<T>) -> Result<T> {
        match (self.given[index], default) {
            (Some(data), _) => T::from_data(data, self.arena).map_err(|error| error.in_parameter(self.names[index])),
            (None, Some(default)) => Ok(default),
            (None, None) => Err(self.missing(index)),
        }
    }

    pub(crate) fn missing(&self, index: usize) -> Error {
        Error::new(format_args!("the parameter `{}` is missing", self.names[index]))
    }
}
