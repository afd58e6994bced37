//! Reads the fields of a kind, a struct or a variant, with their `#[default]`, `#[text]` and `#[body]` attributes.

use crate::syntax::{self, key, set, unknown};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::{
    Attribute, Error, Expr, Ident, Lifetime, LitStr, Member, Path, Result, Type, ext::IdentExt, meta::ParseNestedMeta,
    spanned::Spanned,
};

/// One parameter, or the body of a recursive kind.
#[derive(Clone)]
pub struct Field {
    /// How a pattern or a struct expression names it.
    pub member: Member,
    /// Its own name, or `value` for the only field of a tuple, or `value0` and so on.
    pub name: Ident,
    /// The variable that holds it in generated code.
    pub local: Ident,
    pub ty: Type,
    /// The alias that [`type_check`] declares for the item that has this field, unless its type needs no check.
    check: Option<Ident>,
    pub attrs: Vec<Attribute>,
    pub default: Option<Expr>,
    pub text: TextOptions,
    pub body: Option<Attribute>,
}

/// What `#[text(..)]` says about a field.
#[derive(Clone, Default)]
pub struct TextOptions {
    /// The module whose `print` and `parse` handle the field.
    pub with: Option<Path>,
    /// The module that handles each item of an option or a slice.
    pub each: Option<Path>,
    /// The function that says when a key of `struct(..)` is printed although it has its default.
    pub print_if: Option<Path>,
    key: Option<LitStr>,
    /// Set by `stripped` or `qualified`, or else by the declaration's [`TextDefaults`].
    pub is_stripped: Option<bool>,
    pub is_list: bool,
    pub is_required: bool,
    /// Whether it is written after the kind's text and a colon, and not in the format.
    pub is_suffix: bool,
    /// Whether it is written in the format, and once more as a suffix.
    pub is_also_suffix: bool,
}

/// What a declaration says about the text of all its fields.
#[derive(Default)]
pub struct TextDefaults {
    is_stripped: bool,
    keys: Option<LitStr>,
}

impl TextDefaults {
    /// Reads the option `stripped` or `keys`.
    pub fn read(&mut self, meta: &ParseNestedMeta<'_>) -> Result<()> {
        if key(meta) == "stripped" {
            self.is_stripped = true;
            return Ok(());
        }
        set(&mut self.keys, meta)?;
        let unknown = self.keys.as_ref().filter(|keys| keys.value() != "camelCase");
        unknown.map_or(Ok(()), |keys| Err(Error::new_spanned(keys, "expected \"camelCase\"")))
    }
}

impl TextOptions {
    fn read(&mut self, meta: &ParseNestedMeta<'_>) -> Result<()> {
        match &*key(meta) {
            "with" => set(&mut self.with, meta)?,
            "each" => set(&mut self.each, meta)?,
            "print_if" => set(&mut self.print_if, meta)?,
            "key" => set(&mut self.key, meta).and_then(|()| self.key.iter().try_for_each(syntax::check_word))?,
            "stripped" => self.is_stripped = Some(true),
            "qualified" => self.is_stripped = Some(false),
            "list" => self.is_list = true,
            "required" => self.is_required = true,
            "suffix" => self.is_suffix = true,
            "also_suffix" => self.is_also_suffix = true,
            _ => {
                let known = "`with`, `each`, `key`, `stripped`, `qualified`, `list`, `required`, `print_if`, `suffix`, `also_suffix`";
                return Err(unknown(meta, known));
            }
        }
        let is_by_item = self.each.is_some() || self.is_list;
        if self.with.is_some() && is_by_item
            || self.is_suffix && (is_by_item || self.with.is_some() || self.is_also_suffix)
        {
            return Err(meta.error("`with` and `suffix` each decide the whole text, so this option cannot join them"));
        }
        Ok(())
    }

    pub fn follows_format(&self) -> bool {
        self.is_suffix || self.is_also_suffix
    }
}

