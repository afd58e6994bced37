// Times single operations of MLIR's API, with its locking off. ../src has the same groups and rows in Rust, and
// describes them. The groups are headers so that MLIR's own headers are compiled once.
//
// Usage: bench-mlir-operations (--list | GROUP [ROW..])
#include "affine.h"
#include "collections.h"
#include "elements.h"
#include "graphs.h"
#include "layouts.h"
#include "memory.h"
#include "numbers.h"
#include "saving.h"
#include "text.h"
#include "types.h"

int main(int argc, char **argv) {
  const std::pair<StringRef, void (*)(const Rows &, MLIRContext *)> groups[] = {
      {"integers", integers}, {"floats", floats},   {"constants", constants},       {"types", types},
      {"memrefs", memrefs},   {"arrays", arrays},   {"dictionaries", dictionaries}, {"names", names},
      {"reading", reading},   {"folding", folding}, {"affine", affineMaps},         {"graphs", graphs},
      {"ordering", ordering}, {"text", text},       {"files", files},               {"saving", saving},
      {"memory", memory},     {"layouts", layouts},
  };
  StringRef wanted = argc > 1 ? argv[1] : "";
  for (auto [name, group] : groups) {
    if (wanted == "--list") {
      llvm::outs() << name << "\n";
    } else if (wanted == name) {
      Context ctx;
      group(Rows{{argv + 2, argv + argc}}, &ctx);
      return 0;
    }
  }
  if (wanted == "--list")
    return 0;
  fputs("usage: bench-mlir-operations (--list | GROUP [ROW..])\n", stderr);
  return 2;
}
