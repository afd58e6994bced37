//! A user's own package, which the tests import: all of `irkind` with two more dialects.
#![forbid(unsafe_code)]

#[path = "../../../c/tests/probe/dialects.rs"]
mod dialects;

irkind_python::export_package!(probe_ir: dialects::Probe, dialects::Twin);
