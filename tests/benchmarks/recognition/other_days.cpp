#include "tests/support/other_days.h"

#include <fmt/format.h>

#include "core/sources/source.h"
#include "tests/benchmarks/recognition/tables.h"

namespace eigenface::benchmark {
namespace {

void print_groups(std::string_view people, const FaceSet& faces, const FaceFinder& finder) {
  const test::OtherDays days(faces, finder);
  for (const int size : {1, 2, 5, 15, 30}) {
    double worst = 0;
    int predictions = 0;
    const test::OpenSetScore score =
        days.enrol_in_groups(size, [&](const Model& model, const test::OpenSetScore& own) {
          const auto [strangers, enrolled] =
              expected_rates(model.calibration, model.thresholds().match);
          predictions += strangers || enrolled;
          if (strangers) worst = std::max(worst, std::abs(*strangers - own.false_accept()));
          if (enrolled) worst = std::max(worst, std::abs(*enrolled - own.true_accept()));
        });
    fmt::print("| {} | {} | {:.1f}% | {:.1f}% | {:.1f}% of {} | {} | {} |\n", people, size,
               100 * score.true_accept(), 100 * score.ranked_first(), 100 * score.false_accept(),
               score.strangers,
               predictions > 0 ? fmt::format("{:.1f} points", 100 * worst) : "none made",
               days.missed());
  }
}

}  // namespace

void print_other_days(const std::filesystem::path& face_sets) {
  const FaceFinder finder;
  FaceSet faces = load_faces(face_sets / "other_days");
  fmt::print(
      "| People | Group | Named rightly | Ranked first | Strangers named | Worst prediction | "
      "Faces missed |\n|---|---|---|---|---|---|---|\n");
  print_groups("All", faces, finder);
  faces.images.erase(faces.images.begin(), faces.images.begin() + faces.size() / 2);
  print_groups("Second half", faces, finder);
  fmt::print("\n");
}

}  // namespace eigenface::benchmark
