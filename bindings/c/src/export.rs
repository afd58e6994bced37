//! Adds a user's dialects to the C library.

use crate::call::run;
use irkind_bindings::{IrkStatus, catalog::Catalog};

/// Defines the C function `IrkStatus irkind_register_NAME(void)`, which lets `irk_context_load_dialect` find
/// these dialects.
///
/// A program calls it before it loads one of them. Calling it again does nothing. See the
/// [crate's example](crate).
#[macro_export]
macro_rules! export_dialects {
    ($name:ident: $($dialect:ty),+ $(,)?) => {
        const _: () = {
            // SAFETY: the prefix keeps the caller's name from replacing a symbol such as `malloc`. All
            // functions that have it are defined here, with one signature.
            #[unsafe(export_name = ::core::concat!("irkind_register_", ::core::stringify!($name)))]
            pub extern "C" fn register() -> $crate::IrkStatus {
                $crate::register($crate::Catalog::default()$(.with::<$dialect>())+)
            }
        };
    };
}

/// Makes the dialects of `catalog` available to C. [`export_dialects!`] wraps it in a C function.
pub fn register(catalog: Catalog) -> IrkStatus {
    run(|| catalog.register())
}
