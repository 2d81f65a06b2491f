#pragma once

#include "ui/pages/recognize/verdict_card.h"
#include "ui/pages/recognize/why_card.h"

namespace eigenface::ui {

/// A model, and the cards that show what it says.
struct Answer {
  VerdictCard* verdict;
  WhyCard* why;
  QString label = "%1";  ///< For a face's box, around the verdict.
  Judge judge{};
};

/// The textbook's answer beside the patches', each from a model of its own of the project's faces.
class SideBySide : public QWidget {
  Q_OBJECT

 public:
  explicit SideBySide(Document& document);

  /// Trains both, unless that is done or under way.
  void prepare();
  /// For when the project's faces have changed.
  void forget_models();
  bool is_ready() const { return answers_[0].judge.recognizer != nullptr; }
  const std::vector<Answer>& answers() const { return answers_; }

 signals:
  void ready();

 private:
  void say(const QString& headline, const QString& advice = {});

  Document& document_;
  std::vector<Answer> answers_;
  Task training_{document_.tasks()};
};

}  // namespace eigenface::ui
