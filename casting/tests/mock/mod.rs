//! One-word handles whose casts are blanket impls over their sources, as an IR's are.

use std::fmt;

use irkind_casting::{CastFrom, Castable, Isa};

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Storage {
    Int(i64),
    Text(&'static str),
    Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyHandle<'c>(pub &'c Storage);

pub trait AsHandle<'c>: Copy {
    fn handle(self) -> AnyHandle<'c>;
}

impl<'c> AsHandle<'c> for AnyHandle<'c> {
    fn handle(self) -> Self {
        self
    }
}

impl Castable for AnyHandle<'_> {
    fn fmt_kind(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Storage::Int(_) => "IntAttr",
            Storage::Text(_) => "TextAttr",
            Storage::Unit => "UnitAttr",
        })
    }
}

macro_rules! handle {
    ($name:ident, $accepts:pat) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name<'c>(pub AnyHandle<'c>);

        impl<'c> AsHandle<'c> for $name<'c> {
            fn handle(self) -> AnyHandle<'c> {
                self.0
            }
        }

        impl<'c> From<$name<'c>> for AnyHandle<'c> {
            fn from(handle: $name<'c>) -> Self {
                handle.0
            }
        }

        impl Castable for $name<'_> {
            fn fmt_kind(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt_kind(f)
            }
        }

        impl<'c, F: AsHandle<'c>> Isa<F> for $name<'c> {
            fn is_possible(from: &F) -> bool {
                matches!(from.handle().0, $accepts)
            }
        }

        impl<'c, F: AsHandle<'c>> CastFrom<F> for $name<'c> {
            fn try_cast_from(from: F) -> Result<Self, F> {
                if Self::is_possible(&from) { Ok(Self(from.handle())) } else { Err(from) }
            }
        }
    };
}

handle!(Attr, _);
handle!(IntAttr, Storage::Int(_));
handle!(TextAttr, Storage::Text(_));
handle!(UnitAttr, Storage::Unit);
// Stands for an interface: it spans several kinds.
handle!(Valued, Storage::Int(_) | Storage::Text(_));

pub const INT: Attr = Attr(AnyHandle(&Storage::Int(7)));
pub const TEXT: Attr = Attr(AnyHandle(&Storage::Text("main")));
pub const UNIT: Attr = Attr(AnyHandle(&Storage::Unit));
