// Answers questions with LLVM's and MLIR's own arithmetic, layouts and affine maps.
//
// Each line of input is a topic and its operands, with tabs between them. Each line of output has the result of every
// operation of that topic, as `name=value` with tabs between them. Bits are in hexadecimal.
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Traits.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include <iostream>

using namespace llvm;
using namespace mlir;
using Operands = ArrayRef<StringRef>;

static MLIRContext ctx(MLIRContext::Threading::DISABLED);

template <typename T> static void put(StringRef name, const T &value) { outs() << name << '=' << value << '\t'; }
static void put(StringRef name, bool value) { put(name, value ? "true" : "false"); }
static void put(StringRef name, const APInt &bits) { put(name, toString(bits, 16, false)); }
static void put(StringRef name, AffineMap map) { map ? put(name, AffineMapAttr::get(map)) : put(name, "none"); }

static void putList(StringRef name, ArrayRef<int64_t> items) {
  outs() << name << "=[";
  interleaveComma(items, outs());
  outs() << "]\t";
}

static unsigned number(StringRef text) { return std::stoul(text.str()); }

// Operands: the width, two integers, a shift amount and another width.
static void integers(Operands in) {
  APInt a(number(in[0]), in[1], 16), b(number(in[0]), in[2], 16);
  unsigned amount = number(in[3]), width = number(in[4]), clamped = std::min(amount, a.getBitWidth());
  bool flag;
#define PLAIN(name) put(#name, a.name(b))
#define FLAGGED(name, operand) put(#name, a.name(operand, flag)), put(#name "_flag", flag)
  put("add", a + b), put("sub", a - b), put("mul", a * b), put("neg", -a), put("abs", a.abs());
  put("and", a & b), put("or", a | b), put("xor", a ^ b), put("not", ~a);
  FLAGGED(sadd_ov, b), FLAGGED(uadd_ov, b), FLAGGED(ssub_ov, b), FLAGGED(usub_ov, b);
  FLAGGED(smul_ov, b), FLAGGED(umul_ov, b), FLAGGED(sshl_ov, amount), FLAGGED(ushl_ov, amount);
  PLAIN(sadd_sat), PLAIN(uadd_sat), PLAIN(ssub_sat), PLAIN(usub_sat), PLAIN(smul_sat), PLAIN(umul_sat);
  PLAIN(slt), PLAIN(ult), PLAIN(concat);
  put("smin", APIntOps::smin(a, b)), put("smax", APIntOps::smax(a, b));
  put("umin", APIntOps::umin(a, b)), put("umax", APIntOps::umax(a, b));
  put("shl", a.shl(clamped)), put("lshr", a.lshr(clamped)), put("ashr", a.ashr(clamped));
  put("rotl", a.rotl(amount)), put("rotr", a.rotr(amount));
  put("zext", a.zextOrTrunc(width)), put("sext", a.sextOrTrunc(width));
  putList("counts", {a.popcount(), a.countl_zero(), a.countl_one(), a.countr_zero(), a.countr_one(), a.getActiveBits(),
                     a.getSignificantBits(), a.isZero(), a.isOne(), a.isAllOnes(), a.isNegative(), a.isPowerOf2()});
  put("signed", toString(a, 10, true));
  if (b.isZero())
    return;
  PLAIN(udiv), PLAIN(urem), PLAIN(srem), FLAGGED(sdiv_ov, b);
  put("udiv_ceil", APIntOps::RoundingUDiv(a, b, APInt::Rounding::UP));
  put("sdiv_ceil", APIntOps::RoundingSDiv(a, b, APInt::Rounding::UP));
  put("sdiv_floor", APIntOps::RoundingSDiv(a, b, APInt::Rounding::DOWN));
}

static const fltSemantics &semantics(StringRef type) {
  return cast<FloatType>(parseType(type, &ctx)).getFloatSemantics();
}

// Applies `change` to a copy of `value`. The status is given as the bits of LLVM's `opStatus`.
template <typename Change> static void putChanged(StringRef name, APFloat value, Change change) {
  unsigned status = change(value);
  put(name, toString(value.bitcastToAPInt(), 16, false) + " " + std::to_string(status));
}

