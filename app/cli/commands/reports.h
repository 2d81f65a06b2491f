#pragma once

// What the commands print, for people and for programs.

#include <span>
#include <string>
#include <vector>

#include "app/cli/command.h"
#include "core/evaluation/reconstruction_groups.h"
#include "core/evaluation/sweep.h"

namespace eigenface::cli {

Json recipe_json(const Recipe& recipe, Preset preset);

/// Such as "lighting: tan-triggs, eigenfaces, cosine".
std::string recipe_line(const Recipe& recipe, Preset preset);

Json thresholds_json(const Thresholds& thresholds);

inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
inline Json or_null(std::optional<double> number) { return number ? Json(*number) : Json(); }

inline double share_of(double part, double total) { return total > 0 ? part / total : 0; }

/// A blank line, then a row for each eigenvalue from `first` on, numbered after `prefix`.
std::string spectrum_table(std::span<const double> eigenvalues, double total_variance, int first,
                           const std::string& prefix);

/// The fields and the table that `train`, `info`, `enroll`, `forget` and `import` share.
void report_project(const Project& project, const std::string& path, Run& run);

/// Fills `skipped[]`, and warns of the first few.
void report_skipped(const std::vector<SkippedFile>& skipped, Run& run);

Json evaluation_json(const Evaluation& evaluation, Preset preset);
std::string evaluation_text(const Evaluation& evaluation, Preset preset, bool per_person);

Json sweep_json(const Sweep& sweep, Preset preset);
std::string sweep_text(const Sweep& sweep);

struct RebuiltPicture {
  std::string source;  ///< Empty for a picture that was named by itself.
  FramedPicture framed;
  std::vector<double> mse{};         ///< At each k.
  std::vector<double> hidden_mse{};  ///< At each k; empty unless a part was hidden.
  double mean_face_mse = 0;          ///< Within that part.
};

/// What `reconstruct` measured.
struct Rebuilding {
  std::vector<int> counts;
  std::vector<RebuiltPicture> pictures;
};

Json to_json(const Rebuilding& rebuilding);
std::string to_text(const Rebuilding& rebuilding);
/// A row for each group of pictures at each k.
Sheet to_sheet(const Rebuilding& rebuilding);

}  // namespace eigenface::cli
