#pragma once

#include <chrono>
#include <ctime>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/base/matrix.h"

namespace eigenface::benchmark {

/// What compare.py gives every contender: PIXELS ROWS COLUMNS COMPONENTS THREADS.
struct Trial {
  Trial(int argc, char** argv) {
    if (argc != 6) throw std::invalid_argument("Expected PIXELS ROWS COLUMNS COMPONENTS THREADS");
    samples = ByteMatrix(std::stoi(argv[2]), std::stoi(argv[3]));
    components = std::stoi(argv[4]);
    threads = std::stoi(argv[5]);
    std::ifstream in(argv[1], std::ios::binary);
    in.exceptions(std::ios::failbit);
    in.read(reinterpret_cast<char*>(samples.data()), std::ssize(samples.values()));
  }

  ByteMatrix samples;
  int components;
  int threads;
};

/// On one thread it is processor time, which other work on the machine hardly disturbs.
template <typename Work>
double seconds_of(const Trial& trial, Work&& work) {
  const auto start = std::chrono::steady_clock::now();
  const std::clock_t used = std::clock();
  work();
  if (trial.threads == 1) return static_cast<double>(std::clock() - used) / CLOCKS_PER_SEC;
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// For each line of input, calls `fit` and prints its time and the figures that it returns.
template <typename Fit>
void fit_on_request(const Trial& trial, Fit&& fit) {
  std::cout.precision(17);
  std::cout << "ready" << std::endl;
  for (std::string request; std::getline(std::cin, request);) {
    std::vector<double> eigenvalues;
    std::cout << seconds_of(trial, [&] { eigenvalues = fit(); });
    for (const double value : eigenvalues) std::cout << ' ' << value;
    std::cout << std::endl;
  }
}

}  // namespace eigenface::benchmark
