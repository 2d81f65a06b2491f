#include "core/exchange/export.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/sheet.h"
#include "core/base/unicode.h"
#include "core/exchange/data_matrix.h"
#include "core/exchange/npz_writer.h"
#include "core/exchange/opencv_model.h"
#include "core/images/codec.h"
#include "core/images/planes.h"
#include "core/images/transform.h"
#include "core/output/output.h"
#include "core/output/paths.h"
#include "core/recognition/comparison.h"
#include "core/recognition/samples.h"

namespace eigenface {
namespace {

/// The first step of the recipe that OpenCV's recogniser does not take.
std::optional<std::string> step_beyond_opencv(const Recipe& recipe) {
  if (recipe.crop != Crop::None) return "--crop " + name_of(recipe.crop);
  if (recipe.color) return "--color";
  if (recipe.light != Light::None) return "--light " + name_of(recipe.light);
  if (recipe.standardize) return "--standardize";
  if (recipe.method != Method::Eigenfaces) return "--method " + name_of(recipe.method);
  if (recipe.distance != Distance::Euclidean) return "--distance " + name_of(recipe.distance);
  if (recipe.classifier != "nearest") return "--classifier " + recipe.classifier;
  if (!uses_weights(recipe)) return "--features patches";
  return std::nullopt;
}

std::optional<Message> obstacle_to_opencv(const Model& model) {
  if (const auto step = step_beyond_opencv(model.recipe)) {
    return Message::tr(
               "OpenCV's EigenFaceRecognizer cannot express {0}: it only compares plain pixels "
               "by Euclidean distance. Train with the textbook preset, or export npz.")
        .with(*step);
  }
  if (model.recipe.components == 0 || people_of(*model.gallery).empty()) {
    return Message::tr("An OpenCV model needs at least one component and one named person.");
  }
  return std::nullopt;
}

/// On the components that matching uses.
std::span<const float> matched_weights(const Model& model, int row) {
  return model.gallery->projections.weights.row(row).subspan(model.recipe.drop,
                                                             model.recipe.components);
}

std::string encode_npz(const Model& model) {
  const std::vector<GalleryEntry>& entries = model.gallery->entries;
  const auto originals = std::ranges::count(entries, false, &GalleryEntry::mirrored);
  Matrix<float> weights(static_cast<int>(originals), model.recipe.components);
  std::vector<std::string> people, images;
  for (int row = 0; row < std::ssize(entries); ++row) {
    if (entries[row].mirrored) continue;
    weights.set_row(static_cast<int>(people.size()), matched_weights(model, row));
    people.push_back(entries[row].person);
    images.push_back(shared_path(entries[row].name));
  }
  const std::vector<int> used = consecutive(model.recipe.drop, model.recipe.components);
  const auto eigenvalues = model.basis->eigenvalues.begin() + model.recipe.drop;
  const Size size = model.recipe.size;
  NpzWriter npz;
  npz.add("mean", interleaved<double>(model.basis->mean, size));
  if (!model.basis->scale.empty()) npz.add("scale", interleaved<double>(model.basis->scale, size));
  npz.add_pictures("components", model.basis->components.select_rows(used), size);
  npz.add("explained_variance", std::vector(eigenvalues, eigenvalues + model.recipe.components));
  npz.add("projections", weights);
  npz.add("labels", people);
  npz.add("image_names", images);
  return npz.finish();
}

Sheet weights_sheet(const Model& model) {
  Sheet sheet{{"image", "person"}};
  for (int c = model.recipe.drop; c < model.recipe.span(); ++c) {
    sheet.columns.push_back(fmt::format("PC{}", c + 1));
  }
  for (int r = 0; r < std::ssize(model.gallery->entries); ++r) {
    const GalleryEntry& entry = model.gallery->entries[r];
    if (entry.mirrored) continue;
    sheet.rows.push_back({shared_path(entry.name), entry.person});
    for (const double weight : matched_weights(model, r)) sheet.rows.back().emplace_back(weight);
  }
  return sheet;
}

/// The mean face, then each eigenface.
std::vector<Image> face_space_pictures(const Model& model) {
  std::vector<Image> pictures{to_image(model.basis->mean, model.recipe.size)};
  for (int c = model.recipe.drop; c < model.recipe.span(); ++c) {
    pictures.push_back(to_signed_image(model.basis->components.row(c), model.recipe.size));
  }
  return pictures;
}

Image overview_of(std::span<const Image> pictures) {
  constexpr std::size_t kMostTiles = 32;
  constexpr int kColumns = 8;
  return montage(pictures.first(std::min(pictures.size(), kMostTiles)), kColumns);
}

std::vector<std::filesystem::path> export_picture_folder(const Model& model,
                                                         const std::filesystem::path& folder,
                                                         const Output& output, const Job& job) {
  if (!is_folder(folder)) refuse_other_name(folder, {".png"});
  std::vector<std::string> names{"mean.png"};
  for (int c = model.recipe.drop; c < model.recipe.span(); ++c)
    names.push_back(fmt::format("eigenface_{:03}.png", c + 1));
  names.emplace_back("montage.png");
  output.check_folder(folder, names);

  std::vector<Image> pictures = face_space_pictures(model);
  pictures.push_back(overview_of(pictures));
  std::vector<OutputFile> files(names.size());
  parallel_for(static_cast<int>(files.size()), job, [&](int i) {
    files[i] = {names[i], encode_png(pictures[i])};
  });
  output.write_folder(folder, files, job);
  std::vector<std::filesystem::path> written;
  written.reserve(names.size());
  for (const std::string& name : names) written.push_back(folder / name);
  return written;
}

}  // namespace

std::optional<Message> obstacle_to_export(const Project& project, ExportFormat format) {
  if (!project.model) return Message::tr("The project has no trained model to export.");
  if (format == ExportFormat::Data && project.faces.images.empty())
    return Message::tr("This model came without images.");
  return format == ExportFormat::OpenCv ? obstacle_to_opencv(*project.model) : std::nullopt;
}

std::vector<std::filesystem::path> export_project(const Project& project, ExportFormat format,
                                                  const std::filesystem::path& path,
                                                  const Job& job) {
  return export_project(project, format, path, Output{"export"}, job);
}

std::vector<std::filesystem::path> export_project(const Project& project, ExportFormat format,
                                                  const std::filesystem::path& path, Output output,
                                                  const Job& job) {
  if (const auto obstacle = obstacle_to_export(project, format)) {
    throw Error(ErrorKind::Unsupported, *obstacle);
  }
  output.protect(project.faces);
  const Model& model = *project.model;
  const std::string ending = ascii_lower_case(path.extension().string());
  job.report(Message::tr("Exporting"), 0);
  if (format == ExportFormat::Png && ending != ".png")
    return export_picture_folder(model, path, output, job);
  output.check(path);
  switch (format) {
    case ExportFormat::Npz:
      refuse_other_name(path, {".npz", ".zip"});
      output.write(path, encode_npz(model));
      break;
    case ExportFormat::OpenCv:
      refuse_other_name(path, {".yml", ".yaml", ".xml", ".txt"});
      output.write(path, encode_opencv_model(model, ending == ".xml"));
      break;
    case ExportFormat::Csv:
      refuse_other_name(path, {".csv", ".txt"});
      output.write(path, to_csv(weights_sheet(model)));
      break;
    case ExportFormat::Png:
      output.write(path, encode_png(overview_of(face_space_pictures(model))));
      break;
    case ExportFormat::Data:
      export_data(project, path, output, job);
      break;
  }
  return {path};
}

}  // namespace eigenface
