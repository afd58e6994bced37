//! Gives every dialect, kind and enum its module and its Rust name, and writes paths and types that refer to them.

use super::{
    enums::{Variant, variants},
    finish::Finish,
    names::{Namespace, camel_case, identifier, snake_case},
};
use crate::{
    cpp::{Classes, Ty},
    input::Handwritten,
    schema::{ParamSyntax, Root, Schema},
};
use std::collections::{BTreeMap, BTreeSet};

/// The schema with names. These do not depend on which dialects the user chooses.
pub struct Library<'s> {
    pub schema: &'s Schema,
    pub handwritten: &'s Handwritten,
    /// What the user has written for each kind that they have written something for.
    pub finishes: BTreeMap<usize, Finish<'s>>,
    pub classes: Classes,
    pub modules: BTreeMap<&'s str, Module>,
    /// An enum that belongs to no dialect and that no kind uses has no entry.
    pub places: BTreeMap<Item, Place<'s>>,
    /// The cases of each enum.
    pub variants: Vec<Vec<Variant>>,
    /// The enums that some kind prints with no quotes, whatever the enum asks for.
    pub bare_enums: BTreeSet<usize>,
    /// The kinds that are known to be kept as text.
    pub as_text: BTreeSet<usize>,
}

pub struct Module {
    pub name: String,
    /// The name of the dialect's struct.
    pub dialect: String,
}

/// An index into the schema.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Enum(usize),
    Kind(usize),
}

pub struct Place<'s> {
    pub dialect: &'s str,
    pub name: String,
}

impl<'s> Library<'s> {
    pub fn new(schema: &'s Schema, handwritten: &'s Handwritten) -> Result<Self, String> {
        let classes = Classes::new(schema);
        let (mut users, mut bare_enums) = (BTreeMap::<_, Vec<&str>>::new(), BTreeSet::new());
        for (kind, param) in schema.kinds.iter().flat_map(|kind| kind.params.iter().map(move |param| (kind, param))) {
            if let Some(&Ty::Enum(index)) = classes.resolve(&param.cpp_type, &kind.namespace).as_ref().map(Ty::item) {
                users.entry(index).or_default().push(&kind.dialect);
                bare_enums.extend((param.syntax == ParamSyntax::BareEnum).then_some(index));
            }
        }

        let (mut namespaces, mut places) = (BTreeMap::<&str, Namespace>::new(), BTreeMap::new());
        let mut place = |item, dialect: &'s str, class: &str, derived: &dyn Fn(&str) -> Vec<String>| {
            let names = namespaces.entry(dialect).or_insert_with(Namespace::items);
            places.insert(item, Place { dialect, name: names.claim_with(&camel_case(class), "Kind", derived) });
        };
        for (index, kind) in schema.kinds.iter().enumerate() {
            place(Item::Kind(index), &kind.dialect, &kind.class, &|name| vec![name.into(), format!("{name}Params")]);
        }
        for (index, each) in schema.enums.iter().enumerate() {
            if let Some(dialect) = owning_dialect(schema, &each.namespace, users.get(&index).map_or(&[], Vec::as_slice))
            {
                place(Item::Enum(index), dialect, &each.class, &|name| vec![name.into()]);
            }
        }

        let mut module_names = Namespace::modules();
        let modules = schema.dialects.keys().map(|name| {
            let dialect = namespaces.entry(name).or_insert_with(Namespace::items).claim(&camel_case(name), "Dialect");
            (name.as_str(), Module { name: identifier(&module_names.claim(&snake_case(name), "_dialect")), dialect })
        });
        let (modules, variants) = (modules.collect(), schema.enums.iter().map(variants).collect());
        let (finishes, as_text) = Default::default();
        let library = Self { schema, handwritten, finishes, classes, modules, places, variants, bare_enums, as_text };
        Ok(Self { finishes: library.find_finishes(handwritten)?, ..library })
    }

    /// Whether `ty` is a handle of an attribute or of a type.
    pub fn root(&self, ty: &Ty) -> Option<Root> {
        match *ty {
            Ty::Any(root) | Ty::Unknown(root) | Ty::Builtin(root, _) => Some(root),
            Ty::Kind(index) => Some(self.schema.kinds[index].root),
            _ => None,
        }
    }

    /// Whether a kind implements the builtin `interface` in C++ but may not here. A parameter of that interface
    /// would then refuse values that MLIR takes.
    pub fn lacks_members(&self, interface: &str) -> bool {
        let (cpp, is_carried_over) = match interface {
            "ShapedType" => ("mlir::ShapedType", true),
            "PtrLikeType" => ("mlir::PtrLikeTypeInterface", true),
            "FloatType" => ("mlir::FloatType", false),
            "ElementsAttr" => ("mlir::ElementsAttr", false),
            _ => return false,
        };
        let mut kinds = self.schema.kinds.iter().enumerate();
        kinds.any(|(index, kind)| kind.has_trait(cpp) && (!is_carried_over || self.as_text.contains(&index)))
    }
}

