//! irkind as its users meet it, a module for each behaviour. Nothing here may use `unsafe`.
#![forbid(unsafe_code)]

mod aliases;
mod builtin_text;
mod casts;
mod content;
mod deep;
mod dialects;
mod formats;
mod hierarchy;
mod hierarchy_model;
mod interfaces;
mod large_data;
mod misuse;
mod opaque_refs;
mod parameters;
mod parse_errors;
mod recursive;
mod reflection;
mod replace;
mod runtime_kinds;
mod serde;
mod staged_bodies;
mod storage;
mod support;
mod threads;
mod toy;
mod walk;
