#include "core/exchange/data_matrix.h"

#include "core/base/sheet.h"
#include "core/exchange/npz_writer.h"
#include "core/images/planes.h"
#include "core/linalg/blocks.h"
#include "core/output/draft.h"
#include "core/recognition/samples.h"

namespace eigenface {
namespace {

DataMatrix data_matrix(const FaceSet& set, Recipe recipe, const Job& job) {
  std::vector<int> usable;
  DataMatrix data{recipe.size, {}};
  for (int i = 0; i < set.size(); ++i) {
    const FaceImage& image = set.images[i];
    if (!is_usable(image, recipe.crop)) continue;
    usable.push_back(i);
    data.people.push_back(image.person);
    data.images.push_back(shared_path(image.name, set.source));
    data.parts.emplace_back(image.held_out ? "test" : "train");
  }
  recipe.mirror = false;
  data.faces = make_samples(set, usable, recipe, job.quiet()).pixels;
  return data;
}

std::string data_as_npz(const DataMatrix& data) {
  NpzWriter npz;
  // Floats, since bytes would wrap round at a student's first subtraction.
  npz.add_pictures("data", converted<float>(data.faces), data.size);
  npz.add("labels", data.people);
  npz.add("image_names", data.images);
  npz.add("split", data.parts);
  return npz.finish();
}

std::string data_as_csv(const DataMatrix& data) {
  Sheet heading{{"image", "person", "split"}};
  for (int p = 1; p <= data.faces.columns(); ++p)
    heading.columns.push_back("pixel" + std::to_string(p));
  std::string csv = to_csv(heading);
  for (int r = 0; r < data.faces.rows(); ++r) {
    std::vector<Sheet::Cell> row{data.images[r], data.people[r], data.parts[r]};
    for (const double level : interleaved(data.faces.row(r), data.size)) row.emplace_back(level);
    append_csv_row(csv, row);
  }
  return csv;
}

}  // namespace

void export_data(const Project& project, const std::filesystem::path& path, const Output& output,
                 const Job& job) {
  const std::string ending = required_ending(path, {".npz", ".csv", ".mat"});
  const DataMatrix data = data_matrix(project.faces, project.model->recipe, job);
  if (ending != ".mat")
    return output.write(path, ending == ".npz" ? data_as_npz(data) : data_as_csv(data));
  Draft draft(path, job);
  write_matlab(data, draft.path());
  output.replace(path, draft);
}

}  // namespace eigenface
