// The workloads on MLIR, with the same keys, counts and orders as in workloads/src/.
//
// Usage: bench-mlir (single | shared) TEXTS (WORKLOAD | --list)
// "single" turns MLIR's locking off. TEXTS is a file of what the `texts` program prints.
#include "harness.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/MLIRContext.h"
#include "llvm/Support/ThreadPool.h"

using namespace mlir;

namespace {

constexpr size_t HOT = 10'000, MANY = 1'000'000, FEW = 1024;

bool shared;
const char *textsPath;

struct Context : MLIRContext {
  Context() : MLIRContext(Threading::DISABLED) {
    static llvm::DefaultThreadPool pool;
    if (shared)
      setThreadPool(pool);
    else
      disableMultithreading(); // The constructor's flag alone leaves the uniquer locking.
    allowUnregisteredDialects();
  }
};

// Inputs

size_t scramble(size_t i, size_t n) { return i * 2654435761ull % n; }

uint64_t mix(uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9ull;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebull;
  return x ^ (x >> 31);
}

Attribute integer(MLIRContext *ctx, int64_t value) { return IntegerAttr::get(IntegerType::get(ctx, 64), value); }

// A family prepares its first `count` keys, and then gets the value of each.
struct Strings {
  std::vector<std::string> names;
  explicit Strings(size_t count) {
    names.reserve(count);
    for (size_t i = 0; i < count; ++i)
      names.push_back("symbol_" + std::to_string(i));
  }
  Attribute get(MLIRContext *ctx, size_t i) const { return StringAttr::get(ctx, names[i]); }
};

struct Integers {
  explicit Integers(size_t) {}
  static Attribute get(MLIRContext *ctx, size_t i) { return integer(ctx, i * 4096); }
};

struct Tensors {
  explicit Tensors(size_t) {}
  static Type get(MLIRContext *ctx, size_t i) {
    int64_t shape[] = {int64_t(i % 10 + 1), int64_t(i / 10 % 10 + 1), int64_t(i / 100 + 1), 64};
    return RankedTensorType::get(shape, Float32Type::get(ctx));
  }
};

// Uniquing

template <class F> double hit(F get) {
  for (size_t i = 0; i < HOT; ++i)
    get(i);
  return fastest(MANY, [&] { return timeEach(MANY, [&](size_t i) { return get(scramble(i, HOT)); }); });
}

template <class Family> double familyHit() {
  Family family(HOT);
  Context ctx;
  return hit([&](size_t i) { return family.get(&ctx, i); });
}

template <class Family> double familyMiss() {
  Family family(MANY);
  return fastest(MANY, [&] {
    Context ctx;
    return timeEach(MANY, [&](size_t i) { return family.get(&ctx, i); });
  });
}

template <class Family> double familyBytes() {
  Family family(MANY);
  Context ctx;
  double before = residentBytes();
  for (size_t i = 0; i < MANY; ++i)
    keep(family.get(&ctx, i));
  return (residentBytes() - before) / MANY;
}

template <class Family> void addFamily(Suite &suite, const std::string &name) {
  suite.emplace_back(name + "_hit", familyHit<Family>);
  suite.emplace_back(name + "_miss", familyMiss<Family>);
  suite.emplace_back(name + "_bytes", familyBytes<Family>);
}

double stringHitRandom() {
  Strings strings(10 * HOT);
  Context ctx;
  for (size_t i = 0; i < 10 * HOT; ++i)
    strings.get(&ctx, i);
  return fastest(MANY, [&] { return timeEach(MANY, [&](size_t i) { return strings.get(&ctx, mix(i) % (10 * HOT)); }); });
}

double stringHitTwoThreads() {
  Strings strings(HOT);
  Context ctx;
  for (size_t i = 0; i < HOT; ++i)
    strings.get(&ctx, i);
  return fastest(2 * MANY, [&] {
    return timeTwoThreads([&](size_t thread) {
      for (size_t i = 0; i < MANY; ++i)
        keep(strings.get(&ctx, scramble(i + thread * 77, HOT)));
    });
  });
}

double stringMissTwoThreads() {
  Strings strings(MANY);
  return fastest(MANY, [&] {
    Context ctx;
    return timeTwoThreads([&](size_t thread) {
      for (size_t i = thread; i < MANY; i += 2)
        keep(strings.get(&ctx, i));
    });
  });
}

double dense() {
  std::vector<uint64_t> words(100'000'000 / 8);
  for (size_t i = 0; i < words.size(); ++i)
    words[i] = mix(i);
  ArrayRef<char> bytes(reinterpret_cast<const char *>(words.data()), words.size() * 8);
  return fastest(1, [&] {
    Context ctx;
    auto type = RankedTensorType::get({int64_t(bytes.size() / 4)}, Float32Type::get(&ctx));
    return timedSeconds([&] { keep(DenseElementsAttr::getFromRawBuffer(type, bytes)); });
  });
}

// Composite values and contexts

std::vector<Attribute> integers(MLIRContext *ctx) {
  std::vector<Attribute> values;
  for (size_t i = 0; i < HOT + 8; ++i)
    values.push_back(Integers::get(ctx, i));
  return values;
}

double arrayHit() {
  Context ctx;
  std::vector<Attribute> values = integers(&ctx);
  return hit([&](size_t i) { return ArrayAttr::get(&ctx, ArrayRef(values).slice(i, 8)); });
}

double dictionaryHit() {
  Context ctx;
  StringAttr keys[] = {StringAttr::get(&ctx, "value"), StringAttr::get(&ctx, "align"),
                       StringAttr::get(&ctx, "sym_name"), StringAttr::get(&ctx, "kind")};
  std::vector<Attribute> values = integers(&ctx);
  return hit([&](size_t i) {
    NamedAttribute entries[] = {
        {keys[0], values[i]}, {keys[1], values[i + 1]}, {keys[2], values[i + 2]}, {keys[3], values[i + 3]}};
    return DictionaryAttr::get(&ctx, entries);
  });
}

double contextNew() {
  constexpr size_t CONTEXTS = 200;
  return fastest(CONTEXTS, [] {
    return timeEach(CONTEXTS, [](size_t) {
      Context ctx;
      return IntegerType::get(&ctx, 32);
    });
  });
}

// Casting

template <class T, class F> double scan(const std::vector<T> &items, F visit) {
  size_t laps = 4 * MANY / items.size();
  return fastest(laps * items.size(), [&] {
    return timeEach(laps, [&](size_t) {
      size_t sum = 0;
      for (T item : items)
        sum += visit(item);
      return sum;
    });
  });
}

// Scans `count` attributes, drawn at random from `distinct` of which half are strings.
template <class F> double scanAttributes(size_t count, size_t distinct, F visit) {
  Strings strings(distinct);
  Context ctx;
  std::vector<Attribute> made, drawn;
  for (size_t i = 0; i < distinct; ++i)
    made.push_back(i % 2 ? strings.get(&ctx, i) : integer(&ctx, i));
  for (size_t i = 0; i < count; ++i)
    drawn.push_back(made[mix(i) % distinct]);
  return scan(drawn, visit);
}

constexpr auto isString = [](Attribute attr) { return size_t(isa<StringAttr>(attr)); };

constexpr auto stringLength = [](Attribute attr) {
  auto string = dyn_cast<StringAttr>(attr);
  return string ? string.size() : 0;
};

double interfaceCall() {
  Context ctx;
  Type f32 = Float32Type::get(&ctx);
  std::vector<Type> types;
  for (size_t i = 0; i < FEW; ++i) {
    int64_t n = i % 64 + 1;
    Type choices[] = {Tensors::get(&ctx, n), VectorType::get({n}, f32), MemRefType::get({n, n}, f32),
                      IntegerType::get(&ctx, n)};
    types.push_back(choices[mix(i) % 4]);
  }
  return scan(types, [](Type type) {
    auto shaped = dyn_cast<ShapedType>(type);
    return shaped ? shaped.getShape().size() : 0;
  });
}

// Replacing

double replace() {
  return fastest(HOT, [] {
    Context ctx;
    Type f32 = Float32Type::get(&ctx), f16 = Float16Type::get(&ctx);
    std::vector<Type> functions;
    for (size_t i = 0; i < HOT; ++i)
      functions.push_back(FunctionType::get(&ctx, {Tensors::get(&ctx, i), f32}, {Tensors::get(&ctx, i + 1)}));
    AttrTypeReplacer replacer;
    replacer.addReplacement([&](Float32Type) { return f16; });
    return timeEach(HOT, [&](size_t i) { return replacer.replace(functions[i]); });
  });
}

// Text

struct Texts {
  std::vector<std::string> types, attrs;
  Texts() {
    std::ifstream file(textsPath);
    for (std::string root, text; file >> root >> std::ws && std::getline(file, text);)
      (root == "type" ? types : attrs).push_back(text);
    if (size() == 0)
      llvm::reportFatalUsageError(Twine("no texts in ") + textsPath);
  }
  size_t size() const { return types.size() + attrs.size(); }

