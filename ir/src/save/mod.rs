//! Saves values in files that load as the same values, and loads them. This is the feature `save`.
//!
//! Start from [`Aliases`](crate::Aliases).

// How the writer works
//
// A file is a list of definitions, `#name = text`, each after those that it uses. Two things make that hard to write.
// Only a kind's printer knows which of its sub-elements may be written as an alias. And a hand-written printer cannot
// be trusted to print all that its value holds. So the writer tries each definition out:
//
// 1. `graph` finds every value in the file, which of them are shared, and which lie on one cycle.
// 2. `writer` prints a definition as a draft. For each sub-element, the printer asks `plan`, which writes it in place
//    or by its name. If it should have a name and has none yet, the draft is discarded, that sub-element is defined,
//    and the draft is printed again.
// 3. `read_back` parses the finished draft, which must give the very handle that was printed. Only then is it written.
// 4. A draft that does not read back is tried in a safer form, and if there is none, the error names its kind.
//
// There are two safer forms. MLIR's syntax spells a cycle out in place, and has no way to name a value whose body is
// not set. Ours can `declare` a recursive value and `define` its body later, but MLIR cannot read that. The other form
// gives every sub-element an alias, so that each is checked on its own.

pub(crate) mod aliases;
mod graph;
mod load;
mod names;
pub(crate) mod piece;
mod plan;
mod read_back;
mod resources;
pub(crate) mod round_trip;
mod writer;

pub use load::{Defined, independent_section};
pub use piece::{Piece, PieceWriter};

use crate::text::printer::{Saving, nesting::Aliaser, output::Sink};
use crate::{Printer, Result};
use std::rc::Rc;

impl<'a> Printer<'a> {
    /// Makes this the printer of a stored form, whose aliases `aliaser` decides.
    fn start_saving(&mut self, aliaser: Rc<dyn Aliaser<'a> + 'a>) {
        (self.aliaser, self.saving) = (Some(aliaser), Some(Saving::default()));
    }

    /// A printer of a stored form that has no writer. Its drafts are read from its buffer.
    fn unwritten(aliaser: Rc<dyn Aliaser<'a> + 'a>, mlir_version: u32) -> Self {
        let mut printer = Self::with_sink(Sink::Nowhere);
        printer.start_saving(aliaser);
        printer.set_mlir_version(mlir_version);
        printer
    }

    /// The error that a kind has given to [`Saving::refuse`] since the last call, if any.
    fn take_refusal(&mut self) -> Result<()> {
        self.saving.as_mut().and_then(|saving| saving.refusal.take()).map_or(Ok(()), Err)
    }
}
