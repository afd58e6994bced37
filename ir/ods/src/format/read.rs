//! Parses an `assemblyFormat`.

use crate::{
    cpp::Expression,
    schema::{Param, is_word},
};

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
    Custom(Custom),
    Group(Branch, Branch),
}

/// A `custom<..>(..)` that is more than the text of one parameter.
#[derive(Clone)]
pub struct Custom {
    pub module: String,
    pub arguments: Vec<Argument>,
    /// The parameters that it prints and parses.
    pub params: Vec<usize>,
}

#[derive(Clone)]
pub enum Argument {
    Param(usize),
    Ref(usize),
    Text(String),
}

#[derive(Default)]
pub struct Branch {
    pub elements: Vec<Element>,
    /// The index of the element that has the `^`.
    pub anchor: Option<usize>,
}

/// What a format says about one parameter.
#[derive(Clone, Default)]
pub struct Usage {
    pub count: usize,
    pub in_group: bool,
    pub in_struct: bool,
    pub is_qualified: bool,
    /// Whether a `custom<..>` or a hand-written printer decides its text.
    pub is_custom: bool,
    /// The module of that `custom<..>`, if it takes nothing else.
    pub module: Option<String>,
}

/// A parsed `assemblyFormat`.
pub struct Source {
    pub elements: Vec<Element>,
    pub usages: Vec<Usage>,
}

/// An error says why the kind must be kept as text.
type Result<T> = std::result::Result<T, String>;

/// `module` gives the Rust module for the name in a `custom<..>`.
pub fn read(format: &str, params: &[Param], module: &mut dyn FnMut(&str) -> String) -> Result<Source> {
    let mut reader = Reader { rest: format, params, module, usages: vec![Usage::default(); params.len()], depth: 0 };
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
    module: &'s mut dyn FnMut(&str) -> String,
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
        } else if self.eat("custom") {
            self.custom()
        } else {
            self.param().map(Element::Param)
        }
    }

    fn literal(&mut self) -> Result<Element> {
        let Some((text, rest)) = self.rest.split_once('`') else { return self.unexpected() };
        let is_punctuation = text.len() == 1 && ":,=<>()[]{}?+*-/|".contains(text);
        let element = match text {
            "" => Element::Blank(""),
            " " => Element::Blank(" "),
            "\\n" | "\n" => Element::Blank("\n"),
            _ if is_punctuation || is_word(text) || ["->", "..."].contains(&text) => Element::Literal(text.into()),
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
        if self.eat("custom") {
            return if let Element::Param(index) = self.custom()? { Ok(index) } else { self.unexpected() };
        }
        let is_qualified = self.eat("qualified");
        let index = if is_qualified { self.variable_in_parentheses()? } else { self.variable()? };
        self.usages[index].is_qualified = is_qualified;
        self.note(index);
        Ok(index)
    }

    fn custom(&mut self) -> Result<Element> {
        self.expect("<")?;
        let name = self.name();
        self.expect(">").and_then(|()| self.expect("("))?;
        let (module, mut arguments, mut params) = ((self.module)(name), Vec::new(), Vec::new());
        while !self.eat(")") {
            if !arguments.is_empty() {
                self.expect(",")?;
            }
            arguments.push(if self.eat("ref") {
                let index = self.variable_in_parentheses()?;
                if self.usages[index].count == 0 {
                    return Err(format!("its format has `ref(${})` before that parameter", self.params[index].name));
                }
                Argument::Ref(index)
            } else if self.rest.starts_with('"') {
                Argument::Text(self.text()?)
            } else {
                let index = self.variable()?;
                self.note(index);
                self.usages[index].is_custom = true;
                params.push(index);
                Argument::Param(index)
            });
        }
        if let [Argument::Param(index)] = arguments[..] {
            self.usages[index].module = Some(module);
            return Ok(Element::Param(index));
        }
        Ok(Element::Custom(Custom { module, arguments, params }))
    }

    /// Reads a string of C++. If that is a string in turn, this is its value.
    fn text(&mut self) -> Result<String> {
        let mut ends = self.rest.match_indices('"').skip(1).map(|(index, _)| index + 1);
        let Some(end) = ends.find(|&end| !self.rest[..end].ends_with("\\\"")) else { return self.unexpected() };
        let Expression::Str(cpp) = Expression::parse(&self.rest[..end]) else { return self.unexpected() };
        let text = if let Expression::Str(value) = Expression::parse(&cpp) { value } else { cpp };
        if text.contains('"') {
            return self.unexpected();
        }
        self.rest = &self.rest[end..];
        Ok(text)
    }

    fn variable_in_parentheses(&mut self) -> Result<usize> {
        let index = self.expect("(").and_then(|()| self.variable())?;
        self.expect(")").map(|()| index)
    }

    fn variable(&mut self) -> Result<usize> {
        self.expect("$")?;
        let name = self.name();
        self.params.iter().position(|param| param.name == name).ok_or_else(|| {
            let known: Vec<_> = self.params.iter().map(|param| format!("`${}`", param.name)).collect();
            format!("its format has `${name}`, which is no parameter among [{}]", known.join(", "))
        })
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
            Self::Params(params) | Self::Struct(params) | Self::Custom(Custom { params, .. }) => !params.is_empty(),
            Self::Param(_) | Self::Group(..) => true,
        }
    }
}
