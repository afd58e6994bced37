//! Compiles format strings, whose language the rustdoc of [`type_def`](macro@crate::type_def) describes.
//!
//! `read` turns the string into elements, and `print` and `parse` turn those into code. `check` and `edges` refuse the
//! commonest mistakes; any other shows when the text is read back. All four learn from `follow` what may come next.

mod check;
mod edges;
mod follow;
mod parse;
mod print;
mod read;

use crate::fields::Field;
use follow::Follow;
use proc_macro2::Span;
use syn::{Error, LitStr, Path, Result};

/// The text of one kind, struct or variant.
pub struct Format<'f> {
    elements: Vec<Element<'f>>,
    /// What may come after the whole text.
    after: Follow,
    fields: &'f [Field],
    span: Span,
    /// Whether the option `unchecked` lets through a format that could be misread.
    is_unchecked: bool,
}

enum Element<'f> {
    Literal(Literal),
    /// `$name`
    Param(&'f Field),
    /// `list($name)`, or `$name` with `#[text(list)]`
    List(&'f Field),
    /// `struct($a, $b)`
    Struct(Entries<'f>),
    /// `flag($name)`
    Flag(&'f Field),
    /// `custom<module>($a, ref($b))`
    Custom(Path, Vec<Argument<'f>>),
    /// `( .. )?` or `( .. ) : ( .. )?`
    Group(Group<'f>),
}

/// A keyword or punctuation as it is printed, with any spaces around it. The parser ignores those spaces.
struct Literal(String);

/// The entries of `struct(..)`.
struct Entries<'f> {
    fields: Vec<&'f Field>,
    /// Whether a comma after the last entry is read too. It is never printed.
    allows_trailing_comma: bool,
}

/// An argument of `custom<module>(..)`.
enum Argument<'f> {
    /// `$name`, which the module prints and parses.
    Param(&'f Field),
    /// `ref($name)`: a parameter from earlier in the format, which the module may look at.
    Ref(&'f Field),
    /// `"text"`, which tells the module more.
    Text(String),
}

/// A choice of two texts. The parser tries `first`, and reads `second` if that is not there.
struct Group<'f> {
    first: Vec<Element<'f>>,
    second: Vec<Element<'f>>,
    /// Whether the parameters of `second` decide which branch is printed. Usually those of `first` do.
    is_inverted: bool,
}

impl Literal {
    fn token(&self) -> &str {
        self.0.trim()
    }
}

impl<'f> Element<'f> {
    /// The parameters that it prints and parses.
    fn fields(&self) -> Vec<&'f Field> {
        match self {
            Self::Literal(_) => Vec::new(),
            Self::Param(field) | Self::List(field) | Self::Flag(field) => vec![field],
            Self::Struct(entries) => entries.fields.clone(),
            Self::Custom(_, arguments) => arguments
                .iter()
                .filter_map(|each| if let Argument::Param(field) = each { Some(*field) } else { None })
                .collect(),
            Self::Group(group) => group.first.iter().chain(&group.second).flat_map(Self::fields).collect(),
        }
    }

    /// Whether it is a literal that holds nothing but white space.
    fn is_blank(&self) -> bool {
        matches!(self, Self::Literal(literal) if literal.token().is_empty())
    }
}

/// The tokens of the literals that `elements` start with.
fn leading_tokens<'p>(elements: &'p [Element<'_>]) -> Vec<&'p str> {
    let literals =
        elements.iter().map_while(|element| if let Element::Literal(literal) = element { Some(literal) } else { None });
    literals.map(Literal::token).filter(|token| !token.is_empty()).collect()
}

/// How a kind's own text joins its name.
#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    /// It is empty or starts with `<`, so it can follow `!dialect.mnemonic`.
    Bracket,
    /// It goes inside `!dialect<mnemonic ...>`, after a space.
    Space,
    /// It goes inside `!dialect<mnemonic...>` with no space, because it starts with an empty literal.
    NoSpace,
}

impl<'f> Format<'f> {
    /// Reads and checks `source`, or the default format if there is none.
    /// `is_named` says whether the text follows the name of a kind.
    pub fn new(source: Option<&LitStr>, fields: &'f [Field], is_named: bool, is_unchecked: bool) -> Result<Self> {
        let span = source.map_or_else(Span::call_site, LitStr::span);
        let text = source.map_or_else(|| default(fields), LitStr::value);
        let error = |message| Error::new(span, message);
        let elements = read::read(&text, fields, span).map_err(error)?;
        let after = Follow::end(is_named && opening(&elements) != Opening::Bracket);
        let format = Self { elements, after, fields, span, is_unchecked };
        format.check().map_err(error)?;
        Ok(format)
    }

    pub fn opening(&self) -> Opening {
        opening(&self.elements)
    }

    /// Calls `visit` for every element, those in groups too, with what may follow it and whether it is in a group.
    fn each_element(&self, visit: &mut dyn FnMut(&Element<'f>, &Follow, bool)) {
        fn each<'f>(
            elements: &[Element<'f>],
            after: &Follow,
            in_group: bool,
            visit: &mut dyn FnMut(&Element<'f>, &Follow, bool),
        ) {
            for (element, follow) in after.each(elements) {
                visit(element, &follow, in_group);
                if let Element::Group(group) = element {
                    each(&group.first, &follow, true, visit);
                    each(&group.second, &follow, true, visit);
                }
            }
        }
        each(&self.elements, &self.after, false, visit);
    }
}

fn opening(elements: &[Element<'_>]) -> Opening {
    let opens = |elements: &[Element<'_>]| {
        let mut written =
            elements.iter().filter(|element| !matches!(element, Element::Literal(Literal(text)) if text.is_empty()));
        matches!(written.next(), Some(Element::Literal(Literal(text))) if text == "<")
    };
    match elements {
        [] => Opening::Bracket,
        [Element::Literal(Literal(text)), rest @ ..] if text.is_empty() => match opening(rest) {
            Opening::Bracket => Opening::Bracket,
            _ => Opening::NoSpace,
        },
        [Element::Group(group)] if opens(&group.first) && opening(&group.second) == Opening::Bracket => {
            Opening::Bracket
        }
        elements if opens(elements) => Opening::Bracket,
        _ => Opening::Space,
    }
}

/// The format of a declaration that gives none: `<a, b>`, with a body last and optional.
fn default(fields: &[Field]) -> String {
    let params = fields.iter().filter(|field| field.is_in_params()).map(|field| format!("${}", field.label()));
    let params = params.collect::<Vec<_>>().join(" `,` ");
    match fields.iter().find(|field| field.body.is_some()).map(Field::label) {
        None if params.is_empty() => String::new(),
        None => format!("`<` {params} `>`"),
        Some(body) if params.is_empty() => format!("(`<` ${body} `>`)?"),
        Some(body) => format!("`<` {params} (`,` ${body})? `>`"),
    }
}
