//! The methods that users call on a kind: constructors and accessors.

use super::Kind;
use crate::{
    fields::Field,
    syntax::{lifetime, with_lifetime},
};
use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::{Error, Ident, Result, Type};

const TAKEN: [&str; 8] =
    ["get", "try_get", "get_with", "try_get_with", "from_params", "from_canonical", "params", "with_params"];

/// It is one attribute and not three lines of doc comment, since the compiler spends time on each.
const ERRORS: &str = "\n # Errors\n If the kind refuses them, or one of them is of another context.";

impl Kind<'_> {
    pub(super) fn methods(&self) -> Result<TokenStream> {
        if let Some(field) = self.fields.iter().find(|field| TAKEN.contains(&&*field.label())) {
            return Err(Error::new_spanned(&field.name, "every kind has a method of this name; rename the parameter"));
        }
        let Self { name, vis, c, .. } = self;
        let (own, any) = (self.params_type(c), self.params_type(&lifetime("'_")));
        // New parameters need not outlive the call, so they get a shorter lifetime than the context's.
        let short_lived = self.params_lifetime().map(|_| lifetime("'edit"));
        let (edited, outlived) = (self.params_type(&lifetime("'edit")), short_lived.iter());
        let has_defaults = self.params().any(|field| field.default.is_some());
        let short = (!self.options.has("custom_get")).then(|| self.constructors(false));
        let full = has_defaults.then(|| self.constructors(true));
        let accessors = self.params().map(|field @ Field { name, ty, .. }| {
            let docs = field.docs();
            quote!(#docs #[inline] #vis fn #name(self) -> #ty { self.params().#name })
        });
        let [ctx, given] = ["ctx", "params"].map(|name| Ident::new(name, Span::mixed_site()));
        let (lookup, locals, params) = (self.lookup(&ctx, &given), self.locals(), self.named_locals());
        let canonical = self.options.build.is_some().then(|| {
            let intern = self.intern(&ctx, &given);
            quote! {
                /// `from_params` for parameters that the builder would leave as they are. Only the verifier runs.
                #[inline(always)]
                fn from_canonical(#ctx: &#c ::irkind::Context, #given: #any) -> ::irkind::Result<Self> {
                    #intern
                }
            }
        });
        let (body, cached) = (self.body().map(|body| self.body_methods(body)), self.cached_accessors());
        Ok(quote! {
            #[automatically_derived]
            #[allow(dead_code, clippy::too_many_arguments, clippy::len_without_is_empty, clippy::wrong_self_convention)]
            impl<#c> #name<#c> {
                #short
                #full

                /// The value with these parameters.
                #[doc = #ERRORS]
                #[inline(always)]
                #vis fn from_params(#ctx: &#c ::irkind::Context, #given: #any) -> ::irkind::Result<Self> {
                    #lookup
                }

                #canonical

                /// All its parameters.
                #[inline]
                #vis fn params(self) -> #own {
                    let #locals = __Kind::params_of(self.0);
                    #params
                }

                /// A value like this one, with the parameters that `edit` changes.
                #[doc = #ERRORS]
                #[inline]
                #vis fn with_params<#short_lived>(self, edit: impl ::core::ops::FnOnce(&mut #edited)) -> ::irkind::Result<Self>
                where
                    #(#c: #outlived)*
                {
                    let mut params = self.params();
                    edit(&mut params);
                    #name::from_params(self.0.handle().context(), params)
                }

                #(#accessors)*
                #cached
                #body
            }
        })
    }

    /// Finds or makes the value with exactly these parameters. It uses `match`, as a `map` would be compiled anew for
    /// each kind.
    fn intern(&self, ctx: &Ident, given: &Ident) -> TokenStream {
        let (name, tuple) = (self.name, self.tuple(|Field { name, .. }| quote!(#given.#name)));
        quote! {
            match __KIND.intern(#ctx, #tuple) {
                ::core::result::Result::Ok(__value) => ::core::result::Result::Ok(#name(__value)),
                ::core::result::Result::Err(__error) => ::core::result::Result::Err(__error),
            }
        }
    }

    /// The body of `from_params`.
    fn lookup(&self, ctx: &Ident, given: &Ident) -> TokenStream {
        let (ok, err) = (quote!(::core::result::Result::Ok), quote!(::core::result::Result::Err));
        let (intern, any) = (self.intern(ctx, given), self.params_type(&lifetime("'_")));
        let Some(build) = &self.options.build else { return intern };
        quote! {
            match #build(#ctx, #given, #[inline(always)] |#given: #any| #intern) {
                #ok(__value) => #ok(__value),
                #err(__error) => #err(__KIND.erase().blame(#ctx, __error)),
            }
        }
    }

    /// `get` and `try_get`, or with `full` the pair that also takes the parameters with a default.
    fn constructors(&self, full: bool) -> TokenStream {
        let Self { name: kind, vis, c, params_name, .. } = self;
        let ctx = Ident::new("ctx", Span::mixed_site());
        let (mut arguments, mut names, mut members, mut generics) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for field @ Field { name, .. } in self.params() {
            if let Some(default) = field.default_in(&ctx).filter(|_| !full) {
                members.push(quote!(#name: #default));
                continue;
            }
            // Each argument has a lifetime of its own. With a shared one, an `impl Into<Type<'c>>` that the caller
            // passes on would force the other arguments to last for `'c` too.
            let own = lifetime(&format!("'a{}", generics.len()));
            let ty = with_lifetime(&field.ty, c, &own);
            generics.extend(self.borrows(field).then_some(own));
            // References coerce and plain values are inferred. Only what is left needs `Into`.
            if self.borrows(field) && matches!(field.ty, Type::Path(_)) {
                arguments.push(quote!(#name: impl ::core::convert::Into<#ty>));
                members.push(quote!(#name: #name.into()));
            } else {
                arguments.push(quote!(#name: #ty));
                members.push(quote!(#name));
            }
            names.push(name);
        }
        let suffix = if full { "_with" } else { "" };
        let (get, try_get) = (format_ident!("get{suffix}"), format_ident!("try_get{suffix}"));
        let what = match (full, names.len() == members.len()) {
            (true, _) => " The value with these parameters, those that have a default included.",
            (false, true) => " The value with these parameters.",
            (false, false) => " The value with these parameters, and defaults for the rest.",
        };
        let panics = format!("\n # Panics\n Where [`{try_get}`](Self::{try_get}) fails.");
        quote! {
            #[doc = #what]
            #[doc = #panics]
            #[inline]
            #[track_caller]
            #vis fn #get<#(#generics),*>(#ctx: &#c ::irkind::Context, #(#arguments),*) -> Self {
                match #kind::#try_get(#ctx, #(#names),*) {
                    ::core::result::Result::Ok(__value) => __value,
                    ::core::result::Result::Err(__error) => ::irkind::__private::fail(__error),
                }
            }

            #[doc = #what]
            #[doc = #ERRORS]
            #[inline]
            #vis fn #try_get<#(#generics),*>(#ctx: &#c ::irkind::Context, #(#arguments),*) -> ::irkind::Result<Self> {
                #kind::from_params(#ctx, #params_name { #(#members),* })
            }
        }
    }

    fn body_methods(&self, body: &Field) -> TokenStream {
        let (Self { vis, c, .. }, Field { name, ty, .. }) = (self, body);
        let (set, stage, docs) = (format_ident!("set_{}", name), format_ident!("stage_{}", name), body.docs());
        let any = with_lifetime(ty, c, &lifetime("'_"));
        quote! {
            #docs
            ///
            /// It is `None` until it is set.
            #vis fn #name(self) -> ::core::option::Option<#ty> {
                ::irkind::__private::body(self.0.handle().erase()).map(|body| __BODY.params(body).0)
            }

            /// Sets the body. Setting the same one again succeeds.
            ///
            /// # Errors
            /// If it has another body, the kind refuses this one, or part of it is of another context.
            #vis fn #set(self, body: #any) -> ::irkind::Result<()> {
                ::irkind::__private::set_body(self.0.handle().erase(), __BODY.build(self.0.handle().context(), (body,))?)
            }

            /// For a hand-written parser: has the body set if the whole parse succeeds. The parse itself sees it at once.
            ///
            /// # Errors
            /// If it could not be set now.
            #vis fn #stage(
                self,
                parser: &mut ::irkind::Parser<#c>,
                body: #any,
            ) -> ::core::result::Result<(), ::irkind::ParseError> {
                parser.stage_body(self.0.handle().erase(), __BODY.build(parser.context(), (body,))?)
            }
        }
    }
}
