//! The functions of the header, in its order. Their doc comments are written for C.
//!
//! Each is safe code around `run` or `run_into`: the types of `boundary` carry what C promises.

use crate::{
    boundary::{
        block::Block,
        host::{Host, IrkCallbacks, IrkObject, IrkRule, IrkVisitor, Object},
        pointer::{BorrowedSizes, BorrowedStr, IrkStr, Out, Slice, flag},
    },
    call::{last_message, run, run_into, unwind_with},
    foreign::{self, Foreign, capture_reply, failed},
    ids::{self, IrkId},
    registry::{Instance, IrkContext, IrkRef},
    tree::{self, IrkData},
};
use builtin::IrkEntry;

mod context;
mod values;

mod builtin;

mod shaped;

mod rewrite;

mod kinds;

mod define;
