//! Two types that are subtypes of each other cannot share a number.
use irkind::__private::Slot;

fn narrow(slot: &Slot<for<'a> fn(&'a ()), ()>) -> &Slot<fn(&'static ()), ()> {
    slot
}

fn main() {}
