// After ../src/affine.rs. MLIR's maps are not attributes, so wrapping one in an attribute is not timed.
#pragma once

#include "inputs.h"

#include "mlir/IR/IntegerSet.h"
#include "llvm/ADT/SmallBitVector.h"

template <> inline string textOf(const AffineMap &map) { return textOf(AffineMapAttr::get(map)); }
template <> inline string textOf(const IntegerSet &set) { return textOf(IntegerSetAttr::get(set)); }

inline void affineMaps(const Rows &rows, MLIRContext *ctx) {
  auto maps = [&](string text) {
    return table(FEW, [&](size_t n) { return cast<AffineMapAttr>(parseAttribute(numbered(text, n), ctx)).getValue(); });
  };
  auto tiles = maps("affine_map<(i, j, k) -> (i floordiv 8, i mod 8 + N, k * N + i)>");
  auto offsets = maps("affine_map<(i, j, k)[n] -> (i * 64 + j * N + k + n)>");
  auto sums = maps("affine_map<(i, j) -> ((i + j * N) * 3 - (i + 1), (i * 4 + j) mod 4 + j floordiv 4 * 4)>");
  AffineExpr i, j, k;
  bindDims(ctx, i, j, k);

  rows.get("affine_compose", FEW, [&](size_t n) { return offsets[n].compose(tiles[n]); });
  AffineExpr dims[] = {j, i + 1, k}, symbols[] = {getAffineConstantExpr(16, ctx)};
  rows.get("affine_substitute", FEW, [&](size_t n) { return offsets[n].replaceDimsAndSymbols(dims, symbols, 3, 0); });
  rows.get("affine_simplify", FEW, [&](size_t n) { return simplifyAffineMap(sums[n]); });
  AffineExpr terms = i;
  for (int n = 0; n < 200; ++n)
    terms = terms + getAffineDimExpr(n % 50, ctx) * (n + 2);
  AffineMap large = AffineMap::get(50, 0, terms);
  rows.get("affine_simplify_large", 10, [&](size_t) { return simplifyAffineMap(large); });
  rows.query("affine_evaluate", tiles,
             [](AffineMap map) { return sum(map.compose({21, 2, 3}), [](int64_t result) { return result; }); });
  rows.query("affine_unused", tiles, [](AffineMap map) { return getUnusedDimsBitVector({map}).count(); });
  rows.get("affine_compress", FEW, [&](size_t n) { return compressUnusedDims(tiles[n]); });

  auto orders = table(FEW, [](size_t n) { return table(5, [&](size_t place) -> unsigned { return (place * (n % 4 + 1) + n) % 5; }); });
  auto permutation = [&](size_t n) { return AffineMap::getPermutationMap(ArrayRef<unsigned>(orders[n]), ctx); };
  rows.get("affine_permutation", FEW, permutation);
  auto permutations = table(FEW, permutation);
  rows.get("affine_inverse", FEW, [&](size_t n) { return inversePermutation(permutations[n]); });
  auto mixed = table(FEW, [&](size_t n) { return n % 4 == 0 ? tiles[n] : permutations[n]; });
  rows.query("affine_is_projected", mixed, [](AffineMap map) { return map.isProjectedPermutation(); });
  rows.get("affine_identity", FEW, [&](size_t n) { return AffineMap::getMultiDimIdentityMap(n % 6 + 1, ctx); });
  rows.get("get_integer_set", FEW, [&](int64_t n) { return IntegerSet::get(2, 0, {i - n, j % 4}, {false, true}); });
}