// Operands: the operation, the type, the rounding mode, and then those of the operation.
static void floats(Operands in) {
  const RoundingMode modes[] = {APFloat::rmNearestTiesToEven, APFloat::rmNearestTiesToAway, APFloat::rmTowardZero,
                                APFloat::rmTowardPositive, APFloat::rmTowardNegative};
  StringRef op = in[0];
  const fltSemantics &format = semantics(in[1]);
  RoundingMode mode = modes[number(in[2])];
  auto operand = [&](int index) { return APFloat(format, APInt(APFloat::getSizeInBits(format), in[3 + index], 16)); };
  if (op == "decimal")
    return putChanged(op, APFloat(format), [&](APFloat &x) { return cantFail(x.convertFromString(in[3], mode)), 0; });
  if (op == "from_int")
    return putChanged(op, APFloat(format), [&](APFloat &x) { return x.convertFromAPInt(APInt(256, in[3], 10), true, mode); });
  APFloat a = operand(0);
  bool flag;
  if (op == "to_signed" || op == "to_unsigned") {
    APSInt result(number(in[4]), op == "to_unsigned");
    unsigned status = a.convertToInteger(result, mode, &flag);
    return put(op, status == APFloat::opInvalidOp ? "error" : toString(result, 16, false) + " " + std::to_string(status));
  }
  if (op == "compare")
    return putList(op, {a.compare(operand(1)), a.isZero(), a.isDenormal(), a.isInfinity(), a.isNaN(), a.isSignaling()});
  putChanged(op, a, [&](APFloat &x) -> unsigned {
    if (op == "convert") return x.convert(semantics(in[4]), mode, &flag);
    if (op == "integral") return x.roundToIntegral(mode);
    APFloat b = operand(1);
    if (op == "add") return x.add(b, mode);
    if (op == "sub") return x.subtract(b, mode);
    if (op == "mul") return x.multiply(b, mode);
    if (op == "div") return x.divide(b, mode);
    if (op == "rem") return x.mod(b);
    if (op == "nearest_rem") return x.remainder(b);
    if (op == "mul_add") return x.fusedMultiplyAdd(b, operand(2), mode);
    if (op == "neg") x.changeSign();
    if (op == "minimum") x = minimum(x, b);
    if (op == "maximum") x = maximum(x, b);
    if (op == "min_num") x = minnum(x, b);
    if (op == "max_num") x = maxnum(x, b);
    return 0;
  });
}

static AffineMap parseMap(StringRef text) { return cast<AffineMapAttr>(parseAttribute(text, &ctx)).getValue(); }

// Operands: a map, and one whose results are its dimensions.
static void maps(Operands in) {
  AffineMap map = parseMap(in[0]);
  put("simplified", simplifyAffineMap(map));
  put("composed", map.compose(parseMap(in[1])));
  put("without_dims", compressUnusedDims(map)), put("without_symbols", compressUnusedSymbols(map));
  SmallBitVector unused = getUnusedDimsBitVector({map});
  putList("unused", SmallVector<int64_t>(unused.set_bits()));
  put("pure", all_of(map.getResults(), [](AffineExpr result) { return result.isPureAffine(); }));
  put("projected", map.isProjectedPermutation()), put("with_zeros", map.isProjectedPermutation(true));
  put("projected_inverse", map.isProjectedPermutation(true) ? inverseAndBroadcastProjectedPermutation(map) : AffineMap());
  if (map.getNumSymbols() == 0)
    put("minor", map.isMinorIdentity()), put("permutation", map.isPermutation()), put("inverse", inversePermutation(map));
}

// Operands: two memref types.
static void memrefs(Operands in) {
  auto a = cast<MemRefType>(parseType(in[0], &ctx)), b = cast<MemRefType>(parseType(in[1], &ctx));
  SmallVector<int64_t> strides, shape;
  int64_t offset;
  if (succeeded(a.getStridesAndOffset(strides, offset)))
    putList("strides", strides), put("offset", offset);
  put("map", a.getLayout().getAffineMap());
  put("compatible", succeeded(verifyCompatibleShape(a, b)));
  if (OpTrait::util::getBroadcastedShape(a.getShape(), b.getShape(), shape))
    putList("broadcast", shape);
}

int main() {
  for (std::string line; std::getline(std::cin, line); outs() << '\n') {
    SmallVector<StringRef> fields;
    StringRef(line).split(fields, '\t');
    StringRef topic = fields[0];
    (topic == "integers" ? integers : topic == "floats" ? floats : topic == "maps" ? maps : memrefs)(Operands(fields).drop_front());
  }
}
