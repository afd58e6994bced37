//! A kind's text: its printer and parser, what surrounds them, and what its aliases are called.

use super::Kind;
use crate::{
    derive::text_functions,
    format::{Format, Opening},
    syntax::is_word,
};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Expr, ExprLit, Lit, LitStr, Result};

impl Kind<'_> {
    /// The functions `__print` and `__parse`, and the variant of `Style` that says how the kind's name is written.
    pub(super) fn text(&self) -> Result<(TokenStream, TokenStream)> {
        let Self { name, c, options, .. } = self;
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
                    let parse = quote!(#parse(__parser).map(|#name(value)| value.handle().erase()));
                    (quote!(#print(#name(__KIND.own(__value)), __printer)), parse)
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
            None if opening == Opening::NoSpace => quote!(WrappedIf(|_| true)),
            None if opening == Opening::Space || options.has("wrapped") => quote!(Wrapped),
            None => quote!(Dotted),
        };
        let text = quote! {
            #assertions

            fn __print<#c>(__value: ::irkind::AnyHandle<#c>, __printer: &mut ::irkind::Printer<#c>) {
                #print
            }

            fn __parse<#c>(
                __parser: &mut ::irkind::Parser<#c>,
            ) -> ::core::result::Result<::irkind::AnyHandle<#c>, ::irkind::ParseError> {
                #parse
            }
        };
        Ok((text, style))
    }

    /// The bodies of `print` and `parse`.
    fn formatted(&self, format: &Format<'_>) -> (TokenStream, TokenStream) {
        let (params, print, parse) = (self.locals(), format.print(), format.parse());
        let body: Vec<_> = self.body().map(|body| &body.local).into_iter().collect();
        let needs_context = self.fields.iter().any(|field| field.needs_context());
        let [printing, parsing] = [quote!(__value), quote!(__parser)]
            .map(|source| needs_context.then(|| quote!(let __ctx = #source.context();)));
        let print = quote! {
            #printing
            let #params = __KIND.params(__value);
            #(let #body = ::irkind::__private::body(__value).filter(|_| __printer.enter(__value)).map(|body| __BODY.params(body).0);)*
            #print
        };
        let parse = quote! {
            #parsing
            #parse
            let __value = __KIND.build(__parser.context(), #params)?;
            #(if let ::core::option::Option::Some(body) = #body { __parser.stage_body(__value, __BODY.build(__value.context(), (body,))?)?; })*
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
                    ::core::option::Option::Some(::irkind::TypeId::of::<#name<'static>>);
            }
        });
        quote!(const CONTINUES: &'static str = #continues; #kind)
    }

    /// The field of the kind's `Declaration` that gives the prefix of its aliases, if it has one.
    pub(super) fn with_alias(&self) -> Result<TokenStream> {
        let name = self.name;
        Ok(match &self.options.alias {
            None => quote!(),
            Some(Expr::Lit(ExprLit { lit: Lit::Str(prefix), .. })) => {
                if !is_word(&prefix.value()) || prefix.value().contains('.') {
                    return Err(Error::new_spanned(prefix, "an alias is a word with no `.`"));
                }
                quote!(alias: ::core::option::Option::Some(|_| ::core::option::Option::Some(#prefix)),)
            }
            Some(prefix) => quote!(alias: ::core::option::Option::Some(|value| (#prefix)(value.cast::<#name>())),),
        })
    }
}
