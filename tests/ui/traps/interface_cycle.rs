//! Listing the super-interfaces of either would never end.

#[irkind::type_interface(extends(Egg))]
struct Hen;

#[irkind::type_interface(extends(Hen))]
struct Egg;

fn main() {}
