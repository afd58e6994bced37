// Asks MLIR for layouts. The first line of the input is a `#dlti.dl_spec`, and each later line is a type.
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Verifier.h"
#include <iostream>

int main() {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  context.loadDialect<mlir::DLTIDialect, mlir::LLVM::LLVMDialect>();
  std::string line;
  std::getline(std::cin, line);
  mlir::Attribute spec = mlir::parseAttribute(line, &context);
  if (!spec)
    return 1;
  mlir::OwningOpRef<mlir::ModuleOp> module = mlir::ModuleOp::create(mlir::UnknownLoc::get(&context));
  module->getOperation()->setAttr("dlti.dl_spec", spec);
  if (mlir::failed(mlir::verify(*module)))
    return 1;

  mlir::DataLayout layout(*module);
  while (std::getline(std::cin, line)) {
    mlir::Type type = mlir::parseType(line, &context);
    if (!type)
      return 1;
    llvm::TypeSize bits = layout.getTypeSizeInBits(type);
    std::cout << "bits " << bits.getKnownMinValue() << " size " << layout.getTypeSize(type).getKnownMinValue()
              << " scalable " << bits.isScalable() << " abi " << layout.getTypeABIAlignment(type) << " preferred "
              << layout.getTypePreferredAlignment(type) << " index " << layout.getTypeIndexBitwidth(type).value_or(0);

    // MLIR has no query for offsets. Its passes add up the sizes and alignments of the fields, as this does.
    if (auto record = mlir::dyn_cast<mlir::LLVM::LLVMStructType>(type)) {
      uint64_t end = 0;
      for (mlir::Type field : record.getBody()) {
        uint64_t offset = record.isPacked() ? end : llvm::alignTo(end, layout.getTypeABIAlignment(field));
        std::cout << " @" << offset;
        end = offset + layout.getTypeSize(field).getFixedValue();
      }
    }
    std::cout << "\n";
  }
}
