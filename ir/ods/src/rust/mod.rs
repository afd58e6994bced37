//! Writes the output: a module for each dialect, and the function that loads them all.

mod defaults;
mod enums;
mod fields;
mod interfaces;
mod kinds;
mod library;
mod names;
mod source;

pub use source::one_line;

use crate::{
    report::{Report, Topic},
    schema::{Schema, qualified},
};
use kinds::WrittenKind;
use library::{Item, Library, Needs};
use source::{attribute, comment, docs, indented, list_option, sentence};
use std::collections::BTreeSet;

/// It is a plain comment, so that the file can be a module, a crate's root or the argument of `include!`.
const HEADER: &str = "\
// Imported from MLIR's TableGen files by irkind-ods, and yours to edit.
// It needs the crates irkind and irkind-builtin.
";

/// Writes the `chosen` dialects, or all if none is chosen.
pub fn write_file(schema: &Schema, chosen: &[String]) -> Result<(String, Report), String> {
    if let Some(unknown) = chosen.iter().find(|name| !schema.dialects.contains_key(*name)) {
        let known = schema.dialects.keys().map(String::as_str).collect::<Vec<_>>().join("`, `");
        let known = if known.is_empty() { "none".into() } else { format!("`{known}`") };
        return Err(format!("there is no dialect `{unknown}` to import; besides `builtin`, the files define {known}"));
    }
    let mut library = Library::new(schema);
    let kinds = write_kinds(&mut library);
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
        let homeless = schema.enums.iter().enumerate().filter(|(index, _)| !items.contains(&Item::Enum(*index)));
        for (_, each) in homeless {
            report.add(Topic::LeftOut, &qualified(&each.namespace, &each.class), "no dialect has this enum or uses it");
        }
    }
    let load = "/// Loads all these dialects, so that their text can be parsed.\npub fn load(ctx: &irkind::Context)";
    Ok((format!("{HEADER}\n{load} {{\n    ctx.load::<irkind_builtin::Builtin>();\n{loads}}}\n{modules}"), report))
}

/// A kind that is kept as text may force the same on a kind that holds it, so this repeats until none is added.
fn write_kinds(library: &mut Library<'_>) -> Vec<WrittenKind> {
    loop {
        let kinds: Vec<_> = (0..library.schema.kinds.len()).map(|index| library.write_kind(index)).collect();
        let is_text = |&index: &usize| kinds[index].notes.iter().any(|(topic, _)| *topic == Topic::Text);
        let known = library.as_text.len();
        library.as_text.extend((0..kinds.len()).filter(is_text));
        if library.as_text.len() == known {
            return kinds;
        }
    }
}

/// `pending`, and all that those items refer to.
fn with_references(mut pending: Vec<Item>, kinds: &[WrittenKind]) -> BTreeSet<Item> {
    let mut items = BTreeSet::new();
    while let Some(item) = pending.pop() {
        if let (true, Item::Kind(index)) = (items.insert(item), item) {
            pending.extend(&kinds[index].needs.items);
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
        let (mut needs, mut parts) = (Needs::default(), Vec::new());
        for &item in items {
            match item {
                Item::Kind(index) => {
                    let kind = &self.kinds[index];
                    let label = library.schema.kinds[index].label();
                    kind.notes.iter().for_each(|(topic, note)| self.report.add(*topic, &label, note));
                    needs.extend(&kind.needs);
                    parts.push(kind.code.clone());
                    self.report.kinds += 1;
                }
                Item::Enum(index) => {
                    // The cases keep MLIR's names, and TableGen has no docs for them.
                    needs.lints.extend(["missing_docs", "clippy::enum_variant_names", "clippy::upper_case_acronyms"]);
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
        if !is_chosen {
            self.report.add(Topic::Borrowed, dialect, "");
        }
        if is_chosen || !kinds.is_empty() {
            parts.insert(0, self.dialect(dialect, &kinds, &needs, is_chosen));
            parts.insert(0, imports(&needs));
        }

        // A program seldom uses all of a dialect.
        let lints: Vec<_> = ["dead_code"].iter().chain(&needs.lints).map(|&lint| lint.into()).collect();
        let (lints, name) = (attribute("allow", &lints, 0), &library.modules[dialect].name);
        format!("/// MLIR's `{dialect}` dialect.\n{lints}pub mod {name} {{\n{}}}\n", indented(&parts.join("\n")))
    }

    fn dialect(&self, name: &str, kinds: &[usize], needs: &Needs, is_whole: bool) -> String {
        let Library { schema, modules, places, .. } = self.library;
        let referred = needs.items.iter().filter(|item| matches!(item, Item::Kind(_))).map(|item| places[item].dialect);
        let others: BTreeSet<_> = referred.filter(|&other| other != name).collect();
        let others = others.iter().map(|other| format!("super::{}::{}", modules[other].name, modules[other].dialect));
        let depends: Vec<_> = ["builtin::Builtin".into()].into_iter().chain(others).collect();
        let kinds: Vec<_> = kinds.iter().map(|&index| places[&Item::Kind(index)].name.clone()).collect();

        let mut options = vec![format!("name = {name:?}"), list_option("depends", &depends)];
        if schema.dialects[name].is_partial || !is_whole {
            options.push("// It has more kinds, which are kept as opaque values.\n    partial".into());
        }
        // The comment also keeps `rustfmt` from giving each kind a line.
        options.push(format!("// Every kind must be listed here.\n    {}", list_option("kinds", &kinds)));
        let summary = sentence(&schema.dialects[name].summary).unwrap_or_else(|| format!("The `{name}` dialect."));
        let options = options.join(",\n    ");
        format!("{}#[irkind::dialect(\n    {options},\n)]\npub struct {};\n", docs(&summary, 0), modules[name].dialect)
    }
}

fn imports(needs: &Needs) -> String {
    let core = match Vec::from_iter(needs.imports.iter().copied())[..] {
        [] => String::new(),
        [name] => format!("use irkind::{name};\n"),
        ref names => format!("use irkind::{{{}}};\n", names.join(", ")),
    };
    core + "use irkind_builtin as builtin;\n"
}
