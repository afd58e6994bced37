//! Finds the mistakes in an item that the compiler would report many times over, in generated code.
//!
//! Each function mends the item and returns the error, so that the macro can go on and the item's uses compile.

use crate::syntax::lifetime;
use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use std::borrow::Borrow;
use syn::{
    Attribute, Error, Field, GenericArgument, Generics, Ident, Lifetime, Path, PathArguments, PathSegment, Token, Type,
    TypeArray, TypeSlice, Visibility, parse_quote, punctuated::Punctuated, spanned::Spanned,
};

/// What every handle type implements.
pub const HANDLE_TRAITS: &[&str] =
    &["Clone", "Copy", "PartialEq", "Eq", "PartialOrd", "Ord", "Hash", "Debug", "Param", "Serialize", "Deserialize"];

/// How the names of handles and of other borrowed parameters usually end.
const BORROWING: &[&str] = &["Type", "Attr", "Attribute", "Loc", "Handle", "Bytes", "Buffer"];

/// Takes out of `#[derive(..)]` the traits that are `provided` for the item called `name`.
pub fn needless_derives(name: &Ident, attrs: &mut [Attribute], provided: &[&str]) -> TokenStream {
    let name_of = |path: &Path| path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default();
    let mut needless = Vec::new();
    for attr in attrs.iter_mut().filter(|attr| attr.path().is_ident("derive")) {
        let Ok(traits) = attr.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated) else { continue };
        let (removed, kept): (Vec<_>, Vec<_>) =
            traits.into_iter().partition(|path| provided.contains(&&*name_of(path)));
        needless.extend(removed);
        *attr = parse_quote!(#[derive(#(#kept),*)]);
    }
    if needless.is_empty() {
        return quote!();
    }
    let message = needless_message(name, &Vec::from_iter(needless.iter().map(name_of)));
    Error::new_spanned(quote!(#(#needless)*), message).into_compile_error()
}

/// The traits among `provided` that a derive above the macro's attribute names, and the error for them.
pub fn needless_derives_above<'p>(name: &Ident, provided: &[&'p str]) -> Option<(Vec<&'p str>, TokenStream)> {
    let list = derive_above()?;
    let named = list.split(',').filter_map(|path| path.rsplit(':').next());
    let needless = Vec::from_iter(named.filter_map(|name| provided.iter().copied().find(|&ours| ours == name.trim())));
    let error = Error::new(Span::call_site(), needless_message(name, &needless)).into_compile_error();
    (!needless.is_empty()).then_some((needless, error))
}

fn needless_message(name: &Ident, traits: &[impl Borrow<str>]) -> String {
    format!("remove `{}` from the derive: this macro implements that for `{name}`", traits.join("`, `"))
}

/// What is inside the `#[derive(..)]` above the macro's attribute, if there is one. The compiler has expanded it
/// already and does not pass it on, so it is looked for in the source file.
fn derive_above() -> Option<String> {
    let site = proc_macro::is_available().then(proc_macro::Span::call_site)?;
    let source = std::fs::read_to_string(site.local_file()?).ok()?;
    let lines: Vec<&str> = source.lines().take(site.line()).collect();
    let (line, attribute) = (lines.get(site.line().checked_sub(1)?)?, site.source_text()?);
    let (before, _) = line.split_once(attribute.lines().next()?)?;
    // In a doc test, or in what another attribute has generated, the derive would be that of another item.
    if before.contains("//") || !["attr_def", "type_def"].iter().any(|name| attribute.contains(name)) {
        return None;
    }
    let above = lines.iter().rev().skip(1).copied();
    let mut attributes = (std::iter::once(before).chain(above).map(str::trim))
        .filter(|line| !line.is_empty() && !line.starts_with("//"))
        .take_while(|line| line.rfind("#[") == Some(0) && line.ends_with(']'));
    attributes.find_map(|line| line.strip_prefix("#[derive(")?.strip_suffix(")]")).map(String::from)
}

