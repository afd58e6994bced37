//! What every handle type implements, and `#[view]`, which needs nothing more.

use crate::{
    repair,
    syntax::{check_unit, key, only_lifetime, required, set, substitute, unknown},
};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Ident, ItemStruct, Path, Result, Token, parse::ParseStream, parse::Parser};

/// A handle type `name<'c>`. The expressions may use `'c`.
pub struct Handle<'n> {
    pub name: &'n Ident,
    pub root: TokenStream,
    /// What it dereferences to, if not to its root.
    pub target: Option<TokenStream>,
    /// A reference to that, from `self`.
    pub deref: TokenStream,
    /// An `Option<Self>`, from `handle`.
    pub test: TokenStream,
    /// The order of `self` and `other`, if there is a faster way than to compare what they dereference to.
    pub order: Option<TokenStream>,
    /// The constants of `AsHandle` that differ from their defaults.
    pub constants: TokenStream,
}

impl Handle<'_> {
    pub fn implement(self) -> TokenStream {
        let Self { name, root, target, deref, test, order, constants } = self;
        let (label, base) = (name.to_string(), quote!(::irkind::Handle<'c, #root>));
        let as_handle = if target.is_some() { quote!(::irkind::AsHandle::as_handle(*#deref)) } else { quote!(*#deref) };
        let of_value = substitute(as_handle.clone(), &mut |ident, _| (ident == "self").then(|| quote!(value)));
        let target = target.unwrap_or_else(|| base.clone());
        let order = order.unwrap_or_else(|| quote!(<#target as ::core::cmp::Ord>::cmp(#deref, other)));
        let source = quote!(__F: ::irkind::AsHandle<'c, Root: ::irkind::handle::Meets<#root>>);
        let formatter = quote!(f: &mut ::core::fmt::Formatter<'_>);
        // Checking these bodies is much of the time that a kind takes to compile, so each is one plain call.
        let copy = copy(&quote!(#name<'_>));
        quote! {
            #copy

            impl<'c> ::irkind::AsHandle<'c> for #name<'c> {
                type Root = #root;
                type At<'d> = #name<'d>;
                const NAME: &'static str = #label;
                #constants

                #[inline]
                fn as_handle(self) -> #base {
                    #as_handle
                }

                #[inline]
                fn from_handle(handle: ::irkind::AnyHandle<'c>) -> ::core::option::Option<Self> {
                    #test
                }
            }

            impl<'c, #source> ::irkind::casting::Isa<__F> for #name<'c> {
                #[inline]
                fn is_possible(from: &__F) -> bool {
                    ::irkind::__private::is::<Self, __F>(from)
                }
            }

            impl<'c, #source> ::irkind::casting::CastFrom<__F> for #name<'c> {
                #[inline]
                fn try_cast_from(from: __F) -> ::core::result::Result<Self, __F> {
                    ::irkind::__private::try_cast(from)
                }
            }

            impl ::irkind::casting::Castable for #name<'_> {
                #[inline]
                fn fmt_kind(&self, #formatter) -> ::core::fmt::Result {
                    ::irkind::casting::Castable::fmt_kind(#deref, f)
                }
            }

            impl<'c> ::core::ops::Deref for #name<'c> {
                type Target = #target;

                #[inline]
                fn deref(&self) -> &#target {
                    #deref
                }
            }

            impl<'c, __R: ::irkind::__private::Includes<#root>> ::core::convert::From<#name<'c>> for ::irkind::Handle<'c, __R> {
                #[inline]
                fn from(value: #name<'c>) -> Self {
                    __R::widen(#of_value)
                }
            }

            impl ::core::cmp::PartialEq for #name<'_> {
                #[inline]
                fn eq(&self, other: &Self) -> bool {
                    ::irkind::__private::same(*self, *other)
                }
            }

            impl<'c> ::core::cmp::PartialEq<#base> for #name<'c> {
                #[inline]
                fn eq(&self, other: &#base) -> bool {
                    ::irkind::__private::same(*self, *other)
                }
            }

            impl<'c> ::core::cmp::PartialEq<#name<'c>> for #base {
                #[inline]
                fn eq(&self, other: &#name<'c>) -> bool {
                    ::irkind::__private::same(*self, *other)
                }
            }

            impl ::core::cmp::Eq for #name<'_> {}

            ::irkind::__implement_serde!(#name);

            ::irkind::__if_reflect! {
                impl ::core::cmp::PartialOrd for #name<'_> {
                    #[inline]
                    fn partial_cmp(&self, other: &Self) -> ::core::option::Option<::core::cmp::Ordering> {
                        ::core::option::Option::Some(::core::cmp::Ord::cmp(self, other))
                    }
                }

                impl<'c> ::core::cmp::Ord for #name<'c> {
                    #[inline]
                    fn cmp(&self, other: &Self) -> ::core::cmp::Ordering {
                        #order
                    }
                }
            }

            impl ::core::hash::Hash for #name<'_> {
                #[inline]
                fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
                    ::core::hash::Hash::hash(#deref, state)
                }
            }

            impl ::core::fmt::Display for #name<'_> {
                #[inline]
                fn fmt(&self, #formatter) -> ::core::fmt::Result {
                    ::core::fmt::Display::fmt(#deref, f)
                }
            }

            impl ::core::fmt::Debug for #name<'_> {
                #[inline]
                fn fmt(&self, #formatter) -> ::core::fmt::Result {
                    ::core::fmt::Debug::fmt(#deref, f)
                }
            }
        }
    }
}

/// `Clone` and `Copy` for `ty`, which compile faster than their derives.
pub fn copy(ty: &TokenStream) -> TokenStream {
    quote! {
        impl ::core::marker::Copy for #ty {}

        #[automatically_derived]
        impl ::core::clone::Clone for #ty {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }
    }
}

pub fn view(args: TokenStream, item: &mut ItemStruct) -> Result<TokenStream> {
    let read = |input: ParseStream<'_>| {
        let base = Path::parse_mod_style(input)?;
        input.parse::<Option<Token![,]>>()?;
        Ok((base, input.parse()?))
    };
    let ((base, options), mut when) = (read.parse2(args)?, None::<Path>);
    syn::meta::parser(|meta| if key(&meta) == "when" { set(&mut when, &meta) } else { Err(unknown(&meta, "`when`")) })
        .parse2(options)?;
    let when = required(when, "when = function")?;
    check_unit(item).and(only_lifetime(&item.generics))?;

    let derives = repair::needless_derives(&item.ident, &mut item.attrs, repair::HANDLE_TRAITS);
    let ItemStruct { attrs, vis, ident: name, .. } = item;
    let handle = Handle {
        name,
        root: quote!(<#base<'static> as ::irkind::AsHandle<'static>>::Root),
        target: Some(quote!(#base<'c>)),
        deref: quote!(&self.0),
        test: quote!(<#base<'c> as ::irkind::AsHandle>::from_handle(handle).filter(|&base| #when(base)).map(Self)),
        order: None,
        constants: quote!(const CONTINUES: &'static str = <#base<'static> as ::irkind::AsHandle<'static>>::CONTINUES;),
    };
    let handle = handle.implement();
    Ok(quote! {
        #derives
        #(#attrs)*
        #vis struct #name<'c>(#base<'c>);
        #handle
    })
}
