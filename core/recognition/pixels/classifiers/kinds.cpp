#include "core/recognition/pixels/classifiers/kinds.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/base/number_list.h"

namespace eigenface {

FitClassifier fit_nearest, fit_vote, fit_mean, fit_subspace, fit_svm;

const std::vector<ClassifierKind>& classifier_kinds() {
  static const std::vector<ClassifierKind> kinds = {
      {"nearest", Message::tr("Nearest neighbour"), Message::tr("Distance: {0}"),
       Message::tr("The person with the nearest image wins."), fit_nearest},
      {"vote",
       Message::tr("Vote of {0}"),
       Message::tr("Votes: {0}"),
       Message::tr("The {0} nearest images vote. A tie goes to the person with the nearest image."),
       fit_vote,
       {3, 5, 7}},
      {"mean", Message::tr("Nearest mean"), Message::tr("Distance: {0}"),
       Message::tr("The person whose mean face is nearest wins."), fit_mean},
      {"subspace", Message::tr("Nearest subspace"), Message::tr("Error: {0}"),
       Message::tr("The person whose own images rebuild the face best wins."), fit_subspace},
      {"svm",
       Message::tr("Linear SVM"),
       Message::tr("Wins: {0}"),
       Message::tr("A plane divides each pair of people. Whoever wins the most pairs wins."),
       fit_svm,
       {},
       true},
  };
  return kinds;
}

std::string ClassifierChoice::word() const {
  return n > 0 ? fmt::format("{}:{}", kind.word, n) : std::string(kind.word);
}

ClassifierChoice parse_classifier(std::string_view text) {
  for (const ClassifierKind& kind : classifier_kinds()) {
    if (kind.usual_n.empty() && text == kind.word) return {kind};
    if (kind.usual_n.empty() || !text.starts_with(std::string(kind.word) + ':')) continue;
    const int n = as_number<int>(text.substr(kind.word.size() + 1)).value_or(0);
    if (n >= 1) return {kind, n};
  }
  throw Error(ErrorKind::BadOption,
              Message::tr("\"{0}\" is not a classifier.").with(std::string(text)),
              Message::tr("Use one of {0}, with N from 1.").with(classifier_forms()));
}

std::string classifier_forms() {
  std::vector<std::string> forms;
  for (const ClassifierKind& kind : classifier_kinds())
    forms.push_back(fmt::format("{}{}", kind.word, kind.usual_n.empty() ? "" : ":N"));
  return fmt::to_string(fmt::join(forms, "|"));
}

std::vector<ClassifierChoice> usual_classifiers() {
  std::vector<ClassifierChoice> usual;
  for (const ClassifierKind& kind : classifier_kinds()) {
    if (kind.usual_n.empty()) usual.push_back({kind});
    for (const int n : kind.usual_n) usual.push_back({kind, n});
  }
  return usual;
}

}  // namespace eigenface
