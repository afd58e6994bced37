//! The dialect's attributes, by topic. The crate's root has each of these names too.

/// Declares a long enum as a table, whose rows are `Variant = number "keyword"`.
macro_rules! constants {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $number:tt $keyword:tt,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, irkind::Param)]
        #[non_exhaustive]
        pub enum $name {
            $(
                #[doc = concat!("`", $keyword, "`")]
                #[param(keyword = $keyword)]
                $variant = $number,
            )*
        }
    };
}

pub mod aliasing;
pub mod debug;
pub mod dwarf;
pub mod functions;
pub mod instructions;
pub mod loops;
pub mod metadata;
pub mod modules;
pub mod profiles;
pub mod symbols;
pub mod targets;
pub(crate) mod versions;
