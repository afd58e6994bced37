//! `Debug` for the public types whose fields would tell a user nothing.

/// Implements `Debug` with the name of the type, and with the parts of it that are listed.
macro_rules! impl_debug {
    ($(<$generic:ident $(: $bound:ident)?>)? for $ty:ty $(, |$this:ident| $($part:ident: $value:expr),*)?) => {
        impl $(<$generic $(: $bound)?>)? std::fmt::Debug for $ty {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $(let $this = self;)?
                let name = stringify!($ty).split('<').next().unwrap_or_default();
                f.debug_struct(name)$($(.field(stringify!($part), &$value))*)?.finish_non_exhaustive()
            }
        }
    };
}
