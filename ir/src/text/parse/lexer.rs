//! The parser's smallest steps: trivia, punctuation, words, numbers and strings.
//!
//! There is no token stream. Each step skips white space and comments, then reads what its caller asks for,
//! so `4x4xf32` needs no second look.

use crate::{ParseError, Parser, error::shortened};
use std::{fmt, ops::Range};

/// A number as it is written, before any type gives it a value.
#[derive(Clone, Copy, Debug)]
pub struct Number<'a> {
    /// Whether a `-` came before it.
    pub negative: bool,
    /// How it is written.
    pub form: NumberForm,
    /// Its text with no sign and no `0x`.
    pub digits: &'a str,
}

/// How a [`Number`] is written.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum NumberForm {
    /// `42`
    Decimal,
    /// `0x2A`
    Hex,
    /// `4.2`, `4.` or `4.2e+1`
    Float,
}

impl Number<'_> {
    /// Its absolute value, if it is an integer that fits.
    #[inline]
    pub fn magnitude(&self) -> Option<u128> {
        match self.form {
            NumberForm::Decimal if self.digits.len() < 20 => self.digits.parse::<u64>().ok().map(u128::from),
            NumberForm::Decimal => self.digits.parse().ok(),
            NumberForm::Hex => u128::from_str_radix(self.digits, 16).ok(),
            NumberForm::Float => None,
        }
    }

    /// Its value, if it is an integer that fits `T`.
    pub fn to_integer<T: TryFrom<u128> + TryFrom<i128>>(&self) -> Option<T> {
        let magnitude = self.magnitude()?;
        if self.negative {
            T::try_from(0i128.checked_sub_unsigned(magnitude)?).ok()
        } else {
            T::try_from(magnitude).ok()
        }
    }
}

