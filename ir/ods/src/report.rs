//! What standard error tells the user: the counts, and each thing that is left to finish by hand.

use std::{collections::BTreeMap, fmt};

/// A heading of the report.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Text,
    Verifier,
    Builder,
    Approximate,
    LeftOut,
    Borrowed,
}

#[derive(Default)]
pub struct Report {
    pub dialects: usize,
    pub kinds: usize,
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
                Topic::Approximate => "Not quite as in C++:\n",
                Topic::LeftOut => "Left out:\n",
                Topic::Borrowed => "Declared in part, because the chosen dialects refer to them:\n",
            })?;
            lines.iter().try_for_each(|line| writeln!(f, "  {line}"))?;
        }
        let as_text = self.lines.get(&Topic::Text).map_or(0, Vec::len);
        let (dialects, in_full) = (self.dialects, self.kinds - as_text);
        writeln!(f, "Dialects: {dialects}. Kinds declared in full: {in_full}. Kinds kept as text: {as_text}.")?;
        if self.lines.keys().any(|&topic| topic < Topic::LeftOut) {
            writeln!(f, "`TODO` marks the places in the output that are left to finish by hand.")?;
        }
        Ok(())
    }
}
