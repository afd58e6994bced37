//! Turns a format string into pieces.

use super::{Literal, Piece};
use crate::{fields::Field, syntax::is_word};

type Result<T> = std::result::Result<T, String>;

struct Reader<'s, 'f> {
    rest: &'s str,
    fields: &'f [Field],
}

pub fn read<'f>(source: &str, fields: &'f [Field]) -> Result<Vec<Piece<'f>>> {
    Reader { rest: source, fields }.sequence(false)
}

impl<'f> Reader<'_, 'f> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(token).inspect(|rest| self.rest = rest).is_some()
    }

    fn expected<T>(&self, what: &str) -> Result<T> {
        let found = self.rest.split_whitespace().next().map_or("its end".into(), |found| format!("\"{found}\""));
        Err(format!("expected {what} in the format, found {found}"))
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { self.expected(&format!("\"{token}\"")) }
    }

    fn sequence(&mut self, in_group: bool) -> Result<Vec<Piece<'f>>> {
        let mut pieces = Vec::new();
        while !(if in_group { self.eat(")?") } else { self.rest.trim().is_empty() }) {
            pieces.push(if self.eat("`") {
                self.literal()?
            } else if self.eat("list(") {
                Piece::List(self.field().and_then(|field| self.expect(")").map(|()| field))?)
            } else if self.eat("flag(") {
                Piece::Flag(self.field().and_then(|field| self.expect(")").map(|()| field))?)
            } else if self.eat("struct(") {
                Piece::Struct(self.entries()?)
            } else if !in_group && self.eat("(") {
                Piece::Group(self.sequence(true)?)
            } else if self.rest.starts_with('$') {
                Piece::Param(self.field()?)
            } else {
                let group = if in_group { "\")?\"" } else { "a group" };
                return self.expected(&format!("a `literal`, a $parameter, list(..), struct(..), flag(..) or {group}"));
            });
        }
        tighten(&mut pieces);
        Ok(pieces)
    }

    fn literal(&mut self) -> Result<Piece<'f>> {
        let (text, rest) = self.rest.split_once('`').ok_or("a literal in the format has no closing backtick")?;
        self.rest = rest;
        let token = text.trim();
        let is_punctuation =
            token.chars().all(|c| c.is_ascii_punctuation() && !"\"_$".contains(c)) && !token.contains("//");
        if !is_word(token) && !is_punctuation {
            return Err(format!("the literal `{text}` is neither one word nor punctuation"));
        }
        Ok(Piece::Literal(Literal(match text {
            "," => ", ".into(),
            "=" | ":" | "->" => format!(" {text} "),
            _ => text.into(),
        })))
    }

    fn field(&mut self) -> Result<&'f Field> {
        self.expect("$")?;
        let (name, rest) =
            self.rest.split_at(self.rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(self.rest.len()));
        self.rest = rest.strip_prefix('^').unwrap_or(rest);
        self.fields.iter().find(|field| field.label() == name).ok_or_else(|| {
            let known: Vec<_> = self.fields.iter().map(|field| format!("`${}`", field.label())).collect();
            format!("there is no parameter `{name}` among [{}]", known.join(", "))
        })
    }

    fn entries(&mut self) -> Result<Vec<&'f Field>> {
        let mut entries = Vec::new();
        if self.eat("params") {
            entries.extend(self.fields.iter().filter(|field| field.body.is_none()));
        } else {
            while entries.is_empty() || self.eat(",") {
                entries.push(self.field()?);
            }
        }
        self.expect(")").map(|()| entries)
    }
}

/// An empty literal takes away the spaces of the literals beside it.
fn tighten(pieces: &mut [Piece<'_>]) {
    for index in 1..pieces.len() {
        if let [Piece::Literal(Literal(left)), Piece::Literal(Literal(right))] = &mut pieces[index - 1..=index]
            && (left.is_empty() || right.is_empty())
        {
            (*left, *right) = (left.trim_end().into(), right.trim_start().into());
        }
    }
}
