//! Replacing `f32` by `f16` in function types.

use crate::builtin::BuiltinKinds;
use irkind::Replacer;
use irkind_builtin::{Float16Type, Float32Type, FunctionType};
use workloads::{
    inputs::{HOT, shape},
    measure::{fastest, time_each},
    uniquing::Interner,
};

/// Nanoseconds per function type, each of which shares a tensor type with the next.
pub fn replace() -> f64 {
    fastest(HOT, || {
        let kinds = BuiltinKinds::default();
        let (ctx, tensor) = (&kinds.0, |i| kinds.tensor(&shape(i)));
        let (f32, f16) = (Float32Type::get(ctx), Float16Type::get(ctx));
        let functions: Vec<_> =
            (0..HOT).map(|i| FunctionType::get(ctx, &[tensor(i), f32.into()], &[tensor(i + 1)])).collect();

        let mut replacer = Replacer::new(ctx).rule(|_: Float32Type| f16);
        let mut replace =
            |&function: &_| replacer.replace::<FunctionType>(function).expect("`f16` can stand for `f32`");
        let seconds = time_each(&functions, &mut replace);
        assert_eq!(replace(&functions[0]).to_string(), "(tensor<1x1x1x64xf16>, f16) -> tensor<2x1x1x64xf16>");
        seconds
    })
}
