//! Saves a struct of your own that holds handles in any serde format, and loads it into a context.
//!
//! Derive `Serialize` and `Deserialize` as usual, and put `#[serde(borrow)]` on one field that holds a handle: a loaded
//! struct borrows from the context.
//!
//! ```
//! use irkind::{Attribute, Context, Type};
//! use irkind_builtin::Builtin;
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Constant<'c> {
//!     name: String,
//!     #[serde(borrow)]
//!     value: Attribute<'c>,
//!     results: Vec<Type<'c>>,
//! }
//!
//! let (ctx, later) = (Context::new(), Context::new());
//! ctx.load::<Builtin>();
//! let one = Constant { name: "one".into(), value: ctx.parse("1 : i8")?, results: vec![ctx.parse("i8")?] };
//! let json = serde_json::to_string(&ctx.serializable(&one))?;
//! assert_eq!(json, r##"{"aliases":"!$1 = i8\n#$0 = 1 : !$1\n","value":{"name":"one","value":"#$0","results":["!$1"]}}"##);
//!
//! later.load::<Builtin>();
//! let one: Constant = later.deserialize(&mut serde_json::Deserializer::from_str(&json))?;
//! assert_eq!(one.results, [later.parse_type("i8")?]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The values travel as one [alias file](crate::Aliases), and each handle as its name there. So sharing, distinct
//! attributes, cycles and resources are kept, and a value that would not load is an error when it is saved. No name
//! equals a string of your own, so an untagged enum keeps handles and strings apart.

mod gather;
mod lend;
mod load;
mod save;
mod tokens;

pub use load::Seed;
pub use save::Serializable;

use crate::{AsHandle, Handle, RootMarker};
use ::serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The name and the fields of the struct that is saved.
const NAME: &str = "Saved";
const FIELDS: [&str; 2] = ["aliases", "value"];

/// The number in a handle's name: `#$12` or `!$12`, or in version 1 of the format `#12` or `!12`.
fn name_number(name: &str) -> Option<usize> {
    let name = name.strip_prefix(['#', '!'])?;
    name.strip_prefix('$').unwrap_or(name).parse().ok()
}

/// What the serde impls of each handle type call.
#[doc(hidden)]
pub mod __private {
    pub use super::{load::deserialize, save::serialize};
    pub use ::serde::{Deserialize, Deserializer, Serialize, Serializer};
}

/// It must be inside a value that was passed to [`Context::serializable`](crate::Context::serializable).
impl<R: RootMarker> Serialize for Handle<'_, R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        save::serialize(self.as_handle().erase(), serializer)
    }
}

/// It must be inside a value that is loaded by [`Context::deserialize`](crate::Context::deserialize).
impl<'de: 'c, 'c, R: RootMarker> Deserialize<'de> for Handle<'c, R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load::deserialize(deserializer)
    }
}

/// Implements serde's traits for a handle type. The features of this crate decide, not those of the dialect's.
#[doc(hidden)]
#[macro_export]
macro_rules! __implement_serde {
    ($name:ident) => {
        const _: () = {
            use $crate::serde::__private as __serde;

            impl __serde::Serialize for $name<'_> {
                fn serialize<__S: __serde::Serializer>(&self, to: __S) -> ::core::result::Result<__S::Ok, __S::Error> {
                    __serde::serialize($crate::AsHandle::as_handle(*self).erase(), to)
                }
            }

            impl<'de: 'c, 'c> __serde::Deserialize<'de> for $name<'c> {
                fn deserialize<__D: __serde::Deserializer<'de>>(from: __D) -> ::core::result::Result<Self, __D::Error> {
                    __serde::deserialize(from)
                }
            }
        };
    };
}
