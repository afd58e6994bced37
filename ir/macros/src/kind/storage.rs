//! A kind's struct of parameters, and the fields of the `static` that describes the kind to `irkind`.

use super::{Kind, options::Function};
use crate::{fields::Field, handle, syntax::lifetime};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Result};

/// What a kind with values adds to its `static`.
#[derive(Default)]
pub(super) struct Values {
    /// Fields of its `Declaration`, each followed by a comma.
    pub declaration: TokenStream,
    /// Fields of its `Functions`, likewise.
    pub functions: TokenStream,
    /// The items that those fields name.
    pub items: TokenStream,
}

impl Kind<'_> {
    /// The types of the parameters and of the cached fields, with each field's type as `spell` writes it.
    pub(super) fn stored_types(&self, spell: impl Fn(&Field) -> TokenStream) -> TokenStream {
        let (params, cached) = (self.tuple(spell), self.cached_type());
        quote!(#params, #cached)
    }

    pub(super) fn params_struct(&self) -> TokenStream {
        let (Self { name, vis, params_name, .. }, declared) = (self, self.params_lifetime());
        let (doc, label) = (format!("The parameters of [`{name}`]."), params_name.to_string());
        let members = self.params().map(|field @ Field { name, ty, .. }| {
            let docs = field.docs();
            quote!(#docs pub #name: #ty)
        });
        let (labels, values) = (self.params().map(Field::label), self.tuple(|Field { name, .. }| quote!(self.#name)));
        let debugs =
            self.params().map(|Field { name, .. }| quote!((&::irkind::__private::Probe(&self.#name)).own_debug()));
        let import = self.params().next().map(|_| {
            quote!(
                use ::irkind::__private::OwnDebug as _;
            )
        });
        let (checked, copy) = (self.tuple(Field::checked_type), handle::copy(&self.params_type(&lifetime("'_"))));
        quote! {
            #[doc = #doc]
            #vis struct #params_name<#declared> { #(#members),* }
            #copy

            impl<#declared> ::core::fmt::Debug for #params_name<#declared> {
                #[inline]
                #[allow(clippy::type_complexity, clippy::let_unit_value, clippy::needless_borrow)]
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    let values: #checked = #values;
                    #import
                    ::irkind::__private::debug_params(f, #label, &[#((#labels, #debugs)),*], values)
                }
            }
        }
    }

    /// The fields of its `Declaration` that an abstract kind may have too.
    pub(super) fn relations(&self, root: &TokenStream) -> TokenStream {
        let (Self { name, options, .. }, some) = (self, quote!(::core::option::Option::Some));
        let (supertype, interfaces) = (options.supertype.iter(), &options.implements);
        let (spelled, dispatch) = (options.spelled.iter(), options.dispatch.iter());
        quote! {
            models: &[#(<#interfaces<'static>>::__model::<#name<'static>, ::irkind::hierarchy::Owner>),*],
            #(supertype: #some(::irkind::__private::supertype::<#root, #supertype<'static>>),)*
            #(spelled: #some(#spelled),)*
            #(dispatch: #some(|parser| #dispatch(parser).map(::irkind::Handle::<#root>::erase)),)*
        }
    }

    pub(super) fn values(&self) -> Result<Values> {
        let (Self { name, options, .. }, some) = (self, quote!(::core::option::Option::Some));
        let (locals, params, labels) = (self.locals(), self.named_locals(), self.params().map(Field::label));
        let mut values = Values { declaration: quote!(params: &[#(#labels),*],), ..Values::default() };
        let (fold, any) = (options.fold.iter(), self.params_type(&lifetime("'_")));
        let verify = options.verify.iter().map(|verify| match verify {
            Function::Named(path) => quote!(#path),
            // The type tells the compiler those of the closure's arguments.
            Function::Closure(closure) => {
                quote!(({ let __verify: fn(&::irkind::Context, #any) -> ::irkind::Result<()> = #closure; __verify }))
            }
        });
        let build = options.build.as_ref().map(|_| {
            quote!(build: #some(|__ctx, #locals| #name::from_params(__ctx, #params).map(::core::convert::Into::into)),)
        });
        values.functions = quote! {
            #(verify: #some(|__kind, #locals| #verify(__kind.context(), #params)),)*
            #(fold: #some(|__ctx, #locals| #fold(__ctx, #params).map(::core::convert::Into::into)),)*
            #build
        };
        let content = options.content.iter();
        values.declaration.extend(quote!(#(content: #some(|__value, __out| #content(__value.cast(), __out)),)*));
        let reflect = options.reflect.iter();
        values.declaration.extend(quote!(#(reflect: #some(|__value, __out| __out.extend(#reflect(__value.cast()))),)*));
        self.add_defaults(&mut values);
        self.add_body(&mut values)?;
        let ((text, style), alias) = (self.text()?, self.with_alias()?);
        values.items.extend(text);
        values
            .declaration
            .extend(quote!(text: #some((__print, __parse)), style: ::irkind::__private::Style::#style, #alias));
        Ok(values)
    }

    /// Has reflection fill in the parameters that it is not given.
    fn add_defaults(&self, values: &mut Values) {
        let (c, some) = (&self.c, quote!(::core::option::Option::Some));
        let arm = |(index, field): (usize, &Field)| {
            let (param, default) = (field.as_param(), field.default_in(quote!(__ctx))?);
            Some(quote!(#index => #some(#param::to_data(#default)),))
        };
        let arms: TokenStream = self.params().enumerate().filter_map(arm).collect();
        if !arms.is_empty() {
            values.declaration.extend(quote!(default: #some(__default),));
            values.items.extend(quote! {
                fn __default<#c>(
                    __ctx: &#c ::irkind::Context,
                    __index: ::core::primitive::usize,
                ) -> ::core::option::Option<::irkind::Data<#c>> {
                    match __index { #arms _ => ::core::option::Option::None }
                }
            });
        }
    }

    fn add_body(&self, values: &mut Values) -> Result<()> {
        let Some(body) = self.body() else {
            return self.options.forbid(&["verify_body"], "this option is for a kind with a `#[body]`");
        };
        if let Some(second) = self.fields.iter().filter_map(|field| field.body.as_ref()).nth(1) {
            return Err(Error::new_spanned(second, "a kind has at most one body; make it a tuple or a struct"));
        }
        if let Some(default) = &body.default {
            return Err(Error::new_spanned(default, "a body has no default: it is absent until it is set"));
        }
        let (name, label, ty) = (self.name, body.label(), body.checked(body.erased_type(&self.c)));
        let (private, some) = (quote!(::irkind::__private), quote!(::core::option::Option::Some));
        let verify = match &self.options.verify_body {
            Some(verify) => {
                quote!(#some(|__value, __body| #verify(#name(__KIND.own(__value)), __BODY.params(__body).0)))
            }
            None => quote!(::core::option::Option::None),
        };
        values.declaration.extend(quote! {
            body: #some(#private::BodyDeclaration {
                kind: __BODY.erase(),
                cell: |__value| &__KIND.own::<::irkind::handle::AnyRoot>(__value).cached().0,
                verify: #verify,
            }),
        });
        values.items.extend(quote! {
            type __Body = #private::Kind<(#ty,)>;
            static __BODY: __Body =
                __Body::new(#private::Declaration::for_body(__KIND.erase(), &[#label]), #private::Functions::NONE, __Body::proof());
        });
        Ok(())
    }
}
