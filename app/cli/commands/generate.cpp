#include <fmt/format.h>

#include "app/cli/command.h"
#include "app/cli/layout.h"
#include "core/exchange/face_folder.h"

namespace eigenface::cli {

void run_generate(Parser& parser, Run& run) {
  std::string folder;
  GeneratorOptions options;
  parser.add("FOLDER", "", folder, not_empty, "Gets a folder of PNG files for each person")
      ->required();
  parser.add("--people", "P", options.people, count_from(1),
             fmt::format("How many (default {})", options.people));
  parser.add("--images", "I", options.images, count_from(1),
             fmt::format("Of each person (default {})", options.images));
  parser.add("--size", "WxH", options.size, parse_size,
             fmt::format("In pixels (default {})", to_string(options.size)));
  parser.add("--seed", "S", options.seed, parse_seed,
             fmt::format("Another seed draws other people (default {})", options.seed));
  add_force_option(parser, run.output.force);
  parse(parser, run, R"(The defaults give the set called builtin.

Example:
  eigenface generate faces --people 40 --images 6 --size 64x64 --seed 7)");

  const FaceSet faces = generate_face_folder(folder, options, run.job, run.output.force);
  run.json = {{"folder", folder},
              {"images", faces.size()},
              {"people", options.people},
              {"width", options.size.width},
              {"height", options.size.height},
              {"seed", options.seed}};
  run.text = tabulate({{"Folder", folder},
                       {"Images", std::to_string(faces.size())},
                       {"People", std::to_string(options.people)},
                       {"Size", to_string(options.size)},
                       {"Credit", faces.credit}});
}

}  // namespace eigenface::cli