/// The dialect of an enum in `namespace`: the one whose namespace is nearest around it, else the first to use it.
fn owning_dialect<'s>(schema: &'s Schema, namespace: &str, users: &[&'s str]) -> Option<&'s str> {
    let around = schema.dialects.iter().filter(|(_, dialect)| {
        namespace.strip_prefix(&dialect.namespace).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
    });
    let nearest = around.rev().max_by_key(|(name, dialect)| (dialect.namespace.len(), users.contains(&name.as_str())));
    let only = schema.dialects.keys().next().filter(|_| schema.dialects.len() == 1);
    nearest.map(|(name, _)| name.as_str()).or(users.first().copied()).or(only.map(String::as_str))
}

/// What some declarations need from the module around them.
#[derive(Default)]
pub struct Dependencies {
    pub items: BTreeSet<Item>,
    /// Names to import from `irkind`.
    pub imports: BTreeSet<&'static str>,
    /// Lints that the names and values from the records would trip.
    pub lints: BTreeSet<&'static str>,
}

impl Dependencies {
    pub fn extend(&mut self, more: &Self) {
        self.items.extend(&more.items);
        self.imports.extend(&more.imports);
        self.lints.extend(&more.lints);
    }
}

/// The view from inside one dialect's module. It notes what the code that it writes needs.
pub struct Scope<'l> {
    pub library: &'l Library<'l>,
    pub dialect: &'l str,
    pub dependencies: Dependencies,
    /// What the user must write before that code can be used.
    pub missing: Vec<String>,
}

impl<'l> Scope<'l> {
    pub fn new(library: &'l Library<'l>, dialect: &'l str) -> Self {
        Self { library, dialect, dependencies: Dependencies::default(), missing: Vec::new() }
    }

    pub fn path(&mut self, item: Item) -> String {
        self.dependencies.items.insert(item);
        match &self.library.places[&item] {
            Place { dialect, name } if *dialect == self.dialect => name.clone(),
            Place { dialect, name } => format!("super::{}::{name}", self.library.modules[dialect].name),
        }
    }

    pub fn import(&mut self, name: &'static str) -> &'static str {
        self.dependencies.imports.insert(name);
        name
    }

    pub fn rust_type(&mut self, ty: &Ty) -> String {
        match ty {
            Ty::Bool => "bool".into(),
            Ty::Integer(name) | Ty::Float(name) => (*name).into(),
            Ty::Str => "&'c str".into(),
            Ty::Bare(name, _) => format!("builtin::{name}"),
            Ty::Builtin(_, name) => format!("builtin::{name}<'c>"),
            Ty::Any(root) | Ty::Unknown(root) => format!("{}<'c>", self.import(root.handle())),
            Ty::Kind(index) => format!("{}<'c>", self.path(Item::Kind(*index))),
            Ty::Enum(index) => self.path(Item::Enum(*index)),
            Ty::List(item) | Ty::Dense(item) => format!("&'c [{}]", self.rust_type(item)),
            Ty::Own(path) => path.clone(),
            Ty::Pair(pair) => format!("({}, {})", self.rust_type(&pair.0), self.rust_type(&pair.1)),
            Ty::Option(item) => format!("Option<{}>", self.rust_type(item)),
        }
    }
}
