//! Writes the output: a module for each dialect, and the function that loads them all.

mod defaults;
mod encodings;
mod enums;
mod fields;
mod finish;
mod interfaces;
mod kinds;
mod library;
mod names;
mod source;
mod text;

pub use names::identifier;
pub use source::one_line;

use crate::{
    input::Handwritten,
    report::{Report, Topic},
    schema::{Schema, qualified},
};
use kinds::WrittenKind;
use library::{Dependencies, Item, Library, Scope};
use source::{attribute, comment, docs, indented, list_option, sentence};
use std::collections::BTreeSet;

/// Writes the `chosen` dialects, or all if none is chosen.
pub fn write_file(schema: &Schema, handwritten: &Handwritten, chosen: &[String]) -> Result<(String, Report), String> {
    if let Some(unknown) = chosen.iter().find(|name| !schema.dialects.contains_key(*name)) {
        let known = schema.dialects.keys().map(String::as_str).collect::<Vec<_>>().join("`, `");
        return Err(format!(
            "there is no dialect `{unknown}` to import; besides `builtin`, the files define `{known}`"
        ));
    }
    let mut library = Library::new(schema, handwritten)?;
    let kinds = write_kinds(&mut library)?;
    let is_chosen = |dialect: &str| chosen.is_empty() || chosen.iter().any(|name| name == dialect);
    let wanted = library.places.iter().filter(|(_, place)| is_chosen(place.dialect)).map(|(&item, _)| item);
    let items = with_references(wanted.collect(), &kinds);

    let mut file = File { library: &library, kinds, report: Report::default() };
    let (mut modules, mut loads) = (String::new(), String::new());
    for (&dialect, module) in &library.modules {
        let own: Vec<_> = items.iter().copied().filter(|item| library.places[item].dialect == dialect).collect();
        let has_kinds = own.iter().any(|item| matches!(item, Item::Kind(_)));
        if is_chosen(dialect) || has_kinds {
            loads += &format!("    ctx.load::<{}::{}>();\n", module.name, module.dialect);
            file.report.dialects += 1;
        }
        if is_chosen(dialect) || !own.is_empty() {
            modules += &format!("\n{}", file.module(dialect, &own, is_chosen(dialect)));
        }
    }
    let mut report = file.report;
    if chosen.is_empty() {
        schema.left_out.iter().for_each(|(name, reason)| report.add(Topic::LeftOut, name, reason));
        let unowned = schema.enums.iter().enumerate().filter(|(index, _)| !items.contains(&Item::Enum(*index)));
        for (_, each) in unowned {
            report.add(Topic::LeftOut, &qualified(&each.namespace, &each.class), "no dialect has this enum or uses it");
        }
    }
    let load = "/// Loads all these dialects, so that their text can be parsed.\npub fn load(ctx: &irkind::Context)";
    let header = header(handwritten, report.encodings > 0);
    Ok((format!("{header}\n{load} {{\n    ctx.load::<irkind_builtin::Builtin>();\n{loads}}}\n{modules}"), report))
}

/// It is a plain comment, so that the file can be a module, a crate's root or the argument of `include!`.
fn header(handwritten: &Handwritten, has_encodings: bool) -> String {
    let finish = match &handwritten.files[..] {
        [] => "Write what a `TODO` asks for in a file of your own, and import again with `--finish`.".into(),
        files => format!("It is finished by {}, so import again with the same `--finish`.", files.join(" and ")),
    };
    let crates = if has_encodings { "irkind, irkind-builtin and irkind-bytecode" } else { "irkind and irkind-builtin" };
    format!(
        "// Generated from TableGen files by irkind-ods. Do not edit it.\n{}// It needs the crates {crates}.\n",
        comment(&finish)
    )
}

/// A kind that is kept as text may force the same on a kind that holds it, so this repeats until none is added.
fn write_kinds(library: &mut Library<'_>) -> Result<Vec<WrittenKind>, String> {
    loop {
        let kinds: Vec<_> =
            (0..library.schema.kinds.len()).map(|index| library.write_kind(index)).collect::<Result<_, _>>()?;
        let is_text = |&index: &usize| kinds[index].notes.iter().any(|(topic, _)| *topic == Topic::Text);
        let known = library.as_text.len();
        library.as_text.extend((0..kinds.len()).filter(is_text));
        if library.as_text.len() == known {
            return Ok(kinds);
        }
    }
}

/// `pending`, and all that those items refer to.
fn with_references(mut pending: Vec<Item>, kinds: &[WrittenKind]) -> BTreeSet<Item> {
    let mut items = BTreeSet::new();
    while let Some(item) = pending.pop() {
        if let (true, Item::Kind(index)) = (items.insert(item), item) {
            pending.extend(&kinds[index].dependencies.items);
        }
    }
    items
}

struct File<'l> {
    library: &'l Library<'l>,
    kinds: Vec<WrittenKind>,
    report: Report,
}

