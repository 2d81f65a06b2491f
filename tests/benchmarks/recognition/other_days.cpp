#include "tests/support/other_days.h"

#include <fmt/format.h>

#include "core/sources/source.h"
#include "tests/benchmarks/recognition/tables.h"

namespace eigenface::benchmark {
namespace {

void print_groups(std::string_view people, const test::OtherDays& days, int from_person) {
  for (const int size : {1, 2, 5, 30}) {
    double worst = 0;
    int predictions = 0;
    const test::OpenSetScore score = days.enrol_in_groups(
        size, from_person, [&](const Model& model, const test::OpenSetScore& own) {
          const auto [strangers, enrolled] =
              expected_rates(model.calibration, model.thresholds().match);
          predictions += strangers || enrolled;
          if (strangers) worst = std::max(worst, std::abs(*strangers - own.false_accept()));
          if (enrolled) worst = std::max(worst, std::abs(*enrolled - own.true_accept()));
        });
    fmt::print("| {} | {} | {:.1f}% | {:.1f}% | {:.1f}% of {} | {} |\n", people, size,
               100 * score.true_accept(), 100 * score.ranked_first(), 100 * score.false_accept(),
               score.strangers,
               predictions > 0 ? fmt::format("{:.1f} points", 100 * worst) : "none made");
  }
}

}  // namespace

void print_other_days(const std::filesystem::path& face_sets) {
  const FaceFinder finder;
  const FaceSet faces = load_faces(face_sets / "other_days");
  const test::OtherDays days(faces, finder);
  fmt::print(
      "| People | Group | Named rightly | Ranked first | Strangers named | Worst prediction "
      "|\n|---|---|---|---|---|---|\n");
  print_groups("All", days, 0);
  print_groups("Second half", days, static_cast<int>(people_of(faces).size()) / 2);
  fmt::print("\nFaces missed: {} of {}.\n\n", days.missed(), faces.size());
}

}  // namespace eigenface::benchmark
