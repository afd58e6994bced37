//! Format strings: read, checked for a round trip, and compiled to a printer and a parser.

mod check;
mod emit;
mod neighbours;
mod read;

use crate::fields::Field;
use neighbours::Row;
use proc_macro2::{Span, TokenStream};
use syn::{Error, Lifetime, LitStr, Result};

pub struct Format<'f> {
    pieces: Vec<Piece<'f>>,
    row: Row<'f>,
    fields: &'f [Field],
    span: Span,
}

enum Piece<'f> {
    Literal(Literal),
    /// `$name`
    Param(&'f Field),
    /// `list($name)`
    List(&'f Field),
    /// `struct($a, $b)`
    Struct(Vec<&'f Field>),
    /// `flag($name)`
    Flag(&'f Field),
    /// `( .. )?`
    Group(Vec<Piece<'f>>),
}

/// What is printed. The parser wants it with its spaces trimmed.
struct Literal(String);

impl Literal {
    fn token(&self) -> &str {
        self.0.trim()
    }
}

impl<'f> Piece<'f> {
    fn fields(&self) -> Vec<&'f Field> {
        match self {
            Self::Literal(_) => Vec::new(),
            Self::Param(field) | Self::List(field) | Self::Flag(field) => vec![field],
            Self::Struct(fields) => fields.clone(),
            Self::Group(pieces) => pieces.iter().flat_map(Self::fields).collect(),
        }
    }
}

/// The tokens that `pieces` must start with.
fn lead<'p>(pieces: &'p [Piece<'_>]) -> Vec<&'p str> {
    let literals =
        pieces.iter().map_while(|piece| if let Piece::Literal(literal) = piece { Some(literal) } else { None });
    literals.map(Literal::token).filter(|token| !token.is_empty()).collect()
}

/// The token that must come first in `rest`, or `after` it if it is empty.
fn closer<'p>(rest: &'p [Piece<'_>], after: Option<&'p str>) -> Option<&'p str> {
    if rest.is_empty() { after } else { lead(rest).first().copied() }
}

impl<'f> Format<'f> {
    /// Reads `source`, or else makes `<a, b>`. A format that is not `bracketed` gets a `>` after it if
    /// `wrappable`, and unknown text otherwise.
    pub fn new(source: Option<&LitStr>, fields: &'f [Field], wrappable: bool) -> Result<Self> {
        let span = source.map_or_else(Span::call_site, LitStr::span);
        let text = source.map_or_else(|| default(fields), LitStr::value);
        let error = |message| Error::new(span, message);
        let pieces = read::read(&text, fields).map_err(error)?;
        let wrapped = wrappable && !is_bracketed(&pieces);
        check::check(&pieces, fields, wrapped).map_err(error)?;
        Ok(Self { row: Row::new(&pieces, wrapped), pieces, fields, span })
    }

    /// The `Edges` of its text, from its literals alone unless `with_params`.
    pub fn edges(&self, with_params: bool, declared: &Lifetime) -> TokenStream {
        self.row.edges(with_params, declared)
    }

    /// Whether its text is empty or starts with `<`, so that it can follow `!dialect.mnemonic`.
    pub fn is_bracketed(&self) -> bool {
        is_bracketed(&self.pieces)
    }
}

fn is_bracketed(pieces: &[Piece<'_>]) -> bool {
    let opens = |pieces: &[Piece<'_>]| matches!(pieces, [Piece::Literal(Literal(text)), ..] if text == "<");
    match pieces {
        [] => true,
        [Piece::Group(pieces)] => opens(pieces),
        pieces => opens(pieces),
    }
}

fn default(fields: &[Field]) -> String {
    let (body, params): (Vec<_>, Vec<_>) = fields.iter().partition(|field| field.body.is_some());
    let params = params.iter().map(|field| format!("${}", field.label())).collect::<Vec<_>>().join(" `,` ");
    match body.first().map(|body| body.label()) {
        None if params.is_empty() => String::new(),
        None => format!("`<` {params} `>`"),
        Some(body) if params.is_empty() => format!("(`<` ${body} `>`)?"),
        Some(body) => format!("`<` {params} (`,` ${body})? `>`"),
    }
}
