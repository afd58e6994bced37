//! Writes enums and bit enums.

use super::{
    library::{Item, Library},
    names::{Namespace, camel_case, default_keyword},
    source::{attribute, docs, sentence},
};
use crate::schema::{Enum, is_word};

/// A case of an enum, as Rust declares it.
pub struct Variant {
    /// The name of the case in C++.
    pub symbol: String,
    pub name: String,
    pub keyword: String,
    pub value: u64,
}

/// The cases that Rust can declare: a plain enum has each value once, and no two cases share a keyword.
pub fn variants(source: &Enum) -> Vec<Variant> {
    let (mut names, mut variants) = (Namespace::variants(), Vec::<Variant>::new());
    let is_flags = source.flags.is_some();
    // Our flags print `none` for the empty set, unless they have a case for it.
    let keeps_none = is_flags && source.cases.iter().all(|case| case.value != 0);
    for case in &source.cases {
        if variants.iter().any(|known| known.value == case.value && (!is_flags || case.value == 0)) {
            continue;
        }
        let name = names.claim_with(&camel_case(&case.symbol), "Case", |name| vec![name.into(), default_keyword(name)]);
        let is_taken = |keyword: &str| variants.iter().any(|known| known.keyword == keyword);
        let is_unusable = is_flags && (case.keyword.contains([',', '|']) || case.keyword.trim() != case.keyword);
        let mut keyword = if is_unusable { name.clone() } else { case.keyword.clone() };
        while is_taken(&keyword) {
            keyword.push('_');
        }
        variants.push(Variant { symbol: case.symbol.clone(), name, keyword, value: case.value });
    }
    if keeps_none && variants.iter().any(|variant| variant.keyword == "none") {
        let name = names.claim_with("Empty", "Case", |name| vec![name.into(), default_keyword(name)]);
        let longest = variants.iter().map(|variant| variant.keyword.len()).max().unwrap_or_default();
        let is_free = variants.iter().all(|variant| variant.keyword != "empty");
        let keyword = if is_free { "empty".into() } else { format!("empty{}", "_".repeat(longest)) };
        variants.insert(0, Variant { symbol: String::new(), name, keyword, value: 0 });
    }
    variants
}

impl Library<'_> {
    /// The cases of an enum that are left out or have another keyword than in MLIR.
    pub fn changed_cases(&self, index: usize) -> Vec<&str> {
        let cases = self.schema.enums[index].cases.iter();
        let variants = &self.variants[index];
        let changed =
            cases.filter(|case| !variants.iter().any(|it| it.value == case.value && it.keyword == case.keyword));
        changed.map(|case| case.symbol.as_str()).collect()
    }

    /// Whether the enum itself prints a set of several flags as a string. Where one with commas does, MLIR also reads
    /// it with no quotes, which a `quoted` enum of ours would not.
    pub fn is_quoted(&self, index: usize) -> bool {
        let flags = self.schema.enums[index].flags.as_ref();
        flags.is_some_and(|flags| flags.is_quoted && flags.separator.contains('|')) && !self.bare_enums.contains(&index)
    }

    /// The options that say how a bit enum is written. A plain enum has none.
    pub fn flag_options(&self, index: usize) -> Option<Vec<String>> {
        let (flags, variants) = (self.schema.enums[index].flags.as_ref()?, &self.variants[index]);
        let separator = match flags.separator.trim_matches(' ') {
            "," | "|" => &flags.separator,
            other if other.contains('|') => "|",
            _ => ",",
        };
        let total: u32 = variants.iter().map(|variant| variant.value.count_ones()).sum();
        let overlap = total > variants.iter().fold(0, |all, variant| all | variant.value).count_ones();
        let has_groups = variants.iter().any(|variant| variant.value.count_ones() > 1);
        let options = [
            (separator != " | ").then(|| format!("separator = {separator:?}")),
            self.is_quoted(index).then(|| "quoted".into()),
            (overlap && !(flags.prefers_groups && has_groups)).then(|| "every_keyword".into()),
        ];
        Some(options.into_iter().flatten().collect())
    }

    /// The declaration of an enum that is only a parameter, and not a kind too.
    pub fn write_enum(&self, index: usize) -> String {
        let summary = sentence(&self.schema.enums[index].summary).map(|summary| docs(&summary, 0));
        let head = match self.flag_options(index).as_deref() {
            None => "#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, irkind::Param)]\n".into(),
            Some([]) => "#[irkind::flags]\n".into(),
            Some(options) => attribute("irkind::flags", options, 0),
        };
        [summary.unwrap_or_default(), head, self.write_enum_body(index)].concat()
    }

    /// The `enum` item, with its `repr` and no other attribute.
    pub fn write_enum_body(&self, index: usize) -> String {
        let (source, mut variants): (_, Vec<_>) = (&self.schema.enums[index], self.variants[index].iter().collect());
        if source.flags.as_ref().is_some_and(|flags| flags.prefers_groups) {
            // Of two groups MLIR tries the later first, and our flags the earlier.
            let (mut groups, bits): (Vec<_>, Vec<_>) = variants.iter().partition(|each| each.value.count_ones() > 1);
            groups.reverse();
            variants = [bits, groups].concat();
        }
        let largest = variants.iter().map(|variant| variant.value).max().unwrap_or_default();
        let needed = source.width.max(u64::from(u64::BITS - largest.leading_zeros()));
        let mut code = match needed.clamp(8, 64).next_power_of_two() {
            32 if source.flags.is_some() || i32::try_from(largest).is_ok() => String::new(),
            width => format!("#[repr(u{width})]\n"),
        };
        code += &format!("pub enum {} {{\n", self.places[&Item::Enum(index)].name);
        let is_counting = variants.iter().zip(0..).all(|(variant, number)| variant.value == number);
        for Variant { name, keyword, value, .. } in variants {
            if !is_word(keyword) || *keyword != default_keyword(name) {
                code += &attribute("param", &[format!("keyword = {keyword:?}")], 4);
            }
            code += &match source.flags {
                Some(_) if *value > 9 => format!("    {name} = {value:#x},\n"),
                None if is_counting => format!("    {name},\n"),
                _ => format!("    {name} = {value},\n"),
            };
        }
        code + "}\n"
    }
}
