#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/message.h"

namespace eigenface {

class Classifier;
struct Examples;

/// `n` is the number after the colon, as in `vote:3`.
using FitClassifier = std::unique_ptr<Classifier>(const Examples& examples, int n);

struct ClassifierKind {
  std::string_view word;  ///< For the command line, JSON and the project file.
  Message label;          ///< `{0}` is its number, if it takes one.
  Message evidence;       ///< What a person's score is: "{0} votes".
  Message rule;           ///< How it decides, in a sentence.
  FitClassifier* fit;
  std::vector<int> usual_n{};  ///< Empty unless it takes a number.
  bool slow = false;           ///< Too slow to refit at every k of a curve, for every image.
};

const std::vector<ClassifierKind>& classifier_kinds();

struct ClassifierChoice {
  const ClassifierKind& kind;
  int n = 0;

  /// Such as "vote:3".
  std::string word() const;
  Message label() const { return kind.label.with(n); }
  Message rule() const { return kind.rule.with(n); }
};

/// Throws `Error` (BadOption) with the allowed forms.
ClassifierChoice parse_classifier(std::string_view text);

/// "nearest|vote:N|mean|subspace|svm".
std::string classifier_forms();

/// For a menu: every kind, with each of its usual numbers.
std::vector<ClassifierChoice> usual_classifiers();

}  // namespace eigenface