/// Reads the `fields` of the item called `owner`.
pub fn parse(owner: &Ident, fields: &syn::Fields, defaults: &TextDefaults) -> Result<Vec<Field>> {
    let parse = |(index, (field, member)): (usize, (&syn::Field, Member))| {
        check_borrowed(&field.ty)?;
        let unnamed = || if fields.len() == 1 { format_ident!("value") } else { format_ident!("value{index}") };
        let mut parsed = Field {
            member,
            name: field.ident.clone().unwrap_or_else(unnamed),
            local: format_ident!("__field{index}"),
            ty: field.ty.clone(),
            check: (!is_well_known(&field.ty)).then(|| check_name(owner)),
            attrs: field.attrs.clone(),
            default: None,
            text: TextOptions::default(),
            body: None,
        };
        for attr in &field.attrs {
            if attr.path().is_ident("default") {
                if parsed.default.replace(attr.parse_args()?).is_some() {
                    return Err(Error::new_spanned(attr, "the default is given twice"));
                }
            } else if attr.path().is_ident("param") {
                return Err(Error::new_spanned(attr, "`#[param(..)]` goes on the type or a variant"));
            } else if attr.path().is_ident("body") {
                parsed.body = Some(attr.clone());
            } else if attr.path().is_ident("text") {
                attr.parse_nested_meta(|meta| parsed.text.read(&meta))?;
            }
        }
        parsed.text.is_stripped.get_or_insert(defaults.is_stripped);
        if defaults.keys.is_some() && parsed.text.key.is_none() {
            parsed.text.key = Some(LitStr::new(&syntax::camel_case(&parsed.label()), parsed.name.span()));
        }
        Ok(parsed)
    };
    fields.iter().zip(fields.members()).enumerate().map(parse).collect()
}

/// Refuses the commonest types that are no parameters, with advice. The `Param` trait decides for all others.
fn check_borrowed(ty: &Type) -> Result<()> {
    let owning = "a parameter is borrowed from the context: use `&'c str`, `&'c [T]`, or `Owned<'c, T>` for any other";
    let check_argument =
        |argument: &_| if let syn::GenericArgument::Type(ty) = argument { check_borrowed(ty) } else { Ok(()) };
    match ty {
        Type::Reference(reference) if reference.lifetime.is_none() => {
            Err(Error::new_spanned(ty, "declare the context's lifetime, as in `struct Name<'c>`, and write `&'c` here"))
        }
        Type::Reference(reference) => check_borrowed(&reference.elem),
        Type::Slice(slice) => check_borrowed(&slice.elem),
        Type::Tuple(tuple) => tuple.elems.iter().try_for_each(check_borrowed),
        Type::Path(path) => {
            // A longer path may well name a user's own type, unless it starts in the standard library.
            let segments = &path.path.segments;
            let last = segments.last().filter(|_| segments.len() == 1 || segments[0].ident == "std");
            match last.map(|last| (last.ident.to_string(), &last.arguments)) {
                Some((name, _)) if ["String", "Vec", "Box"].contains(&&*name) => Err(Error::new_spanned(ty, owning)),
                Some((name, syn::PathArguments::AngleBracketed(list))) if name == "Option" => {
                    list.args.iter().try_for_each(check_argument)
                }
                _ => Ok(()),
            }
        }
        _ => Ok(()),
    }
}

/// Whether `ty` is written as one of the commonest parameters. Leaving those unchecked saves compile time, and if the
/// name means something else, there are only more errors.
fn is_well_known(ty: &Type) -> bool {
    const NAMES: &str = "bool u8 u16 u32 u64 usize i8 i16 i32 i64 f32 f64 Type Attribute";
    match ty {
        Type::Reference(reference) if reference.mutability.is_none() => match &*reference.elem {
            Type::Slice(slice) => is_well_known(&slice.elem),
            other => matches!(other, Type::Path(name) if name.path.is_ident("str")),
        },
        Type::Path(name) => {
            name.path.segments.len() == 1 && NAMES.split(' ').any(|known| name.path.segments[0].ident == known)
        }
        _ => false,
    }
}

