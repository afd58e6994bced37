//! Two types that are subtypes of each other cannot share a number.
use irkind::__private::{Interned, Slot};

fn narrow(slot: &Slot<for<'a> fn(&'a ()), ()>) -> &Slot<fn(&'static ()), ()> {
    slot
}

fn narrow_value(value: Interned<'_, (), for<'a> fn(&'a ())>) -> Interned<'_, (), fn(&'static ())> {
    value
}

fn main() {}
