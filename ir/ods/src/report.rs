//! What standard error tells the user: the counts, and each thing that is left to finish by hand.

use std::{collections::BTreeMap, fmt};

/// A heading of the report.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Text,
    Verifier,
    Builder,
    Encoding,
    Approximate,
    LeftOut,
    Partial,
    Borrowed,
}

#[derive(Default)]
pub struct Report {
    pub dialects: usize,
    pub kinds: usize,
    pub encodings: usize,
    lines: BTreeMap<Topic, Vec<String>>,
}

impl Report {
    pub fn add(&mut self, topic: Topic, subject: &str, detail: &str) {
        let line = if detail.is_empty() { subject.into() } else { format!("{subject}: {detail}") };
        self.lines.entry(topic).or_default().push(crate::rust::one_line(&line));
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (topic, lines) in &self.lines {
            f.write_str(match topic {
                Topic::Text => "Kept as text, as their syntax is written in C++:\n",
                Topic::Verifier => "With a C++ verifier, which is not run:\n",
                Topic::Builder => "With a C++ builder, which may make the parameters canonical:\n",
                Topic::Encoding => "Encodings left out, so that bytecode which has them cannot be read:\n",
                Topic::Approximate => "Not quite as in C++:\n",
                Topic::LeftOut => "Left out:\n",
                Topic::Partial => "Declared `partial`, so that the text of any other kind is kept opaque:\n",
                Topic::Borrowed => "Declared in part, because the chosen dialects refer to them:\n",
            })?;
            lines.iter().try_for_each(|line| writeln!(f, "  {line}"))?;
        }
        let as_text = self.lines.get(&Topic::Text).map_or(0, Vec::len);
        let (dialects, in_full) = (self.dialects, self.kinds - as_text);
        writeln!(f, "Dialects: {dialects}. Kinds declared in full: {in_full}. Kinds kept as text: {as_text}.")?;
        if self.encodings > 0 || self.lines.contains_key(&Topic::Encoding) {
            writeln!(f, "Bytecode encodings: {}.", self.encodings)?;
        }
        if self.lines.keys().any(|&topic| topic < Topic::Approximate) {
            writeln!(f, "Write what is missing in a file of your own, and import again with `--finish FILE.rs`.")?;
        }
        Ok(())
    }
}
