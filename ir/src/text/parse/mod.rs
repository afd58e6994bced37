//! The parser, with the methods that kinds call to read their own text.

pub(crate) mod budget;
pub(crate) mod definitions;
pub(crate) mod error;
pub(crate) mod lexer;
pub(crate) mod prefixed;

use super::States;
use crate::{AnyHandle, Arena, AsHandle, Attribute, Context, Root, Staged, Syntax, Text, Type};
use crate::{declare::relations::Declared, storage::stack};
use budget::Budget;
use definitions::AliasMap;
use error::ParseError;
use smallvec::SmallVec;

/// How many levels deep text may nest. The parser refuses a text sooner if the thread's [stack](crate::stack) runs low.
pub const MAX_NESTING: usize = 300;

/// Finds the aliases that are defined outside a text, by their names with sigils.
pub(crate) type OuterAliases<'a> = &'a dyn Fn(&str) -> Option<AnyHandle<'a>>;

/// Reads one text. Kinds get it in their `parse` functions, and a user's own parser from
/// [`Context::parse_with`].
///
/// Every method that reads, except [`advance`](Self::advance), skips white space and comments first.
/// The lifetime `'a` is that of the parse:
/// the handles, strings and slices that it returns last as long.
pub struct Parser<'a> {
    ctx: &'a Context,
    pub(crate) source: &'a str,
    /// `source`, or less of it while a kind with no `<` after its name is parsed.
    pub(crate) text: &'a str,
    pub(crate) position: usize,
    depth: usize,
    /// The depth of the value whose `!dialect<` is still to be closed.
    unclosed: Option<usize>,
    /// How much stack there was to spare when the current level was entered.
    spare_stack: usize,
    pub(crate) arena: &'a Arena,
    /// The aliases that this text has defined, once there are any.
    pub(crate) aliases: Option<Box<AliasMap<'a>>>,
    pub(crate) outer_aliases: Option<OuterAliases<'a>>,
    is_declaring: bool,
    pub(crate) load: Load<'a>,
}

/// What lasts until the whole input has been read. Several texts that are read as one input share it.
pub(crate) struct Load<'a> {
    staged: Staged<'a>,
    pub(crate) states: States,
    budget: Budget,
    /// What was given to [`Parser::on_failure`].
    pub(crate) undo: Vec<Box<dyn FnOnce()>>,
}

/// Undoes a parse that has failed or is unwinding. One that succeeds empties the list first.
impl Drop for Load<'_> {
    fn drop(&mut self) {
        while let Some(undo) = self.undo.pop() {
            undo();
        }
    }
}

impl Context {
    /// Parses a whole text as an attribute.
    ///
    /// # Errors
    /// If it is anything else. No recursive value gets a body then.
    pub fn parse_attribute(&self, text: &str) -> Result<Attribute<'_>, ParseError> {
        self.parse(text)
    }

    /// Parses a whole text as a type.
    ///
    /// # Errors
    /// If it is anything else. No recursive value gets a body then.
    pub fn parse_type(&self, text: &str) -> Result<Type<'_>, ParseError> {
        self.parse(text)
    }

    /// Parses a whole text as a `T`: a root, a kind, an abstract kind or an interface.
    ///
    /// # Errors
    /// If it is anything else.
    pub fn parse<'c, T: AsHandle<'c>>(&'c self, text: &str) -> Result<T, ParseError> {
        self.parse_with(text, |parser| {
            let value = parser.parse_for(self)?;
            parser.expect_end().map(|()| value)
        })
    }

    /// Parses a `T` from the start of a text, and returns the rest.
    ///
    /// ```
    /// let ctx = irkind::Context::new();
    /// ctx.load::<irkind_builtin::Builtin>();
    /// let (ty, rest) = ctx.parse_prefix::<irkind::Type>("tuple<i1> to i8")?;
    /// assert_eq!((ty.to_string().as_str(), rest), ("tuple<i1>", "to i8"));
    /// # Ok::<(), irkind::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If the text starts with anything else.
    pub fn parse_prefix<'c, 't, T: AsHandle<'c>>(&'c self, text: &'t str) -> Result<(T, &'t str), ParseError> {
        self.parse_with(text, |parser| Ok((parser.parse_for(self)?, &text[parser.start()..])))
    }

    /// Lends `parse` a parser for `text`. This is how a parser of operations embeds ours: aliases, distinct
    /// attributes and resources then hold across the whole text. Handles from [`Parser::parse_for`] outlast it.
    ///
    /// [`Parser::parse_file`] has an example.
    ///
    /// # Errors
    /// If `parse` fails. It sees the bodies that it meets at once, but they are set only if it succeeds.
    #[inline]
    pub fn parse_with<T>(
        &self,
        text: &str,
        parse: impl FnOnce(&mut Parser<'_>) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let arena = Arena::default();
        let mut parser = Parser::new(self, text, &arena);
        let outcome = self
            .check_same_copy()
            .map_err(ParseError::from)
            .and_then(|()| parse(&mut parser))
            .and_then(|value| parser.commit().map(|()| value));
        outcome.map_err(|error| error.or_at(0..parser.position).located(text))
    }
}

