// After ../src/graphs.rs.
#pragma once

#include "inputs.h"

#include "llvm/Support/xxhash.h"

template <class T> uint64_t countTensors(T value) {
  uint64_t count = 0;
  value.walk([&](RankedTensorType) { ++count; });
  return count;
}

inline Attribute moduleArray(MLIRContext *ctx) {
  return ArrayAttr::get(ctx, table(10 * FEW, [&](size_t i) { return properties(ctx, i); }));
}

inline void graphs(const Rows &rows, MLIRContext *ctx) {
  auto signatures = table(FEW, [&](size_t i) { return signature(ctx, i); });
  Attribute module = moduleArray(ctx);
  rows.query("walk", signatures, [](Type type) { return countTensors(type); });
  rows.passes("walk_large", 1, [&] { return timed([&] { return countTensors(module); }); });

  Type f16 = Float16Type::get(ctx), i32 = IntegerType::get(ctx, 32);
  auto narrow = [&](Float32Type) { return f16; };
  rows.get("replace_fresh", FEW, [&](size_t i) { return signatures[i].replace(narrow); });
  rows.get("replace_large", 1, [&](size_t) { return module.replace(narrow); });
  auto indexed = mixedTypes(ctx, {"(tensor<Nxindex>, index) -> tensor<4xNxindex>"});
  auto toMemRef = [](RankedTensorType type) -> Type { return MemRefType::get(type.getShape(), type.getElementType()); };
  rows.get("replace_descend", FEW, [&](size_t i) { return indexed[i].replace(toMemRef, [&](IndexType) { return i32; }); });
}

inline void ordering(const Rows &rows, MLIRContext *ctx) {
  auto strings = table(FEW, [&](size_t i) { return StringAttr::get(ctx, "f" + Twine(random(i))); });
  rows.passes("sort_strings", FEW, [&] {
    auto sorted = strings;
    double seconds = timedSeconds([&] { llvm::sort(sorted, [](StringAttr a, StringAttr b) { return a.compare(b) < 0; }); });
    return Outcome(seconds, checksum(sorted));
  });
  auto types = table(FEW, [&](size_t i) {
    string sizes = to_string(1000 + random(i) % 10) + "x" + to_string(1000 + random(i) % 9000);
    return parseType("(tensor<" + sizes + "xf32>, f32) -> i1", ctx);
  });
  rows.passes("sort_types", FEW, [&] {
    auto [seconds, sorted] = timed([&] {
      auto keyed = table(FEW, [&](size_t i) { return std::pair(textOf(types[i]), types[i]); });
      llvm::sort(keyed, llvm::less_first());
      return keyed;
    });
    return Outcome(seconds, checksum(llvm::make_second_range(sorted)));
  });

  auto fingerprint = [](auto value) -> uint64_t {
    return llvm::xxh3_128bits(llvm::arrayRefFromStringRef(textOf(value))).low64 != 0;
  };
  rows.query("fingerprint", types, fingerprint);
  Attribute module = moduleArray(ctx);
  rows.passes("fingerprint_large", 1, [&] { return timed([&] { return fingerprint(module); }); });
}
