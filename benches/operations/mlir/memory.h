// After ../src/memory.rs. MLIR folds in the one context, since moving a constant to another copies it.
#pragma once

#include "elements.h"

#include <sys/resource.h>

inline DenseElementsAttr foldSum(ArrayRef<DenseElementsAttr> terms) {
  size_t half = terms.size() / 2;
  return half == 0 ? terms[0] : added(foldSum(terms.take_front(half)), foldSum(terms.drop_front(half)));
}

inline void memory(const Rows &rows, MLIRContext *ctx) {
  constexpr size_t WEIGHTS = 100, FOLDS = 1000;
  rows.report("fold_peak_bytes", [&] {
    auto weights = table(WEIGHTS, [&](size_t seed) {
      return dense(Float32Type::get(ctx), {LARGE}, table(LARGE, [&](size_t i) { return float((seed + i) % 1009); }));
    });
    auto total = foldSum(table(FOLDS + 1, [&](size_t i) { return weights[random(i) % WEIGHTS]; }));
    rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return Outcome(usage.ru_maxrss * 1024.0, storedFloats(total)[LARGE - 1]);
  });
}
