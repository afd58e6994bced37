//! Files that a release wrote. Every later version must read them whole, so add files here and change none.

use crate::support::{check_holds, context};

/// Checks that each bytecode file holds the values of the alias file of the same name.
macro_rules! check_files {
    ($($name:literal),*) => {$(
        let (ctx, text) = (context(), include_str!(concat!("released/", $name, ".mlir")));
        check_holds(include_bytes!(concat!("released/", $name, ".mlirbc")), &ctx.parse_aliases(text).unwrap());
    )*};
}

/// The first file is in MLIR's own form. The second holds what that form cannot.
#[test]
fn the_files_of_0_2_load() {
    check_files!("0.2-encodings", "0.2-pieces");
}
