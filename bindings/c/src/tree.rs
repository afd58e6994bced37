//! Parameters as C trees, to and from the core's `Data`.

use crate::{
    boundary::{
        block::Block,
        pointer::{IrkStr, Slice, flag},
    },
    registry::IrkRef,
    status::{IrkStatus, Result},
};
use irkind::{AnyHandle, Context, Data, Descriptor};

/// How many levels a tree that is passed in may have. A parameter or a body is at level 1.
pub const IRK_MAX_DEPTH: u32 = 64;

/// What an `IrkData` is, and which of its fields hold it.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum IrkTag {
    /// An option that is not set.
    None = 0,
    /// `integer`, which is 0 or 1.
    Bool = 1,
    /// `integer`.
    Int = 2,
    /// An integer of up to 128 bits, signed or not, in decimal in `text`. A result has it only if `int64_t` is
    /// too small.
    BigInt = 3,
    /// `real`.
    Float = 4,
    /// UTF-8 in `text`: a string, or the keyword of an enum's variant with no fields.
    Str = 5,
    /// Any bytes in `text`.
    Bytes = 6,
    /// The attribute or type `value`.
    Ref = 7,
    /// `items`: a slice, a tuple or a set of flags. Passed in, it may also stand for a record, by position.
    List = 8,
    /// `items`, each with a `name`: a struct's fields, or one entry from a variant's keyword to its fields.
    Record = 9,
    /// A Rust object or a foreign payload, named as the `integer`th one that `value` holds. It can be passed
    /// back, to make another value with the same object.
    Owned = 10,
}

/// A parameter, or a part of one. Set the fields that its tag does not use to zero.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct IrkData<'a> {
    /// An `IrkTag`.
    tag: u32,
    /// Its name among a kind's parameters or in a record.
    name: IrkStr<'a>,
    integer: i64,
    real: f64,
    text: IrkStr<'a>,
    value: IrkRef,
    items: Slice<'a, IrkData<'a>>,
}

impl IrkTag {
    fn checked(tag: u32) -> Result<Self> {
        use IrkTag::*;
        let all = [None, Bool, Int, BigInt, Float, Str, Bytes, Ref, List, Record, Owned];
        let found = all.into_iter().find(|&known| known as u32 == tag);
        found.ok_or_else(|| IrkStatus::BadArgument.because(format_args!("{tag} is not an `IrkTag`")))
    }
}