  template <class T> static T parsed(T value, const std::string &text) {
    if (!value)
      llvm::reportFatalUsageError(Twine("`") + text + "` does not parse");
    return value;
  }
  Type type(MLIRContext *ctx, size_t i) const {
    return parsed(parseType(types[i], ctx, nullptr, /*isKnownNullTerminated=*/true), types[i]);
  }
  Attribute attr(MLIRContext *ctx, size_t i) const {
    return parsed(parseAttribute(attrs[i], ctx, {}, nullptr, /*isKnownNullTerminated=*/true), attrs[i]);
  }
};

double parse() {
  Texts texts;
  return fastest(texts.size(), [&] {
    Context ctx;
    double seconds = timeEach(texts.types.size(), [&](size_t i) { return texts.type(&ctx, i); });
    return seconds + timeEach(texts.attrs.size(), [&](size_t i) { return texts.attr(&ctx, i); });
  });
}

double print() {
  Texts texts;
  Context ctx;
  std::vector<Type> types;
  std::vector<Attribute> attrs;
  for (size_t i = 0; i < texts.types.size(); ++i)
    types.push_back(texts.type(&ctx, i));
  for (size_t i = 0; i < texts.attrs.size(); ++i)
    attrs.push_back(texts.attr(&ctx, i));
  std::string printed;
  llvm::raw_string_ostream out(printed);
  auto printAll = [&](const auto &values) {
    return timeEach(values.size(), [&](size_t i) {
      printed.clear();
      values[i].print(out);
      return printed.size();
    });
  };
  return fastest(texts.size(), [&] { return printAll(types) + printAll(attrs); });
}

} // namespace

