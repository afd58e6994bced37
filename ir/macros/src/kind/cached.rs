//! A kind's `#[cached]` fields, which are derived from its parameters and are no part of a value's identity.

use super::Kind;
use crate::syntax::{check_attributes, docs, find};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Error, Expr, Fields, Index, Lifetime, Meta, Result};

pub(super) struct Cached {
    field: syn::Field,
    /// The function that computes it. Without one, it starts as its type's default.
    compute: Option<Expr>,
}

/// The `#[cached]` of `field`, if it has one.
pub(super) fn attribute(field: &syn::Field) -> Option<Attribute> {
    field.attrs.iter().find(|attr| attr.path().is_ident("cached")).cloned()
}

/// Takes the cached fields out of `fields`. `c` is the context's lifetime.
pub(super) fn take(fields: &mut Fields, c: &Lifetime) -> Result<Vec<Cached>> {
    let Fields::Named(named) = fields else {
        let misplaced = fields.iter().find_map(attribute);
        return misplaced.map_or(Ok(Vec::new()), |attr| Err(Error::new_spanned(attr, "a cached field needs a name")));
    };
    let mut cached = Vec::new();
    for field in std::mem::take(&mut named.named) {
        let Some(attr) = attribute(&field) else {
            named.named.push(field);
            continue;
        };
        check_attributes(&field.attrs, &["cached"])?;
        if find(&field.ty, &c.to_string()).is_some() {
            let message = "a cached field is `'static`: hold a handle as `Detached<Type<'static>>`, and own the rest";
            return Err(Error::new_spanned(&field.ty, message));
        }
        let compute = if let Meta::Path(_) = attr.meta { None } else { Some(attr.parse_args()?) };
        cached.push(Cached { field, compute });
    }
    Ok(cached)
}

impl Kind<'_> {
    /// The tuple of the cached fields. The cell for a recursive kind's body comes first.
    pub(super) fn cached_type(&self) -> TokenStream {
        let (cell, types) = (self.body().into_iter(), self.cached.iter().map(|cached| &cached.field.ty));
        let cell = cell.map(|_| quote!(::irkind::__private::BodyCell));
        quote!((#(#cell,)* #(#types,)*))
    }

    /// The `Functions` that compute that tuple, and do nothing else.
    pub(super) fn cached_functions(&self) -> TokenStream {
        if self.body().is_none() && self.cached.is_empty() {
            return quote!(::irkind::__private::Functions::NONE);
        }
        let (locals, params) = (self.locals(), self.named_locals());
        let computes =
            self.body().map(|_| None).into_iter().chain(self.cached.iter().map(|each| each.compute.as_ref()));
        let values = computes.map(|compute| match compute {
            Some(compute) => quote!((#compute)(__ctx, #params)),
            None => quote!(::core::default::Default::default()),
        });
        quote!(::irkind::__private::Functions::with_cached(|__ctx, #locals| (#(#values,)*)))
    }

    /// An accessor for each cached field, which is as visible as the field.
    pub(super) fn cached_accessors(&self) -> TokenStream {
        let c = &self.c;
        let accessor = |(Cached { field: syn::Field { attrs, vis, ident, ty, .. }, .. }, index): (&Cached, usize)| {
            let (docs, index) = (docs(attrs, "A cached field."), Index::from(index));
            quote!(#docs #[inline] #vis fn #ident(self) -> &#c #ty { &self.0.cached().#index })
        };
        self.cached.iter().zip(usize::from(self.body().is_some())..).map(accessor).collect()
    }
}
