//! Reads the Rust files in which the user has written what the dialects have in C++.
//!
//! Only the names of their items matter here, and the text of a `FORMAT`. The compiler checks the rest.

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    path::{Path, PathBuf},
};
use syn::{
    Expr, ExprLit, GenericArgument, ImplItem, Item, ItemImpl, Lit, PathArguments, PathSegment, Type, UseTree,
    Visibility, ext::IdentExt,
};

/// The items at the top level of the files that `--finish` names.
#[derive(Default)]
pub struct Handwritten {
    /// The paths of the files' own modules.
    pub files: Vec<String>,
    pub impls: Vec<Impl>,
    modules: BTreeMap<String, Module>,
    /// The path of each type, with `<'c>` if it takes a lifetime.
    pub types: BTreeMap<String, String>,
}

/// An `impl` block, which is most often for a kind.
pub struct Impl {
    /// The name of the type, and the module before it if the path has one.
    pub name: String,
    pub module: Option<String>,
    /// The name of the trait that it implements, or else of each of its functions and constants.
    pub members: Vec<String>,
    pub format: Option<String>,
}

struct Module {
    path: String,
    /// The names in it, or `None` if it is defined elsewhere.
    contents: Option<Vec<String>>,
}

impl Handwritten {
    pub fn read(files: &[PathBuf]) -> Result<Self, String> {
        let mut all = Self::default();
        for file in files {
            let name = file.display();
            let source = std::fs::read_to_string(file).map_err(|error| format!("cannot read `{name}`: {error}"))?;
            let syntax = syn::parse_file(&source).map_err(|error| {
                let start = error.span().start();
                format!("{name}:{}:{}: {error}", start.line, start.column + 1)
            })?;
            let module = module_path(file).ok_or_else(|| format!("`{name}` is no name for the file of a module"))?;
            syntax.items.iter().try_for_each(|item| all.add(&module, item)).map_err(|why| format!("{name}: {why}"))?;
            all.files.push(module);
        }
        Ok(all)
    }

    /// The path of the module called `name`, unless it is known to lack `function`.
    pub fn module(&self, name: &str, function: &str) -> Option<&str> {
        let has_function = |names: &Vec<String>| names.iter().any(|name| name == function || name == "*");
        let found = self.modules.get(name).filter(|module| module.contents.as_ref().is_none_or(has_function));
        found.map(|module| module.path.as_str())
    }

    fn add(&mut self, file: &str, item: &Item) -> Result<(), String> {
        let mut add_module = |name: &syn::Ident, contents| {
            self.modules.insert(name.unraw().to_string(), Module { path: format!("{file}::{name}"), contents });
        };
        let mut add_type = |name: &syn::Ident, generics: &syn::Generics| {
            let lifetime = if generics.lifetimes().next().is_some() { "<'c>" } else { "" };
            self.types.insert(name.to_string(), format!("{file}::{name}{lifetime}"));
        };
        match item {
            Item::Mod(module) => {
                add_module(
                    &module.ident,
                    module.content.as_ref().map(|(_, items)| items.iter().flat_map(names).collect()),
                );
            }
            Item::Use(import) if !matches!(import.vis, Visibility::Inherited) => {
                imported(&import.tree).into_iter().flatten().for_each(|name| add_module(name, None));
            }
            Item::Struct(item) => add_type(&item.ident, &item.generics),
            Item::Enum(item) => add_type(&item.ident, &item.generics),
            Item::Type(item) => add_type(&item.ident, &item.generics),
            Item::Impl(block) => self.impls.extend(read_impl(block)?),
            _ => {}
        }
        Ok(())
    }
}

fn read_impl(block: &ItemImpl) -> Result<Option<Impl>, String> {
    let Type::Path(ty) = &*block.self_ty else { return Ok(None) };
    let mut path = ty.path.segments.iter().rev().map(|segment| segment.ident.to_string());
    let (name, module) = (path.next().unwrap_or_default(), path.next());
    let mut found = Impl { name, module, members: Vec::new(), format: None };
    if let Some((implemented, _)) = &block.trait_ {
        // With a type argument, it is the model of an extension, which the user attaches.
        let is_own = |last: &&PathSegment| match &last.arguments {
            PathArguments::AngleBracketed(list) => {
                list.args.iter().all(|it| matches!(it, GenericArgument::Lifetime(_)))
            }
            _ => true,
        };
        found.members.extend(implemented.segments.last().filter(is_own).map(|last| last.ident.to_string()));
        return Ok(Some(found));
    }
    for item in &block.items {
        match item {
            ImplItem::Fn(function) => found.members.push(function.sig.ident.to_string()),
            ImplItem::Const(constant) if constant.ident == "FORMAT" => {
                let Expr::Lit(ExprLit { lit: Lit::Str(format), .. }) = &constant.expr else {
                    return Err(format!("`{}::FORMAT` must be a string literal", found.name));
                };
                found.members.push("FORMAT".into());
                found.format = Some(format.value());
            }
            _ => {}
        }
    }
    Ok(Some(found))
}

/// The names of the functions that `item` brings into its module. `*` stands for any that a glob or a macro may bring.
fn names(item: &Item) -> Vec<String> {
    match item {
        Item::Fn(function) => vec![function.sig.ident.to_string()],
        Item::Use(import) if !matches!(import.vis, Visibility::Inherited) => {
            imported(&import.tree).into_iter().map(|name| name.map_or("*".into(), ToString::to_string)).collect()
        }
        Item::Macro(_) => vec!["*".into()],
        _ => Vec::new(),
    }
}

/// The names that a `use` defines, with `None` for a glob.
fn imported(tree: &UseTree) -> Vec<Option<&syn::Ident>> {
    match tree {
        UseTree::Path(path) => imported(&path.tree),
        UseTree::Name(name) => vec![Some(&name.ident)],
        UseTree::Rename(rename) => vec![Some(&rename.rename)],
        UseTree::Glob(_) => vec![None],
        UseTree::Group(group) => group.items.iter().flat_map(imported).collect(),
    }
}

/// The module that Cargo's layout gives `file`: `src/a/b.rs` is `crate::a::b`. A file outside `src` is taken to be
/// beside the crate's root.
fn module_path(file: &Path) -> Option<String> {
    let file = std::path::absolute(file).ok()?.with_extension("");
    let package = file.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
    let inside = package.and_then(|package| file.strip_prefix(package.join("src")).ok());
    let mut names: Vec<_> =
        inside.unwrap_or(file.file_name()?.as_ref()).iter().map(OsStr::to_str).collect::<Option<_>>()?;
    if matches!(names[..], [.., "mod"] | ["lib" | "main"]) {
        names.pop();
    }
    let is_name = |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    let path = names.iter().fold("crate".to_string(), |path, name| path + "::" + &crate::rust::identifier(name));
    names.iter().all(is_name).then_some(path)
}
