// Trains on all but each person's last image, then recognises those that were held out.

#include <eigenface/eigenface.h>

#include <iostream>

int main(int argc, char** argv) {
  using namespace eigenface;
  try {
    const FaceSet faces = hold_out_last(load_faces(argc > 1 ? argv[1] : "builtin"), 1);
    const FaceFinder finder;
    const Model model = train(faces, {.components = 40}, finder).model;
    std::cout << model.recipe.components << " eigenfaces hold "
              << 100 * variance_share(*model.basis, model.recipe.components)
              << "% of the variance\n";

    const Recognizer recognizer(model, finder);
    for (const FaceImage& probe : faces.images) {
      if (!probe.held_out) continue;
      const Recognition result = recognizer.recognize(*probe.original).front();
      std::cout << probe.name << ": " << name_of(result.verdict) << ' ' << result.person << '\n';
    }
  } catch (const Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
