//! The types that a parameter of a run-time kind may have, with their stored form and their text.
//!
//! A value stores its handles in one list, so that walks and replacements see them all. Everything else is packed
//! into bytes, in the order of the fields.

use crate::{AnyHandle, Arena, Attribute, Data, Error, Param, ParseError, Parser, Printer, Result, Root, Type};
use smallvec::SmallVec;

/// The type of a parameter of a [`RuntimeKind`](crate::RuntimeKind).
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Field {
    /// Any attribute.
    Attribute,
    /// Any type.
    Type,
    /// `true` or `false`.
    Bool,
    /// An `i64`.
    Int,
    /// An `f64`.
    Float,
    /// A UTF-8 string.
    Str,
    /// Any number of items, written `[a, b]`.
    List(Box<Field>),
    /// An item or [`Data::None`], which is written `?`. The item cannot be optional itself.
    Optional(Box<Field>),
}

impl From<Root> for Field {
    fn from(root: Root) -> Self {
        match root {
            Root::Attribute => Self::Attribute,
            Root::Type => Self::Type,
        }
    }
}

/// Parameters on their way into storage.
#[derive(Default)]
pub(super) struct Packed<'a> {
    pub(super) handles: SmallVec<[AnyHandle<'a>; 8]>,
    pub(super) bytes: SmallVec<[u8; 64]>,
}

impl Packed<'_> {
    fn push_word(&mut self, word: u64) {
        self.bytes.extend_from_slice(&word.to_le_bytes());
    }
}

/// The stored parameters that have not been read yet.
pub(super) struct Unread<'a> {
    pub(super) handles: &'a [AnyHandle<'a>],
    pub(super) bytes: &'a [u8],
}

impl<'a> Unread<'a> {
    fn take(&mut self, len: usize) -> Result<&'a [u8]> {
        self.bytes.split_off(..len).ok_or_else(mismatch)
    }

    fn word(&mut self) -> Result<u64> {
        Ok(u64::from_le_bytes(self.take(8)?.try_into().expect("it has eight bytes")))
    }
}

pub(super) fn mismatch() -> Error {
    Error::new("the parameters do not fit its fields")
}

/// The functions here recurse over a `Field`, so its depth is limited.
const MAX_DEPTH: usize = 16;

impl Field {
    pub(super) fn check(&self) -> Result<()> {
        let (mut field, mut depth) = (self, 0);
        while let Self::List(item) | Self::Optional(item) = field {
            let is_ambiguous = matches!((field, &**item), (Self::Optional(_), Self::Optional(_)));
            crate::ensure!(!is_ambiguous, "an optional field cannot hold another optional one");
            crate::ensure!(depth < MAX_DEPTH, "a field nests more than {MAX_DEPTH} deep");
            (field, depth) = (item, depth + 1);
        }
        Ok(())
    }

    /// The root of a field that is one handle.
    pub(super) fn root(&self) -> Option<Root> {
        match self {
            Self::Attribute => Some(Root::Attribute),
            Self::Type => Some(Root::Type),
            _ => None,
        }
    }

    pub(super) fn pack<'a>(&self, data: &'a Data<'a>, out: &mut Packed<'a>, arena: &'a Arena) -> Result<()> {
        match (self, data) {
            (Self::Attribute | Self::Type, _) => out.handles.push(AnyHandle::from_data(data, arena)?),
            (Self::Bool, _) => out.bytes.push(bool::from_data(data, arena)?.into()),
            (Self::Int, _) => out.push_word(i64::from_data(data, arena)?.cast_unsigned()),
            (Self::Float, _) => out.push_word(f64::from_data(data, arena)?.to_bits()),
            (Self::Str, _) => {
                let text = <&str>::from_data(data, arena)?;
                out.push_word(text.len() as u64);
                out.bytes.extend_from_slice(text.as_bytes());
            }
            (Self::List(field), Data::List(items)) => {
                out.push_word(items.len() as u64);
                items.iter().try_for_each(|item| field.pack(item, out, arena))?;
            }
            (Self::List(_), _) => return Err(data.mismatch("a list")),
            (Self::Optional(_), Data::None) => out.bytes.push(0),
            (Self::Optional(field), _) => {
                out.bytes.push(1);
                field.pack(data, out, arena)?;
            }
        }
        Ok(())
    }

    pub(super) fn unpack<'a>(&self, unread: &mut Unread<'a>) -> Result<Data<'a>> {
        Ok(match self {
            Self::Attribute | Self::Type => {
                let handle = *unread.handles.split_off_first().ok_or_else(mismatch)?;
                if let Some(root) = self.root().filter(|&root| root != handle.root()) {
                    return Err(Data::Handle(handle).mismatch(root));
                }
                Data::Handle(handle)
            }
            Self::Bool => Data::Bool(unread.take(1)? != [0]),
            Self::Int => Data::Int(unread.word()?.cast_signed().into()),
            Self::Float => Data::Float(f64::from_bits(unread.word()?)),
            Self::Str => {
                let len = unread.word()?;
                Data::Str(str::from_utf8(unread.take(len as usize)?).map_err(|_| mismatch())?)
            }
            Self::List(field) => Data::List((0..unread.word()?).map(|_| field.unpack(unread)).collect::<Result<_>>()?),
            Self::Optional(field) => match unread.take(1)? {
                [0] => Data::None,
                _ => field.unpack(unread)?,
            },
        })
    }

    pub(super) fn parse<'a>(&self, parser: &mut Parser<'a>) -> Result<Data<'a>, ParseError> {
        Ok(match self {
            Self::Attribute => Data::Handle(parser.parse::<Attribute<'a>>()?.erase()),
            Self::Type => Data::Handle(parser.parse::<Type<'a>>()?.erase()),
            Self::Bool => Data::Bool(parser.parse()?),
            Self::Int => Data::Int(parser.parse::<i64>()?.into()),
            Self::Float => Data::Float(parser.parse()?),
            Self::Str => Data::Str(parser.parse()?),
            Self::List(field) => Data::List(parser.list("[", "]", |parser| field.parse(parser))?.into_vec()),
            Self::Optional(_) if parser.eat("?") => Data::None,
            Self::Optional(field) => field.parse(parser)?,
        })
    }
}

/// Prints what `Field::unpack` gave.
pub(super) fn print<'a>(data: &Data<'a>, printer: &mut Printer<'a>) {
    match *data {
        Data::Handle(handle) => printer.print_as(handle, Printer::print_whole),
        Data::Bool(value) => printer.print(value),
        Data::Int(value) => printer.print(value),
        Data::Float(value) => printer.print(value),
        Data::Str(text) => printer.string(text),
        Data::List(ref items) => {
            printer.write("[");
            printer.separated(items, ", ", |printer, item| print(item, printer));
            printer.write("]");
        }
        _ => printer.write("?"),
    }
}
