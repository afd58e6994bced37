// After ../src/saving.rs. A module holds the named values as a dictionary.
#pragma once

#include "inputs.h"

#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"

// A module with `values` under the names `v0`, `v1`, and so on.
inline OwningOpRef<ModuleOp> named(MLIRContext *ctx, ArrayRef<Attribute> values) {
  OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(ctx));
  auto entries = table(values.size(), [&](size_t i) { return NamedAttribute("v" + to_string(i), values[i]); });
  (*module)->setAttr("saved.values", DictionaryAttr::get(ctx, entries));
  return module;
}

inline void saveAndLoad(const Rows &rows, string form, string suffix, size_t count, ModuleOp module) {
  auto save = [&] {
    string file;
    llvm::raw_string_ostream out(file);
    if (form != "bytecode")
      module.print(out, OpPrintingFlags().assumeVerified());
    else if (failed(writeBytecodeToFile(module, out)))
      abort();
    return file;
  };
  rows.passes(form + "_save" + suffix, count, [&] {
    auto [seconds, file] = timed(save);
    return Outcome(seconds, file.size() > count);
  });
  string file = save();
  rows.passes(form + "_load" + suffix, count, [&] {
    Context ctx;
    auto [seconds, loaded] =
        timed([&] { return parseSourceString<ModuleOp>(file, ParserConfig(&ctx, /*verifyAfterParse=*/false)); });
    return Outcome(seconds, checksum(ArrayRef((*loaded)->getAttrOfType<DictionaryAttr>("saved.values").get("v0"))));
  });
  if (form != "serde")
    rows.report(form + suffix + "_bytes", [&] { return Outcome(double(file.size()) / count, 0); });
}

inline void saving(const Rows &rows, MLIRContext *ctx) {
  auto values = table(100 * FEW, [&](size_t i) { return properties(ctx, i); });
  auto few = named(ctx, {&values[0], 100}), all = named(ctx, values);
  for (string form : {"text", "bytecode"}) {
    saveAndLoad(rows, form, "", 100, *few);
    saveAndLoad(rows, form, "_large", values.size(), *all);
  }
  auto list = [&](size_t count) { return named(ctx, {ArrayAttr::get(ctx, {&values[0], count})}); };
  saveAndLoad(rows, "bytecode", "_list", values.size(), *list(values.size()));
  saveAndLoad(rows, "serde", "", 10 * FEW, *list(10 * FEW));
}
