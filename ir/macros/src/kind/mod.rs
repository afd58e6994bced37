//! `#[attr_def]` and `#[type_def]`: one declaration, on either root.

mod cached;
mod methods;
mod options;
mod storage;
mod text;

use crate::{
    dialect,
    fields::{self, Field, pattern},
    flags, guard,
    handle::Handle,
    repair, schema,
    syntax::{check_attributes, check_unit, check_word, docs, find, lifetime, only_lifetime, required},
};
use options::Options;
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{Error, Ident, Item, ItemEnum, ItemStruct, Lifetime, Member, Result, Visibility, parse_quote};

/// How many parameters a tuple holds. One more item holds the tuple of the rest, as `irkind`'s `Record` expects.
const TUPLE: usize = 8;

/// A kind. An abstract one has no fields.
struct Kind<'i> {
    name: &'i Ident,
    vis: &'i Visibility,
    /// The declared lifetime, or `'c`.
    c: Lifetime,
    options: &'i Options,
    /// The parameters and the body.
    fields: Vec<Field>,
    cached: Vec<cached::Cached>,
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

    /// The tuple in which the parameters are stored, with what `item` gives for each: a type, a value or a pattern.
    fn tuple<T: ToTokens>(&self, item: impl FnMut(&Field) -> T) -> TokenStream {
        fn nest(items: &[impl ToTokens]) -> TokenStream {
            let (first, rest) = items.split_at(items.len().min(TUPLE));
            let rest = (!rest.is_empty()).then(|| nest(rest));
            quote!((#(#first,)* #rest))
        }
        nest(&self.params().map(item).collect::<Vec<_>>())
    }

    /// The tuple of the parameters' locals.
    fn locals(&self) -> TokenStream {
        self.tuple(|field| field.local.clone())
    }

    /// The struct of the parameters, with each in its local.
    fn named_locals(&self) -> TokenStream {
        pattern(&self.params_name.to_token_stream(), self.params())
    }
}

/// `suffix` ends the name of the kind that an enum declares.
pub fn expand(root: &TokenStream, suffix: &str, args: TokenStream, item: &mut Item) -> Result<TokenStream> {
    let options = Options::read(args)?;
    if !(options.has("flags") && matches!(item, Item::Enum(_))) {
        options.forbid(&Vec::from_iter(options::FOR_FLAGS.split(' ')), "this option is for an enum of `flags`")?;
    }
    match item {
        Item::Struct(ItemStruct { vis, ident, .. })
            if let Some((_, error)) = repair::needless_derives_above(ident, repair::HANDLE_TRAITS) =>
        {
            Ok(repair::withheld(vis, &[ident.clone(), format_ident!("{ident}Params")], &error))
        }
        Item::Struct(item) => {
            let derives = repair::needless_derives(&item.ident, &mut item.attrs, repair::HANDLE_TRAITS);
            let borrowed = item.fields.iter_mut().filter(|field| cached::attribute(field).is_none());
            let lifetimes = repair::lifetimes(&item.ident, &mut item.generics, borrowed);
            let kind = declare(root, &options, item)?;
            Ok(quote!(#derives #lifetimes #kind))
        }
        Item::Enum(item) => {
            let param = if options.has("flags") { flags::declare(item, &options.flags)? } else { derive_param(item) };
            let ItemEnum { attrs, vis, ident: value, generics, .. } = item;
            let (name, docs) = (format_ident!("{value}{suffix}"), docs(attrs, &format!("Holds a `{value}`.")));
            let kind = declare(root, &options, &parse_quote!(#docs #vis struct #name #generics(#value #generics);))?;
            // Only this crate lists the kind.
            let vis = if matches!(vis, Visibility::Public(_)) { &parse_quote!(pub(crate)) } else { &*vis };
            let mark = guard::mark(vis, value, &format!("refuse_{}_enum", suffix.to_lowercase()));
            Ok(quote!(#param #kind #mark))
        }
        _ => Err(Error::new(proc_macro2::Span::call_site(), "a kind is declared by a struct or an enum")),
    }
}

/// The enum of a kind, as a parameter.
fn derive_param(item: &mut ItemEnum) -> TokenStream {
    let mut provided = vec!["Clone", "Copy", "Param"];
    if item.variants.iter().all(|variant| variant.fields.is_empty()) {
        provided.extend(["PartialEq", "Eq", "Hash", "Debug"]);
    }
    let derives = repair::needless_derives(&item.ident, &mut item.attrs, &provided);
    let (above, error) = repair::needless_derives_above(&item.ident, &provided).unwrap_or_default();
    let traits = provided.iter().filter(|name| !above.contains(name)).map(|&name| match name {
        "Param" => quote!(::irkind::Param),
        _ => format_ident!("{name}").into_token_stream(),
    });
    let fields = item.variants.iter_mut().flat_map(|variant| &mut variant.fields);
    let lifetimes = repair::lifetimes(&item.ident, &mut item.generics, fields);
    quote!(#error #derives #lifetimes #[derive(#(#traits),*)] #item)
}

fn declare(root: &TokenStream, options: &Options, item: &ItemStruct) -> Result<TokenStream> {
    let ItemStruct { attrs, vis, ident: name, .. } = item;
    let dialect = required(options.dialect.as_ref(), "dialect = Dialect")?;
    let mnemonic = required(options.mnemonic.as_ref(), "mnemonic = \"name\"")?;
    check_word(mnemonic)?;
    options.spelled.iter().try_for_each(check_word)?;
    let c = only_lifetime(&item.generics)?.unwrap_or_else(|| lifetime("'c"));
    let (private, this) = (quote!(::irkind::__private), quote!(#name<'static>));

    let is_abstract = options.has("abstract");
    if is_abstract {
        options.forbid(
            &Vec::from_iter(options::FOR_VALUES.split(' ')),
            "an abstract kind has no values, so this option does not apply",
        )?;
        check_unit(item)?;
    }
    let mut fields = item.fields.clone();
    let cached = cached::take(&mut fields, &c)?;
    fields.iter().try_for_each(|field| check_attributes(&field.attrs, &["default", "text", "body"]))?;
    let mut fields = fields::parse(name, &fields, &options.text)?;
    fields.iter_mut().for_each(|field| field.member = Member::Named(field.name.clone()));
    let kind = Kind { name, vis, c: c.clone(), options, fields, cached, params_name: format_ident!("{name}Params") };
    let mut declaration = kind.relations(root);
    let schema = schema::of_struct(name, attrs, kind.params().chain(kind.body()), &c);
    // The handle's struct cannot use the checked spelling, as the check of another kind may look into that struct.
    let stored = kind.stored_types(|field| field.erased_type(&c));
    let checked = kind.stored_types(|field| field.checked(field.erased_type(&c)));

    let mut handle = Handle {
        name,
        root: root.clone(),
        target: None,
        deref: quote!(&self.0),
        test: quote!(__KIND.descendant(handle).map(Self)),
        order: None,
        constants: quote!(),
    };
    let (mut inner, mut params, mut functions) = (quote!(::irkind::Handle<#c, #root>), quote!(), quote!());
    let items = if is_abstract {
        quote!(impl #private::Abstract for #this {})
    } else {
        let (methods, values) = (kind.methods()?, kind.values()?);
        (inner, params) = (quote!(#private::Interned<#c, #root, #stored>), kind.params_struct());
        (handle.deref, handle.test) = (
            quote!(self.0.handle()),
            quote!(match __KIND.cast(handle) { ::core::option::Option::Some(value) => ::core::option::Option::Some(#name(value)), _ => ::core::option::Option::None }),
        );
        let order = quote!(__KIND.order(self.0, other.0));
        handle.order = options.content.is_none().then_some(order);
        handle.constants = kind.text_constants();
        declaration.extend(values.declaration);
        declaration.extend(options.opaque.iter().map(|hint| quote!(opaque: ::core::option::Option::Some(#hint),)));
        functions = values.functions;
        let items = values.items;
        params.extend(fields::type_check(name, &c, &kind.fields));
        quote!(#items #methods)
    };
    let (handle, interfaces) = (handle.implement(), &options.implements);
    let widened = options.supertype.iter().chain(interfaces);
    let (origin, cached_functions) = (format!("::{name}"), kind.cached_functions());

    let name_key = dialect::name_key(root, mnemonic, name);
    let impls = options.guards.around(quote! {
        // The block keeps the static private to the macro's code, since it can make values with no builder.
        #[allow(clippy::type_complexity)]
        const _: () = {
            type __Kind = #private::Kind<#checked>;
            static __KIND: __Kind = __Kind::new(
                #private::Declaration {
                    #declaration
                    schema: #schema,
                    ..#private::Declaration::new::<#this, #dialect>(#mnemonic, ::core::concat!(::core::module_path!(), #origin))
                },
                #private::Functions { #functions ..#cached_functions },
                __Kind::proof(),
            );

            impl #private::Declared for #this {
                type Root = #root;
                const STATIC: #private::AnyKind = __KIND.erase();
                const IS_ABSTRACT: bool = #is_abstract;
            }

            #name_key
            #handle
            #items
        };

        #(impl #private::Registered<#interfaces<'static>, ::irkind::hierarchy::Owner> for #name<'_> {})*

        #(impl<#c> ::core::convert::From<#name<#c>> for #widened<#c> {
            #[inline]
            fn from(value: #name<#c>) -> Self {
                #private::receiver(::irkind::AsHandle::as_handle(value))
            }
        })*
    });
    Ok(quote! {
        #(#attrs)*
        #[allow(clippy::type_complexity)]
        #vis struct #name<#c>(#inner);
        #params
        #impls
    })
}
