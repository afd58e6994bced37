//! Gets the records of each file, from `llvm-tblgen` or from its saved output, and merges them.

mod definitions;
mod encodings;
mod handwritten;
mod records;

pub use handwritten::{Handwritten, Impl};

use crate::schema::{Dialect, Encoding, Enum, Kind, Root, Schema, is_same_name, is_word, qualified};
use records::{Record, Records};
use std::{
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

/// How to run `llvm-tblgen`.
pub struct Tblgen {
    pub program: PathBuf,
    pub includes: Vec<OsString>,
    pub macros: Vec<OsString>,
}

impl Default for Tblgen {
    fn default() -> Self {
        Self { program: "llvm-tblgen".into(), includes: Vec::new(), macros: Vec::new() }
    }
}

impl Tblgen {
    fn dump_json(&self, file: &Path) -> Result<Vec<u8>, String> {
        let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut command = Command::new(&self.program);
        command.arg("--dump-json").arg("-I").arg(folder);
        command.args(self.includes.iter().flat_map(|folder| ["-I".as_ref(), folder.as_os_str()]));
        command.args(self.macros.iter().flat_map(|name| ["-D".as_ref(), name.as_os_str()]));
        let (program, name) = (self.program.display(), file.display());
        let output = command.arg("--").arg(file).output().map_err(|error| {
            format!("cannot run `{program}` for `{name}`: {error}\nPut LLVM's llvm-tblgen on PATH, or name it with --tblgen.")
        })?;
        if !output.status.success() {
            let message = String::from_utf8_lossy(&output.stderr);
            let hint = "It needs -I for MLIR's include folder, and must be no older than that MLIR (see --tblgen).";
            return Err(format!("`{program}` refused `{name}` ({}):\n{}\n{hint}", output.status, message.trim_end()));
        }
        Ok(output.stdout)
    }
}

/// Reads all of `files`.
pub fn read(files: &[PathBuf], tblgen: &Tblgen) -> Result<Schema, String> {
    let mut merged = Merged::default();
    for file in files {
        let name = file.display();
        let mut json = std::fs::read(file).map_err(|error| format!("cannot read `{name}`: {error}"))?;
        // No TableGen file starts with a brace.
        if !json.trim_ascii_start().starts_with(b"{") && file.extension().is_none_or(|ending| ending != "json") {
            json = tblgen.dump_json(file)?;
        }
        let records = Records::parse(&json)
            .map_err(|error| format!("expected the output of `llvm-tblgen --dump-json` for `{name}`, but {error}"))?;
        merged.add(&records).map_err(|what| format!("`{name}` defines `{what}` a second time, and differently"))?;
    }
    merged.finish()
}

/// The records so far. Anonymous records are numbered anew in each file, so these go by their C++ names.
#[derive(Default)]
struct Merged {
    schema: Schema,
    kinds: BTreeMap<(String, Root, String), Kind>,
    enums: BTreeMap<String, Enum>,
    encodings: BTreeMap<(String, Root, usize), Encoding>,
    /// The dialects with a constraint that defines no kind. It is most often there for a kind written wholly in C++.
    with_other_kinds: BTreeSet<(String, Root)>,
    /// The dialects whose parser TableGen generates, so that it can know no kinds but those with a record.
    with_generated_parser: BTreeSet<(String, Root)>,
}

impl Merged {
    /// Fails with the name of a kind that is already known with another definition.
    fn add(&mut self, records: &Records) -> Result<(), String> {
        records.instances("Dialect").for_each(|dialect| self.add_dialect(dialect));
        for encoding in encodings::read(records) {
            let (key, name) = ((encoding.dialect.clone(), encoding.root, encoding.code), encoding.record.clone());
            insert_once(&mut self.encodings, key, encoding).ok_or(name)?;
        }
        for (root, [definition, constraint, interface], uses_default_parser) in [
            (Root::Attribute, ["AttrDef", "DialectAttr", "AttrInterface"], "useDefaultAttributePrinterParser"),
            (Root::Type, ["TypeDef", "DialectType", "TypeInterface"], "useDefaultTypePrinterParser"),
        ] {
            for record in records.instances(definition) {
                self.schema.classes.insert(record.cpp_name("cppBaseClassName").into(), root);
                let Some(kind) = definitions::kind(record, root) else { continue };
                let name = qualified(&kind.namespace, &kind.class);
                self.schema.classes.insert(name.clone(), root);
                if self.schema.dialects.contains_key(&kind.dialect) {
                    insert_once(&mut self.kinds, (kind.dialect.clone(), root, name.clone()), kind).ok_or(name)?;
                }
            }
            for record in records.instances(interface) {
                let name = qualified(record.cpp_name("cppNamespace"), record.text("cppInterfaceName"));
                self.schema.classes.insert(name, root);
            }
            let others = records.instances(constraint).filter(|record| !record.is_a(definition));
            let key = |dialect: Record<'_>| (dialect.text("name").to_string(), root);
            self.with_other_kinds.extend(others.filter_map(|record| record.record("dialect")).map(key));
            let generated = records.instances("Dialect").filter(|dialect| dialect.flag(uses_default_parser));
            self.with_generated_parser.extend(generated.map(key));
        }
        // `EnumInfo` was split from `EnumAttrInfo` in MLIR 21.
        for record in records.instances("EnumInfo").chain(records.instances("EnumAttrInfo")) {
            let Some(found) = definitions::enumeration(record) else { continue };
            let name = qualified(&found.namespace, &found.class);
            if insert_once(&mut self.enums, name.clone(), found).is_none() {
                self.schema.left_out.insert(name, "a second, different enum has this name".into());
            }
        }
        let types = records.instances("Type").map(|record| (record.cpp_name("cppType").into(), Root::Type));
        self.schema.classes.extend(types);
        Ok(())
    }

    fn add_dialect(&mut self, record: Record<'_>) {
        let name = record.text("name");
        if !is_word(name) || name.contains('.') {
            self.schema.left_out.insert(format!("the dialect {name:?}"), "text cannot spell its name".into());
        } else if name != "builtin" {
            self.schema.dialects.entry(name.into()).or_insert_with(|| Dialect {
                namespace: record.cpp_name("cppNamespace").into(),
                summary: record.text("summary").into(),
                partial: None,
            });
        }
    }

    fn finish(self) -> Result<Schema, String> {
        let Self { mut schema, kinds, enums, encodings, with_other_kinds, with_generated_parser } = self;
        let mut set_partial = |name: &String, why| _ = schema.dialects.get_mut(name).map(|it| it.partial = Some(why));
        let with_kinds: BTreeSet<_> = kinds.keys().map(|(dialect, root, _)| (dialect.clone(), *root)).collect();
        for (name, _) in with_generated_parser.difference(&with_kinds) {
            set_partial(name, "the files lack its attributes or its types");
        }
        for (name, _) in (&with_kinds | &with_other_kinds).difference(&with_generated_parser) {
            set_partial(name, "it has its own parser in C++");
        }
        let mut labels = BTreeSet::new();
        for ((.., name), kind) in kinds {
            if !is_word(&kind.mnemonic) {
                schema.left_out.insert(name, "it has no mnemonic, so its dialect keeps it as an opaque value".into());
                schema
                    .dialects
                    .entry(kind.dialect)
                    .and_modify(|dialect| _ = dialect.partial.get_or_insert("a kind has no mnemonic"));
            } else if labels.insert(kind.label()) {
                schema.kinds.push(kind);
            } else {
                schema.left_out.insert(name, format!("another kind is called {}", kind.label()));
            }
        }
        for mut encoding in encodings.into_values() {
            // These files name a dialect as C++ does: `SparseTensor` for `sparse_tensor`.
            let found = schema.dialects.keys().find(|name| is_same_name(name, &encoding.dialect)).ok_or_else(|| {
                format!(
                    "no file defines the dialect `{}`, which has encodings; add the file of its kinds",
                    encoding.dialect
                )
            })?;
            encoding.dialect.clone_from(found);
            schema.encodings.push(encoding);
        }
        if schema.dialects.is_empty() {
            return Err("the files define no dialect besides `builtin`".into());
        }
        Ok(Schema { enums: enums.into_values().collect(), ..schema })
    }
}

/// Returns `None` if `key` already has another value.
fn insert_once<K: Ord, V: PartialEq>(map: &mut BTreeMap<K, V>, key: K, value: V) -> Option<()> {
    match map.entry(key) {
        Entry::Occupied(known) => (*known.get() == value).then_some(()),
        Entry::Vacant(free) => {
            free.insert(value);
            Some(())
        }
    }
}
