//! Stand-ins for the attributes and types of dialects that are not loaded.

use crate::{
    Builtin, MemRefElementType, NoneType, Typed, TypedAttr, VectorElementType, attributes::distinct, elements::ELIDED,
};
use irkind::{AsHandle, Context, Error, ParseError, Parser, Printer, Result, Saving, Type, ensure, is_word};
use std::borrow::Cow;

/// A type of a dialect that is not loaded, kept as text: `!torch.vtensor<[2],f32>`.
///
/// It exists only while the context [allows](Context::allow_unregistered_dialects) such dialects. Unlike in
/// MLIR it may be the element of a memref or a vector, as the type that it stands for might.
#[irkind::type_def(dialect = Builtin, mnemonic = "opaque", build = build_type, verify = verify_type,
                   unprefixed, print = print_type, parse = parse, implements(MemRefElementType, VectorElementType))]
pub struct OpaqueType<'c> {
    /// The dialect's name.
    dialect: &'c str,
    /// What follows it: `vtensor<[2],f32>`. Its brackets balance, and its lines end in `\n`.
    data: &'c str,
}

/// An attribute of a dialect that is not loaded, kept as text: `#gpu.address_space<workgroup>`.
///
/// It exists only while the context [allows](Context::allow_unregistered_dialects) such dialects.
#[irkind::attr_def(dialect = Builtin, mnemonic = "opaque", build = build_attribute, verify = verify_attribute,
                   unprefixed, print = print_attribute, parse = parse, continues = ":", implements(TypedAttr))]
pub struct OpaqueAttr<'c> {
    /// The dialect's name.
    dialect: &'c str,
    /// What follows it: `address_space<workgroup>`. Its brackets balance, and its lines end in `\n`.
    data: &'c str,
    /// The type after a colon. As a [`TypedAttr`], one with none has the type `none`.
    #[default(None)]
    explicit_type: Option<Type<'c>>,
}

impl<'c> Typed<'c> for OpaqueAttr<'c> {
    fn ty(self) -> Type<'c> {
        self.explicit_type().unwrap_or_else(|| NoneType::get(self.context()).into())
    }
}

/// A file that was saved with CRLF holds the same values as one that was not.
fn with_plain_lines(data: &str) -> Cow<'_, str> {
    if !data.contains('\r') {
        return data.into();
    }
    let mut lines: Vec<_> = data.split('\n').collect();
    lines.iter_mut().rev().skip(1).for_each(|line| *line = line.trim_end_matches('\r'));
    lines.join("\n").into()
}

fn build_type<'c>(
    _: &'c Context,
    ty: OpaqueTypeParams,
    make: impl FnOnce(OpaqueTypeParams) -> Result<OpaqueType<'c>>,
) -> Result<OpaqueType<'c>> {
    make(OpaqueTypeParams { data: &with_plain_lines(ty.data), ..ty })
}

fn build_attribute<'c>(
    _: &'c Context,
    attr: OpaqueAttrParams,
    make: impl FnOnce(OpaqueAttrParams) -> Result<OpaqueAttr<'c>>,
) -> Result<OpaqueAttr<'c>> {
    let explicit_type = attr.explicit_type.filter(|ty| !ty.isa::<NoneType>());
    make(OpaqueAttrParams { data: &with_plain_lines(attr.data), explicit_type, ..attr })
}

fn verify_type(ctx: &Context, ty: OpaqueTypeParams) -> Result<()> {
    verify(ctx, irkind::Root::Type, ty.dialect, ty.data)
}

fn verify_attribute(ctx: &Context, attr: OpaqueAttrParams) -> Result<()> {
    verify(ctx, irkind::Root::Attribute, attr.dialect, attr.data)
}

