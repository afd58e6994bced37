//! Strings, and the parameter that holds their bytes.

use crate::{Builtin, NoneType, Typed, TypedAttr};
use irkind::{
    AnyHandle, Bytes, Context, Data, OrPanic, Param, ParseError, Parser, Printer, Result, Type, ensure,
    param::{Arena, Compact, Comparison, Copier, KeyHasher, Packing},
};
use std::{cmp::Ordering, fmt, hash::Hash, ops::Deref};

/// A string of any bytes: `"main"`.
///
/// ```
/// use irkind_builtin::StringAttr;
///
/// let ctx = irkind::Context::new();
/// assert_eq!(StringAttr::get(&ctx, "héllo").as_str(), Some("héllo"));
/// assert_eq!(StringAttr::get(&ctx, b"\xff\n").to_string(), r#""\FF\0A""#);
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "string", custom_get, build = build, verify = verify,
                   unprefixed, print = print, parse = parse, continues = ":", implements(TypedAttr))]
pub struct StringAttr<'c> {
    /// The bytes.
    value: StringValue<'c>,
    /// The type in `"text" : i32`. As a [`TypedAttr`], a string without one has the type `none`.
    explicit_type: Option<Type<'c>>,
}

impl<'c> StringAttr<'c> {
    /// The string of this text or these bytes, with no type.
    #[inline]
    #[track_caller]
    pub fn get<'a>(ctx: &'c Context, value: impl Into<Bytes<'a>>) -> Self {
        Self::try_get(ctx, value).or_panic()
    }

    /// The string of this text or these bytes, with no type.
    ///
    /// # Errors
    /// Only if the builtin dialect cannot be loaded.
    #[inline]
    pub fn try_get<'a>(ctx: &'c Context, value: impl Into<Bytes<'a>>) -> Result<Self> {
        Self::try_get_with(ctx, value, None)
    }

    /// The string of this text or these bytes, with a type.
    ///
    /// # Panics
    /// Where [`try_get_with`](Self::try_get_with) fails.
    #[inline]
    #[track_caller]
    pub fn get_with<'a, 'b>(ctx: &'c Context, value: impl Into<Bytes<'a>>, ty: impl Into<Option<Type<'b>>>) -> Self {
        Self::try_get_with(ctx, value, ty).or_panic()
    }

    /// The string of this text or these bytes, with a type.
    ///
    /// # Errors
    /// If `ty` is of another context.
    #[inline(always)]
    pub fn try_get_with<'a, 'b>(
        ctx: &'c Context,
        value: impl Into<Bytes<'a>>,
        ty: impl Into<Option<Type<'b>>>,
    ) -> Result<Self> {
        Self::from_params(ctx, StringAttrParams { value: (&value.into()).into(), explicit_type: ty.into() })
    }

    /// The bytes.
    #[inline]
    pub fn as_bytes(self) -> &'c [u8] {
        self.value().as_bytes()
    }

    /// The text, if the bytes are UTF-8. They were checked when the string was made, so this takes constant time.
    #[inline]
    pub fn as_str(self) -> Option<&'c str> {
        if let Repr::Text(text) = self.value().0 { Some(text) } else { None }
    }
}

impl<'c> Typed<'c> for StringAttr<'c> {
    fn ty(self) -> Type<'c> {
        self.explicit_type().unwrap_or_else(|| NoneType::get(self.context()).into())
    }
}

/// Drops the type `none`, which means the same as no type.
#[inline(always)]
fn build<'c>(
    _: &'c Context,
    string: StringAttrParams,
    make: impl FnOnce(StringAttrParams) -> Result<StringAttr<'c>>,
) -> Result<StringAttr<'c>> {
    make(StringAttrParams { explicit_type: string.explicit_type.filter(|ty| !ty.isa::<NoneType>()), ..string })
}

