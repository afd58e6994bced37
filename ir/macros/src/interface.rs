//! `#[attr_interface]` and `#[type_interface]`: a trait, its table, and the value that pairs a handle with it.

use crate::{
    guard::{self, Guards},
    handle::Handle,
    repair,
    syntax::{check_unit, docs, extend, find, key, lifetime, only_lifetime, required, substitute, unknown},
};
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::{
    Error, FnArg, Ident, Item, ItemTrait, Lifetime, Pat, Path, ReceiverKind, Result, Safety, Signature, TraitItem,
    parse::Parser, parse_quote,
};

pub fn expand(root: &TokenStream, args: TokenStream, item: &mut Item) -> Result<TokenStream> {
    let (mut name, mut supers, mut inlined) = (None, Vec::<Path>::new(), Vec::new());
    syn::meta::parser(|meta| match meta.path.get_ident() {
        _ if key(&meta) == "extends" => extend(&mut supers, &meta),
        _ if key(&meta) == "inline_for" && matches!(item, Item::Trait(_)) => extend(&mut inlined, &meta),
        Some(ident) if name.is_none() && matches!(item, Item::Trait(_)) => {
            name = Some(ident.clone());
            Ok(())
        }
        _ => Err(unknown(&meta, "`extends`, or on a trait `inline_for`")),
    })
    .parse2(args)?;

    let (private, mut guards) = (quote!(::irkind::__private), Guards::default());
    supers.iter_mut().try_for_each(|path| guards.add(path))?;
    let (name, vis, docs, table) = match item {
        Item::Trait(item) => {
            let name = required(name, "NameOfTheValueType")?;
            let (docs, more) =
                (docs(&item.attrs, "An interface."), format!("Kinds implement it through [`{}`].", item.ident));
            let table = with_methods(root, &name, &inlined, item)?;
            (name, &item.vis, quote!(#docs #[doc = ""] #[doc = #more]), table)
        }
        Item::Struct(item) => {
            check_unit(item).and(only_lifetime(&item.generics))?;
            let items = repair::needless_derives(&item.ident, &mut item.attrs, repair::HANDLE_TRAITS);
            let (name, attrs) = (&item.ident, &item.attrs);
            let table = Table { items, fields: quote!(), bound: quote!(), provider: quote!(()), entries: quote!() };
            (name.clone(), &item.vis, quote!(#(#attrs)*), table)
        }
        _ => {
            return Err(Error::new(
                Span::call_site(),
                "an interface is a trait, or a unit struct if it has no methods",
            ));
        }
    };
    let Table { items, fields, bound, provider, entries } = table;
    let this = quote!(#name<'static>);
    let test = quote!(#private::implementor::<#this>(handle).map(|(handle, table)| Self(handle, table)));
    let handle = Handle {
        name: &name,
        root: root.clone(),
        target: None,
        deref: quote!(&self.0),
        test,
        constants: quote!(),
        order: None,
    }
    .implement();
    // This hides the mark of any trait of the same name that a glob imports.
    let mark = guard::mark(vis, &name, "accept");
    let impls = guards.around(quote! {
        const _: () = {
            #[allow(clippy::type_complexity)]
            #vis struct __Table { #fields }

            impl #private::Interface for #this {
                type Table = __Table;
                const EXTENDS_NO_CYCLE: () = { #(<#supers<'static> as #private::Interface>::EXTENDS_NO_CYCLE;)* };

                #[inline]
                fn slot() -> &'static #private::Slot<Self, #private::InterfaceInfo> {
                    static SLOT: #private::Slot<#this, #private::InterfaceInfo> = #private::Slot::new();
                    &SLOT
                }

                fn extends() -> ::std::vec::Vec<&'static #private::InterfaceInfo> {
                    ::std::vec![#(#private::InterfaceInfo::of::<#supers<'static>>()),*]
                }
            }

            impl #this {
                #[doc(hidden)]
                pub fn __model<__H: ::irkind::AsHandle<'static, Root = #root>, __Via: 'static>() -> #private::Model #bound {
                    #private::Model::new::<Self, #provider>(const { &__Table { #entries } })
                }
            }

            <#this as #private::Interface>::EXTENDS_NO_CYCLE
        };

        impl ::irkind::handle::Identified for #this {
            fn identify() -> ::irkind::TypeId {
                #private::InterfaceInfo::of::<Self>().id()
            }
        }

        impl #private::Extends<#this> for #name<'_> {}
        #(
            impl #private::Extends<#supers<'static>> for #name<'_> {}

            impl<'c> ::core::convert::From<#name<'c>> for #supers<'c> {
                fn from(value: #name<'c>) -> Self {
                    #private::receiver(value.0)
                }
            }
        )*
    });
    Ok(quote! {
        #docs
        #vis struct #name<'c>(::irkind::Handle<'c, #root>, #[allow(dead_code)] &'static <#this as #private::Interface>::Table);
        #handle
        #items
        #mark
        #impls
    })
}

/// A descendant of an abstract kind may have a nearer model than that kind's.
const ONLY_CONCRETE: &str = "`inline_for` takes no abstract kind";

/// The parts of an interface that depend on its methods.
struct Table {
    items: TokenStream,
    fields: TokenStream,
    /// What the handle type `__H` of a model must implement.
    bound: TokenStream,
    /// The type that tells one model from another.
    provider: TokenStream,
    entries: TokenStream,
}

