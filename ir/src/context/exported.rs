//! The values that a context has given out as `OpaqueRef`s.

use super::Context;
use crate::{storage::index::ValueIndex, sync::unpoisoned};
use std::{collections::BTreeSet, sync::Mutex};

/// The numbers of the live contexts that have exported a value. `OpaqueRef::check` reads it to tell whether a
/// reference's context has been dropped. `Context::resolve` reads it only to choose its error.
static EXPORTERS: Mutex<BTreeSet<u64>> = Mutex::new(BTreeSet::new());

/// One context's exported values. While this lives, the context is listed in `EXPORTERS`.
pub(crate) struct Exported {
    context: u64,
    pub(crate) values: ValueIndex,
}

impl Exported {
    pub(crate) fn new(ctx: &Context) -> Box<Self> {
        unpoisoned(EXPORTERS.lock()).insert(ctx.number());
        Box::new(Self { context: ctx.number(), values: ValueIndex::new(ctx) })
    }

    /// Whether the context with this number has exported a value, and has not been dropped.
    pub(crate) fn is_alive(context: u64) -> bool {
        unpoisoned(EXPORTERS.lock()).contains(&context)
    }
}

impl Drop for Exported {
    fn drop(&mut self) {
        unpoisoned(EXPORTERS.lock()).remove(&self.context);
    }
}
