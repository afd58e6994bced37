//! A closed set of handles in the space of one.

/// Declares a type that holds any one of several handles, as a newtype over the carrier they share.
///
/// The handle itself knows its kind, so there is no tag: the union, and an `Option` of it, are as small as they are
/// for the carrier. The carrier is `Copy + Eq + Hash + Debug + Castable`, and so is the union. Each member is
/// `Into<Carrier> + CastFrom<Carrier>`, and may come from any crate.
///
/// | From | To | With |
/// |---|---|---|
/// | a member | the union | `From` |
/// | the union | a member | the verbs |
/// | the union | the carrier | `From` |
/// | anything `Copy + Into<Carrier>`: the carrier, a handle, another union | the union | the verbs |
///
/// Members may overlap, as a kind and one of its interfaces do. A cast looks at the value, not at the member it was
/// made from. A union cannot be a member of another: list its members instead, and cast between the two.
///
/// ```
/// use irkind_casting::{Castable, cast_by_test, dyn_cast, union};
///
/// #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
/// struct Token<'a>(&'a str);
/// struct Number<'a>(Token<'a>);
/// struct Quoted<'a>(Token<'a>);
/// # impl Castable for Token<'_> {
/// #     fn fmt_kind(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result { f.write_str(self.0) }
/// # }
/// # impl<'a> From<Number<'a>> for Token<'a> { fn from(number: Number<'a>) -> Self { number.0 } }
/// # impl<'a> From<Quoted<'a>> for Token<'a> { fn from(quoted: Quoted<'a>) -> Self { quoted.0 } }
/// cast_by_test!(impl<'a> Token<'a> => Number<'a>, |token| token.0.starts_with(char::is_numeric), Number);
/// cast_by_test!(impl<'a> Token<'a> => Quoted<'a>, |token| token.0.starts_with('"'), Quoted);
///
/// union! {
///     /// A token that stands for itself.
///     struct Literal<'a>(Token<'a>) = Number<'a> | Quoted<'a>;
/// }
///
/// let literal = Literal::from(Number(Token("42")));
/// assert!(literal.isa::<Number>() && !literal.isa::<Quoted>());
/// assert_eq!(dyn_cast::<Literal>(Token("42")), Some(literal));
/// assert_eq!(dyn_cast::<Literal>(Token("while")), None);
/// assert_eq!(size_of::<Literal>(), size_of::<Token>());
/// ```
#[macro_export]
macro_rules! union {
    (
        $(#[$attr:meta])*
        $vis:vis struct $name:ident $(<$($lt:lifetime),+>)? ($carrier:ty) = $($member:ty)|+;
    ) => {
        $(#[$attr])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        $vis struct $name $(<$($lt),+>)? ($carrier);

        $crate::__union_impls!([$($($lt,)+)?] $name $(<$($lt),+>)?, $carrier, $($member),+);
    };
}

/// The impls of a [`union!`]. The lifetimes come as one token tree so that they can be repeated for each member.
#[doc(hidden)]
#[macro_export]
macro_rules! __union_impls {
    ($lts:tt $union:ty, $carrier:ty, $($member:ty),+) => {
        $crate::__union_impls!(@whole $lts $union, $carrier, $($member),+);
        $($crate::__union_impls!(@member $lts $union, $carrier, $member);)+
    };
    (@whole [$($lt:tt)*] $union:ty, $carrier:ty, $($member:ty),+) => {
        impl<$($lt)*> ::core::fmt::Debug for $union {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Debug::fmt(&self.0, f)
            }
        }

        impl<$($lt)*> $crate::Castable for $union {
            fn fmt_kind(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::Castable::fmt_kind(&self.0, f)
            }
        }

        impl<$($lt)*> ::core::convert::From<$union> for $carrier {
            #[inline]
            fn from(union: $union) -> Self {
                union.0
            }
        }

        impl<$($lt)* __From> $crate::Isa<__From> for $union
        where
            __From: ::core::marker::Copy + ::core::convert::Into<$carrier>,
        {
            #[inline]
            fn is_possible(from: &__From) -> bool {
                let carrier: $carrier = (*from).into();
                $(<$member as $crate::Isa<$carrier>>::is_possible(&carrier))||+
            }
        }

        impl<$($lt)* __From> $crate::CastFrom<__From> for $union
        where
            __From: ::core::marker::Copy + ::core::convert::Into<$carrier>,
        {
            #[inline]
            fn try_cast_from(from: __From) -> ::core::result::Result<Self, __From> {
                let carrier: $carrier = from.into();
                <Self as $crate::Isa<$carrier>>::is_possible(&carrier).then_some(Self(carrier)).ok_or(from)
            }
        }
    };
    (@member [$($lt:tt)*] $union:ty, $carrier:ty, $member:ty) => {
        impl<$($lt)*> ::core::convert::From<$member> for $union {
            #[inline]
            fn from(member: $member) -> Self {
                Self(::core::convert::Into::into(member))
            }
        }

        impl<$($lt)*> $crate::Isa<$union> for $member {
            #[inline]
            fn is_possible(from: &$union) -> bool {
                <Self as $crate::Isa<$carrier>>::is_possible(&from.0)
            }

            fn fmt_wanted(f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                <Self as $crate::Isa<$carrier>>::fmt_wanted(f)
            }
        }

        impl<$($lt)*> $crate::CastFrom<$union> for $member {
            #[inline]
            fn try_cast_from(from: $union) -> ::core::result::Result<Self, $union> {
                <Self as $crate::CastFrom<$carrier>>::try_cast_from(from.0).map_err(|_| from)
            }
        }
    };
}
