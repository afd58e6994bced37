//! Ready-made casts of `&`, `&mut` and `Box` from a base to a derived type.

use alloc::boxed::Box;
use core::fmt;

use crate::{CastFrom, Castable, Isa, fmt_type_name};

/// The root of a hierarchy that is cast through pointers. It makes `&Self`, `&mut Self` and `Box<Self>` [`Castable`].
///
/// This is apart from `Castable` so that a reference to a handle is not itself a source, and a method call on one
/// reaches the handle.
///
/// ```
/// use irkind_casting::{Base, Castable};
/// use std::fmt;
///
/// trait Shape: Base {}
/// struct Circle;
/// impl Base for Circle {}
/// impl Shape for Circle {}
///
/// let shape: Box<dyn Shape> = Box::new(Circle);
/// assert_eq!(fmt::from_fn(|f| shape.fmt_kind(f)).to_string(), "Circle");
/// ```
pub trait Base {
    /// Names this value's actual kind in the message of a failed [`cast`](crate::cast).
    ///
    /// The default is the implementing type's name, which suits the types behind a trait object. An enum should name
    /// its variant instead.
    fn fmt_kind(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt_type_name::<Self>(f)
    }
}

/// A type that a `B` may turn out to be. It gives the casts `&B` to `&Self`, `&mut B` to `&mut Self`, and `Box<B>` to
/// `Box<Self>`.
///
/// [`cast_variants!`](crate::cast_variants) and [`cast_subtypes!`](crate::cast_subtypes) implement it. The three
/// methods must agree on which values they accept.
///
/// ```
/// use irkind_casting::{Derived, dyn_cast};
///
/// struct Node { call: Option<Call> }
/// struct Call { arguments: u32 }
///
/// impl Derived<Node> for Call {
///     fn from_ref(node: &Node) -> Option<&Call> { node.call.as_ref() }
///     fn from_mut(node: &mut Node) -> Option<&mut Call> { node.call.as_mut() }
///     fn from_box(mut node: Box<Node>) -> Result<Box<Call>, Box<Node>> {
///         node.call.take().map(Box::new).ok_or(node)
///     }
/// }
///
/// let mut node = Node { call: Some(Call { arguments: 1 }) };
/// dyn_cast::<&mut Call>(&mut node).unwrap().arguments += 1;
/// assert_eq!(dyn_cast::<&Call>(&node).unwrap().arguments, 2);
/// ```
pub trait Derived<B: ?Sized> {
    /// Borrows `base` as this type, if it is one. This is also the test for all three pointers.
    fn from_ref(base: &B) -> Option<&Self>;

    /// Borrows `base` mutably as this type, if it is one.
    ///
    /// A cast calls [`from_ref`](Self::from_ref) first: once lent to this method, the reference cannot be given back.
    fn from_mut(base: &mut B) -> Option<&mut Self>;

    /// Takes `base` as this type.
    ///
    /// # Errors
    ///
    /// Gives the same box back if it holds another kind.
    fn from_box(base: Box<B>) -> Result<Box<Self>, Box<B>>;
}

/// Implements what the three pointers have in common.
macro_rules! pointers {
    ($($base:ty => $derived:ty),*) => {$(
        impl<B: Base + ?Sized> Castable for $base {
            fn fmt_kind(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                B::fmt_kind(self, f)
            }
        }

        impl<B: ?Sized, D: Derived<B>> Isa<$base> for $derived {
            #[inline]
            fn is_possible(from: &$base) -> bool {
                D::from_ref(from).is_some()
            }

            fn fmt_wanted(f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt_type_name::<D>(f)
            }
        }
    )*};
}

pointers!(&B => &D, &mut B => &mut D, Box<B> => Box<D>);

impl<'a, B: ?Sized, D: Derived<B>> CastFrom<&'a B> for &'a D {
    #[inline]
    fn try_cast_from(from: &'a B) -> Result<Self, &'a B> {
        D::from_ref(from).ok_or(from)
    }
}

impl<'a, B: ?Sized, D: Derived<B>> CastFrom<&'a mut B> for &'a mut D {
    #[inline]
    fn try_cast_from(from: &'a mut B) -> Result<Self, &'a mut B> {
        if D::from_ref(from).is_none() {
            return Err(from);
        }
        Ok(D::from_mut(from).expect("`Derived::from_mut` refused a value that `from_ref` accepted"))
    }
}

impl<B: ?Sized, D: Derived<B>> CastFrom<Box<B>> for Box<D> {
    #[inline]
    fn try_cast_from(from: Box<B>) -> Result<Self, Box<B>> {
        D::from_box(from)
    }
}

