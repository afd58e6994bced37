//! Turns a format string into elements.

use super::{Argument, Element, Entries, Group, Literal};
use crate::{fields::Field, syntax::is_word};
use proc_macro2::Span;
use syn::LitStr;

type Result<T> = std::result::Result<T, String>;

struct Reader<'s, 'f> {
    rest: &'s str,
    fields: &'f [Field],
    span: Span,
}

pub fn read<'f>(source: &str, fields: &'f [Field], span: Span) -> Result<Vec<Element<'f>>> {
    Ok(Reader { rest: source, fields, span }.sequence(false)?.0)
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

    /// Reads up to the end of the format or of a group's branch. Returns the elements, and whether one has a `^`.
    fn sequence(&mut self, in_group: bool) -> Result<(Vec<Element<'f>>, bool)> {
        let (mut elements, mut has_anchor) = (Vec::new(), false);
        while !(if in_group { self.eat(")") } else { self.rest.trim().is_empty() }) {
            if self.eat("params") {
                elements.extend(with_commas(&self.params()));
            } else {
                elements.push(self.element(in_group)?);
            }
            has_anchor |= self.eat("^");
        }
        tighten(&mut elements);
        Ok((elements, has_anchor))
    }

    fn element(&mut self, in_group: bool) -> Result<Element<'f>> {
        Ok(if self.eat("`") {
            self.literal()?
        } else if self.eat("list(") {
            Element::List(self.last_field()?)
        } else if self.eat("flag(") {
            Element::Flag(self.last_field()?)
        } else if self.eat("struct(") {
            Element::Struct(self.entries()?)
        } else if self.eat("custom<") {
            self.custom()?
        } else if self.eat("(") {
            Element::Group(self.group()?)
        } else if self.rest.starts_with('$') {
            param(self.field()?)
        } else {
            let end = if in_group { "\")\"" } else { "a group" };
            return self.expected(&format!(
                "a `literal`, a $parameter, params, list(..), struct(..), flag(..), custom<..>(..) or {end}"
            ));
        })
    }

    fn group(&mut self) -> Result<Group<'f>> {
        let (first, first_has_anchor) = self.sequence(true)?;
        let (second, second_has_anchor) =
            if self.eat(":") { self.expect("(").and_then(|()| self.sequence(true))? } else { Default::default() };
        let has_fields = |elements: &[Element<'_>]| elements.iter().any(|element| !element.fields().is_empty());
        let is_inverted = has_fields(&second) && (second_has_anchor && !first_has_anchor || !has_fields(&first));
        self.expect("?").map(|()| Group { first, second, is_inverted })
    }

    fn custom(&mut self) -> Result<Element<'f>> {
        let (module, rest) = self.rest.split_once('>').ok_or("custom<..> in the format has no closing `>`")?;
        let path = LitStr::new(module, self.span).parse_with(syn::Path::parse_mod_style);
        let path = path.map_err(|_| format!("custom<..> takes the path of a module, and not `{module}`"))?;
        self.rest = rest;
        self.expect("(")?;
        let mut arguments = Vec::new();
        while !self.eat(")") {
            if !arguments.is_empty() {
                self.expect(",")?;
            }
            arguments.push(if self.eat("ref(") {
                Argument::Ref(self.last_field()?)
            } else if self.eat("\"") {
                let (text, rest) = self.rest.split_once('"').ok_or("a string in the format has no closing quote")?;
                self.rest = rest;
                Argument::Text(text.into())
            } else {
                Argument::Param(self.field()?)
            });
        }
        Ok(Element::Custom(path, arguments))
    }

    fn literal(&mut self) -> Result<Element<'f>> {
        let (text, rest) = self.rest.split_once('`').ok_or("a literal in the format has no closing backtick")?;
        self.rest = rest;
        let token = text.trim();
        let is_punctuation =
            token.chars().all(|c| c.is_ascii_punctuation() && !"\"_$".contains(c)) && !token.contains("//");
        if !is_word(token) && !is_punctuation {
            return Err(format!("the literal `{text}` is neither one word nor punctuation"));
        }
        Ok(Element::Literal(Literal(match text {
            "," => ", ".into(),
            "=" | ":" | "->" => format!(" {text} "),
            _ => text.into(),
        })))
    }

    fn field(&mut self) -> Result<&'f Field> {
        self.expect("$")?;
        let (name, rest) =
            self.rest.split_at(self.rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(self.rest.len()));
        self.rest = rest;
        self.fields.iter().find(|field| field.label() == name).ok_or_else(|| {
            let known: Vec<_> = self.fields.iter().map(|field| format!("`${}`", field.label())).collect();
            format!("there is no parameter `{name}` among [{}]", known.join(", "))
        })
    }

    /// Reads a parameter and the `)` after it.
    fn last_field(&mut self) -> Result<&'f Field> {
        let field = self.field()?;
        self.eat("^");
        self.expect(")").map(|()| field)
    }

    fn params(&self) -> Vec<&'f Field> {
        self.fields.iter().filter(|field| field.is_in_params()).collect()
    }

    fn entries(&mut self) -> Result<Entries<'f>> {
        let mut fields = Vec::new();
        loop {
            fields.extend(if self.eat("params") { self.params() } else { vec![self.field()?] });
            self.eat("^");
            let has_comma = self.eat(",");
            if !has_comma || self.rest.trim_start().starts_with(')') {
                return self.expect(")").map(|()| Entries { fields, allows_trailing_comma: has_comma });
            }
        }
    }
}

fn param(field: &Field) -> Element<'_> {
    if field.text.is_list { Element::List(field) } else { Element::Param(field) }
}

/// What `params` stands for: the parameters with commas between them. Those at the end that can be left out go in
/// nested groups, as in `$a (, $b (, $c)?)?`.
fn with_commas<'f>(fields: &[&'f Field]) -> Vec<Element<'f>> {
    let (mut elements, mut is_trailing) = (Vec::new(), true);
    for (index, field) in fields.iter().enumerate().rev() {
        let comma = (index > 0).then(|| Element::Literal(Literal(", ".into())));
        elements.splice(..0, comma.into_iter().chain([param(field)]));
        is_trailing &= !field.text.is_required && (field.default.is_some() || field.is_option());
        if is_trailing {
            elements = vec![Element::Group(Group { first: elements, second: Vec::new(), is_inverted: false })];
        }
    }
    elements
}

/// Takes away the spaces on the side of a literal that touches an empty literal.
fn tighten(elements: &mut [Element<'_>]) {
    for index in 1..elements.len() {
        if let [Element::Literal(Literal(left)), Element::Literal(Literal(right))] = &mut elements[index - 1..=index]
            && (left.is_empty() || right.is_empty())
        {
            (*left, *right) = (left.trim_end().into(), right.trim_start().into());
        }
    }
}