#[inline]
fn verify(_: &Context, string: StringAttrParams) -> Result<()> {
    ensure!(!string.explicit_type.is_some_and(Type::isa::<NoneType>), "the type `none` is written as `None`");
    Ok(())
}

fn print<'a>(string: StringAttr<'a>, printer: &mut Printer<'a>) {
    printer.string(string.as_bytes());
    printer.type_suffix(string.explicit_type());
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<StringAttr<'a>, ParseError> {
    Ok(StringAttr::try_get_with(parser.context(), parser.string()?, parser.type_suffix::<Type>()?)?)
}

/// The bytes of a [`StringAttr`]. It dereferences to `[u8]`, and is made from a `&str` or a `&Bytes`.
///
/// Its stored copy remembers whether the bytes are UTF-8. In reflection it is [`Data::Bytes`].
#[derive(Clone, Copy)]
pub struct StringValue<'a>(Repr<'a>);

#[derive(Clone, Copy)]
enum Repr<'a> {
    Text(&'a str),
    /// Bytes that have not been checked yet or, in a stored copy, that are not UTF-8.
    Raw(&'a [u8]),
}

impl<'a> StringValue<'a> {
    /// The bytes.
    #[inline]
    pub fn as_bytes(self) -> &'a [u8] {
        match self.0 {
            Repr::Text(text) => text.as_bytes(),
            Repr::Raw(bytes) => bytes,
        }
    }
}

impl<'a> From<&'a str> for StringValue<'a> {
    #[inline]
    fn from(text: &'a str) -> Self {
        Self(Repr::Text(text))
    }
}

impl<'a> From<&'a Bytes<'a>> for StringValue<'a> {
    #[inline]
    fn from(bytes: &'a Bytes<'a>) -> Self {
        Self(Repr::Raw(bytes.0))
    }
}

impl<'a> From<StringValue<'a>> for Bytes<'a> {
    #[inline]
    fn from(value: StringValue<'a>) -> Self {
        Self(value.as_bytes())
    }
}

impl Deref for StringValue<'_> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl PartialEq for StringValue<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl Eq for StringValue<'_> {}

impl PartialEq<Bytes<'_>> for StringValue<'_> {
    #[inline]
    fn eq(&self, other: &Bytes<'_>) -> bool {
        Param::same(Bytes::from(*self), *other)
    }
}

impl Hash for StringValue<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.as_bytes().hash(state);
    }
}

impl fmt::Debug for StringValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Bytes::from(*self).fmt(f)
    }
}

impl<'a> Compact<'a> for StringValue<'a> {
    type Form = &'a str;

    #[inline(always)]
    fn compact(this: Self) -> Option<&'a str> {
        if let Repr::Text(text) = this.0 { Some(text) } else { None }
    }

    #[inline(always)]
    fn expand(text: &'a str) -> Self {
        Self(Repr::Text(text))
    }
}

impl<'a> Param<'a> for StringValue<'a> {
    type At<'b> = StringValue<'b>;
    const ABSENT: Option<Self> = Some(Self(Repr::Text("")));
    const PACKING: Packing<'a, Self> = Packing::compact();

    #[inline]
    fn hash(this: Self, hasher: &mut KeyHasher) {
        Param::hash(Bytes::from(this), hasher);
    }

    #[inline]
    fn same(this: Self, other: Self) -> bool {
        Param::same(Bytes::from(this), Bytes::from(other))
    }

    #[inline]
    fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'a>)) {}

    #[inline]
    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<StringValue<'b>> {
        Ok(StringValue(to.text(this.as_bytes()).map_or_else(Repr::Raw, Repr::Text)))
    }

    #[inline]
    fn compare(this: Self, other: Self, _: &mut Comparison<'a>) -> Ordering {
        this.as_bytes().cmp(other.as_bytes())
    }

    fn to_data(this: Self) -> Data<'a> {
        Data::Bytes(this.as_bytes())
    }

    fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
        Ok(Self(Repr::Raw(Bytes::from_data(data, arena)?.0)))
    }
}
