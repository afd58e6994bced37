//! `#[attr_def]` and `#[type_def]`: one declaration, on either root.

mod methods;
mod options;
mod storage;
mod text;

use crate::{
    fields::{self, Field},
    flags,
    handle::Handle,
    syntax::{check_attributes, check_unit, check_word, docs, find, lifetime, only_lifetime, required},
};
use options::Options;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Error, Ident, Item, ItemEnum, ItemStruct, Lifetime, Member, Result, Visibility, parse_quote};

/// A kind that has values.
struct Kind<'i> {
    name: &'i Ident,
    vis: &'i Visibility,
    /// The declared lifetime, or `'c`.
    c: Lifetime,
    options: &'i Options,
    /// The parameters and the body.
    fields: Vec<Field>,
    params_name: Ident,
}

impl Kind<'_> {
    fn params(&self) -> impl Iterator<Item = &Field> + Clone {
        self.fields.iter().filter(|field| field.body.is_none())
    }

    fn body(&self) -> Option<&Field> {
        self.fields.iter().find(|field| field.body.is_some())
    }

    fn borrows(&self, field: &Field) -> bool {
        find(&field.ty, &self.c.to_string()).is_some()
    }

    fn params_lifetime(&self) -> Option<&Lifetime> {
        self.params().any(|field| self.borrows(field)).then_some(&self.c)
    }

    /// The struct of the parameters, at a lifetime.
    fn params_type(&self, at: &Lifetime) -> TokenStream {
        let (name, at) = (&self.params_name, self.params_lifetime().map(|_| at));
        quote!(#name<#at>)
    }
}

/// `suffix` ends the name of the kind that an enum declares.
pub fn expand(root: &TokenStream, suffix: &str, args: TokenStream, item: &Item) -> Result<TokenStream> {
    let options = Options::read(args)?;
    if !(options.has("flags") && matches!(item, Item::Enum(_))) {
        options.forbid(&["flags", "separator", "quoted", "every_keyword"], "this option is for an enum of `flags`")?;
    }
    match item {
        Item::Struct(item) => declare(root, &options, item),
        Item::Enum(item) => {
            let ItemEnum { attrs, vis, ident: value, generics, .. } = item;
            let is_plain = item.variants.iter().all(|variant| variant.fields.is_empty());
            let more = is_plain.then(|| quote!(PartialEq, Eq, Hash, Debug));
            let param = if options.has("flags") {
                flags::declare(item, &options.flags)?
            } else {
                quote!(#[derive(Clone, Copy, ::irkind::Param, #more)] #item)
            };
            let (name, docs) = (format_ident!("{value}{suffix}"), docs(attrs, &format!("Holds a `{value}`.")));
            let kind = declare(root, &options, &parse_quote!(#docs #vis struct #name #generics(#value #generics);))?;
            Ok(quote!(#param #kind))
        }
        _ => Err(Error::new(proc_macro2::Span::call_site(), "a kind is declared by a struct or an enum")),
    }
}

fn declare(root: &TokenStream, options: &Options, item: &ItemStruct) -> Result<TokenStream> {
    let ItemStruct { attrs, vis, ident: name, .. } = item;
    let dialect = required(options.dialect.as_ref(), "dialect = Dialect")?;
    let mnemonic = required(options.mnemonic.as_ref(), "mnemonic = \"name\"")?;
    check_word(mnemonic)?;
    options.spelled.iter().try_for_each(check_word)?;
    let c = only_lifetime(&item.generics)?.unwrap_or_else(|| lifetime("'c"));
    let (private, this) = (quote!(::irkind::__private), quote!(#name<'static>));

    let mut constants = quote!();
    let (inner, deref, test, items, with_values) = if options.has("abstract") {
        options.forbid(&options::FOR_VALUES, "an abstract kind has no values, so this option does not apply")?;
        check_unit(item)?;
        let items = quote! {
            impl #private::Abstract for #this {
                type Handle<#c> = #name<#c>;

                #[inline]
                fn of_descendant(handle: ::irkind::Handle<'_, #root>) -> #name<'_> {
                    #name(handle)
                }
            }
        };
        (
            quote!(::irkind::Handle<#c, #root>),
            quote!(&self.0),
            quote!(#private::descendant::<#this>(handle)),
            items,
            quote!(),
        )
    } else {
        item.fields.iter().try_for_each(|field| check_attributes(&field.attrs, &["default", "text", "body"]))?;
        let mut fields = fields::parse(name, &item.fields, &options.text)?;
        fields.iter_mut().for_each(|field| field.member = Member::Named(field.name.clone()));
        let kind = Kind { name, vis, c: c.clone(), options, fields, params_name: format_ident!("{name}Params") };
        let (methods, (storage, with_values)) = (kind.methods()?, kind.storage()?);
        constants = kind.text_constants();
        let (test, check) = (quote!(#private::Interned::new(handle)), fields::type_check(name, &c, &kind.fields));
        (
            quote!(#private::Interned<#c, #this>),
            quote!(self.0.handle()),
            test,
            quote!(#check #storage #methods),
            with_values,
        )
    };
    let handle =
        Handle { name, root: root.clone(), target: None, deref, test: quote!(#test.map(Self)), constants }.implement();
    let (supertype, interfaces) = (options.supertype.iter(), &options.implements);
    let (spelled, dispatch) = (options.spelled.iter(), options.dispatch.iter());
    let widened = options.supertype.iter();
    let slot = quote!(#private::Slot<#this, ::std::sync::Arc<#private::Definition>>);

    Ok(quote! {
        #(#attrs)*
        #[derive(Clone, Copy)]
        #vis struct #name<#c>(#inner);
        #handle
        #items

        impl #private::Declared for #this {
            type Root = #root;

            #[inline]
            fn slot() -> &'static #slot {
                static SLOT: #slot = #private::Slot::new();
                &SLOT
            }

            fn declare() -> #private::Declaration {
                #private::Declaration::new::<Self, #dialect>(#mnemonic)
                    #with_values
                    #(.with_spelling(#spelled))*
                    #(.with_dispatch(|parser| #dispatch(parser).map(::irkind::Handle::<#root>::erase)))*
                    #(.with_supertype::<Self, #supertype<'static>>())*
                    #(.with_model(<#interfaces<'static>>::__model::<Self, ::irkind::Owner>()))*
            }
        }

        impl ::irkind::Identified for #this {
            fn identify() -> ::irkind::TypeId {
                #private::kind_id::<Self>()
            }
        }

        #(impl #private::Registered<#interfaces<'static>, ::irkind::Owner> for #name<'_> {})*

        #(impl<#c> ::core::convert::From<#name<#c>> for #widened<#c> {
            #[inline]
            fn from(value: #name<#c>) -> Self {
                <#widened<'static> as #private::Abstract>::of_descendant(::irkind::AsHandle::as_handle(value))
            }
        })*

        #(impl<#c> ::core::convert::From<#name<#c>> for #interfaces<#c> {
            #[inline]
            fn from(value: #name<#c>) -> Self {
                #private::receiver(::irkind::AsHandle::as_handle(value))
            }
        })*
    })
}
