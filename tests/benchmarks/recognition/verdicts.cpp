#include <fmt/format.h>

#include "core/recognition/preparation.h"
#include "core/sources/source.h"
#include "tests/benchmarks/recognition/tables.h"
#include "tests/support/open_set.h"

namespace eigenface::benchmark {
namespace {

void print_score(std::string_view what, const test::OpenSetScore& score) {
  fmt::print("| {} | {:.1f}% of {} | {:.1f}% of {} | {:.1f}% |\n", what, 100 * score.false_accept(),
             score.strangers, 100 * score.true_accept(), score.enrolled, 100 * score.not_a_face());
  std::fflush(stdout);
}

}  // namespace

void print_verdicts(const std::filesystem::path& face_sets) {
  using test::leave_every_third_out;
  using test::small_groups;
  const FaceFinder finder;
  std::vector<Message> notes;
  const FaceSet photos = locate_faces(load_faces(face_sets / "photos"), finder, notes);
  const FaceSet att = load_faces(face_sets / "att");
  const RecipeOptions preset{.preset = Preset::Photos};

  fmt::print(
      "| Case | Strangers named | Enrolled named rightly | Strangers called not a face "
      "|\n|---|---|---|---|\n");
  print_score("Photos, first 3, `photos`", leave_every_third_out(photos, 3, preset, finder));
  print_score("AT&T, first 5, `photos`",
              leave_every_third_out(locate_faces(att, finder, notes), 5, preset, finder));
  print_score("AT&T, first 5, `auto`",
              leave_every_third_out(att, 5, {.preset = Preset::Auto}, finder));
  print_score("AT&T, first 5, `textbook`", leave_every_third_out(att, 5, {}, finder));
  print_score("Photos, 1 person", small_groups(photos, 1, 1, preset, finder));
  print_score("Photos, 2 people", small_groups(photos, 2, 1, preset, finder));
  print_score("Photos, 5 people", small_groups(photos, 5, 1, preset, finder));
  print_score("AT&T, 3 people, `textbook`",
              small_groups({{att.images.begin(), att.images.begin() + 150}}, 3, 1, {}, finder));
  fmt::print("\n");
}

}  // namespace eigenface::benchmark
