//! Parses what a file holds besides operations: alias definitions and resource sections.

use super::{Parser, error::ParseError};
use crate::{
    error::Error,
    handle::{AnyHandle, type_id::Root},
    text::{format::keywords::keyword_or_string, save::resources::Resources},
};
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use std::{borrow::Cow, mem};

/// From a name with its sigil to its value. Names are users' text, so its hasher resists chosen keys.
pub(crate) type AliasMap<'c> = IndexMap<Cow<'c, str>, AnyHandle<'c>, RandomState>;

/// `!a = declare !toy.struct<"a">` names a recursive value before its body can be written.
pub(crate) const DECLARE: &str = "declare";
/// `!a = define !toy.struct<"a", [!b]>` gives it that body later.
pub(crate) const DEFINE: &str = "define";

/// What [`Parser::parse_definition`] read.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Defined<'a> {
    /// An alias: its name with no sigil, and its value.
    Alias(&'a str, AnyHandle<'a>),
    /// The body of a recursive value that was declared earlier.
    Body(AnyHandle<'a>),
    /// A resource section.
    Resources,
}

impl<'a> Parser<'a> {
    /// Reads an alias definition or a resource section if one comes next, and says whether it did.
    ///
    /// # Errors
    /// If it is malformed.
    pub fn definition(&mut self) -> Result<bool, ParseError> {
        self.parse_definition().map(|defined| defined.is_some())
    }

    /// [`definition`](Self::definition), which also says what was defined.
    ///
    /// # Errors
    /// If it is malformed.
    pub fn parse_definition(&mut self) -> Result<Option<Defined<'a>>, ParseError> {
        if self.eat("{-#") {
            return self.resource_sections(None).map(|()| Some(Defined::Resources));
        }
        self.alias_definition(false)
    }

    /// Reads the rest of the text, which must hold nothing but definitions.
    pub(crate) fn definitions(&mut self) -> Result<(), ParseError> {
        while self.peek().is_some() {
            if !self.definition()? {
                return Err(self.expected("`#name = ...`, `!name = ...` or a resource section"));
            }
        }
        Ok(())
    }

    fn alias_definition(&mut self, may_shadow: bool) -> Result<Option<Defined<'a>>, ParseError> {
        let root = match self.peek() {
            Some(b'#') => Root::Attribute,
            Some(b'!') => Root::Type,
            _ => return Ok(None),
        };
        let (start, name) = (self.position, self.sigil_name()?);
        let place = start..self.position;
        if name.contains('.') {
            return Err(self.error_at(place, "expected an alias name, which has no `.`"));
        }
        self.expect("=")?;
        let is_body = self.peek_word() == DEFINE;
        let value = self.right_side(root)?;
        if is_body {
            let refusal = format_args!("`{name}` must be declared as this value before it is given a body");
            let is_declared = self.aliases.get(name) == Some(&value);
            return if is_declared { Ok(Some(Defined::Body(value))) } else { Err(self.error_at(place, refusal)) };
        }
        if self.aliases.insert(name.into(), value).is_some() && !may_shadow {
            return Err(self.error_at(place, format_args!("the alias `{name}` is defined twice")));
        }
        Ok(Some(Defined::Alias(&name[1..], value)))
    }

    /// Parses what follows the `=` of a definition.
    pub(crate) fn right_side(&mut self, root: Root) -> Result<AnyHandle<'a>, ParseError> {
        let is_declaring = !self.eat(DEFINE) && self.eat(DECLARE);
        let outer = mem::replace(&mut self.is_declaring, is_declaring);
        let value = self.value(Some(root));
        self.is_declaring = outer;
        value
    }

    /// Whether a recursive value is being declared, so that its name stands alone although this is not inside its
    /// body. A hand-written parser that otherwise wants a body must then do without.
    pub fn is_declaring(&self) -> bool {
        self.is_declaring
    }

    /// Parses `!{ definitions in value }`, which is how `Display` prints a large recursive value. The names hold for
    /// the rest of the text, or until another such value defines them again.
    #[cold]
    pub(super) fn with_definitions(&mut self, root: Root) -> Result<AnyHandle<'a>, ParseError> {
        self.advance(2);
        while self.alias_definition(true)?.is_some() {}
        self.expect("in")?;
        let value = self.value(Some(root))?;
        self.expect("}").map(|()| value)
    }

    /// Reads what follows `{-#`. Sections that belong to no dialect are added to `external`, and refused without it.
    pub(super) fn resource_sections(&mut self, mut external: Option<&mut Vec<&'a str>>) -> Result<(), ParseError> {
        self.each_until("#-}", |parser| match (parser.start(), &mut external) {
            (start, Some(external)) if parser.eat("external_resources") => {
                parser.expect(":").and_then(|()| parser.skip_balanced())?;
                external.push(&parser.text[start..parser.position]);
                Ok(())
            }
            _ => parser.dialect_resources(),
        })
    }

    fn dialect_resources(&mut self) -> Result<(), ParseError> {
        self.expect("dialect_resources")?;
        self.entries(|parser, dialect| {
            let resources = parser.context().dialect_interface::<dyn Resources>(dialect);
            let resources =
                resources.ok_or_else(|| Error::new(format_args!("no loaded dialect `{dialect}` has resources")))?;
            parser.entries(|parser, key| parser.expect(":").and_then(|()| resources.parse_entry(key, parser)))
        })
    }

    /// Reads `: {`, entries that each start with a word or a string, and `}`.
    fn entries(
        &mut self,
        mut entry: impl FnMut(&mut Self, &'a str) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        self.expect(":")?;
        self.expect("{")?;
        self.each_until("}", |parser| {
            parser.nested(|parser| {
                let key = keyword_or_string::parse(parser)?;
                entry(parser, key)
            })
        })
    }
}
