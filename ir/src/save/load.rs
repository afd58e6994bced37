//! Reads a file: its definitions and resource sections, and a host's own items between them.

use crate::{AnyHandle, Error, ParseError, Parser, Resources, keyword_or_string, text::parse::lexer::byte_set};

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
    /// Reads an alias definition or a resource section if one comes next, and says what it defined.
    ///
    /// # Errors
    /// If it is malformed.
    pub fn parse_definition(&mut self) -> Result<Option<Defined<'a>>, ParseError> {
        if self.eat("{-#") {
            return self.resource_sections(None).map(|()| Some(Defined::Resources));
        }
        let defined = self.alias_definition(false)?;
        Ok(defined.map(|(name, value)| name.map_or(Defined::Body(value), |name| Defined::Alias(name, value))))
    }

    /// Reads the rest of the text, which must hold nothing but definitions.
    pub(crate) fn definitions(&mut self) -> Result<(), ParseError> {
        let mut end = self.text.len();
        while self.start() < end {
            if self.definition_before(&mut end)?.is_none() {
                return Err(self.expected("`#name = ...`, `!name = ...` or a resource section"));
            }
        }
        Ok(())
    }

    /// Reads the rest of a file: first all its definitions, wherever they stand, and then whatever is between them, by
    /// calling `item` for as long as there is any. So an operation may use an alias that is defined after it, as MLIR
    /// prints those of locations.
    ///
    /// It returns the text of each `external_resources: {..}` section. Those belong to no dialect, so it is for the host
    /// to use them or to write them out again.
    ///
    /// ```
    /// let ctx = irkind::Context::new();
    /// ctx.load::<irkind_builtin::Builtin>();
    /// let mut places: Vec<irkind::Attribute> = Vec::new();
    /// ctx.parse_with("return loc(#loc)\n#loc = loc(unknown)", |parser| {
    ///     let item = |parser: &mut irkind::Parser| {
    ///         parser.expect("return")?;
    ///         parser.parse_for(&ctx).map(|place| places.push(place))
    ///     };
    ///     parser.parse_file(item).map(drop)
    /// })?;
    /// assert_eq!(places[0].to_string(), "loc(unknown)");
    /// # Ok::<(), irkind::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If a definition is malformed, or `item` fails or reads nothing.
    pub fn parse_file(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<(), ParseError>,
    ) -> Result<Vec<&'a str>, ParseError> {
        let (source, mut end, mut stretches, mut external) = (self.text, self.text.len(), Vec::new(), Vec::new());
        while self.start() < end {
            let start = self.position;
            self.skip_to_definition();
            stretches.extend((self.position > start).then_some(start..self.position));
            if self.position > end {
                break;
            } else if self.eat("{-#") {
                self.resource_sections(Some(&mut external))?;
            } else {
                self.definition_before(&mut end)?;
            }
        }
        for stretch in stretches {
            self.position = stretch.start;
            while self.start() < stretch.end {
                let start = self.position;
                item(self)?;
                if self.position <= start {
                    return Err(self.expected("a definition or an item of the file"));
                }
            }
        }
        self.position = source.len();
        Ok(external)
    }

    /// [`parse_definition`](Self::parse_definition), in a text that is unread up to `end`. If that fails, a verifier may
    /// want a resource's data, so it reads any [`independent_section`], moves `end` before that, and tries again.
    fn definition_before(&mut self, end: &mut usize) -> Result<Option<Defined<'a>>, ParseError> {
        let (start, is_section_unread) = (self.start(), *end == self.text.len());
        self.parse_definition().or_else(|error| {
            *end = start + independent_section(&self.text[start..]).filter(|_| is_section_unread).ok_or(error)?;
            self.position = *end;
            self.parse_definition().and_then(|_| self.expect_end())?;
            self.position = start;
            self.parse_definition()
        })
    }

    /// Reads what follows `{-#`. Sections that belong to no dialect are added to `external`, and refused without it.
    fn resource_sections(&mut self, mut external: Option<&mut Vec<&'a str>>) -> Result<(), ParseError> {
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

    /// Moves on to the next definition that is outside all brackets, or to the end. What is malformed on the way is left
    /// for the host's parser to report.
    fn skip_to_definition(&mut self) {
        let mut depth = 0usize;
        while let Some(byte) = self.peek() {
            let start = self.position;
            match byte {
                b'{' if depth == 0 && self.rest().starts_with("{-#") => return,
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' => depth = depth.saturating_sub(1),
                b'"' => self.skip_string(),
                b'#' | b'!' if self.sigil_name().is_ok() => {
                    if self.byte(self.position) == Some(b'<') {
                        // Opaque text has no comments, so a `//` in it hides no bracket. If the brackets do not balance
                        // when read so, the text is a loaded kind's, which may have comments.
                        let open = self.position;
                        self.skip_balanced().unwrap_or_else(|_| self.position = open);
                    } else if depth == 0 && self.peek() == Some(b'=') {
                        return self.position = start;
                    }
                }
                _ => {}
            }
            if self.position == start {
                self.position = self.scan_while(start + 1, |byte| !NOTABLE[usize::from(byte)]);
            }
        }
    }

    /// Moves past the string that starts here, or to the end of the line if it does not close.
    fn skip_string(&mut self) {
        loop {
            self.position = self.scan_while(self.position + 1, |byte| !matches!(byte, b'"' | b'\\' | b'\n'));
            match (self.byte(self.position), self.byte(self.position + 1)) {
                (Some(b'\\'), Some(b'"' | b'\\')) => self.position += 1,
                (Some(b'\\'), _) => {}
                (found, _) => return self.position += usize::from(found == Some(b'"')),
            }
        }
    }
}

/// Where the resource section that ends `text` starts, if it mentions no value and has only dialects' resources. Such a
/// section can be read ahead of its turn, for a verifier that needs its data.
pub fn independent_section(text: &str) -> Option<usize> {
    let ((before, section), mut is_quoted) = (text.trim_end().strip_suffix("#-}")?.rsplit_once("\n{-#")?, false);
    let mut unquoted = section.split('"').filter(|part| {
        let next_is_quoted = !is_quoted || (part.len() - part.trim_end_matches('\\').len()) % 2 == 1;
        !std::mem::replace(&mut is_quoted, next_is_quoted)
    });
    unquoted.all(|part| !part.contains(['#', '!', '/']) && !part.contains("external_resources")).then_some(before.len())
}

/// The bytes that can open or close something.
static NOTABLE: [bool; 256] = byte_set(b"()[]{}\"#!/");
