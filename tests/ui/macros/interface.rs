#[irkind::type_interface]
trait NoValueType {}

#[irkind::type_interface(A, inherits(B))]
trait UnknownOption {}

#[irkind::type_interface]
enum NotATrait {}

#[irkind::type_interface(A)]
trait WithConstant { const BITS: u32; }

#[irkind::type_interface(A)]
trait NoReceiver { fn bits() -> u32; }

#[irkind::type_interface(A)]
trait GenericMethod { fn each(self, visit: impl Fn()); }

#[irkind::type_interface(A)]
trait ReturnsSelf { fn doubled(self) -> Self; }

#[irkind::type_interface(A)]
trait Mutating { fn grow(&mut self); }

#[irkind::type_interface(A)]
trait Asynchronous { async fn bits(self); }

#[irkind::type_interface(A)]
trait Conditional { #[cfg(any())] fn bits(self); }

fn main() {}
