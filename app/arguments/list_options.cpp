#include <fmt/ranges.h>

#include <algorithm>

#include "app/arguments/options.h"
#include "core/base/error.h"

namespace eigenface {
namespace {

/// Whether each value of `setting` would take the place of what the flag says.
bool overrides(const std::string& setting, const CLI::Option& flag, const RecipeOptions& options,
               const std::vector<SweepAxis>& lists) {
  const std::string word = flag.check_lname("components") ? "k" : flag.get_single_name();
  // A preset starts afresh, and only the lists are applied after it.
  if (setting == "preset")
    return flag.get_group() == "Recipe" &&
           std::ranges::count(lists, word, &SweepAxis::setting) == 0;
  if (setting == "k" || setting == "variance") return word == "k" || word == "variance";
  if (setting == "neighbors") return word == "classifier";
  if (setting == "fisher-axes" && word == "method") return options.method == Method::Eigenfaces;
  return word == setting && word != "non-faces";  // That flag names the pictures.
}

SweepAxis parse_along(const std::string& text, const CLI::App& app, const RecipeOptions& options,
                      const std::vector<SweepAxis>& lists) {
  SweepAxis axis = parse_axis(text);
  for (const CLI::Option* flag : app.get_options()) {
    if (flag->count() == 0 || !overrides(axis.setting, *flag, options, lists)) continue;
    throw Error(ErrorKind::BadOption, Message("Varying " + axis.setting + " would override " +
                                              flag->get_name() + ", so give only one of them."));
  }
  return axis;
}

}  // namespace

void add_list_options(Parser& parser, RecipeOptions& options, ProtocolFlags& protocol,
                      std::vector<SweepAxis>& axes) {
  // Their order here is that of the rows: the last changes fastest.
  for (const std::string word :
       {"protocol", "method", "distance", "classifier", "drop", "size", "variance", "components"}) {
    const auto read = [&parser, &options, &protocol, &axes, word](const std::string& /*last*/) {
      const CLI::results_t& texts = parser.get_option("--" + word)->results();
      const SweepAxis axis = parse_axis(fmt::format("{}={}", word, fmt::join(texts, ",")));
      Experiment first{options, {}};
      setting_named(word).apply(first, axis.values.front());
      // Fisher axes that were asked for stay, to be refused if the method has none.
      if (options.fisher_axes) first.options.fisher_axes = options.fisher_axes;
      options = first.options;
      if (word == "protocol") protocol.rule = first.protocol;
      if (axis.values.size() > 1) axes.push_back(axis);
    };
    CLI::Option* single = parser.get_option("--" + word);
    const std::string form = word == "method" ? form_of(swept_methods()) : single->get_type_name();
    const std::string help = single->get_description();
    const std::string group = single->get_group();
    parser.remove_option(single);
    parser.add("--" + word, form + ",...", help, read)->group(group)->take_last();
  }
  parser.get_option("--components")->excludes("--variance");
  parser.get_option("--test")->excludes("--protocol");
  const auto add_axis = [&parser, &options, &axes](const std::string& text) {
    axes.push_back(parse_along(text, parser, options, axes));
  };
  parser
      .add("--along", "SETTING=LIST", "Vary any setting, as in neighbors=1,3,5; may be repeated",
           add_axis)
      ->group("Options")
      ->take_all();
}

}  // namespace eigenface
