//! Making a large dense constant.

use irkind::Context;
use irkind_builtin::{DenseElementsAttr, Float32Type, RankedTensorType};
use workloads::{
    inputs,
    measure::{fastest, time_each},
};

/// Nanoseconds to make one constant of `f32` from its bytes, in a fresh context.
pub fn dense() -> f64 {
    let bytes = inputs::dense_bytes();
    fastest(1, || {
        let ctx = Context::new();
        let ty = RankedTensorType::get(&ctx, &[(bytes.len() / size_of::<f32>()) as i64], Float32Type::get(&ctx));
        time_each([&bytes], |bytes| DenseElementsAttr::from_bytes(&ctx, ty, bytes).expect("the bytes fill the type"))
    })
}
