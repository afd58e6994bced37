//! The declaration macros of irkind. Use them through that crate.
//!
//! Each turns a declaration into calls to `irkind`, and emits no `unsafe`.
#![forbid(unsafe_code)]

mod conversions;
mod derive;
mod dialect;
mod fields;
mod flags;
mod format;
mod guard;
mod handle;
mod interface;
mod kind;
mod param;
mod repair;
mod schema;
mod syntax;

use proc_macro::TokenStream;
use quote::quote;

fn run<Item: syn::parse::Parse>(
    item: TokenStream,
    expand: impl FnOnce(&mut Item) -> syn::Result<proc_macro2::TokenStream>,
) -> TokenStream {
    syn::parse(item).and_then(|mut item| expand(&mut item)).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Declares a dialect, on a unit struct.
///
/// | Option | Meaning |
/// |---|---|
/// | `name = "toy"` | The prefix of its text. Required. |
/// | `kinds(A, B)` | All its kinds and abstract kinds. One that is left out does not compile. |
/// | `depends(Builtin)` | Dialects that are loaded with it. |
/// | `attach(Interface for Kind)` | Models for other dialects' kinds, as in [`extension`](macro@extension). |
/// | `interfaces(Trait)` | Dialect interfaces: `Sync` traits that the struct implements. |
/// | `syntax = VALUE` | Its `Syntax`, for text with no prefix. |
/// | `partial` | It lists only some of the dialect's kinds. The text of any other is kept opaque. |
///
/// ```
/// trait Costs: Sync {
///     fn call(&self) -> u32 { 5 }
/// }
///
/// #[irkind::dialect(name = "toy", depends(irkind_builtin::Builtin), interfaces(Costs))]
/// struct Toy;
/// impl Costs for Toy {}
///
/// let ctx = irkind::Context::new();
/// ctx.load::<Toy>();
/// assert_eq!(ctx.dialects(), ["builtin", "toy"]);
/// assert_eq!(ctx.dialect_interface::<dyn Costs>("toy").map(|costs| costs.call()), Some(5));
/// ```
#[proc_macro_attribute]
pub fn dialect(args: TokenStream, item: TokenStream) -> TokenStream {
    run(item, |item| dialect::dialect(args.into(), item))
}

/// Declares a kind of type, from a struct of its parameters.
///
/// The struct becomes a one-word handle with `get`, `try_get`, an accessor for each parameter, casts and text.
/// `NameParams` holds the parameters together, for `from_params`, `params`, verifiers and builders. `with_params`
/// makes a copy with some of them changed.
///
/// An enum declares a parameter and a kind that holds one as its `value`: `Rounding` and `RoundingType`, or
/// `RoundingAttr`.
///
/// | Option | Meaning |
/// |---|---|
/// | `dialect = Toy`, `mnemonic = "ptr"` | Its name. Required. |
/// | `verify = f` | `fn(&Context, NameParams) -> Result<()>`, run before a new value is published. It may be a closure. |
/// | `build = f` | `fn(&'c Context, NameParams, impl FnOnce(NameParams) -> Result<Name<'c>>) -> Result<Name<'c>>`. It runs before every lookup, and passes on canonical parameters. Where those are at hand, the declaring module can skip it with the private `from_canonical`. |
/// | `fold = f` | `fn(&'c Context, NameParams) -> Result<Handle>`. A `Replacer` rebuilds with it, so that the result may be simpler and of another kind. |
/// | `content = f` | `fn(Name<'a>, &mut Content<'a>)`. It says what ordering and fingerprints go by, if a parameter differs from run to run. |
/// | `reflect = f` | `fn(Name<'a>) -> [Data<'a>; N]`. It gives the parameters as reflection and fingerprints see them, if one is simpler for what another says. |
/// | `opaque = "what to do"` | It keeps attributes or types as text. A `Replacer` that would have to look inside it fails with this advice, while `import` works. |
/// | `custom_get` | Leaves `get` and `try_get` for you to write. |
/// | `implements(A, B)` | Its interfaces, by their value types. |
/// | `supertype = Kind` | Its abstract supertype. |
/// | `abstract` | It has no values, and so no parameters. |
/// | `verify_body = f` | `fn(Name, Body) -> Result<()>`, run before a body is set. |
/// | `flags` | The enum is a set of [`flags`](macro@flags), and takes that macro's options too. |
///
/// | On a field | Meaning |
/// |---|---|
/// | `#[default(value)]` | `get` leaves it out, `get_with` takes it, and text may leave it out. Write `\|ctx\| ..` for a default that is a handle. |
/// | `#[body]` | It is no part of the identity, and is set once by `set_name`. The kind can then contain itself. |
/// | `#[cached(f)]` | It is no parameter. `f(ctx, params)` computes it when a value is made, and its accessor, which is as visible as the field, returns a reference. Its type is `Send + Sync + 'static`, and it must not depend on a body. |
/// | `#[cached]` | The same, starting as its type's default. Use a `OnceLock` to compute it on first use. |
///
/// # Text
///
/// | Option | Meaning |
/// |---|---|
/// | `format = "..."` | Its text after the name. The default is `<a, b>`. |
/// | `stripped` | A parameter of one fixed kind is printed with no `#dialect.mnemonic`, as MLIR does. The stripped, the whole and the aliased form are always read. |
/// | `keys = "camelCase"` | The field `size_in_bits` has the key `sizeInBits`. |
/// | `alias = "name"` | A file calls its aliases `#name`, `#name1` and so on. It may also be a `fn(Name) -> Option<&str>`. |
/// | `unchecked` | The format compiles although it could be misread. |
/// | `print = f`, `parse = g` | `fn(Name<'a>, &mut Printer<'a>)` and `fn(&mut Parser<'a>) -> Result<Name<'a>, ParseError>`, in place of a format. |
/// | `continues = ":"` | Its hand-written parser reads on if one of these characters comes next. See `Edges`. |
/// | `wrapped` | The text is `!toy<ptr ...>`. A format that does not start with `<` implies it; hand-written text of that shape must say it. |
/// | `wrapped_if = f` | `fn(Name) -> bool` says this of each value. |
/// | `unprefixed` | The text has no name, and the dialect's `Syntax` recognizes it. |
/// | `spelled = "ptr"` | Its text has this mnemonic in place of its own. The kind of that name needs a `dispatch`. |
/// | `dispatch = f` | `fn(&mut Parser<'a>) -> Result<Type<'a>, ParseError>` reads the text after this kind's name: it looks ahead, then calls `Parser::parse_kind` for one of the kinds that share the name. An abstract kind may have it. |
///
/// | `#[text(..)]` on a field | Meaning |
/// |---|---|
/// | `with = module` | `module::print` and `module::parse` handle its text, shaped like those of `Text`. `irkind_builtin::text` has modules for shapes, numbers and affine maps, and `irkind` has `keyword_or_string`, `quoted` and `bare`. |
/// | `each = module` | The same, for each item of a slice or an option. |
/// | `list` | The slice has no brackets, also inside `struct(..)`. |
/// | `key = "name"` | Its key in `struct(..)`, or its keyword in `flag(..)`. |
/// | `stripped`, `qualified` | Overrides the kind's `stripped` for this field. |
/// | `required` | It is always written, although it has a default or may be empty. |
/// | `print_if = f` | In a kind's `struct(..)`, it is also written with its default if `fn(Name, &Printer) -> bool` says so, as for a release of MLIR that requires it. |
/// | `suffix` | It is not in the format, but follows the attribute as `: type`. |
/// | `also_suffix` | It is in the format, and is repeated as a suffix. |
///
/// | In a format | Meaning |
/// |---|---|
/// | `` `<` ``, `` `word` `` | A literal. `,` prints a space after it; `=`, `:` and `->` one on each side; words and parameters one between them. Spaces inside the backticks are printed instead, and an empty literal removes its neighbours'. |
/// | `$name` | A parameter. A tuple's are `$value`, or `$value0` and so on. A slice is `[a, b]`, and `None` is `?`. |
/// | `params` | All parameters but a body and a suffix, with commas between them. The last ones are left out if they have their defaults. |
/// | `list($name)` | A slice with no brackets. |
/// | `struct($a, $b)`, `struct(params)` | `a = 1, b = 2`, in any order, with defaults left out. `struct(params,)` also reads a comma after the last entry, and needs a literal after it. |
/// | `flag($name)` | The name as a keyword, if the `bool` is true. |
/// | `custom<module>($a, $b, ref($c))` | Hand-written text for several parameters. `module::print` gets all three and the printer. `module::parse` gets each `ref`, which must come earlier in the format, and the parser, and returns `(a, b)`. An argument `"text"` goes to both as a `&str`. |
/// | `` (`,` $name^)? `` | An optional group. It is printed if a parameter in it is not its default, `None` or empty. It may hold any of these elements, and other groups. |
/// | `( .. ) : ( .. )?` | A group with an else branch. The `^` marks the branch whose parameters decide. |
///
/// A format does not compile if it leaves a parameter out, if its optional parts start alike, or if a parameter
/// would be misread beside its neighbour: a `StringAttr` before `:` would take that for its type, so use `&str`
/// there. Where a space or parentheses keep two neighbours apart, they are printed.
///
/// This check finds only the commonest mistakes. Saving reads each text back, and refuses a value that would load as
/// another. `irkind::assert_round_trip` does the same in your tests.
///
/// ```
/// use irkind::{Context, Type};
///
/// #[irkind::dialect(name = "toy", kinds(RecordType), depends(irkind_builtin::Builtin))]
/// struct Toy;
///
/// #[irkind::type_def(dialect = Toy, mnemonic = "record", format = "`<` $name (`(` list($fields) `)`)? `>`")]
/// struct RecordType<'c> {
///     name: &'c str,
///     #[body]
///     fields: &'c [Type<'c>],
/// }
///
/// let ctx = Context::new();
/// let node = RecordType::get(&ctx, "node");
/// node.set_fields(&[ctx.parse_type("i32")?, node.into()])?;
/// assert_eq!(node.to_string(), r#"!toy.record<"node"(i32, !toy.record<"node">)>"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[proc_macro_attribute]
pub fn type_def(args: TokenStream, item: TokenStream) -> TokenStream {
    run(item, |item| kind::expand(&quote!(::irkind::handle::TypeRoot), "Type", args.into(), item))
}

/// Declares a kind of attribute. See [`type_def`](macro@type_def) for the options.
///
/// ```
/// #[irkind::dialect(name = "toy", kinds(RoundingAttr))]
/// struct Toy;
///
/// #[irkind::attr_def(dialect = Toy, mnemonic = "rounding")]
/// enum Rounding {
///     Up,
///     NearestEven,
/// }
///
/// let ctx = irkind::Context::new();
/// assert_eq!(RoundingAttr::get(&ctx, Rounding::NearestEven).to_string(), "#toy.rounding<nearest_even>");
/// ```
#[proc_macro_attribute]
pub fn attr_def(args: TokenStream, item: TokenStream) -> TokenStream {
    run(item, |item| kind::expand(&quote!(::irkind::handle::AttrRoot), "Attr", args.into(), item))
}

/// Makes a `Copy` struct or enum of parameters a parameter, with text.
///
/// A struct's text is `<a, b>`. A variant's is its name in snake case, then the same for any fields.
///
/// | `#[param(..)]` | On | Meaning |
/// |---|---|---|
/// | `format = "..."` | a struct or a variant | Its text, as in [`type_def`](macro@type_def). |
/// | `keyword = "..."` | a variant | Its keyword. One that is not a word is printed in quotes. |
/// | `keywords = "UPPER_CASE"` | an enum, or [`flags`](macro@flags) | `ThreeFry` is `THREE_FRY`. The other cases are `"lowercase"`, `"camelCase"` and `"PascalCase"`. |
/// | `stripped`, `keys = "camelCase"` | the type | As in [`type_def`](macro@type_def). |
/// | `print = f`, `parse = g` | the type | Hand-written text, shaped like the functions of `Text`. |
/// | `no_text` | the type | It has no text of its own. |
/// | `no_conversions` | an enum | Leaves the four conversions below for you to write. |
///
/// Fields take `#[default(..)]` and `#[text(..)]`. An enum with no fields also gets `Display` and `FromStr` by its
/// keywords, and `From` and `TryFrom` for its numbers, whose type is its `repr` or else `u32`.
///
/// A parameter that holds itself through a slice is hashed and copied by recursion, as with `derive(Hash)`, and
/// no alias can break up its text. Make deep data a kind that holds its own handle.
#[proc_macro_derive(Param, attributes(param, default, text, body))]
pub fn derive_param(item: TokenStream) -> TokenStream {
    run(item, |item| derive::derive(item))
}

/// Turns an enum into a set of bit flags that is a parameter: a `bitflags` type with a constant for each variant.
///
/// A variant takes the next bit, or the bits of its discriminant. The text is keywords with a separator between
/// them. The empty set is `none`, or the variant whose value is 0. It converts as a plain [`Param`](macro@Param) enum
/// does.
///
/// | Option | Meaning |
/// |---|---|
/// | `separator = ", "` | A comma or a bar, with any spaces. The default is `" \| "`. |
/// | `quoted` | Several keywords are printed as one string: `"read\|write"`. |
/// | `every_keyword` | A group of flags is printed beside its members, and not in their place. |
///
/// ```
/// #[irkind::flags]
/// enum Access {
///     Read,
///     Write,
///     All = 3,
/// }
/// assert_eq!(Access::READ | Access::WRITE, Access::ALL);
/// ```
#[proc_macro_attribute]
pub fn flags(args: TokenStream, item: TokenStream) -> TokenStream {
    run(item, |item| flags::expand(args.into(), item))
}

/// Declares a handle for those values of another handle type that pass a test. It dereferences to that type.
///
/// ```
/// use irkind_builtin::IntegerType;
///
/// #[irkind::view(IntegerType, when = is_byte)]
/// struct ByteType;
///
/// fn is_byte(ty: IntegerType) -> bool {
///     ty.width() == 8
/// }
///
/// let ctx = irkind::Context::new();
/// assert!(IntegerType::get(&ctx, 8).isa::<ByteType>() && !IntegerType::get(&ctx, 9).isa::<ByteType>());
/// ```
#[proc_macro_attribute]
pub fn view(args: TokenStream, item: TokenStream) -> TokenStream {
    run(item, |item| handle::view(args.into(), item))
}

/// Declares a type interface, from a trait and the name of its value type.
///
/// The value is a handle and a table, has the trait's methods, and is what casts produce. A kind lists it in
/// `implements(..)` and implements the trait; one without the other does not compile. On a unit struct this
/// declares a marker, which MLIR calls a trait, and listing it is enough.
///
/// The trait gains a last type parameter, `Via`, for [`extension`](macro@extension). For a super-interface,
/// list its value type in `extends(..)`, with those that it extends, and its trait as a supertrait:
/// `Super<'c>` if the kind's own declaration provides it, `Super<'c, Via>` if whoever provides this one does.
///
/// A method is called through the table. `inline_for(A, B)` names kinds that declare the interface and are
/// met most often: the value tests for them first, and calls their methods directly.
///
/// ```
/// #[irkind::type_interface(SizedType)]
/// trait SizeOf {
///     fn bits(self) -> u64;
///     fn bytes(self) -> u64 {
///         self.bits().div_ceil(8)
///     }
/// }
///
/// #[irkind::dialect(name = "toy", kinds(WordType))]
/// struct Toy;
///
/// #[irkind::type_def(dialect = Toy, mnemonic = "word", implements(SizedType))]
/// struct WordType;
///
/// impl SizeOf for WordType<'_> {
///     fn bits(self) -> u64 { 36 }
/// }
///
/// let ctx = irkind::Context::new();
/// let ty: irkind::Type = WordType::get(&ctx).into();
/// assert_eq!(ty.dyn_cast::<SizedType>().map(|sized| sized.bytes()), Some(5));
/// ```
#[proc_macro_attribute]
pub fn type_interface(args: TokenStream, item: TokenStream) -> TokenStream {
    run(item, |item| interface::expand(&quote!(::irkind::handle::TypeRoot), args.into(), item))
}

/// Declares an attribute interface. See [`type_interface`](macro@type_interface).
#[proc_macro_attribute]
pub fn attr_interface(args: TokenStream, item: TokenStream) -> TokenStream {
    run(item, |item| interface::expand(&quote!(::irkind::handle::AttrRoot), args.into(), item))
}

/// Declares, on a unit struct, models of interfaces for kinds that are declared elsewhere.
///
/// Each `impl` names the struct as the trait's last parameter, which gets it past the orphan rule.
///
/// ```
/// use irkind_builtin::IntegerType;
///
/// #[irkind::type_interface(SizedType)]
/// trait SizeOf {
///     fn bits(self) -> u32;
/// }
///
/// #[irkind::extension(SizedType for IntegerType)]
/// struct Sizes;
///
/// impl SizeOf<Sizes> for IntegerType<'_> {
///     fn bits(self) -> u32 { self.width() }
/// }
///
/// let ctx = irkind::Context::new();
/// let ty = IntegerType::get(&ctx, 12);
/// assert!(!ty.isa::<SizedType>());
/// ctx.attach::<Sizes>()?;
/// assert_eq!(ty.cast::<SizedType>().bits(), 12);
/// # Ok::<(), irkind::Error>(())
/// ```
#[proc_macro_attribute]
pub fn extension(args: TokenStream, item: TokenStream) -> TokenStream {
    run(item, |item| dialect::extension(args.into(), item))
}

// The module `guard` explains the four macros below.

#[doc(hidden)]
#[proc_macro]
pub fn accept(ty: TokenStream) -> TokenStream {
    run(ty, |ty: &mut guard::Use| Ok(ty.accept()))
}

#[doc(hidden)]
#[proc_macro]
pub fn refuse_trait(ty: TokenStream) -> TokenStream {
    run(ty, |ty: &mut guard::Use| Ok(ty.refuse_trait()))
}

#[doc(hidden)]
#[proc_macro]
pub fn refuse_attr_enum(ty: TokenStream) -> TokenStream {
    run(ty, |ty: &mut guard::Use| Ok(ty.refuse_enum("Attr")))
}

#[doc(hidden)]
#[proc_macro]
pub fn refuse_type_enum(ty: TokenStream) -> TokenStream {
    run(ty, |ty: &mut guard::Use| Ok(ty.refuse_enum("Type")))
}
