#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "app/cli/commands/reports.h"
#include "app/cli/layout.h"
#include "core/base/error.h"
#include "core/base/number_list.h"
#include "core/base/unicode.h"
#include "core/exchange/opening.h"
#include "core/exchange/strip.h"
#include "core/images/codec.h"
#include "core/recognition/preparation.h"
#include "core/reconstruction/series.h"

namespace eigenface::cli {
namespace {

constexpr int kMostStripTiles = 400;

Box parse_box(const std::string& text) {
  const bool is_four = std::ranges::count(text, ',') == 3 && text.find('-') == std::string::npos;
  const std::vector<int> numbers = is_four ? parse_numbers(text, 0) : std::vector<int>(4);
  if (numbers[2] > 0 && numbers[3] > 0) return {numbers[0], numbers[1], numbers[2], numbers[3]};
  throw Error(ErrorKind::BadOption,
              Message('"' + text + "\" is not X,Y,W,H, such as 0,40,92,20, with W and H above 0."));
}

void check_within(const Box& box, Size face) {
  require_option(
      box.width <= face.width - box.x && box.height <= face.height - box.y,
      Message("--hide reaches outside the model's faces, which are " + to_string(face) + "."),
      Message("X and Y count from 0, at the top left."));
}

std::vector<RebuiltPicture> pictures_in(const std::vector<std::string>& inputs,
                                        const Project& project, Run& run) {
  const Recognizer recognizer(*project.model, run.finder);
  std::vector<RebuiltPicture> pictures;
  for (const std::string& input : inputs) {
    const FaceSet set = open_pictures(input, project.model->recipe.color, run.job);
    run.output.protect(set);
    run.console.warn(set.notes);
    for (const SkippedFile& file : set.skipped)
      run.console.warn(fmt::format("Skipped {}: {}", file.path, file.reason.text()));
    for (FramedPicture& framed : frame_pictures(set, recognizer, project.faces, run.job))
      pictures.push_back({names_one_picture(input) ? "" : input, std::move(framed)});
  }
  if (pictures.empty())
    throw Error(ErrorKind::TooFewImages, inputs[0], Message("It holds no pictures."));
  const bool alone = pictures.size() == 1;
  for (const RebuiltPicture& picture : pictures) {
    const FramedPicture& framed = picture.framed;
    if (framed.faces_found == 0 && alone)
      throw Error(ErrorKind::Unsupported, framed.name, no_face_found());
    if (framed.faces_found == 0)
      run.console.warn("Pictures in which no face was found are rebuilt whole, as non-faces.");
    if (framed.faces_found > 1)
      run.console.warn(fmt::format("{} shows several faces; the main one is used.", framed.name));
    if (framed.reframed) run.console.warn("The face was found, and framed like the mean face.");
  }
  return pictures;
}

std::shared_ptr<const Basis> basis_with(int components, const Project& project, Run& run) {
  const Model& model = *project.model;
  if (components <= model.basis->count() || project.imported) return model.basis;
  if (model.basis->samples != std::ssize(model.gallery->entries)) {
    run.console.warn(
        "So many components need a new basis, which also learns from the pictures that "
        "--keep-space only projected.");
  }
  return train(project.faces, to_options(model.recipe), run.finder, run.job, components)
      .model.basis;
}

void measure(RebuiltPicture& picture, const Basis& basis, const std::vector<int>& counts,
             const std::vector<Box>& hidden) {
  const Image& face = picture.framed.face;
  const std::vector<double> all =
      squared_error_series(basis, face.pixels, std::ranges::max(counts));
  for (const int k : counts) picture.mse.push_back(all[k]);
  if (hidden.empty()) return;
  for (const int k : counts)
    picture.hidden_mse.push_back(hidden_mse(face, repaired(basis, face, hidden, k), hidden));
  picture.mean_face_mse = hidden_mse(face, repaired(basis, face, hidden, 0), hidden);
}

/// One face at one k as it is; anything more as a strip, with a row for each picture.
Image picture_of(const Rebuilding& rebuilding, const Basis& basis, const std::vector<Box>& hidden,
                 Run& run) {
  const int columns = static_cast<int>(rebuilding.counts.size() + hidden.size()) + 1;
  std::vector<StripTile> tiles;
  for (const RebuiltPicture& picture : rebuilding.pictures) {
    if (std::ssize(tiles) + columns > kMostStripTiles) {
      run.console.warn(fmt::format("The strip shows the first {} images.", tiles.size() / columns));
      break;
    }
    // Without its name, which may not be in ASCII.
    const FramedPicture original{{}, picture.framed.face, picture.framed.familiarity};
    std::ranges::move(reconstruction_strip(basis, original, rebuilding.counts,
                                           hidden.empty() ? "mse" : "rmse", hidden),
                      std::back_inserter(tiles));
  }
  const bool plain = rebuilding.pictures.size() == 1 && rebuilding.counts.size() == 1;
  return plain ? tiles.back().picture : draw_strip(tiles, columns);
}

}  // namespace

void run_reconstruct(Parser& parser, Run& run) {
  std::string file, path;
  std::vector<std::string> inputs;
  Rebuilding rebuilding;
  std::vector<Box> hidden;  // One or none.
  add_project_argument(parser, file);
  parser.add_option("IMAGE", inputs, "Pictures")->type_name("")->required();
  parser.add("--components", "K,K,...",
             "Use the first K; more than the project stores are computed anew",
             [&](const std::string& text) { rebuilding.counts = parse_numbers(text, 0); });
  parser.add("--hide", "X,Y,W,H",
             "Fill in this part of the face from the rest, by probabilistic PCA",
             [&](const std::string& text) { hidden = {parse_box(text)}; });
  add_output_options(parser, run, "PNG|CSV", path,
                     "Save the rebuilt face, a labelled strip of several, or the errors");
  parse(parser, run,
        R"(Each IMAGE is a picture or a whole SOURCE. Several pictures are measured in groups:
training, unseen_faces, unseen_people and non_faces.

Examples:
  eigenface reconstruct faces.eflab me.jpg --components 50 -o rebuilt.png
  eigenface reconstruct faces.eflab me.jpg --components 3,50,170 -o strip.png
  eigenface reconstruct faces.eflab att landscapes/ --components 10-100:10 -o errors.csv
  eigenface reconstruct faces.eflab me.jpg --hide 0,40,92,20 -o repaired.png)");

  const Project project = open_trained_project(file, run);
  const bool wants_table = ascii_lower_case(path).ends_with(".csv");
  if (!path.empty()) {
    run.output.check(path, {".png", ".csv"});
    require_option(wants_table || rebuilding.counts.size() + 2 <= kMostStripTiles,
                   Message("A strip has no room for so many values of k."),
                   Message("Give fewer, or save the errors as a .csv file."));
  }
  for (const Box& box : hidden) check_within(box, project.model->recipe.size);
  rebuilding.pictures = pictures_in(inputs, project, run);
  if (!path.empty()) run.output.check(path);  // It may be among those pictures.

  if (rebuilding.counts.empty()) rebuilding.counts = {project.model->recipe.span()};
  const int asked = std::ranges::max(rebuilding.counts);
  const std::shared_ptr<const Basis> basis = basis_with(asked, project, run);
  if (basis->count() < asked) {
    run.console.warn(fmt::format("{} components were asked for, but {} is {}.", asked,
                                 project.imported ? "all that the imported model has" : "the rank",
                                 basis->count()));
  }
  rebuilding.counts = counts_within(rebuilding.counts, basis->count());
  parallel_for(
      static_cast<int>(rebuilding.pictures.size()), run.job,
      [&](int i) { measure(rebuilding.pictures[i], *basis, rebuilding.counts, hidden); },
      Message("Rebuilding"));

  run.json = to_json(rebuilding);
  run.text = to_text(rebuilding);
  if (path.empty()) return;
  run.output.write(path, wants_table ? to_csv(to_sheet(rebuilding))
                                     : encode_png(picture_of(rebuilding, *basis, hidden, run)));
  run.text += "Wrote " + printable(path) + '\n';
}

}  // namespace eigenface::cli