int main(int argc, char **argv) {
  StringRef mode = argc == 4 ? argv[1] : "";
  if (mode != "single" && mode != "shared") {
    fputs("usage: bench-mlir (single | shared) TEXTS (WORKLOAD | --list)\n", stderr);
    return 2;
  }
  shared = mode == "shared";
  textsPath = argv[2];

  Suite suite = {
      {"string_hit_random", stringHitRandom},
      {"array_hit", arrayHit},
      {"dictionary_hit", dictionaryHit},
      {"context_new", contextNew},
      {"isa_hot", [] { return scanAttributes(FEW, 256, isString); }},
      {"isa_cold", [] { return scanAttributes(MANY, MANY, isString); }},
      {"dyn_cast_hot", [] { return scanAttributes(FEW, 256, stringLength); }},
      {"interface_call", interfaceCall},
      {"interface_table", interfaceCall}, // MLIR has only the one way to call.
      {"replace", replace},
      {"parse", parse},
      {"print", print},
      {"dense", dense},
  };
  addFamily<Strings>(suite, "string");
  addFamily<Integers>(suite, "integer");
  addFamily<Tensors>(suite, "tensor");
  if (shared) {
    suite.emplace_back("string_hit_2threads", stringHitTwoThreads);
    suite.emplace_back("string_miss_2threads", stringMissTwoThreads);
  }
  return run(suite, argv[3]);
}
