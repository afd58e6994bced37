//! The workspace's examples, tests and benchmarks use irkind from here, as its users do.