fn verify(ctx: &Context, root: irkind::Root, dialect: &str, data: &str) -> Result<()> {
    ensure!(is_word(dialect) && !dialect.contains('.'), "`{dialect}` is not a valid name for a dialect");
    if !ctx.keeps_opaque(
        root,
        dialect,
        ctx.parse_with(data, |parser| Ok(parser.peek_word().to_owned())).as_deref().unwrap_or(""),
    ) {
        ensure!(!ctx.has_dialect(dialect), "the dialect `{dialect}` is loaded, so its values cannot be opaque");
        return Err(Error::new(format_args!("the context does not allow unregistered dialects such as `{dialect}`")));
    }
    if after_name(data).is_some_and(|rest| rest.is_empty() || is_one_group(ctx, rest).is_ok()) {
        return Ok(());
    }
    is_one_group(ctx, &["<", data, ">"].concat())
        .map_err(|error| Error::new(format_args!("its text would not read back: {}", error.message())))
}

/// Whether the bracket that `text` starts with closes at its end.
fn is_one_group(ctx: &Context, text: &str) -> Result<(), ParseError> {
    ctx.parse_with(text, |parser| {
        parser.skip_balanced()?;
        if parser.rest().is_empty() { Ok(()) } else { Err(parser.error("a bracket closes that was not opened")) }
    })
}

/// If `data` is a plain name, alone or before angle brackets, what follows the name.
fn after_name(data: &str) -> Option<&str> {
    let len = data.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_')).count();
    let rest = &data[len..];
    let is_named = data.starts_with(|first: char| first.is_ascii_alphabetic());
    (is_named && (rest.is_empty() || rest.starts_with('<') && rest.ends_with('>'))).then_some(rest)
}

fn print(ctx: &Context, sigil: &str, dialect: &str, data: &str, printer: &mut Printer<'_>) {
    // The data balances, so with one `>` there can be only one group.
    let is_one =
        |rest: &str| rest.find('>').is_none_or(|close| close + 1 == rest.len()) || is_one_group(ctx, rest).is_ok();
    let (open, close) = if after_name(data).is_some_and(is_one) { (".", "") } else { ("<", ">") };
    [sigil, dialect, open, data, close].into_iter().for_each(|piece| printer.write(piece));
    if let Some(saving) = printer.saving() {
        ctx.parse_with(data, |parser| {
            note_references(parser, saving, dialect);
            Ok(())
        })
        .expect("nothing in it fails");
    }
}

/// Tells an alias file what an opaque text takes from the rest of the file that it came from.
fn note_references(parser: &mut Parser<'_>, saving: &mut Saving, dialect: &str) {
    while let Some(next) = parser.peek() {
        let (start, rest) = (parser.position(), parser.rest());
        if next == b'"' {
            _ = parser.string();
        } else if matches!(next, b'#' | b'!') {
            let name = rest[1..].bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"_$.-".contains(byte));
            let len = 1 + name.count();
            saving.mention(&rest[..len]);
            parser.advance(len);
        } else if parser.peek_word() == "distinct" {
            _ = distinct::parse_head(parser).map(|number| saving.mention(&distinct::name(number)));
        } else if parser.eat("dense_resource") && parser.eat("<") && !parser.eat(ELIDED) {
            saving.refuse(format_args!("an opaque value uses a resource, so saving it needs its dialect, `{dialect}`"));
        }
        if parser.position() == start {
            let len = parser.peek_word().len();
            parser.advance(rest.ceil_char_boundary(len.max(1)));
        }
    }
}

fn print_type<'a>(ty: OpaqueType<'a>, printer: &mut Printer<'a>) {
    print(ty.context(), "!", ty.dialect(), ty.data(), printer);
}

fn print_attribute<'a>(attr: OpaqueAttr<'a>, printer: &mut Printer<'a>) {
    print(attr.context(), "#", attr.dialect(), attr.data(), printer);
    if let Some(ty) = attr.explicit_type() {
        printer.write(" : ");
        printer.print(ty);
    }
}

/// The framework reads the prefix and hands the rest to the dialect's `Syntax`.
fn parse<'a, T: AsHandle<'a>>(parser: &mut Parser<'a>) -> Result<T, ParseError> {
    parser.parse()
}