/// Stands in for items that cannot be declared because of `error`, so that the compiler reports no use of their `names`.
pub fn withheld(vis: &Visibility, names: &[Ident], error: &TokenStream) -> TokenStream {
    let module = format_ident!("__{}_withheld", names[0].to_string().to_lowercase());
    quote!(mod #module { #error } #[allow(unused_imports)] #vis use #module::{#(#names),*};)
}

/// Gives the `fields` of the item called `name` one lifetime, and declares it.
///
/// What it returns may also hold aliases for the fields' types, so it must be emitted beside the item.
pub fn lifetimes<'f>(
    name: &Ident,
    generics: &mut Generics,
    fields: impl IntoIterator<Item = &'f mut Field>,
) -> TokenStream {
    let declared = generics.lifetimes().next().map(|param| param.lifetime.clone());
    let mut repair = Lifetimes { name, declared, error: None, aliases: Vec::new() };
    fields.into_iter().for_each(|field| repair.in_type(&mut field.ty));
    let Lifetimes { declared, error, aliases, .. } = repair;
    if declared.is_some() && generics.params.is_empty() {
        *generics = parse_quote!(<#declared>);
    }
    let error = error.map(Error::into_compile_error);
    quote!(#error #(#aliases)*)
}

struct Lifetimes<'n> {
    name: &'n Ident,
    declared: Option<Lifetime>,
    /// The first mistake.
    error: Option<Error>,
    aliases: Vec<TokenStream>,
}

impl Lifetimes<'_> {
    fn in_type(&mut self, ty: &mut Type) {
        match ty {
            Type::Reference(reference) => {
                let elided = Lifetime::new("'_", reference.and_token.span);
                self.in_lifetime(reference.lifetime.get_or_insert(elided));
                self.in_type(&mut reference.elem);
            }
            Type::Slice(TypeSlice { elem, .. }) | Type::Array(TypeArray { elem, .. }) => self.in_type(elem),
            Type::Tuple(tuple) => tuple.elems.iter_mut().for_each(|elem| self.in_type(elem)),
            Type::Path(path) => {
                let is_unqualified = path.path.segments.len() == 1;
                let Some(PathSegment { ident, arguments }) = path.path.segments.last_mut() else { return };
                match arguments {
                    PathArguments::AngleBracketed(list) => list.args.iter_mut().for_each(|argument| match argument {
                        GenericArgument::Lifetime(lifetime) => self.in_lifetime(lifetime),
                        // Other arguments, such as that of `Owned`, may well be `'static`.
                        GenericArgument::Type(ty) if ident == "Option" => self.in_type(ty),
                        _ => {}
                    }),
                    _ if ident == "Self" || is_unqualified && ident == self.name => {
                        let (name, span) = (self.name, ident.span());
                        let lifetime = self.declared.clone().unwrap_or_else(|| Lifetime::new("'c", span));
                        *ty = parse_quote!(#name<#lifetime>);
                        self.in_type(ty);
                    }
                    _ if BORROWING.iter().any(|ending| ident.to_string().ends_with(ending)) => self.alias(ty),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn in_lifetime(&mut self, used: &mut Lifetime) {
        if self.declared.as_ref() == Some(used) {
            return;
        }
        let (name, is_named) = (self.name, used.ident != "_" && used.ident != "static");
        let message = match &self.declared {
            Some(declared) => format!("write `{declared}` here: a parameter is borrowed from the context"),
            None if is_named => format!("declare the context's lifetime: `{name}<{used}>`"),
            None => format!("declare the context's lifetime, as in `{name}<'c>`, and write `'c` here"),
        };
        self.error.get_or_insert(Error::new(used.span(), message));
        *used = self.declared.get_or_insert(if is_named { used.clone() } else { lifetime("'c") }).clone();
    }

    /// Only the compiler knows whether `ty` lacks a lifetime. Behind an alias it is written once, and so reported once.
    fn alias(&mut self, ty: &mut Type) {
        let alias = format_ident!("__{}Field{}", self.name, self.aliases.len(), span = ty.span());
        let c = self.declared.clone().unwrap_or_else(|| lifetime("'c"));
        self.aliases.push(quote!(#[allow(non_camel_case_types, unused_lifetimes)] type #alias<#c> = #ty;));
        *ty = parse_quote!(#alias<'static>);
    }
}
