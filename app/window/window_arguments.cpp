#include "app/window/window_arguments.h"

#include "core/output/paths.h"
#include "core/sources/import.h"

namespace eigenface {

namespace {

void add_web_page_options(Parser& parser, WebPageArguments& page) {
  const auto html_file = [](const std::string& text) {
    required_ending(text, {".html", ".htm"});
    return text;
  };
  parser.option_defaults()->group("A page for students");
  parser
      .add("--web-page", "HTML", page.path, html_file,
           "Write one page that works offline in a browser, then exit")
      ->needs("SOURCE")
      ->excludes("--export-figures", "--report", "--figure");
  parser.add("--lecture", "PLAN", page.lecture, std::identity(),
             "20, 45 or 90 minutes, a plan's file, or none (default: the chosen one)");
  parser.add_list("--with-person", "NAME", page.people,
                  "Include this enrolled person; may be repeated");
  parser.add_flag("--with-everyone", page.everyone, "Include all who were enrolled");
  for (const char* name : {"--lecture", "--with-person", "--with-everyone"})
    parser.get_option(name)->needs("--web-page");
}

/// A line for each kind, with the flags that it takes.
std::string kinds_help() {
  QString help = "Kinds of figure, and what each takes besides --title:\n";
  for (const ui::FigureKind& kind : ui::figure_kinds()) {
    QStringList words{kind.word.leftJustified(20)};
    for (const ui::FigureOption& option : kind.options)
      words << (ui::flag_of(option.field) + ' ' + option.choices.join('|')).trimmed();
    help += "  " + words.join(' ').trimmed() + '\n';
  }
  return help.toStdString() +
         "\nExample:\n  eigenface-lab att --figure eigenfaces --pcs 1-16 --columns 4 -o grid.pdf "
         "-o report.html";
}

void add_spec_options(Parser& parser, ui::FigureSpec& spec, std::vector<std::string>& outputs) {
  const auto kind = [](const std::string& text) {
    return ui::kind_named(QString::fromStdString(text)).word;
  };
  parser.option_defaults()->group("One figure");
  CLI::Option* figure =
      parser.add("--figure", "KIND", spec.kind, kind, "Write one figure, then exit");
  CLI::Option* output = parser.add_list(
      "-o,--output", "FILE", outputs,
      "A .png, .pdf, .svg or .csv file, or an .html report to add it to; may be repeated");
  figure->needs("SOURCE")->needs(output->needs(figure))->excludes("--export-figures", "--report");
  for (const ui::FieldWords& words : ui::FieldWords::all()) {
    const bool is_path = words.field == ui::Field::Pictures;
    const auto read = [&spec, is_path, field = words.field](const std::string& text) {
      QString& value = spec.values[field];
      if (!value.isEmpty()) value += is_path ? '\n' : ',';
      value += QString::fromStdString(is_path ? absolute_source(not_empty(text)) : not_empty(text));
    };
    CLI::Option* option = parser.add("--" + words.flag.toStdString(), words.form.toStdString(),
                                     words.help.toStdString(), read);
    option->needs(figure);
    if (is_path || words.form == "LIST") option->take_all();
  }
}

}  // namespace

std::optional<int> parse_window_arguments(const std::vector<std::string>& words,
                                          WindowArguments& arguments) {
  SourceRequest& request = arguments.request;
  Parser parser("eigenface-lab", "See how PCA and eigenfaces work, on real faces.",
                {words.begin() + 1, words.end()});
  parser.set_version_flag("--version", "eigenface-lab " EIGENFACE_VERSION);
  parser.add(
      "SOURCE", "", request.source, std::identity(),
      "A folder, zip or list of faces, a project, att or builtin (default: the last project)");
  parser.add("--threads", "N", arguments.threads, count_from(1), "Use at most this many threads");
  parser.add("--camera", "INDEX|VIDEO", arguments.camera, parse_video_source,
             "Recognise live, from a camera or a video file");
  parser
      .add_option("--language", arguments.language, "The window's language (default: the locale's)")
      ->check(CLI::IsMember({"en", "zh_CN"}));
  parser
      .add("--export-figures", "FOLDER", arguments.figures_folder, not_empty,
           "Write every figure as PNG, PDF, SVG and CSV, then exit")
      ->needs("SOURCE");
  parser
      .add("--report", "HTML", arguments.report, not_empty,
           "Write the figures as one web page, then exit")
      ->needs("SOURCE");
  add_force_option(parser, arguments.force);
  add_protocol_options(parser, arguments.protocol, request.test_source);
  add_source_options(parser, request.reading);
  add_recipe_options(parser, request.recipe);
  add_spec_options(parser, arguments.spec, arguments.outputs);
  add_web_page_options(parser, arguments.web_page);
  try {
    parser.parse_words(kinds_help());
  } catch (const CLI::ParseError& error) {
    return parser.exit(error) == 0 ? 0 : 2;
  }
  request.names_preset = parser.count("--preset") > 0;
  return {};
}

}  // namespace eigenface
