//! The workload `interface_call` again, on an interface that names no kind in `inline_for`.

use crate::builtin::BuiltinKinds;
use irkind_builtin::{Builtin, MemRefType, RankedTensorType, VectorType};
use workloads::casting::{scan, shaped_and_other_types};

#[irkind::dialect(name = "sizes", depends(Builtin),
                  attach(SizedType for RankedTensorType, SizedType for VectorType, SizedType for MemRefType))]
struct Sizes;

#[irkind::type_interface(SizedType)]
trait HasSizes<'c> {
    fn sizes(self) -> &'c [i64];
}

macro_rules! has_sizes {
    ($($kind:ident)*) => {$(
        impl<'c> HasSizes<'c, Sizes> for $kind<'c> {
            fn sizes(self) -> &'c [i64] {
                self.shape()
            }
        }
    )*};
}

has_sizes!(RankedTensorType VectorType MemRefType);

/// Nanoseconds per cast and call.
pub fn through_table() -> f64 {
    let kinds = BuiltinKinds::default();
    kinds.0.load::<Sizes>();
    scan(&shaped_and_other_types(&kinds), |ty| ty.dyn_cast::<SizedType>().map_or(0, |ty| ty.sizes().len()))
}
