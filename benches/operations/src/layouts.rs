//! Sizes and alignments under a data layout.

use crate::{inputs::mixed_types, rows::Rows};
use irkind::Context;
use irkind_dlti::{DataLayout, DataLayoutSpecAttr, Dlti};

const SPEC: &str = "#dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, i8 = dense<8> : vector<2xi64>, \
    i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>, \
    f64 = dense<64> : vector<2xi64>, f80 = dense<128> : vector<2xi64>>";

pub fn layouts(rows: &Rows, ctx: &Context) {
    ctx.load::<Dlti>();
    ctx.load::<irkind_llvm::Llvm>();
    let spec: DataLayoutSpecAttr = ctx.parse(SPEC).unwrap();
    let structs = mixed_types(ctx, &["!llvm.struct<(i8, f64, array<N x i32>, ptr, struct<(i16, i64)>)>"]);
    rows.query("layout_new: a struct's size under a new data layout", &structs, |&ty| {
        DataLayout::from_spec(spec).unwrap().of(ty).unwrap().size()
    });
    rows.query("layout_default: the same, with no specification", &structs, |&ty| {
        DataLayout::new(ctx).of(ty).unwrap().size()
    });
    let layout = DataLayout::from_spec(spec).unwrap();
    rows.query("layout_cached: a size that the layout has cached", &structs, |&ty| layout.of(ty).unwrap().size());
}