/// The record of `kind`'s parameters. One with no name is the parameter at its position.
pub(crate) fn read_params<'a>(kind: &'a Descriptor, params: &[IrkData<'a>]) -> Result<Data<'a>> {
    let entry = |(index, param): (usize, &IrkData<'a>)| {
        let name = match param.name.text("name")? {
            "" => kind.param_names().nth(index).ok_or_else(|| {
                let (most, found) = (kind.param_names().len(), params.len());
                IrkStatus::Invalid.because(format_args!("`{kind}` has {most} parameters, not {found}"))
            })?,
            name => name,
        };
        Ok((name, param.read(kind.context())?))
    };
    params.iter().enumerate().map(entry).collect::<Result<_>>().map(Data::Record)
}

impl<'a> IrkData<'a> {
    pub(crate) fn read(&self, ctx: &'a Context) -> Result<Data<'a>> {
        self.read_at(ctx, 1)
    }

    fn read_at(&self, ctx: &'a Context, level: u32) -> Result<Data<'a>> {
        if level > IRK_MAX_DEPTH {
            return Err(IrkStatus::TooDeep.because(format_args!("the tree has more than {IRK_MAX_DEPTH} levels")));
        }
        let items = || self.items.get("items").map(<[_]>::iter);
        Ok(match IrkTag::checked(self.tag)? {
            IrkTag::None => Data::None,
            IrkTag::Bool => Data::Bool(flag(self.integer, "integer")?),
            IrkTag::Int => Data::Int(self.integer.into()),
            IrkTag::BigInt => big_int(self.text.text("text")?)?,
            IrkTag::Float => Data::Float(self.real),
            IrkTag::Str => Data::Str(self.text.text("text")?),
            IrkTag::Bytes => Data::Bytes(self.text.bytes("text")?),
            IrkTag::Ref => Data::Handle(self.value.resolve(ctx)?),
            IrkTag::List => Data::List(items()?.map(|item| item.read_at(ctx, level + 1)).collect::<Result<_>>()?),
            IrkTag::Record => {
                let entry = |item: &Self| Ok((item.name.text("name")?, item.read_at(ctx, level + 1)?));
                Data::Record(items()?.map(entry).collect::<Result<_>>()?)
            }
            IrkTag::Owned => {
                let (owner, index) = (self.value.resolve::<AnyHandle<'a>>(ctx)?, self.integer);
                let mut all = owned(owner.reflect().into_iter().map(|param| param.1).chain(owner.reflect_body()));
                let found = usize::try_from(index).ok().and_then(|index| all.nth(index));
                found
                    .ok_or_else(|| IrkStatus::OutOfRange.because(format_args!("`{owner:?}` owns no object {index}")))?
            }
        })
    }
}

fn big_int(text: &str) -> Result<Data<'static>> {
    use std::num::IntErrorKind::{NegOverflow, PosOverflow};
    let error = match (text.parse(), text.parse()) {
        (Ok(value), _) => return Ok(Data::Int(value)),
        (_, Ok(value)) => return Ok(Data::Unsigned(value)),
        (Err(error), Err(_)) => error,
    };
    Err(match error.kind() {
        PosOverflow | NegOverflow => IrkStatus::OutOfRange.because("the integer does not fit in 128 bits"),
        _ => IrkStatus::BadArgument.because("`text` is not a decimal integer"),
    })
}

/// The owned objects in `trees`, in the order in which `Writer` numbers them.
fn owned<'a>(trees: impl DoubleEndedIterator<Item = Data<'a>>) -> impl Iterator<Item = Data<'a>> {
    let mut stack: Vec<_> = trees.rev().collect();
    std::iter::from_fn(move || {
        loop {
            match stack.pop()? {
                Data::List(items) => stack.extend(items.into_iter().rev()),
                Data::Record(entries) => stack.extend(entries.into_iter().rev().map(|entry| entry.1)),
                object @ Data::Owned(_) => return Some(object),
                _ => {}
            }
        }
    })
}

/// The parameters of `value`, as a result.
pub(crate) fn write_params(value: AnyHandle<'_>) -> Slice<'static, IrkData<'static>> {
    Writer::write_all(value, 0, &value.reflect())
}

/// The body of `value` if it is set, as a result.
pub(crate) fn write_body(value: AnyHandle<'_>) -> Slice<'static, IrkData<'static>> {
    let earlier = owned(value.reflect().into_iter().map(|param| param.1)).count();
    Writer::write_all(value, earlier as i64, value.descriptor().body_name().zip(value.reflect_body()).as_slice())
}

struct Writer {
    block: Block,
    owner: IrkRef,
    next_owned: i64,
}

impl Writer {
    fn write_all(
        owner: AnyHandle<'_>,
        next_owned: i64,
        entries: &[(&str, Data<'_>)],
    ) -> Slice<'static, IrkData<'static>> {
        let mut writer = Self { owner: IrkRef::new(owner), next_owned, block: Block::new() };
        let entries = writer.entries(entries);
        writer.block.finish(entries)
    }

    fn entries(&mut self, entries: &[(&str, Data<'_>)]) -> Vec<IrkData<'static>> {
        let entry =
            |(name, data): &(&str, _)| IrkData { name: self.block.keep_string(name.as_bytes()), ..self.node(data) };
        entries.iter().map(entry).collect()
    }

    fn node(&mut self, data: &Data<'_>) -> IrkData<'static> {
        let tagged = |tag: IrkTag| IrkData { tag: tag as u32, ..IrkData::default() };
        let text = |tag, bytes: &[u8]| IrkData { text: self.block.keep_string(bytes), ..tagged(tag) };
        match *data {
            Data::None => tagged(IrkTag::None),
            Data::Bool(value) => IrkData { integer: value.into(), ..tagged(IrkTag::Bool) },
            Data::Int(value) => match value.try_into() {
                Ok(integer) => IrkData { integer, ..tagged(IrkTag::Int) },
                Err(_) => text(IrkTag::BigInt, value.to_string().as_bytes()),
            },
            Data::Unsigned(value) => text(IrkTag::BigInt, value.to_string().as_bytes()),
            Data::Float(real) => IrkData { real, ..tagged(IrkTag::Float) },
            Data::Str(string) => text(IrkTag::Str, string.as_bytes()),
            Data::Bytes(bytes) => text(IrkTag::Bytes, bytes),
            Data::Handle(value) => IrkData { value: IrkRef::new(value), ..tagged(IrkTag::Ref) },
            Data::List(ref items) => {
                let items: Vec<_> = items.iter().map(|item| self.node(item)).collect();
                IrkData { items: self.block.keep(&items), ..tagged(IrkTag::List) }
            }
            Data::Record(ref entries) => {
                let entries = self.entries(entries);
                IrkData { items: self.block.keep(&entries), ..tagged(IrkTag::Record) }
            }
            Data::Owned(_) => {
                self.next_owned += 1;
                IrkData { value: self.owner, integer: self.next_owned - 1, ..tagged(IrkTag::Owned) }
            }
        }
    }
}
