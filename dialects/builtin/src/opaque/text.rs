//! Text that is kept as it was written, with the values that it mentions.

use crate::{Builtin, DenseResourceElementsAttr, DistinctAttr};
use irkind::{AnyHandle, Attribute, Context, Error, Param, ParseError, Parser, Printer, Result, ensure, syntax::Text};
use std::{borrow::Cow, ops::Range};

/// A parameter that keeps all of a kind's text after its mnemonic, for a kind whose syntax is not known.
///
/// The aliases, distinct attributes and resources that the text mentions have a meaning only in the file that it came
/// from. So they are taken out of it and held as sub-elements, which are saved, walked and replaced like any others.
///
/// ```
/// use irkind_builtin::{Builtin, opaque::OpaqueText};
///
/// #[irkind::dialect(name = "toy", depends(Builtin), kinds(TileType))]
/// struct Toy;
///
/// #[irkind::type_def(dialect = Toy, mnemonic = "tile", format = "$body",
///                    wrapped_if = |ty: TileType| ty.body().is_wrapped())]
/// struct TileType<'c> {
///     body: OpaqueText<'c>,
/// }
///
/// let ctx = irkind::Context::new();
/// ctx.load::<Toy>();
/// let tile = ctx.parse_aliases("!element = f32  !tile = !toy.tile<4 by !element>")?.ty("tile").unwrap();
/// assert_eq!(tile.to_string(), "!toy.tile<4 by f32>");
/// assert_eq!(tile.sub_elements(), [ctx.parse("f32")?]);
/// # Ok::<(), irkind::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default, Param)]
#[param(no_text)]
pub struct OpaqueText<'c> {
    /// The text, with a `#` in the place of each value that it mentions. Its lines end in `\n`.
    pub text: &'c str,
    /// What it mentions, in order.
    pub mentions: &'c [Mention<'c>],
}

/// A value that an [`OpaqueText`] mentions.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
pub struct Mention<'c> {
    /// Where the `#` that stands for it is in the text, or where the name of an [`UndefinedAliasAttr`] starts.
    pub offset: usize,
    /// The value.
    pub value: AnyHandle<'c>,
}

/// An alias that an [`OpaqueText`] mentions, but that nothing defined where the text was read.
///
/// The name stays in the text. This attribute tells the writer of a file that the name is in use, so that the writer
/// does not invent an alias of the same name.
#[irkind::attr_def(dialect = Builtin, mnemonic = "undefined_alias")]
pub struct UndefinedAliasAttr<'c> {
    /// The name, with its sigil.
    name: &'c str,
}

/// The keyword of a resource. Where it does not start a whole attribute, the resource's data cannot be found. It is then
/// recorded as an [`UndefinedAliasAttr`], so that saving can refuse the text.
const RESOURCE: &str = "dense_resource";
/// The keyword of a distinct attribute. One that cannot be read is recorded in the same way, since its number could
/// mean another attribute in a saved file.
const DISTINCT: &str = "distinct";

impl<'a> Text<'a> for OpaqueText<'a> {
    fn print(this: Self, printer: &mut Printer<'a>) {
        if printer.is_after_mnemonic() && starts_with_word(this.text) {
            printer.write(" ");
        }
        print(this, printer);
    }

    fn parse(parser: &mut Parser<'a>) -> Result<Self, ParseError> {
        parse(parser)
    }
}

impl OpaqueText<'_> {
    /// Whether it must be written as `!dialect<mnemonic text>`, since it is neither empty nor one pair of `<..>`.
    pub fn is_wrapped(self) -> bool {
        !(self.text.is_empty() || is_one_group(self.text))
    }

    /// Checks that each mention has its place in the text.
    pub(super) fn verify(self) -> Result<()> {
        let mut end = 0;
        for Mention { offset, value } in self.mentions {
            let mark = value.dyn_cast().map_or("#", UndefinedAliasAttr::name);
            let is_there = *offset >= end && self.text.get(*offset..).is_some_and(|rest| rest.starts_with(mark));
            ensure!(is_there, "the text has no `{mark}` at {offset} to stand for `{value:?}`");
            end = offset + mark.len();
        }
        Ok(())
    }
}

fn starts_with_word(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphanumeric() || "_$.".contains(first))
}

