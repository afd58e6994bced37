//! The dialect's attributes.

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

mod aliasing;
mod calling_convention;
mod debug;
mod dwarf;
mod function;
mod instruction;
mod loops;
mod module;
mod range;
mod symbol;
mod target;

pub use aliasing::*;
pub use calling_convention::*;
pub use debug::*;
pub use dwarf::*;
pub use function::*;
pub use instruction::*;
pub use loops::*;
pub use module::*;
pub use range::*;
pub use symbol::*;
pub use target::*;
