//! Ready-made casts to a value, from another value or from a reference.

/// Defines a cast by one function from the source to an `Option` of the target.
///
/// Use it when deciding the cast and making its result are the same work; every verb calls the function once. The
/// source must be `Copy`, as handles and shared references are. Declare lifetimes with a leading `impl<'a>`.
///
/// ```
/// use irkind_casting::{cast_by_lookup, dyn_cast};
///
/// struct Number(i64);
/// struct Comment<'a>(&'a str);
///
/// cast_by_lookup!(&str => Number, |text| text.parse().ok().map(Number));
/// cast_by_lookup!(impl<'a> &'a str => Comment<'a>, |text| text.strip_prefix("//").map(Comment));
///
/// assert_eq!(dyn_cast::<Number>("42").unwrap().0, 42);
/// assert_eq!(dyn_cast::<Comment>("//42").unwrap().0, "42");
/// ```
#[macro_export]
macro_rules! cast_by_lookup {
    (impl<$($lt:lifetime),*> $from:ty => $to:ty, $lookup:expr $(,)?) => {
        impl<$($lt),*> $crate::Isa<$from> for $to {
            #[inline]
            fn is_possible(from: &$from) -> bool {
                <Self as $crate::CastFrom<$from>>::try_cast_from(*from).is_ok()
            }
        }

        impl<$($lt),*> $crate::CastFrom<$from> for $to {
            #[inline]
            fn try_cast_from(from: $from) -> ::core::result::Result<Self, $from> {
                let lookup: fn($from) -> ::core::option::Option<Self> = $lookup;
                lookup(from).ok_or(from)
            }
        }
    };
    ($from:ty => $to:ty, $lookup:expr $(,)?) => {
        $crate::cast_by_lookup!(impl<> $from => $to, $lookup);
    };
}

/// Defines a cast by a test, which borrows the source, and a conversion that cannot fail.
///
/// [`isa`](crate::isa) runs the test alone, and the conversion only sees sources that passed it. The source need not
/// be `Copy`. Declare lifetimes with a leading `impl<'a>`.
///
/// ```
/// use irkind_casting::{cast_by_test, dyn_cast, isa};
///
/// struct Operation { name: &'static str }
/// struct AddOp<'a>(&'a Operation);
///
/// cast_by_test!(impl<'a> &'a Operation => AddOp<'a>, |op| op.name == "add", AddOp);
///
/// assert!(isa::<AddOp>(&Operation { name: "add" }));
/// assert!(dyn_cast::<AddOp>(&Operation { name: "mul" }).is_none());
/// ```
#[macro_export]
macro_rules! cast_by_test {
    (impl<$($lt:lifetime),*> $from:ty => $to:ty, $test:expr, $convert:expr $(,)?) => {
        impl<$($lt),*> $crate::Isa<$from> for $to {
            #[inline]
            fn is_possible(from: &$from) -> bool {
                let test: fn(&$from) -> bool = $test;
                test(from)
            }
        }

        impl<$($lt),*> $crate::CastFrom<$from> for $to {
            #[inline]
            fn try_cast_from(from: $from) -> ::core::result::Result<Self, $from> {
                let convert: fn($from) -> Self = $convert;
                if <Self as $crate::Isa<$from>>::is_possible(&from) {
                    ::core::result::Result::Ok(convert(from))
                } else {
                    ::core::result::Result::Err(from)
                }
            }
        }
    };
    ($from:ty => $to:ty, $test:expr, $convert:expr $(,)?) => {
        $crate::cast_by_test!(impl<> $from => $to, $test, $convert);
    };
}
