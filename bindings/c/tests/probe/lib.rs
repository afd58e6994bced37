//! The library that the C tests load: the ABI with two more dialects.
#![forbid(unsafe_code)]

mod dialects;

irkind_c::export_dialects!(probe: dialects::Probe, dialects::Twin);
