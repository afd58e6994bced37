// The workloads of src/main.rs, on MLIR's bytecode.
//
// Usage: bench-mlir-bytecode (single | shared) (WORKLOAD | --list)
// "single" turns MLIR's locking off. A module holds named values as a dictionary, and a list as an array.
#include "../mlir/harness.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/Support/ThreadPool.h"

using namespace mlir;

namespace {

constexpr size_t VALUES = 100'000, SIGNATURES = 1024;

bool shared;

struct Context : MLIRContext {
  Context() : MLIRContext(Threading::DISABLED) {
    static llvm::DefaultThreadPool pool;
    shared ? setThreadPool(pool) : disableMultithreading();
  }
};

uint64_t mix(uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9ull;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebull;
  return x ^ (x >> 31);
}

Attribute record(MLIRContext *c, size_t i) {
  Type f32 = Float32Type::get(c);
  auto tensor = [&](int64_t i) { return RankedTensorType::get({i % 10 + 1, i / 10 % 10 + 1, i / 100 + 1, 64}, f32); };
  size_t signature = mix(i) % SIGNATURES;
  Type type = FunctionType::get(c, {tensor(signature), f32}, {tensor(signature + 1)});
  return DictionaryAttr::get(c, {{"index", IntegerAttr::get(IntegerType::get(c, 64), i)},
                                 {"name", StringAttr::get(c, "symbol_" + Twine(i))},
                                 {"type", TypeAttr::get(type)}});
}

enum Layout { Named, List };

OwningOpRef<ModuleOp> module(MLIRContext *c, Layout layout, size_t count) {
  std::vector<NamedAttribute> named;
  std::vector<Attribute> list;
  for (size_t i = 0; i < count; ++i) {
    if (layout == Named)
      named.emplace_back(StringAttr::get(c, "v" + Twine(i)), record(c, i));
    else
      list.push_back(record(c, i));
  }
  OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(c));
  (*module)->setAttr("saved.values", layout == Named ? Attribute(DictionaryAttr::get(c, named)) : ArrayAttr::get(c, list));
  return module;
}

std::string save(ModuleOp module) {
  std::string bytes;
  llvm::raw_string_ostream out(bytes);
  if (failed(writeBytecodeToFile(module, out)))
    abort();
  return bytes;
}

std::string file(Layout layout, size_t count) {
  Context c;
  return save(*module(&c, layout, count));
}

int repeats(size_t count) { return count > VALUES ? 1 : REPEATS; }

double saveTime(Layout layout, size_t count) {
  Context c;
  auto values = module(&c, layout, count);
  return fastest(repeats(count), count, [&] { return timedSeconds([&] { keep(save(*values).size()); }); });
}

double loadTime(Layout layout, size_t count) {
  std::string bytes = file(layout, count);
  return fastest(repeats(count), count, [&] {
    Context c;
    Block block;
    double seconds = timedSeconds([&] {
      if (failed(readBytecodeFile({bytes, "file"}, &block, ParserConfig(&c, /*verifyAfterParse=*/false))))
        abort();
    });
    Attribute all = block.front().getAttr("saved.values");
    if ((layout == Named ? cast<DictionaryAttr>(all).get("v7") : cast<ArrayAttr>(all)[7]) != record(&c, 7))
      abort();
    return seconds;
  });
}

} // namespace

int main(int argc, char **argv) {
  std::string mode = argc == 3 ? argv[1] : "";
  if (mode != "single" && mode != "shared") {
    fputs("usage: bench-mlir-bytecode (single | shared) (WORKLOAD | --list)\n", stderr);
    return 2;
  }
  shared = mode == "shared";
  Suite suite = {
      {"bytecode_save", [] { return saveTime(Named, VALUES); }},
      {"bytecode_load", [] { return loadTime(Named, VALUES); }},
      {"bytecode_size", [] { return double(file(Named, VALUES).size()) / VALUES; }},
      {"bytecode_save_list", [] { return saveTime(List, VALUES); }},
      {"bytecode_load_list", [] { return loadTime(List, VALUES); }},
      {"bytecode_size_list", [] { return double(file(List, VALUES).size()) / VALUES; }},
      {"bytecode_save_10x", [] { return saveTime(Named, 10 * VALUES); }},
      {"bytecode_load_10x", [] { return loadTime(Named, 10 * VALUES); }},
  };
  return run(suite, argv[2]);
}
