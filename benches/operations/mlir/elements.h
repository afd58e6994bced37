// After ../src/elements.rs. Folds work on native floats, which is faster than MLIR's usual `APFloat`.
#pragma once

#include "numbers.h"

inline DenseElementsAttr reals(MLIRContext *ctx, ArrayRef<int64_t> shape, size_t seed, size_t count) {
  return dense(Float32Type::get(ctx), shape, table(count, [&](size_t i) { return real(seed + i); }));
}

inline DenseElementsAttr randomIntegers(MLIRContext *ctx) {
  return dense(IntegerType::get(ctx, 32), {FEW}, table(FEW, [](size_t i) { return int32_t(random(i)); }));
}

inline uint64_t floatBits(float value) { return llvm::bit_cast<uint32_t>(value); }

inline uint64_t sumOfBits(DenseElementsAttr attr) {
  return sum(attr.getValues<float>(), [](float value) { return floatBits(value); });
}

// The constant of the type of `like` whose element `i` is `element(i)`.
template <class F> DenseElementsAttr computed(DenseElementsAttr like, F element) {
  SmallVector<float, 16> values;
  values.resize_for_overwrite(like.isSplat() ? 1 : like.size());
  for (size_t i = 0; i < values.size(); ++i)
    values[i] = element(i);
  return DenseElementsAttr::get(like.getType(), ArrayRef(values));
}

inline const float *storedFloats(DenseElementsAttr attr) { return reinterpret_cast<const float *>(attr.getRawData().data()); }

inline DenseElementsAttr negated(DenseElementsAttr attr) {
  return computed(attr, [values = storedFloats(attr)](size_t i) { return -values[i]; });
}

inline DenseElementsAttr added(DenseElementsAttr a, DenseElementsAttr b) {
  return computed(a, [left = storedFloats(a), right = storedFloats(b)](size_t i) { return left[i] + right[i]; });
}

