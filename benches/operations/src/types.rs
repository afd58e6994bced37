//! Questions about types, and types made from others.

use crate::{
    inputs::{FEW, mixed_types, table},
    rows::Rows,
};
use irkind::{Context, Type};
use irkind_builtin::{
    ComplexType, Float16Type, FloatType, IntegerType, MemRefType, PtrLikeType, ShapedType, TensorType, TupleType,
    TypeQueries, VectorType, broadcast_shapes,
};

pub fn types(rows: &Rows, ctx: &Context) {
    let any = mixed_types(ctx, &["iN", "f32", "bf16", "index", "vector<Nxf32>", "tensor<Nx?xi8>", "(iN) -> ()"]);
    rows.query("isa_abstract: `isa` of the abstract kind `FloatType`", &any, |ty| ty.isa::<FloatType>().into());
    rows.query("is_number: whether a type is an integer, `index` or a float", &any, |ty| {
        ty.is_int_or_index_or_float().into()
    });
    rows.query("element_or_self: the element type, or the type itself", &any, |&ty| {
        (ty.element_type_or_self() == ty).into()
    });
    let scalars = mixed_types(ctx, &["iN", "siN", "f32", "bf16"]);
    rows.query("bit_width: the width of an integer or a float type", &scalars, |ty| ty.bit_width().unwrap().into());

    let tensors = mixed_types(ctx, &["tensor<Nx?x4xf32>", "tensor<?x1x4xf32>", "tensor<Nx8x1xf32>", "tensor<4xf32>"]);
    let shaped = table(FEW, |i| tensors[i].cast::<ShapedType>());
    rows.query("dynamic_dims: count the dynamic dimensions", &shaped, |ty| ty.dynamic_dim_count() as u64);
    rows.query("element_count: count the elements of a static shape", &shaped, |ty| ty.element_count().unwrap_or(0));
    rows.query("tensor_dim: a size of any tensor", &table(FEW, |i| tensors[i].cast::<TensorType>()), |ty| {
        ty.dim_size(0).unwrap() as u64
    });
    let pairs = table(FEW, |i| (shaped[i], shaped[(i + 50) % FEW]));
    rows.query("compatible_shapes: whether two tensors could have one shape", &pairs, |&(a, b)| {
        a.has_compatible_shape(b).into()
    });
    rows.query("broadcast_shapes: the shape that two shapes broadcast to", &pairs, |(a, b)| {
        broadcast_shapes(a.shape().unwrap(), b.shape().unwrap()).map_or(0, |shape| shape[0] as u64)
    });

    let f16 = Type::from(Float16Type::get(ctx));
    rows.get("with_element_type: a tensor type with another element type", FEW, |i| {
        shaped[i].with_element_type(f16).unwrap()
    });
    rows.get("get_vector: get a vector type of rank 2", FEW, |i| VectorType::get(ctx, &[i as i64 + 1, 4], f16));
    let widths = table(FEW + 3, |i| Type::from(IntegerType::get(ctx, i as u32 + 1)));
    rows.get("get_complex: get a complex type", FEW, |i| ComplexType::get(ctx, widths[i]));
    rows.get("get_tuple: get a tuple of three types", FEW, |i| TupleType::get(ctx, &widths[i..i + 3]));
}

pub fn memrefs(rows: &Rows, ctx: &Context) {
    let memrefs = |text| Vec::from_iter(mixed_types(ctx, &[text]).into_iter().map(Type::cast::<MemRefType>));
    let plain = memrefs("memref<?xNx16xf32>");
    let strided = memrefs("memref<Nx8xf32, strided<[?, 2], offset: N>>");
    let mapped = memrefs("memref<Nx8xf32, affine_map<(i, j) -> (i * 64 + j * 2 + N)>>");
    let first_and_offset = |memref: &MemRefType| {
        let (strides, offset) = memref.strides_and_offset().unwrap();
        (strides[0] ^ offset) as u64
    };
    rows.query("strides_plain: the strides of a memref with no layout", &plain, first_and_offset);
    rows.query("strides_strided: the same, with a strided layout", &strided, first_and_offset);
    rows.query("strides_mapped: the same, with an affine map", &mapped, first_and_offset);
    rows.get("layout_map: a strided layout as an affine map", FEW, |i| strided[i].layout_map().unwrap());

    let any = mixed_types(ctx, &["memref<Nxf32, 3>", "memref<*xf32>", "tensor<Nxf32>"]);
    rows.query("pointer_space: the memory space of any pointer-like type", &any, |ty| {
        ty.dyn_cast().and_then(PtrLikeType::memory_space).is_some().into()
    });
}
