//! Tests of the command, and of the code that it writes.
//!
//! `files/` holds three small dialects, the JSON of each, and `imported.rs`, which is the command's output for them.
//! After a change to a `.td` file, run `llvm-tblgen --dump-json NAME.td > NAME.json` there. After that or a change to
//! the command, run `irkind-ods toy.json hw.json odd.json > imported.rs`.

mod command;
#[rustfmt::skip]
#[path = "files/imported.rs"]
mod imported;
mod values;