/// Defines the casts of `&`, `&mut` and `Box` from an enum to the payloads of its variants.
///
/// Each listed variant has one field, of a type of its own. A `Box` cast that succeeds moves the payload to a new box.
/// Declare lifetimes with a leading `impl<'a>`.
///
/// ```
/// use irkind_casting::{cast_variants, dyn_cast, isa};
///
/// enum Shape { Circle(Circle), Square(Square), Empty }
/// struct Circle { radius: u32 }
/// struct Square;
///
/// cast_variants!(Shape => Circle(Circle), Square(Square));
///
/// let mut shape = Shape::Circle(Circle { radius: 1 });
/// assert!(!isa::<&Square>(&shape));
/// dyn_cast::<&mut Circle>(&mut shape).unwrap().radius = 2;
/// assert_eq!(dyn_cast::<Box<Circle>>(Box::new(shape)).unwrap().radius, 2);
/// ```
#[macro_export]
macro_rules! cast_variants {
    (@each $lts:tt $base:ty => $($variant:ident($derived:ty)),+) => {
        $($crate::cast_variants!(@one $lts $base => $variant($derived));)+
    };
    (@one [$($lt:lifetime),*] $base:ty => $variant:ident($derived:ty)) => {
        const _: () = {
            // A pattern cannot start with a type fragment, but it can with an alias of one.
            type __Base<$($lt),*> = $base;

            #[allow(unreachable_patterns, reason = "the enum may have one variant")]
            impl<$($lt),*> $crate::Derived<$base> for $derived {
                #[inline]
                fn from_ref<'__base>(base: &'__base $base) -> ::core::option::Option<&'__base Self> {
                    match base {
                        __Base::$variant(derived) => ::core::option::Option::Some(derived),
                        _ => ::core::option::Option::None,
                    }
                }

                #[inline]
                fn from_mut<'__base>(base: &'__base mut $base) -> ::core::option::Option<&'__base mut Self> {
                    match base {
                        __Base::$variant(derived) => ::core::option::Option::Some(derived),
                        _ => ::core::option::Option::None,
                    }
                }

                #[inline]
                fn from_box(
                    base: $crate::__private::Box<$base>,
                ) -> ::core::result::Result<$crate::__private::Box<Self>, $crate::__private::Box<$base>> {
                    match *base {
                        __Base::$variant(derived) => ::core::result::Result::Ok($crate::__private::Box::new(derived)),
                        _ => ::core::result::Result::Err(base),
                    }
                }
            }
        };
    };
    (impl<$($lt:lifetime),*> $base:ty => $($variant:ident($derived:ty)),+ $(,)?) => {
        $crate::cast_variants!(@each [$($lt),*] $base => $($variant($derived)),+);
    };
    ($base:ty => $($variant:ident($derived:ty)),+ $(,)?) => {
        $crate::cast_variants!(@each [] $base => $($variant($derived)),+);
    };
}

/// Defines the casts of `&`, `&mut` and `Box` from a trait object to types that implement the trait.
///
/// The trait must have [`Any`](core::any::Any) as a supertrait. A `Box` keeps its allocation. Another crate can invoke
/// this for its own types, so the hierarchy stays open.
///
/// ```
/// use irkind_casting::{cast_subtypes, isa, try_cast};
///
/// trait Shape: std::any::Any {}
/// struct Circle;
/// struct Square;
/// impl Shape for Circle {}
/// impl Shape for Square {}
///
/// cast_subtypes!(dyn Shape => Circle, Square);
///
/// let shape: Box<dyn Shape> = Box::new(Circle);
/// let Err(shape) = try_cast::<Box<Square>, _>(shape) else { panic!("a circle is no square") };
/// assert!(isa::<&Circle>(&*shape));
/// ```
#[macro_export]
macro_rules! cast_subtypes {
    ($base:ty => $($derived:ty),+ $(,)?) => {$(
        impl $crate::Derived<$base> for $derived {
            #[inline]
            fn from_ref(base: &$base) -> ::core::option::Option<&Self> {
                <dyn ::core::any::Any>::downcast_ref(base)
            }

            #[inline]
            fn from_mut(base: &mut $base) -> ::core::option::Option<&mut Self> {
                <dyn ::core::any::Any>::downcast_mut(base)
            }

            #[inline]
            fn from_box(
                base: $crate::__private::Box<$base>,
            ) -> ::core::result::Result<$crate::__private::Box<Self>, $crate::__private::Box<$base>> {
                // The test comes first because a `Box<dyn Any>` cannot be turned back into the base.
                if !<dyn ::core::any::Any>::is::<Self>(&*base) {
                    return ::core::result::Result::Err(base);
                }
                let any: $crate::__private::Box<dyn ::core::any::Any> = base;
                ::core::result::Result::Ok(any.downcast().expect("the type was just tested"))
            }
        }
    )+};
}
