// METHOD, then a trial's arguments. Prints each fit's time, and its RMSE or first eigenvalue.

#include "core/decomposition/decomposition.h"
#include "tests/benchmarks/training/trial.h"

int main(int argc, char** argv) {
  using namespace eigenface;
  const benchmark::Trial trial(argc - 1, argv + 1);
  for (const DecompositionMethod& method : decomposition_methods()) {
    if (method.word != argv[1]) continue;
    benchmark::fit_on_request(trial, [&] {
      const Decomposition parts =
          method.fit(trial.samples, {trial.components}, {.threads = trial.threads});
      return std::vector{parts.rmse ? *parts.rmse : parts.eigenvalues.at(0)};
    });
  }
}
