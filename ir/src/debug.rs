//! `Debug` for the public types whose fields would tell a user nothing.

/// Implements `Debug` with the name of the type, and with the parts of it that are listed.
macro_rules! impl_debug {
    ($name:ident $(<$($lifetime:lifetime),*>)? $(, |$this:ident| $($part:ident: $value:expr),*)?) => {
        impl std::fmt::Debug for $name $(<$($lifetime),*>)? {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $(let $this = self;)?
                f.debug_struct(stringify!($name))$($(.field(stringify!($part), &$value))*)?.finish_non_exhaustive()
            }
        }
    };
}
