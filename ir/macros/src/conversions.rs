//! `Display`, `FromStr` and the conversions from and to numbers, for plain enums and for flags.

use crate::param::Shape;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, DataEnum, DeriveInput, Expr, ExprLit, Ident, Lit};

/// The bodies of the four conversions.
struct Conversions {
    /// Writes `self` to `f`.
    display: TokenStream,
    /// A `Result<Self>` from `text`.
    from_str: TokenStream,
    /// The number of `value`.
    to_number: TokenStream,
    /// An `Option<Self>` from `number`.
    from_number: TokenStream,
}

/// The integer type that `#[repr(..)]` names.
pub fn repr(attrs: &[Attribute]) -> Option<TokenStream> {
    let reprs = attrs.iter().filter(|attr| attr.path().is_ident("repr"));
    let mut types = reprs.filter_map(|repr| repr.parse_args::<Ident>().ok());
    types.find(|ty| ty.to_string().starts_with(['i', 'u'])).map(|ty| quote!(#ty))
}

/// The conversions of an enum with no fields. With no `repr` its numbers are `u32`, or `i64` if one may not fit.
pub fn of_enum(input: &DeriveInput, data: &DataEnum, shapes: &[Shape]) -> TokenStream {
    let is_small = |(_, value): &(_, Expr)| matches!(value, Expr::Lit(ExprLit { lit: Lit::Int(value), .. }) if value.base10_parse::<u32>().is_ok());
    let number = match repr(&input.attrs) {
        Some(repr) => repr,
        None if data.variants.iter().all(|variant| variant.discriminant.as_ref().is_none_or(is_small)) => quote!(u32),
        None => quote!(i64),
    };
    let (variants, keywords): (Vec<_>, Vec<_>) = shapes.iter().map(|shape| (&shape.path, &shape.keyword)).unzip();
    let all = quote!(const { &[#(#variants),*] });
    let conversions = Conversions {
        display: quote!(f.pad(match self { #(#variants => #keywords,)* })),
        from_str: quote!(::irkind::__private::find_keyword(text, &[#(#keywords),*]).map(|index| (#all)[index])),
        to_number: quote!(value as #number),
        from_number: quote!((#all).iter().copied().find(|&value| value as #number == number)),
    };
    conversions.implement(&input.ident, &number)
}

/// The conversions of a set of flags whose numbers have the type `bits`.
pub fn of_flags(name: &Ident, bits: &TokenStream) -> TokenStream {
    let private = quote!(::irkind::__private);
    let conversions = Conversions {
        display: quote!(#private::write_flags(*self, f)),
        from_str: quote!(#private::flags_from_str(text)),
        to_number: quote!(value.bits()),
        from_number: quote!(#private::FlagSet::checked(Self::from_bits_retain(number)).ok()),
    };
    conversions.implement(name, bits)
}

impl Conversions {
    fn implement(self, name: &Ident, number: &TokenStream) -> TokenStream {
        let (Self { display, from_str, to_number, from_number }, label) = (self, format!("a number of `{name}`"));
        quote! {
            #[automatically_derived]
            impl ::core::fmt::Display for #name {
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    #display
                }
            }

            #[automatically_derived]
            impl ::core::str::FromStr for #name {
                type Err = ::irkind::Error;

                #[inline]
                fn from_str(text: &str) -> ::irkind::Result<Self> {
                    #from_str
                }
            }

            #[automatically_derived]
            impl ::core::convert::From<#name> for #number {
                #[inline]
                fn from(value: #name) -> Self {
                    #to_number
                }
            }

            #[automatically_derived]
            impl ::core::convert::TryFrom<#number> for #name {
                type Error = ::irkind::Error;

                #[inline]
                fn try_from(number: #number) -> ::irkind::Result<Self> {
                    #from_number.ok_or_else(|| <#number as ::irkind::Param>::to_data(number).mismatch(#label))
                }
            }
        }
    }
}