/// Declares the alias that makes a field whose type is no parameter give one compile error.
///
/// Each generated function that uses such a type would give an error of its own. So they all spell the type through
/// this alias (see [`Field::checked_type`]), which is `[(); 0]` with the check of the types inside its length. If the
/// check fails, the compiler takes the alias for a type that it has already complained about, and says no more.
pub fn type_check<'f>(owner: &Ident, c: &Lifetime, fields: impl IntoIterator<Item = &'f Field>) -> TokenStream {
    let checks = fields.into_iter().filter(|field| field.check.is_some()).map(|field| {
        let ty = field.erased_type(c);
        quote_spanned!(field.ty.span()=> let _ = <#ty as ::irkind::Param>::same;)
    });
    let (name, checks) = (check_name(owner), TokenStream::from_iter(checks));
    if checks.is_empty() {
        checks
    } else {
        quote!(#[allow(dead_code, non_camel_case_types)] type #name = [(); { #checks 0 }];)
    }
}

fn check_name(owner: &Ident) -> Ident {
    format_ident!("__{}Checked", owner, span = proc_macro2::Span::call_site())
}

/// `Path { member: local, .. }`, which serves as a pattern and as an expression. It names every field.
pub fn pattern<'f>(path: &TokenStream, fields: impl IntoIterator<Item = &'f Field>) -> TokenStream {
    let bindings = fields.into_iter().map(|Field { member, local, .. }| quote!(#member: #local));
    quote!(#path { #(#bindings),* })
}

impl Field {
    /// Its name as a format and reflection spell it, with no `r#`.
    pub fn label(&self) -> String {
        self.name.unraw().to_string()
    }

    /// Its name in the text, as a key of `struct(..)` or the keyword of `flag(..)`.
    pub fn key(&self) -> String {
        self.text.key.as_ref().map_or_else(|| self.label(), LitStr::value)
    }

    /// Whether `params` in a format stands for it.
    pub fn is_in_params(&self) -> bool {
        self.body.is_none() && !self.text.is_suffix
    }

    /// Whether its type is written as an `Option`.
    pub fn is_option(&self) -> bool {
        matches!(&self.ty, Type::Path(ty) if ty.path.segments.last().is_some_and(|last| last.ident == "Option"))
    }

    /// Its default, if it has one. `ctx` is the context, for a default that is a closure.
    pub fn default_in(&self, ctx: impl ToTokens) -> Option<TokenStream> {
        self.default.as_ref().map(|default| match default {
            Expr::Closure(make) => quote!(::irkind::__private::default_in(#ctx, #make)),
            // With the same annotation at each use, a value of another type gives one error.
            value => {
                let ty = self.checked_type();
                quote!({ let __default: #ty = #value; __default })
            }
        })
    }

    pub fn needs_context(&self) -> bool {
        matches!(self.default, Some(Expr::Closure(_)))
    }

    /// An expression for its value when the text leaves it out, which is `None` if the text must give it. The
    /// expression may use the context as `__ctx`.
    pub fn text_fallback(&self) -> TokenStream {
        let (ty, param) = (self.checked_type(), self.as_param());
        match self.default_in(quote!(__ctx)) {
            _ if self.text.is_required => quote!(::core::option::Option::None),
            Some(default) => quote!(::core::option::Option::<#ty>::Some(#default)),
            None => quote!(#param::ABSENT),
        }
    }

    pub fn docs(&self) -> TokenStream {
        syntax::docs(&self.attrs, &format!("The `{}` parameter.", self.label()))
    }

    /// Its type, spelled as generated functions should spell it. [`type_check`] says why.
    pub fn checked_type(&self) -> TokenStream {
        self.checked(&self.ty)
    }

    /// `ty`, which is its type at some lifetime, spelled as in [`checked_type`](Self::checked_type).
    pub fn checked(&self, ty: impl ToTokens) -> TokenStream {
        let Some(check) = &self.check else { return ty.into_token_stream() };
        quote_spanned!(self.ty.span()=> <#check as ::irkind::__private::Checked<#ty>>::Type)
    }

    /// Its type with `'static` for the context's lifetime `c`, for a place where `c` is not declared.
    pub fn erased_type(&self, c: &Lifetime) -> TokenStream {
        syntax::with_lifetime(&self.ty, c, &syntax::lifetime("'static"))
    }

    /// `<Type as Param>`, to call that trait's functions.
    pub fn as_param(&self) -> TokenStream {
        let ty = self.checked_type();
        quote!(<#ty as ::irkind::Param>)
    }

    /// An expression for its value when reflection leaves it out, which is `None` if reflection must give it. That
    /// is so for a default that is a closure, since reflection has no context to call it with.
    pub fn fallback(&self) -> TokenStream {
        let (ty, param) = (self.checked_type(), self.as_param());
        match &self.default {
            _ if self.needs_context() => quote!(::core::option::Option::None),
            Some(default) => quote!(::core::option::Option::<#ty>::Some(#default)),
            None => quote!(#param::ABSENT),
        }
    }
}
