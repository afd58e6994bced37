//! Parameters as C trees, to and from the core's `Data`.

use crate::{
    boundary::{
        block::Block,
        pointer::{IrkStr, Slice, flag},
    },
    call::unwind_with,
    registry::IrkRef,
};
use irkind::{AnyHandle, Context, Data, Descriptor};
use irkind_bindings::{IrkStatus, Result, construct, tree};

/// How many levels a tree that is passed in may have. A parameter or a body is at level 1.
pub const IRK_MAX_DEPTH: u32 = 64;
const _: () = assert!(IRK_MAX_DEPTH == tree::MAX_DEPTH);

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

/// The value of `kind` with these parameters. One with no name is the parameter at its position.
pub(crate) fn construct<'a>(kind: &'a Descriptor, params: &[IrkData<'a>]) -> Result<IrkRef> {
    let entry = |(index, param): (usize, &IrkData<'a>)| {
        let name = match param.name.text("name")? {
            "" => tree::name_at(kind, index, params.len())?,
            name => name,
        };
        Ok((name, param.read(kind.context())?))
    };
    Ok(IrkRef::new(construct::construct(kind, each(params.iter().enumerate(), entry)?)?))
}

/// `read` of each item. It is a plain loop, because collecting `Result`s takes several times as long.
fn each<I, T>(items: impl ExactSizeIterator<Item = I>, read: impl Fn(I) -> Result<T>) -> Result<Vec<T>> {
    let mut all = Vec::with_capacity(items.len());
    for item in items {
        all.push(read(item)?);
    }
    Ok(all)
}

impl<'a> IrkData<'a> {
    pub(crate) fn read(&self, ctx: &'a Context) -> Result<Data<'a>> {
        self.read_at(ctx, 1)
    }

    fn read_at(&self, ctx: &'a Context, level: u32) -> Result<Data<'a>> {
        tree::check_level(level)?;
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
            IrkTag::List => Data::List(each(items()?, |item| item.read_at(ctx, level + 1))?),
            IrkTag::Record => {
                let entry = |item: &Self| Ok((item.name.text("name")?, item.read_at(ctx, level + 1)?));
                Data::Record(each(items()?, entry)?)
            }
            IrkTag::Owned => tree::owned_object(self.value.resolve(ctx)?, self.integer)?,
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

/// The parameters of `value`, as a result.
pub(crate) fn write_params(value: AnyHandle<'_>) -> Slice<'static, IrkData<'static>> {
    Writer::write_all(value, 0, &value.reflect())
}

/// The parameter of `value` at `index`, as a result.
pub(crate) fn write_param(value: AnyHandle<'_>, index: usize, data: Data<'_>) -> Slice<'static, IrkData<'static>> {
    let param = [(value.descriptor().param_names().nth(index).unwrap_or_default(), data)];
    // The parameters before it matter only to number its owned objects.
    let earlier = if tree::owned_count(&param) == 0 { 0 } else { tree::owned_count(&value.reflect()[..index]) };
    Writer::write_all(value, earlier, &param)
}

/// The body of `value` if it is set, as a result.
pub(crate) fn write_body(value: AnyHandle<'_>) -> Slice<'static, IrkData<'static>> {
    let earlier = tree::owned_count(&value.reflect());
    Writer::write_all(value, earlier, value.descriptor().body_name().zip(value.reflect_body()).as_slice())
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
        tree::check_stack().unwrap_or_else(|failure| unwind_with(failure));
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
            #[allow(unreachable_patterns, reason = "`Data` may grow")]
            _ => unreachable!("{data:?} has no `IrkTag`"),
        }
    }
}
