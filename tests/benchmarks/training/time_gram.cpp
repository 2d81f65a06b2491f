// For each x86 kernel that this processor has, prints its name, its multiply-adds a second on the
// given pixels, and those of a loop of nothing but the same instructions.

#include <algorithm>
#include <iostream>
#include <string_view>
#include <vector>

#include "core/linalg/gram.h"
#include "tests/benchmarks/training/trial.h"

namespace {

using eigenface::benchmark::seconds_of;

constexpr int kRounds = 10'000'000;
constexpr int kChains = 12;  // Independent sums, enough to hide the instructions' latency.

/// Runs the bare instructions of a kernel, and returns the number of multiply-adds.
double spin([[maybe_unused]] std::string_view kernel) {
#ifdef __x86_64__
#define EIGENFACE_EACH_CHAIN(step)                                                               \
  __asm__ volatile(".irp r,0,1,2,3,4,5,6,7,8,9,10,11\n" step "\n.endr" ::                        \
                       : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", \
                         "xmm9", "xmm10", "xmm11", "xmm13")
  if (kernel == "avx512-vnni") {
    for (int i = 0; i < kRounds; ++i) EIGENFACE_EACH_CHAIN("vpdpbusd %%zmm14, %%zmm15, %%zmm\\r");
    __asm__ volatile("vzeroupper");
    return 64.0 * kChains * kRounds;
  }
  if (kernel == "avx-vnni") {
    for (int i = 0; i < kRounds; ++i)
      EIGENFACE_EACH_CHAIN("%{vex%} vpdpbusd %%ymm14, %%ymm15, %%ymm\\r");
    __asm__ volatile("vzeroupper");
    return 32.0 * kChains * kRounds;
  }
  for (int i = 0; i < kRounds; ++i) {
    EIGENFACE_EACH_CHAIN("vpmaddwd %%ymm14, %%ymm15, %%ymm13; vpaddd %%ymm13, %%ymm\\r, %%ymm\\r");
  }
  __asm__ volatile("vzeroupper");
#endif
  return 16.0 * kChains * kRounds;
}

}  // namespace

int main(int argc, char** argv) {
  using namespace eigenface;
  constexpr int kRuns = 5;
  const benchmark::Trial trial(argc, argv);
  const Job job{.threads = trial.threads};
  const double n = trial.samples.rows();
  const double needed = n * (n + 1) / 2 * trial.samples.columns();
  for (const Kernels* kernels : supported_kernels()) {
    if (!std::string_view(kernels->name).starts_with("avx")) continue;
    std::vector<double> rates;
    double peak = 0;
    for (int run = 0; run < kRuns; ++run) {
      rates.push_back(needed / seconds_of(trial, [&] {
                        exact_gram(trial.samples, Lines::Rows, job, *kernels);
                      }));
      std::vector<double> counts(job.thread_count());
      const double seconds = seconds_of(trial, [&] {
        parallel_for(job.thread_count(), job, [&](int i) { counts[i] = spin(kernels->name); });
      });
      peak = std::max(peak, job.thread_count() * counts[0] / seconds);
    }
    std::cout << kernels->name << ' ' << std::ranges::max(rates) << ' ' << peak << '\n';
  }
}
