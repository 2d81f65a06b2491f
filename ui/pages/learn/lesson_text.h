#pragma once

#include <QMap>
#include <QString>
#include <vector>

namespace eigenface::ui {

/// The numbers that a step shows, by the names that its text gives them.
using LiveValues = QMap<QString, QString>;

/// All but the title and the formula are Markdown.
struct StepText {
  QString title;
  QString prose{};
  QString formula{};   ///< In the notation of `typeset`.
  QString sentence{};  ///< What a presentation shows in place of the prose.
  QString ask{};       ///< Put to the class before the step is revealed.
  bool presents_formula = false;

  /// Each `[[name]]` becomes its value, or "…" until there is one.
  StepText filled(const LiveValues& values) const;
};

/// In plain text.
struct Question {
  struct Choice {
    QString text;
    QString explanation;
    bool right = false;
  };

  QString text;
  std::vector<Choice> choices{};

  int answer() const;
};

struct LessonText {
  QString title;
  std::vector<StepText> steps;
  std::vector<Question> questions;
};

/// Reads `resources/lessons/LANGUAGE/NAME.md`; English stands in for a missing translation.
///
///     # The lesson's title
///     ## A step's title
///     ? What the class is asked first, if anything
///     > The sentence for a presentation
///     Paragraphs.
///     $$ The formula. With $$! a presentation shows it too
///     ### A closing question
///     + The right answer | Why it is right
///     - A wrong answer | Why it is wrong
LessonText read_lesson(const QString& name, const QString& language);

/// Markdown as HTML for reading at length, with airy paragraphs.
QString prose_html(const QString& markdown, double points);

}  // namespace eigenface::ui
