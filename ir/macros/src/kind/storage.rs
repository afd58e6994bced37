//! A kind's struct of parameters, and the traits through which the uniquer and the text reach it.

use super::Kind;
use crate::{
    fields::Field,
    param::{self, Shape},
    syntax::{lifetime, with_lifetime},
};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Lifetime, Result};

impl Kind<'_> {
    /// The items, and the calls that add them to the kind's `Declaration`.
    pub(super) fn storage(&self) -> Result<(TokenStream, TokenStream)> {
        let Self { name, vis, params_name, options, .. } = self;
        let (private, this) = (quote!(::irkind::__private), quote!(#name<'static>));
        let (declared, params) = (self.params_lifetime(), self.params_type(&lifetime("'_")));

        let doc = format!("The parameters of [`{name}`].");
        let members = self.params().map(|field @ Field { name, ty, .. }| {
            let docs = field.docs();
            quote!(#docs pub #name: #ty)
        });
        let shape = Shape { path: quote!(#params_name), keyword: None, fields: self.params().cloned().collect() };
        let param = param::implement(params_name, declared, &[shape]);
        let stored = self.stored(&quote!(Identity), |at| self.params_type(at));

        let verify = options.verify.iter().map(|verify| {
            quote! {
                #[inline]
                fn verify(descriptor: &::irkind::Descriptor, params: #private::Params<'_, Self>) -> ::irkind::Result<()> {
                    #verify(descriptor.context(), params)
                }
            }
        });
        let build = options.build.iter().map(|build| {
            quote! {
                #[inline(always)]
                fn build<'c>(
                    ctx: &'c ::irkind::Context,
                    params: #private::Params<'_, Self>,
                ) -> ::irkind::Result<#private::Interned<'c, Self>> {
                    match #build(ctx, params, #[inline(always)] |params: #params| #private::intern::<Self>(ctx, params).map(#name)) {
                        ::core::result::Result::Ok(#name(value)) => ::core::result::Result::Ok(value),
                        ::core::result::Result::Err(error) => ::core::result::Result::Err(#private::builder_error::<Self>(ctx, error)),
                    }
                }
            }
        });
        let fold = options.fold.iter().map(|fold| {
            quote! {
                fn fold<'c>(
                    ctx: &'c ::irkind::Context,
                    params: #private::Params<'_, Self>,
                ) -> ::irkind::Result<::irkind::AnyHandle<'c>> {
                    #fold(ctx, params).map(::core::convert::Into::into)
                }
            }
        });
        let ((body, with_body), (text, style), with_alias) = (self.recursive()?, self.text()?, self.with_alias()?);
        let labels = self.params().map(Field::label);
        let items = quote! {
            #[doc = #doc]
            #[derive(Clone, Copy)]
            #vis struct #params_name<#declared> { #(#members),* }
            #param
            #stored
            impl #private::Kind for #this { #(#verify)* #(#build)* #(#fold)* }
            #text
            #body
        };
        Ok((items, quote!(.with_values::<Self>(#private::Style::#style, &[#(#labels),*]) #with_body #with_alias)))
    }

    fn stored(&self, part: &TokenStream, at: impl Fn(&Lifetime) -> TokenStream) -> TokenStream {
        let (name, ty) = (self.name, at(&lifetime("'a")));
        quote! {
            impl ::irkind::__private::Stored<::irkind::__private::#part> for #name<'static> {
                type At<'a> = #ty;

                #[inline]
                fn copy<'b>(
                    value: <Self as ::irkind::__private::Stored<::irkind::__private::#part>>::At<'_>,
                    to: &::irkind::Copier<'b>,
                ) -> ::irkind::Result<<Self as ::irkind::__private::Stored<::irkind::__private::#part>>::At<'b>> {
                    ::irkind::Param::copy(value, to)
                }

                #[inline]
                fn shorten<'short, 'long: 'short>(
                    value: <Self as ::irkind::__private::Stored<::irkind::__private::#part>>::At<'long>,
                ) -> <Self as ::irkind::__private::Stored<::irkind::__private::#part>>::At<'short> {
                    value
                }
            }
        }
    }

    fn recursive(&self) -> Result<(TokenStream, TokenStream)> {
        let (name, private) = (self.name, quote!(::irkind::__private));
        let Some(body) = self.body() else {
            self.options.forbid(&["verify_body"], "this option is for a kind with a `#[body]`")?;
            return Ok(Default::default());
        };
        if let Some(second) = self.fields.iter().filter_map(|field| field.body.as_ref()).nth(1) {
            return Err(Error::new_spanned(second, "a kind has at most one body; make it a tuple or a struct"));
        }
        if let Some(default) = &body.default {
            return Err(Error::new_spanned(default, "a body has no default: it is absent until it is set"));
        }
        let stored = self.stored(&quote!(BodyPart), |at| with_lifetime(&body.ty, &self.c, at));
        let (label, verify) = (body.label(), self.options.verify_body.iter());
        let items = quote! {
            #stored
            impl #private::Recursive for #name<'static> {
                #(fn verify_body(value: #private::Interned<'_, Self>, body: #private::Body<'_, Self>) -> ::irkind::Result<()> {
                    #verify(#name(value), body)
                })*
            }
        };
        Ok((items, quote!(.with_body::<Self>(#label))))
    }
}
