// After ../src/numbers.rs.
#pragma once

#include "inputs.h"

#include "llvm/ADT/APSInt.h"

inline auto integerPairs(unsigned width) {
  auto value = [&](size_t i) {
    return APInt(width, {random(4 * i + 3), random(4 * i + 2), random(4 * i + 1), random(4 * i)});
  };
  return table(FEW, [&](size_t i) { return std::pair(value(2 * i), value(2 * i + 1).lshr(width / 2) | 1); });
}

// A query that computes `expression` from a pair `a`, `b`.
#define OF_PAIR(expression)                                                                                            \
  [&](const auto &pair) -> uint64_t {                                                                                  \
    [[maybe_unused]] const auto &[a, b] = pair;                                                                        \
    return expression;                                                                                                 \
  }

inline void integers(const Rows &rows, MLIRContext *) {
  auto i32s = integerPairs(32), i64s = integerPairs(64);
  rows.query("int_add", i32s, OF_PAIR((a + b).getZExtValue()));
  rows.query("int_mul_overflow", i64s, [](const auto &pair) {
    bool overflow;
    uint64_t product = pair.first.smul_ov(pair.second, overflow).getZExtValue();
    return product ^ overflow;
  });
  rows.query("int_div_signed", i32s, OF_PAIR(a.sdiv(b).getZExtValue()));
  rows.query("int_rem_unsigned", i64s, OF_PAIR(a.urem(b).getZExtValue()));
  rows.query("int_shift", i32s, OF_PAIR(a.ashr(5).getZExtValue()));
  rows.query("int_compare", i32s, OF_PAIR(a.slt(b)));
  rows.query("int_count", i64s, OF_PAIR(b.countl_zero() + b.popcount()));
  rows.query("int_extend", i32s, OF_PAIR(a.sext(48).getZExtValue()));
  rows.query("int_truncate", i64s, OF_PAIR(a.trunc(20).getZExtValue()));

  for (unsigned width : {128, 256}) {
    auto pairs = integerPairs(width);
    rows.query("int_add_" + to_string(width), pairs, OF_PAIR((a + b).countr_zero()));
    rows.query("int_mul_" + to_string(width), pairs, OF_PAIR((a * b).countr_zero()));
    rows.query("int_div_" + to_string(width), pairs, OF_PAIR(a.udiv(b).countr_zero()));
  }
}

constexpr auto NEAREST = APFloat::rmNearestTiesToEven;

inline APFloat converted(APFloat value, const llvm::fltSemantics &format) {
  bool losesInfo;
  value.convert(format, NEAREST, &losesInfo);
  return value;
}

inline uint64_t bitsOf(const APFloat &value) { return value.bitcastToAPInt().getRawData()[0]; }

inline void floats(const Rows &rows, MLIRContext *) {
  auto pairs = [](const llvm::fltSemantics &format) {
    auto value = [&](size_t i) { return converted(APFloat(real(i)), format); };
    return table(FEW, [&](size_t i) { return std::pair(value(2 * i), value(2 * i + 1)); });
  };
  auto f8s = pairs(APFloat::Float8E4M3FN()), f16s = pairs(APFloat::IEEEhalf()), f32s = pairs(APFloat::IEEEsingle());
  auto f64s = pairs(APFloat::IEEEdouble()), f128s = pairs(APFloat::IEEEquad());
  rows.query("float_add", f32s, OF_PAIR(bitsOf(a + b)));
  rows.query("float_div", f64s, OF_PAIR(bitsOf(a / b)));
  rows.query("float_mul_f16", f16s, OF_PAIR(bitsOf(a * b)));
  rows.query("float_sub_f8", f8s, OF_PAIR(bitsOf(a - b)));
  rows.query("float_add_f128", f128s, OF_PAIR(bitsOf(a + b)));
  rows.query("float_div_f128", f128s, OF_PAIR(bitsOf(a / b)));
  rows.query("float_round_up", f32s, [](const auto &pair) {
    APFloat product = pair.first;
    return product.multiply(pair.second, APFloat::rmTowardPositive), bitsOf(product);
  });
  rows.query("float_mul_add", f32s, [](const auto &pair) {
    APFloat result = pair.first;
    return result.fusedMultiplyAdd(pair.second, pair.first, NEAREST), bitsOf(result);
  });
  rows.query("float_compare", f32s, OF_PAIR(a < b));
  rows.query("float_convert", f32s, OF_PAIR(bitsOf(converted(a, APFloat::BFloat()))));
  rows.query("float_to_int", f64s, [](const auto &pair) {
    llvm::APSInt whole(32, /*isUnsigned=*/false);
    bool isExact;
    return pair.first.convertToInteger(whole, APFloat::rmTowardZero, &isExact), whole.getZExtValue();
  });
  rows.query("float_from_int", integerPairs(64), [](const auto &pair) {
    APFloat value(APFloat::IEEEsingle());
    return value.convertFromAPInt(pair.first, /*IsSigned=*/true, NEAREST), bitsOf(value);
  });
}

inline void constants(const Rows &rows, MLIRContext *ctx) {
  Builder b(ctx);
  rows.get("get_i64", FEW, [&](size_t i) { return b.getI64IntegerAttr(i); });
  rows.get("get_index", FEW, [&](size_t i) { return b.getIndexAttr(i); });
  rows.get("get_f32", FEW, [&](size_t i) { return b.getF32FloatAttr(real(i)); });
  rows.get("get_bool", FEW, [&](size_t i) -> Attribute { return b.getBoolAttr(i % 3 == 0); });
  auto sizes = table(FEW + 4, [](int64_t i) { return i; });
  rows.get("get_dense_array", FEW, [&](size_t i) -> Attribute { return b.getDenseI64ArrayAttr({&sizes[i], 4}); });

  auto widths = table(FEW, [&](size_t i) { return b.getIntegerType(i % 63 + 2); });
  rows.get("get_zero", FEW, [&](size_t i) -> Attribute { return b.getZeroAttr(widths[i]); });
  auto tensors = table(FEW, [&](size_t i) { return tensor(ctx, i); });
  rows.get("get_zero_tensor", FEW, [&](size_t i) -> Attribute { return b.getZeroAttr(tensors[i]); });

  auto integers = table(FEW + 1, [&](size_t i) { return b.getI32IntegerAttr(int32_t(random(i))); });
  rows.get("fold_integers", FEW, [&](size_t i) {
    return IntegerAttr::get(integers[i].getType(), integers[i].getValue() + integers[i + 1].getValue());
  });
  auto floats = table(FEW + 1, [&](size_t i) { return b.getF32FloatAttr(real(i)); });
  rows.get("fold_floats", FEW, [&](size_t i) {
    return FloatAttr::get(floats[i].getType(), floats[i].getValue() * floats[i + 1].getValue());
  });
}