inline void reading(const Rows &rows, MLIRContext *ctx) {
  using Pick = std::pair<DenseElementsAttr, uint64_t>;
  auto picks = table(FEW, [&](size_t i) { return Pick(reals(ctx, {4, 4}, i, 16), random(i) % 16); });
  rows.query("dense_index", picks, [](Pick pick) { return floatBits(pick.first.getValues<float>()[pick.second]); });
  rows.query("dense_at", picks, [](Pick pick) {
    uint64_t position[] = {pick.second / 4, pick.second % 4};
    return floatBits(pick.first.getValues<float>()[position]);
  });
  rows.get("dense_element", FEW,
           [&](size_t i) -> Attribute { return picks[i].first.getValues<Attribute>()[picks[i].second]; });
  auto splats = table(FEW, [&](size_t i) { return reals(ctx, {64, 64}, i, 1); });
  rows.query("dense_splat_value", splats, [](DenseElementsAttr attr) { return floatBits(attr.getSplatValue<float>()); });
  auto mask = dense(IntegerType::get(ctx, 1), {LARGE}, table(LARGE, [](size_t i) { return random(i) % 2 == 1; }));
  picks = table(FEW, [&](size_t i) { return Pick(mask, random(i) % LARGE); });
  rows.query("dense_index_bool", picks, [](Pick pick) -> bool { return pick.first.getValues<bool>()[pick.second]; });

  auto large = reals(ctx, {LARGE}, 0, LARGE);
  rows.passes("dense_iterate", LARGE, [&] { return timed([&] { return sumOfBits(large); }); });
  auto half = [](size_t i) { return converted(APFloat(real(i)), APFloat::IEEEhalf()); };
  auto halves = dense(Float16Type::get(ctx), {FEW}, table(FEW, half)), numbers = randomIntegers(ctx);
  auto iterate = [&](string name, auto values, auto term) {
    rows.passes(name, FEW, [&] { return timed([&] { return sum(values(), term); }); });
  };
  auto floats = [&] { return halves.getValues<APFloat>(); };
  iterate("dense_iterate_f16", floats, [](const APFloat &value) { return bitsOf(value); });
  iterate("dense_iterate_floats", floats, [](const APFloat &value) { return value.isNegative() + 1; });
  iterate("dense_iterate_ints", [&] { return numbers.getValues<APInt>(); }, [](const APInt &n) { return n.getZExtValue(); });
  iterate("dense_iterate_attrs", [&] { return numbers.getValues<Attribute>(); },
          [](Attribute attr) { return isa<IntegerAttr>(attr); });

  auto positions = table(2 * FEW, [](size_t i) { return int64_t(random(i) % 100); });
  auto square = RankedTensorType::get({100, 100}, numbers.getElementType());
  auto sparse = [&](size_t) {
    return SparseElementsAttr::get(square, dense(IntegerType::get(ctx, 64), {FEW, 2}, positions), numbers);
  };
  auto elements = sparse(0).getValues<Attribute>(); // This flattens the positions, which is not timed.
  rows.get("sparse_element", FEW, [&](size_t i) -> Attribute { return elements[random(i) % 10'000]; });
  rows.get("get_sparse", 1, sparse);
}

inline void folding(const Rows &rows, MLIRContext *ctx) {
  auto small = table(FEW + 1, [&](size_t i) { return reals(ctx, {4, 4}, i, 16); });
  rows.get("dense_map", FEW, [&](size_t i) { return negated(small[i]); });
  rows.get("dense_zip", FEW, [&](size_t i) { return added(small[i], small[i + 1]); });
  auto splats = table(FEW, [&](size_t i) { return reals(ctx, {1000, 1000}, i, 1); });
  rows.get("dense_map_splat", FEW, [&](size_t i) { return negated(splats[i]); });
  auto numbers = randomIntegers(ctx);
  rows.get("dense_map_ints", 10, [&](size_t i) {
    return numbers.mapValues(numbers.getElementType(), [&](const APInt &n) { return n.lshr(i); });
  });
  ShapedType flat = RankedTensorType::get({16}, Float32Type::get(ctx));
  rows.get("dense_reshape", FEW, [&](size_t i) { return small[i].reshape(flat); });

  SmallVector<Attribute> attrs(numbers.getValues<Attribute>());
  rows.get("dense_from_attrs", 1, [&](size_t) { return DenseElementsAttr::get(numbers.getType(), attrs); });
  auto labels = table(FEW + 8, [](size_t i) { return "label " + to_string(i); });
  auto strings = cast<ShapedType>(parseType("tensor<8x!text.string>", ctx));
  rows.get("get_dense_strings", FEW, [&](size_t i) {
    return DenseElementsAttr::get(strings, ArrayRef<StringRef>(SmallVector<StringRef, 8>(&labels[i], &labels[i] + 8)));
  });

  auto left = reals(ctx, {LARGE}, 0, LARGE), right = reals(ctx, {LARGE}, 1, LARGE);
  auto import = [](MLIRContext *target, DenseElementsAttr attr) {
    return DenseElementsAttr::getFromRawBuffer(RankedTensorType::get({LARGE}, Float32Type::get(target)), attr.getRawData());
  };
  auto large = [&](string name, auto make) {
    rows.passes(name, 1, [&] {
      Context scratch;
      auto a = import(&scratch, left), b = import(&scratch, right);
      auto [seconds, result] = timed([&] { return make(a, b); });
      return Outcome(seconds, sumOfBits(result));
    });
  };
  large("dense_map_large", [](auto a, auto) { return negated(a); });
  large("dense_zip_large", added);
  large("dense_reshape_large", [](auto a, auto) { return a.reshape(a.getType().clone({1000, 1000})); });
  rows.passes("import_large", 1, [&] {
    Context target;
    auto [seconds, copy] = timed([&] { return import(&target, left); });
    return Outcome(seconds, sumOfBits(copy));
  });
}
