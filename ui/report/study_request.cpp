#include "ui/report/study_request.h"

#include <QRegularExpression>
#include <QStringList>
#include <algorithm>

#include "core/base/error.h"
#include "core/project/project_file.h"
#include "ui/charts/figures/evaluation_words.h"

namespace eigenface::ui {

namespace {

QString shell_word(const std::string& text) {
  QString word = QString::fromStdString(text);
  if (word.contains(QRegularExpression(R"(\A[A-Za-z0-9_./:+-]+\z)"))) return word;
  return '\'' + word.replace('\'', R"('\'')") + '\'';
}

bool same_pictures(const FaceSet& first, const FaceSet& second) {
  return std::ranges::equal(first.images, second.images,
                            [](const FaceImage& a, const FaceImage& b) {
                              return a.person == b.person && *a.original == *b.original;
                            });
}

bool same_held_out(const FaceSet& first, const FaceSet& second) {
  return std::ranges::equal(first.images, second.images, {}, &FaceImage::held_out,
                            &FaceImage::held_out);
}

/// The `first:N` that tests on just the held-out images, if there is one.
std::optional<Protocol> as_first_n(const FaceSet& faces) {
  const auto is_trained = [&](int image) { return !faces.images[image].held_out; };
  const auto people = images_by_person(faces);
  if (people.empty()) return {};
  const Protocol first{Protocol::Kind::First,
                       static_cast<int>(std::ranges::count_if(people[0], is_trained))};
  if (make_splits(faces, first)[0].test != make_splits(faces, {Protocol::Kind::HeldOut})[0].test)
    return {};
  return first;
}

}  // namespace

Project open_request(const StudyRequest& request, const Job& job) {
  Project project = open_source(request.source, request.source_options, job);
  if (request.recipe != RecipeOptions{}) project.options = request.recipe;
  if (!request.test_source.empty()) {
    project.faces =
        with_test_set(std::move(project.faces),
                      open_source(request.test_source, request.source_options, job).faces);
  }
  return project;
}

std::optional<StudyRequest> request_for(const Project& project, const Protocol& protocol,
                                        const std::string& test_source, const Job& job) try {
  StudyRequest request{project.faces.source, {}, project.options, protocol, test_source};
  if (request.source.empty()) return {};
  const Project again = open_request(request, job);
  if (again.options != project.options || !same_pictures(again.faces, project.faces)) return {};
  if (protocol.kind != Protocol::Kind::HeldOut || same_held_out(again.faces, project.faces))
    return request;
  const std::optional<Protocol> first = as_first_n(project.faces);
  if (!first) return {};
  request.protocol = *first;
  return request;
} catch (const Error&) {
  // The source has gone, or cannot be divided in the same way.
  return {};
}

QString shell_command(const StudyRequest& request) {
  const Protocol& protocol = request.protocol;
  QStringList words{"eigenface-lab", shell_word(request.source)};
  for (const std::string& pattern : request.source_options.exclude)
    words << "--exclude=" + shell_word(pattern);
  words << QString::fromStdString(to_flags(request.recipe));
  if (request.test_source.empty()) {
    words << "--protocol" << shell_word(to_string(protocol));
  } else {
    words << "--test" << shell_word(request.test_source);
  }
  words << "--seed" << QString::number(protocol.seed);
  if (is_drawn(protocol) && protocol.repeats > 1)
    words << "--repeats" << QString::number(protocol.repeats);
  return words.join(' ') + " --export-figures figures --report report.html";
}

}  // namespace eigenface::ui
