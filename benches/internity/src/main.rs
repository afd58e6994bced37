//! The workloads on strings, for `internity`: a thread-safe string interner that a Rust user could pick instead.

use internity::{Sym, ThreadedLexicon};
use std::process::ExitCode;
use workloads::{
    Suite,
    uniquing::{self, StringInterner},
};

#[derive(Default)]
struct Lexicon(ThreadedLexicon);

impl StringInterner for Lexicon {
    type String<'c> = Sym;

    #[inline]
    fn string(&self, text: &str) -> Sym {
        self.0.intern(text)
    }
}

fn main() -> ExitCode {
    let mut suite = Suite::default();
    uniquing::add_strings::<Lexicon>(&mut suite, "");
    uniquing::add_threaded::<Lexicon>(&mut suite);
    suite.main()
}
