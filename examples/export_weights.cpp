// Does some of the command line's work: matches by patches, exports, and analyses a table.

#include <eigenface/eigenface.h>

#include <iostream>

int main(int argc, char** argv) {
  using namespace eigenface;
  try {
    const Project faces{load_faces(argc > 1 ? argv[1] : "builtin"),
                        {.features = Features::Patches}};
    const Project project = retrain(faces, FaceFinder()).project;
    export_project(project, ExportFormat::Csv, "weights.csv");

    const GreyImage face = *prepare_face(project.faces.images[0], project.model->recipe);
    const TablePca pca = fit_table_pca(read_table("weights.csv").values, false);
    std::cout << "The weights of faces of " << to_string(face.size) << " have a variance of "
              << pca.total_variance << '\n';
  } catch (const Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
