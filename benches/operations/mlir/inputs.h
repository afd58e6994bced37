// The values that several groups work on, after ../src/inputs.rs.
#pragma once

#include "rows.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;
using std::string, std::to_string;

constexpr size_t FEW = 1000, LARGE = 1'000'000;

struct Context : MLIRContext {
  Context() : MLIRContext(Threading::DISABLED) {
    disableMultithreading(); // The constructor's flag alone leaves the uniquer locking.
    allowUnregisteredDialects();
  }
};

inline uint64_t random(size_t i) {
  uint64_t x = i + 1;
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

inline float real(size_t i) { return float(random(i) >> 40) / 4194304.0f + 0.5f; }

inline Attribute integer(MLIRContext *ctx, size_t value) { return Builder(ctx).getI64IntegerAttr(value); }

inline Type tensor(MLIRContext *ctx, int64_t i) {
  return RankedTensorType::get({i % 10 + 1, i / 10 % 10 + 1, i / 100 + 1, 64}, Float32Type::get(ctx));
}

inline Type signature(MLIRContext *ctx, size_t i) {
  return FunctionType::get(ctx, {tensor(ctx, i), Float32Type::get(ctx)}, {tensor(ctx, i + 1)});
}

inline Attribute properties(MLIRContext *ctx, size_t i) {
  return DictionaryAttr::get(ctx, {{"id", integer(ctx, i)},
                                   {"name", StringAttr::get(ctx, "f" + Twine(i))},
                                   {"type", TypeAttr::get(signature(ctx, random(i) % FEW))}});
}

inline string numbered(string text, size_t i) {
  for (size_t place; (place = text.find('N')) != string::npos;)
    text.replace(place, 1, to_string(i + 1));
  return text;
}

template <class T = Type> auto mixedTypes(MLIRContext *ctx, ArrayRef<string> texts) {
  return table(FEW, [&](size_t i) { return cast<T>(parseType(numbered(texts[random(i) % texts.size()], i % 50), ctx)); });
}

// A tensor of this shape that holds `values`.
template <class T> DenseElementsAttr dense(Type element, ArrayRef<int64_t> shape, const SmallVector<T, 0> &values) {
  return DenseElementsAttr::get(RankedTensorType::get(shape, element), ArrayRef<T>(values));
}
