//! Prints the inputs of `parse` and `print` for MLIR's program: `type TEXT` or `attr TEXT`, one a line.

use workloads::texts;

fn main() {
    texts::types().iter().for_each(|text| println!("type {text}"));
    texts::attributes().iter().for_each(|text| println!("attr {text}"));
}
