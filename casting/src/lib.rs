//! `isa`, `cast` and `dyn_cast` for any hierarchy.
//!
//! Say once how a kind is recognized, and every verb works on it, as a function or as a method.
//!
//! ```
//! use irkind_casting::{Base, Castable, cast, cast_subtypes, dyn_cast, isa};
//!
//! trait Shape: Base + std::any::Any {}
//! struct Circle { radius: u32 }
//! struct Square;
//! # impl Base for Circle {}
//! # impl Base for Square {}
//! # impl Shape for Circle {}
//! # impl Shape for Square {}
//!
//! cast_subtypes!(dyn Shape => Circle, Square);
//!
//! let shape: &dyn Shape = &Circle { radius: 2 };
//! assert!(isa::<(&Circle, &Square)>(shape));
//! assert!(dyn_cast::<&Square>(shape).is_none());
//! assert_eq!(cast::<&Circle>(shape).radius, 2);
//! assert_eq!(shape.cast::<&Circle>().radius, 2);
//! ```
//!
//! # Verbs
//!
//! `To` is always the type of the result: a handle, `&Circle` or `Box<Circle>`.
//!
//! | Verb | For a `To` | For another kind | On a [`Present`] source, such as an `Option` |
//! |---|---|---|---|
//! | [`isa`] | `true` | `false` | [`isa_and_present`] |
//! | [`cast`] | the result | panics | [`cast_if_present`] |
//! | [`dyn_cast`] | `Some` | `None` | [`dyn_cast_if_present`] |
//! | [`try_cast`] | `Ok` | `Err` with the source | |
//!
//! [`switch!`] tries several kinds in turn, like a `match`.
//!
//! # Joining in
//!
//! The target implements [`Isa`], the test, and [`CastFrom`], the whole fallible cast. The common shapes are ready
//! made:
//!
//! | To cast | Use |
//! |---|---|
//! | a value or a reference to a wrapper, after a test | [`cast_by_test!`] |
//! | a value or a reference to whatever a lookup finds | [`cast_by_lookup!`] |
//! | `&`, `&mut` or `Box` of an enum to a variant's payload | [`cast_variants!`] |
//! | `&`, `&mut` or `Box` of a trait object to its concrete type | [`cast_subtypes!`] |
//! | `&`, `&mut` or `Box` of anything else to a part of it | [`Derived`] |
//! | one of several handles, in the space of one | [`union!`] |
//!
//! For [`cast`] and the method forms, the source says what kind it is: a value through [`Castable`], and the referent
//! of a pointer through [`Base`].
//!
//! # Differences from LLVM
//!
//! - [`Isa`] and [`CastFrom`] play the part of `CastInfo`, [`union!`] of `PointerUnion`, [`switch!`] of `TypeSwitch`.
//! - A failed [`cast`] panics in every build.
//! - No source is implicitly null. Absence is a type that implements [`Present`].
//! - Identity casts and upcasts are not automatic, since a blanket impl here would rule out yours. One
//!   `impl<F: YourHandle> CastFrom<F>` per target covers down, up, sideways and identity.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod name;
mod pointer;
mod present;
mod source;
mod switch;
mod target;
mod union;
mod value;
mod verbs;

pub use name::fmt_type_name;
pub use pointer::{Base, Derived};
pub use present::{Present, cast_if_present, dyn_cast_if_present, isa_and_present};
pub use source::{CastTo, Castable, MayBe};
pub use target::{CastFrom, Isa};
pub use verbs::{cast, dyn_cast, isa, try_cast};

/// What the macros need and a `no_std` caller may not have in scope.
#[doc(hidden)]
pub mod __private {
    pub use alloc::boxed::Box;
}
