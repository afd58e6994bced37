//! Stand-ins for the attributes and types of dialects that are not loaded.

use super::text;
use crate::{
    Builtin, MemRefElementType, Mention, NoneType, OpaqueText, Typed, TypedAttr, VectorElementType,
    syntax::parse_member,
};
use irkind::{
    AnyHandle, Context, Error, OrPanic, ParseError, Parser, Printer, Result, Root, Type, ensure, syntax::is_word,
};

/// A type of a dialect that is not loaded, kept as text: `!torch.vtensor<[2],f32>`.
///
/// It can be made only while the context [keeps such text](Context::keeps_opaque). Unlike in MLIR it may be the
/// element of a memref or a vector, as the type that it stands for might.
#[irkind::type_def(dialect = Builtin, mnemonic = "opaque", custom_get, build = build_type, verify = verify_type,
                   unprefixed, print = print_type, parse = parse_member, implements(MemRefElementType, VectorElementType))]
pub struct OpaqueType<'c> {
    /// The dialect's name.
    dialect: &'c str,
    /// What follows it: `vtensor<[2],f32>`. Its brackets balance, and a `#` stands for each value that it mentions.
    data: &'c str,
    /// The aliases, distinct attributes and resources that the text mentions. See [`OpaqueText`].
    mentions: &'c [Mention<'c>],
    #[cached(type_is_dotted)]
    is_dotted: bool,
}

/// An attribute of a dialect that is not loaded, kept as text: `#gpu.address_space<workgroup>`.
///
/// It can be made only while the context [keeps such text](Context::keeps_opaque).
#[irkind::attr_def(dialect = Builtin, mnemonic = "opaque", custom_get, build = build_attribute, verify = verify_attribute,
                   unprefixed, print = print_attribute, parse = parse_member, continues = ":", implements(TypedAttr))]
pub struct OpaqueAttr<'c> {
    /// The dialect's name.
    dialect: &'c str,
    /// What follows it: `address_space<workgroup>`. Its brackets balance, and a `#` stands for each value that it
    /// mentions.
    data: &'c str,
    /// The type after a colon. As a [`TypedAttr`], one with none has the type `none`.
    explicit_type: Option<Type<'c>>,
    /// The aliases, distinct attributes and resources that the text mentions. See [`OpaqueText`].
    mentions: &'c [Mention<'c>],
    #[cached(attribute_is_dotted)]
    is_dotted: bool,
}

/// Declares a constructor that returns a `Result`, and its twin that panics.
macro_rules! constructors {
    ($get:ident, $try_get:ident($($name:ident: $ty:ty),*) => $params:expr) => {
        /// The value with this text. Any alias in the text is an undefined one: to mention a value, parse the text
        /// in a file or use [`from_params`](Self::from_params).
        ///
        /// # Errors
        /// If the context does not keep the text of this dialect, or the brackets do not balance.
        pub fn $try_get(ctx: &'c Context, $($name: $ty),*) -> Result<Self> {
            Self::from_params(ctx, $params)
        }

        /// The value with this text.
        ///
        /// # Panics
        #[doc = concat!("Where [`", stringify!($try_get), "`](Self::", stringify!($try_get), ") fails.")]
        #[track_caller]
        pub fn $get(ctx: &'c Context, $($name: $ty),*) -> Self {
            Self::$try_get(ctx, $($name),*).or_panic()
        }
    };
}

impl<'c> OpaqueType<'c> {
    constructors!(get, try_get(dialect: &str, data: &str) => OpaqueTypeParams { dialect, data, mentions: &[] });
}

impl<'c> OpaqueAttr<'c> {
    constructors!(get, try_get(dialect: &str, data: &str)
        => OpaqueAttrParams { dialect, data, explicit_type: None, mentions: &[] });
    constructors!(get_with, try_get_with(dialect: &str, data: &str, ty: Option<Type<'_>>)
        => OpaqueAttrParams { dialect, data, explicit_type: ty, mentions: &[] });
}

impl<'c> Typed<'c> for OpaqueAttr<'c> {
    fn ty(self) -> Type<'c> {
        self.explicit_type().unwrap_or_else(|| NoneType::get(self.context()).into())
    }
}

/// Calls `make` with the text in the form that the parser gives it. A text that comes with no mentions, as one from `get`
/// does, has its line ends made plain and its aliases recorded as undefined.
fn canonical<T>(
    ctx: &Context,
    text: &str,
    mentions: &[Mention],
    make: impl FnOnce(OpaqueText) -> Result<T>,
) -> Result<T> {
    if !mentions.is_empty() {
        return make(OpaqueText { text, mentions });
    }
    let text = &*text::with_plain_lines(text);
    make(OpaqueText { text, mentions: &text::undefined_mentions(ctx, text)? })
}

fn build_type<'c>(
    ctx: &'c Context,
    ty: OpaqueTypeParams,
    make: impl FnOnce(OpaqueTypeParams) -> Result<OpaqueType<'c>>,
) -> Result<OpaqueType<'c>> {
    canonical(ctx, ty.data, ty.mentions, |OpaqueText { text, mentions }| {
        make(OpaqueTypeParams { data: text, mentions, ..ty })
    })
}

