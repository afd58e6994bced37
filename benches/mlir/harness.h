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

constexpr int REPEATS = 5, SLOW_REPEATS = 3;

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
template <class F> double fastest(int repeats, size_t operations, F pass) {
  double best = std::numeric_limits<double>::infinity();
  for (int i = 0; i < repeats; ++i)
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
