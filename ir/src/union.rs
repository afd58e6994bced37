//! Unions of handles, as parameters too. This is the feature `union`.

use crate::{AnyHandle, AsHandle, Edges, ParseError, Parser, Result, Text, handle::cast::wrong_kind};
use irkind_casting::Isa;

/// Declares a type that holds a value of any one of several kinds, in one word.
///
/// It has all that [`casting::union!`](crate::casting::union) gives. If its carrier is a handle it can also be a
/// parameter, with the carrier's text. Parsing, reflection and replacement then refuse a value that is no member.
///
/// ```
/// use irkind::{Context, Type};
/// use irkind_builtin::{FloatType, IntegerType};
///
/// irkind::union! {
///     struct Scalar<'c>(Type<'c>) = IntegerType<'c> | FloatType<'c>;
/// }
///
/// #[irkind::dialect(name = "toy", kinds(LaneType))]
/// struct Toy;
///
/// #[irkind::type_def(dialect = Toy, mnemonic = "lane")]
/// struct LaneType<'c>(Scalar<'c>);
///
/// let ctx = Context::new();
/// assert_eq!(LaneType::get(&ctx, IntegerType::get(&ctx, 8)).to_string(), "!toy.lane<i8>");
/// assert!(ctx.parse_type("!toy.lane<index>").is_err());
/// ```
#[macro_export]
macro_rules! union {
    ($(#[$attr:meta])* $vis:vis struct $name:ident<$c:lifetime>($carrier:ty) = $($member:ty)|+;) => {
        $crate::casting::union! { $(#[$attr])* $vis struct $name<$c>($carrier) = $($member)|+; }

        // With `for`, a carrier that is no handle makes these `impl`s not apply, instead of being an error.
        impl<'__a> $crate::Param<'__a> for $name<'__a>
        where
            for<$c> $carrier: $crate::AsHandle<$c>,
        {
            type At<'__b> = $name<'__b>;

            fn hash(this: Self, hasher: &mut $crate::param::KeyHasher) {
                $crate::Param::hash($crate::AsHandle::as_handle(this.0).erase(), hasher)
            }

            fn same(this: Self, other: Self) -> bool {
                this == other
            }

            fn visit(this: Self, visit: &mut impl ::core::ops::FnMut($crate::AnyHandle<'__a>)) {
                visit($crate::AsHandle::as_handle(this.0).erase())
            }

            fn copy<'__b>(this: Self, to: &$crate::param::Copier<'__b>) -> $crate::Result<$name<'__b>> {
                // The copy is checked anew, since a replacement may have put another value in its place.
                let copy = $crate::Param::copy($crate::AsHandle::as_handle(this.0).erase(), to)?;
                $crate::__private::member($crate::AsHandle::as_handle(copy).erase(), $name, ::core::stringify!($name))
            }

            fn to_data(this: Self) -> $crate::Data<'__a> {
                $crate::Data::Handle($crate::AsHandle::as_handle(this.0).erase())
            }

            fn from_data(data: &'__a $crate::Data<'__a>, arena: &'__a $crate::param::Arena) -> $crate::Result<Self> {
                $crate::__private::member($crate::Param::from_data(data, arena)?, $name, ::core::stringify!($name))
            }
        }

        impl<'__a> $crate::syntax::Text<'__a> for $name<'__a>
        where
            for<$c> $carrier: $crate::AsHandle<$c>,
        {
            const EDGES: $crate::syntax::Edges = $crate::__private::carrier_edges($name);

            fn print(this: Self, printer: &mut $crate::Printer<'__a>) {
                printer.print(this.0)
            }

            fn parse(parser: &mut $crate::Parser<'__a>) -> ::core::result::Result<Self, $crate::ParseError> {
                $crate::__private::parse_member(parser, $name, ::core::stringify!($name))
            }
        }
    };
    ($($other:tt)*) => { $crate::casting::union! { $($other)* } };
}

/// `value` as the union called `name`, if it is a member. `wrap` is the union's constructor.
pub fn member<'a, C: AsHandle<'a>, U: Isa<C>>(value: AnyHandle<'a>, wrap: fn(C) -> U, name: &str) -> Result<U> {
    C::from_handle(value).filter(U::is_possible).map(wrap).ok_or_else(|| wrong_kind(name, value))
}

/// Parses a [`member`].
pub fn parse_member<'a, C: AsHandle<'a>, U: Isa<C>>(
    parser: &mut Parser<'a>,
    wrap: fn(C) -> U,
    name: &str,
) -> Result<U, ParseError> {
    let start = parser.start();
    let value = C::parse(parser)?.as_handle().erase();
    member(value, wrap, name).map_err(|error| ParseError::from(error).or_at(start..parser.position()))
}

/// The edges of the carrier that a union's constructor takes.
pub const fn carrier_edges<'a, C: AsHandle<'a>, U>(_: fn(C) -> U) -> Edges {
    C::EDGES
}