impl<'a> Parser<'a> {
    #[inline]
    pub(crate) fn new(ctx: &'a Context, text: &'a str, arena: &'a Arena) -> Self {
        let budget = Budget::for_input(text.len());
        Self {
            ctx,
            source: text,
            text,
            position: text.len() - text.strip_prefix('\u{feff}').unwrap_or(text).len(),
            depth: 0,
            unclosed: None,
            spare_stack: 0,
            arena,
            aliases: None,
            outer_aliases: None,
            is_declaring: false,
            load: Load { staged: Staged::new(ctx), states: States::default(), budget, undo: Vec::new() },
        }
    }

    /// Ends a parse that has succeeded, by setting the bodies that it staged.
    #[inline]
    fn commit(&mut self) -> Result<(), ParseError> {
        Ok(self.load.staged.commit().map(|()| self.load.undo.clear())?)
    }

    #[inline]
    pub(crate) fn expect_end(&mut self) -> Result<(), ParseError> {
        if self.peek().is_some() { Err(self.expected("the end of the text")) } else { Ok(()) }
    }

    /// The context that values are made in.
    pub fn context(&self) -> &'a Context {
        self.ctx
    }

    /// Room for what must last as long as the parse.
    pub fn arena(&self) -> &'a Arena {
        self.arena
    }

    /// The work and memory that the rest of this text may cause.
    pub fn budget(&mut self) -> &mut Budget {
        &mut self.load.budget
    }

    /// Has `undo` run if the parse fails, to release what a kind has stored outside the context.
    pub fn on_failure(&mut self, undo: impl FnOnce() + 'static) {
        self.load.undo.push(Box::new(undo));
    }

    /// What a kind remembers for the length of this text. There is one of each type.
    pub fn state<T: Default + 'static>(&mut self) -> &mut T {
        self.load.states.get()
    }

    /// Parses a handle or any other parameter.
    ///
    /// # Errors
    /// If something else comes next.
    pub fn parse<T: Text<'a>>(&mut self) -> Result<T, ParseError> {
        T::parse(self)
    }

    /// Parses a handle that outlasts the parse. `ctx` is the context that is parsing.
    ///
    /// # Errors
    /// If something else comes next, or `ctx` is another context.
    #[inline]
    pub fn parse_for<'c, T: AsHandle<'c>>(&mut self, ctx: &'c Context) -> Result<T, ParseError> {
        let start = self.start();
        let value = self.value(<T::Root as crate::handle::RootMarker>::ROOT)?;
        ctx.adopt(value)
            .and_then(AnyHandle::require)
            .map_err(|error| ParseError::from(error).or_at(start..self.position))
    }

    /// Parses the own text of the kind `K`: what follows its name, or all of it if it is `unprefixed`.
    ///
    /// # Errors
    /// If something else comes next.
    pub fn parse_kind<K: AsHandle<'a, At<'static>: Declared>>(&mut self) -> Result<K, ParseError> {
        const { assert!(!<K::At<'static>>::IS_ABSTRACT, "an abstract kind has no text of its own") };
        let (_, declaration) = <K::At<'static>>::STATIC.0.parts();
        Ok(declaration.own_text().1(self)?.require()?)
    }

    /// Runs `parse` one level deeper. Every construct that can hold itself must go through this.
    /// An error with no place, such as a verifier's, gets the place of what `parse` read.
    ///
    /// # Errors
    /// If `parse` fails, or the text nests deeper than [`MAX_NESTING`] or than the thread's stack allows.
    #[inline]
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T, ParseError>) -> Result<T, ParseError> {
        let start = self.start();
        let (outer, spare) = (self.spare_stack, stack::spare());
        // The next level may well take as much stack as the last one did.
        if self.depth >= MAX_NESTING || spare <= outer.saturating_sub(spare) {
            return Err(self.too_deep(self.depth));
        }
        (self.depth, self.spare_stack) = (self.depth + 1, spare);
        let outcome = parse(self);
        (self.depth, self.spare_stack) = (self.depth - 1, outer);
        outcome.map_err(|error| error.or_at(start..self.position))
    }

    #[cold]
    fn too_deep(&mut self, depth: usize) -> ParseError {
        if depth < MAX_NESTING {
            return self.error(format_args!("the text nests too deep for this thread's stack, at {depth} levels"));
        }
        self.error(format_args!("the text nests deeper than the limit of {MAX_NESTING} levels"))
    }

    /// Runs `parse` for something that may be left out. It counts as left out, and the result is `None`, if `parse`
    /// reads nothing, whether it then succeeds or fails.
    ///
    /// # Errors
    /// If `parse` fails after it has read something.
    pub fn optional<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<Option<T>, ParseError> {
        let (end, start) = (self.position, self.start());
        // No value starts with one of these, so no error needs to be made and thrown away.
        let is_over = matches!(self.byte(start), None | Some(b'>' | b')' | b']' | b'}' | b','));
        let outcome = (!is_over).then(|| parse(self)).filter(|_| self.position > start);
        if outcome.is_none() {
            self.position = end;
        }
        outcome.transpose()
    }

    /// Calls `item` for each of any number of items with commas between them, then reads `close`.
    ///
    /// # Errors
    /// If `item` fails, or neither a comma nor `close` follows an item.
    #[inline]
    pub fn each_until(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        if self.eat(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if !self.eat(",") {
                return if self.eat(close) { Ok(()) } else { Err(self.expected_one_of(&[",", close])) };
            }
        }
    }

    /// Reads `open`, then [`each_until`](Self::each_until) `close`, and collects the items.
    ///
    /// # Errors
    /// As for `each_until`.
    pub fn list<T>(
        &mut self,
        open: &str,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T, ParseError>,
    ) -> Result<SmallVec<[T; 8]>, ParseError> {
        let mut items = SmallVec::new();
        self.expect(open)?;
        self.each_until(close, |parser| item(parser).map(|item| items.push(item)))?;
        Ok(items)
    }

    #[doc(hidden)]
    pub fn stage_body(&mut self, value: AnyHandle<'a>, body: AnyHandle<'a>) -> Result<(), ParseError> {
        Ok(self.load.staged.add(value, body)?)
    }

    pub(crate) fn syntaxes(&self) -> &'a [&'static dyn Syntax] {
        self.ctx.state().syntaxes.get()
    }

    /// Parses a value of `root`, or of either root if it is `None`. Text with no prefix is then tried as an attribute
    /// first. A type's text, such as `i32`, becomes an attribute only if `root` asks for one.
    pub(crate) fn value(&mut self, root: Option<Root>) -> Result<AnyHandle<'a>, ParseError> {
        self.nested(|parser| {
            let value = match (root, parser.peek()) {
                (None | Some(Root::Attribute), Some(b'#')) => return parser.prefixed(Root::Attribute),
                (_, Some(b'!')) => Some(parser.prefixed(Root::Type)?),
                (Some(Root::Type), _) => parser.unprefixed(Root::Type)?,
                _ => match parser.unprefixed(Root::Attribute)? {
                    Some(attr) => return Ok(attr),
                    None => parser.unprefixed(Root::Type)?,
                },
            };
            match value {
                Some(ty) if root == Some(Root::Attribute) => parser.as_attribute(ty),
                Some(ty) => Ok(ty),
                None => Err(parser.no_value(root)),
            }
        })
    }

    fn as_attribute(&self, ty: AnyHandle<'a>) -> Result<AnyHandle<'a>, ParseError> {
        let ty = ty.require()?;
        let attr = self.syntaxes().iter().find_map(|syntax| syntax.type_as_attribute(ty));
        Ok(attr.map_or_else(|| ty.require(), Ok)?.erase())
    }

    fn unprefixed(&mut self, root: Root) -> Result<Option<AnyHandle<'a>>, ParseError> {
        let start = self.position;
        for syntax in self.syntaxes() {
            match syntax.parse(root, self) {
                Ok(None) => self.position = start,
                outcome => return outcome,
            }
        }
        Ok(None)
    }

    #[cold]
    fn no_value(&mut self, root: Option<Root>) -> ParseError {
        let what = root.map_or("an attribute or a type".into(), |root| root.to_string());
        let hint = if self.syntaxes().is_empty() {
            " with a dialect prefix (text such as `i32` needs `ctx.load::<Builtin>()` first)"
        } else {
            ""
        };
        self.expected(format_args!("{what}{hint}"))
    }
}

impl_debug!(for Parser<'_>, |it| position: it.position);