fn with_methods(root: &TokenStream, name: &Ident, inlined: &[Path], item: &ItemTrait) -> Result<Table> {
    let (private, declared) = (quote!(::irkind::__private), only_lifetime(&item.generics)?);
    let c = declared.clone().unwrap_or_else(|| lifetime("'c"));
    let (vis, trait_name, handle) = (&item.vis, &item.ident, quote!(::irkind::Handle<#c, #root>));
    let at = |at: &Lifetime| declared.as_ref().map(|_| quote!(#at,));
    let (own, any) = (at(&c), at(&lifetime("'__any")));
    let bound = quote!(where for<'__any> __H::At<'__any>: #trait_name<#any __Via>);

    let [mut fields, mut entries, mut methods, mut forwards] = std::array::from_fn(|_| quote!());
    for member in &item.items {
        let TraitItem::Fn(method) = member else {
            return Err(Error::new_spanned(member, "an interface has only methods"));
        };
        if let Some(cfg) = method.attrs.iter().find(|attr| attr.path().is_ident("cfg")) {
            return Err(Error::new_spanned(cfg, "a `cfg` goes on the whole interface"));
        }
        let (by_reference, names, types) = arguments(&method.sig)?;
        let Signature { ident, generics, output, .. } = &method.sig;
        let (lifetimes, docs) =
            (generics.params.iter().collect::<Vec<_>>(), docs(&method.attrs, "A method of the interface."));
        fields.extend(quote!(#ident: for<#c, #(#lifetimes),*> fn(#handle, #(#types),*) #output,));
        entries.extend(quote! {
            #ident: {
                fn call<#c, #(#lifetimes,)* __H: ::irkind::AsHandle<'static, Root = #root>, __Via>(
                    __handle: #handle,
                    #(#names: #types),*
                ) #output #bound {
                    <__H::At<#c> as #trait_name<#own __Via>>::#ident(#by_reference #private::receiver(__handle), #(#names),*)
                }
                call::<__H, __Via>
            },
        });
        // A kind's own model always wins, so calling it directly gives what the table would.
        let direct_calls = inlined.iter().map(|kind| {
            quote! {
                const { ::core::assert!(!<#kind<'static> as #private::Declared>::IS_ABSTRACT, #ONLY_CONCRETE) };
                if let ::core::option::Option::Some(__kind) = self.0.dyn_cast::<#kind<#c>>() {
                    return <#kind<#c> as #trait_name<#own ::irkind::hierarchy::Owner>>::#ident(#by_reference __kind, #(#names),*);
                }
            }
        });
        methods.extend(quote! {
            #docs
            #[inline]
            #vis fn #ident #generics(self, #(#names: #types),*) #output {
                #(#direct_calls)*
                (self.1.#ident)(self.0, #(#names),*)
            }
        });
        forwards.extend(quote! {
            fn #ident #generics(#by_reference self, #(#names: #types),*) #output {
                let __value: #name<#c> = #private::receiver(::irkind::AsHandle::as_handle(self.clone()));
                #name::#ident(__value, #(#names),*)
            }
        });
    }

    let for_owner = |ident: &Ident, _| (ident == "Via").then(|| quote!(::irkind::hierarchy::Owner));
    let supertraits = substitute(item.supertraits.to_token_stream(), &mut { for_owner });
    let mut extended = item.clone();
    extended.generics.params.push(parse_quote!(Via = ::irkind::hierarchy::Owner));
    extended.supertraits.push(parse_quote!(#private::Registered<#name<'static>, Via>));
    extended.supertraits.push(match &declared {
        Some(c) => parse_quote!(::irkind::AsHandle<#c, Root = #root>),
        None => parse_quote!(::core::marker::Copy),
    });
    let mark = guard::mark(vis, trait_name, "refuse_trait");
    let items = quote! {
        #extended
        #mark

        #[allow(dead_code, clippy::wrong_self_convention)]
        impl<#c> #name<#c> { #methods }

        #[diagnostic::do_not_recommend]
        impl<#c, __V> #trait_name<#own> for __V
        where
            __V: ::irkind::AsHandle<#c, Root = #root> + #private::Extends<#name<'static>> + #supertraits,
        { #forwards }
    };
    Ok(Table { items, fields, bound, provider: quote!((__H, __Via)), entries })
}

/// The `&` of the receiver, and the names and types of the other arguments.
fn arguments(signature: &Signature) -> Result<(Option<TokenStream>, Vec<Ident>, Vec<&syn::Type>)> {
    let by_reference = match signature.receiver().map(|receiver| &receiver.kind) {
        Some(ReceiverKind::Value) => None,
        Some(ReceiverKind::Reference(_, _, None)) => Some(quote!(&)),
        _ => return Err(Error::new_spanned(&signature.ident, "an interface's method takes `self` or `&self`")),
    };
    let typed =
        signature.inputs.iter().filter_map(|input| if let FnArg::Typed(typed) = input { Some(typed) } else { None });
    let name = |(index, typed): (usize, &syn::PatType)| match &*typed.pat {
        Pat::Ident(pattern) => pattern.ident.clone(),
        _ => format_ident!("argument{index}"),
    };
    let (names, types): (Vec<_>, Vec<_>) =
        (typed.clone().enumerate().map(name).collect(), typed.map(|typed| &*typed.ty).collect());

    let (generics, output) = (&signature.generics, &signature.output);
    let all_types = quote!(#(#types)* #output);
    let is_plain = generics.params.len() == generics.lifetimes().filter(|param| param.bounds.is_empty()).count()
        && generics.where_clause.is_none()
        && signature.asyncness.is_none()
        && matches!(signature.safety, Safety::Default);
    if !is_plain || find(&all_types, "impl").is_some() {
        let message = "an interface's method is called through a table, so it cannot be generic, `async` or `unsafe`";
        return Err(Error::new_spanned(&signature.ident, message));
    }
    if let Some(found) = find(&all_types, "Self") {
        return Err(Error::new_spanned(
            found,
            "the caller does not know the kind; use a root or the interface's value type",
        ));
    }
    Ok((by_reference, names, types))
}