fn starts_word(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

/// A set of bytes that is tested with one load.
pub(crate) const fn byte_set(bytes: &[u8]) -> [bool; 256] {
    let (mut set, mut index) = ([false; 256], 0);
    while index < bytes.len() {
        set[bytes[index] as usize] = true;
        index += 1;
    }
    set
}

pub(crate) fn continues_word(byte: u8) -> bool {
    (const { &byte_set(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$.") })[usize::from(byte)]
}

/// Whether `text` is one bare word: a letter or `_`, then letters, digits, `_`, `$` and `.`.
pub fn is_word(text: impl AsRef<[u8]>) -> bool {
    let text = text.as_ref();
    text.first().is_some_and(|&first| starts_word(first)) && text.iter().all(|&byte| continues_word(byte))
}

impl<'a> Parser<'a> {
    pub(crate) fn byte(&self, offset: usize) -> Option<u8> {
        self.text.as_bytes().get(offset).copied()
    }

    /// Where the run of matching bytes from `start` ends.
    pub(crate) fn scan_while(&self, start: usize, matches: impl Fn(u8) -> bool) -> usize {
        let mut end = start;
        while self.byte(end).is_some_and(&matches) {
            end += 1;
        }
        end
    }

    /// Skips white space and comments, and returns the offset of what follows.
    #[inline]
    pub fn start(&mut self) -> usize {
        loop {
            match self.byte(self.position) {
                Some(b'0'..) => return self.position,
                Some(b' ' | b'\t' | b'\n' | b'\r' | 0) => self.position += 1,
                Some(b'/') if self.byte(self.position + 1) == Some(b'/') => self.skip_comment(),
                _ => return self.position,
            }
        }
    }

    #[cold]
    fn skip_comment(&mut self) {
        self.position = self.scan_while(self.position, |byte| !matches!(byte, b'\n' | b'\r'));
    }

    /// The offset of the first byte that has not been read.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The text from [`position`](Self::position) on.
    #[inline]
    pub fn rest(&self) -> &'a str {
        &self.text[self.position..]
    }

    /// Goes back, or on, to an offset.
    ///
    /// # Panics
    /// If it is past the end or inside a character.
    #[inline]
    #[track_caller]
    pub fn rewind(&mut self, position: usize) {
        assert!(self.text.is_char_boundary(position), "{position} is not an offset in the text");
        self.position = position;
    }

    /// Reads the next `len` bytes, whatever they are.
    ///
    /// # Panics
    /// As [`rewind`](Self::rewind) does.
    #[inline]
    #[track_caller]
    pub fn advance(&mut self, len: usize) {
        self.rewind(self.position + len);
    }

    /// The first byte of what comes next, or `None` at the end.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        let start = self.start();
        self.byte(start)
    }

    /// Reads `token` if it comes next. A keyword does not match the start of a longer word.
    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        let (start, token) = (self.start(), token.as_bytes());
        let end = start + token.len();
        let is_keyword = token.first().is_some_and(|&first| starts_word(first));
        // Most tokens are one byte, which needs no call of `memcmp`.
        let is_token = |next: &[u8]| next.first() == token.first() && (token.len() < 2 || next == token);
        let found = self.text.as_bytes().get(start..end).is_some_and(is_token)
            && !(is_keyword && self.byte(end).is_some_and(continues_word));
        if found {
            self.position = end;
        }
        found
    }

    /// Reads `token`.
    ///
    /// # Errors
    /// If something else comes next.
    #[inline]
    pub fn expect(&mut self, token: &str) -> Result<(), ParseError> {
        if self.eat(token) { Ok(()) } else { Err(self.expected_one_of(&[token])) }
    }

    /// The bare word that comes next, or an empty string. It is not read.
    #[inline]
    pub fn peek_word(&mut self) -> &'a str {
        let start = self.start();
        if !self.byte(start).is_some_and(starts_word) {
            return "";
        }
        &self.text[start..self.scan_while(start + 1, continues_word)]
    }

    /// Reads a bare word.
    ///
    /// # Errors
    /// If something else comes next.
    #[inline]
    pub fn word(&mut self) -> Result<&'a str, ParseError> {
        let word = self.peek_word();
        self.position += word.len();
        if word.is_empty() { Err(self.expected("a name")) } else { Ok(word) }
    }

    /// Reads a number, with its sign.
    ///
    /// # Errors
    /// If something else comes next.
    #[inline]
    pub fn number(&mut self) -> Result<Number<'a>, ParseError> {
        let negative = self.eat("-");
        let mut start = self.start();
        let (mut form, mut end) = (NumberForm::Decimal, self.scan_while(start, |byte| byte.is_ascii_digit()));
        let is = |offset, test: fn(&u8) -> bool| self.byte(offset).is_some_and(|byte| test(&byte));
        match self.byte(end) {
            _ if end == start => return Err(self.expected("a number")),
            Some(b'x') if &self.text[start..end] == "0" && is(end + 1, u8::is_ascii_hexdigit) => {
                start += 2;
                (form, end) = (NumberForm::Hex, self.scan_while(start, |byte| byte.is_ascii_hexdigit()));
            }
            Some(b'.') => {
                (form, end) = (NumberForm::Float, self.scan_while(end + 1, |byte| byte.is_ascii_digit()));
                let exponent = end + 1 + usize::from(is(end + 1, |byte| matches!(byte, b'+' | b'-')));
                if is(end, |byte| matches!(byte, b'e' | b'E')) && is(exponent, u8::is_ascii_digit) {
                    end = self.scan_while(exponent, |byte| byte.is_ascii_digit());
                }
            }
            _ => {}
        }
        self.position = end;
        Ok(Number { negative, form, digits: &self.text[start..end] })
    }

    /// Reads a quoted string and returns its bytes, with escapes resolved.
    ///
    /// # Errors
    /// If something else comes next, the line ends first, or an escape is unknown.
    pub fn string(&mut self) -> Result<&'a [u8], ParseError> {
        const BAD_ESCAPE: &str = r#"expected `\"`, `\\`, `\n`, `\t` or two hex digits after `\`"#;
        const UNCLOSED: &str = "expected `\"` to end this string, found the end of the line";
        if self.peek() != Some(b'"') {
            return Err(self.expected("a string"));
        }
        let (quote, text) = (self.position, self.text.as_bytes());
        let (mut start, mut unescaped) = (quote + 1, Vec::new());
        loop {
            let end = self.scan_while(start, |byte| !(const { &byte_set(b"\"\\\n\x0b\x0c") })[usize::from(byte)]);
            if self.byte(end) == Some(b'"') && unescaped.is_empty() {
                self.position = end + 1;
                return Ok(&text[start..end]);
            }
            unescaped.extend_from_slice(&text[start..end]);
            let digit = |offset| self.byte(offset).and_then(|byte| char::from(byte).to_digit(16));
            let (byte, len) = match (self.byte(end), self.byte(end + 1), digit(end + 1).zip(digit(end + 2))) {
                (Some(b'"'), ..) => {
                    self.position = end + 1;
                    return Ok(self.arena.slice(&unescaped));
                }
                (Some(b'\\'), Some(byte @ (b'"' | b'\\')), _) => (byte, 2),
                (Some(b'\\'), Some(b'n'), _) => (b'\n', 2),
                (Some(b'\\'), Some(b't'), _) => (b'\t', 2),
                (Some(b'\\'), _, Some((high, low))) => ((high * 16 + low) as u8, 3),
                (Some(b'\\'), ..) => return Err(self.error_at(end..end + 2, BAD_ESCAPE)),
                _ => return Err(self.error_at(quote..end, UNCLOSED)),
            };
            unescaped.push(byte);
            start = end + len;
        }
    }

    /// The place of what comes next, as far as it looks like one token.
    fn next_token(&mut self) -> Range<usize> {
        let start = self.start();
        let end = match self.byte(start) {
            Some(b'"') => self.scan_while(start + 1, |byte| !matches!(byte, b'"' | b'\n' | b'\r')) + 1,
            Some(byte) if continues_word(byte) || matches!(byte, b'#' | b'!' | b'@') => {
                self.scan_while(start + 1, continues_word)
            }
            _ => start + 1,
        };
        start..self.text.ceil_char_boundary(end)
    }

    /// The error "expected `what`, found …", at what comes next.
    #[cold]
    pub fn expected(&mut self, what: impl fmt::Display) -> ParseError {
        // While a kind with no `<` is parsed, `self.text` ends after its name. The message should still quote what
        // follows in the source.
        let cut = std::mem::replace(&mut self.text, self.source);
        let (position, token) = (self.position, self.next_token());
        (self.text, self.position) = (cut, position);
        let found = &self.source[token.clone()];
        if found.is_empty() {
            return self.error_at(token, format_args!("expected {what}, found the end of the text"));
        }
        let hint = if token.start > cut.len() && found == "<" { " after a space, which must be left out" } else { "" };
        self.error_at(token, format_args!("expected {what}, found `{}`{hint}", shortened(found, 40)))
    }

    /// [`expected`](Self::expected), for a choice of tokens.
    #[cold]
    pub fn expected_one_of(&mut self, tokens: &[&str]) -> ParseError {
        self.expected(fmt::from_fn(|f| {
            tokens.iter().enumerate().try_for_each(|(index, token)| match index {
                0 => write!(f, "`{token}`"),
                _ if index + 1 < tokens.len() => write!(f, ", `{token}`"),
                _ => write!(f, " or `{token}`"),
            })
        }))
    }

    /// An error at what comes next.
    #[cold]
    pub fn error(&mut self, message: impl fmt::Display) -> ParseError {
        let token = self.next_token();
        self.error_at(token, message)
    }

    /// An error at a range of bytes.
    #[cold]
    pub fn error_at(&self, range: Range<usize>, message: impl fmt::Display) -> ParseError {
        ParseError::new(message, Some(range))
    }
}