/// Whether `text` starts with a `<` that closes at its end. The caller has checked that its brackets balance.
pub(super) fn is_one_group(text: &str) -> bool {
    let bytes @ [b'<', .., b'>'] = text.as_bytes() else { return false };
    let (mut index, mut depth) = (1, 1usize);
    while depth > 0 {
        let Some(skipped) = bytes[index..].iter().position(|byte| matches!(byte, b'"' | b'<' | b'>')) else {
            return false;
        };
        index += skipped;
        match bytes[index] {
            b'"' => index = string_end(bytes, index) - 1,
            b'<' => depth += 1,
            _ => depth -= usize::from(bytes[index - 1] != b'-'),
        }
        index += 1;
    }
    index == bytes.len()
}

/// The offset after the string that starts at `start`.
fn string_end(bytes: &[u8], start: usize) -> usize {
    let mut index = start + 1;
    while index < bytes.len() && bytes[index] != b'"' {
        index += 1 + usize::from(bytes[index] == b'\\');
    }
    bytes.len().min(index + 1)
}

/// The place of the first alias, `distinct` or `dense_resource` in `text` from `index` on, outside strings.
fn next_mention(text: &str, mut index: usize) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let end = |from: usize, test: fn(&u8) -> bool| from + bytes[from..].iter().take_while(|byte| test(byte)).count();
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$.".contains(byte);
    while let Some(&byte) = bytes.get(index) {
        let start = index;
        index = match byte {
            b'"' => string_end(bytes, start),
            b'#' | b'!' if bytes.get(start + 1).is_some_and(u8::is_ascii_digit) => end(start + 1, u8::is_ascii_digit),
            b'#' | b'!' => end(start + 1, |byte| byte.is_ascii_alphanumeric() || b"_$.-".contains(byte)),
            b'@' => end(start + 1, in_word),
            _ => end(start, in_word).max(start + 1),
        };
        // The `-` of an arrow is no part of the name before it.
        index -= usize::from(index > start + 1 && bytes[index - 1..].starts_with(b"->"));
        let (token, next) = (&bytes[start..index], bytes.get(index));
        let is_alias = matches!(byte, b'#' | b'!') && token.len() > 1 && !token.contains(&b'.') && next != Some(&b'<');
        if is_alias || token == DISTINCT.as_bytes() || token == RESOURCE.as_bytes() {
            return Some(start..index);
        }
    }
    None
}

/// `data` with `\n` for each `\r\n`, so that a file holds the same values whichever line ends it was saved with.
pub(super) fn with_plain_lines(data: &str) -> Cow<'_, str> {
    if !data.contains('\r') {
        return data.into();
    }
    let mut lines: Vec<_> = data.split('\n').collect();
    lines.iter_mut().rev().skip(1).for_each(|line| *line = line.trim_end_matches('\r'));
    lines.join("\n").into()
}

/// The mentions of a text that comes from no file, where no alias is defined.
pub(super) fn undefined_mentions<'c>(ctx: &'c Context, text: &str) -> Result<Vec<Mention<'c>>> {
    let first = (!is_plain(text)).then(|| next_mention(text, 0)).flatten();
    let places = std::iter::successors(first, |last| next_mention(text, last.end));
    let undefined = places.filter(|place| is_undefined(text, place));
    undefined
        .map(|place| Ok(Mention { offset: place.start, value: UndefinedAliasAttr::try_get(ctx, &text[place])?.into() }))
        .collect()
}

/// Whether the word at `place`, for which no value was found, refers to something outside the text. A `distinct` with
/// no number does not, nor does an elided resource.
fn is_undefined(text: &str, place: &Range<usize>) -> bool {
    let rest = &text[place.end..];
    match &text[place.clone()] {
        RESOURCE => rest.strip_prefix('<').is_some_and(|key| !key.starts_with("__elided__")),
        // A `/` may start a comment before the number.
        DISTINCT => {
            let number = rest.trim_start_matches(|next: char| next == '[' || next.is_whitespace());
            number.starts_with('/') || number.starts_with(char::is_numeric) && rest.trim_start().starts_with('[')
        }
        _ => true,
    }
}

/// Whether `body` is surely stored as it is written, with no mentions. Most texts are, and this is much faster than
/// looking for a mention.
pub(super) fn is_plain(body: &str) -> bool {
    !body.bytes().enumerate().any(|(index, byte)| match byte {
        b'#' | b'!' | b'\r' => true,
        b'd' => [DISTINCT, RESOURCE].iter().any(|word| body.as_bytes()[index..].starts_with(word.as_bytes())),
        _ => false,
    })
}

