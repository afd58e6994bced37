//! Parses what starts with `#` or `!`: an alias, a loaded dialect's value, or an unknown dialect's.

use super::{
    MAX_NESTING, Parser,
    error::ParseError,
    lexer::{byte_set, continues_word},
};
use crate::{
    context::descriptor::Descriptor,
    declare::definition::Style,
    handle::{AnyHandle, type_id::Root},
};

impl<'a> Parser<'a> {
    /// Reads a sigil and the name after it, and returns both.
    pub(crate) fn sigil_name(&mut self) -> Result<&'a str, ParseError> {
        let start = self.start();
        let end = match self.byte(start + 1) {
            Some(b'0'..=b'9') => self.run(start + 1, |byte| byte.is_ascii_digit()),
            _ => self.run(start + 1, |byte| continues_word(byte) || byte == b'-'),
        };
        if end == start + 1 {
            return Err(self.error(format_args!("expected a name right after `{}`", &self.text[start..end])));
        }
        self.position = end;
        Ok(&self.text[start..end])
    }

    pub(crate) fn prefixed(&mut self, root: Root) -> Result<AnyHandle<'a>, ParseError> {
        let start = self.position;
        let token = self.sigil_name()?;
        let (name, has_body) = (&token[1..], self.byte(self.position) == Some(b'<'));
        let dot = name.bytes().position(|byte| byte == b'.');
        if dot.is_none() && !has_body {
            return self.aliases.get(token).copied().ok_or_else(|| self.refuse(start, "there is no alias", token));
        }
        let dialect = &name[..dot.unwrap_or(name.len())];
        if !self.context().has_dialect(dialect) {
            return self.unknown(root, start, dialect);
        }
        if dot.is_none() {
            return self.wrapped(root, dialect);
        }
        let kind = self.kind_named(root, name, start)?;
        let whole = self.text;
        if !has_body {
            self.text = &whole[..self.position];
        }
        let value = self.after_name(kind);
        self.text = whole;
        value
    }

    /// Parses the `<mnemonic ...>` of `!dialect<mnemonic ...>`.
    fn wrapped(&mut self, root: Root, dialect: &str) -> Result<AnyHandle<'a>, ParseError> {
        self.expect("<")?;
        let value = self.parse_mnemonic(root, dialect)?;
        self.expect(">")?;
        Ok(value)
    }

    /// Parses a mnemonic of `dialect` and that kind's own text: a value with its prefix left out, as
    /// [`Printer::print_mnemonic`](super::Printer::print_mnemonic) prints it. It adds no level of nesting.
    ///
    /// # Errors
    /// If something else comes next.
    pub fn parse_mnemonic(&mut self, root: Root, dialect: &str) -> Result<AnyHandle<'a>, ParseError> {
        let start = self.start();
        let name = [dialect, ".", self.word()?].concat();
        let kind = self.kind_named(root, &name, start)?;
        self.after_name(kind)
    }

    #[inline]
    fn after_name(&mut self, kind: &'a Descriptor) -> Result<AnyHandle<'a>, ParseError> {
        match kind.definition.dispatch {
            Some(dispatch) => dispatch(self),
            None => kind.hooks().parse(kind, self),
        }
    }

    fn kind_named(&self, root: Root, name: &str, start: usize) -> Result<&'a Descriptor, ParseError> {
        let kind = self.context().descriptor_named(root, name);
        let why = match kind {
            Some(kind) if kind.definition.dispatch.is_some() => return Ok(kind),
            Some(kind) if kind.definition.spelled.is_some() => "another name is written for the kind",
            Some(kind) if kind.is_abstract() => "there are no values of the abstract kind",
            Some(kind) if kind.definition.style == Style::Unprefixed => "no dialect prefix is written for the kind",
            Some(kind) => return Ok(kind),
            None => "the dialect has no kind",
        };
        Err(self.refuse(start, why, &[root.sigil(), name].concat()))
    }

    #[cold]
    fn refuse(&self, start: usize, why: &str, name: &str) -> ParseError {
        self.error_at(start..self.position, format_args!("{why} `{}`", crate::error::shortened(name, 80)))
    }

    fn unknown(&mut self, root: Root, start: usize, dialect: &'a str) -> Result<AnyHandle<'a>, ParseError> {
        let not_loaded = |parser: &Self| parser.refuse(start, "the context has not loaded the dialect", dialect);
        if !self.context().allows_unregistered_dialects() {
            return Err(not_loaded(self));
        }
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
        Err(not_loaded(self))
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
            self.position = self.run(self.position, |byte| !STRUCTURAL[usize::from(byte)]);
            match self.byte(self.position) {
                Some(b'"') => {
                    self.string()?;
                    continue;
                }
                Some(b'-') => self.position += usize::from(self.byte(self.position + 1) == Some(b'>')),
                Some(b'<' | b'(' | b'[' | b'{') if depth == MAX_NESTING => return Err(self.too_deep()),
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
