#include "app/arguments/options.h"

namespace eigenface {

void add_source_options(Parser& parser, SourceOptions& options) {
  const auto add = [&](const std::string& name, const char* form, const char* help) {
    parser.add("--" + name, form, help, [&options, name](const std::string& text) {
      options = with_choices(options, {{name, not_empty(text)}});
    });
  };
  parser.option_defaults()->group("Reading the source");
  parser.add_list("--exclude", "GLOB", options.exclude,
                  "Leave out files that match; may be repeated");
  add("variable", "NAME[,TEST]", "The array of faces, and one to hold out");
  add("labels", "NAME|FILE|none",
      "The array, column, file or part of each path that names the people");
  add("image-size", "WxH", "Of faces stored as one run of pixels");
  parser.add_flag("--transpose", options.transpose, "Set upright faces that lie on their side");
  add("grid", "COLUMNSxROWS", "Cut a contact sheet into faces");
  add("person", "REGEX", "Its first group, in a file's name, is the person");
  add("per-person", "N", "Each run of N faces is one person");
  add("encoding", "NAME", "Of text and names that are not Unicode, such as gbk");
}

void add_force_option(Parser& parser, bool& force) {
  parser.add_flag("--force", force,
                  "Also replace files that this command did not write, or that have changed since");
}

Protocol ProtocolFlags::applied_to(const Protocol& own) const {
  Protocol protocol = rule.value_or(own);
  protocol.seed = seed.value_or(protocol.seed);
  protocol.repeats = repeats.value_or(protocol.repeats);
  protocol.validation = validation.value_or(protocol.validation);
  return protocol;
}

void add_protocol_options(Parser& parser, ProtocolFlags& flags, std::string& test_source) {
  parser.add("--protocol", form_of(protocol_forms()), flags.rule, parse_protocol,
             "How to divide the images into training and test");
  parser.add("--seed", "S", flags.seed, parse_seed, "Seeds the random draws (default 1)");
  parser.add("--repeats", "N", flags.repeats, count_from(1, kMostRepeats),
             "Draw N times, and report the spread");
  parser.add("--validation", "N", flags.validation, count_from(1),
             "Choose k on N of each person's training images");
  parser.add("--test", "SOURCE", test_source, not_empty,
             "Train on all of the first source; test on this one");
  parser.get_option("--test")->excludes("--protocol");
}

}  // namespace eigenface
