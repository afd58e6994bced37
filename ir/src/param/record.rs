//! A kind's parameters as one tuple, and their reflection by name.

use super::data::Fields;
use crate::{Data, Param, Result};
use std::fmt::{self, Debug as _, Formatter};

/// The tuple of a kind's parameters. If there are more than eight, its ninth item is the tuple of the rest.
pub trait Record<'a>: Param<'a> {
    /// Appends the reflection of each parameter to `out`.
    fn push_data(self, out: &mut Vec<Data<'a>>);

    /// Reads each parameter from `fields`, starting at the index `first`.
    fn read(fields: &Fields<'a, '_>, first: usize) -> Result<Self>;
}

macro_rules! record {
    ($($ty:ident $index:tt),* $(; $rest:ident $last:tt)?) => {
        #[allow(unused_variables, clippy::identity_op, reason = "the tuple may be empty")]
        impl<'a, $($ty: Param<'a>,)* $($rest: Record<'a>)?> Record<'a> for ($($ty,)* $($rest,)?) {
            fn push_data(self, out: &mut Vec<Data<'a>>) {
                $(out.push($ty::to_data(self.$index));)*
                $(self.$last.push_data(out);)?
            }

            fn read(fields: &Fields<'a, '_>, first: usize) -> Result<Self> {
                Ok(($(fields.get(first + $index, $ty::ABSENT)?,)* $($rest::read(fields, first + $last)?,)?))
            }
        }
    };
}

/// Calls a macro for each tuple that is a parameter, with the type and the index of each item. The ninth is set apart.
macro_rules! for_each_tuple {
    ($implement:ident) => {
        $implement!();
        $implement!(A 0);
        $implement!(A 0, B 1);
        $implement!(A 0, B 1, C 2);
        $implement!(A 0, B 1, C 2, D 3);
        $implement!(A 0, B 1, C 2, D 3, E 4);
        $implement!(A 0, B 1, C 2, D 3, E 4, F 5);
        $implement!(A 0, B 1, C 2, D 3, E 4, F 5, G 6);
        $implement!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7);
        $implement!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7; Rest 8);
    };
}
pub(crate) use for_each_tuple;

for_each_tuple!(record);

/// A parameter that may have `Debug`. A call on a `&Probe` takes the first `impl` below if it can, and else the second.
pub struct Probe<'p, T>(pub &'p T);

/// Finds out whether a type has `Debug`.
pub trait OwnDebug<'p> {
    /// The parameter, if it has.
    fn own_debug(&self) -> MaybeDebug<'p> {
        None
    }
}

impl<'p, T: fmt::Debug> OwnDebug<'p> for Probe<'p, T> {
    fn own_debug(&self) -> MaybeDebug<'p> {
        Some(self.0)
    }
}
impl<'p, T> OwnDebug<'p> for &Probe<'p, T> {}

type MaybeDebug<'p> = Option<&'p dyn fmt::Debug>;

/// The `Debug` of a kind's struct of parameters. One that has no `Debug` of its own is shown by reflection.
pub fn debug_params<'a>(f: &mut Formatter, ty: &str, own: &[(&str, MaybeDebug)], all: impl Record<'a>) -> fmt::Result {
    let (mut fields, mut values) = (f.debug_struct(ty), Vec::new());
    all.push_data(&mut values);
    own.iter().zip(&values).for_each(|((name, own), value)| _ = fields.field(name, own.unwrap_or(&plain(value))));
    fields.finish()
}

/// Shows data without the names of its variants: `7` and not `Int(7)`.
fn plain(data: &Data<'_>) -> impl fmt::Debug {
    fmt::from_fn(move |f| match data {
        Data::None => f.write_str("None"),
        Data::Bool(value) => value.fmt(f),
        Data::Int(value) => value.fmt(f),
        Data::Unsigned(value) => value.fmt(f),
        Data::Float(value) => value.fmt(f),
        Data::Str(text) => text.fmt(f),
        Data::Bytes(bytes) => write!(f, "b\"{}\"", bytes.escape_ascii()),
        Data::Handle(handle) => handle.fmt(f),
        Data::List(items) => f.debug_list().entries(items.iter().map(plain)).finish(),
        Data::Record(fields) => {
            let name = |name| fmt::from_fn(move |f| f.write_str(name));
            f.debug_map().entries(fields.iter().map(|(key, value)| (name(key), plain(value)))).finish()
        }
        Data::Owned(value) => value.fmt(f),
    })
}
