// After ../src/layouts.rs.
#pragma once

#include "inputs.h"

#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/BuiltinOps.h"

inline void layouts(const Rows &rows, MLIRContext *ctx) {
  ctx->loadDialect<DLTIDialect, LLVM::LLVMDialect>();
  Attribute spec = parseAttribute(
      "#dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, i8 = dense<8> : vector<2xi64>, "
      "i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>, "
      "f64 = dense<64> : vector<2xi64>, f80 = dense<128> : vector<2xi64>>",
      ctx);
  OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(ctx));
  module->getOperation()->setAttr("dlti.dl_spec", spec);
  auto structs = mixedTypes(ctx, {"!llvm.struct<(i8, f64, array<N x i32>, ptr, struct<(i16, i64)>)>"});
  rows.query("layout_new", structs, [&](Type type) { return DataLayout(*module).getTypeSize(type).getFixedValue(); });
  rows.query("layout_default", structs, [](Type type) { return DataLayout().getTypeSize(type).getFixedValue(); });
  DataLayout layout(*module);
  rows.query("layout_cached", structs, [&](Type type) { return layout.getTypeSize(type).getFixedValue(); });
}
