//! isa, cast and dyn_cast for any hierarchy.
