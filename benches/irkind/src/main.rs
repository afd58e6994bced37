//! Every workload on irkind, through its public API.

mod awkward;
mod builtin;
mod dense;
mod interface;
mod replace;
mod text;
mod user;

use builtin::BuiltinKinds;
use std::process::ExitCode;
use user::UserKinds;
use workloads::{Suite, casting, composite, uniquing};

fn main() -> ExitCode {
    let mut suite = Suite::default();
    uniquing::add::<BuiltinKinds>(&mut suite, "");
    uniquing::add::<UserKinds>(&mut suite, "user_");
    uniquing::add_threaded::<BuiltinKinds>(&mut suite);
    composite::add::<BuiltinKinds>(&mut suite);
    casting::add::<BuiltinKinds>(&mut suite);
    suite.add("interface_table", interface::through_table);
    suite.add("replace", replace::replace);
    suite.add("parse", text::parse);
    suite.add("print", text::print);
    uniquing::add_growth::<BuiltinKinds>(&mut suite);
    awkward::add(&mut suite);
    suite.add("dense", dense::dense);
    suite.main()
}
