//! Parses alias definitions.

use crate::{AnyHandle, ParseError, Parser, Root};
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use std::{borrow::Cow, mem};

/// From a name with its sigil to its value. Names are users' text, so its hasher resists chosen keys.
pub(crate) type AliasMap<'c> = IndexMap<Cow<'c, str>, AnyHandle<'c>, RandomState>;

/// `!a = declare !toy.struct<"a">` names a recursive value before its body can be written.
pub(crate) const DECLARE: &str = "declare";
/// `!a = define !toy.struct<"a", [!b]>` gives it that body later.
pub(crate) const DEFINE: &str = "define";

impl<'a> Parser<'a> {
    /// The value of the alias `name`, with its sigil, if the text has defined it so far.
    pub fn alias(&self, name: &str) -> Option<AnyHandle<'a>> {
        self.aliases.as_ref().and_then(|aliases| aliases.get(name).copied()).or_else(|| self.outer_aliases?(name))
    }

    /// Reads `name = value` if a sigil comes next. It returns the value, and its name unless this only gave it a body.
    pub(crate) fn alias_definition(
        &mut self,
        may_shadow: bool,
    ) -> Result<Option<(Option<&'a str>, AnyHandle<'a>)>, ParseError> {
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
        let value = self.parse_right_side(root)?;
        if is_body {
            let refusal = format_args!("`{name}` must be declared as this value before it is given a body");
            let is_declared = self.alias(name) == Some(value);
            return if is_declared { Ok(Some((None, value))) } else { Err(self.error_at(place, refusal)) };
        }
        if self.aliases.get_or_insert_default().insert(name.into(), value).is_some() && !may_shadow {
            return Err(self.error_at(place, format_args!("the alias `{name}` is defined twice")));
        }
        Ok(Some((Some(&name[1..]), value)))
    }

    /// Parses what follows the `=` of a definition.
    pub(crate) fn parse_right_side(&mut self, root: Root) -> Result<AnyHandle<'a>, ParseError> {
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
}
