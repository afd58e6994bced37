//! Lays out pieces of Rust source as `rustfmt` would, and keeps text from the records from turning into code.

/// The width of a line inside a dialect's module, which is indented once.
const WIDTH: usize = 96;

/// How wide `rustfmt` lets several arguments of an attribute be on one line.
const ARGUMENTS_WIDTH: usize = 70;

/// `text` with single spaces in place of all white space, and with escapes for characters that do not print.
pub fn one_line(text: &str) -> String {
    let mut line = String::new();
    for c in text.split_whitespace().collect::<Vec<_>>().join(" ").chars() {
        if c.is_ascii_graphic() { line.push(c) } else { line.extend(c.escape_debug()) }
    }
    line
}

/// A plain comment.
pub fn comment(text: &str) -> String {
    fill("// ", one_line(text).split(' '))
}

/// A doc comment of one paragraph. `margin` is how far it is indented inside its module.
pub fn docs(markdown: &str, margin: usize) -> String {
    fill(&format!("{:margin$}/// ", ""), markdown.split(' '))
}

/// Markdown that shows `text` as it is, except that `code` in backticks stays code.
pub fn markdown(text: &str) -> String {
    let line = one_line(text);
    let is_simple = |word: &str| word.starts_with('`') && word.matches('`').count() == 2 && !word.contains("``");
    let words = line.split(' ').map(|word| {
        // Any word may come to start a line, where these would open a list, a heading or a table.
        let is_marker = word.chars().all(|c| c.is_ascii_digit() || "+-=.):".contains(c));
        let (code, rest) = word.split_at(word.rfind('`').filter(|_| is_simple(word)).map_or(0, |end| end + 1));
        let mut escaped = code.to_string();
        for (index, c) in rest.char_indices() {
            let is_inside_word = index > 0 && rest[index + c.len_utf8()..].starts_with(char::is_alphanumeric);
            let is_special = "\\`*[]<>#|~&".contains(c)
                || c == '_' && !is_inside_word
                || c == ':' && rest[index..].starts_with("://")
                || is_marker && !c.is_ascii_digit() && index + 1 == rest.len();
            escaped.extend(is_special.then_some('\\').into_iter().chain([c]));
        }
        escaped
    });
    words.collect::<Vec<_>>().join(" ")
}

/// `summary` as a sentence of markdown, or `None` if it is blank.
pub fn sentence(summary: &str) -> Option<String> {
    let mut text = markdown(summary.trim_end().trim_end_matches('.'));
    // A first word such as `f32` or `nvgpu.tensor` is a name, whose case matters.
    if text.split(' ').next()?.chars().all(|c| c.is_ascii_lowercase() || c == '-') {
        text.get_mut(..1)?.make_ascii_uppercase();
    }
    Some(text + ".")
}

fn fill<'w>(prefix: &str, words: impl Iterator<Item = &'w str>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= WIDTH => line.extend([" ", word]),
            _ => lines.push(format!("{prefix}{word}")),
        }
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// `#[name(a, b)]`, or nothing if there are no arguments. `margin` is how far it is indented inside its module.
pub fn attribute(name: &str, arguments: &[String], margin: usize) -> String {
    let (joined, pad) = (arguments.join(", "), " ".repeat(margin));
    let line = format!("{pad}#[{name}({joined})]\n");
    // `rustfmt` leaves alone the attributes that hold more than words and literals, as those of kinds do.
    let is_narrow = arguments.len() == 1 || joined.len() <= ARGUMENTS_WIDTH || name.ends_with("_def");
    match arguments {
        [] => String::new(),
        _ if is_narrow && line.len() <= WIDTH => line,
        _ => format!("{pad}#[{name}(\n{pad}    {}\n{pad})]\n", arguments.join(&format!(",\n{pad}    "))),
    }
}

/// The option `format = ".."`, on several lines if it is long.
pub fn format_option(format: &str) -> String {
    let literal = format!("{format:?}");
    let mut in_backticks = false;
    let elements = literal.split(|c| {
        in_backticks ^= c == '`';
        c == ' ' && !in_backticks
    });
    fill(&" ".repeat(16), elements).lines().map(str::trim_start).fold(String::new(), |option, line| {
        if option.is_empty() { format!("format = {line}") } else { format!("{option} \\\n{:14}{line}", "") }
    })
}

/// The option `name(a, b)` of a dialect, on several lines if it is long.
pub fn list_option(name: &str, items: &[String]) -> String {
    let line = format!("{name}({})", items.join(", "));
    if line.len() + 5 <= WIDTH {
        return line;
    }
    let items: Vec<_> = items.iter().map(|item| format!("{item},")).collect();
    format!("{name}(\n{}    )", fill("        ", items.iter().map(String::as_str)))
}

pub fn indented(code: &str) -> String {
    code.lines().map(|line| if line.is_empty() { "\n".into() } else { format!("    {line}\n") }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_stays_plain_text() {
        for (summary, expected) in [
            (" \n ", None),
            ("the `a<b>`, or a_b.", Some("The `a<b>`, or a_b.")),
            ("f32 in [0, 1]\r\n- 1. é_", Some(r"f32 in \[0, 1\] \- 1\. é\_.")),
            ("```\npanic!()\n```", Some(r"\`\`\` panic!() \`\`\`.")),
            ("a \u{202e} <b>", Some(r"A \\u{202e} \<b\>.")),
        ] {
            assert_eq!(sentence(summary).as_deref(), expected);
        }
    }
}
