//! Tests of the command, and of the code that it writes.
//!
//! `files/` holds four small dialects, the JSON of each file, and `imported.rs`, which is the command's output for them.
//! After a change to a `.td` file, run `llvm-tblgen --dump-json NAME.td > NAME.json` there. After that or a change to
//! the command, run `irkind-ods --finish ../finish.rs *.json > imported.rs`.

mod command;
mod finish;
mod finished;
#[rustfmt::skip]
#[path = "files/imported.rs"]
mod imported;
mod values;
