//! A kind's text: its printer and parser, what surrounds them, and what its aliases are called.

use super::Kind;
use crate::{
    derive::text_functions,
    fields::pattern,
    format::{Format, Opening},
    syntax::is_word,
};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Expr, ExprLit, Lit, LitStr, Result};

impl Kind<'_> {
    /// The `impl KindText`, and the variant of `Style` that says how the kind's name is written.
    pub(super) fn text(&self) -> Result<(TokenStream, TokenStream)> {
        let (Self { name, c, options, .. }, private) = (self, quote!(::irkind::__private));
        if options.has("unprefixed") {
            options.forbid(&["wrapped", "wrapped_if"], "text cannot be both `unprefixed` and `wrapped`")?;
        }
        if let Some(second) = self.fields.iter().filter(|field| field.text.follows_format()).nth(1) {
            return Err(Error::new_spanned(&second.name, "a kind has at most one suffix"));
        }
        let (mut opening, mut assertions) = (Opening::Bracket, quote!());
        let (print, parse) =
            match text_functions(options.print.clone(), options.parse.clone(), options.format.as_ref())? {
                Some((print, parse)) => {
                    (quote!(#print(#name(__value), __printer)), quote!(#parse(__parser).map(|#name(value)| value)))
                }
                None => {
                    let format = Format::new(
                        options.format.as_ref(),
                        &self.fields,
                        !options.has("unprefixed"),
                        options.has("unchecked"),
                    )?;
                    (opening, assertions) = (format.opening(), format.assertions(c));
                    self.formatted(&format)
                }
            };
        let style = match &options.wrapped_if {
            _ if options.has("unprefixed") => quote!(Unprefixed),
            Some(test) => quote!(WrappedIf(|value| (#test)(value.cast::<#name>()))),
            // `Wrapped` would put a space after the mnemonic.
            None if opening == Opening::Touching => quote!(WrappedIf(|_| true)),
            None if opening == Opening::Space || options.has("wrapped") => quote!(Wrapped),
            None => quote!(Dotted),
        };
        let text = quote! {
            #assertions
            #[automatically_derived]
            impl #private::KindText for #name<'static> {
                fn print<#c>(__value: #private::Interned<#c, Self>, __printer: &mut ::irkind::Printer<#c>) {
                    #print
                }

                fn parse<#c>(
                    __parser: &mut ::irkind::Parser<#c>,
                ) -> ::core::result::Result<#private::Interned<#c, Self>, ::irkind::ParseError> {
                    #parse
                }
            }
        };
        Ok((text, style))
    }

    /// The bodies of `print` and `parse`.
    fn formatted(&self, format: &Format<'_>) -> (TokenStream, TokenStream) {
        let Self { name, params_name, .. } = self;
        let (params, print, parse) = (pattern(&quote!(#params_name), self.params()), format.print(), format.parse());
        let body: Vec<_> = self.body().map(|body| &body.local).into_iter().collect();
        let needs_context = self.fields.iter().any(|field| field.needs_context());
        let [printing, parsing] = [quote!(__value.handle()), quote!(__parser)]
            .map(|source| needs_context.then(|| quote!(let __ctx = #source.context();)));
        let print = quote! {
            #printing
            let #params = __value.params();
            #(let #body = __value.body().filter(|_| __printer.enter(#name(__value)));)*
            #print
        };
        let parse = quote! {
            #parsing
            #parse
            let __value = <Self as ::irkind::__private::Kind>::build(__parser.context(), #params)?;
            #(if let ::core::option::Option::Some(body) = #body { __parser.stage_body(__value, body)?; })*
            ::core::result::Result::Ok(__value)
        };
        (print, parse)
    }

    /// The constants of `AsHandle` that tell an enclosing format about this kind's text.
    pub(super) fn text_constants(&self) -> TokenStream {
        let (Self { name, options, .. }, suffix) = (self, self.fields.iter().find(|field| field.text.follows_format()));
        let mut continues = options.continues.as_ref().map_or(String::new(), LitStr::value);
        // If the suffix may be left out, the parser looks for its colon.
        if suffix.is_some_and(|suffix| suffix.is_option() || suffix.default.is_some() || suffix.text.is_also_suffix) {
            continues.push(':');
        }
        let kind = (!options.has("unprefixed")).then(|| {
            quote! {
                const KIND: ::core::option::Option<fn() -> ::irkind::TypeId> =
                    ::core::option::Option::Some(::irkind::__private::kind_id::<#name<'static>>);
            }
        });
        quote!(const CONTINUES: &'static str = #continues; #kind)
    }

    /// The call that tells the kind's `Declaration` what its aliases are called, if it has the option `alias`.
    pub(super) fn with_alias(&self) -> Result<TokenStream> {
        let name = self.name;
        Ok(match &self.options.alias {
            None => quote!(),
            Some(Expr::Lit(ExprLit { lit: Lit::Str(stem), .. })) => {
                if !is_word(&stem.value()) || stem.value().contains('.') {
                    return Err(Error::new_spanned(stem, "an alias is a word with no `.`"));
                }
                quote!(.with_alias(|_| ::core::option::Option::Some(#stem)))
            }
            Some(stem) => quote!(.with_alias(|value| (#stem)(value.cast::<#name>()))),
        })
    }
}
