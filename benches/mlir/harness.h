// Clocks, scales and the command line of MLIR's program, after workloads/src/{measure,suite}.rs.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <functional>
#include <limits>
#include <string>
#include <thread>
#include <unistd.h>
#include <vector>

// A timed part is repeated for this long, and at least MIN_PASSES times.
constexpr std::chrono::milliseconds DURATION{50};
constexpr size_t MIN_PASSES = 3;

// Makes the optimizer compute `value`, and forget what it knows of memory.
template <class T> void keep(const T &value) { asm volatile("" : : "r,m"(value) : "memory"); }

template <class F> double timedSeconds(F work) {
  auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The time that it takes to call `operation` on each index below `count`.
template <class F> double timeEach(size_t count, F operation) {
  return timedSeconds([&] {
    for (size_t i = 0; i < count; ++i)
      keep(operation(i));
  });
}

template <class F> double timeTwoThreads(F work) {
  return timedSeconds([&] {
    std::thread other(work, 1);
    work(0);
    other.join();
  });
}

// Nanoseconds per operation in the fastest of several calls to `pass`, which returns its timed seconds.
template <class F> double fastest(size_t operations, F pass) {
  double best = std::numeric_limits<double>::infinity();
  auto end = std::chrono::steady_clock::now() + DURATION;
  for (size_t passes = 0; passes < MIN_PASSES || std::chrono::steady_clock::now() < end; ++passes)
    best = std::min(best, pass());
  return best * 1e9 / operations;
}

inline double residentBytes() {
  size_t total = 0, resident = 0;
  std::ifstream("/proc/self/statm") >> total >> resident;
  return double(resident) * sysconf(_SC_PAGESIZE);
}

using Suite = std::vector<std::pair<std::string, std::function<double()>>>;

// Runs one workload and prints "name figure", or prints every name for "--list". Returns the exit status.
inline int run(const Suite &suite, const std::string &wanted) {
  for (const auto &[name, measure] : suite) {
    if (wanted == "--list") {
      puts(name.c_str());
    } else if (wanted == name) {
      printf("%s %.3f\n", name.c_str(), measure());
      return 0;
    }
  }
  if (wanted == "--list")
    return 0;
  fprintf(stderr, "no workload is called `%s`: `--list` names them\n", wanted.c_str());
  return 2;
}