impl File<'_> {
    /// The module of `dialect`, with `items`. A dialect that is not chosen has only what others refer to.
    fn module(&mut self, dialect: &str, items: &[Item], is_chosen: bool) -> String {
        let library = self.library;
        let kinds: Vec<_> =
            items.iter().filter_map(|item| if let Item::Kind(index) = *item { Some(index) } else { None }).collect();
        let (mut dependencies, mut parts) = (Dependencies::default(), Vec::new());
        for &item in items {
            match item {
                Item::Kind(index) => {
                    let kind = &self.kinds[index];
                    let label = library.schema.kinds[index].label();
                    kind.notes.iter().for_each(|(topic, note)| self.report.add(*topic, &label, note));
                    dependencies.extend(&kind.dependencies);
                    parts.push(kind.code.clone());
                    self.report.kinds += 1;
                }
                Item::Enum(index) => {
                    // The cases keep MLIR's names, and TableGen has no docs for them.
                    dependencies.lints.extend([
                        "missing_docs",
                        "clippy::enum_variant_names",
                        "clippy::upper_case_acronyms",
                    ]);
                    let changed = library.changed_cases(index).join(", ");
                    if !changed.is_empty() {
                        let (name, note) =
                            (&library.places[&item].name, format!("cannot spell {changed} as MLIR does"));
                        self.report.add(Topic::Approximate, &format!("{dialect}::{name}"), &note);
                        parts.push(comment(&format!("TODO: `{name}` {note}.")));
                    }
                    if kinds.iter().all(|&kind| self.kinds[kind].own_enum != Some(index)) {
                        parts.push(library.write_enum(index));
                    }
                }
            }
        }
        let encodings = self.encodings(dialect, &kinds, is_chosen);
        if !is_chosen {
            self.report.add(Topic::Borrowed, dialect, "");
        } else if let Some(why) = library.schema.dialects[dialect].partial {
            self.report.add(Topic::Partial, dialect, why);
        }
        if is_chosen || !kinds.is_empty() {
            parts.insert(0, self.dialect(dialect, &kinds, &dependencies, is_chosen, encodings.is_some()));
            parts.insert(0, imports(&dependencies));
        }
        parts.extend(encodings);

        // A program seldom uses all of a dialect.
        let lints: Vec<_> = ["dead_code"].iter().chain(&dependencies.lints).map(|&lint| lint.into()).collect();
        let (lints, name) = (attribute("allow", &lints, 0), &library.modules[dialect].name);
        format!("/// MLIR's `{dialect}` dialect.\n{lints}pub mod {name} {{\n{}}}\n", indented(&parts.join("\n")))
    }

    /// The encodings of those `kinds` of `dialect`, if any has one.
    fn encodings(&mut self, dialect: &str, kinds: &[usize], is_whole: bool) -> Option<String> {
        let (Library { schema, modules, .. }, mut rows) = (self.library, String::new());
        for encoding in schema.encodings.iter().filter(|encoding| encoding.dialect == dialect) {
            let class = encoding.class.rsplit("::").next().unwrap_or_default();
            let is_its_kind =
                |&&index: &&usize| schema.kinds[index].class == class && schema.kinds[index].root == encoding.root;
            let (subject, row) = match kinds.iter().find(is_its_kind) {
                Some(&index) => {
                    let scope = &mut Scope::new(self.library, dialect);
                    (schema.kinds[index].label(), encodings::row(scope, encoding, index, &self.kinds[index]))
                }
                None if is_whole => (format!("{class} of {dialect}"), Err("no file defines this kind".into())),
                None => continue,
            };
            match row {
                Ok(row) => {
                    rows += &format!("    {row},\n");
                    self.report.encodings += 1;
                }
                Err(why) => self.report.add(Topic::Encoding, &format!("{subject}, code {}", encoding.code), &why),
            }
        }
        (!rows.is_empty()).then(|| format!("irkind_bytecode::encodings! {{ {}:\n{rows}}}\n", modules[dialect].dialect))
    }

    fn dialect(
        &self,
        name: &str,
        kinds: &[usize],
        dependencies: &Dependencies,
        is_whole: bool,
        has_encodings: bool,
    ) -> String {
        let Library { schema, modules, places, .. } = self.library;
        let referred =
            dependencies.items.iter().filter(|item| matches!(item, Item::Kind(_))).map(|item| places[item].dialect);
        let others: BTreeSet<_> = referred.filter(|&other| other != name).collect();
        let others = others.iter().map(|other| format!("super::{}::{}", modules[other].name, modules[other].dialect));
        let depends: Vec<_> = ["builtin::Builtin".into()].into_iter().chain(others).collect();
        let kinds: Vec<_> = kinds.iter().map(|&index| places[&Item::Kind(index)].name.clone()).collect();

        let mut options = vec![format!("name = {name:?}"), list_option("depends", &depends)];
        options.extend(has_encodings.then(|| "interfaces(irkind_bytecode::Encodings)".into()));
        if schema.dialects[name].partial.is_some() || !is_whole {
            options.push("// It may have more kinds, which are kept as opaque values.\n    partial".into());
        }
        // The comment also keeps `rustfmt` from giving each kind a line.
        options.push(format!("// Every kind must be listed here.\n    {}", list_option("kinds", &kinds)));
        let summary = sentence(&schema.dialects[name].summary).unwrap_or_else(|| format!("The `{name}` dialect."));
        let options = options.join(",\n    ");
        format!("{}#[irkind::dialect(\n    {options},\n)]\npub struct {};\n", docs(&summary, 0), modules[name].dialect)
    }
}

fn imports(dependencies: &Dependencies) -> String {
    let core = match Vec::from_iter(dependencies.imports.iter().copied())[..] {
        [] => String::new(),
        [name] => format!("use irkind::{name};\n"),
        ref names => format!("use irkind::{{{}}};\n", names.join(", ")),
    };
    core + "use irkind_builtin as builtin;\n"
}
