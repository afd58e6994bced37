//! Parses an `assemblyFormat`.

use crate::schema::{Param, is_word};

/// How deep groups may nest. MLIR allows no nesting at all in most versions.
const MAX_DEPTH: usize = 8;

/// A part of an `assemblyFormat`. A parameter is its index.
pub enum Element {
    Literal(String),
    /// An empty literal, a space or a new line.
    Blank(&'static str),
    Param(usize),
    Params(Vec<usize>),
    Struct(Vec<usize>),
    Group(Branch, Branch),
}

#[derive(Default)]
pub struct Branch {
    pub elements: Vec<Element>,
    /// The index of the element that has the `^`.
    pub anchor: Option<usize>,
}

/// What a format says about one parameter.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub count: usize,
    pub in_group: bool,
    pub in_struct: bool,
    pub is_qualified: bool,
    /// Whether it is in `custom<DimensionList>`, the one directive that MLIR provides for all dialects.
    pub is_dimensions: bool,
}

/// A parsed `assemblyFormat`.
pub struct Source {
    pub elements: Vec<Element>,
    pub usages: Vec<Usage>,
}

/// An error says why the kind must be kept as text.
type Result<T> = std::result::Result<T, String>;

pub fn read(format: &str, params: &[Param]) -> Result<Source> {
    let mut reader = Reader { rest: format, params, usages: vec![Usage::default(); params.len()], depth: 0 };
    let elements = reader.branch()?.elements;
    for (param, usage) in params.iter().zip(&reader.usages) {
        if usage.count != usize::from(!param.is_self_type) {
            return Err(format!("its format has `${}` {} times", param.name, usage.count));
        }
    }
    Ok(Source { elements, usages: reader.usages })
}

struct Reader<'s> {
    rest: &'s str,
    params: &'s [Param],
    usages: Vec<Usage>,
    depth: usize,
}

impl<'s> Reader<'s> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(token).inspect(|rest| self.rest = rest).is_some()
    }

    fn unexpected<T>(&self) -> Result<T> {
        Err(format!("its format is not understood at {:?}", self.rest.chars().take(20).collect::<String>()))
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { self.unexpected() }
    }

    fn name(&mut self) -> &'s str {
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        &text[..text.len() - self.rest.len()]
    }

    /// Reads up to the `)` of a group, or to the end of the format.
    fn branch(&mut self) -> Result<Branch> {
        let mut branch = Branch::default();
        while !(if self.depth > 0 { self.eat(")") } else { self.rest.trim().is_empty() }) {
            let element = self.element()?;
            if self.eat("^") {
                branch.anchor = Some(branch.elements.len());
            }
            branch.elements.push(element);
        }
        Ok(branch)
    }

    fn element(&mut self) -> Result<Element> {
        if self.eat("`") {
            self.literal()
        } else if self.eat("(") {
            self.group()
        } else if self.eat("params") {
            Ok(Element::Params(self.all_params()))
        } else if self.eat("struct") {
            self.entries().map(Element::Struct)
        } else {
            self.param().map(Element::Param)
        }
    }

    fn literal(&mut self) -> Result<Element> {
        let Some((text, rest)) = self.rest.split_once('`') else { return self.unexpected() };
        let is_mark = text.len() == 1 && ":,=<>()[]{}?+*-/|".contains(text);
        let element = match text {
            "" => Element::Blank(""),
            " " => Element::Blank(" "),
            "\\n" | "\n" => Element::Blank("\n"),
            _ if is_mark || is_word(text) || ["->", "..."].contains(&text) => Element::Literal(text.into()),
            _ => return self.unexpected(),
        };
        self.rest = rest;
        Ok(element)
    }

    fn group(&mut self) -> Result<Element> {
        if self.depth == MAX_DEPTH {
            return Err(format!("its format nests groups more than {MAX_DEPTH} deep"));
        }
        self.depth += 1;
        let first = self.branch()?;
        let second = if self.eat(":") { self.expect("(").and_then(|()| self.branch())? } else { Branch::default() };
        self.depth -= 1;
        self.expect("?")?;
        let has_anchor = |branch: &Branch| branch.anchor.is_some_and(|anchor| branch.elements[anchor].has_params());
        let is_blank = first.elements.iter().all(|element| matches!(element, Element::Blank(_)));
        if has_anchor(&first) == has_anchor(&second) || is_blank {
            return Err("an optional group of its format needs a first element and one anchor".into());
        }
        Ok(Element::Group(first, second))
    }

    fn entries(&mut self) -> Result<Vec<usize>> {
        self.expect("(")?;
        let mut entries = if self.eat("params") { self.all_params() } else { vec![self.param()?] };
        while self.eat(",") {
            entries.push(self.param()?);
        }
        entries.iter().for_each(|&index| self.usages[index].in_struct = true);
        self.expect(")").map(|()| entries)
    }

    /// Reads a variable, alone or in `qualified(..)` or `custom<..>(..)`.
    fn param(&mut self) -> Result<usize> {
        let (is_qualified, is_custom) = (self.eat("qualified"), self.eat("custom"));
        if is_custom {
            self.expect("<")?;
            match self.name() {
                "DimensionList" => self.expect(">")?,
                name => return Err(format!("its format calls `custom<{name}>`")),
            }
        }
        if !is_qualified && !is_custom {
            return self.variable();
        }
        let index = self.expect("(").and_then(|()| self.variable())?;
        self.usages[index] = Usage { is_qualified, is_dimensions: is_custom, ..self.usages[index] };
        self.expect(")").map(|()| index)
    }

    fn variable(&mut self) -> Result<usize> {
        self.expect("$")?;
        let name = self.name();
        let index = self.params.iter().position(|param| param.name == name);
        index
            .inspect(|&index| self.note(index))
            .ok_or_else(|| format!("its format has `${name}`, which is no parameter"))
    }

    fn all_params(&mut self) -> Vec<usize> {
        let all: Vec<_> = (0..self.params.len()).filter(|&index| !self.params[index].is_self_type).collect();
        all.iter().for_each(|&index| self.note(index));
        all
    }

    fn note(&mut self, index: usize) {
        self.usages[index].count += 1;
        self.usages[index].in_group = self.depth > 0;
    }
}

impl Element {
    pub fn has_params(&self) -> bool {
        match self {
            Self::Literal(_) | Self::Blank(_) => false,
            Self::Params(params) | Self::Struct(params) => !params.is_empty(),
            Self::Param(_) | Self::Group(..) => true,
        }
    }
}
