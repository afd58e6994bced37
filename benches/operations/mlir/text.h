// After ../src/text.rs.
#pragma once

#include "elements.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinOps.h"

inline void parseAndPrint(const Rows &rows, string name, ArrayRef<string> texts) {
  auto prepare = [&](Context &ctx) {
    if (StringRef(texts[0]).starts_with("!llvm"))
      ctx.loadDialect<LLVM::LLVMDialect>();
    return [&](size_t i) { return parseAttribute(texts[i], &ctx, {}, nullptr, /*isKnownNullTerminated=*/true); };
  };
  rows.passes("parse_" + name, texts.size(), [&] {
    Context ctx;
    return timedValues(texts.size(), prepare(ctx));
  });
  Context ctx;
  auto values = table(texts.size(), prepare(ctx));
  string printed;
  llvm::raw_string_ostream out(printed);
  rows.passes("print_" + name, values.size(), [&] {
    printed.clear();
    AsmState state(&ctx); // One state for all the values spares MLIR its set-up for each.
    double seconds = timeEach(values.size(), [&](size_t i) { return values[i].print(out, state), 0; });
    return Outcome(seconds, checksum(ArrayRef(printed)));
  });
}

inline void text(const Rows &rows, MLIRContext *ctx) {
  auto each = [&](string name, string text) {
    parseAndPrint(rows, name, table(FEW, [&](size_t i) { return numbered(text, i); }));
  };
  each("memref", "memref<Nx?x8xf32, strided<[?, 8, 1], offset: N>, 3>");
  each("dictionary", R"({name = "fN", align = N : i32, pure, callee = @m::@fN})");
  each("location", R"(loc(callsite("fN"("lib/ops.py":N:8) at "main.py":N:12)))");
  each("affine_map", "affine_map<(i, j)[n] -> (i * N + j floordiv 4, j mod 4 + n)>");
  each("dense_array", "array<i64: N, 1, -1, 224, N, 3>");
  each("f64", "0.3183098861837N");
  each("f16", "N.37 : f16");
  each("wide_integer", "N1234567890123456789012345678901234567890123456789 : i256");
  each("string", R"("line N of a message,\0A\09with \22quotes\22 and a tab")");
  each("sparse", "sparse<[[0, 1], [2, N], [3, 0]], [1.5, 2.5, N.0]> : tensor<4x2000xf32>");
  each("opaque", "!torch.vtensor<[N,3,224,224],f32>");
  each("struct", R"(!llvm.struct<"nodeN", (i32, ptr, struct<"nodeN">)>)");

  parseAndPrint(rows, "booleans", table(100, [](size_t i) {
    auto flags = table(100, [&](size_t k) -> string { return random(100 * i + k) % 2 ? "true" : "false"; });
    return "dense<[" + llvm::join(flags, ", ") + "]> : tensor<100xi1>";
  }));
  parseAndPrint(rows, "hex", {textOf(reals(ctx, {LARGE}, 0, LARGE))});
}

inline void files(const Rows &rows, MLIRContext *ctx) {
  auto print = [&](string name, size_t count, auto value) {
    OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(ctx));
    for (size_t i = 0; i < count; ++i) {
      OperationState state(FileLineColLoc::get(ctx, "model.py", i / 4 + 1, 8), "host.op");
      state.addAttribute("value", value(i));
      module->push_back(Operation::create(state));
    }
    rows.passes(name, count, [&] {
      string file;
      llvm::raw_string_ostream out(file);
      double seconds = timedSeconds([&] { module->print(out, OpPrintingFlags().assumeVerified().enableDebugInfo()); });
      return Outcome(seconds, StringRef(file).count("host.op"));
    });
  };
  auto dictionary = [&](size_t i) { return properties(ctx, i); };
  print("host_file", 100, dictionary);
  print("host_file_large", 10 * FEW, dictionary);

  auto weights = table(LARGE, real);
  print("host_file_resource", 1, [&](size_t) -> Attribute {
    return DenseF32ResourceElementsAttr::get(RankedTensorType::get({LARGE}, Float32Type::get(ctx)), "weights",
                                             UnmanagedAsmResourceBlob::allocateInferAlign(ArrayRef(weights)));
  });
}