fn build_attribute<'c>(
    ctx: &'c Context,
    attr: OpaqueAttrParams,
    make: impl FnOnce(OpaqueAttrParams) -> Result<OpaqueAttr<'c>>,
) -> Result<OpaqueAttr<'c>> {
    let explicit_type = attr.explicit_type.filter(|ty| !ty.isa::<NoneType>());
    canonical(ctx, attr.data, attr.mentions, |OpaqueText { text, mentions }| {
        make(OpaqueAttrParams { data: text, explicit_type, mentions, ..attr })
    })
}

fn verify_type(ctx: &Context, ty: OpaqueTypeParams) -> Result<()> {
    verify(ctx, Root::Type, ty.dialect, OpaqueText { text: ty.data, mentions: ty.mentions })
}

fn verify_attribute(ctx: &Context, attr: OpaqueAttrParams) -> Result<()> {
    verify(ctx, Root::Attribute, attr.dialect, OpaqueText { text: attr.data, mentions: attr.mentions })
}

fn verify(ctx: &Context, root: Root, dialect: &str, body: OpaqueText) -> Result<()> {
    ensure!(is_word(dialect) && !dialect.contains('.'), "`{dialect}` is not a valid name for a dialect");
    if !ctx.keeps_opaque(root, dialect, split_name(body.text.trim_start()).0) {
        ensure!(!ctx.has_dialect(dialect), "the dialect `{dialect}` is loaded, so its values cannot be opaque");
        return Err(Error::new(format_args!("the context does not allow unregistered dialects such as `{dialect}`")));
    }
    body.verify()?;
    let rest = split_name(body.text).1;
    if rest.is_empty() || rest.starts_with('<') && check_balance(ctx, rest).is_ok() {
        return Ok(());
    }
    check_balance(ctx, &["<", body.text, ">"].concat())
        .map_err(|error| Error::new(format_args!("its text would not read back: {}", error.message())))
}

/// Checks that the bracket that `text` starts with closes at its end.
fn check_balance(ctx: &Context, text: &str) -> Result<(), ParseError> {
    ctx.parse_with(text, |parser| {
        parser.skip_balanced()?;
        if parser.rest().is_empty() { Ok(()) } else { Err(parser.error("a bracket closes that was not opened")) }
    })
}

/// The plain name that `data` starts with, and the rest.
fn split_name(data: &str) -> (&str, &str) {
    data.split_at(data.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_')).count())
}

/// Whether `data` can follow `!dialect.`: it is a plain name, alone or before one pair of angle brackets.
fn is_dotted(data: &str) -> bool {
    let text = split_name(data).1;
    data.starts_with(|first: char| first.is_ascii_alphabetic()) && !OpaqueText { text, mentions: &[] }.is_wrapped()
}

fn type_is_dotted(_: &Context, ty: OpaqueTypeParams) -> bool {
    is_dotted(ty.data)
}

fn attribute_is_dotted(_: &Context, attr: OpaqueAttrParams) -> bool {
    is_dotted(attr.data)
}

#[inline]
fn print<'a>(sigil: &str, dialect: &str, body: OpaqueText<'a>, is_dotted: bool, printer: &mut Printer<'a>) {
    printer.write(sigil);
    printer.write(dialect);
    if is_dotted {
        printer.write(".");
        return text::print(body, printer);
    }
    printer.write("<");
    text::print(body, printer);
    printer.write(">");
}

fn print_type<'a>(ty: OpaqueType<'a>, printer: &mut Printer<'a>) {
    let OpaqueTypeParams { dialect, data, mentions } = ty.params();
    print("!", dialect, OpaqueText { text: data, mentions }, *ty.is_dotted(), printer);
}

fn print_attribute<'a>(attr: OpaqueAttr<'a>, printer: &mut Printer<'a>) {
    let OpaqueAttrParams { dialect, data, explicit_type, mentions } = attr.params();
    print("#", dialect, OpaqueText { text: data, mentions }, *attr.is_dotted(), printer);
    printer.type_suffix(explicit_type);
}

/// Makes the stand-in for `body`, which is the part of its text that the parser has just read.
pub(crate) fn parse_unknown<'a>(
    root: Root,
    dialect: &'a str,
    body: &'a str,
    parser: &mut Parser<'a>,
) -> Result<AnyHandle<'a>, ParseError> {
    let start = parser.position() - (parser.rest().as_ptr().addr() - body.as_ptr().addr());
    // A plain text is in its stored form, so the builder need not search it for mentions again.
    let (ctx, is_plain) = (parser.context(), text::is_plain(body));
    let OpaqueText { text: data, mentions } =
        if is_plain { OpaqueText { text: body, mentions: &[] } } else { text::read(parser, start, body)? };
    Ok(match root {
        Root::Type => {
            let make = if is_plain { OpaqueType::from_canonical } else { OpaqueType::from_params };
            make(ctx, OpaqueTypeParams { dialect, data, mentions })?.into()
        }
        Root::Attribute => {
            let explicit_type = parser.type_suffix()?;
            let is_canonical = is_plain && explicit_type.is_none();
            let make = if is_canonical { OpaqueAttr::from_canonical } else { OpaqueAttr::from_params };
            make(ctx, OpaqueAttrParams { dialect, data, explicit_type, mentions })?.into()
        }
    })
}
