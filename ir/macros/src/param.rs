//! The `impl Param` of a derived parameter.

use crate::{
    fields::{Field, pattern},
    syntax::lifetime,
};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{Ident, Lifetime};

/// A struct, or one variant of an enum.
pub struct Shape {
    pub path: TokenStream,
    pub keyword: Option<String>,
    pub fields: Vec<Field>,
}

/// `impl Param`.
pub fn implement(name: &Ident, declared: Option<&Lifetime>, shapes: &[Shape], schema: &TokenStream) -> TokenStream {
    let c = declared.cloned().unwrap_or_else(|| lifetime("'c"));
    let at = declared.map(|_| lifetime("'__b"));
    let [mut hash, mut same, mut compare, mut visit, mut copy, mut to_data, mut from_data] =
        std::array::from_fn(|_| quote!());
    for (index, Shape { path, keyword, fields }) in shapes.iter().enumerate() {
        let this = pattern(path, fields);
        let (params, labels): (Vec<_>, Vec<_>) = fields.iter().map(|field| (field.as_param(), field.label())).unzip();
        let (members, locals): (Vec<_>, Vec<_>) = fields.iter().map(|field| (&field.member, &field.local)).unzip();
        let types = fields.iter().map(Field::checked_type);
        let others: Vec<_> = locals.iter().map(|local| format_ident!("{local}_other")).collect();
        let (positions, fallbacks) = (0..fields.len(), fields.iter().map(Field::fallback));

        let tag = keyword.as_ref().map(|_| quote!(::core::hash::Hasher::write_usize(__hasher, #index);));
        hash.extend(quote!(#this => { #tag #(#params::hash(#locals, __hasher);)* }));
        same.extend(quote!((#this, #path { #(#members: #others),* }) => #(#params::same(#locals, #others) &&)* true,));
        compare.extend(quote! {
            (#this, #path { #(#members: #others),* }) => {
                #(let __order = #params::compare(#locals, #others, __comparison);
                if __order.is_ne() { return __order; })*
                ::core::cmp::Ordering::Equal
            }
        });
        visit.extend(quote!(#this => { #(#params::visit(#locals, __visit);)* }));
        copy.extend(quote!(#this => #path { #(#members: #params::copy(#locals, __to)?),* },));

        let record = quote!(::irkind::Data::Record(::std::vec![#((#labels, #params::to_data(#locals))),*]));
        let read = quote! {
            let __fields = ::irkind::__private::Fields::new(__data, &[#(#labels),*], __arena)?;
            ::core::result::Result::Ok(#path { #(#members: __fields.get::<#types>(#positions, #fallbacks)?),* })
        };
        to_data.extend(match keyword {
            None => quote!(#this => #record,),
            Some(keyword) if fields.is_empty() => quote!(#this => ::irkind::Data::Str(#keyword),),
            Some(keyword) => quote!(#this => ::irkind::Data::Record(::std::vec![(#keyword, #record)]),),
        });
        from_data.extend(match keyword {
            None => read,
            Some(keyword) => {
                quote!(if let ::core::option::Option::Some((#keyword, __data)) = __data.variant() { #read } else)
            }
        });
    }
    let keywords: Vec<_> = shapes.iter().filter_map(|shape| shape.keyword.as_deref()).collect();
    if !keywords.is_empty() {
        let wanted = format!("one of `{}`", keywords.join("`, `"));
        from_data.extend(quote!({ ::core::result::Result::Err(__data.mismatch(#wanted)) }));
    }
    if shapes.len() > 1 {
        same.extend(quote!(_ => false,));
        // Variants are in the order of their reflections, which start with their keywords.
        compare.extend(
            quote!(_ => __comparison.data(&::irkind::Param::to_data(__this), &::irkind::Param::to_data(__other)),),
        );
    }
    // A type can hold itself, to any depth, only through a slice.
    let has_slice =
        shapes.iter().flat_map(|shape| &shape.fields).any(|field| field.ty.to_token_stream().to_string().contains('['));
    let guard = has_slice.then(|| quote!(::irkind::__private::guard_stack();));
    quote! {
        #[automatically_derived]
        impl<#c> ::irkind::Param<#c> for #name<#declared> {
            type At<'__b> = #name<#at>;
            const SCHEMA: ::irkind::param::Schema = #schema;

            #[inline]
            fn hash(__this: Self, __hasher: &mut ::irkind::param::KeyHasher) {
                #guard
                match __this { #hash }
            }

            #[inline]
            fn same(__this: Self, __other: Self) -> bool {
                #guard
                match (__this, __other) { #same }
            }

            #[inline]
            fn compare(__this: Self, __other: Self, __comparison: &mut ::irkind::param::Comparison<#c>) -> ::core::cmp::Ordering {
                #guard
                match (__this, __other) { #compare }
            }

            #[inline]
            fn visit(__this: Self, __visit: &mut impl ::core::ops::FnMut(::irkind::AnyHandle<#c>)) {
                #guard
                match __this { #visit }
            }

            #[inline]
            fn copy<'__b>(__this: Self, __to: &::irkind::param::Copier<'__b>) -> ::irkind::Result<#name<#at>> {
                #guard
                ::core::result::Result::Ok(match __this { #copy })
            }

            fn to_data(__this: Self) -> ::irkind::Data<#c> {
                #guard
                match __this { #to_data }
            }

            fn from_data(__data: &#c ::irkind::Data<#c>, __arena: &#c ::irkind::param::Arena) -> ::irkind::Result<Self> {
                #guard
                #from_data
            }
        }
    }
}
