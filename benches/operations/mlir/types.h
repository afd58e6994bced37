// After ../src/types.rs.
#pragma once

#include "inputs.h"

#include "mlir/Dialect/Traits.h"
#include "mlir/IR/TypeUtilities.h"

inline void types(const Rows &rows, MLIRContext *ctx) {
  auto any = mixedTypes(ctx, {"iN", "f32", "bf16", "index", "vector<Nxf32>", "tensor<Nx?xi8>", "(iN) -> ()"});
  rows.query("isa_abstract", any, [](Type type) { return isa<FloatType>(type); });
  rows.query("is_number", any, [](Type type) { return type.isIntOrIndexOrFloat(); });
  rows.query("element_or_self", any, [](Type type) { return getElementTypeOrSelf(type) == type; });
  auto scalars = mixedTypes(ctx, {"iN", "siN", "f32", "bf16"});
  rows.query("bit_width", scalars, [](Type type) { return type.getIntOrFloatBitWidth(); });

  auto shaped =
      mixedTypes<ShapedType>(ctx, {"tensor<Nx?x4xf32>", "tensor<?x1x4xf32>", "tensor<Nx8x1xf32>", "tensor<4xf32>"});
  rows.query("dynamic_dims", shaped, [](ShapedType type) { return type.getNumDynamicDims(); });
  rows.query("element_count", shaped, [](ShapedType type) { return type.hasStaticShape() ? type.getNumElements() : 0; });
  auto tensors = table(FEW, [&](size_t i) { return cast<TensorType>(shaped[i]); });
  rows.query("tensor_dim", tensors, [](TensorType type) { return type.getDimSize(0); });
  auto pairs = table(FEW, [&](size_t i) { return std::pair(shaped[i], shaped[(i + 50) % FEW]); });
  rows.query("compatible_shapes", pairs, [](auto pair) { return succeeded(verifyCompatibleShape(pair.first, pair.second)); });
  rows.query("broadcast_shapes", pairs, [](auto pair) {
    SmallVector<int64_t> shape;
    return OpTrait::util::getBroadcastedShape(pair.first.getShape(), pair.second.getShape(), shape) ? shape[0] : 0;
  });

  Type f16 = Float16Type::get(ctx);
  rows.get("with_element_type", FEW, [&](size_t i) -> Type { return shaped[i].clone(f16); });
  rows.get("get_vector", FEW, [&](int64_t i) { return VectorType::get({i + 1, 4}, f16); });
  auto widths = table(FEW + 3, [&](size_t i) -> Type { return IntegerType::get(ctx, i + 1); });
  rows.get("get_complex", FEW, [&](size_t i) { return ComplexType::get(widths[i]); });
  rows.get("get_tuple", FEW, [&](size_t i) { return TupleType::get(ctx, ArrayRef(&widths[i], 3)); });
}

inline void memrefs(const Rows &rows, MLIRContext *ctx) {
  auto plain = mixedTypes<MemRefType>(ctx, {"memref<?xNx16xf32>"});
  auto strided = mixedTypes<MemRefType>(ctx, {"memref<Nx8xf32, strided<[?, 2], offset: N>>"});
  auto mapped = mixedTypes<MemRefType>(ctx, {"memref<Nx8xf32, affine_map<(i, j) -> (i * 64 + j * 2 + N)>>"});
  auto firstAndOffset = [](MemRefType memref) {
    auto [strides, offset] = memref.getStridesAndOffset();
    return strides[0] ^ offset;
  };
  rows.query("strides_plain", plain, firstAndOffset);
  rows.query("strides_strided", strided, firstAndOffset);
  rows.query("strides_mapped", mapped, firstAndOffset);
  rows.get("layout_map", FEW, [&](size_t i) { return AffineMapAttr::get(strided[i].getLayout().getAffineMap()); });

  rows.query("pointer_space", mixedTypes(ctx, {"memref<Nxf32, 3>", "memref<*xf32>", "tensor<Nxf32>"}), [](Type type) {
    auto pointer = dyn_cast<PtrLikeTypeInterface>(type);
    return pointer && pointer.getMemorySpace();
  });
}