/// Takes the mentions out of `body`, which is the part of the parser's text that starts at the offset `start`.
pub(super) fn read<'a>(parser: &mut Parser<'a>, start: usize, body: &'a str) -> Result<OpaqueText<'a>, ParseError> {
    let (resume, mut text, mut mentions) = (parser.position(), String::new(), Vec::new());
    let (mut copied, mut index) = (0, 0);
    while let Some(place) = next_mention(body, index) {
        text.push_str(&with_plain_lines(&body[copied..place.start]));
        let (token, offset) = (&body[place.clone()], text.len());
        let (value, end) = if token.starts_with(['#', '!']) {
            (parser.alias(token), place.end)
        } else {
            parser.rewind(start + place.start);
            let attr = parser.parse::<Attribute>().ok().filter(|_| parser.position() <= start + body.len());
            let end = (parser.position() - start).clamp(place.end, body.len());
            // Nested text is read again at each level, so its length counts as work.
            parser.budget().spend((end - place.start) as u64)?;
            (attr.map(AnyHandle::from), end)
        };
        (copied, index) = (if value.is_some() { end } else { place.start }, end);
        if let Some(value) = value {
            text.push('#');
            mentions.push(Mention { offset, value });
        } else if is_undefined(body, &place) {
            mentions.push(Mention { offset, value: UndefinedAliasAttr::try_get(parser.context(), token)?.into() });
        }
    }
    text.push_str(&with_plain_lines(&body[copied..]));
    parser.rewind(resume);
    let text = str::from_utf8(parser.arena().slice(text.as_bytes())).map_err(Error::new)?;
    Ok(OpaqueText { text, mentions: parser.arena().slice(&mentions) })
}

/// Reads a kind's text after its mnemonic. Where that text ends depends on how the kind is written:
/// - in `!dialect<mnemonic text>`, before the closing `>`;
/// - in `!dialect.mnemonic<text>`, after the one pair of angle brackets;
/// - as a parameter that is written without its prefix, before a comma or a closing bracket.
fn parse<'a>(parser: &mut Parser<'a>) -> Result<OpaqueText<'a>, ParseError> {
    // `print` adds the space between a mnemonic and a word, so that space is not kept. The text is then the same with
    // and without the mnemonic before it.
    let keeps_space = parser.is_wrapped() && !starts_with_word(parser.rest().trim_ascii_start());
    let start = if keeps_space { parser.position() } else { parser.start() };
    let (rest, ends) = (parser.rest(), if parser.is_wrapped() { &b">)]}"[..] } else { b">)]}," });
    if !parser.is_wrapped() && rest.starts_with('<') {
        parser.skip_balanced()?;
    } else {
        while let Some(next) = parser.peek().filter(|next| !ends.contains(next)) {
            match next {
                b'<' | b'(' | b'[' | b'{' => parser.skip_balanced()?,
                b'"' => _ = parser.string()?,
                _ if parser.eat("->") => {}
                _ => parser.advance(parser.rest().ceil_char_boundary(1)),
            }
        }
    }
    let text = &rest[..parser.position() - start];
    if is_plain(text) { Ok(OpaqueText { text, mentions: &[] }) } else { read(parser, start, text) }
}

pub(super) fn print<'a>(OpaqueText { text, mentions }: OpaqueText<'a>, printer: &mut Printer<'a>) {
    let mut printed = 0;
    for &Mention { offset, value } in mentions {
        if let Some(undefined) = value.dyn_cast::<UndefinedAliasAttr>() {
            let what = match undefined.name() {
                RESOURCE => "a resource",
                DISTINCT => "a distinct attribute",
                _ => continue,
            };
            if let Some(saving) = printer.saving() {
                saving.refuse(format_args!(
                    "opaque text uses {what} in a way that only its dialect can read, so it cannot be saved"
                ));
            }
            continue;
        }
        let Some(before) = text.get(printed..offset).filter(|_| text[offset..].starts_with('#')) else { break };
        printer.write(before);
        // `read` finds these two kinds by their keywords. Any other value is found again only as an alias.
        let after = &text[offset + 1..];
        if !value.isa::<(DistinctAttr, DenseResourceElementsAttr)>() {
            printer.print_aliased(value, Printer::print_whole);
        } else if starts_with_word(after) || after.starts_with(['-', '<']) {
            // What follows would run into the name of an alias.
            printer.print_inline(value, Printer::print_whole);
        } else {
            printer.print_as(value, Printer::print_whole);
        }
        printed = offset + 1;
    }
    printer.write(&text[printed..]);
}
