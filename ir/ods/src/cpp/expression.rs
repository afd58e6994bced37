//! Takes apart the C++ expression of a default value.

/// The outermost form of an expression. The parts are still text.
#[derive(PartialEq, Debug)]
pub enum Expression<'s> {
    Integer(i128),
    Float(f64),
    Str(String),
    /// `callee(a, b)` or `callee{a, b}`. The callee is empty for plain parentheses or braces.
    Call(&'s str, Vec<&'s str>),
    /// `a | b`
    Or(Vec<&'s str>),
    /// A name, or something that is not understood.
    Other(&'s str),
}

impl<'s> Expression<'s> {
    pub fn parse(text: &'s str) -> Self {
        let text = without_comment(text.trim().trim_end_matches(';'));
        let operands = split(text, '|');
        if operands.len() > 1 {
            return Self::Or(operands);
        }
        let literal = integer(text).map(Self::Integer).or_else(|| string(text).map(Self::Str));
        literal.or_else(|| float(text).map(Self::Float)).or_else(|| call(text)).unwrap_or(Self::Other(text))
    }
}

/// The expression that `declarations` give the constant called `name`.
pub fn constant<'s>(declarations: &'s str, name: &str) -> Option<&'s str> {
    declarations.split(';').find_map(|declaration| {
        let (left, value) = declaration.rsplit_once('=')?;
        let left = left.lines().rfind(|line| !line.trim().is_empty())?;
        (left.contains("const") && left.split_whitespace().next_back() == Some(name)).then_some(value)
    })
}

/// Drops the name from an argument such as `/*width=*/32`.
fn without_comment(text: &str) -> &str {
    text.strip_prefix("/*").and_then(|rest| rest.split_once("*/")).map_or(text, |(_, rest)| rest).trim()
}

/// The characters of `text` that are outside strings and brackets, opening brackets included.
fn outermost(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut depth, mut in_string, mut is_escaped) = (0_usize, false, false);
    text.char_indices().filter(move |&(_, c)| {
        let is_outermost = depth == 0 && !in_string;
        match c {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = in_string,
            '"' => in_string = !in_string,
            '(' | '{' | '<' if !in_string => depth += 1,
            ')' | '}' | '>' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_outermost
    })
}

/// The parts of `text` between its outermost `separator`s. Blank text has no parts.
pub fn split(text: &str, separator: char) -> Vec<&str> {
    let ends = outermost(text).filter(|&(_, c)| c == separator).map(|(end, _)| end).chain([text.len()]);
    let parts = ends.scan(0, |start, end| Some(text[std::mem::replace(start, end + 1)..end].trim()));
    parts.filter(|part| !part.is_empty()).collect()
}

fn call(text: &str) -> Option<Expression<'_>> {
    let (open, _) = outermost(text).last().filter(|&(_, c)| matches!(c, '(' | '{'))?;
    let arguments = text[open + 1..].strip_suffix([')', '}'])?;
    Some(Expression::Call(text[..open].trim(), split(arguments, ',')))
}

fn integer(text: &str) -> Option<i128> {
    let unsigned = text.trim_start_matches(['-', '~']).trim_start();
    let digits = unsigned.trim_end_matches(['u', 'U', 'l', 'L']).replace('\'', "").to_ascii_lowercase();
    let prefixes = [("0x", 16), ("0b", 2), ("0", 8), ("", 10)];
    let value = prefixes.iter().find_map(|&(prefix, radix)| match digits.strip_prefix(prefix)? {
        "" => None,
        digits => Some(u64::from_str_radix(digits, radix)),
    });
    let value = i128::from(value?.ok()?);
    match text[..text.len() - unsigned.len()].trim() {
        "" => Some(value),
        "-" => Some(-value),
        "~" => Some(!value),
        _ => None,
    }
}

fn float(text: &str) -> Option<f64> {
    text.trim_end_matches(['f', 'F']).parse().ok().filter(|value: &f64| value.is_finite())
}

fn string(text: &str) -> Option<String> {
    let mut rest = text.strip_prefix('"')?.strip_suffix('"')?.chars();
    let mut value = String::new();
    while let Some(next) = rest.next() {
        value.push(match next {
            '"' => return None,
            '\\' => match rest.next()? {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                same @ ('\\' | '"' | '\'' | '?') => same,
                _ => return None,
            },
            plain => plain,
        });
    }
    Some(value)
}

#[cfg(test)]
mod tests {
    use super::{Expression::*, *};

    #[test]
    fn expressions_are_taken_apart() {
        for (text, expected) in [
            ("0", Integer(0)),
            ("010", Integer(8)),
            ("-0x1'0ULL", Integer(-16)),
            ("~0u", Integer(-1)),
            ("/*scale=*/ 1.5f", Float(1.5)),
            (r#""a|\"(\n""#, Str("a|\"(\n".into())),
            (r#""a" + "b""#, Other(r#""a" + "b""#)),
            ("SmallVector<int, 4>()", Call("SmallVector<int, 4>", vec![])),
            (r#"f(g(1, 2), {3, 4}, ",")"#, Call("f", vec!["g(1, 2)", "{3, 4}", r#"",""#])),
            ("A::B | f(C | D)", Or(vec!["A::B", "f(C | D)"])),
            ("f(1) + 1", Other("f(1) + 1")),
        ] {
            assert_eq!(Expression::parse(text), expected, "{text}");
        }
    }
}
