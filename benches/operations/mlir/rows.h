// The ways in which a row is timed and reported, after ../src/rows.rs.
#pragma once

#include "../../mlir/harness.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include <cinttypes>

// Seconds or nanoseconds, and a checksum.
using Outcome = std::pair<double, uint64_t>;

template <class F> auto table(size_t count, F item) {
  llvm::SmallVector<decltype(item(0)), 0> items;
  items.reserve(count);
  for (size_t i = 0; i < count; ++i)
    items.push_back(item(i));
  return items;
}

template <class T> std::string textOf(const T &value) {
  std::string text;
  llvm::raw_string_ostream(text) << value;
  return text;
}

// The FNV-1a hash of the values' texts.
template <class R> uint64_t checksum(const R &values) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const auto &value : values)
    for (unsigned char byte : textOf(value))
      hash = (hash ^ byte) * 0x100000001b3;
  return hash;
}

// The seconds that `work` takes, and its result.
template <class F> auto timed(F work) {
  decltype(work()) result;
  double seconds = timedSeconds([&] { result = work(), keep(&result); });
  return std::pair(seconds, std::move(result));
}

template <class F> Outcome timedValues(size_t count, F make) {
  auto [seconds, values] = timed([&] { return table(count, make); });
  return {seconds, checksum(values)};
}

template <class R, class F> uint64_t sum(const R &items, F term) {
  uint64_t total = 0;
  for (const auto &item : items)
    total += term(item);
  return total;
}

struct Rows {
  static constexpr size_t MIN_OPERATIONS = 50'000;

  std::vector<std::string> wanted;

  void report(const std::string &name, llvm::function_ref<Outcome()> measure) const {
    if (wanted.empty() || llvm::is_contained(wanted, name)) {
      auto [figure, checksum] = measure();
      printf("%s %.4f %" PRIu64 "\n", name.c_str(), figure, checksum);
    }
  }

  void passes(const std::string &name, size_t operations, llvm::function_ref<Outcome()> pass) const {
    report(name, [&] {
      Outcome last;
      double figure = fastest(operations, [&] { return (last = pass()).first; });
      return Outcome(figure, last.second);
    });
  }

  template <class R, class F> void query(const std::string &name, const R &items, F query) const {
    size_t laps = (MIN_OPERATIONS + items.size() - 1) / items.size();
    passes(name, laps * items.size(), [&] {
      uint64_t total = 0;
      double seconds = timeEach(laps, [&](size_t) { return keep(&items), total = sum(items, query); });
      return Outcome(seconds, total);
    });
  }

  template <class F> void get(const std::string &name, size_t count, F get) const {
    std::optional<uint64_t> texts;
    passes(name, count, [&] {
      if (!texts)
        texts = checksum(table(count, get));
      return Outcome(timeEach(count, get), *texts);
    });
  }
};
