//! Parses what starts with `#` or `!`: an alias, a loaded dialect's value, or an unknown dialect's.

use super::lexer::{byte_set, continues_word};
use crate::declare::dialect::Partial;
use crate::{AnyHandle, Context, Descriptor, MAX_NESTING, ParseError, Parser, Root, Style, Text, TypeId};

impl Context {
    /// Whether the text of a value of `dialect` with this mnemonic is kept opaque: the dialect is not loaded and
    /// that is [allowed](Self::allow_unregistered_dialects), or it is `partial` and has no such kind.
    pub fn keeps_opaque(&self, root: Root, dialect: &str, mnemonic: &str) -> bool {
        if !self.has_dialect(dialect) {
            return self.allows_unregistered_dialects();
        }
        self.dialect_interface::<dyn Partial>(dialect).is_some()
            && self.descriptor_in(root, dialect, mnemonic).is_none()
    }
}

impl<'a> Parser<'a> {
    /// Reads a sigil and the name after it, and returns both.
    pub(crate) fn sigil_name(&mut self) -> Result<&'a str, ParseError> {
        let start = self.start();
        let end = match self.byte(start + 1) {
            Some(b'0'..=b'9') => self.scan_while(start + 1, |byte| byte.is_ascii_digit()),
            _ => self.scan_while(start + 1, |byte| continues_word(byte) || byte == b'-'),
        };
        if end == start + 1 {
            return Err(self.error(format_args!("expected a name right after `{}`", &self.text[start..end])));
        }
        self.position = end;
        Ok(&self.text[start..end])
    }

    pub(crate) fn prefixed(&mut self, root: Root) -> Result<AnyHandle<'a>, ParseError> {
        let start = self.position;
        if self.byte(start + 1) == Some(b'{') {
            return self.with_definitions(root);
        }
        let token = self.sigil_name()?;
        let (name, has_brackets) = (&token[1..], self.byte(self.position) == Some(b'<'));
        let Some(dot) = name.bytes().position(|byte| byte == b'.') else {
            if has_brackets {
                return self.wrapped(root, start, name);
            }
            return self.alias(token).ok_or_else(|| self.refuse(start, "there is no alias", token));
        };
        let (dialect, mnemonic) = (&name[..dot], &name[dot + 1..]);
        let Some(kind) = self.context().descriptor_in(root, dialect, mnemonic) else {
            if self.context().keeps_opaque(root, dialect, mnemonic) {
                return self.unknown(root, start, dialect);
            }
            return Err(self.no_kind(root, dialect, mnemonic, start));
        };
        let whole = self.text;
        if !has_brackets {
            self.text = &whole[..self.position];
        }
        let value = self.after_name(kind, start);
        self.text = whole;
        value
    }

    /// Parses the `<mnemonic ...>` of `!dialect<mnemonic ...>`.
    fn wrapped(&mut self, root: Root, start: usize, dialect: &'a str) -> Result<AnyHandle<'a>, ParseError> {
        let open = self.position;
        self.advance(1);
        let (ctx, mnemonic) = (self.context(), self.peek_word());
        if ctx.descriptor_in(root, dialect, mnemonic).is_none() {
            let inside = std::mem::replace(&mut self.position, open);
            if ctx.keeps_opaque(root, dialect, mnemonic) {
                return self.unknown(root, start, dialect);
            } else if !ctx.has_dialect(dialect) {
                return Err(self.not_loaded(start, dialect));
            }
            self.position = inside;
        }
        let outer = self.unclosed.replace(self.depth);
        let value = self.parse_mnemonic(root, dialect).and_then(|value| self.close_wrapping().map(|()| value));
        self.unclosed = outer;
        value
    }

    /// Whether the text being parsed is inside `!dialect<mnemonic ...>`, and so ends at that `>`.
    pub fn is_wrapped(&self) -> bool {
        self.unclosed == Some(self.depth)
    }

    fn close_wrapping(&mut self) -> Result<(), ParseError> {
        if self.unclosed.take_if(|depth| *depth == self.depth).is_some() { self.expect(">") } else { Ok(()) }
    }

    /// Ends the text of the attribute being parsed, and reads the `: type` after it if there is one, as in
    /// `#ptr.null : !ptr.ptr` and `#toy<zero fast> : i32`.
    ///
    /// # Errors
    /// If the attribute's text goes on, or no `T` follows the colon.
    #[inline]
    pub fn type_suffix<T: Text<'a>>(&mut self) -> Result<Option<T>, ParseError> {
        self.text = self.source;
        self.close_wrapping()?;
        let end = self.position;
        if self.eat(":") {
            return self.parse().map(Some);
        }
        self.position = end;
        Ok(None)
    }

    /// Parses a value where one of `kind` is wanted, which may be written without its `#dialect.mnemonic`.
    pub(crate) fn stripped_or_whole(&mut self, root: Root, kind: fn() -> TypeId) -> Result<AnyHandle<'a>, ParseError> {
        let start = self.start();
        if self.rest().starts_with(root.sigil()) {
            return self.value(Some(root));
        }
        let kind = self.context().descriptor(kind())?;
        if let Some(value) = self.optional(|parser| parser.nested(|parser| kind.hooks().parse(kind, parser)))? {
            return Ok(value);
        }
        // A dialect's `Syntax` may have a spelling for it. Text that is no such value is left unread.
        let value = self.value(Some(root)).ok().filter(|value| std::ptr::eq(value.descriptor(), kind));
        value.ok_or_else(|| {
            self.position = start;
            self.expected(format_args!("`{kind}`"))
        })
    }

    /// Parses a mnemonic of `dialect` and that kind's own text: a value with its prefix left out, as
    /// [`Printer::print_mnemonic`](crate::Printer::print_mnemonic) prints it. It adds no level of nesting.
    ///
    /// # Errors
    /// If something else comes next.
    pub fn parse_mnemonic(&mut self, root: Root, dialect: &str) -> Result<AnyHandle<'a>, ParseError> {
        let (start, mnemonic) = (self.start(), self.word()?);
        let kind = self.context().descriptor_in(root, dialect, mnemonic);
        self.after_name(kind.ok_or_else(|| self.no_kind(root, dialect, mnemonic, start))?, start)
    }

    /// Parses what follows the name of `kind`, which began at `start`.
    fn after_name(&mut self, kind: &'a Descriptor, start: usize) -> Result<AnyHandle<'a>, ParseError> {
        let declared = &kind.definition.declared;
        let why = match declared.dispatch {
            Some(dispatch) => return dispatch(self),
            None if declared.spelled.is_some() => "another name is written for the kind",
            None if kind.is_abstract() => "there are no values of the abstract kind",
            None if matches!(declared.style, Style::Unprefixed) => "no dialect prefix is written for the kind",
            None => return kind.hooks().parse(kind, self),
        };
        Err(self.refuse(start, why, &kind.to_string()))
    }

    fn no_kind(&self, root: Root, dialect: &str, mnemonic: &str, start: usize) -> ParseError {
        if !self.context().has_dialect(dialect) {
            return self.not_loaded(start, dialect);
        }
        self.refuse(start, "the dialect has no kind", &[root.sigil(), dialect, ".", mnemonic].concat())
    }

    #[cold]
    fn refuse(&self, start: usize, why: &str, name: &str) -> ParseError {
        self.error_at(start..self.position, format_args!("{why} `{}`", crate::error::shortened(name, 80)))
    }

    fn not_loaded(&self, start: usize, dialect: &str) -> ParseError {
        self.refuse(start, "the context has not loaded the dialect", dialect)
    }

    /// Parses the rest of a value that is kept as text. The parser is just past its name.
    fn unknown(&mut self, root: Root, start: usize, dialect: &'a str) -> Result<AnyHandle<'a>, ParseError> {
        let after_dialect = start + 1 + dialect.len();
        if self.byte(self.position) == Some(b'<') {
            self.skip_balanced()?;
        }
        let wrapped = self.byte(after_dialect) == Some(b'<');
        let body = &self.text[after_dialect + 1..self.position - usize::from(wrapped)];
        for syntax in self.syntaxes() {
            if let Some(value) = syntax.parse_unknown(root, dialect, body, self)? {
                return Ok(value);
            }
        }
        Err(self.not_loaded(start, dialect))
    }

    /// Reads from an opening bracket to the one that closes it, with no meaning given to what lies between
    /// except brackets, strings and `->`.
    ///
    /// # Errors
    /// If no bracket comes next, they do not balance, or they nest deeper than [`MAX_NESTING`].
    pub fn skip_balanced(&mut self) -> Result<(), ParseError> {
        if !matches!(self.peek(), Some(b'<' | b'(' | b'[' | b'{')) {
            return Err(self.expected("an opening bracket"));
        }
        let (mut closers, mut depth) = ([0; MAX_NESTING + 1], 0);
        loop {
            self.position = self.scan_while(self.position, |byte| !STRUCTURAL[usize::from(byte)]);
            match self.byte(self.position) {
                Some(b'"') => {
                    self.string()?;
                    continue;
                }
                Some(b'-') => self.position += usize::from(self.byte(self.position + 1) == Some(b'>')),
                Some(b'<' | b'(' | b'[' | b'{') if depth == MAX_NESTING => return Err(self.too_deep(depth)),
                Some(open @ (b'<' | b'(' | b'[' | b'{')) => {
                    depth += 1;
                    // In ASCII `)` follows `(`, and the other three lie two after their openers.
                    closers[depth] = open + 1 + u8::from(open != b'(');
                }
                found if found == Some(closers[depth]) => depth -= 1,
                _ => return Err(self.expected(format_args!("`{}`", char::from(closers[depth])))),
            }
            self.position += 1;
            if depth == 0 {
                return Ok(());
            }
        }
    }
}

static STRUCTURAL: [bool; 256] = byte_set(b"<>()[]{}\"-\0");
