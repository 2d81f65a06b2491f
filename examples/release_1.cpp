// Written against release 1, by its header paths and names. It must keep building and passing.

#include <eigenface/base/error.h>
#include <eigenface/base/job.h>
#include <eigenface/base/matrix.h>
#include <eigenface/base/message.h>
#include <eigenface/evaluation/evaluation.h>
#include <eigenface/evaluation/protocol.h>
#include <eigenface/images/codec.h>
#include <eigenface/images/face_finder.h>
#include <eigenface/images/image.h>
#include <eigenface/images/light.h>
#include <eigenface/pca/basis.h>
#include <eigenface/pca/pca.h>
#include <eigenface/project/enrolment.h>
#include <eigenface/project/project.h>
#include <eigenface/project/project_file.h>
#include <eigenface/recognition/model.h>
#include <eigenface/recognition/recipe.h>
#include <eigenface/recognition/recognizer.h>
#include <eigenface/recognition/reconstruction.h>
#include <eigenface/recognition/thresholds.h>
#include <eigenface/recognition/training.h>
#include <eigenface/sources/face_set.h>
#include <eigenface/sources/source.h>

#include <iostream>

int main(int /*argc*/, char** argv) {
  using namespace eigenface;
  const FaceFinder finder;
  Project project = open_source(argv[1], SourceOptions{.exclude = {"03.png"}}, Job{});
  project.options = {Preset::Textbook, 5};
  const Update update = retrain(project, finder);
  const Revision revision = save_project(update.project, "release_1.eflab");
  const OpenedProject opened = open_project("release_1.eflab");
  const Model model = with_components(*opened.project.model, 3);

  const FaceImage& first = opened.project.faces.images.at(0);
  const GreyImage face =
      correct_light(decode_image(encode_png(*first.original), "copy"), Light::None);
  const Recognition result = Recognizer(model, finder).recognize_prepared(face);
  const Update fewer = forget(opened.project, first.person, finder);
  const Update again = enroll(fewer.project, "New", {first}, Space::Retrain, finder);
  const Evaluation scores = evaluate(project.faces, parse_protocol("loo"), {}, finder);

  ByteMatrix samples(2, 2);
  samples(1, 0) = 2;
  const PcaFit fit = fit_pca(samples, {.components = {.count = 1}});
  bool refused = false;
  try {
    parse_choice<Distance>("far");
  } catch (const Error& error) {
    refused = error.kind() == ErrorKind::BadOption;
  }

  const bool works = refused && opened.revision == revision && result.person == first.person &&
                     people_of(again.project).size() == people_of(project).size() &&
                     scores.total() == project.faces.size() && fit.basis.eigenvalues.at(0) > 1.99 &&
                     reconstruct_face(*model.basis, face, 3).rmse > 0 &&
                     name_of(model.recipe.distance) == "euclidean" &&
                     !describe(expected_rates(model.calibration, 1)).empty();
  std::cout << (works ? "works" : "broken") << '\n';
  return works ? 0 : 1;
}
