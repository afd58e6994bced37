//! The declaration macros of irkind.
