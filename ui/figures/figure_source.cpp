#include "ui/figures/figure_source.h"

#include <QRegularExpression>
#include <QStringList>
#include <algorithm>

#include "core/base/error.h"
#include "core/exchange/opening.h"
#include "core/output/paths.h"
#include "core/project/split.h"

namespace eigenface::ui {

namespace {

QString shell_word(const std::string& text) {
  QString word = QString::fromStdString(text);
  if (word.contains(QRegularExpression(R"(\A[A-Za-z0-9_./:,+=-]+\z)"))) return word;
  return '\'' + word.replace('\'', R"('\'')") + '\'';
}

/// With a space between them, unless the value could then be taken for a flag.
QString flag_and_value(const QString& flag, const std::string& value) {
  return flag + (value.starts_with('-') ? '=' : ' ') + shell_word(value);
}

/// By their names, since a project keeps only the heads of photos.
bool gives_faces_of(const SourceRequest& source, const Project& project, const Job& job) try {
  const Project again =
      with_protocol(open_source(source.source, source.reading, job), protocol_of(project));
  return std::ranges::equal(
      again.faces.images, project.faces.images, [](const FaceImage& a, const FaceImage& b) {
        return a.person == b.person && a.name == b.name && a.held_out == b.held_out;
      });
} catch (const Error&) {
  // It has gone since.
  return false;
}

QStringList protocol_words(const Protocol& protocol, const std::string& test_source) {
  QStringList words{test_source.empty() ? flag_and_value("--protocol", to_string(protocol))
                                        : flag_and_value("--test", test_source)};
  if (is_drawn(protocol) || protocol.seed != Protocol{}.seed)
    words << "--seed" << QString::number(protocol.seed);
  if (is_drawn(protocol) && protocol.repeats > 1)
    words << "--repeats" << QString::number(protocol.repeats);
  if (protocol.validation > 0) words << "--validation" << QString::number(protocol.validation);
  return words;
}

}  // namespace

std::optional<SourceRequest> source_of(const Project& project, const std::string& file,
                                       const Job& job) {
  for (const SourceRequest& source :
       {SourceRequest{project.faces.source, with_choices({}, project.faces.import_choices)},
        {file}}) {
    if (!source.source.empty() && gives_faces_of(source, project, job)) return source;
  }
  return {};
}

QString shell_command(const SourceRequest& source, const Project& project, const FigureSpec& spec,
                      Paths paths) {
  const auto shown = [&](const std::string& path) {
    return paths == Paths::Whole || path.empty() ? path : shared_path(path, source.source);
  };
  QStringList words{"eigenface-lab", shell_word(shown(source.source))};
  for (const std::string& pattern : source.reading.exclude)
    words << "--exclude=" + shell_word(pattern);
  for (const auto& [name, value] : to_choices(source.reading)) {
    const QString flag = "--" + QString::fromStdString(name);
    if (name == "labels") {
      QStringList files = QString::fromStdString(value).split(',');
      for (QString& file : files) file = QString::fromStdString(shown(file.toStdString()));
      words << flag_and_value(flag, files.join(',').toStdString());
    } else {
      words << (name == "transpose" ? flag : flag_and_value(flag, value));
    }
  }
  words << QString::fromStdString(to_flags(project.options));

  const auto is_set_apart = [](const FaceImage& image) {
    return image.held_out || image.marked_for_test;
  };
  if (spec.tests() || std::ranges::any_of(project.faces.images, is_set_apart) ||
      is_project_file(source.source))
    words << protocol_words(protocol_of(project), shown(source.test_source));
  if (spec.kind.isEmpty())
    return words.join(' ') + " --export-figures figures --report report.html";

  words << "--figure" << spec.kind;
  for (const auto& [field, text] : spec.values) {
    if (field != Field::Pictures) {
      words << flag_and_value(flag_of(field), text.toStdString());
      continue;
    }
    for (const QString& path : text.split('\n'))
      words << flag_and_value(flag_of(field), shown(path.toStdString()));
  }
  return words.join(' ') + " -o " + spec.kind + ".png";
}

}  // namespace eigenface::ui
