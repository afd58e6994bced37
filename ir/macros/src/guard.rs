//! Gives one helpful error for a name of the wrong sort: an interface's trait in place of its value type, or an enum
//! in place of the kind that holds it.
//!
//! A macro cannot ask what a name means, and the compiler's own errors would be many, and about generated code. But
//! one name can stand for a type and for a macro at once. So the declaration of such a trait or enum also gives its
//! name to a macro that expands to the error. Where a name is used, it is imported over a macro that declares an
//! alias of the type, and that macro stays visible unless the name brings a macro of its own.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use std::collections::BTreeSet;
use syn::{
    Error, Ident, Path, Result, Token, Visibility,
    parse::{Parse, ParseStream},
    spanned::Spanned,
};

/// Makes `name` also stand for the macro `guard`, which is `accept` or one of the `refuse_..` macros.
pub fn mark(vis: &Visibility, name: &Ident, guard: &str) -> TokenStream {
    let guard = Ident::new(guard, Span::call_site());
    quote!(#[doc(hidden)] #[allow(unused_imports)] #vis use ::irkind::__private::#guard as #name;)
}

/// What those macros and `accept` are given: an alias to declare, and the path that the user wrote for it.
pub struct Use {
    alias: Ident,
    path: Path,
}

impl Parse for Use {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (alias, _, path) = (input.parse()?, input.parse::<Token![=]>()?, input.parse()?);
        Ok(Self { alias, path })
    }
}

impl Use {
    pub fn accept(&self) -> TokenStream {
        let Self { alias, path } = self;
        quote_spanned!(path.span()=> type #alias<'c> = #path<'c>;)
    }

    pub fn refuse_trait(&self) -> TokenStream {
        self.refuse(
            "is a trait; write the interface's value type, which the attribute above the trait names, \
            as `#[type_interface(SizedType)]` names `SizedType`",
        )
    }

    /// `suffix` ends the name of the enum's kind.
    pub fn refuse_enum(&self, suffix: &str) -> TokenStream {
        self.refuse(&format!("is an enum; write the kind that holds it: `{}{suffix}`", self.name()))
    }

    /// The compiler does not report a name that is missing from a module with an error, nor any use of that name.
    fn refuse(&self, why: &str) -> TokenStream {
        let (alias, module) = (&self.alias, self.alias.to_string().to_lowercase());
        let (module, name) = (format_ident!("{module}_refused"), self.name());
        let error = Error::new(name.span(), format!("`{name}` {why}")).into_compile_error();
        quote!(mod #module { #error } type #alias<'c> = #module::Missing;)
    }

    fn name(&self) -> &Ident {
        &self.path.segments.last().expect("a path has a segment").ident
    }
}

/// The names of kinds and interfaces that one declaration uses.
#[derive(Default)]
pub struct Guards(Vec<Use>);

impl Guards {
    /// Replaces `path` with an alias for it, which only the code given to [`around`](Self::around) can use.
    pub fn add(&mut self, path: &mut Path) -> Result<()> {
        if let Some(segment) = path.segments.iter().find(|segment| !segment.arguments.is_none()) {
            return Err(Error::new_spanned(&segment.arguments, format!("write only the name: `{}`", segment.ident)));
        }
        let alias = format_ident!("__Named{}", self.0.len(), span = path.span());
        self.0.push(Use { path: std::mem::replace(path, alias.clone().into()), alias });
        Ok(())
    }

    /// Declares the aliases around `items`, which must define no name for the code outside.
    pub fn around(&self, items: impl ToTokens) -> TokenStream {
        if self.0.is_empty() {
            return items.into_token_stream();
        }
        let (mut fallbacks, mut imports, mut aliases) = (Vec::new(), Vec::new(), Vec::new());
        for (index, Use { alias, path }) in self.0.iter().enumerate() {
            let (import, scope) = (format_ident!("__named{index}"), path.get_ident().map(|_| quote!(__scope::)));
            fallbacks.push(quote!(accept as #import));
            imports.push(quote!(#scope #path as #import));
            aliases.push(quote!(#import!(#alias = #path);));
        }
        // Importing a plain name directly would fail if it shadows another, is misspelled or is local to a function.
        // So it is imported from a copy of the enclosing module, in which each such name is at least a function.
        let names: BTreeSet<_> = self.0.iter().filter_map(|each| each.path.get_ident()).collect();
        let names = names.into_iter();
        quote! {
            #[allow(unused_imports)]
            const _: () = {
                mod __scope {
                    pub(super) use super::*;
                    #(pub(super) use ::core::mem::drop as #names;)*
                }
                use ::irkind::__private::{#(#fallbacks),*};
                const _: () = {
                    use {#(#imports),*};
                    const _: () = { #(#aliases)* #items };
                };
            };
        }
    }
}
